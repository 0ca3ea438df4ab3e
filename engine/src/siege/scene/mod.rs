//! A siege as the player meets it: a field with a cursor, a panel beside it, and menus over it.

mod bot;
mod controls;
mod drawing;
mod figures;
mod layout;
mod marks;
mod menus;
mod panel;
mod sparks;

use std::sync::Arc;

use figures::{Figure, Wardrobe};
use layout::Layout;
pub(super) use layout::field_view;
use sparks::Spark;

use super::{Defence, Field, Happening, Refusal, Stage};
use crate::content::{Item, Siege};
use crate::draw::{Picture, Ui};
use crate::geometry::{Cell, MapPoint, Point};
use crate::party::Progress;
use crate::play::{Fault, Input, Menu, Outcome, Scene, Tick};
use crate::project::Project;
use crate::value::{Id, SoundFile};
use crate::walk::Walk;

/// The ticks for which the result ignores buttons, so that a last frantic click doesn't dismiss it.
const RESULT_GUARD: u32 = 30;

/// A siege being played.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct SiegeScene {
    siege: Id<Siege>,
    defence: Defence,
    cursor: Cell,
    camera: MapPoint,
    focus: Focus,
    /// The menu that has the focus, if one has.
    menu: Menu,
    /// The row of the commands that the pointer is on.
    pointed: Option<u32>,
    paused: bool,
    fast: bool,
    /// Ticks since it started, paused or not.
    age: u32,
    notice: Option<Notice>,
    sparks: Vec<Spark>,
    ending: Option<Ending>,
    #[walk(skip)]
    survey: Survey,
}

/// What the buttons work on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
enum Focus {
    Field,
    /// The menu of the plot or tower under the cursor.
    Site,
    Commands,
    /// The question whether to give up.
    Surrender,
}

/// A line over the field that goes away by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
struct Notice {
    /// Without one, it announces the wave.
    refusal: Option<Refusal>,
    since: u32,
}

/// The result, while it is shown.
#[derive(Clone, Debug, PartialEq, Eq, Walk)]
struct Ending {
    outcome: Outcome,
    since: u32,
    /// What the party has been given.
    gold: u32,
    items: Vec<Id<Item>>,
}

/// The field, kept for as long as the project stays the same. It is no part of the state.
#[derive(Clone, Default)]
struct Survey(Option<(Project, Arc<Field>)>);

impl PartialEq for Survey {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl std::fmt::Debug for Survey {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("Survey")
    }
}

/// What the parts of the scene look at.
struct Setting<'a> {
    ui: &'a Ui<'a>,
    stage: &'a Stage<'a>,
    layout: Layout,
}

impl SiegeScene {
    pub fn new(project: &Project, id: Id<Siege>, progress: &Progress) -> Result<Self, Fault> {
        let stage = Stage::new(project, id, progress)?;
        let defence = Defence::new(&stage);
        let start = stage.field.entrances.first().map(|&(_, cell)| cell).unwrap_or_default();
        let cursor = stage.field.plots().min_by_key(|plot| plot.distance(start)).unwrap_or_default();
        let survey = Survey(Some((project.clone(), stage.field.clone())));
        let mut scene = Self { siege: id, defence, cursor, survey, ..Self::default() };
        scene.camera = Layout::new(&Ui::new(project, None), &stage, scene.camera).showing(cursor);
        Ok(scene)
    }

    /// The state of the rules.
    pub fn defence(&self) -> &Defence {
        &self.defence
    }

    /// The middle of a cell on the screen, which may be out of view.
    pub fn screen_point(&self, ui: &Ui<'_>, progress: &Progress, cell: Cell) -> Option<Point> {
        self.looking(ui, progress, |setting| setting.layout.middle(cell))
    }

    fn stage<'a>(&self, project: &'a Project, progress: &'a Progress) -> Result<Stage<'a>, Fault> {
        let known = self.survey.0.as_ref().filter(|(surveyed, _)| surveyed.ptr_eq(project));
        Stage::reusing(project, self.siege, progress, known.map(|(_, field)| field.clone()))
    }

