//! Finding, drawing, moving and resizing the boxes of a frame, in the pixels of its picture.

use egui::{CursorIcon, Vec2};
use undercroft_engine::content::Frame;
use undercroft_engine::duel::BoxKind;
use undercroft_engine::geometry::Rect;

/// One box of a frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Slot {
    pub kind: BoxKind,
    index: usize,
}

fn of_kind(frame: &Frame, kind: BoxKind) -> &[Rect] {
    match kind {
        BoxKind::Body => frame.body.as_slice(),
        BoxKind::Hurt => &frame.hurt,
        BoxKind::Hit => &frame.hit,
    }
}

pub fn all(frame: &Frame) -> impl Iterator<Item = (Slot, Rect)> {
    let numbered =
        |kind| of_kind(frame, kind).iter().enumerate().map(move |(index, &area)| (Slot { kind, index }, area));
    BoxKind::ALL.into_iter().flat_map(numbered)
}

impl Slot {
    /// Where a new box goes. A frame has one body, so a new one replaces it.
    pub fn next(frame: &Frame, kind: BoxKind) -> Self {
        Self { kind, index: if kind == BoxKind::Body { 0 } else { of_kind(frame, kind).len() } }
    }

    /// Replaces, adds or with `None` removes the box.
    pub fn set(self, frame: &mut Frame, area: Option<Rect>) {
        let boxes = match self.kind {
            BoxKind::Body => return frame.body = area,
            BoxKind::Hurt => &mut frame.hurt,
            BoxKind::Hit => &mut frame.hit,
        };
        boxes.splice(self.index.min(boxes.len())..boxes.len().min(self.index + 1), area);
    }
}

/// A box as the pointer holds it.
#[derive(Clone, Copy)]
pub struct Grip {
    pub slot: Slot,
    area: Rect,
    /// Whether each of the left, top, right and bottom edges follows the pointer.
    edges: [bool; 4],
}

impl Grip {
    /// A box with no size yet, held by a corner.
    pub fn new_box(slot: Slot, at: Vec2) -> Self {
        Self {
            slot,
            area: Rect::new(at.x.round() as i32, at.y.round() as i32, 0, 0),
            edges: [false, false, true, true],
        }
    }

    /// The box at a point: the selected one if it is there, or else the smallest. Edges count within `reach`.
    pub fn at(frame: &Frame, point: Vec2, reach: f32, selected: Option<Slot>) -> Option<Self> {
        let grip = |(slot, area): (Slot, Rect)| {
            let [left, top, right, bottom] = [area.x, area.y, area.right(), area.bottom()].map(|edge| edge as f32);
            let insides = [point.x - left, point.y - top, right - point.x, bottom - point.y];
            let inner_reach = reach.min((right - left).min(bottom - top) / 3.0);
            let edges = insides.map(|inside| inside <= inner_reach);
            let edges = if edges == [false; 4] { [true; 4] } else { edges };
            insides.iter().all(|&inside| inside >= -reach).then_some(Self { slot, area, edges })
        };
        let rank =
            |grip: &Self| (grip.is_whole(), Some(grip.slot) != selected || grip.is_whole(), grip.area.size().area());
        all(frame).filter_map(grip).min_by_key(rank)
    }

    fn is_whole(&self) -> bool {
        self.edges == [true; 4]
    }

    pub fn cursor(&self, is_mirrored: bool) -> CursorIcon {
        match self.edges {
            [true, true, true, true] => CursorIcon::Move,
            [_, false, _, false] => CursorIcon::ResizeHorizontal,
            [false, _, false, _] => CursorIcon::ResizeVertical,
            [left, top, ..] if (left == top) != is_mirrored => CursorIcon::ResizeNwSe,
            _ => CursorIcon::ResizeNeSw,
        }
    }

    /// The box after the pointer has moved by `by`, unless nothing is left of it.
    pub fn dragged(&self, by: Vec2) -> Option<Rect> {
        let Self { area, edges, .. } = *self;
        let moved =
            |edge: usize, from: i32, by: f32| from.saturating_add(if edges[edge] { by.round() as i32 } else { 0 });
        let (left, right) = (moved(0, area.x, by.x), moved(2, area.right(), by.x));
        let (top, bottom) = (moved(1, area.y, by.y), moved(3, area.bottom(), by.y));
        let area =
            Rect::new(left.min(right), top.min(bottom), left.abs_diff(right) as i32, top.abs_diff(bottom) as i32);
        (area.size().area() > 0).then_some(area)
    }
}
