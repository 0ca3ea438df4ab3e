//! Making, copying, renaming and deleting items.

use egui::{AtomExt, Ui};
use undercroft_engine::content::{Key, Kind};
use undercroft_engine::project::{Project, Usage};
use undercroft_engine::walk::Link;

use crate::theme::{ROW, glyph, kind_icon};
use crate::view::{Cx, Dialog, Target};
use crate::widgets::{close_button, confirm, count, dialog_buttons, error_line, first_field, pick_value, sentence};

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Create,
    Duplicate,
    Rename,
}

/// Asks for an id.
pub struct NameDialog {
    purpose: Purpose,
    /// The item that is copied or renamed; for a new one, only its kind counts.
    key: Key,
    id: String,
    was_shown: bool,
}

impl NameDialog {
    pub fn create(project: &Project, kind: Kind) -> Self {
        let key = project.free_key(kind, &kind.noun().replace(' ', "-"));
        Self { purpose: Purpose::Create, key, id: key.id.to_string(), was_shown: false }
    }

    pub fn duplicate(project: &Project, key: Key) -> Self {
        Self {
            purpose: Purpose::Duplicate,
            key,
            id: project.free_key(key.kind, &key.id).id.to_string(),
            was_shown: false,
        }
    }

    pub fn rename(key: Key) -> Self {
        Self { purpose: Purpose::Rename, key, id: key.id.to_string(), was_shown: false }
    }

    fn verb(&self) -> &'static str {
        match self.purpose {
            Purpose::Create => "Create",
            Purpose::Duplicate => "Duplicate",
            Purpose::Rename => "Rename",
        }
    }

    fn choose_kind(&mut self, ui: &mut Ui, project: &Project) {
        let entry = |kind: Kind| format!("{}  {}", glyph(kind_icon(kind)), sentence(kind.noun()));
        let kinds = || Kind::ALL.iter().copied().filter(|kind| *kind != Kind::Game);
        if let Some(kind) = pick_value(ui, "Kind", self.key.kind, 180.0, kinds, entry) {
            *self = Self::create(project, kind);
        }
        ui.weak(self.key.kind.blank().shape().record().map_or("", |record| record.doc));
    }

    fn apply(&self, project: &mut Project) -> Result<Key, String> {
        let id = self.id.trim();
        match self.purpose {
            Purpose::Rename => project.rename(self.key, id),
            Purpose::Duplicate => project.duplicate(self.key, id),
            Purpose::Create => {
                let key = project.vacant(self.key.kind, id)?;
                project.put_item(key, crate::forms::starter(project, key));
                Ok(key)
            }
        }
    }
}

impl Dialog for NameDialog {
    fn title(&self) -> String {
        if self.purpose == Purpose::Create { "New content".into() } else { format!("{} {}", self.verb(), self.key) }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        match self.purpose {
            Purpose::Create => self.choose_kind(ui, cx.project),
            Purpose::Rename => drop(ui.weak("Every use of it follows, and so do players' saves.")),
            Purpose::Duplicate => {}
        }
        let caption = ui.label("Id");
        first_field(ui, &mut self.id, &mut self.was_shown).labelled_by(caption.id);
        let is_own_id = self.purpose == Purpose::Rename && self.id.trim().to_lowercase() == self.key.id.to_lowercase();
        let refusal = cx.project.vacant(self.key.kind, self.id.trim()).err().filter(|_| !is_own_id);
        refusal.iter().for_each(|refusal| error_line(ui, refusal));
        if confirm(ui, self.verb(), refusal.is_none()) {
            match self.apply(cx.project) {
                Ok(key) if self.purpose == Purpose::Rename => {
                    cx.name_edit(format!("Rename {} to {}", self.key, key.id));
                    cx.open(key);
                }
                Ok(key) => cx.open(key),
                Err(error) => cx.error(error),
            }
            ui.close();
        }
    }
}

/// Lists what uses an item, and may offer to delete it.
pub struct UsagesDialog {
    key: Key,
    usages: Vec<Usage>,
    deletes: bool,
}

impl UsagesDialog {
    pub fn new(project: &Project, key: Key, deletes: bool) -> Self {
        Self { key, usages: project.usages(Link::Item(key)), deletes }
    }
}

impl Dialog for UsagesDialog {
    fn title(&self) -> String {
        if self.deletes { format!("Delete {}?", self.key) } else { format!("Usages of {}", self.key) }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.label(match (self.usages.len(), self.deletes) {
            (0, _) => "Nothing uses it.".to_owned(),
            (usages, true) => format!("It is used in {}, which will show as problems.", count(usages, "place")),
            (usages, false) => format!("It is used in {}.", count(usages, "place")),
        });
        egui::ScrollArea::vertical().max_height(280.0).show_rows(ui, ROW, self.usages.len(), |ui, shown| {
            for Usage { key, path } in &self.usages[shown] {
                let target = Target { key: *key, path: path.clone(), cell: None };
                let row = egui::Button::new((
                    glyph(kind_icon(key.kind)),
                    key.to_string(),
                    egui::RichText::new(target.place(cx.project)).weak().atom_shrink(true),
                ));
                if ui.add(row.truncate().frame_when_inactive(false)).accessible_name(format!("{key}.{path}")).clicked()
                {
                    cx.open(target);
                    ui.close();
                }
            }
        });
        if !self.deletes {
            dialog_buttons(ui, |ui| close_button(ui, "Close"));
        } else if confirm(ui, "Delete", true) {
            cx.project.remove(self.key);
            ui.close();
        }
    }
}
