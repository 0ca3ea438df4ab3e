//! Showing the timing that follows from a move's frames.

use egui::{Color32, Rect, RichText, Sense, Ui, vec2};
use undercroft_engine::content::{Arena, Fighter};
use undercroft_engine::duel::FrameData;
use undercroft_engine::project::Project;

use crate::theme::{Colors, colors};
use crate::widgets::warning_line;

/// Each figure's name, its heading in a table, and what it means.
const FIGURES: [(&str, &str, &str); 5] = [
    ("Start-up", "Start", "The ticks before the first frame with a hit box."),
    ("Active", "Active", "The ticks from then to the end of the last frame with one."),
    ("Recovery", "Recov.", "The ticks from then until the fighter can act."),
    ("On hit", "Hit", "How much sooner than the victim the attacker can act. In the air, that depends on the height."),
    ("On block", "Block", "The same when it is blocked. Below zero, a move that starts faster than that punishes it."),
];

fn phase_colors(colors: &Colors) -> [Color32; 3] {
    [colors.good, colors.error, colors.series(0)]
}

pub fn signed(ticks: i64) -> String {
    if ticks == 0 { "0".into() } else { format!("{ticks:+}") }
}

fn figures(data: FrameData, colors: &Colors) -> [(String, Color32); 5] {
    let advantage = |ticks: Option<i64>| match ticks {
        Some(ticks) => (signed(ticks), [colors.error, colors.text, colors.good][(ticks.signum() + 1) as usize]),
        None => ("–".into(), colors.weak),
    };
    let length = |ticks: u64| (ticks.to_string(), colors.text);
    [
        length(data.start_up),
        length(data.active),
        length(data.recovery),
        advantage(data.on_hit),
        advantage(data.on_block),
    ]
}

/// The figures of one move, over a bar of its ticks on which `now` is marked.
pub fn summary(ui: &mut Ui, data: Option<FrameData>, now: Option<u64>) {
    let colors = colors(ui);
    ui.horizontal_wrapped(|ui| {
        let Some(data) = data else {
            return warning_line(ui, "No frame has a hit box. Choose a frame, press U and drag one out.");
        };
        for (place, ((name, _, meaning), (value, color))) in FIGURES.into_iter().zip(figures(data, colors)).enumerate()
        {
            let color = phase_colors(colors).get(place).copied().unwrap_or(color);
            ui.label(RichText::new(format!("{name} {value}")).color(color).size(15.0)).on_hover_text(meaning);
            ui.add_space(10.0);
        }
        ui.weak(format!("{} ticks in all", data.total()));
    });
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 12.0), Sense::hover());
    let Some(data) = data else { return };
    let (pitch, mut start) = ((bar.width() / data.total() as f32).min(14.0), 0);
    let ticks = |from: u64, count: u64| {
        Rect::from_min_size(bar.min + vec2(from as f32 * pitch, 0.0), vec2(count as f32 * pitch, 10.0))
    };
    for (length, color) in [data.start_up, data.active, data.recovery].into_iter().zip(phase_colors(colors)) {
        ui.painter().rect_filled(ticks(start, length), 0, color);
        start += length;
    }
    for tick in (1..data.total()).take_while(|_| pitch >= 4.0) {
        ui.painter().vline(ticks(tick, 1).left(), bar.y_range(), (1.0, colors.panel));
    }
    if let Some(now) = now.filter(|&now| now < data.total()) {
        ui.painter().rect_stroke(ticks(now, 1), 1, (2.0, colors.text), egui::StrokeKind::Middle);
    }
}

/// Every move of a fighter with its figures. Gives the one that was clicked.
pub fn table(ui: &mut Ui, project: &Project, fighter: &Fighter, stage: &Arena, current: usize) -> Option<usize> {
    let (colors, mut clicked) = (colors(ui), None);
    egui::Grid::new("moves").striped(true).min_col_width(32.0).spacing([6.0, 0.0]).show(ui, |ui| {
        ui.weak(RichText::new("Move").small());
        for (_, heading, meaning) in FIGURES {
            ui.weak(RichText::new(heading).small()).on_hover_text(meaning);
        }
        ui.end_row();
        for (index, attack) in fighter.moves.iter().enumerate() {
            let name = egui::Button::selectable(index == current, &*attack.name).right_text("").truncate();
            if ui.add_sized([100.0, 20.0], name).accessible_name(format!("Move {}", attack.name)).clicked() {
                clicked = Some(index);
            }
            let data = fighter.clip_of(attack, project).and_then(|clip| FrameData::of(attack, clip, stage));
            for (value, color) in data.into_iter().flat_map(|data| figures(data, colors)) {
                ui.colored_label(color, value);
            }
            ui.end_row();
        }
    });
    clicked
}