    fn looking<T>(&self, ui: &Ui<'_>, progress: &Progress, look: impl FnOnce(&Setting<'_>) -> T) -> Option<T> {
        let stage = self.stage(ui.project, progress).ok()?;
        Some(look(&Setting { ui, stage: &stage, layout: Layout::new(ui, &stage, self.camera) }))
    }

    /// Runs the rules for this tick: not at all in a pause, and twice at double speed.
    fn play(&mut self, setting: &Setting<'_>, tick: &mut Tick<'_>) -> Result<Option<Outcome>, Fault> {
        let is_stopped = self.paused || self.focus == Focus::Surrender;
        for _ in 0..if is_stopped { 0 } else { 1 + u32::from(self.fast) } {
            if self.defence.outcome(setting.stage).is_none() {
                self.step(setting, tick)?;
            }
        }
        Ok(self.defence.outcome(setting.stage))
    }

    /// Steps the rules once, and shows and sounds what happened.
    fn step(&mut self, setting: &Setting<'_>, tick: &mut Tick<'_>) -> Result<(), Fault> {
        let (stage, mut told) = (setting.stage, Vec::new());
        self.defence.step(stage, tick.dice, &mut told)?;
        self.age_sparks(stage);
        told.iter().for_each(|&happening| self.show(stage, happening));
        let noises = told.into_iter().filter_map(|happening| match happening {
            Happening::Fired { tower } => stage.project.get(tower)?.sound,
            Happening::Leaked { .. } => stage.siege.staging.leak_sound,
            _ => None,
        });
        let figures = Wardrobe::new(setting).figures(&self.defence);
        for sound in noises.chain(figures.iter().filter_map(Figure::sound)).chain(self.spark_sounds(stage)) {
            tick.play_once(sound);
        }
        Ok(())
    }

    fn finish(&mut self, siege: &Siege, outcome: Outcome, tick: &mut Tick<'_>) {
        let has_won = outcome == Outcome::Won;
        let haul = tick.award(siege.loot.filter(|_| has_won));
        tick.sounds.extend(if has_won { siege.staging.win_sound } else { siege.staging.loss_sound });
        self.ending = Some(Ending { outcome, since: self.age, gold: haul.gold, items: haul.items });
        (self.focus, self.notice, self.pointed) = (Focus::Field, None, None);
        self.sparks.clear();
    }
}

impl Scene for SiegeScene {
    fn tick(&mut self, tick: &mut Tick<'_>) -> Result<Option<Outcome>, Fault> {
        self.age = self.age.saturating_add(1);
        if let Some(ending) = &self.ending {
            let is_dismissed = tick.pads[0].dismisses() && self.age.saturating_sub(ending.since) > RESULT_GUARD;
            return Ok(is_dismissed.then_some(ending.outcome));
        }
        // Menus take the whole `Tick`, so the stage can't borrow the progress from it.
        let progress = tick.progress.clone();
        let stage = self.stage(tick.project, &progress)?;
        self.survey = Survey(Some((tick.project.clone(), stage.field.clone())));
        let setting = Setting { ui: tick.ui, stage: &stage, layout: Layout::new(tick.ui, &stage, self.camera) };
        if self.control(&setting, tick).is_break() {
            return Ok(Some(Outcome::Ran));
        }
        if let Some(outcome) = self.play(&setting, tick)? {
            self.finish(stage.siege, outcome, tick);
        }
        Ok(None)
    }

    fn draw(&self, ui: &Ui<'_>, progress: &Progress, target: &mut Picture) {
        target.clear(ui.skin.shade);
        self.looking(ui, progress, |setting| {
            self.draw_field(setting, target);
            self.draw_panel(setting, target);
            self.draw_overlays(setting, target);
        });
    }

    fn music(&self, project: &Project) -> Option<SoundFile> {
        let siege = project.get(self.siege).filter(|_| self.ending.is_none())?;
        siege.staging.music.or_else(|| project.get(siege.map)?.music)
    }

    fn bot(&self, ui: &Ui<'_>, progress: &Progress, last: Input) -> Input {
        let is_ready = last.buttons == 0;
        is_ready.then(|| self.looking(ui, progress, |setting| self.bot_input(setting))).flatten().unwrap_or_default()
    }
}
