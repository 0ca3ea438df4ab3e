//! The waves along a clock, with groups that can be dragged and stretched.

use std::ops::RangeInclusive;

use egui::{Align2, CursorIcon, FontId, Rangef, Rect, Response, Sense, StrokeKind, Ui, pos2, vec2};
use undercroft_engine::content::{Group, Siege};
use undercroft_engine::play::TICKS_PER_SECOND;

use super::leaks::Tally;
use super::waves::Pick;
use crate::theme::{RADIUS, colors};
use crate::view::Cx;
use crate::widgets::Subject;

const HEADER: f32 = 38.0;
const TRACK: f32 = 28.0;
/// Room for a group's picture and count.
const NARROWEST: f32 = 50.0;
const HANDLE: f32 = 7.0;
/// Drags move in steps of this many ticks.
pub const SNAP: u32 = 5;

/// Which stretch of the clock is in view, and the drag under way.
#[derive(Default)]
pub struct Timeline {
    /// The first and the last second in view. Without them, everything is.
    zoomed: Option<(f64, f64)>,
    /// What was in view when a drag began, and the value that it began from.
    held: Option<((f64, f64), u32)>,
}

/// One frame of the timeline.
pub struct Sheet<'a> {
    pub area: Rect,
    pub seconds: RangeInclusive<f64>,
    pub pick: &'a mut Pick,
    pub tally: Option<&'a Tally>,
}

impl Sheet<'_> {
    fn x(&self, tick: u64) -> f32 {
        let share = (seconds(tick) - self.seconds.start()) / (self.seconds.end() - self.seconds.start());
        self.area.left() + share.clamp(-10.0, 10.0) as f32 * self.area.width()
    }

    fn ticks_per_point(&self) -> f64 {
        (self.seconds.end() - self.seconds.start()) * f64::from(TICKS_PER_SECOND)
            / f64::from(self.area.width().max(1.0))
    }
}

pub fn seconds(ticks: u64) -> f64 {
    ticks as f64 / f64::from(TICKS_PER_SECOND)
}

impl Timeline {
    pub fn height(siege: &Siege) -> f32 {
        HEADER + TRACK * siege.waves.iter().map(|wave| wave.groups.len()).max().unwrap_or(0).max(3) as f32 + 6.0
    }

    /// The seconds in view. They hold still during a drag, or what is dragged would slide from under the pointer.
    pub fn in_view(&mut self, ui: &Ui, end: u64) -> RangeInclusive<f64> {
        self.held.take_if(|_| !ui.input(|input| input.pointer.any_down()));
        let (first, last) =
            self.held.map(|(view, _)| view).or(self.zoomed).unwrap_or((0.0, seconds(end).max(5.0) * 1.04));
        first..=last
    }

    pub fn fit(&mut self) {
        self.zoomed = None;
    }

    /// Shows `factor` times as little, keeping still the second that lies `anchor` of the way across.
    pub fn zoom(&mut self, view: &RangeInclusive<f64>, factor: f64, anchor: f64, shift: f64) {
        let before = view.end() - view.start();
        let after = (before / factor).clamp(1.0, 1e6);
        let first = (view.start() + (before - after) * anchor + shift * after).max(0.0);
        self.zoomed = Some((first, first + after));
    }

    /// Zooms with Ctrl and the wheel, and pans with a sideways scroll, while the pointer is over `area`.
    pub fn steer(&mut self, ui: &Ui, area: Rect, view: &RangeInclusive<f64>) {
        let Some(pointer) = ui.ctx().pointer_hover_pos().filter(|_| ui.rect_contains_pointer(area)) else { return };
        let (factor, scroll) = ui.input(|input| (input.zoom_delta(), input.smooth_scroll_delta.x));
        if factor != 1.0 || scroll != 0.0 {
            let anchor = (pointer.x - area.left()) / area.width();
            self.zoom(view, factor.into(), anchor.into(), (-scroll / area.width()).into());
        }
    }

