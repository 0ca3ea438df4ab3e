//! The whole sheet: cutting it into pictures, and choosing those that make a clip.

use egui::{Color32, DragValue, Sense, StrokeKind, Ui, vec2};
use undercroft_engine::content::{Clip, Cut, Sprite, Transparency};
use undercroft_engine::draw::Sheet;
use undercroft_engine::geometry::{Point, Rect};
use undercroft_engine::limits::FRAMES;
use undercroft_engine::value::{Color, Id};

use super::animator::edit_clip;
use super::canvas::{Canvas, Lens, fit_pose};
use super::playhead::Playhead;
use super::{clips, outlines};
use crate::job::Job;
use crate::theme::{Icon, RADIUS, colors};
use crate::tileset::corner_badge;
use crate::view::Cx;
use crate::widgets::{button, count, icon_toggle, labelled_number, paint_picture};

/// The outlines on a sheet, and the transparency under which they were found.
type Detected = Result<(Vec<Rect>, Transparency), String>;

#[derive(Default)]
pub struct Cutter {
    lens: Lens,
    /// The chosen pictures, in the order of choosing.
    chosen: Vec<usize>,
    /// What was chosen before the stroke under way, and the picture on which that began.
    stroke: Option<(Vec<usize>, usize)>,
    is_picking_key: bool,
    /// Outlines that are fewer pixels apart than this become one picture.
    join: i32,
    detecting: Option<Job<Detected>>,
}

fn areas<'a>(sheet: &'a Sheet<'_>) -> impl Iterator<Item = (usize, Rect)> + 'a {
    (0..FRAMES).map_while(|picture| Some((picture, sheet.sprite.cut.area(sheet.picture.size(), picture)?)))
}

