//! The map tools. Each is a small state machine that lives for one gesture.
//!
//! A tool never edits. It answers one question: what would letting go here do? The canvas shows that answer as the
//! preview, a release keeps it, and Esc drops the tool. So previews can't lie, and a gesture is one undo step.

mod brush;
mod capture;
mod fill;
mod objects;
mod paste;
mod pin;
mod place;
mod route;
mod select;
mod shape;

use std::collections::BTreeSet;

use egui::Modifiers;
use undercroft_engine::content::{Map, Object, Stamp};
use undercroft_engine::draw::Pose;
use undercroft_engine::geometry::{Cell, Point, Rect};
use undercroft_engine::project::Project;
use undercroft_engine::tiles::{foot, object_pose};

pub(super) use capture::Capture;
pub(super) use route::route_of;

use super::area::Area;
use super::kit::Kit;
use crate::command::{NONE, commands};

/// What a tool may look at.
pub(super) struct Bench<'a> {
    pub project: &'a Project,
    pub map: &'a Map,
    pub kit: &'a Kit,
    /// For a preview, the cells that are on screen.
    pub preview: Option<Rect>,
}

impl Bench<'_> {
    /// Past this many cells, a preview is only an outline.
    const LARGEST_PREVIEW: usize = 1 << 15;

    /// The map after `change`, unless that is a preview of so many cells that it would hold up the pointer.
    fn changed(&self, cells: usize, change: impl FnOnce(&mut Map)) -> Option<Map> {
        (self.preview.is_none() || cells <= Self::LARGEST_PREVIEW).then(|| {
            let mut map = self.map.clone();
            change(&mut map);
            map
        })
    }

    /// The last object on a cell, or else one nearby whose sprite reaches into it, as a tall person's head does.
    pub fn object_at(&self, cell: Cell) -> Option<usize> {
        const NEARBY: u32 = 8;
        let (objects, size) = (&self.map.objects, self.map.cell_size());
        let reaches = |object: &Object| {
            let sprite = |(_, pose): (_, Pose)| pose.bounds(foot(self.map, object.at).on_screen(cell.corner(size)));
            let sprite = object_pose(self.project, &object.role).map(sprite);
            sprite.is_some_and(|sprite| {
                sprite.intersect(Rect::at(Point::default(), size).shrink(size.width / 4)).is_some()
            })
        };
        let standing = objects.iter().rposition(|object| object.at == cell);
        standing.or_else(|| objects.iter().rposition(|object| object.at.distance(cell) <= NEARBY && reaches(object)))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Pointer {
    pub cell: Cell,
    pub keys: Modifiers,
}

/// What a gesture does. Whatever is `None` stays as it is.
#[derive(Default)]
pub(super) struct Outcome {
    pub map: Option<Map>,
    pub selection: Option<Area>,
    pub chosen: Option<BTreeSet<usize>>,
    pub stamp: Option<Stamp>,
    pub layer: Option<usize>,
    pub tool: Option<ToolKind>,
    /// Outlined in the preview.
    pub outline: Area,
}

pub(super) trait Tool {
    /// The button goes down.
    fn press(&mut self, _bench: &Bench<'_>, _at: Pointer) {}

    /// The pointer moves while the button is down.
    fn drag(&mut self, _bench: &Bench<'_>, _at: Pointer) {}

    /// What letting go at `at` does; before the press, what to show under the pointer.
    fn outcome(&self, bench: &Bench<'_>, at: Pointer) -> Outcome;
}

commands! {
    /// A tool, as the toolbar, the keys and the palette know it.
    pub enum ToolKind;
    Brush: "Brush", Paintbrush, NONE + B;
    Eraser: "Eraser", Eraser, NONE + E;
    Fill: "Fill", PaintBucket, NONE + F;
    Line: "Line", Slash, NONE + L;
    Rectangle: "Rectangle", Square, NONE + P;
    Ellipse: "Ellipse", Circle, NONE + C;
    Select: "Select cells", SquareDashed, NONE + R;
    Wand: "Magic wand", WandSparkles, NONE + W;
    Objects: "Select objects", MousePointer2, NONE + S;
    Place: "Place objects", MapPinPlus, NONE + O;
    Pin: "Pin", Pin, NONE + I;
    Route: "Draw route", Route;
    Paste: "Paste cells", ClipboardPaste;
}

impl ToolKind {
    /// The groups of the toolbar. Routes and pasting start from an object and from the clipboard.
    pub(super) const BAR: [&[Self]; 3] = [
        &[Self::Brush, Self::Eraser, Self::Fill, Self::Line, Self::Rectangle, Self::Ellipse],
        &[Self::Select, Self::Wand, Self::Pin],
        &[Self::Objects, Self::Place],
    ];

    pub(super) fn make(self) -> Box<dyn Tool> {
        match self {
            Self::Brush => Box::new(brush::Brush::painting()),
            Self::Eraser => Box::new(brush::Brush::erasing()),
            Self::Fill => Box::new(fill::Fill),
            Self::Line => Box::new(shape::Shape::new(shape::Figure::Line)),
            Self::Rectangle => Box::new(shape::Shape::new(shape::Figure::Rectangle)),
            Self::Ellipse => Box::new(shape::Shape::new(shape::Figure::Ellipse)),
            Self::Select => Box::new(select::Select::new(select::Pick::Rectangle)),
            Self::Wand => Box::new(select::Select::new(select::Pick::Alike)),
            Self::Objects => Box::new(objects::Objects::Idle),
            Self::Place => Box::new(place::Place),
            Self::Pin => Box::new(pin::Pin::Idle),
            Self::Route => Box::new(route::Route::Adding),
            Self::Paste => Box::new(paste::Paste),
        }
    }

    pub(super) fn hint(self) -> &'static str {
        match self {
            Self::Brush => "Shift+click draws a line. Right-drag takes a stamp.",
            Self::Eraser => "Shift+click erases a line.",
            Self::Fill => "Fills joined cells that are alike, or the selection.",
            Self::Line => "Shift keeps it straight or diagonal.",
            Self::Rectangle => "Shift makes a square. Ctrl erases.",
            Self::Ellipse => "Shift makes a circle. Ctrl erases.",
            Self::Select => "Shift adds, Ctrl takes away. Drag a selection to move it.",
            Self::Wand => "Selects joined cells that are alike. Shift adds, Ctrl takes away.",
            Self::Objects => "Drag to move, Ctrl+drag to copy. Right-click for more.",
            Self::Place => "Click to place. Hold Shift to place several.",
            Self::Pin => "Generating leaves pinned cells and objects alone. Drag to pin or unpin.",
            Self::Route => "Click to add or remove a stop, drag to move one. Esc ends.",
            Self::Paste => "Click to paste. Hold Shift to paste several times.",
        }
    }

    /// Whether it lays down the stamp.
    pub(super) fn paints(self) -> bool {
        matches!(self, Self::Brush | Self::Fill | Self::Line | Self::Rectangle | Self::Ellipse)
    }

    /// Whether it is about objects, which lie on the map's own grid whatever the layer's is.
    pub(super) fn is_for_objects(self) -> bool {
        matches!(self, Self::Objects | Self::Place | Self::Route)
    }
}
