//! The page of a siege's waves: their timeline over a plot of their health, beside the form of the one picked.

use std::ops::RangeInclusive;
use std::sync::Arc;

use egui::{Key, Modifiers, Rect, Ui};
use egui_plot::{Corner, Legend, Line};
use undercroft_engine::content::{Group, Siege, Wave};
use undercroft_engine::play::TICKS_PER_SECOND;
use undercroft_engine::value::Id;

use super::leaks::Leaks;
use super::survey::Survey;
use super::timeline::{SNAP, Sheet, Timeline, seconds};
use crate::command::{NONE, commands, take_pressed};
use crate::forms::form;
use crate::job::{Live, Snapshot};
use crate::theme::{Icon, colors};
use crate::view::Cx;
use crate::widgets::{button, charts, icon_button, inspector, page, section};

commands! {
    pub enum Action;
    AddWave: "Add wave", Plus;
    AddGroup: "Add group", Plus;
    Earlier: "Move one wave earlier", ArrowLeft;
    Later: "Move one wave later", ArrowRight;
    Delete: "Delete the wave or group", Trash, NONE + Delete;
}

/// A wave, or one of its groups.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pick {
    pub wave: usize,
    pub group: Option<usize>,
}

#[derive(Default)]
pub struct WavesPage {
    pub pick: Pick,
    /// What the palette, a button or a key has asked for.
    pub chosen: Option<Action>,
    timeline: Timeline,
    survey: Live<Snapshot, Option<Arc<Survey>>>,
}

impl WavesPage {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Siege>, leaks: &mut Leaks) {
        let work = move |project: Snapshot, _: &_| Survey::of(&project.0, id).map(Arc::new);
        let survey = self.survey.follow(ui.ctx(), Snapshot(cx.project.clone()), work).cloned().flatten();
        let survey = survey.as_deref();
        inspector(ui, |ui| {
            self.forms(ui, cx, id, survey);
            ui.separator();
            leaks.show(ui);
        });
        let Some(mut siege) = cx.project.get(id).cloned() else { return };
        let height = ui.available_height();
        page(ui, |ui| {
            let scheduled =
                siege.schedule().last().unwrap_or(0) + u64::from(siege.waves.last().map_or(0, Wave::length));
            let view = self.timeline.in_view(ui, survey.map_or(0, Survey::end).max(scheduled));
            ui.horizontal(|ui| self.toolbar(ui, &siege, &view));
            let (_, room) = ui.allocate_space(egui::vec2(ui.available_width(), Timeline::height(&siege)));
            let plot = health_plot(ui, survey, &view, (height - room.height() - 60.0).clamp(140.0, 480.0));
            // The plot's frame decides where the clock runs, so that the two line up whatever its labels take.
            let area = Rect::from_x_y_ranges(plot.x_range(), room.y_range());
            self.timeline.steer(ui, area.union(plot), &view);
            let mut sheet = Sheet { area, seconds: view, pick: &mut self.pick, tally: leaks.tally() };
            self.timeline.show(ui, cx, &mut sheet, &mut siege);
        });
        if cx.has_keys {
            self.keys(ui, &mut siege);
        }
        match self.chosen.take() {
            Some(Action::AddWave) => self.add_wave(cx, &mut siege),
            Some(Action::AddGroup) => self.add_group(cx, &mut siege),
            Some(Action::Earlier) => self.move_by(&mut siege, -1),
            Some(Action::Later) => self.move_by(&mut siege, 1),
            Some(Action::Delete) => self.delete(&mut siege),
            None => {}
        }
        cx.project.put(id, siege);
    }

    /// Moves the pick to something that exists, as after an undo.
    pub fn settle(&mut self, siege: &Siege) {
        let wave = self.pick.wave.min(siege.waves.len().saturating_sub(1));
        let groups = siege.waves.get(wave).map_or(0, |wave| wave.groups.len());
        self.pick = Pick { wave, group: self.pick.group.filter(|&group| group < groups) };
    }

    fn forms(&self, ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Siege>, survey: Option<&Survey>) {
        let Pick { wave, group } = self.pick;
        let Some(held) = cx.project.get(id).and_then(|siege| siege.waves.get(wave)) else { return };
        let enemies: u64 = held.groups.iter().map(|group| u64::from(group.count)).sum();
        section(ui, &format!("Wave {}", wave + 1));
        ui.weak(format!(
            "Enemies: {enemies}. Total health: {}.",
            survey.map_or(0.0, |survey| survey.health_of_wave(wave))
        ));
        form(ui, cx, id.key(), format!("waves.{wave}"), &|field| field.name != "groups");
        if let Some(group) = group {
            section(ui, &format!("Group {}", group + 1));
            form(ui, cx, id.key(), format!("waves.{wave}.groups.{group}"), &|_| true);
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, siege: &Siege, view: &RangeInclusive<f64>) {
        let has_waves = !siege.waves.is_empty();
        for (action, is_usable, tip) in [
            (Action::AddWave, true, "Adds a copy of the picked wave after it"),
            (Action::AddGroup, has_waves, "Adds a group to the end of the picked wave"),
        ] {
            let add = ui.add_enabled_ui(is_usable, |ui| button(ui, action.icon(), action.label())).inner;
            self.chosen = self.chosen.or(add.on_hover_text(tip).clicked().then_some(action));
        }
        ui.separator();
        let (is_first, is_last) = (self.pick.wave == 0, self.pick.wave + 1 >= siege.waves.len());
        for (action, is_usable) in
            [(Action::Earlier, !is_first), (Action::Later, !is_last), (Action::Delete, has_waves)]
        {
            let is_clicked = ui.add_enabled_ui(is_usable, |ui| action.button(ui, false)).inner.clicked();
            self.chosen = self.chosen.or(is_clicked.then_some(action));
        }
        ui.separator();
        for (icon, name, factor) in [(Icon::ZoomOut, "Zoom out", 0.5), (Icon::ZoomIn, "Zoom in", 2.0)] {
            if icon_button(ui, icon, name).clicked() {
                let begins = seconds(siege.schedule().nth(self.pick.wave).unwrap_or(0));
                self.timeline.zoom(
                    view,
                    factor,
                    ((begins - view.start()) / (view.end() - view.start())).clamp(0.0, 1.0),
                    0.0,
                );
            }
        }
        if icon_button(ui, Icon::Maximize, "Show all waves").clicked() {
            self.timeline.fit();
        }
    }

    fn keys(&mut self, ui: &Ui, siege: &mut Siege) {
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        self.chosen = self.chosen.or(take_pressed(ui.ctx(), Action::ALL.iter()));
        let Some(wave) = siege.waves.get_mut(self.pick.wave) else { return };
        let start = match self.pick.group.and_then(|group| wave.groups.get_mut(group)) {
            Some(group) => &mut group.start,
            None => &mut wave.rest,
        };
        let steps = i32::from(pressed(Key::ArrowRight)) - i32::from(pressed(Key::ArrowLeft));
        *start = start.saturating_add_signed(steps * SNAP as i32);
    }

    fn add_wave(&mut self, cx: &Cx<'_>, siege: &mut Siege) {
        let starter = starter_group(cx, siege);
        let wave =
            siege.waves.get(self.pick.wave).cloned().unwrap_or(Wave { groups: vec![starter], ..Wave::default() });
        self.pick = Pick { wave: (self.pick.wave + 1).min(siege.waves.len()), group: None };
        siege.waves.insert(self.pick.wave, wave);
    }

    fn add_group(&mut self, cx: &Cx<'_>, siege: &mut Siege) {
        let starter = starter_group(cx, siege);
        let Some(wave) = siege.waves.get_mut(self.pick.wave) else { return };
        let model = self.pick.group.and_then(|group| wave.groups.get(group)).or(wave.groups.last());
        let group = model
            .map_or(starter, |model| Group { start: wave.length().saturating_add(model.interval), ..model.clone() });
        self.pick.group = Some(wave.groups.len());
        wave.groups.push(group);
    }

    fn move_by(&mut self, siege: &mut Siege, waves: isize) {
        self.settle(siege);
        let other = self.pick.wave.checked_add_signed(waves).filter(|&other| other < siege.waves.len());
        let Some(other) = other else { return };
        match self.pick.group {
            Some(index) => {
                let group = siege.waves[self.pick.wave].groups.remove(index);
                self.pick.group = Some(siege.waves[other].groups.len());
                siege.waves[other].groups.push(group);
            }
            None => siege.waves.swap(self.pick.wave, other),
        }
        self.pick.wave = other;
    }

    fn delete(&mut self, siege: &mut Siege) {
        self.settle(siege);
        match self.pick.group.take() {
            Some(group) => drop(siege.waves[self.pick.wave].groups.remove(group)),
            None if siege.waves.is_empty() => {}
            None => drop(siege.waves.remove(self.pick.wave)),
        }
    }
}

