//! The bot's hands: from what it sees in each tick to the buttons that it presses.

use rustc_hash::FxHashMap;

use super::chores::{Chore, Needs};
use super::memory::{Aim, Memory, Spot, Visit, locate};
use crate::content::{MenuAction, Trigger};
use crate::dice::Random;
use crate::draw::Ui;
use crate::explore::{Dialogue, Ground, World};
use crate::geometry::{Cell, Direction, MapPoint};
use crate::party::Progress;
use crate::path;
use crate::play::screens::{Action, Page, Screen};
use crate::play::{Button, Input, State, controls, hud};
use crate::project::Project;

/// How often it tries everything again, with other answers, before it gives up.
const ROUNDS: u32 = 6;
/// How often it looks for a way round someone, or after someone, before it leaves them be.
const PATIENCE: u32 = 400;
const DETOUR_SEARCH: usize = 4096;

/// A player who knows the engine's rules, and nothing of any one game.
pub struct Bot {
    dice: Random,
    last: Input,
    memory: Memory,
    walk: Option<Walk>,
    meeting: Option<Meeting>,
    was_fighting: bool,
    is_wary: bool,
    /// Whether it has turned to someone, and has yet to speak to them.
    will_confirm: bool,
    /// How often each question has been answered.
    asked: FxHashMap<(Option<(Spot, Visit)>, String), usize>,
    /// The progress with which no chore was left that the menus allow.
    tended: Option<Progress>,
    /// The rounds since the game last moved on, and how far it had got by then.
    rounds: (u32, Milestone),
}

/// The size of the memory, the flags that are on, and the sum of the variables.
type Milestone = (usize, usize, i64);

struct Walk {
    aim: Aim,
    goal: Cell,
    /// The next cell last.
    steps: Vec<Cell>,
    waited: u32,
}

/// An object that the party has just used, which may yet turn out to lead somewhere.
struct Meeting {
    spot: Spot,
    aim: Aim,
    story: u64,
    /// Where the party will stand afterwards if it doesn't.
    cells: [Cell; 2],
    given: Vec<usize>,
}

impl Bot {
    pub fn new(seed: u64) -> Self {
        let (last, memory, walk, meeting, asked, tended, rounds) = Default::default();
        let dice = Random::stream(seed, 3);
        Self {
            dice,
            last,
            memory,
            walk,
            meeting,
            was_fighting: false,
            is_wary: false,
            will_confirm: false,
            asked,
            tended,
            rounds,
        }
    }

    /// Player one's input for the next tick, or why it can't go on.
    pub fn play(&mut self, project: &Project, state: &State) -> Result<Input, String> {
        let (ui, needs) = (state.ui(project), Needs { project, progress: &state.progress, is_wary: self.is_wary });
        self.memory.fights += u32::from(state.fight().is_some() && !self.was_fighting);
        self.was_fighting = state.fight().is_some();
        self.last = match (state.fight(), state.screen(), state.world()) {
            _ if state.is_changing() => Input::default(),
            (Some(fight), ..) => {
                self.walk = None;
                fight.scene().bot(&ui, &state.progress, self.last, &mut self.dice)
            }
            (_, Some(screen), _) => self.use_menu(&ui, needs, state, screen)?,
            (.., Some(world)) if world.is_busy() => self.watch(&ui, needs, world),
            (.., Some(world)) => self.roam(&ui, needs, state, world)?,
            _ => Input::default(),
        };
        Ok(self.last)
    }

    /// A button, after a tick without any so that it counts as pressed.
    fn tap(&self, input: Input) -> Input {
        if self.last.buttons == 0 { input } else { Input::default() }
    }

    /// The first chore that the party's menu has a way to.
    fn chore(ui: &Ui<'_>, needs: Needs<'_>, state: &State) -> Option<Chore> {
        let rows = state.view(ui).rows(&Page::Party);
        let trades = rows.iter().filter_map(|row| match row.action {
            Action::Menu(MenuAction::Shop { shop }) => needs.trade(shop),
            _ => None,
        });
        needs.upkeep().chain(trades).find(|chore| rows.iter().any(|row| chore.is_served_by(needs.project, &row.action)))
    }

    fn use_menu(&mut self, ui: &Ui<'_>, needs: Needs<'_>, state: &State, screen: &Screen) -> Result<Input, String> {
        let rows = state.view(ui).rows(&screen.page);
        let chore = match screen.page {
            Page::Title => {
                let row =
                    rows.iter().position(|row| matches!(&row.action, Action::Title(action) if action.starts_game()));
                return Ok(screen.menu.steer(row.ok_or("no entry of the title menu starts a game")?, self.last));
            }
            Page::Shop { shop } | Page::Buy { shop } | Page::Sell { shop } => needs.trade(shop),
            _ => Self::chore(ui, needs, state),
        };
        let serves = |action| chore.is_some_and(|chore| chore.is_served_by(needs.project, action));
        Ok(match rows.iter().position(|row| !row.look.disabled && serves(&row.action)) {
            Some(row) => screen.menu.steer(row, self.last),
            None => self.tap(Input::of(&[Button::Cancel])),
        })
    }

    /// Sits through an event.
    fn watch(&mut self, ui: &Ui<'_>, needs: Needs<'_>, world: &World) -> Input {
        if self.walk.take().is_some() && self.meeting.is_none() {
            let ground = Ground::new(needs.project, world.map());
            let underfoot = world.people_at(&ground, world.hero().at).find(|(_, page)| page.trigger == Trigger::Touch);
            if let Some(name) = underfoot.map(|(index, _)| world.area().people[index].name) {
                let visit = Visit::Story(self.memory.story(needs, (world.area().site, name)));
                self.meet(needs, world, Aim { object: Some(name), visit, answers: Vec::new() }, world.hero().at);
            }
        }
        world.dialogue().map_or(Input::default(), |dialogue| self.reply(ui, dialogue))
    }

    /// Gives the answer that worked before, or else each in turn.
    fn reply(&mut self, ui: &Ui<'_>, dialogue: &Dialogue) -> Input {
        if !dialogue.is_asking(ui) {
            return self.tap(Input::of(&[Button::Confirm]));
        }
        let occasion = self.meeting.as_ref().map(|meeting| (meeting.spot, meeting.aim.visit));
        let times = self.asked.entry((occasion, dialogue.text().to_owned())).or_default();
        let known = self.meeting.as_ref().and_then(|meeting| meeting.aim.answers.get(meeting.given.len()));
        let answer = *known.unwrap_or(times) % dialogue.answers().len();
        let input = dialogue.menu().steer(answer, self.last);
        if input.has(Button::Confirm) {
            *times += 1;
            self.meeting.iter_mut().for_each(|meeting| meeting.given.push(answer));
        }
        input
    }

    fn meet(&mut self, needs: Needs<'_>, world: &World, aim: Aim, at: Cell) {
        let Some(spot) = aim.object.map(|name| (world.area().site, name)) else { return };
        let story = self.memory.story(needs, spot);
        self.memory.done.extend([(spot, aim.visit), (spot, Visit::Story(story))]);
        self.meeting = Some(Meeting { spot, aim, story, cells: [world.hero().at, at], given: Vec::new() });
    }

    fn roam(&mut self, ui: &Ui<'_>, needs: Needs<'_>, state: &State, world: &World) -> Result<Input, String> {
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
