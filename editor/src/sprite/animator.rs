//! One clip on a timeline, with a stage on which its boxes are drawn. The studio and the move editor both show it.

use egui::{DragValue, Slider, SliderClamping, Ui};
use undercroft_engine::content::{Clip, Sprite};
use undercroft_engine::draw::Sheet;
use undercroft_engine::play::TICKS_PER_SECOND;
use undercroft_engine::project::Project;
use undercroft_engine::value::Id;

use super::commands::Action;
use super::playhead::Playhead;
use super::stage::{Stage, Tool};
use super::timeline::{self, Timeline};
use crate::command::{Offer, take_pressed};
use crate::playtest::play_sound;
use crate::view::Cx;

/// Call [`Self::advance`], [`Self::timeline`] and [`Self::stage`] in that order.
#[derive(Default)]
pub struct Animator {
    pub playhead: Playhead,
    stage: Stage,
    strip: Timeline,
    /// The command that was chosen in the palette.
    chosen: Option<Action>,
}

/// Edits the clip that a playhead is on.
pub(super) fn edit_clip<R>(
    project: &mut Project,
    id: Id<Sprite>,
    at: &Playhead,
    change: impl FnOnce(&mut Clip) -> R,
) -> Option<R> {
    project.edit(id, |sprite| sprite.clips.get_mut(at.clip).map(change)).flatten()
}

impl Animator {
    pub fn offers(has_stage: bool) -> Vec<Offer> {
        Action::usable(has_stage).map(|action| **action).collect()
    }

    pub fn choose(&mut self, offer: Offer) {
        self.chosen = offer.among(Action::ALL);
    }

    /// Follows the clock, the keys and the palette.
    pub fn advance(&mut self, ui: &Ui, cx: &mut Cx<'_>, id: Id<Sprite>, sheet: &Sheet<'_>, has_stage: bool) {
        let passed = self.playhead.advance(sheet.sprite, ui.input(|input| input.stable_dt));
        if let Some(clip) = self.playhead.clip(sheet.sprite) {
            passed.filter_map(|tick| clip.sound_at(tick)).for_each(|sound| play_sound(ui.ctx(), cx.project, sound));
        }
        let pressed = || take_pressed(ui.ctx(), Action::usable(has_stage).filter(|_| cx.has_keys));
        if let Some(action) = self.chosen.take().or_else(pressed) {
            self.perform(action, cx, id, sheet.sprite);
            ui.ctx().request_repaint();
        }
        if self.playhead.is_playing() {
            ui.ctx().request_repaint();
        }
    }

    fn perform(&mut self, action: Action, cx: &mut Cx<'_>, id: Id<Sprite>, sprite: &Sprite) {
        let playhead = &mut self.playhead;
        let Some(clip) = playhead.clip(sprite) else { return };
        let (at, count, clips) = (playhead.frame, clip.frames.len().max(1), sprite.clips.len());
        match action {
            Action::Play if playhead.is_playing() => playhead.go_to_frame(at),
            Action::Play => playhead.play(clip),
            Action::First => playhead.go_to_frame(0),
            Action::Previous => playhead.go_to_frame((at + count - 1) % count),
            Action::Next => playhead.go_to_frame((at + 1) % count),
            Action::Last => playhead.go_to_frame(count - 1),
            Action::PreviousClip => playhead.go_to_clip((playhead.clip + clips - 1) % clips),
            Action::NextClip => playhead.go_to_clip((playhead.clip + 1) % clips),
            Action::Onion => self.stage.has_onion_skin ^= true,
            Action::DeleteBox => self.stage.delete_selected(cx, id, playhead),
            _ => {
                self.stage.tool = Tool::ALL.into_iter().find(|tool| tool.action() == action).unwrap_or(self.stage.tool);
                if let Some(frame) = edit_clip(cx.project, id, playhead, |clip| action.edit(clip, at)).flatten() {
                    playhead.go_to_frame(frame);
                    cx.name_edit(action.label());
                }
            }
        }
    }

    /// The panel along the lower edge.
    pub fn timeline(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Sprite>, sheet: &Sheet<'_>) {
        let Some(clip) = self.playhead.clip(sheet.sprite) else { return };
        egui::Panel::bottom("timeline").show(ui, |ui| {
            ui.add_space(2.0);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                use Action::*;
                for group in [[First, Previous, Play, Next, Last], [Duplicate, Remove, Earlier, Later, Reverse]] {
                    for action in group {
                        if let Some(action) = action.show(ui, action == Play && self.playhead.is_playing()) {
                            self.perform(action, cx, id, sheet.sprite);
                        }
                    }
                    ui.separator();
                }
                ui.spacing_mut().item_spacing.x = 6.0;
                self.rate(ui, cx, id, clip);
            });
            timeline::scrubber(ui, clip, &mut self.playhead);
            self.strip.show(ui, cx, id, sheet, &mut self.playhead);
        });
    }

    /// The clip's rate, both as frames a second and as ticks. The clip plays while either is dragged.
    fn rate(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Sprite>, clip: &Clip) {
        let (second, mut ticks) = (f64::from(TICKS_PER_SECOND), clip.ticks);
        let rate = |rate: Option<f64>| {
            ticks = rate.map_or(ticks, |rate| (second / rate).round().clamp(1.0, 36_000.0) as u32);
            second / f64::from(ticks.max(1))
        };
        let label = ui.weak("Frame rate");
        let slider = Slider::from_get_set(1.0..=second, rate).logarithmic(true).clamping(SliderClamping::Never);
        let slider =
            ui.add(slider.suffix(" fps").custom_formatter(|rate, _| format!("{rate:.1}"))).labelled_by(label.id);
        let number = DragValue::new(&mut ticks).range(1..=36_000).clamp_existing_to_range(false).speed(0.1);
        let number = ui.add(number.suffix(" ticks")).accessible_name("Ticks a frame");
        if slider.dragged() || number.dragged() {
            self.playhead.play(clip);
        }
        if ticks != clip.ticks {
            edit_clip(cx.project, id, &self.playhead, |clip| clip.ticks = ticks);
        }
    }

    /// The tools, and the current frame under them.
    pub fn stage(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Sprite>, sheet: &Sheet<'_>) {
        egui::Panel::top("tools").show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                if let Some(action) = self.stage.toolbar(ui, self.playhead.clip(sheet.sprite)) {
                    self.perform(action, cx, id, sheet.sprite);
                }
            });
        });
        self.stage.show(ui, cx, id, sheet, &mut self.playhead);
    }
}
