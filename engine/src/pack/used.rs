//! What of a project its players need.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::content::{Encounter, Item, Key, Kind, Language, Loot, Map, Prefab, Prize, Role, Siege, Sprite};
use crate::grid::Cells;
use crate::project::{FileId, Project};
use crate::value::Id;
use crate::walk::{self, Link, Shape, TextKind};

/// The files that the game reaches, without what only the editor reads.
pub(super) fn for_players(project: &Project) -> Project {
    let mut stripped = project.clone();
    for (key, _) in project.entries() {
        strip(&mut stripped, key);
    }
    let mut game = Project::default();
    files(&stripped).into_iter().for_each(|file| game.adopt(&stripped, file));
    strip_translations(&mut game);
    game
}

/// Every file that references lead to from `game.ron` and the languages.
pub(super) fn files(project: &Project) -> BTreeSet<FileId> {
    let mut open: Vec<_> = project.keys(Kind::Language).chain([Key::game()]).collect();
    let (mut found, mut has_levels) = (BTreeSet::new(), false);
    while let Some(key) = open.pop() {
        let Some(item) = project.item(key).filter(|_| found.insert(FileId::Item(key))) else { continue };
        walk::links(key, item, &mut |_, link| match link {
            Link::Asset(path) => drop(found.insert(FileId::Asset(path))),
            _ => open.extend(link.item()),
        });
        // The one way to reach an item without naming it.
        let picks_by_level = |loot: &Loot| loot.rows.iter().any(|row| row.prize == Prize::ByLevel);
        if !has_levels && item.downcast().is_some_and(picks_by_level) {
            has_levels = true;
            open.extend(project.all::<Item>().filter(|(_, item)| item.level.is_some()).map(|(id, _)| id.key()));
        }
    }
    found
}

fn strip(project: &mut Project, Key { kind, id }: Key) {
    match kind {
        Kind::Map => project.edit(id.into(), strip_map),
        Kind::Prefab => project.edit(id.into(), |prefab: &mut Prefab| strip_role(&mut prefab.role)),
        Kind::Sprite => project.edit(id.into(), |sprite: &mut Sprite| sprite.source = None),
        Kind::Siege => project.edit(id.into(), |siege: &mut Siege| siege.layout.clear()),
        Kind::Encounter => project.edit(id.into(), |encounter: &mut Encounter| encounter.goals.clear()),
        _ => None,
    };
}

fn strip_map(map: &mut Map) {
    map.pinned = Cells::default();
    for object in Arc::make_mut(&mut map.objects) {
        (object.pinned, object.intended) = (false, false);
        strip_role(&mut object.role);
    }
    map.layers.iter_mut().for_each(|layer| layer.locked = false);
}

fn strip_role(role: &mut Role) {
    if let Role::Marker(marker) = role {
        (marker.class, marker.properties) = Default::default();
    }
}

/// Lines for text that was cut or reworded would give it away.
fn strip_translations(game: &mut Project) {
    let mut texts = FxHashSet::default();
    for (_, item) in game.items() {
        walk::visit(item, &mut |spot| {
            if matches!(spot.value.shape(), Shape::Text(TextKind::Prose)) {
                texts.insert(spot.value.text().into_owned());
            }
        });
    }
    for id in game.all().map(|(id, _)| id).collect::<Vec<Id<Language>>>() {
        game.edit(id, |language| {
            language.lines.retain(|line| texts.contains(&line.source));
            language.lines.iter_mut().for_each(|line| line.at.clear());
        });
    }
}