    /// Draws the waves, and makes any drag's change in `siege`.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, sheet: &mut Sheet<'_>, siege: &mut Siege) {
        let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(sheet.area));
        ui.shrink_clip_rect(sheet.area);
        ui.painter().rect_filled(sheet.area, RADIUS, colors(&ui).sunken);
        let schedule: Vec<_> = siege.schedule().collect();
        let mut monsters = Vec::new();
        for (index, (wave, &begins)) in siege.waves.iter_mut().zip(&schedule).enumerate() {
            let next = schedule.get(index + 1).map_or(sheet.area.right(), |&next| sheet.x(next));
            let header = wave_header(
                &ui,
                sheet,
                index,
                Rangef::new(sheet.x(begins), next),
                sheet.x(begins + u64::from(wave.length())),
            );
            self.drag(&header, sheet, &mut wave.rest, SNAP, 1, 0..=36_000);
            for (track, group) in wave.groups.iter_mut().enumerate() {
                let series = monsters.iter().position(|&known| known == group.monster).unwrap_or(monsters.len());
                monsters.extend((series == monsters.len()).then_some(group.monster));
                let pick = Pick { wave: index, group: Some(track) };
                let (bar, handle) = group_bar(&ui, cx, sheet, pick, begins, group, series);
                self.drag(&bar, sheet, &mut group.start, SNAP, 1, 0..=216_000);
                handle.inspect(|handle| self.drag(handle, sheet, &mut group.interval, 1, group.count - 1, 1..=36_000));
            }
        }
    }

    /// Lets a drag change a number of ticks in steps of `snap`. What is dragged moves `times` as far as the number.
    fn drag(
        &mut self,
        grip: &Response,
        sheet: &Sheet<'_>,
        value: &mut u32,
        snap: u32,
        times: u32,
        range: RangeInclusive<u32>,
    ) {
        let origin = grip.ctx.input(|input| input.pointer.press_origin());
        let Some((from, to)) = origin.zip(grip.interact_pointer_pos()).filter(|_| grip.dragged()) else { return };
        let (_, before) = *self.held.get_or_insert(((*sheet.seconds.start(), *sheet.seconds.end()), *value));
        let steps = (f64::from(to.x - from.x) * sheet.ticks_per_point() / f64::from(times) / f64::from(snap)).round();
        *value = ((f64::from(before) + steps * f64::from(snap)) as u32).clamp(*range.start(), *range.end());
    }
}

/// Something to click or drag, which picks `pick` when it is.
fn grip(ui: &Ui, sheet: &mut Sheet<'_>, area: Rect, pick: Pick, name: String, cursor: CursorIcon) -> Response {
    let response = ui.interact(area, egui::Id::unique(("siege timeline", &name)), Sense::click_and_drag());
    if response.clicked() || response.drag_started() {
        *sheet.pick = pick;
    }
    response.accessible_name(name).on_hover_cursor(cursor)
}

/// `across` reaches to the next wave, and the wave's last enemy appears at `last`.
fn wave_header(ui: &Ui, sheet: &mut Sheet<'_>, wave: usize, across: Rangef, last: f32) -> Response {
    let (colors, area) = (colors(ui), sheet.area);
    let header = Rect::from_x_y_ranges(
        across.min..=(across.max - 2.0).max(across.min + 8.0),
        area.top()..=area.top() + HEADER - 4.0,
    );
    let pick = Pick { wave, group: None };
    let response = grip(ui, sheet, header, pick, format!("Wave {}", wave + 1), CursorIcon::Grab);
    let fill = match sheet.pick.wave == wave {
        true => colors.selection,
        false if response.hovered() => colors.hover,
        false => colors.button,
    };
    ui.painter().rect_filled(Rect::from_x_y_ranges(across.min..=last, area.y_range()), 0, colors.raised);
    ui.painter().vline(across.min, area.y_range(), (1.0, colors.line));
    ui.painter().rect_filled(header, RADIUS, fill);
    let (painter, corner) = (ui.painter_at(header), pos2(header.left().max(area.left()) + 5.0, header.top() + 2.0));
    let title = if header.width() < 56.0 { (wave + 1).to_string() } else { format!("Wave {}", wave + 1) };
    painter.text(corner, Align2::LEFT_TOP, title, FontId::proportional(13.0), colors.text);
    if let Some(leaks) = sheet.tally.map(|tally| tally.leaks(wave)) {
        let (line, color) =
            if leaks == 0.0 { ("held".into(), colors.good) } else { (format!("{leaks:.1} leak"), colors.error) };
        painter.text(corner + vec2(0.0, 16.0), Align2::LEFT_TOP, line, FontId::proportional(11.0), color);
    }
    response.on_hover_text("Drag to change the rest before this wave")
}

