//! The current frame, large, with the tools that draw on it.

use std::sync::Arc;

use egui::{Color32, CursorIcon, Pos2, StrokeKind, Ui, Vec2, vec2};
use undercroft_engine::content::{Clip, Sprite};
use undercroft_engine::draw::{Picture, Pose, Sheet};
use undercroft_engine::duel::BoxKind;
use undercroft_engine::geometry::{Point, Rect, Size};
use undercroft_engine::value::Id;

use super::animator::edit_clip;
use super::boxes::{self, Grip, Slot};
use super::canvas::{Canvas, Lens, paint_pose};
use super::commands::Action;
use super::playhead::Playhead;
use crate::theme::colors;
use crate::view::Cx;
use crate::widgets::{color32, paint_picture};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Select,
    Draw(BoxKind),
    Pivot,
    Offset,
    Effect,
}

impl Tool {
    pub const ALL: [Self; 7] = [
        Self::Select,
        Self::Draw(BoxKind::Body),
        Self::Draw(BoxKind::Hurt),
        Self::Draw(BoxKind::Hit),
        Self::Pivot,
        Self::Offset,
        Self::Effect,
    ];

    pub fn action(self) -> Action {
        match self {
            Self::Select => Action::SelectTool,
            Self::Draw(BoxKind::Body) => Action::BodyTool,
            Self::Draw(BoxKind::Hurt) => Action::HurtTool,
            Self::Draw(BoxKind::Hit) => Action::HitTool,
            Self::Pivot => Action::PivotTool,
            Self::Offset => Action::OffsetTool,
            Self::Effect => Action::EffectTool,
        }
    }

    fn hint(self) -> &'static str {
        match self {
            Self::Select => "Drag a box or its edge. Right-click deletes it.",
            Self::Draw(BoxKind::Body) => "Drag out the space that the fighter takes up.",
            Self::Draw(BoxKind::Hurt) => "Drag out where the fighter can be hit.",
            Self::Draw(BoxKind::Hit) => "Drag out where this frame strikes.",
            Self::Pivot => "Click the point that stands on the sprite's place.",
            Self::Offset => "Drag the whole clip away from its pivot.",
            Self::Effect => "Click where this frame's effect shows. Choose the effect under Frame.",
        }
    }
}

/// A use of a tool, from the press to the release. Each frame applies it anew to the sprite as it was at the press.
struct Gesture {
    before: Arc<Sprite>,
    from: Vec2,
    placement: Placement,
    grip: Option<Grip>,
    is_cancelled: bool,
}

/// How the current frame lies on the canvas.
#[derive(Clone, Copy)]
struct Placement {
    pose: Pose,
    /// The sprite's place.
    anchor: Point,
}

impl Placement {
    /// From the screen to the pixels of the picture.
    fn unproject(&self, canvas: &Canvas, screen: Pos2) -> Vec2 {
        let (Pose { pivot, offset, scale, mirror, .. }, float) =
            (self.pose, |at: Point| vec2(at.x as f32, at.y as f32));
        let from_pivot = (canvas.unproject(screen) - float(self.anchor + offset)) * 100.0 / scale.max(1) as f32;
        float(pivot) + from_pivot * vec2(if mirror { -1.0 } else { 1.0 }, 1.0)
    }
}

#[derive(Default)]
pub struct Stage {
    pub tool: Tool,
    pub has_onion_skin: bool,
    lens: Lens,
    selected: Option<Slot>,
    gesture: Option<Gesture>,
}

fn rounded(point: Vec2) -> Point {
    let Vec2 { x, y } = point.round().clamp(Vec2::splat(-16_384.0), Vec2::splat(16_384.0));
    Point::new(x as i32, y as i32)
}

