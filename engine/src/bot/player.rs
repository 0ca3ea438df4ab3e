//! The bot's hands: from what it sees in each tick to the buttons that it presses.

mod walking;

use rustc_hash::FxHashMap;
use walking::Walk;

use super::chores::{Chore, Needs};
use super::memory::{Aim, Memory, Spot, Visit};
use crate::content::{MenuAction, Trigger};
use crate::draw::Ui;
use crate::explore::{Dialogue, Ground, World};
use crate::geometry::Cell;
use crate::party::Progress;
use crate::play::screens::{Action, Page, Screen};
use crate::play::{Button, Input, State};
use crate::project::Project;

/// A player who knows the engine's rules, and nothing of any one game.
#[derive(Default)]
pub struct Bot {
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
    /// Player one's input for the next tick, or why it can't go on.
    pub fn play(&mut self, project: &Project, state: &State) -> Result<Input, String> {
        let (ui, needs) = (state.ui(project), Needs { project, progress: &state.progress, is_wary: self.is_wary });
        self.memory.fights += u32::from(state.fight().is_some() && !self.was_fighting);
        self.was_fighting = state.fight().is_some();
        self.last = match (state.fight(), state.screen(), state.world()) {
            _ if state.is_changing() => Input::default(),
            (Some(fight), ..) => {
                self.walk = None;
                fight.scene().bot(&ui, &state.progress, self.last)
            }
            (_, Some(screen), _) => self.use_menu(&ui, needs, state, screen)?,
            (.., Some(world)) if world.is_busy() => self.watch(&ui, needs, world),
            (.., Some(world)) => self.roam(&ui, needs, state, world)?,
            _ => Input::default(),
        };
        Ok(self.last)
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
            None => Input::of(&[Button::Cancel]).after(self.last),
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
            return Input::of(&[Button::Confirm]).after(self.last);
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
}
