//! The editor: a welcome screen or a workspace, and the dialogs that lead from one to the other.

mod menu;
mod opening;
mod prompt;
mod settings;
mod welcome;
mod window;

use std::path::{Path, PathBuf};

use prompt::{Next, Prompt};
pub use settings::Settings;
use undercroft_engine::project::{Store, StoreError};
pub use window::run;

use crate::command::Command;
use crate::workspace::Workspace;

/// The whole editor.
pub struct Editor {
    ctx: egui::Context,
    /// Where settings and unsaved edits are kept.
    home: PathBuf,
    settings: Settings,
    workspace: Option<Workspace>,
    prompt: Option<Prompt>,
    title: String,
}

impl Editor {
    pub fn new(ctx: &egui::Context, home: PathBuf) -> Self {
        let settings = Settings::load(&home);
        crate::theme::install(ctx);
        settings.apply(ctx);
        crate::widgets::inspector_width(ctx, Some(settings.inspector_width.into()));
        Self { ctx: ctx.clone(), home, settings, workspace: None, prompt: None, title: String::new() }
    }

    pub fn workspace(&self) -> Option<&Workspace> {
        self.workspace.as_ref()
    }

    pub fn workspace_mut(&mut self) -> Option<&mut Workspace> {
        self.workspace.as_mut()
    }

    /// Opens a project in place of the open one, without asking.
    pub fn open(&mut self, folder: &Path) {
        self.enter(Store::open(folder));
    }

    fn enter(&mut self, opened: Result<Store, StoreError>) {
        match opened {
            Ok(store) => {
                self.close_project();
                let tabs = self.settings.remember(store.root()).tabs.clone();
                self.workspace = Some(Workspace::new(&self.ctx, &self.home, store, &tabs));
                self.settings.save(&self.home);
            }
            Err(error) => self.prompt = Some(Prompt::Message(error.to_string())),
        }
    }

    fn close_project(&mut self) {
        if let Some(workspace) = self.workspace.take() {
            self.settings.remember(workspace.document().store().root()).tabs = workspace.remembered_tabs();
            workspace.close();
        }
        self.settings.inspector_width = crate::widgets::inspector_width(&self.ctx, None) as u16;
        self.settings.save(&self.home);
    }

    fn has_unsaved_work(&self) -> bool {
        self.workspace.as_ref().is_some_and(|workspace| workspace.document().unsaved().next().is_some())
    }

    /// Leaves the open project, asking first if that would drop work.
    fn ask_to_leave(&mut self, next: Next) {
        if self.has_unsaved_work() { self.prompt = Some(Prompt::Unsaved(next)) } else { self.leave(next) }
    }

    fn leave(&mut self, next: Next) {
        match next {
            Next::New => self.prompt = Some(Prompt::new_project(0)),
            Next::Other => self.prompt = Some(Prompt::open_project()),
            Next::Recent(folder) => self.open(&folder),
            Next::Welcome => self.close_project(),
            Next::Quit => {
                let size = self.ctx.content_rect().size() * self.ctx.zoom_factor();
                self.settings.window = Some((size.x as u16, size.y as u16));
                self.close_project();
                self.ctx.send_viewport_cmd(egui::ViewportCommand::Close);
            }
        }
    }

    /// Whether a command can do anything now.
    fn is_enabled(&self, command: Command) -> bool {
        use Command::*;
        matches!(command, NewProject | OpenProject | Quit | SwitchTheme | Larger | Smaller | Shortcuts | About)
            || self.workspace.as_ref().is_some_and(|workspace| workspace.is_enabled(command))
    }

    fn execute(&mut self, command: Command) {
        let before = self.settings.clone();
        match command {
            _ if !self.is_enabled(command) => {}
            Command::NewProject => self.ask_to_leave(Next::New),
            Command::OpenProject => self.ask_to_leave(Next::Other),
            Command::CloseProject => self.ask_to_leave(Next::Welcome),
            Command::Quit => self.ask_to_leave(Next::Quit),
            Command::Shortcuts => self.prompt = Some(Prompt::Shortcuts),
            Command::About => self.prompt = Some(Prompt::About),
            Command::SwitchTheme => self.settings.light ^= true,
            Command::Larger => self.settings.scale = self.settings.scale.saturating_add(25).min(300),
            Command::Smaller => self.settings.scale = self.settings.scale.saturating_sub(25).max(75),
            _ => self.workspace.iter_mut().for_each(|workspace| workspace.execute(command)),
        }
        if self.settings != before {
            self.settings.apply(&self.ctx);
            self.settings.save(&self.home);
        }
    }

    /// Shows one frame.
    pub fn show(&mut self, ui: &mut egui::Ui) {
        // The window is cleared to the panels' colour. Without a GPU, filling them again is most of a frame's cost.
        ui.visuals_mut().panel_fill = egui::Color32::TRANSPARENT;
        if ui.input(|input| input.viewport().close_requested()) {
            if self.has_unsaved_work() {
                ui.send_viewport_cmd(egui::ViewportCommand::CancelClose);
            }
            self.ask_to_leave(Next::Quit);
        }
        let is_asking = self.prompt.is_some() || self.workspace.as_ref().is_some_and(Workspace::is_asking);
        let mut pressed = if is_asking { None } else { Command::pressed(ui.ctx()) };
        // At once, so that the letters that follow are its own and not a map's.
        pressed.take_if(|command| *command == Command::Palette).into_iter().for_each(|command| self.execute(command));
        // The Esc that closes a menu is not for the tab.
        let is_covered = self.prompt.is_some() || egui::Popup::is_any_open(ui.ctx());
        let mut commands: Vec<_> = pressed.into_iter().chain(self.menu_bar(ui)).collect();
        match &mut self.workspace {
            Some(workspace) => commands.extend(workspace.show(ui, &mut self.settings, is_covered)),
            None => self.welcome(ui),
        }
        self.show_prompt();
        // After the panels, so that a shortcut acts on what was typed in the same frame.
        for command in commands {
            self.execute(command);
            ui.request_repaint();
        }
        self.update_title();
    }

    fn update_title(&mut self) {
        let mark = if self.has_unsaved_work() { "*" } else { "" };
        let game =
            self.workspace.as_ref().map(|workspace| format!("{mark}{} - ", workspace.document().project.game().title));
        let title = format!("{}Undercroft", game.unwrap_or_default()).replace(char::is_control, " ");
        if title != self.title {
            self.ctx.send_viewport_cmd(egui::ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}
