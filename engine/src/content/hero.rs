//! Stats and heroes.

use std::sync::LazyLock;

use super::{AiRow, AiSkill, Item, Rules, Skill, Status};
use crate::check::Check;
use crate::dice::Random;
use crate::formula::{EvalError, Formula, Vocabulary};
use crate::project::Project;
use crate::value::{Color, Declared, Id, Look, Name, Table, Text, of};
use crate::walk::Walk;

const CURVE_NAMES: Vocabulary = Vocabulary { names: &[("level", "The hero's level.")], ..Vocabulary::NONE };

/// The highest level that a hero can be given.
pub const TOP_LEVEL: i32 = 1000;

/// `hp`, the stat at 0 of which one falls.
pub fn health() -> Name<of::Stat> {
    static NAME: LazyLock<Name<of::Stat>> = LazyLock::new(|| "hp".into());
    *NAME
}

/// `level`, the stat that experience raises.
pub fn level_stat() -> Name<of::Stat> {
    static NAME: LazyLock<Name<of::Stat>> = LazyLock::new(|| "level".into());
    *NAME
}

pub(super) fn check_health(stats: &Table<Name<of::Stat>, i32>, check: &mut Check<'_>) {
    match stats.get(&health()) {
        None => drop(check.error("stats", "it has no `hp`, so it would fall before its first turn")),
        Some(0) => drop(check.error("stats.hp", "`hp` must be at least 1")),
        Some(_) => {}
    }
}

/// A number that heroes and monsters have.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Stat {
    /// What formulas call it.
    pub id: Declared<of::Stat>,
    /// What players see.
    pub label: Text,
    /// Whether it is used up and restored, as mana is. `hp` always is.
    pub spendable: bool,
    /// The colour of its bar, if it is spendable. Without one, the skin's.
    pub color: Option<Color>,
}

impl Stat {
    /// Whether so little is left of a stat that the player is warned.
    pub fn is_low(name: Name<of::Stat>, left: i64, most: i64) -> bool {
        name == health() && left * 4 <= most
    }

    /// Whether it has a current value below its greatest.
    pub fn is_spendable(&self) -> bool {
        self.spendable || self.id.name() == health()
    }
}

/// A member of the party.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Hero {
    /// What players see.
    pub name: Text,
    /// The sprite in battle, facing right. Its clips are `idle` and, if it has them, `attack`, `hurt` and `down`.
    pub sprite: Look,
    /// The sprite on maps, with the clips `down` and `walk-down`, and the same for the other directions.
    pub walker: Look,
    /// The picture in menus.
    pub portrait: Option<Look>,
    /// The stats at the start. `hp` is both the starting and the greatest health.
    #[walk(range = 0..=1_000_000)]
    pub stats: Table<Name<of::Stat>, i32>,
    /// Curves over the level. From its starting value, a stat rises as its curve does: `6 * level` adds 6 a level.
    #[walk(reads = CURVE_NAMES)]
    pub growth: Table<Name<of::Stat>, Formula>,
    /// The experience that it takes to get from a level to the next.
    #[walk(default = "10 * level * level", reads = CURVE_NAMES)]
    pub experience: Formula,
    /// The last level.
    #[walk(default = 99, range = 1..=TOP_LEVEL)]
    pub max_level: i32,
    /// What the Attack command does.
    pub attack: Option<Id<Skill>>,
    /// The other skills, passive ones too.
    pub skills: Vec<Lesson>,
    /// What is worn at the start.
    pub equipment: Vec<Id<Item>>,
    /// The share of damage taken from an element: 200 is a weakness, and 0 is proof against it.
    #[walk(range = 0..=1000, unit = "%")]
    pub elements: Table<Name<of::Element>, i32>,
    /// Statuses that this hero never gets.
    pub immune: Vec<Id<Status>>,
    /// How this hero plays when odds are worked out with the tactics `Table`.
    pub ai: Vec<AiRow<AiSkill>>,
}

/// A skill that comes with a level.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Lesson {
    /// What is learned.
    pub skill: Id<Skill>,
    /// From which level it is known.
    #[walk(default = 1, range = 1..=TOP_LEVEL)]
    pub level: i32,
}

fn curve_at(curve: &Formula, level: i32) -> Result<i64, EvalError> {
    curve.eval(|_| Some(level.into()), &mut Random::new(0))
}

impl Hero {
    /// The level at which this hero joins.
    pub fn first_level(&self) -> i32 {
        self.stats.get(&level_stat()).copied().unwrap_or(1)
    }

    /// The last level, which is never below the first.
    pub fn last_level(&self) -> i32 {
        self.max_level.min(TOP_LEVEL).max(self.first_level())
    }

    /// A stat at a level, without equipment. A curve that fails, which `check` reports, adds nothing.
    pub fn stat_at(&self, stat: Name<of::Stat>, level: i32) -> i32 {
        if stat == level_stat() {
            return level;
        }
        let rise = |curve| curve_at(curve, level).ok()?.checked_sub(curve_at(curve, self.first_level()).ok()?);
        let start = i64::from(self.stats.get(&stat).copied().unwrap_or(0));
        start.saturating_add(self.growth.get(&stat).and_then(rise).unwrap_or(0)).clamp(0, i32::MAX.into()) as i32
    }

    /// The experience from a level to the next, unless it is the last.
    pub fn experience_after(&self, level: i32) -> Option<u32> {
        let needed = curve_at(&self.experience, level).ok().filter(|_| level < self.last_level())?;
        Some(needed.clamp(1, u32::MAX.into()) as u32)
    }
}

impl Rules for Hero {
    fn check(&self, check: &mut Check<'_>) {
        check_health(&self.stats, check);
        let growth = self.growth.iter().map(|(stat, curve)| (format!("growth.{stat}"), curve));
        let curves = growth.chain([("experience".to_owned(), &self.experience)]);
        for (path, curve) in curves.filter(|(_, curve)| curve.mistake(&CURVE_NAMES).is_none()) {
            let mut levels = self.first_level().max(0)..=self.last_level();
            if let Some((level, error)) = levels.find_map(|level| Some((level, curve_at(curve, level).err()?))) {
                check.error(path, format!("the curve has no value at level {level}: {error}"));
            }
        }
        for (index, &id) in self.equipment.iter().enumerate() {
            if check.project.get(id).is_some_and(|item| item.slot.is_none()) {
                check.error(format!("equipment.{index}"), format!("`{id}` has no slot, so it can't be worn"));
            }
        }
        for (index, _) in self.skills.iter().enumerate().filter(|(_, lesson)| lesson.level > self.last_level()) {
            check.warn(format!("skills.{index}.level"), "this is past the last level, so it is never learned");
        }
        match self.attack.map(|id| check.project.get(id)) {
            None => drop(check.warn("attack", "this hero has no attack")),
            Some(Some(skill)) if skill.passive.is_some() => drop(check.error("attack", "an attack can't be passive")),
            Some(_) => {}
        }
    }

    /// The first hero there is, under a new name.
    fn starter(project: &Project) -> Self {
        let plain = || {
            let look = project.all().next().map(|(id, _)| Look::from(id)).unwrap_or_default();
            let attack = project.all::<Skill>().find(|(_, it)| it.passive.is_none() && it.target.is_hostile());
            let (stats, attack) = (Table(vec![(health(), 30)]), attack.map(|(id, _)| id));
            Self { sprite: look, walker: look, stats, attack, ..Self::default() }
        };
        Self { name: "New hero".into(), ..project.all::<Self>().next().map_or_else(plain, |(_, hero)| hero.clone()) }
    }
}
