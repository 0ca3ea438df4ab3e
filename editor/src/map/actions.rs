//! What keys, buttons and menus do to the selection, the chosen objects and the stamp.

use std::sync::Arc;

use undercroft_engine::content::{Kind, Map, Prefab, Role, Stamp};
use undercroft_engine::geometry::Cell;
use undercroft_engine::grid::{Tile, TileKind};
use undercroft_engine::project::Project;
use undercroft_engine::text;
use undercroft_engine::value::Id;

use super::area::Area;
use super::kit::{Kit, Target};
use super::stamp::{self, Turn};
use super::{MapEditor, ToolKind, clipping};
use crate::view::Cx;

impl MapEditor {
    /// Changes the map as one step, which the history calls `name`.
    pub(super) fn edit(&mut self, cx: &mut Cx<'_>, name: &str, change: impl FnOnce(&mut Kit, &mut Map)) {
        let before = cx.project.clone();
        self.before_generating = None;
        cx.project.edit(self.id, |map| {
            change(&mut self.kit, map);
            self.object_count = map.objects.len();
        });
        if !cx.project.ptr_eq(&before) {
            cx.name_edit(format!("{name} in {}", self.id));
        }
    }

    /// Puts the chosen objects or the selected cells on the clipboard, whichever the tool in hand is about.
    pub(super) fn copy(&self, ctx: &egui::Context, cx: &mut Cx<'_>) {
        let lift = if self.tool.is_for_objects() { clipping::of_objects } else { clipping::of_selection };
        match cx.project.get(self.id).and_then(|map| lift(&self.kit, map)) {
            Some(clipping) => {
                ctx.copy_text(text::write_file(&Map { name: self.id.symbol().as_str().into(), ..clipping }))
            }
            None => cx.status("Nothing is selected."),
        }
    }

    pub(super) fn paste(&mut self, cx: &mut Cx<'_>, text: &str) {
        match clipping::from_text(text) {
            Some(clipping) => {
                // A map opens on its lowest layer, where a house from another map would cut a hole in the ground.
                if let ([own], Some(map), Target::Layer(0)) =
                    (&clipping.layers[..], cx.project.get(self.id), self.kit.target)
                    && clipping.name.0 != *self.id
                {
                    self.set_layer(map.layers.iter().position(|layer| layer.name == own.name).unwrap_or(0));
                }
                (self.kit.clipping, self.kit.selection) = (clipping, Area::default());
                self.choose_tool(ToolKind::Paste);
            }
            None => cx.status("The clipboard holds no part of a map."),
        }
    }

    pub(super) fn delete(&mut self, cx: &mut Cx<'_>) {
        if self.tool.is_for_objects() {
            self.edit(cx, "Delete objects", |kit, map| clipping::delete_objects(map, &std::mem::take(&mut kit.chosen)));
        } else {
            self.edit(cx, "Delete cells", |kit, map| clipping::delete_selection(kit, map));
        }
    }

    /// Copies the chosen objects to the cells beside them.
    pub(super) fn duplicate(&mut self, cx: &mut Cx<'_>) {
        self.edit(cx, "Duplicate objects", |kit, map| {
            let originals: Vec<_> = kit.chosen.iter().filter_map(|&index| map.objects.get(index)).cloned().collect();
            let is_at_edge = originals.iter().any(|object| object.at.x >= map.size.width - 1);
            kit.chosen = clipping::add_objects(map, originals, Cell::new(if is_at_edge { -1 } else { 1 }, 0));
        });
    }

    pub(super) fn nudge(&mut self, cx: &mut Cx<'_>, by: Cell) {
        if self.tool.is_for_objects() {
            self.edit(cx, "Move objects", |kit, map| clipping::move_objects(map, &kit.chosen, by));
        } else if matches!(self.tool, ToolKind::Select | ToolKind::Wand) {
            self.edit(cx, "Move cells", |kit, map| {
                clipping::move_selection(kit, map, by);
                kit.selection = kit.selection.shifted(by).clipped(kit.bounds(map));
            });
        }
    }

