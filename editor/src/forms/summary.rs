//! A value in a few words, for rows that are folded.

use undercroft_engine::walk::{Shape, TextKind, Walk};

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

/// The fields of a record or a variant that are worth telling.
pub fn details(record: &dyn Walk) -> String {
    let (blank, fields) = (record.blank(), record.shape().record().map_or(&[][..], |record| record.fields));
    let told = fields.iter().zip(record.children().zip(blank.children())).filter(|(field, (value, blank))| {
        !field.hidden && (!value.same(*blank) || !field.unit.is_empty() && value.int() != 0)
    });
    let parts = told.map(|(field, (value, _))| (field, value, summary(value))).filter(|(.., text)| !text.is_empty());
    let parts = parts.filter(|(field, ..)| field.name != "portrait").map(|(field, value, text)| match value.shape() {
        Shape::Int { .. } if field.name == field.unit => format!("{text} {}", field.unit),
        Shape::Int { .. } if !field.unit.is_empty() => {
            format!("{} {text} {}", label_of(field.name).to_lowercase(), field.unit)
        }
        Shape::Text(TextKind::Formula) if field.name == "to" => format!("= {text}"),
        Shape::Int { .. } | Shape::Bool | Shape::Tuple(_) | Shape::Text(TextKind::Formula) if field.name != "when" => {
            format!("{} {text}", label_of(field.name).to_lowercase())
        }
        _ => text,
    });
    parts.collect::<Vec<_>>().join(" · ")
}
