//! The frames of a clip in a row, and the bar that scrubs through them.

use egui::{Align2, DragValue, Rect, Role, Sense, StrokeKind, TextStyle, Ui, WidgetInfo, pos2, vec2};
use undercroft_engine::content::{Clip, Frame, Sprite};
use undercroft_engine::draw::Sheet;
use undercroft_engine::duel::BoxKind;
use undercroft_engine::value::Id;
use undercroft_engine::walk::Walk;

use super::animator::edit_clip;
use super::canvas::fit_pose;
use super::playhead::Playhead;
use crate::import::sprite::milliseconds;
use crate::theme::{Icon, RADIUS, ROW, colors, glyph};
use crate::view::Cx;
use crate::widgets::color32;

/// The side of a frame's picture, and the distance from one to the next.
const SIDE: f32 = 62.0;
const PITCH: f32 = SIDE + 4.0;

/// One pass of a clip with each frame as wide as it is long. Frames that strike are red.
pub fn scrubber(ui: &mut Ui, clip: &Clip, playhead: &mut Playhead) {
    let (bar, response) = ui.allocate_exact_size(vec2(ui.available_width(), 14.0), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Scrub"));
    let (duration, colors) = (clip.duration().max(1), colors(ui));
    let x = |tick: u64| bar.left() + bar.width() * tick as f32 / duration as f32;
    if let Some(pointer) = response.interact_pointer_pos() {
        let tick = ((pointer.x - bar.left()) / bar.width() * duration as f32) as u64;
        playhead.go_to_frame(clip.frame_at(tick.min(duration - 1)).unwrap_or(0));
    }
    for (frame, span) in clip.spans() {
        let color = if frame.hit.is_empty() { colors.hover } else { color32(BoxKind::Hit.color()) };
        let right = (x(span.end) - 1.0).max(x(span.start) + 0.5);
        ui.painter().rect_filled(Rect::from_x_y_ranges(x(span.start)..=right, bar.y_range().shrink(3.0)), 1, color);
    }
    ui.painter().vline(x(playhead.tick(clip).min(duration)), bar.y_range(), (2.0, colors.accent));
    response
        .on_hover_cursor(egui::CursorIcon::ResizeHorizontal)
        .on_hover_text(format!("One pass is {duration} ticks, or {:.0} ms. Drag to scrub.", milliseconds(duration)));
}

#[derive(Default)]
pub struct Timeline {
    /// The clip and frame that were last scrolled to.
    followed: (usize, usize),
}

impl Timeline {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Sprite>, sheet: &Sheet<'_>, playhead: &mut Playhead) {
        let Some(clip) = playhead.clip(sheet.sprite) else { return };
        let count = clip.frames.len();
        egui::ScrollArea::horizontal().auto_shrink([false, true]).show_viewport(ui, |ui, seen| {
            let (row, _) = ui.allocate_exact_size(vec2(PITCH * count as f32, SIDE + ROW + 10.0), Sense::hover());
            let cell = |index: usize| Rect::from_min_size(row.min + vec2(PITCH * index as f32, 0.0), vec2(SIDE, SIDE));
            let current = (playhead.clip, playhead.frame);
            if !playhead.is_playing() && std::mem::replace(&mut self.followed, current) != current {
                ui.scroll_to_rect(cell(playhead.frame), None);
            }
            if count == 0 {
                let (advice, font) = ("No frames. Add pictures from the sheet.", TextStyle::Body.resolve(ui.style()));
                ui.painter().text(row.left_center(), Align2::LEFT_CENTER, advice, font, colors(ui).weak);
            }
            for index in (seen.left() / PITCH) as usize..count.min((seen.right() / PITCH) as usize + 1) {
                let frame = &clip.frames[index];
                let response = ui.interact(cell(index), ui.scope_id().with(index), Sense::click_and_drag());
                response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Frame {index}")));
                paint_frame(ui, cell(index), index, frame, index == playhead.frame, |within| {
                    if let Some(pose) = sheet.still(frame.picture as usize, Some(clip)) {
                        fit_pose(ui.painter(), sheet, &pose, within);
                    }
                });
                if response.clicked() || response.drag_started() {
                    playhead.go_to_frame(index);
                }
                if let Some(to) = dropped_at(ui, &response, row, index, count) {
                    edit_clip(cx.project, id, playhead, |clip| clip.frames.shift(index, to));
                    playhead.go_to_frame(to);
                    cx.name_edit("Reorder frames");
                }
                let below = Rect::from_min_size(cell(index).left_bottom() + vec2(0.0, 2.0), vec2(SIDE, ROW));
                if let Some(ticks) = duration_field(ui, below, index, frame, clip) {
                    let own = Some(ticks).filter(|&ticks| ticks != clip.ticks);
                    edit_clip(cx.project, id, playhead, |clip| {
                        clip.frames.get_mut(index).map(|frame| frame.ticks = own)
                    });
                }
            }
        });
    }
}