    pub(super) fn select_all(&mut self, map: &Map) {
        if self.tool.is_for_objects() {
            self.kit.chosen = (0..map.objects.len()).collect();
        } else {
            self.kit.selection = Area::rectangle(self.kit.bounds(map));
        }
    }

    /// Backs out of one thing: the gesture, then a tool that waits for a click, then the selection.
    pub(super) fn escape(&mut self) {
        match self.tool {
            _ if self.gesture.take().is_some() => {}
            ToolKind::Place | ToolKind::Route => self.choose_tool(ToolKind::Objects),
            ToolKind::Paste => self.choose_tool(ToolKind::Select),
            ToolKind::Objects => self.kit.chosen.clear(),
            _ => self.kit.selection = Area::default(),
        }
    }

    /// Turns what is about to be pasted, or else the stamp.
    pub(super) fn turn(&mut self, turn: Turn) {
        if self.tool == ToolKind::Paste {
            turn.clipping(&mut self.kit.clipping);
        } else {
            self.kit.stamp = turn.stamp(&self.kit.stamp);
        }
    }

    /// Takes up the palette's first terrain, or the one after the terrain in hand.
    pub(super) fn next_terrain(&mut self, cx: &mut Cx<'_>) {
        let id = self.palette.tileset;
        let terrains = cx.project.get(id).map_or(&[][..], |tileset| &tileset.terrains);
        let held = self.kit.stamp.tiles.get(Cell::default()).filter(|tile| tile.tileset == id).map(|tile| tile.kind);
        let place = terrains.iter().position(|terrain| held == Some(TileKind::Terrain(terrain.name.name())));
        let next = place.map_or(0, |place| place + usize::from(self.tool.paints()));
        match terrains.get(next).or(terrains.first()) {
            Some(terrain) => self.take_stamp(stamp::of_tile(Tile::terrain(id, terrain.name.name()))),
            None => cx.status(format!("The tileset {id} has no terrains.")),
        }
    }

    pub(super) fn recall_stamp(&mut self, cx: &mut Cx<'_>, key: u8) {
        match stamp_on(cx.project, key).and_then(|id| cx.project.get(id)) {
            Some(stamp) => self.take_stamp(stamp.clone()),
            None => cx.status(format!("No stamp is on {key}. Ctrl+{key} saves the one in hand there.")),
        }
    }

    /// Saves the stamp in hand on a number key, or on the first that is free. One that had the key stays, without it.
    pub(super) fn save_stamp(&mut self, cx: &mut Cx<'_>, key: Option<u8>) {
        let key = key.or_else(|| (1..=9).find(|&key| stamp_on(cx.project, key).is_none()));
        if let Some(old) = key.and_then(|key| stamp_on(cx.project, key)) {
            cx.project.edit(old, |old| old.key = None);
        }
        let id = cx.project.free_key(Kind::Stamp, "stamp").id;
        cx.project.put(id.into(), Stamp { key, ..self.kit.stamp.clone() });
        cx.name_edit(format!("Save {id}"));
    }

    /// Makes a prefab of an object, which then follows it.
    pub(super) fn make_prefab(&mut self, cx: &mut Cx<'_>, index: usize) {
        let Some(object) = cx.project.get(self.id).and_then(|map| map.objects.get(index)).cloned() else { return };
        let prefab = cx.project.free_key(Kind::Prefab, &object.name).id.into();
        cx.project.put(prefab, Prefab { role: object.role });
        self.set_role(cx, "Make prefab", index, Role::Prefab { prefab });
    }

    pub(super) fn set_role(&mut self, cx: &mut Cx<'_>, name: &str, index: usize, role: Role) {
        self.edit(cx, name, |_, map| {
            if let Some(object) = Arc::make_mut(&mut map.objects).get_mut(index) {
                object.role = role;
            }
        });
    }
}

fn stamp_on(project: &Project, key: u8) -> Option<Id<Stamp>> {
    project.all::<Stamp>().find(|(_, stamp)| stamp.key == Some(key)).map(|(id, _)| id)
}
