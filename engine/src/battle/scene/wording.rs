//! What the player is told, in the game's own words.

use super::View;
use crate::battle::{Happening, Means, Report};
use crate::content::{Hero, Monster};
use crate::value::{Color, Look, Text};

/// Whether the log has a line for it.
pub(super) fn is_told(what: Happening) -> bool {
    !matches!(what, Happening::Chose { .. } | Happening::Targeted)
}

impl<'a> View<'a> {
    /// A combatant's name and sprite.
    pub fn identity(&self, who: usize) -> Option<(&'a Text, Look)> {
        let (project, id) = (self.ui.project, self.rules.key_of(who)?.id);
        if self.rules.is_hero(who) {
            project.get::<Hero>(id.into()).map(|hero| (&hero.name, hero.sprite))
        } else {
            project.get::<Monster>(id.into()).map(|monster| (&monster.name, monster.sprite))
        }
    }

    /// A combatant's name, with a number if there are more of the same.
    pub fn name(&self, who: usize) -> String {
        let name = self.identity(who).map_or("", |(name, _)| self.ui.tr(name));
        let twins =
            || (0..self.rules.combatants.len()).filter(|&other| self.rules.key_of(other) == self.rules.key_of(who));
        match twins().count() {
            ..=1 => name.to_owned(),
            _ => format!("{name} {}", twins().filter(|&other| other <= who).count()),
        }
    }

    /// The name, the description and the icon of a skill or item.
    pub fn presentation(&self, means: Means) -> (&'a str, &'a str, Option<Look>) {
        let project = self.ui.project;
        let parts = match means {
            Means::Skill { skill } => project.get(skill).map(|it| (&it.name, &it.description, it.icon)),
            Means::Item { item } => project.get(item).map(|it| (&it.name, &it.description, it.icon)),
        };
        parts.map_or(("", "", None), |(name, description, icon)| (self.ui.tr(name), self.ui.tr(description), icon))
    }

    /// The line of the log.
    pub fn message(&self, report: Report) -> String {
        let words = &self.ui.words.battle;
        let (text, thing, amount) = match report.what {
            Happening::Appeared => (&words.appears, "", 0),
            Happening::Used { means, .. } => (&words.uses, self.presentation(means).0, 0),
            Happening::Waited => (&words.waits, "", 0),
            Happening::Stopped { status } => (&words.skips, self.ui.name(status), 0),
            Happening::Triggered { skill } => (&words.passive, self.ui.name(skill), 0),
            Happening::Missed => (&words.misses, "", 0),
            Happening::Failed => (&words.fails, "", 0),
            Happening::Hurt { amount, rate: 101.. } => (&words.weak, "", amount),
            Happening::Hurt { amount, rate: ..=99 } => (&words.resists, "", amount),
            Happening::Hurt { amount, .. } => (&words.hurt, "", amount),
            Happening::Suffered { status, amount } => (&words.suffers, self.ui.name(status), amount),
            Happening::Restored { stat, amount: amount @ 0.. } => (&words.regains, self.ui.stat_label(stat), amount),
            Happening::Restored { stat, amount } => (&words.loses, self.ui.stat_label(stat), amount),
            Happening::Afflicted { status } => (&words.gains_status, self.ui.name(status), 0),
            Happening::Recovered { status } => (&words.loses_status, self.ui.name(status), 0),
            Happening::Immune { status } => (&words.immune, self.ui.name(status), 0),
            Happening::Fell => (&words.falls, "", 0),
            Happening::Fled => (&words.flees, "", 0),
            Happening::Chose { .. } | Happening::Targeted => return String::new(),
        };
        let (name, amount) = (self.name(report.who as usize), amount.unsigned_abs());
        self.ui.phrase(
            text,
            &[("name", &name), ("amount", &amount), ("skill", &thing), ("status", &thing), ("stat", &thing)],
        )
    }

    /// What floats up from the one it happened to, with its colour and its scale.
    pub fn floater(&self, report: Report) -> Option<(String, Color, i32)> {
        let skin = self.ui.skin;
        let hurt = if self.rules.is_hero(report.who as usize) { skin.bad } else { skin.text };
        Some(match report.what {
            Happening::Hurt { amount, rate: 101.. } => (amount.to_string(), skin.accent, 2),
            Happening::Hurt { amount, .. } => (amount.to_string(), hurt, 2),
            Happening::Suffered { amount, .. } => (amount.to_string(), skin.bad, 1),
            Happening::Restored { stat, amount } => (format!("{amount:+}"), self.ui.stat_color(stat), 2),
            Happening::Missed | Happening::Failed => (self.ui.tr(&self.ui.words.battle.miss).to_owned(), skin.text, 1),
            Happening::Afflicted { status } => (self.ui.name(status).to_owned(), skin.accent, 1),
            _ => return None,
        })
    }
}
