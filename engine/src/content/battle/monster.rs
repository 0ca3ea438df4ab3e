use super::{AiRow, AiSkill};
use crate::check::Check;
use crate::content::{Loot, Rules, Skill, SkillTarget, Status, check_health, health};
use crate::project::Project;
use crate::value::{Id, Look, Name, Table, Text, of};
use crate::walk::Walk;

/// An enemy, in battles and in sieges.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Monster {
    /// What players see.
    pub name: Text,
    /// The sprite in battle, facing left. Its clips are `idle` and, if it has them, `attack` and `hurt`.
    pub sprite: Look,
    /// The sprite in sieges, if not the same. Its clips are `walk-down` and so on, and one named after each status.
    pub walker: Option<Look>,
    /// `hp` is both the starting and the greatest health.
    #[walk(range = 0..=1_000_000)]
    pub stats: Table<Name<of::Stat>, i32>,
    /// What it does in a battle. The first row that applies decides.
    pub ai: Vec<AiRow<AiSkill>>,
    /// Skills that work by themselves.
    pub passives: Vec<Id<Skill>>,
    /// The share of damage that it takes from an element: 200 is a weakness, and 0 is proof against it.
    #[walk(range = 0..=1000, unit = "%")]
    pub elements: Table<Name<of::Element>, i32>,
    /// Statuses that it never gets.
    pub immune: Vec<Id<Status>>,
    /// How far it walks each tick in a siege.
    #[walk(default = 2, range = 1..=10_000, unit = "units")]
    pub pace: u32,
    /// The lives lost when it gets through in a siege.
    #[walk(default = 1)]
    pub lives: u32,
    /// The gold for beating it.
    pub gold: u32,
    /// The experience for beating it.
    pub experience: u32,
    /// Rolled when it is beaten.
    pub loot: Option<Id<Loot>>,
}

impl Rules for Monster {
    fn check(&self, check: &mut Check<'_>) {
        check_health(&self.stats, check);
        for (index, cause) in crate::odds::dead_rows(check.project, &self.ai, self.stats.get(&health()).copied()) {
            check.warn(format!("ai.{index}"), format!("this row can never fire: {cause}"));
        }
        for (row, choices) in self.ai.iter().map(|row| &row.choose).enumerate() {
            for (index, id) in choices.iter().map(|choice| choice.skill).enumerate() {
                if check.project.get(id).is_some_and(|skill| skill.passive.is_some()) {
                    check.warn(
                        format!("ai.{row}.choose.{index}.skill"),
                        format!("`{id}` is passive, so it is never chosen"),
                    );
                }
            }
        }
        for (index, &id) in self.passives.iter().enumerate() {
            if check.project.get(id).is_some_and(|skill| skill.passive.is_none()) {
                check.warn(format!("passives.{index}"), format!("`{id}` is not passive, so it does nothing here"));
            }
        }
    }

    /// The frailest monster there is, under a new name; or else one that uses the first skill that hurts.
    fn starter(project: &Project) -> Self {
        let fighters = project.all::<Self>().map(|(_, monster)| monster).filter(|monster| !monster.ai.is_empty());
        let model = fighters.min_by_key(|monster| monster.stats.get(&health()).copied()).cloned();
        let plain = || {
            let attack = project.all::<Skill>().find(|(_, it)| it.passive.is_none() && it.target == SkillTarget::Foe);
            let row = |(skill, _)| AiRow { choose: vec![AiSkill { skill, ..AiSkill::default() }], ..AiRow::default() };
            Self {
                sprite: project.all().next().map(|(id, _)| Look::from(id)).unwrap_or_default(),
                stats: Table(vec![(health(), 20)]),
                ai: attack.map(row).into_iter().collect(),
                ..Self::default()
            }
        };
        Self { name: "New monster".into(), ..model.unwrap_or_else(plain) }
    }
}
