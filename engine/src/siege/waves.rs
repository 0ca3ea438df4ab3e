//! When enemies appear.

use super::{Defence, Happening, Stage};
use crate::content::{Group, Wave};
use crate::dice::Dice;
use crate::play::{Fault, TICKS_PER_SECOND};
use crate::walk::Walk;

/// A wave that is still sending enemies. Calling one early makes two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub(super) struct March {
    wave: u32,
    /// The ticks since it began.
    age: u32,
}

impl Stage<'_> {
    /// All the gold that a wave pays if none of it gets through.
    pub fn purse(&self, wave: &Wave) -> u32 {
        let bounty = |group: &Group| self.project.get(group.monster).map_or(0, |monster| monster.gold);
        wave.groups.iter().map(|group| bounty(group).saturating_mul(group.count)).fold(wave.gold, u32::saturating_add)
    }
}

impl Defence {
    /// The next wave, unless the last has begun.
    pub(super) fn coming<'a>(&self, stage: &Stage<'a>) -> Option<&'a Wave> {
        stage.siege.waves.get(self.next_wave as usize)
    }

    /// The gold for calling the next wave now.
    pub(super) fn early_gold(&self, stage: &Stage<'_>) -> u32 {
        (self.countdown.unwrap_or(0) / TICKS_PER_SECOND).saturating_mul(stage.siege.early_gold)
    }

    pub(super) fn begin_wave(&mut self, stage: &Stage<'_>) {
        let Some(wave) = self.coming(stage) else { return };
        self.marches.push(March { wave: self.next_wave, age: 0 });
        self.gold = self.gold.saturating_add(wave.gold);
        self.next_wave += 1;
        self.countdown = self.coming(stage).map(|next| wave.length().saturating_add(next.rest));
    }

    /// Counts down to the next wave, and brings on the enemies that are due.
    pub(super) fn muster(
        &mut self,
        stage: &Stage<'_>,
        dice: &mut dyn Dice,
        told: &mut Vec<Happening>,
    ) -> Result<(), Fault> {
        // A wave that an edit adds after the last has begun would otherwise wait for ever.
        let added = || self.coming(stage).filter(|_| self.appeared > 0).map(|wave| wave.rest);
        self.countdown = self.countdown.or_else(added).map(|left| left.saturating_sub(1));
        while self.countdown.take_if(|left| *left == 0).is_some() {
            self.begin_wave(stage);
        }
        for march in std::mem::take(&mut self.marches) {
            let Some(wave) = stage.siege.waves.get(march.wave as usize) else { continue };
            if march.age == 0 {
                told.push(Happening::WaveBegan);
            }
            for group in wave.groups.iter().filter(|group| group.is_due(march.age)) {
                self.bring_on(stage, group, march.wave, dice)?;
            }
            if march.age < wave.length() {
                self.marches.push(March { age: march.age + 1, ..march });
            }
        }
        Ok(())
    }

    fn bring_on(&mut self, stage: &Stage<'_>, group: &Group, wave: u32, dice: &mut dyn Dice) -> Result<(), Fault> {
        let entrances = &stage.field.entrances;
        let missing = || format!("{} has no marker `{}` to come from", stage.siege.map.key(), group.entrance);
        let entrance = entrances.iter().position(|&(name, _)| name == group.entrance);
        let entrance = entrance.ok_or_else(|| Fault::new(stage.id.key(), missing()))?;
        let mut enemy = stage.recruit(group, wave, dice)?;
        enemy.enter(&stage.field, entrance, entrances[entrance].1);
        enemy.number = self.appeared;
        self.appeared = self.appeared.saturating_add(1);
        self.enemies.push(enemy);
        Ok(())
    }
}