/// A group for a wave that has none to copy.
fn starter_group(cx: &Cx<'_>, siege: &Siege) -> Group {
    let first = || Group {
        monster: cx.project.all().map(|(id, _)| id).next().unwrap_or_default(),
        entrance: cx
            .project
            .get(siege.map)
            .and_then(|map| map.objects.first())
            .map(|it| it.name.name())
            .unwrap_or_default(),
        ..Group::default()
    };
    siege.groups().next().map_or_else(first, |(.., group)| Group { start: 0, ..group.clone() })
}

/// Shows the plot, and returns its frame.
fn health_plot(ui: &mut Ui, survey: Option<&Survey>, view: &RangeInclusive<f64>, height: f32) -> Rect {
    const SAMPLES: u32 = 600;
    let curve = |health: fn(&Survey, u64) -> f64| -> Vec<[f64; 2]> {
        let times =
            (0..=SAMPLES).map(|step| view.start() + (view.end() - view.start()) * f64::from(step) / f64::from(SAMPLES));
        times.filter_map(|time| Some([time, health(survey?, (time * f64::from(TICKS_PER_SECOND)) as u64)])).collect()
    };
    let (sent, walking, colors) = (curve(Survey::health_sent), curve(Survey::health_on_field), colors(ui));
    let top = sent.last().map_or(0.0, |point| point[1]).max(1.0) * 1.05;
    let plot = charts::plot("health", height, [" s", ""]);
    let shown = plot.legend(Legend::default().position(Corner::LeftTop)).show(ui, |plot| {
        plot.set_plot_bounds_x(view.clone());
        plot.set_plot_bounds_y(0.0..=top);
        plot.line(
            Line::new("Health on the field, if nothing stops it", walking)
                .color(colors.series(1))
                .fill(0.0)
                .fill_alpha(0.25),
        );
        plot.line(Line::new("Total health sent", sent).color(colors.series(0)).width(2.0));
    });
    shown.response.accessible_name("Health over time");
    *shown.transform.frame()
}
