//! The one table of commands behind the menus, the shortcuts, the tooltips and the palette.

use egui::{Key, KeyboardShortcut, Modifiers};

use crate::theme::{Icon, glyph};

const NONE: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);

macro_rules! commands {
    ($($command:ident: $label:literal, $icon:ident $(, $modifiers:ident + $key:ident)*;)*) => {
        /// Something that the editor as a whole can do.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command {
            $($command,)*
        }

        impl Command {
            pub const ALL: &[Self] = &[$(Self::$command,)*];

            pub fn label(self) -> &'static str {
                match self { $(Self::$command => $label,)* }
            }

            pub fn icon(self) -> Icon {
                match self { $(Self::$command => Icon::$icon,)* }
            }

            /// Its shortcuts, with the one that menus show first.
            pub fn shortcuts(self) -> &'static [KeyboardShortcut] {
                match self { $(Self::$command => const { &[$(KeyboardShortcut::new($modifiers, Key::$key)),*] },)* }
            }
        }
    };
}

commands! {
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
        let offered = Self::ALL.iter().filter(|command| !(is_typing && matches!(command, Self::Undo | Self::Redo)));
        let mut shortcuts: Vec<_> =
            offered.flat_map(|&command| command.shortcuts().iter().map(move |keys| (command, keys))).collect();
        // egui lets a shortcut match with Shift held too, so those that ask for it go first.
        shortcuts.sort_by_key(|(_, keys)| !keys.modifiers.shift);
        ctx.input_mut(|input| shortcuts.into_iter().find(|(_, keys)| input.consume_shortcut(keys)))
            .map(|(command, _)| command)
    }

    /// Its first shortcut as this system writes it, or nothing.
    pub fn shortcut_text(self, ctx: &egui::Context) -> String {
        self.shortcuts().first().map(|keys| ctx.format_shortcut(keys)).unwrap_or_default()
    }

    /// Its line in a menu.
    pub fn menu_entry(self, ui: &mut egui::Ui, enabled: bool) -> egui::Response {
        let button = egui::Button::new((glyph(self.icon()), self.label())).shortcut_text(self.shortcut_text(ui.ctx()));
        ui.add_enabled(enabled, button).accessible_name(self.label())
    }

    /// Its label and shortcut.
    pub fn tooltip(self, ctx: &egui::Context) -> String {
        format!("{}  {}", self.label().trim_end_matches('…'), self.shortcut_text(ctx)).trim_end().to_owned()
    }
}
