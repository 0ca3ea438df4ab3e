//! Finding any command or item by typing a part of its name.

use egui::{AtomExt, Button, Event, Key as Keyboard, Modifiers, RichText, Ui};
use undercroft_engine::content::{Key, Kind};
use undercroft_engine::project::Project;

use super::NameDialog;
use crate::command::{Command, Offer};
use crate::theme::{Icon, ROW, glyph, kind_icon};
use crate::view::{Cx, Dialog, Request};

const MOST_SHOWN: usize = 12;

#[derive(Clone, Copy)]
enum Entry {
    Command(Command),
    InTab(Offer),
    New(Kind),
    Item(Key),
}

impl Entry {
    fn label(self) -> String {
        match self {
            Self::Command(command) => command.label().to_owned(),
            Self::InTab(offer) => offer.label().to_owned(),
            Self::New(kind) => format!("New {}…", kind.noun()),
            Self::Item(key) => key.to_string(),
        }
    }
}

pub struct Palette {
    commands: Vec<Entry>,
    search: String,
    found: Option<Vec<Entry>>,
    cursor: usize,
}

impl Palette {
    pub fn new(commands: Vec<Command>, in_tab: Vec<Offer>) -> Self {
        let commands = commands.into_iter().filter(|command| *command != Command::Palette).map(Entry::Command);
        let commands = commands.chain(in_tab.into_iter().map(Entry::InTab)).collect();
        Self { commands, search: String::new(), found: None, cursor: 0 }
    }

    /// The entries that hold every typed word, with the closest matches first.
    fn find(&self, project: &Project) -> Vec<Entry> {
        let search = self.search.to_lowercase();
        let kinds = Kind::ALL.iter().filter(|kind| **kind != Kind::Game).map(|&kind| Entry::New(kind));
        let entries = self.commands.iter().copied().chain(kinds);
        let rank = |entry: Entry| {
            let label = entry.label().to_lowercase();
            let is_start = label.rsplit('/').next().is_some_and(|name| name.starts_with(search.trim()));
            let length = if search.is_empty() { 0 } else { label.len() };
            search.split_whitespace().all(|word| label.contains(word)).then_some(((!is_start, length), entry))
        };
        let mut found: Vec<_> =
            entries.chain(project.entries().map(|(key, _)| Entry::Item(key))).filter_map(rank).collect();
        found.sort_by_key(|(rank, _)| *rank);
        found.into_iter().take(MOST_SHOWN).map(|(_, entry)| entry).collect()
    }
}

impl Dialog for Palette {
    fn title(&self) -> String {
        "Find".into()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let pressed = |ui: &Ui, key| usize::from(ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let (down, up, enter) =
            (pressed(ui, Keyboard::ArrowDown), pressed(ui, Keyboard::ArrowUp), pressed(ui, Keyboard::Enter));
        let field = ui.add(
            egui::TextEdit::singleline(&mut self.search).hint_text("A command or an item").desired_width(f32::INFINITY),
        );
        let is_deaf = !field.has_focus();
        if is_deaf {
            // A quick typist's first letters come before the field has the focus.
            let text = |event| if let Event::Text(text) = event { Some(text) } else { None };
            self.search.extend(ui.input(|input| input.events.clone()).into_iter().filter_map(text));
            field.request_focus();
        }
        if field.changed() || is_deaf {
            (self.found, self.cursor) = (None, 0);
        }
        let found = self.found.take().unwrap_or_else(|| self.find(cx.project));
        self.cursor = (self.cursor + down).saturating_sub(up).min(found.len().saturating_sub(1));
        let mut chosen = found.get(self.cursor).copied().filter(|_| enter > 0);
        ui.set_min_height((ROW + 4.0) * MOST_SHOWN as f32);
        for (index, &entry) in found.iter().enumerate() {
            let (icon, shortcut) = match entry {
                Entry::Command(command) => (command.icon(), command.shortcut_text(ui.ctx())),
                Entry::InTab(offer) => (offer.icon(), offer.shortcut_text(ui.ctx())),
                Entry::New(_) => (Icon::Plus, String::new()),
                Entry::Item(key) => (kind_icon(key.kind), String::new()),
            };
            let row = Button::selectable(index == self.cursor, (glyph(icon), entry.label().atom_shrink(true)))
                .right_text(RichText::new(shortcut).weak());
            chosen = chosen
                .or(ui.add(row.truncate().min_size(egui::vec2(ui.available_width(), ROW))).clicked().then_some(entry));
        }
        if found.is_empty() {
            ui.weak("Nothing matches.");
        }
        self.found = Some(found);
        match chosen {
            Some(Entry::Command(command)) => cx.command(command),
            Some(Entry::InTab(offer)) => cx.requests.push(Request::InTab(offer)),
            Some(Entry::New(kind)) => cx.dialog(NameDialog::create(cx.project, kind)),
            Some(Entry::Item(key)) => cx.open(key),
            None => return,
        }
        ui.close();
    }
}
