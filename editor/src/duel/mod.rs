//! Fighters and duels: the move editor, its training room, and a duel's stage.

mod fighter;
mod frame_data;
mod stage;
mod training;

use std::borrow::Cow;

use egui::Ui;
use undercroft_engine::content::{Clip, Duel, Fighter, Key, Kind, Sprite};
use undercroft_engine::project::Project;
use undercroft_engine::value::Id;

use crate::theme::{Icon, glyph};
use crate::view::{Cx, Target, View};
use crate::widgets::free_name;

pub fn view(key: Key) -> Box<dyn View> {
    match key.kind {
        Kind::Fighter => Box::new(fighter::FighterView::new(key)),
        _ => Box::new(stage::DuelView::new(key)),
    }
}

/// The duel in which a fighter appears first, or else any.
fn home_of(project: &Project, fighter: Id<Fighter>) -> Option<(Id<Duel>, &Duel)> {
    project.all::<Duel>().min_by_key(|(_, duel)| !duel.fighters().contains(&fighter))
}

/// The rules under which a fighter trains.
fn rules_for(project: &Project, fighter: Id<Fighter>) -> Cow<'_, Duel> {
    home_of(project, fighter).map(|(_, duel)| Cow::Borrowed(duel)).unwrap_or_default()
}

/// Gives a fighter a move that plays a clip, and opens it.
fn add_move(cx: &mut Cx<'_>, id: Id<Fighter>, sprite: Id<Sprite>, clip: &Clip) {
    let is_only_clip = cx.project.get(sprite).is_some_and(|sprite| sprite.clips.len() == 1);
    let added = cx.project.edit(id, |fighter| {
        let stem: &str = if is_only_clip { &sprite } else { &clip.name };
        let name = free_name(stem, fighter.moves.iter().map(|other| other.name));
        fighter.add_move(sprite, clip.name.name(), name.into())
    });
    share_palettes(cx.project, id, sprite);
    cx.name_edit("Add move");
    open_move(cx, id, added.unwrap_or(0));
}

/// Gives a sprite the palettes of a fighter's own, so that the fighter keeps their colours during its clips.
fn share_palettes(project: &mut Project, fighter: Id<Fighter>, sprite: Id<Sprite>) -> Option<()> {
    let mut palettes = project.get(project.get(fighter)?.sprite.sprite)?.palettes.clone();
    project.edit(sprite, |sprite| {
        palettes.retain(|palette| sprite.palettes.iter().all(|own| own.name != palette.name));
        sprite.palettes.extend(palettes);
    })
}

fn open_move(cx: &mut Cx<'_>, id: Id<Fighter>, index: usize) {
    cx.open(Target { path: format!("moves.{index}.name").as_str().into(), ..id.key().into() });
}

/// In the sprite studio: the moves that play a clip, and a way to make one.
pub fn moves_of_clip(ui: &mut Ui, cx: &mut Cx<'_>, sprite: Id<Sprite>, clip: &Clip) {
    let project = cx.project.clone();
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        let menu = ui.menu_button((glyph(Icon::Swords), "Make a move"), |ui| {
            for (id, _) in project.all::<Fighter>() {
                if ui.button(format!("For {id}")).clicked() {
                    add_move(cx, id, sprite, clip);
                }
            }
            if let Some(content) = project.get(sprite).filter(|_| ui.button("For a new fighter").clicked()) {
                let (id, fighter) =
                    (project.free_key(Kind::Fighter, &sprite).id.into(), Fighter::from_sprite(sprite, content));
                let known = fighter.moves.iter().position(|attack| attack.clip == clip.name.name());
                cx.project.put(id, fighter);
                match known {
                    Some(index) => open_move(cx, id, index),
                    None => add_move(cx, id, sprite, clip),
                }
            }
        });
        menu.response
            .accessible_name("Make a move")
            .on_hover_text("Opens this clip as a fighter's attack, against a dummy.");
        for (id, fighter) in project.all::<Fighter>() {
            for (index, attack) in fighter.moves.iter().enumerate() {
                let plays_it = fighter.clip_of(attack, &project).is_some_and(|own| std::ptr::eq(own, clip));
                if plays_it && ui.link(format!("{id}: {}", attack.name)).clicked() {
                    open_move(cx, id, index);
                }
            }
        }
    });
}
