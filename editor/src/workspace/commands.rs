//! What each command does to an open project.

use undercroft_engine::content::{Key, Kind};
use undercroft_engine::play::Start;

use super::Workspace;
use super::drawer::Drawer;
use super::item_dialogs::{NameDialog, UsagesDialog};
use super::palette::Palette;
use crate::command::{Command, Offer};
use crate::playtest::Run;
use crate::view::Page;

impl Workspace {
    /// Whether a command can do anything now.
    pub fn is_enabled(&self, command: Command) -> bool {
        let (document, history) = (self.document(), self.document().history());
        match command {
            Command::Undo => history.position() > 0 || !document.project.ptr_eq(history.current()),
            Command::Redo => history.position() + 1 < history.count(),
            Command::DuplicateItem | Command::RenameItem | Command::DeleteItem | Command::FindUsages => {
                self.item().is_some()
            }
            Command::ExportMap => self.item().is_some_and(|key| key.kind == Kind::Map),
            Command::PlayFromHere => self.tabs.run(&document.project).is_some(),
            Command::NextTab | Command::CloseTab => self.tabs.page().is_some(),
            _ => true,
        }
    }

    pub fn execute(&mut self, command: Command) {
        self.commit();
        match command {
            Command::Save => drop(self.save()),
            Command::Undo => {
                let history = self.document().history();
                self.status = format!("Undid: {}", history.name(history.position()));
                self.desk.document.undo();
            }
            Command::Redo => {
                self.desk.document.redo();
                let history = self.document().history();
                self.status = format!("Redid: {}", history.name(history.position()));
            }
            Command::GameSettings => self.open(Key::game().into()),
            Command::World => drop(self.tabs.open(Page::World)),
            Command::Tables => drop(self.tabs.open(Page::Tables)),
            Command::Autoplay => drop(self.tabs.open(Page::Autoplay)),
            Command::Problems => self.drawer.toggle(Drawer::Problems),
            Command::History => self.drawer.toggle(Drawer::History),
            Command::NextTab => self.tabs.next(),
            Command::CloseTab => self.tabs.close_current(),
            Command::Palette => {
                let palette = self.palette();
                self.desk.cx(false).dialog(palette);
            }
            _ => self.request(command),
        }
    }

    pub(super) fn choose_in_tab(&mut self, offer: Offer) {
        if let Some(page) = self.tabs.page() {
            self.tabs.open(page).choose(offer);
        }
    }

    fn palette(&mut self) -> Palette {
        let commands = Command::ALL.iter().copied().filter(|&command| self.is_enabled(command)).collect();
        Palette::new(commands, self.tabs.page().map(|page| self.tabs.open(page).offers()).unwrap_or_default())
    }

    /// The commands that start a dialog or a game.
    fn request(&mut self, command: Command) {
        let (item, here) = (self.item(), self.tabs.run(&self.document().project));
        let cx = &mut self.desk.cx(false);
        match (command, item) {
            (Command::Play, _) => cx.play(Run::From(Start::Title)),
            (Command::PlayFromHere, _) => here.into_iter().for_each(|run| cx.play(run)),
            (Command::Ship, _) => crate::ship::open_dialog(cx),
            (Command::Import, _) => crate::import::open_dialog(cx),
            (Command::NewItem, _) => cx.dialog(NameDialog::create(cx.project, item.map_or(Kind::Map, |key| key.kind))),
            (Command::ExportMap, Some(key)) => crate::export::open_dialog(cx, key.id.into()),
            (Command::DuplicateItem, Some(key)) => cx.dialog(NameDialog::duplicate(cx.project, key)),
            (Command::RenameItem, Some(key)) => cx.dialog(NameDialog::rename(key)),
            (Command::DeleteItem, Some(key)) => cx.dialog(UsagesDialog::new(cx.project, key, true)),
            (Command::FindUsages, Some(key)) => cx.dialog(UsagesDialog::new(cx.project, key, false)),
            _ => {}
        }
    }
}
