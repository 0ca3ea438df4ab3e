//! What each command of an event does.

use std::sync::Arc;

use super::area::TileChange;
use super::effects::Tune;
use super::script::{Script, Wait};
use super::steering::TRAVEL_SEARCH;
use super::{Asked, Dialogue, Ground, Request, World};
use crate::content::{Command, Hero};
use crate::formula::Formula;
use crate::geometry::Cell;
use crate::path;
use crate::play::{Contest, Fault, Tick};
use crate::project::Project;
use crate::value::{Id, Name, Piece, Text, of};

impl Script {
    /// A text in the player's language, with the value of each formula in its place.
    fn wording(&self, tick: &mut Tick<'_>, text: &Text) -> Result<String, Fault> {
        let pieces = Piece::split(tick.ui.tr(text)).map(|piece| match piece {
            Piece::Words(words) => Ok(words.to_owned()),
            Piece::Blank(source) => self.eval(tick, &source.into()).map(|value| value.to_string()),
        });
        pieces.collect()
    }

    fn speak(&mut self, tick: &mut Tick<'_>, text: &Text, answers: Vec<String>, is_high: bool) -> Result<(), Fault> {
        self.wait = Some(Wait::Talk(Dialogue::new(self.voice.clone(), self.wording(tick, text)?, answers, is_high)));
        Ok(())
    }

    fn amount(&self, tick: &mut Tick<'_>, formula: &Formula) -> Result<u32, Fault> {
        Ok(self.eval(tick, formula)?.clamp(0, u32::MAX.into()) as u32)
    }

    fn pause(&mut self, ticks: u32) {
        self.wait = Some(Wait::Time { left: ticks });
    }

    fn fight(&mut self, contest: Contest) -> Asked {
        self.wait = Some(Wait::Fight);
        Ok(Some(Request::Fight(contest)))
    }
}

impl World {
    pub(super) fn obey(&mut self, tick: &mut Tick<'_>, script: &mut Script, command: &Command) -> Asked {
        let (project, rules) = (tick.project, &tick.project.game().explore);
        match command {
            Command::Say { speaker, portrait, text } => {
                script.voice = (tick.ui.tr(speaker).to_owned(), *portrait);
                script.speak(tick, text, Vec::new(), self.is_low(tick.ui))?;
            }
            Command::Choice { text, answers } => {
                let answers =
                    answers.iter().map(|answer| script.wording(tick, &answer.label)).collect::<Result<_, _>>()?;
                script.speak(tick, text, answers, self.is_low(tick.ui))?;
            }
            Command::If { when, then, otherwise } => {
                let holds = script.holds(tick, when)?;
                script.enter(if holds { then } else { otherwise });
            }
            Command::Loop { when, commands } => script.repeat(when, commands),
            Command::Break => script.break_out(),
            Command::SetFlag { flag, on } => tick.progress.set_flag(*flag, *on),
            Command::Set { variable, to } => *tick.progress.variables.entry(*variable) = script.eval(tick, to)?,
            Command::Give { gold, items, loot } => {
                let gold = script.amount(tick, gold)?;
                if self.gain(tick, gold, items, *loot) {
                    tick.sounds.extend(rules.coin_sound);
                }
            }
            Command::Take { gold, items } => {
                let gold = script.amount(tick, gold)?;
                tick.progress.pay(gold);
                items.iter().for_each(|&item| _ = tick.progress.take(item));
            }
            Command::Heal => {
                tick.progress.restore();
                tick.sounds.extend(rules.heal_sound);
            }
            Command::Join { hero } if tick.progress.join(project, *hero) => {
                self.announce(tick, &tick.ui.words.explore.joined, *hero);
            }
            Command::Leave { hero } if tick.progress.leave(*hero) => {
                self.announce(tick, &tick.ui.words.explore.left, *hero)
            }
            Command::Join { .. } | Command::Leave { .. } => {}
            Command::Teach { hero, skill } => tick.progress.teach(*hero, *skill),
            Command::Teleport { to } => return Ok(self.go(tick, *to)),
            Command::Move { actor, to } => {
                script.wait = Some(Wait::Walk { actor: *actor, steps: self.way_for(project, *actor, *to) });
            }
            Command::Vanish => self.vanish(script),
            Command::ChangeTile { at, layer, tile } => {
                self.change_tile(project, TileChange { at: *at, layer: layer.clone(), tile: *tile });
            }
            Command::Wait { ticks } => script.pause(*ticks),
            Command::Fade { to, ticks } => {
                self.effects.fade_to(*to, *ticks);
                script.pause(*ticks);
            }
            Command::Shake { strength, ticks } => {
                self.effects.shake(*strength, *ticks);
                script.pause(*ticks);
            }
            Command::Sound { sound } => tick.sounds.push(*sound),
            Command::Music { music } => self.effects.music = Some(Tune { file: *music }),
            Command::Shop { shop } => {
                script.resume(None);
                return Ok(Some(Request::Shop(*shop)));
            }
            Command::Battle { encounter, .. } => return script.fight(Contest::Battle { encounter: *encounter }),
            Command::Duel { duel, .. } => return script.fight(Contest::Duel { duel: *duel }),
            Command::Siege { siege, .. } => return script.fight(Contest::Siege { siege: *siege }),
            Command::Call { event } => {
                let missing = || script.fault(format!("can't go on: {}", project.missing(event.key())));
                script.call(*event, &project.get(*event).ok_or_else(missing)?.commands);
            }
            Command::End { won, text } => {
                return Ok(Some(Request::End { won: *won, text: script.wording(tick, text)? }));
            }
        }
        Ok(None)
    }

