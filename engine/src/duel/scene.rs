//! A duel as a part of a game: the screens around a match, and who controls which side.

use super::cpu::Cpu;
use super::screens::Entry;
use super::{Bout, Card, Pair, roster};
use crate::content::{AttackButton, Duel, Fighter, Item};
use crate::draw::{Picture, Ui};
use crate::party::Progress;
use crate::play::{Button, Fault, Input, Menu, MenuEvent, Outcome, Pad, Scene, Tick, need};
use crate::project::Project;
use crate::value::{Id, SoundFile};
use crate::walk::Walk;

/// What a duel is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum Screen {
    /// Who plays which side.
    Start,
    /// The roster.
    Choose,
    Fight,
    /// Pauses the fight, lists the moves and asks whether to quit.
    Quit,
    Result,
}

/// A duel from its first screen to its last.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct DuelScene {
    pub duel: Id<Duel>,
    pub screen: Screen,
    pub fighters: Pair<Id<Fighter>>,
    pub bout: Bout,
    /// The ticks since the screen opened.
    pub(super) age: u32,
    pub(super) menu: Menu,
    pub(super) is_human: Pair<bool>,
    /// Who has confirmed their fighter.
    pub(super) is_ready: Pair<bool>,
    /// How the last match ended for the left side.
    pub(super) result: Option<Outcome>,
    /// The prize, once it has been won. A rematch empties it, so that it is neither shown nor won again.
    pub(super) prize: Option<Prize>,
    cpus: Pair<Cpu>,
    /// What the CPU would do on player one's side, which is how the bot plays.
    advice: Input,
}

/// What a duel's loot table gave.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Prize {
    pub gold: u32,
    pub items: Vec<Id<Item>>,
}

impl DuelScene {
    pub fn new(project: &Project, id: Id<Duel>) -> Result<Self, Fault> {
        let mut scene = Self { duel: id, is_human: Pair([true, false]), ..Self::default() };
        let duel = scene.content(project)?;
        scene.fighters = Pair([duel.left, duel.right]);
        scene.bout = Bout::new(&scene.card(project)?);
        scene.open(if duel.menus { Screen::Start } else { Screen::Fight });
        Ok(scene)
    }

