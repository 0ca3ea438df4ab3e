//! The tables of commands behind the menus, the shortcuts, the tooltips and the palette: the editor's own here, and
//! those of a tab beside its code.

use std::ops::Deref;

use egui::{Event, KeyboardShortcut, ModifierNames, Modifiers, Response, Ui};

use crate::theme::{Icon, glyph};
use crate::widgets::icon_toggle;

pub const NONE: Modifiers = Modifiers::NONE;
pub const CTRL: Modifiers = Modifiers::COMMAND;
pub const ALT: Modifiers = Modifiers::ALT;
pub const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);

/// How a command is offered.
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    label: &'static str,
    icon: Icon,
    shortcuts: &'static [KeyboardShortcut],
}

/// An enum whose variants each dereference to an [`Offer`]. No two that a tab offers may have the same label.
macro_rules! commands {
    (
        $(#[$doc:meta])* pub enum $table:ident;
        $($command:ident: $label:literal, $icon:ident $(, $modifiers:ident + $key:ident)*;)*
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $table {
            $($command,)*
        }

        impl $table {
            pub const ALL: &[Self] = &[$(Self::$command,)*];
        }

        impl std::ops::Deref for $table {
            type Target = $crate::command::Offer;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$command => &const {
                        const KEYS: &[egui::KeyboardShortcut] = &[$(egui::KeyboardShortcut::new($modifiers, egui::Key::$key)),*];
                        $crate::command::Offer::new($label, $crate::theme::Icon::$icon, KEYS)
                    },)*
                }
            }
        }
    };
}
pub(crate) use commands;

commands! {
    /// Something that the editor as a whole can do.
    pub enum Command;
    NewProject: "New project…", FilePlus, CTRL_SHIFT + N;
    OpenProject: "Open project…", FolderOpen, CTRL + O;
    Save: "Save", Save, CTRL + S;
    Import: "Import…", Import, CTRL + I;
    ExportMap: "Export map for Tiled…", FileOutput;
    Ship: "Ship…", Package, CTRL_SHIFT + E;
    CloseProject: "Close project", FolderClosed;
    Quit: "Quit", LogOut, CTRL + Q;
    Undo: "Undo", Undo2, CTRL + Z;
    Redo: "Redo", Redo2, CTRL + Y, CTRL_SHIFT + Z;
    NewItem: "New…", Plus, CTRL + N;
    DuplicateItem: "Duplicate…", Copy;
    RenameItem: "Rename…", Pencil, NONE + F2;
    DeleteItem: "Delete…", Trash;
    FindUsages: "Find usages", Link, SHIFT + F12;
    Palette: "Find a command or item…", Search, CTRL + P;
    GameSettings: "Game settings", Settings, CTRL + Comma;
    World: "World", Waypoints;
    Tables: "Tables", Table;
    Autoplay: "Autoplay", Bot;
    Problems: "Problems", TriangleAlert, CTRL_SHIFT + M;
    History: "History", History, CTRL_SHIFT + H;
    NextTab: "Next tab", ArrowRight, CTRL + Tab;
    CloseTab: "Close tab", X, CTRL + W;
    SwitchTheme: "Switch dark and light", SunMoon;
    Larger: "Larger interface", ZoomIn, CTRL_SHIFT + ArrowUp;
    Smaller: "Smaller interface", ZoomOut, CTRL_SHIFT + ArrowDown;
    Play: "Play", Play, NONE + F5;
    PlayFromHere: "Play from here", MapPin, NONE + F6;
    Shortcuts: "Shortcuts", Keyboard, NONE + F1;
    About: "About Undercroft", Info;
}

/// Each menu with its groups of commands.
pub const MENUS: &[(&str, &[&[Command]])] = {
    use Command::*;
    &[
        ("File", &[&[NewProject, OpenProject], &[Save], &[Import, ExportMap, Ship], &[CloseProject, Quit]]),
        ("Edit", &[&[Undo, Redo], &[NewItem, DuplicateItem, RenameItem, DeleteItem], &[FindUsages, Palette]]),
        (
            "View",
            &[
                &[GameSettings, World, Tables, Autoplay],
                &[Problems, History],
                &[NextTab, CloseTab],
                &[SwitchTheme, Larger, Smaller],
            ],
        ),
        ("Help", &[&[Shortcuts, About]]),
    ]
};