/// The bar of a group, and for more than one enemy the handle that stretches it.
fn group_bar(
    ui: &Ui,
    cx: &mut Cx<'_>,
    sheet: &mut Sheet<'_>,
    pick: Pick,
    begins: u64,
    group: &Group,
    series: usize,
) -> (Response, Option<Response>) {
    let (colors, track) = (colors(ui), pick.group.unwrap_or(0));
    let (left, last) = (sheet.x(begins + u64::from(group.start)), sheet.x(begins + u64::from(group.end())));
    let top = sheet.area.top() + HEADER + TRACK * track as f32;
    let bar = Rect::from_x_y_ranges(left..=(last + HANDLE).max(left + NARROWEST), top..=top + TRACK - 3.0);
    let end = bar.with_min_x(bar.right() - HANDLE);
    let name = format!("wave {}, group {}", pick.wave + 1, track + 1);
    let body = grip(ui, sheet, bar, pick, format!("Start of {name}"), CursorIcon::Grab);
    let handle =
        (group.count > 1).then(|| grip(ui, sheet, end, pick, format!("End of {name}"), CursorIcon::ResizeHorizontal));

    let (painter, color) = (ui.painter(), colors.series(series));
    let outline = if *sheet.pick == pick { (2.0, colors.accent) } else { (1.0, color) };
    painter.rect(
        bar,
        RADIUS,
        colors.sunken.lerp_to_gamma(color, if body.hovered() { 0.45 } else { 0.3 }),
        outline,
        StrokeKind::Inside,
    );
    // A short group's bar is longer than its time, to fit its label, so the time itself is underlined.
    painter.hline(left..=last.max(left + 2.0), bar.bottom() - 2.0, (2.0, color));
    let gap = (last - left) / group.count.saturating_sub(1).max(1) as f32;
    for enemy in (0..group.count.min(1000)).filter(|_| gap >= 3.0) {
        painter.vline(left + gap * enemy as f32 + 1.0, bar.bottom() - 6.0..=bar.bottom() - 1.0, (1.0, color));
    }
    if handle.is_some() {
        painter.vline(end.center().x - 1.0, end.y_range().shrink(7.0), (2.0, color));
    }
    let picture = Rect::from_min_size(bar.min + vec2(3.0, 2.0), vec2(20.0, 20.0));
    let monster = cx.project.get(group.monster);
    let subject = monster.and_then(|monster| monster.walker).map_or(Subject::Item(group.monster.key()), Subject::Look);
    let title = monster.map_or(&*group.monster, |monster| &monster.name).to_owned();
    cx.thumbnails.paint(ui, cx.project, subject, picture);
    let label = if bar.width() > 120.0 { format!("{} {title}", group.count) } else { group.count.to_string() };
    ui.painter_at(bar.with_max_x(end.left())).text(
        picture.right_center() + vec2(2.0, 0.0),
        Align2::LEFT_CENTER,
        label,
        FontId::proportional(12.0),
        colors.text,
    );
    let Group { count, interval, start, entrance, .. } = group;
    let tip = format!(
        "{count} × {title} from {entrance}, every {interval} ticks from tick {start}\nDrag to move it, or drag its end to spread it out"
    );
    (body.on_hover_text(tip), handle)
}
