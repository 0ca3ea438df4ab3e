//! What there is to paint with: tiles, terrains and stamps, or the values of an overlay.

use egui::{DragValue, StrokeKind, Ui, Vec2};
use undercroft_engine::content::{Region, Stamp, Tileset};
use undercroft_engine::geometry::{Cell, Rect};
use undercroft_engine::grid::{Cells, Passage, Tile, TileKind};
use undercroft_engine::value::Id;

use crate::forms::form;
use crate::map::area::Area;
use crate::map::canvas::marks;
use crate::map::kit::Target;
use crate::map::{MapEditor, stamp};
use crate::theme::{Icon, colors};
use crate::tileset::{SheetView, corner_badge};
use crate::view::Cx;
use crate::widgets::{Subject, button, free_name, icon_button, percent, pick_item, swatch};

const SWATCH: Vec2 = Vec2::splat(34.0);

#[derive(Default)]
pub struct Palette {
    pub tileset: Id<Tileset>,
    sheet: SheetView,
}

impl MapEditor {
    pub(super) fn paints(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        match self.kit.target {
            Target::Layer(_) => self.tiles(ui, cx),
            Target::Collision => {
                ui.radio_value(&mut self.kit.passage, Passage::Solid, "Paint solid");
                ui.radio_value(&mut self.kit.passage, Passage::Open, "Paint open");
                ui.weak("Pale red cells are solid by their tiles. The eraser gives a cell back to its tiles.");
            }
            Target::Regions => self.regions(ui, cx),
        }
    }

    fn tiles(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.horizontal(|ui| {
            if let Some(key) = pick_item(ui, cx, "Tileset", self.palette.tileset.key()) {
                self.palette.tileset = key.id.into();
            }
        });
        let id = self.palette.tileset;
        let Some(tileset) = cx.project.shared(id) else { return };
        let mut picked = None;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(3.0);
            for terrain in &tileset.terrains {
                let tile = Tile::terrain(id, terrain.name.name());
                let is_held =
                    self.kit.stamp.size.area() == 1 && self.kit.stamp.tiles.get(Cell::default()) == Some(tile);
                let choice = swatch(ui, SWATCH, &format!("Terrain {}", terrain.name), is_held);
                cx.thumbnails.paint(ui, cx.project, Subject::Tile(tile), choice.rect);
                if is_held {
                    ui.painter().rect_stroke(choice.rect, 2, (2.0, colors(ui).accent), StrokeKind::Inside);
                }
                if choice.on_hover_text(format!("{}: a terrain, which picks its own tiles (T)", terrain.name)).clicked()
                {
                    picked = Some(stamp::of_tile(tile));
                }
            }
        });
        // Saved stamps and weights go under the sheet, so that their coming moves no tile from under the pointer.
        let has_stamps = cx.project.all::<Stamp>().next().is_some();
        let below = 10.0 + f32::from(has_stamps) * (SWATCH.y + 4.0) + f32::from(self.kit.stamp.random) * 102.0;
        let sheet = self.palette.sheet.show(ui, cx.project, &tileset, (ui.available_height() - below).max(140.0));
        sheet.outline(&sheet.dragged.map_or_else(|| held_tiles(&self.kit.stamp, id), Area::rectangle), marks::CHOSEN);
        if let Some(block) = sheet.dragged.filter(|_| sheet.is_released) {
            let exists = |cell| tileset.pixels(cx.project, cell).is_some();
            picked = Some(stamp::of_block(block, |cell| exists(cell).then(|| Tile::sheet(id, cell))));
        }
        if let Some(picked) = picked {
            let adds = ui.input(|input| input.modifiers.command);
            self.take_stamp(if adds { stamp::mixed(&self.kit.stamp, &picked) } else { picked });
        }
        if self.kit.stamp.random {
            weights(ui, cx, &mut self.kit.stamp);
        }
        if has_stamps {
            self.saved_stamps(ui, cx);
        }
    }

    fn saved_stamps(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let mut stamps: Vec<_> = cx.project.all::<Stamp>().map(|(id, stamp)| (id, stamp.clone())).collect();
        stamps.sort_by_key(|(_, stamp)| stamp.key.unwrap_or(u8::MAX));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(3.0);
            for (id, stamp) in stamps {
                let choice = swatch(ui, SWATCH, &format!("Stamp {id}"), stamp.tiles == self.kit.stamp.tiles);
                cx.thumbnails.paint(ui, cx.project, Subject::Item(id.key()), choice.rect.shrink(2.0));
                if let Some(key) = stamp.key {
                    corner_badge(ui.painter(), choice.rect, &key.to_string());
                }
                let choice = choice.on_hover_text(format!("{id}. Right-click to open it."));
                if choice.clicked() {
                    self.take_stamp(stamp);
                } else if choice.secondary_clicked() {
                    cx.open(id.key());
                }
            }
        });
    }

    fn regions(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Some(map) = cx.project.shared(self.id) else { return };
        for (index, name) in map.regions.iter().map(|region| region.name.name()).enumerate() {
            ui.horizontal(|ui| {
                let (dot, _) = ui.allocate_exact_size(Vec2::splat(14.0), egui::Sense::hover());
                ui.painter().rect_filled(dot, 3, colors(ui).series(index));
                ui.selectable_value(&mut self.kit.region, Some(name), &*name);
                if icon_button(ui, Icon::Trash, &format!("Delete region {name}")).clicked() {
                    self.edit(cx, "Delete region", |_, map| {
                        map.regions.remove(index);
                        map.region_cells =
                            Cells::from_fn(map.size, |cell| map.region_cells.get(cell).filter(|own| *own != name));
                    });
                }
            });
        }
        if button(ui, Icon::Plus, "Add region").clicked() {
            self.edit(cx, "Add region", |kit, map| {
                let name = free_name("region", map.regions.iter().map(|region| region.name));
                map.regions.push(Region { name: name.into(), ..Region::default() });
                kit.region = Some(name.into());
            });
        }
        if let Some(index) = map.regions.iter().position(|region| Some(region.name.name()) == self.kit.region) {
            ui.separator();
            form(ui, cx, self.id.key(), format!("regions.{index}"), &|_| true);
            // The form may have renamed it.
            let renamed = cx.project.get(self.id).filter(|now| now.regions.len() == map.regions.len());
            self.kit.region = renamed.map_or(self.kit.region, |now| Some(now.regions[index].name.name()));
        }
    }
}

