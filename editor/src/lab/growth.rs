//! A hero's curves, as plots.

use egui::Ui;
use egui_plot::{Corner, Legend, Line, PlotPoints};
use undercroft_engine::content::Hero;
use undercroft_engine::project::Project;
use undercroft_engine::value::Id;

use crate::theme::colors;
use crate::widgets::{charts, section};

pub fn show(ui: &mut Ui, project: &Project, id: Id<Hero>) {
    let Some(hero) = project.get(id) else { return };
    let (levels, colors) = (hero.first_level().max(0)..=hero.last_level(), colors(ui));
    let curve = |value: &dyn Fn(i32) -> Option<f64>| -> PlotPoints<'static> {
        levels.clone().filter_map(|level| Some([level.into(), value(level)?])).collect()
    };
    section(ui, "Stats by level");
    if hero.growth.is_empty() {
        ui.weak("No stat grows yet. Add a curve under Growth, such as 6 * level.");
    } else {
        let stats = project.game().stats.iter().filter(|stat| hero.growth.get(&stat.id.name()).is_some());
        charts::plot("stats", 190.0, ["", ""]).legend(Legend::default().position(Corner::LeftTop)).show(ui, |plot| {
            for (index, stat) in stats.enumerate() {
                let points = curve(&|level| Some(hero.stat_at(stat.id.name(), level).into()));
                plot.line(Line::new(stat.label.to_string(), points).color(colors.series(index)).width(2.0));
            }
        });
    }
    section(ui, "Experience to the next level");
    let points = curve(&|level| hero.experience_after(level).map(f64::from));
    let line = Line::new("Experience", points).color(colors.accent).width(2.0);
    charts::plot("experience", 140.0, ["", ""]).show(ui, |plot| plot.line(line));
}
