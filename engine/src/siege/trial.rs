//! Whole sieges played without a screen, for the odds and the balance lab.

use super::{Defence, Order, Refusal, Stage};
use crate::content::{Placement, Siege};
use crate::dice::Random;
use crate::party::Progress;
use crate::play::{Fault, Outcome, TICKS_PER_SECOND};
use crate::project::Project;
use crate::value::Id;

/// A siege that lasts an hour, as when enemies are frozen for good, is a draw.
const LONGEST: u32 = 3600 * TICKS_PER_SECOND;
/// The ticks that a player takes to look at the field and buy something.
const REACTION: u32 = 20;

/// Who builds the towers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Defender {
    #[default]
    Bot,
    /// The siege's own `layout`, bought in order as gold allows.
    Layout,
}

/// How one siege went.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub outcome: Outcome,
    /// The number of the wave in which it was decided.
    pub last_wave: u32,
    pub lives: u32,
    /// How many enemies of each wave got through. Play goes on after a loss, so that every wave has a figure.
    pub leaks: Vec<u32>,
    /// What was bought, in order.
    pub bought: Vec<Placement>,
}

impl Trial {
    pub fn run(stage: &Stage<'_>, defender: Defender, seed: u64) -> Result<Self, Fault> {
        let (mut defence, mut dice) = (Defence::new(stage), Random::new(seed));
        let (mut bought, mut told, mut lost_in, mut weighed) = (Vec::new(), Vec::new(), None, None);
        while !defence.is_spent(stage) && defence.clock < LONGEST {
            // The bot's advice is costly, and seldom changes unless its gold or the wave has.
            let is_news = defender == Defender::Layout || weighed != Some((defence.gold, defence.next_wave));
            if is_news && defence.clock.is_multiple_of(REACTION) {
                bought.extend(std::iter::from_fn(|| buy(&mut defence, stage, defender, seed)));
                weighed = Some((defence.gold, defence.next_wave));
            }
            if defence.countdown.is_none() {
                defence.begin_wave(stage);
            }
            defence.step(stage, &mut dice, &mut told)?;
            told.clear();
            lost_in = lost_in.or((defence.lives == 0).then_some(defence.next_wave));
        }
        Ok(Self {
            outcome: defence.outcome(stage).unwrap_or(Outcome::Draw),
            last_wave: lost_in.unwrap_or(defence.next_wave),
            lives: defence.lives,
            leaks: defence.leaks,
            bought,
        })
    }
}

/// One siege played by the bot: its outcome, and the number of the wave that decided it.
pub fn play_out(project: &Project, id: Id<Siege>, seed: u64) -> Result<(Outcome, u32), Fault> {
    let progress = Progress::new(project);
    let trial = Trial::run(&Stage::new(project, id, &progress)?, Defender::Bot, seed)?;
    Ok((trial.outcome, trial.last_wave))
}

fn buy(defence: &mut Defence, stage: &Stage<'_>, defender: Defender, whim: u64) -> Option<Placement> {
    let order = match defender {
        Defender::Bot => defence.advice(stage, whim),
        Defender::Layout => next_in_layout(defence, stage),
    }?;
    let (Order::Build { at, .. } | Order::Upgrade { at }) = order else { return None };
    defence.obey(stage, order).ok()?;
    defence.tower_at(at).map(|turret| Placement { tower: turret.tower, at, level: turret.level + 1 })
}

/// The first purchase of the layout that is still to be made, passing over any that never can be.
fn next_in_layout(defence: &Defence, stage: &Stage<'_>) -> Option<Order> {
    let mut orders =
        stage.siege.layout.iter().filter_map(|&Placement { tower, at, level }| match defence.tower_at(at) {
            None => Some(Order::Build { tower, at }),
            Some(turret) => (turret.level + 1 < level).then_some(Order::Upgrade { at }),
        });
    orders.find(|&order| matches!(defence.check(stage, order), Ok(_) | Err(Refusal::TooDear | Refusal::Occupied)))
}
