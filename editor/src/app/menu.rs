//! The bar along the top.

use egui::{Align, Layout, RichText, Ui};

use super::Editor;
use super::prompt::Next;
use crate::command::{Command, MENUS};
use crate::theme::{Icon, colors, glyph};
use crate::widgets::icon_button;

impl Editor {
    /// Shows the bar, and returns the command that was chosen in it.
    pub(super) fn menu_bar(&mut self, ui: &mut Ui) -> Option<Command> {
        let mut chosen = None;
        let frame = egui::Frame::side_top_panel(ui.style()).inner_margin(egui::Margin::symmetric(8, 4));
        egui::Panel::top("menu").frame(frame).show(ui, |ui| {
            egui::MenuBar::new().ui(ui, |ui| {
                ui.spacing_mut().button_padding = egui::vec2(7.0, 3.0);
                for (title, groups) in MENUS {
                    ui.menu_button(*title, |ui| chosen = self.menu(ui, groups));
                }
                if self.workspace.is_some() {
                    chosen = chosen.or(self.toolbar(ui));
                }
            });
        });
        chosen
    }

    fn menu(&mut self, ui: &mut Ui, groups: &[&[Command]]) -> Option<Command> {
        let mut chosen = None;
        ui.set_min_width(250.0);
        for (index, group) in groups.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for &command in *group {
                chosen = chosen.or(command.menu_entry(ui, self.is_enabled(command)).clicked().then_some(command));
                if command == Command::OpenProject && !self.settings.recent.is_empty() {
                    ui.menu_button((glyph(Icon::Clock), "Open recent"), |ui| self.recent_menu(ui));
                }
            }
        }
        chosen
    }

    fn recent_menu(&mut self, ui: &mut Ui) {
        let clicked: Vec<_> =
            self.settings.recent.iter().filter(|recent| ui.button(&recent.folder).clicked()).cloned().collect();
        clicked.into_iter().for_each(|recent| self.ask_to_leave(Next::Recent(recent.folder.into())));
    }

    fn toolbar(&self, ui: &mut Ui) -> Option<Command> {
        let mut chosen = None;
        let middle = ui.max_rect().center().x;
        ui.separator();
        for command in [Command::Save, Command::Undo, Command::Redo, Command::Palette] {
            let button = ui.add_enabled_ui(self.is_enabled(command), |ui| {
                icon_button(ui, command.icon(), &command.tooltip(ui.ctx()))
            });
            chosen = chosen.or(button.inner.clicked().then_some(command));
        }
        let mut prominent = |ui: &mut Ui, command: Command, color| {
            let label = command.label().trim_end_matches('…');
            let button =
                egui::Button::new((RichText::new(glyph(command.icon())).color(color), label)).fill(colors(ui).button);
            let button = ui
                .add_enabled(self.is_enabled(command), button)
                .accessible_name(label)
                .on_hover_text(command.tooltip(ui.ctx()));
            chosen = chosen.or(button.clicked().then_some(command));
        };
        ui.add_space((middle - 100.0 - ui.cursor().left()).max(8.0));
        prominent(ui, Command::Play, colors(ui).good);
        prominent(ui, Command::PlayFromHere, colors(ui).good);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| prominent(ui, Command::Ship, colors(ui).accent));
        chosen
    }
}
