//! Animated tiles.

use egui::{DragValue, Sense, Ui, Vec2};
use undercroft_engine::content::{TileAnimation, TileFrame, Tileset};
use undercroft_engine::geometry::Cell;
use undercroft_engine::grid::Tile;
use undercroft_engine::value::Id;

use super::sheet::{Sheet, corner_badge};
use crate::map::{Area, marks};
use crate::theme::{Icon, glyph};
use crate::view::Cx;
use crate::widgets::{Subject, button, icon_button, icon_button_if, section};

#[derive(Default)]
pub struct Animations {
    /// The tile whose frames are shown.
    pub chosen: Option<Cell>,
}

/// A tile's frames, made the tile alone if it had none.
fn frames(tileset: &mut Tileset, tile: Cell) -> &mut Vec<TileFrame> {
    let index = tileset.animations.iter().position(|animation| animation.tile == tile).unwrap_or_else(|| {
        tileset.animations.push(TileAnimation { tile, frames: vec![TileFrame { tile, ..TileFrame::default() }] });
        tileset.animations.len() - 1
    });
    &mut tileset.animations[index].frames
}

impl Animations {
    pub fn on_sheet(&mut self, sheet: &Sheet, tileset: &mut Tileset) {
        if let Some(block) = sheet.dragged.map(Area::rectangle) {
            sheet.outline(&block, marks::CURSOR);
            if sheet.is_released {
                self.take(tileset, &block, sheet.response.ctx.input(|input| input.modifiers.shift));
            }
        }
        for animation in &tileset.animations {
            corner_badge(&sheet.painter, sheet.grid.rect(animation.tile), &glyph(Icon::Play));
        }
        let Some(chosen) = self.chosen else { return };
        sheet.outline(&Area::cell(chosen), marks::CHOSEN);
        for (number, frame) in (1..).zip(tileset.animation(chosen).iter().flat_map(|animation| &animation.frames)) {
            marks::label(&sheet.painter, sheet.grid.rect(frame.tile).center(), &format!("{number}"));
        }
    }

    fn take(&mut self, tileset: &mut Tileset, block: &Area, adds: bool) {
        if !adds || self.chosen.is_none() {
            self.chosen = block.cells().next();
        }
        let Some(chosen) = self.chosen.filter(|_| adds || block.len() > 1) else { return };
        let frames = frames(tileset, chosen);
        let ticks = frames.last().cloned().unwrap_or_default().ticks;
        if !adds {
            frames.clear();
        }
        frames.extend(block.cells().map(|tile| TileFrame { tile, ticks }));
    }

    pub fn panel(&self, ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Tileset>) {
        ui.label("Drag over a run of tiles to make the first one play them all. Or click a tile, and Shift+click its further frames.");
        let Some(mut animation) =
            cx.project.get(id).zip(self.chosen).and_then(|(tileset, tile)| tileset.animation(tile)).cloned()
        else {
            return;
        };
        section(ui, &format!("Tile {}", animation.tile));
        let (stage, _) = ui.allocate_exact_size(Vec2::splat(96.0), Sense::hover());
        let shown = animation.frame_at((ui.input(|input| input.time) * 60.0) as u64).unwrap_or(animation.tile);
        cx.thumbnails.paint(ui, cx.project, Subject::Tile(Tile::sheet(id, shown)), stage);
        ui.ctx().request_repaint_after_secs(1.0 / 30.0);
        for index in 0..animation.frames.len() {
            ui.horizontal(|ui| frame_row(ui, cx, id, &mut animation.frames, index));
        }
        if button(ui, Icon::Trash, "Stop animating it").clicked() {
            animation.frames.clear();
        }
        cx.project.edit(id, |tileset| {
            if tileset.animation(animation.tile) == Some(&animation) {
                return;
            }
            if animation.frames.is_empty() {
                tileset.animations.retain(|other| other.tile != animation.tile);
            } else {
                *frames(tileset, animation.tile) = animation.frames;
            }
        });
    }
}

fn frame_row(ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Tileset>, frames: &mut Vec<TileFrame>, index: usize) {
    let (Some(frame), number) = (frames.get_mut(index), index + 1) else { return };
    cx.thumbnails.show(ui, cx.project, Subject::Tile(Tile::sheet(id, frame.tile)), 32.0);
    let ticks =
        DragValue::new(&mut frame.ticks).range(1..=36_000).clamp_existing_to_range(false).speed(0.2).suffix(" ticks");
    ui.add(ticks).accessible_name(format!("Ticks of frame {number}"));
    let ticks = frame.ticks;
    if icon_button(ui, Icon::Equal, &format!("Give all frames the ticks of frame {number}")).clicked() {
        frames.iter_mut().for_each(|frame| frame.ticks = ticks);
    }
    if icon_button_if(ui, index > 0, Icon::ArrowUp, &format!("Show frame {number} earlier")).clicked() {
        frames.swap(index - 1, index);
    }
    if icon_button(ui, Icon::X, &format!("Remove frame {number}")).clicked() {
        frames.remove(index);
    }
}
