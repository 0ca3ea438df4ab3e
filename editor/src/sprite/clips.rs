//! The list of a sprite's clips, and the properties of the current clip and frame.

use egui::Ui;
use undercroft_engine::content::{Clip, Frame, Sprite};
use undercroft_engine::draw::Sheet;
use undercroft_engine::limits::FRAMES;
use undercroft_engine::project::Project;
use undercroft_engine::value::Id;
use undercroft_engine::walk::Field;

use super::animator::edit_clip;
use super::playhead::Playhead;
use crate::forms;
use crate::theme::Icon;
use crate::view::Cx;
use crate::widgets::{at_right, count, folding, free_name, icon_button, section};

pub fn frames(pictures: impl IntoIterator<Item = usize>) -> Vec<Frame> {
    pictures.into_iter().take(FRAMES).map(|picture| Frame { picture: picture as u32, ..Frame::default() }).collect()
}

/// Adds a clip under a free name near `stem`, and returns its place.
pub fn add(sprite: &mut Sprite, stem: &str, clip: Clip) -> usize {
    let name = free_name(stem, sprite.clips.iter().map(|clip| clip.name));
    sprite.clips.push(Clip { name: name.into(), ..clip });
    sprite.clips.len() - 1
}

/// When a sheet has just been cut anew and nobody has arranged its frames yet, one clip plays all its pictures.
pub fn follow_cut(project: &mut Project, id: Id<Sprite>, before: &Sheet<'_>) {
    let is_recut =
        |now: &Sheet<'_>| now.count() != before.count() && now.count() > 0 && now.sprite.clips == before.sprite.clips;
    let Some(count) = Sheet::of(project, id.into()).filter(is_recut).map(|now| now.count()) else { return };
    project.edit(id, |sprite| match &mut sprite.clips[..] {
        [] => drop(add(sprite, "play", Clip { frames: frames(0..count), ..Clip::default() })),
        [only] if before.count() == 0 || only.frames == frames(0..before.count()) => only.frames = frames(0..count),
        _ => {}
    });
}

pub fn list(ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Sprite>, sheet: &Sheet<'_>, playhead: &mut Playhead) {
    let (sprite, at) = (sheet.sprite, playhead.clip);
    ui.horizontal(|ui| {
        ui.vertical(|ui| section(ui, "Clips"));
        at_right(ui, |ui| {
            let mut edit = |name: &str, change: &dyn Fn(&mut Sprite) -> usize| {
                playhead.go_to_clip(cx.project.edit(id, change).unwrap_or(0));
                cx.name_edit(name);
            };
            if let Some(clip) = sprite.clips.get(at) {
                if icon_button(ui, Icon::Trash, "Delete clip").clicked() {
                    edit("Delete clip", &|sprite| (sprite.clips.remove(at), at).1);
                }
                if at > 0
                    && icon_button(ui, Icon::Star, "Make this the first clip, which plays where no other is asked for")
                        .clicked()
                {
                    edit("Reorder clips", &|sprite| (sprite.clips[..=at].rotate_right(1), 0).1);
                }
                if icon_button(ui, Icon::Copy, "Duplicate clip").clicked() {
                    edit("Duplicate clip", &|sprite| add(sprite, &clip.name, clip.clone()));
                }
            }
            if icon_button(ui, Icon::Plus, "Add clip").clicked() {
                edit("Add clip", &|sprite| add(sprite, "clip", Clip { frames: frames([0]), ..Clip::default() }));
            }
        });
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(3.0);
        for (index, clip) in sprite.clips.iter().enumerate() {
            let chip = ui.add(egui::Button::new(&*clip.name).selected(index == at));
            if chip.accessible_name(format!("Clip {}", clip.name)).clicked() {
                playhead.go_to_clip(index);
            }
        }
        if sprite.clips.is_empty() {
            ui.weak("None yet: the first picture stands still.");
        }
    });
}

pub fn properties(ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Sprite>, sprite: &Sprite, playhead: &Playhead) {
    let Some(clip) = playhead.clip(sprite) else { return };
    let path = format!("clips.{}", playhead.clip);
    section(ui, "Clip");
    forms::form(ui, cx, id.key(), &*path, &|field| !field.hidden && field.name != "ticks");
    if let own @ 1.. = clip.frames.iter().filter(|frame| frame.ticks.is_some()).count() {
        forms::row(ui, "Own ticks", "Frames with their own ticks ignore the frame rate.", |ui| {
            ui.label(count(own, "frame"));
            if ui.button("Even out").on_hover_text("Makes every frame follow the frame rate.").clicked() {
                edit_clip(cx.project, id, playhead, |clip| clip.frames.iter_mut().for_each(|frame| frame.ticks = None));
            }
        });
    }
    // Fields that changed with every frame could be neither read nor used.
    if !playhead.is_playing() && !clip.frames.is_empty() {
        section(ui, &format!("Frame {}", playhead.frame));
        let path = format!("{path}.frames.{}", playhead.frame);
        let is_box = |field: &Field| ["body", "hurt", "hit"].contains(&field.name);
        forms::form(ui, cx, id.key(), &*path, &|field| !is_box(field));
        folding(ui, "Boxes in numbers", |ui| {
            egui::ScrollArea::horizontal().show(ui, |ui| forms::form(ui, cx, id.key(), &*path, &is_box));
        });
    }
}
