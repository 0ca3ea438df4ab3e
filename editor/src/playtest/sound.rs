//! Listening to a sound in the editor.

use std::sync::{Arc, Mutex, PoisonError};

use undercroft_engine::project::Project;
use undercroft_engine::value::SoundFile;
use undercroft_runtime::Preview;

use crate::theme::Icon;
use crate::view::Cx;
use crate::widgets::icon_toggle;

/// How often a playing sound is asked whether it has ended, in seconds.
const POLL: f32 = 0.2;

/// One sound plays at a time, whichever panel asked for it.
fn with_preview<R>(ctx: &egui::Context, work: impl FnOnce(&mut Preview) -> R) -> R {
    let id = egui::Id::unique("sound preview");
    let shared = ctx.data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<Preview>>>(id).clone());
    work(&mut shared.lock().unwrap_or_else(PoisonError::into_inner))
}

/// Plays a sound once. One that is missing or broken is silent, and shows among the problems.
pub fn play_sound(ctx: &egui::Context, project: &Project, sound: SoundFile) {
    let _ = with_preview(ctx, |preview| preview.play(project, sound));
}

/// A button that plays a sound file and stops it again.
pub fn sound_button(ui: &mut egui::Ui, cx: &mut Cx<'_>, sound: SoundFile) {
    let is_playing = with_preview(ui.ctx(), |preview| preview.playing()) == Some(sound);
    let (icon, verb) = if is_playing { (Icon::Square, "Stop") } else { (Icon::Volume2, "Listen to") };
    let button =
        ui.add_enabled_ui(!sound.is_empty(), |ui| icon_toggle(ui, icon, &format!("{verb} {sound}"), is_playing));
    with_preview(ui.ctx(), |preview| match (button.inner.clicked(), is_playing) {
        (true, true) => preview.stop(),
        (true, false) => preview.play(cx.project, sound).unwrap_or_else(|cause| cx.error(cause)),
        (false, true) => ui.ctx().request_repaint_after_secs(POLL),
        (false, false) => {}
    });
}