    fn announce(&mut self, tick: &Tick<'_>, words: &Text, hero: Id<Hero>) {
        self.notify(tick.ui, tick.ui.phrase(words, &[("hero", &tick.ui.name(hero))]), None);
    }

    fn vanish(&mut self, script: &Script) {
        if script.site == self.area.site {
            self.use_up(script.actor);
            self.stage.judged = None;
        } else if let Some(area) = self.visited.iter_mut().find(|area| area.site == script.site) {
            Arc::make_mut(area).used.push(script.actor);
        }
    }

    fn change_tile(&mut self, project: &Project, change: TileChange) {
        change.apply(Arc::make_mut(&mut self.stage.map));
        self.area.changes.retain(|old| (old.at, &old.layer) != (change.at, &change.layer));
        self.area.changes.push(change);
        self.free_hero(project);
    }

    /// The cells from the party or an actor to `to`, the next last. A scene must go on, so if the only way leads
    /// through somebody, it does.
    fn way_for(&self, project: &Project, actor: Option<Name<of::Object>>, to: Cell) -> Vec<Cell> {
        let Some(from) = actor.map_or(Some(self.hero.at), |name| Some(self.person(name)?.walker.at)) else {
            return Vec::new();
        };
        let ground = Ground::new(project, self.map());
        let is_free = |cell| cell != self.hero.at && self.is_free(&ground, cell);
        let mut steps = path::towards(from, to, TRAVEL_SEARCH, is_free);
        if steps.last() != Some(&to) {
            steps = path::towards(from, to, TRAVEL_SEARCH, |cell| self.is_open(&ground, cell));
        }
        steps.pop_if(|last| !is_free(*last));
        steps.reverse();
        steps
    }

    /// Walks the party or an actor on, and says whether it is there.
    pub(super) fn lead(&mut self, tick: &Tick<'_>, actor: Option<Name<of::Object>>, steps: &mut Vec<Cell>) -> bool {
        let person = match actor.map(|name| self.stage.named.get(&name)) {
            Some(None) => return true,
            person => person.flatten().copied(),
        };
        if person.map_or(&self.hero, |index| &self.area.people[index].walker).is_moving() {
            return false;
        }
        match (steps.pop(), person) {
            (None, _) => return true,
            (Some(next), None) => {
                self.step_party(tick, next);
                self.is_stepping = false;
            }
            (Some(next), Some(index)) => {
                let ticks = self.page(&Ground::new(tick.project, self.map()), index).map_or(1, |page| page.step_ticks);
                self.step_person(index, next, ticks);
            }
        }
        false
    }
}