impl Cutter {
    /// The current clip, small, so that it can be watched while the sheet is cut.
    pub fn preview(ui: &mut Ui, sheet: &Sheet<'_>, playhead: &Playhead) {
        let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), 168.0), Sense::hover());
        ui.painter().rect_filled(room, RADIUS, colors(ui).canvas);
        if let Some(pose) = playhead.pose(sheet) {
            fit_pose(ui.painter(), sheet, &pose, room.shrink(4.0));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Sprite>, sheet: &Sheet<'_>, playhead: &mut Playhead) {
        self.chosen.retain(|&picture| picture < sheet.count());
        egui::Panel::top("cutting").show(ui, |ui| {
            ui.horizontal_wrapped(|ui| self.cut_tools(ui, cx, id, sheet));
            ui.horizontal_wrapped(|ui| self.clip_tools(ui, cx, id, sheet, playhead));
        });
        let whole = sheet.picture.bounds();
        let hint = match self.is_picking_key {
            true => "Click the colour that should be clear.",
            false => "Drag over pictures to choose them; Shift adds more. The wheel zooms, and Space pans.",
        };
        let canvas = self.lens.show(ui, "Sheet canvas", whole.size(), hint, cx.has_keys);
        paint_picture(&canvas.painter, &sheet.picture, whole, canvas.view.pixels(whole));
        self.paint_cut(ui, &canvas, sheet, playhead.frame(sheet.sprite).map(|frame| frame.picture as usize));
        if self.is_picking_key {
            self.pick_key(&canvas, cx, id, sheet);
        } else {
            self.choose(ui, &canvas, sheet);
        }
    }

    fn cut_tools(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Sprite>, sheet: &Sheet<'_>) {
        let size = sheet.picture.size();
        let (cell, margin, spacing) = match sheet.sprite.cut {
            Cut::Grid { cell, margin, spacing } => (cell, margin, spacing),
            _ => (size, 0, 0),
        };
        let (mut grid, mut cut_cell) = (size.grid_of(cell, margin, spacing), cell);
        let axes = [
            ("Columns", &mut grid.width, &mut cut_cell.width, size.width),
            ("Rows", &mut grid.height, &mut cut_cell.height, size.height),
        ];
        for (name, number, side, whole) in axes {
            let field = DragValue::new(number).range(1..=whole.max(1)).clamp_existing_to_range(false).speed(0.05);
            if labelled_number(ui, name, field).changed() {
                let room = whole.saturating_sub(margin).saturating_add(spacing);
                *side = (room / (*number).max(1)).saturating_sub(spacing).max(1);
            }
        }
        if cut_cell != cell {
            cx.project.edit(id, |sprite| sprite.cut = Cut::Grid { cell: cut_cell, margin, spacing });
        }
        ui.separator();
        self.detect(ui, cx, id, sheet);
        ui.separator();
        self.is_picking_key ^= icon_toggle(ui, Icon::Pipette, "Pick a colour key", self.is_picking_key).clicked();
        ui.weak(format!("{size}, {}", count(sheet.count(), "picture")));
    }

    fn detect(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Sprite>, sheet: &Sheet<'_>) {
        if self.detecting.is_some() {
            ui.spinner();
            self.detecting.take_if(|_| ui.button("Cancel").clicked());
        } else if button(ui, Icon::Scan, "Detect outlines").clicked() {
            let (picture, transparency, join) = (sheet.picture.clone(), sheet.sprite.transparency, self.join);
            self.detecting = Some(Job::spawn(ui.ctx(), move |_| {
                // A sheet without a clear pixel has a background colour, and its corner shows which.
                if transparency == Transparency::Alpha && picture.bytes().chunks(4).all(|pixel| pixel[3] > 0) {
                    let color = picture.get(Point::default());
                    let keyed = picture.recolored(|own| if own == color { Color::CLEAR } else { own });
                    return Ok((outlines(&keyed, join)?, Transparency::ColorKey { color }));
                }
                Ok((outlines(&picture, join)?, transparency))
            }));
        }
        let join = labelled_number(ui, "Join", DragValue::new(&mut self.join).range(0..=64).suffix(" px"));
        join.on_hover_text("Shapes that are nearer than this are detected as one picture.");
        match self.detecting.take_if(|job| job.is_finished()).and_then(|job| job.take()) {
            Some(Ok((areas, transparency))) => {
                cx.project.edit(id, |sprite| (sprite.cut, sprite.transparency) = (Cut::Areas { areas }, transparency));
                cx.name_edit("Detect outlines");
            }
            Some(Err(error)) => cx.error(error),
            None => {}
        }
    }

    fn clip_tools(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Sprite>, sheet: &Sheet<'_>, playhead: &mut Playhead) {
        let mut new_clips = Vec::new();
        ui.add_enabled_ui(!self.chosen.is_empty(), |ui| {
            if button(ui, Icon::Plus, "New clip from chosen").clicked() {
                new_clips.push(std::mem::take(&mut self.chosen));
            }
            if playhead.clip(sheet.sprite).is_some()
                && button(ui, Icon::BetweenHorizontalStart, "Insert after this frame").clicked()
            {
                edit_clip(cx.project, id, playhead, |clip| {
                    let at = clip.frames.len().min(playhead.frame + 1);
                    clip.frames.splice(at..at, clips::frames(self.chosen.drain(..)));
                });
                cx.name_edit("Insert frames");
            }
        });
        if button(ui, Icon::Rows3, "A clip for each row")
            .on_hover_text("Pictures that are clear all over are left out.")
            .clicked()
        {
            let is_drawn = |area: Rect| {
                let area = area.intersect(sheet.picture.bounds()).unwrap_or_default();
                sheet.picture.crop(area).bytes().chunks(4).any(|pixel| pixel[3] > 0)
            };
            let pictures: Vec<_> = areas(sheet).collect();
            let rows = pictures.chunk_by(|(_, one), (_, next)| next.x > one.x);
            new_clips.extend(
                rows.map(|row| row.iter().filter(|(_, area)| is_drawn(*area)).map(|&(picture, _)| picture).collect()),
            );
        }
        for pictures in new_clips.into_iter().filter(|pictures| !pictures.is_empty()) {
            let clip = Clip { frames: clips::frames(pictures), ..Clip::default() };
            playhead.go_to_clip(cx.project.edit(id, |sprite| clips::add(sprite, "clip", clip.clone())).unwrap_or(0));
            playhead.play(&clip);
            cx.name_edit("Add clip");
        }
    }

    fn paint_cut(&self, ui: &Ui, canvas: &Canvas, sheet: &Sheet<'_>, current: Option<usize>) {
        let colors = colors(ui);
        for (picture, area) in areas(sheet).map(|(picture, area)| (picture, canvas.view.pixels(area))) {
            if !area.intersects(canvas.response.rect) {
                continue;
            }
            let fill =
                if self.chosen.contains(&picture) { colors.accent.gamma_multiply(0.3) } else { Color32::TRANSPARENT };
            let stroke =
                if current == Some(picture) { (2.0, colors.accent) } else { (1.0, colors.weak.gamma_multiply(0.5)) };
            canvas.painter.rect(area, 0, fill, stroke, StrokeKind::Inside);
            if area.size().min_elem() >= 28.0 {
                corner_badge(&canvas.painter, area, &picture.to_string());
            }
        }
    }

    /// A stroke chooses the pictures from its first to its last, forwards or backwards.
    fn choose(&mut self, ui: &Ui, canvas: &Canvas, sheet: &Sheet<'_>) {
        let Some(ends) = canvas.stroke() else { return self.stroke = None };
        let [first, last] =
            ends.map(|end| areas(sheet).find(|(_, area)| area.contains(canvas.pixel(end))).map(|(picture, _)| picture));
        let adds = ui.input(|input| input.modifiers.shift || input.modifiers.command);
        if self.stroke.is_none() {
            self.chosen.retain(|_| adds);
            self.stroke = first.map(|first| (self.chosen.clone(), first));
        }
        if let Some(((before, first), last)) = self.stroke.as_ref().zip(last) {
            let run = (*first..=last).chain((last..=*first).rev().filter(|_| last < *first));
            self.chosen = before.iter().copied().chain(run).collect();
        }
        self.stroke.take_if(|_| !ui.input(|input| input.pointer.primary_down()));
    }

    fn pick_key(&mut self, canvas: &Canvas, cx: &mut Cx<'_>, id: Id<Sprite>, sheet: &Sheet<'_>) {
        let clicked = canvas.response.interact_pointer_pos().filter(|_| canvas.response.clicked());
        if let Some(color) = clicked.map(|at| sheet.picture.get(canvas.pixel(at))).filter(|color| color.0[3] > 0) {
            cx.project.edit(id, |sprite| sprite.transparency = Transparency::ColorKey { color: color.with_alpha(255) });
            self.is_picking_key = false;
        }
    }
}
