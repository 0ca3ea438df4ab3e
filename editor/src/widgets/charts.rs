//! The look that all plots share.

use egui::{Color32, Ui};
use egui_plot::{AxisHints, Bar, BarChart, GridInput, GridMark, HoverPosition, Line, Plot, PlotUi, Points};

/// A plot that fits its data and stays put, so that it never catches a scroll meant for its panel. Its axes are
/// labelled at whole numbers, followed by `units`.
pub fn plot<'a>(name: &str, height: f32, units: [&'static str; 2]) -> Plot<'a> {
    let whole = |unit: &'static str| {
        move |mark: GridMark, _: &_| {
            if mark.value.fract() == 0.0 { format!("{}{unit}", mark.value) } else { String::new() }
        }
    };
    let hover = move |hover: &HoverPosition<'_>| match hover {
        HoverPosition::NearDataPoint { plot_name, position, .. } => Some(format!(
            "{plot_name} at {}{}: {}{}",
            position.x,
            units[0],
            (position.y * 10.0).round() / 10.0,
            units[1]
        )),
        _ => None,
    };
    Plot::new(name)
        .height(height)
        .include_y(0.0)
        .set_margin_fraction(egui::vec2(0.08, 0.05))
        .custom_x_axes(vec![AxisHints::new_x().formatter(whole(units[0])).label_spacing(24.0..=25.0)])
        .custom_y_axes(vec![
            AxisHints::new_y().formatter(whole(units[1])).label_spacing(15.0..=16.0).min_thickness(30.0),
        ])
        .x_grid_spacer(|GridInput { bounds: (low, high), .. }| {
            // A label is centred on its mark, so one at the very edge would be cut in half.
            let edge = (high - low) * 0.05;
            round_marks((low + edge, high - edge), 8.0)
        })
        .y_grid_spacer(move |input| round_marks(input.bounds, f64::from(height / 28.0)))
        .label_formatter(hover)
        .grid_color(Color32::GRAY.gamma_multiply(0.45))
        .show_crosshair(false)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
}

/// At most about `most` marks at whole multiples of 1, 2 or 5 times a power of ten.
fn round_marks((low, high): (f64, f64), most: f64) -> Vec<GridMark> {
    let least = ((high - low) / most).max(1.0);
    let power = 10_f64.powi(least.log10() as i32);
    let step_size =
        [1.0, 2.0, 5.0].map(|it| it * power).into_iter().find(|step| *step >= least).unwrap_or(10.0 * power);
    let values = (0..=most as i32).map(|index| ((low / step_size).ceil() + f64::from(index)) * step_size + 0.0);
    values.filter(|value| *value <= high).map(|value| GridMark { value, step_size }).collect()
}

/// A solid bar whose tooltip is `name`.
pub fn bar(x: f64, height: f64, name: String, color: Color32) -> Bar {
    Bar::new(x, height).width(0.8).name(name).fill(color).stroke((1.0, color))
}

/// Bars one on top of another, each as high as its chance in percent.
pub fn stack(x: f64, parts: impl Iterator<Item = (f64, String, Color32)>) -> impl Iterator<Item = Bar> {
    parts.scan(0.0, move |top, (chance, name, color)| {
        let base = std::mem::replace(top, *top + chance * 100.0);
        Some(bar(x, chance * 100.0, name, color).base_offset(base))
    })
}

/// Shows a plot of [`bar`]s.
pub fn bars(ui: &mut Ui, plot: Plot<'_>, bars: Vec<Bar>) -> egui::Response {
    // The plot's own label stands above the bar, where the tallest one's is cut off.
    let shown = plot.show_grid([false, true]).show_x(false).show_y(false).show(ui, |plot| {
        let hovered = plot.pointer_coordinate().and_then(|at| {
            let gap = |bar: &&Bar| (at.y - bar.base_offset.unwrap_or(0.0) - bar.value / 2.0).abs() - bar.value / 2.0;
            let column = bars.iter().filter(|bar| (bar.argument - at.x).abs() <= 0.5);
            column.min_by(|one, other| gap(one).total_cmp(&gap(other))).map(|bar| bar.name.clone())
        });
        plot.bar_chart(BarChart::new("", bars).allow_hover(false));
        hovered
    });
    shown.inner.into_iter().fold(shown.response, egui::Response::on_hover_text_at_pointer)
}

/// A line through some points, each of which has a tooltip.
pub fn curve(plot: &mut PlotUi<'_>, name: &str, points: Vec<[f64; 2]>, color: Color32) {
    plot.line(Line::new(name, points.clone()).color(color).width(2.0).allow_hover(false));
    plot.points(Points::new(name, points).color(color).radius(2.5));
}
