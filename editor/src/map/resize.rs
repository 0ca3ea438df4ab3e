//! The dialog that resizes a map.

use egui::{DragValue, Ui};
use undercroft_engine::content::Map;
use undercroft_engine::geometry::{Cell, Size};
use undercroft_engine::limits::MAP_SIDE;
use undercroft_engine::value::Id;

use crate::forms::row;
use crate::theme::Icon;
use crate::view::{Cx, Dialog};
use crate::widgets::{confirm, count, icon_toggle, warning_line};

const ANCHORS: [[(Icon, &str); 3]; 3] = [
    [(Icon::ArrowUpLeft, "top left"), (Icon::ArrowUp, "top"), (Icon::ArrowUpRight, "top right")],
    [(Icon::ArrowLeft, "left"), (Icon::Dot, "middle"), (Icon::ArrowRight, "right")],
    [(Icon::ArrowDownLeft, "bottom left"), (Icon::ArrowDown, "bottom"), (Icon::ArrowDownRight, "bottom right")],
];

pub struct ResizeDialog {
    id: Id<Map>,
    size: Size,
    /// The column and row in [`ANCHORS`].
    anchor: Cell,
}

impl ResizeDialog {
    pub fn new(id: Id<Map>, map: &Map) -> Self {
        Self {
            id,
            size: Size::new(map.size.width.clamp(1, MAP_SIDE), map.size.height.clamp(1, MAP_SIDE)),
            anchor: Cell::default(),
        }
    }

    fn anchors(&mut self, ui: &mut Ui) {
        for (y, anchors) in (0..).zip(ANCHORS) {
            ui.horizontal(|ui| {
                for (x, (icon, name)) in (0..).zip(anchors) {
                    if icon_toggle(ui, icon, &format!("Anchor {name}"), self.anchor == Cell::new(x, y)).clicked() {
                        self.anchor = Cell::new(x, y);
                    }
                }
            });
        }
    }
}

impl Dialog for ResizeDialog {
    fn title(&self) -> String {
        format!("Resize {}", self.id)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Some(map) = cx.project.shared(self.id) else { return ui.close() };
        row(ui, "Size", "The new width and height", |ui| {
            ui.add(DragValue::new(&mut self.size.width).range(1..=MAP_SIDE)).accessible_name("New width");
            ui.weak("×");
            ui.add(DragValue::new(&mut self.size.height).range(1..=MAP_SIDE)).accessible_name("New height");
            ui.weak(format!("cells, now {}", map.size));
        });
        row(ui, "Anchor", "The part of the map that stays where it is", |ui| ui.vertical(|ui| self.anchors(ui)));
        let along = |new: i32, old: i32, anchor: i32| (new - old.clamp(0, MAP_SIDE)) * anchor / 2;
        let shift = Cell::new(
            along(self.size.width, map.size.width, self.anchor.x),
            along(self.size.height, map.size.height, self.anchor.y),
        );
        if self.size.width < map.size.width || self.size.height < map.size.height {
            warning_line(ui, "Tiles past the new edge are cut off.");
        }
        let outside = map.objects.iter().filter(|object| !self.size.contains(object.at + shift)).count();
        if outside > 0 {
            warning_line(ui, &format!("{} will lie outside the map, to be moved back in.", count(outside, "object")));
        }
        if confirm(ui, "Resize", self.size != map.size) {
            cx.project.put(self.id, map.resized(self.size, shift));
            cx.name_edit(self.title());
            ui.close();
        }
    }
}