impl Command {
    /// The command whose shortcut was just pressed. While text is being typed, undo and redo are the text's own.
    pub fn pressed(ctx: &egui::Context) -> Option<Self> {
        let is_typing = ctx.text_edit_focused();
        take_pressed(ctx, Self::ALL.iter().filter(|command| !(is_typing && matches!(command, Self::Undo | Self::Redo))))
    }
}

/// The one of `commands` whose shortcut an event is.
pub fn for_event<'a, T: Copy + Deref<Target = Offer> + 'a>(
    event: &Event,
    commands: impl IntoIterator<Item = &'a T>,
) -> Option<T> {
    let Event::Key { key, pressed: true, modifiers, .. } = *event else { return None };
    let shortcuts = commands.into_iter().flat_map(|command| command.shortcuts.iter().map(move |keys| (*command, keys)));
    let pressed = shortcuts.filter(|(_, keys)| keys.logical_key == key && modifiers.matches_logically(keys.modifiers));
    // A shortcut matches with Shift or Alt held too, as some keyboards need them to type it.
    pressed.max_by_key(|(_, keys)| (keys.modifiers.alt, keys.modifiers.shift)).map(|(command, _)| command)
}

/// The first of `commands` to be pressed in this frame. Nothing else hears that press.
pub fn take_pressed<'a, T: Copy + Deref<Target = Offer> + 'a>(
    ctx: &egui::Context,
    commands: impl Iterator<Item = &'a T> + Clone,
) -> Option<T> {
    let command = |event: &Event| for_event(event, commands.clone());
    ctx.input_mut(|input| command(&input.events.extract_if(.., |event| command(event).is_some()).next()?))
}

impl Offer {
    pub const fn new(label: &'static str, icon: Icon, shortcuts: &'static [KeyboardShortcut]) -> Self {
        Self { label, icon, shortcuts }
    }

    pub fn label(&self) -> &'static str {
        self.label
    }

    pub fn icon(&self) -> Icon {
        self.icon
    }

    /// Its shortcuts, with the one that menus show first.
    pub fn shortcuts(&self) -> &'static [KeyboardShortcut] {
        self.shortcuts
    }

    /// The command of a table that this offers.
    pub fn among<T: Copy + Deref<Target = Self>>(&self, table: &[T]) -> Option<T> {
        table.iter().copied().find(|command| command.label == self.label)
    }

    /// Its first shortcut as this system writes it, or nothing.
    pub fn shortcut_text(&self, ctx: &egui::Context) -> String {
        self.spelled(|keys| ctx.format_shortcut(keys))
    }

    /// Its first shortcut in words, or nothing.
    pub fn shortcut_words(&self) -> String {
        self.spelled(|keys| keys.format(&ModifierNames::NAMES, cfg!(target_os = "macos")))
    }

    fn spelled(&self, format: impl FnOnce(&KeyboardShortcut) -> String) -> String {
        let signs = [("OpenBracket", "["), ("CloseBracket", "]"), ("Plus", "+"), ("Minus", "-"), ("Comma", ",")];
        let text = self.shortcuts.first().map(format).unwrap_or_default();
        signs.into_iter().fold(text, |text, (name, sign)| text.replace(name, sign))
    }

    /// Its line in a menu.
    pub fn menu_entry(&self, ui: &mut Ui, enabled: bool) -> Response {
        let button = egui::Button::new((glyph(self.icon), self.label)).shortcut_text(self.shortcut_text(ui.ctx()));
        ui.add_enabled(enabled, button).accessible_name(self.label)
    }

    /// Its button in a toolbar, which shows whether it is on.
    pub fn button(&self, ui: &mut Ui, is_on: bool) -> Response {
        icon_toggle(ui, self.icon, &self.tooltip(ui.ctx()), is_on).accessible_name(self.label)
    }

    /// Its label and shortcut.
    pub fn tooltip(&self, ctx: &egui::Context) -> String {
        format!("{}  {}", self.label.trim_end_matches('…'), self.shortcut_text(ctx)).trim_end().to_owned()
    }
}