impl Stage {
    pub fn toolbar(&self, ui: &mut Ui, clip: Option<&Clip>) -> Option<Action> {
        let mut chosen = None;
        for tool in Tool::ALL {
            let tint = if let Tool::Draw(kind) = tool { Some(color32(kind.color())) } else { None };
            ui.visuals_mut().override_text_color = tint;
            chosen = chosen.or(tool.action().show(ui, tool == self.tool));
        }
        ui.separator();
        let is_mirrored = clip.is_some_and(|clip| clip.mirror);
        for (action, is_on) in
            [(Action::SpreadBoxes, false), (Action::Mirror, is_mirrored), (Action::Onion, self.has_onion_skin)]
        {
            chosen = chosen.or(action.show(ui, is_on));
        }
        chosen
    }

    pub fn delete_selected(&mut self, cx: &mut Cx<'_>, id: Id<Sprite>, playhead: &Playhead) {
        if let Some(slot) = self.selected.take() {
            edit_clip(cx.project, id, playhead, |clip| {
                clip.frames.get_mut(playhead.frame).map(|frame| slot.set(frame, None))
            });
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Sprite>, sheet: &Sheet<'_>, playhead: &mut Playhead) {
        let clip = playhead.clip(sheet.sprite);
        let (size, anchor) = extent(sheet, clip);
        let canvas = self.lens.show(ui, "Stage", size, self.tool.hint(), cx.has_keys);
        let paint =
            |pose: &Pose, tint| paint_pose(&canvas.painter, sheet, pose, canvas.view.pixels(pose.bounds(anchor)), tint);
        if let Some(clip) = clip.filter(|clip| self.has_onion_skin && clip.frames.len() > 1 && !playhead.is_playing()) {
            for (step, kind) in [(clip.frames.len() - 1, BoxKind::Hit), (1, BoxKind::Hurt)] {
                let picture = clip.frames[(playhead.frame + step) % clip.frames.len()].picture as usize;
                sheet
                    .still(picture, Some(clip))
                    .iter()
                    .for_each(|pose| paint(pose, color32(kind.color().with_alpha(110))));
            }
        }
        if let Some(pose) = playhead.pose(sheet) {
            paint(&pose, Color32::WHITE);
            let placement = Placement { pose, anchor };
            self.paint_boxes(&canvas, placement, sheet.sprite, playhead);
            self.follow_pointer(&canvas, cx, id, placement, playhead);
        }
        if let Some(clip) = clip.filter(|clip| clip.frames.iter().any(|frame| frame.effect.is_some())) {
            paint_effects(&canvas, sheet, clip, playhead.tick(clip), anchor);
        }
        let (place, accent) = (canvas.view.to_screen(anchor.x.into(), anchor.y.into()), colors(ui).accent);
        canvas.painter.hline(canvas.response.rect.x_range(), place.y, (1.0, accent.gamma_multiply(0.35)));
        canvas.painter.vline(place.x, place.y - 9.0..=place.y + 9.0, (1.0, accent));
        canvas.painter.circle_stroke(place, 4.0, (1.5, accent));
    }

    fn paint_boxes(
        &self,
        canvas: &Canvas,
        Placement { pose, anchor }: Placement,
        sprite: &Sprite,
        playhead: &Playhead,
    ) {
        for (slot, area) in playhead.frame(sprite).into_iter().flat_map(boxes::all) {
            let (area, color) = (canvas.view.pixels(pose.place(area, anchor)), slot.kind.color());
            let fill = color32(color.with_alpha(if slot.kind == BoxKind::Hit { 60 } else { 14 }));
            canvas.painter.rect(area, 0, fill, (1.5, color32(color)), StrokeKind::Inside);
            if self.selected == Some(slot) {
                for corner in [area.left_top(), area.right_top(), area.left_bottom(), area.right_bottom()] {
                    canvas.painter.rect_filled(
                        egui::Rect::from_center_size(corner, Vec2::splat(6.0)),
                        0,
                        color32(color),
                    );
                }
            }
        }
    }

    fn follow_pointer(
        &mut self,
        canvas: &Canvas,
        cx: &mut Cx<'_>,
        id: Id<Sprite>,
        placement: Placement,
        playhead: &mut Playhead,
    ) {
        let (Some(sprite), ctx) = (cx.project.shared(id), &canvas.response.ctx) else { return };
        let (frame, reach, selected) = (
            playhead.frame(&sprite),
            500.0 / (canvas.view.zoom as f32 * placement.pose.scale.max(1) as f32),
            self.selected,
        );
        let grip_at = |screen| Grip::at(frame?, placement.unproject(canvas, screen), reach, selected);
        if let Some(pointer) = canvas.response.hover_pos() {
            let held = grip_at(pointer).map_or(CursorIcon::Default, |grip| grip.cursor(placement.pose.mirror));
            ctx.set_cursor_icon(if self.tool == Tool::Select { held } else { CursorIcon::Crosshair });
            if canvas.response.secondary_clicked() {
                self.selected = grip_at(pointer).map(|grip| grip.slot);
                self.delete_selected(cx, id, playhead);
            }
        }
        let Some([start, now]) = canvas.stroke() else { return self.gesture = None };
        let gesture = self.gesture.get_or_insert_with(|| {
            let from = placement.unproject(canvas, start);
            let grip = match self.tool {
                Tool::Select => grip_at(start),
                Tool::Draw(kind) => frame.map(|frame| Grip::new_box(Slot::next(frame, kind), from)),
                _ => None,
            };
            self.selected = grip.map(|grip| grip.slot);
            let from = if self.tool == Tool::Select { from } else { from.round() };
            Gesture { before: sprite.clone(), from, placement, grip, is_cancelled: false }
        });
        playhead.go_to_frame(playhead.frame);
        gesture.is_cancelled |= ctx.input(|input| input.key_pressed(egui::Key::Escape));
        let mut edited = Sprite::clone(&gesture.before);
        if !gesture.is_cancelled {
            gesture.apply(self.tool, &mut edited, playhead, gesture.placement.unproject(canvas, now));
            cx.name_edit(self.tool.action().label());
        }
        cx.project.put(id, edited);
        self.gesture.take_if(|_| !ctx.input(|input| input.pointer.primary_down()));
    }
}

impl Gesture {
    fn apply(&self, tool: Tool, sprite: &mut Sprite, playhead: &Playhead, to: Vec2) -> Option<()> {
        if tool == Tool::Pivot {
            sprite.pivot = Some(rounded(to));
        }
        let clip = sprite.clips.get_mut(playhead.clip)?;
        match tool {
            Tool::Offset => {
                let by = (to - self.from) * vec2(if clip.mirror { -1.0 } else { 1.0 }, 1.0) * clip.scale as f32 / 100.0;
                clip.offset = clip.offset + rounded(by);
            }
            Tool::Effect => clip.frames.get_mut(playhead.frame)?.effect_at = Some(rounded(to)),
            _ => self.grip?.slot.set(clip.frames.get_mut(playhead.frame)?, Some(self.grip?.dragged(to - self.from)?)),
        }
        Some(())
    }
}

fn paint_effects(canvas: &Canvas, sheet: &Sheet<'_>, clip: &Clip, tick: u64, anchor: Point) {
    const SIDE: i32 = 512;
    let (mut layer, middle) = (Picture::new(Size::new(SIDE, SIDE)), Point::new(SIDE / 2, SIDE / 2));
    sheet.draw_effects(&mut layer, clip, tick, middle, false);
    let (part, to) = (layer.bounds(), canvas.view.pixels(Rect::at(anchor - middle, layer.size())));
    paint_picture(&canvas.painter, &Arc::new(layer), part, to);
}

/// The room that a clip's pictures take up, from (0, 0), and the sprite's place in it. The pictures stay where they are
/// while the pivot moves.
fn extent(sheet: &Sheet<'_>, clip: Option<&Clip>) -> (Size, Point) {
    let pictures = clip.into_iter().flat_map(|clip| &clip.frames).map(|frame| frame.picture as usize);
    let bounds =
        |picture| Some(Pose { offset: Point::default(), ..sheet.still(picture, clip)? }.bounds(Point::default()));
    let whole = pictures.filter_map(bounds).reduce(Rect::union).or_else(|| bounds(0)).unwrap_or_default();
    (whole.size(), Point::default() - whole.corner())
}
