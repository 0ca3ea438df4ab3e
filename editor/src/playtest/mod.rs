//! Playing the unsaved project inside the editor.

mod controls;
mod history;
mod progress;
mod recording;
mod run;
mod sound;
mod trial;

use egui::{Align2, Id, Panel, Ui, vec2};
pub use run::Run;
pub use sound::{play_sound, sound_button};
use trial::Trial;
use undercroft_engine::play::MemoryHost;
use undercroft_runtime::Player;

use crate::theme::{RADIUS, colors};
use crate::view::{Cx, Request};

/// The running game, if there is one.
#[derive(Default)]
pub struct Playtest {
    trial: Option<Trial>,
    /// The saved games and settings of the last playtest, which the next starts with. They never reach the disk.
    memory: MemoryHost,
    /// Whether the game covers the open tab instead of lying above it.
    is_large: bool,
    wants_keys: bool,
    tab: progress::Tab,
}

impl Playtest {
    pub fn start(&mut self, run: Run, cx: &mut Cx<'_>) {
        self.stop();
        self.trial = Some(Trial::new(run, cx.project, self.memory.clone()));
        self.wants_keys = true;
    }

    /// The game that is being played.
    pub fn player(&self) -> Option<&Player> {
        self.trial.as_ref().map(|trial| &trial.player)
    }

    fn stop(&mut self) {
        if let Some(trial) = self.trial.take() {
            self.memory = trial.player.session.machine.memory;
        }
    }

    /// Called every frame, after the browser and before the open tab takes the room that is left.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if self.trial.is_none() {
            return;
        }
        // Whoever opens an item wants to see it.
        self.is_large &= !cx.requests.iter().any(|request| matches!(request, Request::Open(_)));
        let (room, frame) = (ui.available_rect_before_wrap(), egui::Frame::NONE.fill(colors(ui).canvas));
        if self.is_large {
            cx.has_keys = false;
            let cover =
                egui::Area::new(Id::unique("large playtest")).fixed_pos(room.min).constrain(false).fade_in(false);
            cover.show(ui.ctx(), |ui| {
                ui.set_min_size(room.size());
                ui.set_max_size(room.size());
                frame.show(ui, |ui| self.contents(ui, cx));
            });
        } else {
            let panel = Panel::top("playtest").resizable(true).frame(frame).default_size(room.height() * 0.48);
            panel.size_range(200.0..=(room.height() - 120.0).max(200.0)).show(ui, |ui| self.contents(ui, cx));
        }
    }

    fn contents(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let was_large = self.is_large;
        let width = if was_large { 340.0 } else { (ui.available_width() * 0.42).clamp(340.0, 460.0) };
        Panel::right("playtest controls").resizable(false).exact_size(width).show(ui, |ui| self.controls(ui, cx));
        let Some(trial) = &mut self.trial else { return };
        let game = trial.show(ui, cx.project);
        // The game in its other size is another widget, which can't take the keys until it has been measured.
        if was_large == self.is_large && !ui.is_sizing_pass() && std::mem::take(&mut self.wants_keys) {
            game.request_focus();
        }
        if game.has_focus() {
            cx.has_keys = false;
        } else if !trial.player.is_paused {
            hint(ui, game.rect, "Click the game to give it the keys");
        }
        if trial.player.session.state.has_quit() && !trial.player.session.is_replaying() && trial.is_hand_played() {
            self.stop();
            ui.ctx().request_repaint();
        }
    }
}

fn hint(ui: &Ui, over: egui::Rect, text: &str) {
    let (colors, font) = (colors(ui), egui::TextStyle::Small.resolve(ui.style()));
    let text = ui.painter().layout_no_wrap(text.to_owned(), font, colors.text);
    let area = Align2::CENTER_TOP.anchor_size(over.center_top() + vec2(0.0, 8.0), text.size());
    ui.painter().rect_filled(area.expand2(vec2(8.0, 3.0)), RADIUS, colors.panel.gamma_multiply(0.9));
    ui.painter().galley(area.min, text, colors.text);
}
