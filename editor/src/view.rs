//! What the editor asks of a tab or a dialog, and what it gives them.

use std::path::Path;

use undercroft_engine::check::Problem;
use undercroft_engine::content::{Key, Kind, Map};
use undercroft_engine::geometry::Cell;
use undercroft_engine::project::Project;
use undercroft_engine::proof::Prover;
use undercroft_engine::walk::{FieldPath, Step};

use crate::command::{Command, Offer};
use crate::forms::FormView;
use crate::playtest::Run;
use crate::theme::Icon;
use crate::widgets::Thumbnails;
use crate::{duel, generate, lab, language, map, siege, sprite, tileset, world};

/// The contents of a tab. It keeps only how it looks at the project, such as its zoom, and never a copy to edit.
pub trait View {
    /// Fills the middle of the window. [`crate::widgets::inspector`] makes the panel at its right.
    fn show(&mut self, ui: &mut egui::Ui, cx: &mut Cx<'_>);

    /// Brings a field or a cell into sight. Forms scroll to the field by themselves once they are shown.
    fn reveal(&mut self, _target: &Target, _project: &Project) {}

    /// What "Play from here" plays.
    fn run(&self, _project: &Project) -> Option<Run> {
        None
    }

    /// The tab's own commands, for the palette.
    fn offers(&self) -> Vec<Offer> {
        Vec::new()
    }

    /// Does one of its [`Self::offers`] when it is next shown.
    fn choose(&mut self, _offer: Offer) {}
}

/// A window that must be answered first. Esc closes it.
pub trait Dialog {
    fn title(&self) -> String;

    /// Fills the window; `ui.close()` closes it.
    fn show(&mut self, ui: &mut egui::Ui, cx: &mut Cx<'_>);
}

/// What a tab shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Item(Key),
    World,
    Tables,
    Autoplay,
}

impl Page {
    pub fn view(self) -> Box<dyn View> {
        let key = match self {
            Self::Item(key) => key,
            Self::World => return world::view(),
            Self::Tables => return lab::tables(),
            Self::Autoplay => return lab::autoplay(),
        };
        match key.kind {
            Kind::Map | Kind::Stamp => map::view(key),
            Kind::Tileset => tileset::view(key),
            Kind::Generator | Kind::Dungeon | Kind::Loot => generate::view(key),
            Kind::Sprite => sprite::view(key),
            Kind::Hero | Kind::Monster | Kind::Encounter | Kind::Skill | Kind::Status | Kind::Item => lab::view(key),
            Kind::Fighter | Kind::Duel => duel::view(key),
            Kind::Tower | Kind::Siege => siege::view(key),
            Kind::Language => language::view(key),
            Kind::Game | Kind::Prefab | Kind::Shop | Kind::Event => Box::new(FormView::new(key)),
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Item(Key { kind: Kind::Game, .. }) => "Game",
            Self::Item(key) => key.id.as_str(),
            Self::World => "World",
            Self::Tables => "Tables",
            Self::Autoplay => "Autoplay",
        }
    }

    pub fn icon(self) -> Icon {
        match self {
            Self::Item(key) => crate::theme::kind_icon(key.kind),
            Self::World => Icon::Waypoints,
            Self::Tables => Icon::Table,
            Self::Autoplay => Icon::Bot,
        }
    }
}

/// An item, or a place in one.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub key: Key,
    pub path: FieldPath,
    pub cell: Option<Cell>,
}

impl Target {
    /// The field of the item in which it lies, if it is less than the whole item.
    pub fn field(&self) -> Option<&'static str> {
        if let Step::Name(field) = self.path.0.first()? { Some(field.as_str()) } else { None }
    }

    /// Its path as a designer would say it, in which an object of a map goes by its name.
    pub fn place(&self, project: &Project) -> String {
        let is_object = self.key.kind == Kind::Map && self.field() == Some("objects");
        let object = || project.get::<Map>(self.key.id.into())?.objects.get(self.index(1)?);
        object().filter(|_| is_object).map_or_else(|| self.path.to_string(), |object| object.name.to_string())
    }

    /// The place in a list that is the step of its path at `depth`: of `waves.2.groups.0`, 2 at 1 and 0 at 3.
    pub fn index(&self, depth: usize) -> Option<usize> {
        if let Step::Index(index) = self.path.0.get(depth)? { Some(*index) } else { None }
    }
}

impl From<Key> for Target {
    fn from(key: Key) -> Self {
        Self { key, path: FieldPath::default(), cell: None }
    }
}

/// Something for the editor to do once the frame's panels have been shown.
pub enum Request {
    Open(Target),
    Dialog(Box<dyn Dialog>),
    Play(Run),
    Command(Command),
    /// One of the open tab's own commands.
    InTab(Offer),
    /// A line for the status bar.
    Status(String),
    /// A message that must be seen.
    Error(String),
    /// What the history calls the edit under way, in place of the field that changed.
    NameEdit(String),
}

/// All that a panel may see and do.
pub struct Cx<'a> {
    /// Edit it freely: each gesture becomes one undo step by itself.
    pub project: &'a mut Project,
    /// The project as it is on disk.
    pub saved: &'a Project,
    /// The project's folder.
    pub root: &'a Path,
    /// The result of the last check, errors first.
    pub problems: &'a [Problem],
    /// The search behind the problems, for those who need more of it.
    pub prover: &'a Prover,
    pub thumbnails: &'a mut Thumbnails,
    pub requests: &'a mut Vec<Request>,
    /// The field that forms should scroll to and mark.
    pub spotlight: Option<&'a Target>,
    /// Whether plain keys are for the open tab: no text is being typed, and no dialog is open.
    pub has_keys: bool,
}

impl Cx<'_> {
    pub fn open(&mut self, target: impl Into<Target>) {
        self.requests.push(Request::Open(target.into()));
    }

    pub fn dialog(&mut self, dialog: impl Dialog + 'static) {
        self.requests.push(Request::Dialog(Box::new(dialog)));
    }

    pub fn play(&mut self, run: Run) {
        self.requests.push(Request::Play(run));
    }

    pub fn command(&mut self, command: Command) {
        self.requests.push(Request::Command(command));
    }

    pub fn status(&mut self, message: impl Into<String>) {
        self.requests.push(Request::Status(message.into()));
    }

    pub fn error(&mut self, message: impl Into<String>) {
        self.requests.push(Request::Error(message.into()));
    }

    pub fn name_edit(&mut self, name: impl Into<String>) {
        self.requests.push(Request::NameEdit(name.into()));
    }
}