/// The places on a tileset's sheet of the tiles in a stamp.
fn held_tiles(stamp: &Stamp, tileset: Id<Tileset>) -> Area {
    let place = |tile: Tile| match tile.kind {
        TileKind::Sheet { column, row, .. } if tile.tileset == tileset => {
            Some(Rect::new(column.into(), row.into(), 1, 1))
        }
        _ => None,
    };
    stamp.tiles.values().into_iter().filter_map(place).collect()
}

/// The weight and the chance of each tile of a scattering stamp, and of leaving a gap.
fn weights(ui: &mut Ui, cx: &mut Cx<'_>, stamp: &mut Stamp) {
    let tiles = stamp.tiles.values();
    let total = tiles.iter().map(|&tile| f64::from(stamp.weight(tile))).sum::<f64>() + f64::from(stamp.gaps);
    ui.weak("Weights. Ctrl+click adds tiles.");
    let column = |ui: &mut Ui, name: &str, weight: &mut u32| {
        let is_changed = ui.add(DragValue::new(weight).range(0..=10_000).speed(0.1)).accessible_name(name).changed();
        ui.small(percent(f64::from(*weight) / total.max(1.0)));
        is_changed
    };
    egui::ScrollArea::horizontal().id_salt("weights").show(ui, |ui| {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.add_sized(SWATCH, egui::Label::new("Gaps"));
                column(ui, "Weight of gaps", &mut stamp.gaps);
            });
            for (number, tile) in (1..).zip(tiles) {
                ui.vertical(|ui| {
                    cx.thumbnails.show(ui, cx.project, Subject::Tile(tile), SWATCH.x);
                    let mut weight = stamp.weight(tile);
                    if column(ui, &format!("Weight of tile {number}"), &mut weight) {
                        *stamp.weights.entry(tile) = weight;
                    }
                });
            }
        });
    });
}