    fn content<'a>(&self, project: &'a Project) -> Result<&'a Duel, Fault> {
        need(project, self.duel, self.duel.key())
    }

    fn card<'a>(&self, project: &'a Project) -> Result<Card<'a>, Fault> {
        Card::new(project, self.content(project)?, self.fighters.0)
    }

    fn open(&mut self, screen: Screen) {
        (self.screen, self.age, self.menu, self.is_ready) = (screen, 0, Menu::default(), Pair::default());
    }

    fn start_match(&mut self, project: &Project) -> Result<(), Fault> {
        self.bout = Bout::new(&self.card(project)?);
        self.prize.iter_mut().for_each(|prize| *prize = Prize::default());
        self.open(Screen::Fight);
        Ok(())
    }

    /// Whose controls work a side. Someone who plays alone always has player one's.
    pub(super) fn pad_of(&self, side: usize) -> usize {
        if self.is_human.0 == [true; 2] { side } else { 0 }
    }

    fn side_of_player_one(&self) -> usize {
        usize::from(self.is_human.0 == [false, true])
    }

    /// How the last match ended for player one.
    fn outcome(&self) -> Outcome {
        match (self.result, self.side_of_player_one()) {
            (Some(Outcome::Won), 1) => Outcome::Lost,
            (Some(Outcome::Lost), 1) => Outcome::Won,
            (result, _) => result.unwrap_or(Outcome::Ran),
        }
    }

    /// Two players choose at once. One player chooses for the left side and then for the right.
    pub(super) fn is_choosing(&self, side: usize) -> bool {
        !self.is_ready[side] && (side == 0 || self.is_ready[0] || self.pad_of(1) == 1)
    }

    fn tick_roster(&mut self, tick: &mut Tick<'_>, duel: &Duel) -> Result<(), Fault> {
        let (fighters, skin) = (duel.fighters(), tick.ui.skin);
        let choosing = [0, 1].map(|side| self.is_choosing(side));
        for side in (0..2).filter(|&side| choosing[side]) {
            let (pad, stand) = (tick.pads[self.pad_of(side)], roster::showcase(tick.ui, side));
            let click = tick.pads[0].clicked().filter(|&point| roster::panel(tick.ui, side).contains(point));
            let third = click.map(|at| if stand.contains(at) { (at.x - stand.x) * 3 / stand.width.max(1) } else { 1 });
            let turn = third
                .map_or(i32::from(pad.repeated(Button::Right)) - i32::from(pad.repeated(Button::Left)), |third| {
                    third - 1
                });
            if turn != 0 {
                let now = fighters.iter().position(|&id| id == self.fighters[side]).unwrap_or(0);
                self.fighters[side] = fighters[(now as i32 + turn).rem_euclid(fighters.len() as i32) as usize];
                tick.sounds.extend(skin.cursor_sound);
            } else if click.is_some() || pad.pressed(Button::Confirm) || pad.pressed(Button::Punch) {
                self.is_ready[side] = true;
                tick.sounds.extend(skin.confirm_sound);
            }
        }
        if self.is_ready.0 == [true; 2] {
            self.start_match(tick.project)?;
        } else if tick.pads[0].pressed(Button::Cancel) {
            self.open(if self.is_ready.0 == [false; 2] { Screen::Start } else { Screen::Choose });
            tick.sounds.extend(skin.cancel_sound);
        }
        Ok(())
    }

    fn tick_fight(&mut self, tick: &mut Tick<'_>) -> Result<(), Fault> {
        // One key may be both Cancel and an attack, and then it attacks.
        let pauses = |pad: &Pad| {
            let attacks = AttackButton::ALL.iter().any(|&button| pad.held(button.into()));
            !attacks && (pad.pressed(Button::Menu) || pad.pressed(Button::Cancel))
        };
        if tick.pads.iter().any(pauses) {
            self.open(Screen::Quit);
            return Ok(());
        }
        let card = self.card(tick.project)?;
        let mut inputs = [0, 1].map(|side| tick.pads[self.pad_of(side)].now);
        for (side, input) in inputs.iter_mut().enumerate() {
            if !self.is_human[side] {
                *input = self.cpus[side].input(&self.bout, side, &card, tick.dice)?;
            } else if side == self.side_of_player_one() {
                self.advice = self.cpus[side].input(&self.bout, side, &card, tick.decoration).unwrap_or_default();
            }
        }
        if let Some(result) = self.bout.tick(&card, inputs, tick.sounds) {
            self.result = Some(result);
            self.open(Screen::Result);
            self.award_prize(tick, card.duel);
        }
        Ok(())
    }

    /// Only for beating the CPU, and only once however many rematches follow.
    fn award_prize(&mut self, tick: &mut Tick<'_>, duel: &Duel) {
        let is_earned = self.outcome() == Outcome::Won && self.is_human[0] != self.is_human[1] && self.prize.is_none();
        if is_earned && duel.prize.is_some() {
            let haul = tick.award(duel.prize);
            self.prize = Some(Prize { gold: haul.gold, items: haul.items });
        }
    }

    fn tick_menu(&mut self, tick: &mut Tick<'_>, duel: &Duel) -> Result<Option<Outcome>, Fault> {
        let entries = self.entries(duel);
        let (window, rows) = self.menu_layout(tick.ui, entries);
        let entry = match self.menu.tick(tick, window, &rows) {
            Some(MenuEvent::Chose(row)) => entries.get(row).copied(),
            Some(MenuEvent::Cancelled) if self.screen == Screen::Quit => Some(Entry::Resume),
            Some(MenuEvent::Cancelled) => entries.last().copied(),
            None => (self.screen == Screen::Quit && tick.pads[0].pressed(Button::Menu)).then_some(Entry::Resume),
        };
        match entry {
            Some(Entry::Seat(is_human)) => {
                (self.is_human, self.result) = (Pair(is_human), None);
                self.open(Screen::Choose);
            }
            Some(Entry::ChangeFighters) => self.open(Screen::Choose),
            Some(Entry::Rematch) => self.start_match(tick.project)?,
            Some(Entry::Resume) => self.open(Screen::Fight),
            Some(Entry::Quit) if self.screen == Screen::Quit => return Ok(Some(Outcome::Ran)),
            Some(Entry::Quit | Entry::Proceed) => return Ok(Some(self.outcome())),
            None => {}
        }
        Ok(None)
    }
}

impl Scene for DuelScene {
    fn tick(&mut self, tick: &mut Tick<'_>) -> Result<Option<Outcome>, Fault> {
        let duel = self.content(tick.project)?;
        self.age = self.age.saturating_add(1);
        match self.screen {
            Screen::Choose => self.tick_roster(tick, duel).map(|()| None),
            Screen::Fight => self.tick_fight(tick).map(|()| None),
            Screen::Start | Screen::Quit | Screen::Result => self.tick_menu(tick, duel),
        }
    }

    fn draw(&self, ui: &Ui<'_>, _progress: &Progress, target: &mut Picture) {
        match self.card(ui.project) {
            Ok(card) => self.draw_screen(&card, ui, target),
            Err(_) => target.clear(ui.skin.shade),
        }
    }

    fn music(&self, project: &Project) -> Option<SoundFile> {
        project.get(self.duel)?.stage.music
    }

    fn bot(&self, ui: &Ui<'_>, _progress: &Progress, last: Input) -> Input {
        let entries = self.content(ui.project).map_or(&[][..], |duel| self.entries(duel));
        match self.screen {
            Screen::Fight => self.advice,
            Screen::Start | Screen::Choose | Screen::Quit => self.menu.steer(0, last),
            Screen::Result => self.menu.steer(entries.len().saturating_sub(1), last),
        }
    }
}
