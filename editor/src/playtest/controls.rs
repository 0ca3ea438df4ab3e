//! The column beside the game: pause, step, speed, rewind, and the game's progress.

use egui::{RichText, Ui};
use undercroft_engine::play::TICKS_PER_SECOND;

use super::Playtest;
use super::progress::TABS;
use super::recording::{open_dialog, save_dialog};
use super::trial::Trial;
use crate::theme::Icon;
use crate::view::Cx;
use crate::widgets::{at_right, button, error_line, icon_button, tabs, warning_line};

const SPEEDS: [(f64, &str); 6] = [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (16.0, "16×")];

impl Playtest {
    pub(super) fn controls(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.add_space(4.0);
        ui.horizontal(|ui| self.title_row(ui, cx));
        let Some(trial) = &mut self.trial else { return };
        self.wants_keys |= ui.horizontal(|ui| transport(ui, trial)).inner;
        ui.horizontal(|ui| timeline(ui, trial));
        let again = button(ui, Icon::Repeat, "Same inputs again")
            .on_hover_text("Starts again with the same seed, and plays the same inputs on the content as it is now.");
        if again.clicked() {
            trial.run_again();
            self.wants_keys = true;
        }
        notices(ui, cx, trial);
        ui.separator();
        ui.horizontal(|ui| tabs(ui, &mut self.tab, &TABS));
        egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            if self.tab.show(ui, cx, &mut trial.player.session.state.progress) {
                trial.meddled();
            }
        });
    }

    fn title_row(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Some(trial) = &self.trial else { return };
        ui.strong("Playtest");
        ui.weak(trial.player.session.state.scene_name());
        let stops = at_right(ui, |ui| {
            let stops = icon_button(ui, Icon::X, "Stop playtest").clicked();
            let (icon, name) = if self.is_large {
                (Icon::Minimize2, "Shrink the game")
            } else {
                (Icon::Maximize2, "Enlarge the game")
            };
            if icon_button(ui, icon, name).clicked() {
                (self.is_large, self.wants_keys) = (!self.is_large, true);
            }
            if icon_button(ui, Icon::FolderOpen, "Open a recording…").clicked() {
                cx.dialog(open_dialog(cx.root));
            }
            if trial.run.can_be_recorded()
                && icon_button(ui, Icon::Save, "Save the recording…").clicked()
                && let Some((replay, doubt)) = trial.recording()
            {
                cx.dialog(save_dialog(replay, doubt, cx.root));
            }
            if icon_button(ui, Icon::RotateCcw, "Restart").clicked() {
                cx.play(trial.run.clone());
            }
            stops
        });
        if stops {
            self.stop();
        }
    }
}

/// True if a button was used, after which the keys should go back to the game.
fn transport(ui: &mut Ui, trial: &mut Trial) -> bool {
    let (icon, name) = if trial.player.is_paused { (Icon::Play, "Resume") } else { (Icon::Pause, "Pause") };
    let [pause, back, forward] = [(icon, name), (Icon::StepBack, "Step back"), (Icon::StepForward, "Step")]
        .map(|(icon, name)| icon_button(ui, icon, name).clicked());
    trial.player.is_paused ^= pause;
    if back {
        trial.seek(trial.player.session.position().saturating_sub(1));
    }
    if forward {
        trial.step();
    }
    ui.separator();
    ui.spacing_mut().item_spacing.x = 1.0;
    ui.spacing_mut().button_padding.x = 5.0;
    let speeds = SPEEDS.map(|(speed, label)| ui.selectable_value(&mut trial.player.speed, speed, label).clicked());
    pause || back || forward || speeds.contains(&true)
}

fn timeline(ui: &mut Ui, trial: &mut Trial) {
    let (mut position, length) = (trial.player.session.position(), trial.player.session.length());
    at_right(ui, |ui| {
        let time = RichText::new(format!("{} / {}", clock(position), clock(length))).monospace().small();
        ui.label(time).on_hover_text(format!("Tick {position} of {length}"));
        ui.spacing_mut().slider_width = ui.available_width();
        let slider =
            egui::Slider::new(&mut position, 0..=length).show_value(false).smart_aim(false).trailing_fill(true);
        if ui.add(slider).accessible_name("Rewind").changed() {
            trial.seek(position);
        }
    });
}

/// Minutes, seconds and hundredths.
fn clock(ticks: u64) -> String {
    let hundredths = ticks * 100 / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

fn notices(ui: &mut Ui, cx: &mut Cx<'_>, trial: &Trial) {
    let session = &trial.player.session;
    if let Some(fault) = session.state.fault() {
        error_line(ui, &format!("The game stopped at {fault}"));
        if cx.project.entry(fault.key).is_some() && ui.link(format!("Open {}", fault.key)).clicked() {
            cx.open(fault.key);
        }
    } else if session.is_replaying() {
        ui.weak("Recorded inputs lie ahead. Press a button in the running game to take over.");
    }
    if trial.is_foreign {
        warning_line(ui, "This was recorded on different content, so it may go differently.");
    }
}