fn paint_frame(ui: &Ui, cell: Rect, index: usize, frame: &Frame, is_current: bool, picture: impl FnOnce(Rect)) {
    let (painter, colors, font) = (ui.painter(), colors(ui), TextStyle::Small.resolve(ui.style()));
    painter.rect_filled(cell, RADIUS, if is_current { colors.selection } else { colors.sunken });
    picture(cell.shrink(2.0));
    painter.rect_stroke(cell, RADIUS, (1.0, if is_current { colors.accent } else { colors.line }), StrokeKind::Inside);
    painter.text(cell.left_top() + vec2(4.0, 2.0), Align2::LEFT_TOP, index, font.clone(), colors.weak);
    let marks = [
        (!frame.hit.is_empty(), Icon::Sword, color32(BoxKind::Hit.color())),
        (frame.sound.is_some(), Icon::Volume2, colors.text),
        (frame.effect.is_some(), Icon::Sparkles, colors.text),
    ];
    for (place, (_, icon, color)) in marks.into_iter().filter(|(is_there, ..)| *is_there).enumerate() {
        let corner = cell.right_top() + vec2(-3.0, 2.0 + 13.0 * place as f32);
        painter.text(corner, Align2::RIGHT_TOP, glyph(icon), font.clone(), color);
    }
}

/// Marks the gap that a frame is dragged to, and gives its new place once it is let go.
fn dropped_at(ui: &Ui, response: &egui::Response, row: Rect, from: usize, count: usize) -> Option<usize> {
    let pointer = response.interact_pointer_pos().filter(|_| response.dragged() || response.drag_stopped())?;
    let gap = (((pointer.x - row.left()) / PITCH).round() as usize).min(count);
    let top = pos2((row.left() + gap as f32 * PITCH - 2.0).max(row.left() + 1.0), row.top());
    ui.painter().line_segment([top, top + vec2(0.0, SIDE)], (3.0, colors(ui).accent));
    ui.ctx().set_cursor_icon(egui::CursorIcon::Grabbing);
    Some(gap - usize::from(gap > from)).filter(|&to| to != from && response.drag_stopped())
}

/// A frame's ticks, in the accent colour if they are its own. Gives them when they are changed.
fn duration_field(ui: &mut Ui, place: Rect, index: usize, frame: &Frame, clip: &Clip) -> Option<u32> {
    let mut ticks = frame.ticks.unwrap_or(clip.ticks);
    let layout = egui::Layout::centered_and_justified(egui::Direction::TopDown);
    let mut ui = ui.new_child(
        egui::UiBuilder::new().scope_id(ui.scope_id().with(("ticks", index))).max_rect(place).layout(layout),
    );
    ui.visuals_mut().override_text_color =
        Some(if frame.ticks.is_some() { colors(&ui).accent } else { colors(&ui).weak });
    let field = DragValue::new(&mut ticks).range(1..=36_000).clamp_existing_to_range(false).speed(0.1).suffix(" t");
    let field = ui.add(field).accessible_name(format!("Ticks of frame {index}"));
    field.on_hover_text(format!("{ticks} ticks, or {:.1} ms", milliseconds(ticks.into()))).changed().then_some(ticks)
}
