//! Saved games. They hold state and not inputs, so they outlive changes to the content.

use super::curtain::Curtain;
use super::stored::Refusal;
use super::{AUTOSAVE, Host, State, start, stored};
use crate::content::{Former, Hero, Key};
use crate::draw::Ui;
use crate::explore::lacks;
use crate::project::Project;
use crate::value::Id;
use crate::walk::{self, Dynamic, Walk};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Walk)]
struct SavedGame {
    #[walk(always)]
    format: u32,
    state: State,
    /// The state's `marks`.
    renames: Vec<u32>,
}

/// What a slot holds, as the list of saved games shows it.
#[derive(Clone, Debug, PartialEq, Walk)]
pub enum Slot {
    Empty,
    Damaged,
    /// Saved by a later version of the engine.
    Newer,
    Game {
        place: String,
        ticks: i64,
        gold: u32,
        heroes: Vec<(Id<Hero>, i32)>,
    },
}

impl Slot {
    /// Every slot, from the autosave on.
    pub(super) fn all(ui: &Ui<'_>, host: &dyn Host) -> Vec<Self> {
        let describe = |slot| match read_slot(ui.project, slot, host) {
            Ok(None) => Self::Empty,
            Ok(Some(state)) => Self::Game {
                place: state.world().map(|world| world.area().site.label(ui)).unwrap_or_default(),
                ticks: state.flow.played,
                gold: state.progress.gold,
                heroes: state.progress.party.iter().map(|member| (member.hero, member.level(ui.project))).collect(),
            },
            Err(Refusal::Newer { .. }) => Self::Newer,
            Err(Refusal::Damaged(_)) => Self::Damaged,
        };
        (AUTOSAVE..=ui.project.game().explore.last_slot()).map(describe).collect()
    }

    /// What players call a slot.
    pub(super) fn label(ui: &Ui<'_>, slot: u32) -> String {
        ui.phrase(if slot == AUTOSAVE { &ui.words.menu.autosave } else { &ui.words.menu.slot }, &[("number", &slot)])
    }
}

fn read_slot(project: &Project, slot: u32, host: &dyn Host) -> Result<Option<State>, Refusal> {
    host.read_slot(slot).map_err(Refusal::Damaged)?.map(|text| State::restore(project, &text)).transpose()
}

impl State {
    /// The game as text, at any tick.
    pub fn save(&self) -> String {
        crate::text::write_file(&SavedGame { format: FORMAT, state: self.clone(), renames: self.marks.to_vec() })
    }

    /// The game that [`Self::save`] wrote. It follows what has been renamed since, and drops what has been removed.
    pub fn load(project: &Project, text: &str) -> Result<Self, String> {
        Self::restore(project, text).map_err(|refusal| format!("the saved game {refusal}"))
    }

    fn restore(project: &Project, text: &str) -> Result<Self, Refusal> {
        let SavedGame { mut state, renames, .. } = stored::read(text, FORMAT)?;
        state.marks = renames.into();
        state.follow_renames(project);
        state.progress.mend(project);
        let flow = &mut state.flow;
        if lacks(project, &flow.fight, |_| true) {
            flow.fight = None;
        }
        if let Some(world) = &mut flow.world {
            world
                .mend(project, start::openings(project).next())
                .map_err(|fault| Refusal::Damaged(fault.to_string()))?;
            state.progress.floor = world.area().site.floor();
        } else if flow.fight.is_none() && flow.screens.is_empty() {
            return Err(Refusal::Damaged("it holds no game".into()));
        }
        Ok(state)
    }

    pub(super) fn follow_renames(&mut self, project: &Project) {
        let formers = &project.game().former_ids;
        let unknown = Former::unknown(formers, self.renames, &self.marks);
        for (done, former) in unknown.iter().enumerate() {
            let old = former.old_in(project, &unknown[done..]);
            if let Some(renamed) = walk::relink(Key::game(), self, old, &former.now) {
                self.assign(renamed.as_ref());
            }
        }
        self.renames = formers.len() as u32;
        self.marks = formers.iter().filter_map(Former::mark).collect();
    }

    pub(super) fn save_to(&mut self, ui: &Ui<'_>, slot: u32, host: &mut dyn Host) {
        let screens = std::mem::take(&mut self.flow.screens);
        let (words, name) = (&ui.words.menu, Slot::label(ui, slot));
        let news = match host.write_slot(slot, &self.save()) {
            Ok(()) if slot == AUTOSAVE => return,
            Ok(()) => ui.phrase(&words.saved, &[("slot", &name)]),
            Err(cause) => {
                self.flow.screens = screens;
                ui.phrase(&words.not_saved, &[("slot", &name), ("cause", &cause)])
            }
        };
        match &mut self.flow.world {
            Some(world) if self.flow.screens.is_empty() => world.notify(ui, news, None),
            _ => self.flow.remark(news),
        }
    }

    pub(super) fn load_from(&mut self, ui: &Ui<'_>, slot: u32, host: &dyn Host) {
        let Ok(Some(mut loaded)) = read_slot(ui.project, slot, host) else {
            return self.flow.remark(ui.phrase(&ui.words.menu.not_loaded, &[("slot", &Slot::label(ui, slot))]));
        };
        loaded.flow.curtain = Curtain::closed(ui.project.game().explore.transition_ticks);
        loaded.sitting = std::mem::take(&mut self.sitting);
        *self = loaded;
    }
}
