//! A value in a few words, for rows that are folded.

use undercroft_engine::party::Member;
use undercroft_engine::project::Project;
use undercroft_engine::walk::{Field, Shape, TextKind, Walk};

use crate::tileset::tile_name;
use crate::widgets::label_of;

/// What a value says, leaving out lists of records and whatever is at its default.
pub fn summary(value: &dyn Walk) -> String {
    let joined = |separator: &str| {
        value.children().map(summary).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
    };
    match value.shape() {
        Shape::Int { .. } => value.int().to_string(),
        Shape::Bool => if value.int() == 0 { "off" } else { "on" }.to_owned(),
        Shape::Text(TextKind::Grid) => String::new(),
        Shape::Text(TextKind::Asset(_)) => value.text().trim_start_matches("assets/").to_owned(),
        Shape::Text(TextKind::Tile) => value.downcast().copied().map(tile_name).unwrap_or_default(),
        Shape::Text(_) => value.text().replace('\n', " "),
        Shape::Tuple(record) if record.names == ["min", "max"] => joined(" to "),
        Shape::Tuple(_) => format!("({})", joined(", ")),
        Shape::List
            if value
                .child(0)
                .is_some_and(|first| first.shape().record().is_some() && !matches!(first.shape(), Shape::Tuple(_))) =>
        {
            String::new()
        }
        Shape::List | Shape::Table | Shape::Optional => joined(", "),
        Shape::Record(_) => details(value),
        Shape::Choice { variants, current } => {
            format!("{} {}", label_of(variants[current].name), details(value)).trim_end().to_owned()
        }
    }
}

/// A hero of a running game as its menus tell them. Their own fields hold only how they differ from a new one.
pub fn member_summary(project: &Project, member: &Member) -> String {
    let name = project.get(member.hero).map_or(&*member.hero, |hero| &hero.name);
    let stats = project.game().stats.iter().filter(|stat| stat.is_spendable()).filter_map(|stat| {
        let (left, most) = (member.stat(project, stat.id.name()), member.greatest(project, stat.id.name()));
        (most > 0).then(|| format!(" · {} {left}/{most}", stat.label))
    });
    format!("{name}, level {}{}", member.level(project), stats.collect::<String>())
}

/// A unit, in the singular after 1.
pub fn unit_of(number: i64, unit: &str) -> &str {
    unit.strip_suffix('s').filter(|_| number == 1).unwrap_or(unit)
}

/// The fields of a record or a variant that are worth telling.
pub fn details(record: &dyn Walk) -> String {
    let (blank, fields) = (record.blank(), record.shape().record().map_or(&[][..], |record| record.fields));
    let told = fields.iter().zip(record.children().zip(blank.children())).filter(|(field, (value, blank))| {
        !field.hidden
            && field.name != "portrait"
            && (!value.same(*blank) || fields.len() == 1 || field.always && field.name != "weight")
    });
    let mut parts: Vec<_> = told.filter_map(|(field, (value, _))| detail(field, value)).collect();
    parts.dedup();
    parts.join(" · ")
}

fn detail(field: &Field, value: &dyn Walk) -> Option<String> {
    let value = if matches!(value.shape(), Shape::Optional) { value.child(0)? } else { value };
    let (text, label) = (Some(summary(value)).filter(|text| !text.is_empty())?, label_of(field.name).to_lowercase());
    let told = match value.shape() {
        Shape::Int { .. } if [field.unit, "count"].contains(&field.name) => {
            format!("{text} {}", unit_of(value.int(), field.unit))
        }
        Shape::Int { .. } if field.name.ends_with(field.unit) => format!("{label} {text}"),
        Shape::Int { .. } => format!("{label} {text} {}", unit_of(value.int(), field.unit)),
        Shape::Text(TextKind::Formula) if field.name == "to" => format!("= {text}"),
        Shape::Bool | Shape::Tuple(_) | Shape::Text(TextKind::Formula) if field.name != "when" => {
            format!("{label} {text}")
        }
        _ => text,
    };
    Some(told.trim_end().to_owned())
}
