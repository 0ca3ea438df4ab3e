//! The pages of the manual that are generated from the types. `UNDERCROFT_BLESS=1 cargo test` writes them anew.

use std::collections::{BTreeSet, VecDeque};
use std::fmt::Write;
use std::path::Path;

use undercroft_editor::command::Command;
use undercroft_engine::content::Kind;
use undercroft_engine::text::write_value;
use undercroft_engine::walk::{Field, Shape, TextKind, Walk};

/// Compares what follows the marker in a page with what should.
fn assert_current(page: &str, generated: &str) {
    const MARKER: &str = "<!-- Generated from here on. -->\n";
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs").join(page);
    let text = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let (written, old) = text.split_once(MARKER).unwrap();
    if std::env::var_os("UNDERCROFT_BLESS").is_some() {
        std::fs::write(&path, [written, MARKER, generated].concat()).unwrap();
    } else {
        assert!(old == generated, "docs/{page} is out of date; run the tests with UNDERCROFT_BLESS=1");
    }
}

#[derive(Default)]
struct Reference {
    out: String,
    waiting: VecDeque<Box<dyn Walk>>,
    known: BTreeSet<String>,
}

fn title(value: &dyn Walk) -> String {
    let words = value
        .type_name()
        .split(['<', '>', ','])
        .filter_map(|path| path.rsplit("::").next())
        .filter(|word| !word.is_empty());
    words.filter(|word| *word != "Arc").collect::<Vec<_>>().join(" of ")
}

impl Reference {
    /// A value's type in words. A record or a choice gets a section of its own.
    fn describe(&mut self, value: &dyn Walk) -> String {
        let mut filled = value.fresh();
        filled.insert(0);
        let mut inner = |indices: &[usize]| {
            self.describe(indices.iter().fold(filled.as_ref(), |here, &index| here.child(index).unwrap()))
        };
        match value.shape() {
            Shape::Int { .. } => "number".into(),
            Shape::Bool => "`true` or `false`".into(),
            Shape::Text(TextKind::Plain | TextKind::Declares(_)) => "string".into(),
            Shape::Text(TextKind::Item(kind)) => format!("{} id", kind.noun()),
            Shape::Text(TextKind::Name(part)) => format!("{} name", part.noun()),
            Shape::Text(TextKind::Asset(kind)) => format!("{} path", kind.noun()),
            Shape::Text(TextKind::Prose) => "text".into(),
            Shape::Text(TextKind::Color) => "colour".into(),
            Shape::Text(kind) => format!("{kind:?}").to_lowercase(),
            Shape::Tuple(record) => format!("`({})`", record.names.join(", ")),
            Shape::List => format!("list of {}", inner(&[0])),
            Shape::Table => format!("table of {} to {}", inner(&[0, 0]), inner(&[0, 1])),
            Shape::Optional => format!("optional {}", inner(&[0])),
            Shape::Record(_) | Shape::Choice { .. } => {
                let title = title(value);
                if self.known.insert(title.clone()) {
                    self.waiting.push_back(value.fresh());
                }
                format!("[{title}](#{})", title.to_lowercase().replace(' ', "-"))
            }
        }
    }

    fn row(&mut self, name: &str, field: &Field, default: &dyn Walk) {
        let range = field.range.map(|(min, max)| format!(", {min} to {max}")).unwrap_or_default();
        let unit = if field.unit.is_empty() { String::new() } else { format!(" ({})", field.unit) };
        let names = field.reads.map(|reads| {
            let actors = reads.actors.iter().map(|(actor, _)| format!("`{actor}.`"));
            let names: Vec<_> = reads
                .names
                .iter()
                .map(|(name, _)| format!("`{name}`"))
                .chain(actors)
                .chain(reads.progress.then(|| "progress".into()))
                .collect();
            if names.is_empty() { String::new() } else { format!(" Reads {}.", names.join(", ")) }
        });
        let shown = Some(write_value(default)).filter(|text| {
            text.len() < 60
                && !text.contains('\n')
                && !["\"\"", "r\"\"", "[]", "{}", "()", "None"].contains(&text.as_str())
        });
        let (kind, default) = (self.describe(default), shown.map(|text| format!("`{text}`")).unwrap_or_default());
        let cells = [
            format!("`{name}`"),
            format!("{kind}{range}{unit}"),
            default,
            format!("{}{}", field.doc, names.unwrap_or_default()),
        ];
        writeln!(self.out, "| {} |", cells.map(|cell| cell.replace('|', "\\|")).join(" | ")).unwrap();
    }

    fn section(&mut self, mut value: Box<dyn Walk>) {
        const HEADER: &str = "| Field | Type | Default | Meaning |\n| --- | --- | --- | --- |";
        let title = title(value.as_ref());
        let Shape::Choice { variants, .. } = value.shape() else {
            let record = value.shape().record().unwrap();
            writeln!(self.out, "\n### {title}\n\n{}\n\n{HEADER}", record.doc).unwrap();
            return record
                .fields
                .iter()
                .zip(value.children())
                .for_each(|(field, default)| self.row(field.name, field, default));
        };
        writeln!(self.out, "\n### {title}\n\nOne of these choices.\n\n{HEADER}").unwrap();
        for (index, variant) in variants.iter().enumerate() {
            writeln!(self.out, "| **`{}`** | | | {} |", variant.name, variant.doc).unwrap();
            value.choose(index);
            variant
                .fields
                .iter()
                .zip(value.children())
                .for_each(|(field, default)| self.row(field.name, field, default));
        }
    }
}

#[test]
fn the_format_reference_is_current() {
    let mut reference = Reference::default();
    reference.out.push_str("\n| File | Holds |\n| --- | --- |\n");
    for &kind in Kind::ALL {
        let file = if kind == Kind::Game { "game.ron".to_owned() } else { format!("{}/ID.ron", kind.folder()) };
        let link = reference.describe(kind.blank().as_ref());
        writeln!(reference.out, "| `{file}` | {link} |").unwrap();
    }
    while let Some(value) = reference.waiting.pop_front() {
        reference.section(value);
    }
    assert_current("format.md", &reference.out);
}

#[test]
fn the_table_of_shortcuts_is_current_and_has_no_clash() {
    let (mut table, mut taken) = ("\n| Command | Keys |\n| --- | --- |\n".to_owned(), BTreeSet::new());
    for command in Command::ALL.iter().filter(|command| !command.shortcuts().is_empty()) {
        let keys: Vec<_> =
            command.shortcuts().iter().map(|keys| keys.format(&egui::ModifierNames::NAMES, false)).collect();
        assert!(keys.iter().all(|keys| taken.insert(keys.clone())), "{keys:?} is taken");
        writeln!(table, "| {} | {} |", command.label().trim_end_matches('…'), keys.join(", ")).unwrap();
    }
    assert_current("shortcuts.md", &table);
}
