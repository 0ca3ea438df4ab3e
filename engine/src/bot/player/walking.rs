//! On a map: where the bot goes next, and the steps that take it there.

use super::{Bot, Meeting};
use crate::bot::chores::Needs;
use crate::bot::memory::{Aim, locate};
use crate::content::Trigger;
use crate::draw::Ui;
use crate::explore::{Ground, World};
use crate::geometry::{Cell, Direction, MapPoint};
use crate::path;
use crate::play::{Button, Input, State, controls, hud};

/// How often it tries everything again, with other answers, before it gives up.
const ROUNDS: u32 = 6;
/// How often it looks for a way round someone, or after someone, before it leaves them be.
const PATIENCE: u32 = 400;
const DETOUR_SEARCH: usize = 4096;

/// The way to an aim.
pub(super) struct Walk {
    aim: Aim,
    goal: Cell,
    /// The next cell last.
    steps: Vec<Cell>,
    waited: u32,
}

impl Bot {
    pub(super) fn roam(
        &mut self,
        ui: &Ui<'_>,
        needs: Needs<'_>,
        state: &State,
        world: &World,
    ) -> Result<Input, String> {
        let hero = world.hero();
        if self.walk.is_none() && (hero.is_moving() || self.last.buttons != 0) {
            return Ok(Input::default());
        }
        if std::mem::take(&mut self.will_confirm) {
            return Ok(Input::of(&[Button::Confirm]));
        }
        let is_elsewhere = self.memory.site() != Some(world.area().site);
        match self.meeting.take() {
            Some(Meeting { spot, story, cells, given, .. }) if is_elsewhere || !cells.contains(&hero.at) => {
                self.memory.land(needs, world, Some((spot, story, given)));
            }
            _ if is_elsewhere => self.memory.land(needs, world, None),
            _ => {}
        }
        if self.walk.is_none() && self.tended.as_ref() != Some(needs.progress) {
            self.tended = Some(needs.progress.clone());
            if Self::chore(ui, needs, state).is_some() {
                return Ok(Input::of(&[Button::Menu]));
            }
        }
        let ground = Ground::new(needs.project, world.map());
        let walk = match self.walk.take() {
            Some(walk) if !is_elsewhere => walk,
            _ => {
                let walk = self.plan(needs, world, &ground)?;
                self.is_wary =
                    walk.aim.object.is_some_and(|name| self.memory.is_fight(needs, (world.area().site, name)));
                if self.is_wary && !needs.is_wary {
                    self.tended = None;
                    return Ok(Input::default());
                }
                walk
            }
        };
        Ok(self.go_on(ui, needs, world, &ground, walk))
    }

    fn plan(&mut self, needs: Needs<'_>, world: &World, ground: &Ground<'_>) -> Result<Walk, String> {
        loop {
            let survey = self.memory.survey(needs, world, ground);
            if let Some(aim) = self.memory.choose(needs, world, &survey) {
                let goal = aim.object.map_or(survey.unseen, |name| locate(world, name)).unwrap_or(world.hero().at);
                return Ok(Walk { aim, goal, steps: survey.way_to(goal), waited: 0 });
            }
            let variables = needs.progress.variables.iter().fold(0_i64, |sum, (_, value)| sum.wrapping_add(*value));
            let milestone = (self.memory.size(), needs.progress.flags.len(), variables);
            self.rounds = (if self.rounds.1 == milestone { self.rounds.0 + 1 } else { 0 }, milestone);
            if self.rounds.0 >= ROUNDS {
                let door = self.memory.locked_doors(needs).next().map(|door| format!("; {door}")).unwrap_or_default();
                return Err(format!("it tried all that it could reach, and nothing led on{door}"));
            }
            self.memory.done.clear();
        }
    }

    /// Uses what is beside the party: with a click, or with the keys where a button on the screen lies over it.
    fn reach_for(&mut self, ui: &Ui<'_>, world: &World, ground: &Ground<'_>, goal: Cell) -> Input {
        let (tile, at) = (ground.map.tile_size, world.hero().at);
        let point = (goal.corner(tile) + MapPoint::new(tile.width / 2, tile.height / 2)).on_screen(world.camera(ui));
        let mut buttons = hud::buttons(ui).map(|(_, area)| area).chain(controls::keys(ui).map(|(_, area)| area));
        if !buttons.any(|area| area.contains(point)) {
            return Input::click(point);
        }
        self.will_confirm = world.people_at(ground, goal).any(|(_, page)| page.trigger == Trigger::Talk);
        if goal == at { Input::default() } else { Input::of(&[Direction::towards(at, goal).into()]) }
    }

    /// The input for the next step of a walk, and at its end for using what it was for.
    fn go_on(&mut self, ui: &Ui<'_>, needs: Needs<'_>, world: &World, ground: &Ground<'_>, mut walk: Walk) -> Input {
        let hero = world.hero();
        walk.steps.pop_if(|next| *next == hero.at);
        let goal = match walk.aim.object {
            None if world.has_seen(walk.goal) || walk.steps.is_empty() => return Input::default(),
            Some(name) if walk.steps.len() <= 1 => locate(world, name).unwrap_or(walk.goal),
            _ => walk.goal,
        };
        let input = match walk.steps.last() {
            Some(&next) if next.distance(hero.at) != 1 => return Input::default(),
            Some(&next) if world.is_free(ground, next) => Input::of(&[Direction::towards(hero.at, next).into()]),
            None if hero.is_moving() || self.last.buttons != 0 => Input::default(),
            None if hero.at.distance(goal) <= 1 => {
                self.meet(needs, world, walk.aim, goal);
                return self.reach_for(ui, world, ground, goal);
            }
            _ if walk.waited > PATIENCE => {
                self.memory.done.extend(walk.aim.object.map(|name| ((world.area().site, name), walk.aim.visit)));
                return Input::default();
            }
            _ => {
                walk.waited += 1;
                detour(world, ground, &mut walk, goal);
                Input::default()
            }
        };
        self.walk = Some(walk);
        input
    }
}

/// Goes round whoever is in the way, or after whoever has moved on, if there is room.
fn detour(world: &World, ground: &Ground<'_>, walk: &mut Walk, goal: Cell) {
    const REJOIN: usize = 6;
    let kept = walk.steps.len().saturating_sub(REJOIN);
    let to = if kept > 0 { walk.steps[kept - 1] } else { goal };
    let mut around = path::towards(world.hero().at, to, DETOUR_SEARCH, |cell| world.is_free(ground, cell));
    if around.pop() == Some(to) {
        walk.steps.truncate(kept);
        walk.steps.extend(around.into_iter().rev());
        walk.goal = goal;
    }
}
