//! The field of a formula, with a menu of what it can say.

use egui::Ui;
use undercroft_engine::content::{Key, Kind};
use undercroft_engine::formula::{Formula, Vocabulary, spell};
use undercroft_engine::value::Symbol;
use undercroft_engine::walk::Part;

use super::Form;
use crate::theme::{Icon, colors};
use crate::widgets::icon_button;

const FUNCTIONS: [(&str, &str); 6] = [
    ("min(1, 2)", "The smaller of two numbers."),
    ("max(1, 2)", "The larger of two numbers."),
    ("clamp(5, 1, 9)", "The first number, kept between the other two."),
    ("abs(-1)", "A number without its sign."),
    ("pow(2, 3)", "The first number to the power of the second."),
    ("if(1 > 0, 1, 0)", "The second value if the condition holds, or else the third."),
];
const DICE: [(&str, &str); 2] =
    [("roll(0, 9)", "A random number, with both ends included."), ("chance(1, 5)", "1 one time in five, or else 0.")];

impl Form<'_, '_, '_> {
    pub(super) fn formula(&mut self, ui: &mut Ui, held: &str) -> Option<String> {
        let vocabulary = self.field().reads.unwrap_or(&Vocabulary::NONE);
        let mut text = held.to_owned();
        let color = if Formula::from(held).mistake(vocabulary).is_some() { colors(ui).error } else { colors(ui).text };
        let hint = if matches!(self.field().name, "when" | "hits") { "always" } else { "" };
        // A long formula wraps. Enter leaves the field, as it would one of a single line.
        let field = egui::TextEdit::multiline(&mut text).id(self.id("text")).desired_rows(1).return_key(None);
        let field = field.font(egui::TextStyle::Monospace).text_color(color).hint_text(hint);
        let field = ui.add(field.desired_width((self.text_width(ui) - 34.0).max(40.0))).accessible_name(self.name());
        if ui.input(|input| input.key_pressed(egui::Key::Enter)) {
            field.surrender_focus();
        }
        let button = icon_button(ui, Icon::SquareFunction, &format!("Insert into {}", self.name()));
        match egui::Popup::menu(&button).show(|ui| self.words(ui, vocabulary)).and_then(|shown| shown.inner) {
            Some(word) => Some(format!("{} {word}", text.trim_end()).trim_start().to_owned()),
            None => field.changed().then_some(text),
        }
    }

    fn words(&self, ui: &mut Ui, vocabulary: &Vocabulary) -> Option<String> {
        let project = &*self.cx.project;
        let parts = |part| project.parts(part, Key::game().id);
        let ids = |kind| project.keys(kind).map(|key| key.id).collect::<Vec<_>>();
        let spelled = |prefix: &str, names: Vec<Symbol>| {
            names.iter().map(|name| (format!("{prefix}.{}", spell(name)), "")).collect::<Vec<_>>()
        };
        let owned = |words: &[(&str, &'static str)]| {
            words.iter().map(|&(word, doc)| (word.to_owned(), doc)).collect::<Vec<_>>()
        };

        let mut groups = Vec::new();
        for (actor, doc) in vocabulary.actors {
            let stats = [spelled(actor, parts(Part::Stat)), spelled(&format!("{actor}.max"), parts(Part::Stat))];
            groups.push((
                doc.trim_end_matches('.'),
                [stats.concat(), spelled(&format!("{actor}.status"), ids(Kind::Status))].concat(),
            ));
        }
        if vocabulary.progress {
            groups.push(("Flags", spelled("flag", parts(Part::Flag))));
            groups.push(("Variables", spelled("var", parts(Part::Variable))));
            groups.push(("Items carried", spelled("item", ids(Kind::Item))));
            groups.push(("Heroes in the party", spelled("party", ids(Kind::Hero))));
        }
        groups.push(("Functions", [owned(if vocabulary.dice { &DICE } else { &[] }), owned(&FUNCTIONS)].concat()));
        groups.push((
            "Operators",
            ["+", "-", "*", "/", "%", "==", "!=", "<", "<=", ">", ">=", "and", "or", "not"]
                .map(|word| (word.to_owned(), ""))
                .into(),
        ));

        let mut chosen = offer(ui, owned(vocabulary.names));
        for (title, words) in groups.into_iter().filter(|(_, words)| !words.is_empty()) {
            let list = ui.menu_button(title, |ui| {
                egui::ScrollArea::vertical().max_height(360.0).show(ui, |ui| offer(ui, words)).inner
            });
            chosen = chosen.or(list.inner.flatten());
        }
        chosen
    }
}

fn offer(ui: &mut Ui, words: Vec<(String, &str)>) -> Option<String> {
    let clicked = words.into_iter().filter(|(word, doc)| {
        let entry = ui.button(egui::RichText::new(word).monospace());
        if doc.is_empty() { entry } else { entry.on_hover_text(*doc) }.clicked()
    });
    clicked.last().map(|(word, _)| word)
}
