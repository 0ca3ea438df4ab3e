use crate::content::{Hero, Item, Skill, Status, health};
use crate::project::Project;
use crate::value::{Id, Name, Table, of};
use crate::walk::Walk;

/// A hero as a game has changed them. Their stats follow from the content, so retuning reaches old saves.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Walk)]
pub struct Member {
    /// Who.
    pub hero: Id<Hero>,
    /// The levels gained since joining.
    pub levels_gained: i32,
    /// The experience gathered since the last level.
    pub experience: u32,
    /// How far each spendable stat is below its greatest.
    pub spent: Table<Name<of::Stat>, i32>,
    /// Whether they have fallen. It is kept apart, so that a better armour or a retuned curve revives nobody.
    pub fallen: bool,
    /// What is worn in each slot.
    pub equipment: Table<Name<of::Slot>, Id<Item>>,
    /// Skills taught by events, besides those that come with levels.
    pub taught: Vec<Id<Skill>>,
    /// Each status, with the turns that it has left.
    pub statuses: Table<Id<Status>, i32>,
}

impl Member {
    /// A hero as they join.
    pub fn new(project: &Project, hero: Id<Hero>) -> Self {
        let mut member = Self { hero, ..Self::default() };
        for &item in project.get(hero).map_or(&[][..], |hero| &hero.equipment) {
            member.equip(project, item);
        }
        member
    }

    pub fn level(&self, project: &Project) -> i32 {
        project.get(self.hero).map_or(1, Hero::first_level).saturating_add(self.levels_gained)
    }

    /// Moves to the start of a level, or of the last one.
    pub fn set_level(&mut self, project: &Project, level: i32) {
        let Some(hero) = project.get(self.hero) else { return };
        self.levels_gained = level.min(hero.last_level()).saturating_sub(hero.first_level());
        self.experience = 0;
    }

    /// What [`Self::experience`] must reach for the next level, unless this is the last.
    pub fn next_level(&self, project: &Project) -> Option<u32> {
        project.get(self.hero)?.experience_after(self.level(project))
    }

    /// Adds experience, and returns the number of levels that it brings.
    pub fn gain(&mut self, project: &Project, experience: u32) -> u32 {
        self.experience = self.experience.saturating_add(experience);
        let mut levels = 0;
        while let Some(needed) = self.next_level(project).filter(|needed| *needed <= self.experience) {
            self.experience -= needed;
            self.levels_gained = self.levels_gained.saturating_add(1);
            levels += 1;
        }
        levels
    }

    /// A stat with growth and equipment, and nothing spent.
    pub fn greatest(&self, project: &Project, stat: Name<of::Stat>) -> i32 {
        let own = project.get(self.hero).map_or(0, |hero| hero.stat_at(stat, self.level(project)));
        let bonuses = self.equipment.iter().filter_map(|&(_, item)| project.get(item)?.bonus.get(&stat));
        bonuses.fold(own, |sum, bonus| sum.saturating_add(*bonus)).max((stat == health()).into())
    }

    /// A stat as it is now.
    pub fn stat(&self, project: &Project, stat: Name<of::Stat>) -> i32 {
        let left = self.greatest(project, stat).saturating_sub(self.spent.get(&stat).map_or(0, |spent| *spent.max(&0)));
        match (stat == health(), self.fallen) {
            (true, true) => 0,
            (true, false) => left.max(1),
            (false, _) => left.max(0),
        }
    }

    /// Sets a spendable stat, within 0 and its greatest. Health decides whether they have fallen.
    pub fn set_stat(&mut self, project: &Project, stat: Name<of::Stat>, value: i32) {
        let greatest = self.greatest(project, stat);
        match greatest - value.clamp(0, greatest) {
            0 => drop(self.spent.take(&stat)),
            spent => *self.spent.entry(stat) = spent,
        }
        if stat == health() {
            self.fallen = value <= 0;
        }
    }

    /// Revives, refills every stat and ends every status.
    pub fn restore(&mut self) {
        (self.spent, self.fallen, self.statuses) = Default::default();
    }

    /// Wears an item, and returns what leaves the slot: the old item, or this one if it can't be worn.
    pub fn equip(&mut self, project: &Project, item: Id<Item>) -> Option<Id<Item>> {
        let Some(slot) = project.get(item).and_then(|item| item.slot) else { return Some(item) };
        let old = self.unequip(slot);
        self.equipment.0.push((slot, item));
        old
    }

    /// Empties a slot, and returns what was in it.
    pub fn unequip(&mut self, slot: Name<of::Slot>) -> Option<Id<Item>> {
        self.equipment.take(&slot)
    }

    /// How much stronger an item is than what they wear in its slot. One that can't be worn is no better.
    pub fn gain_from(&self, project: &Project, item: &Item) -> i64 {
        let worn = |slot| self.equipment.get(&slot).and_then(|&worn| project.get(worn)).map_or(0, Item::strength);
        item.slot.map_or(0, |slot| item.strength() - worn(slot))
    }

    /// Teaches a skill.
    pub fn learn(&mut self, skill: Id<Skill>) {
        if !self.taught.contains(&skill) {
            self.taught.push(skill);
        }
    }

    /// Every skill known now, passive ones too, but not the attack.
    pub fn skills(&self, project: &Project) -> Vec<Id<Skill>> {
        let (level, lessons) = (self.level(project), project.get(self.hero).map_or(&[][..], |hero| &hero.skills));
        let learned = lessons.iter().filter(|lesson| lesson.level <= level.max(1)).map(|lesson| lesson.skill);
        let mut seen = rustc_hash::FxHashSet::default();
        learned.chain(self.taught.iter().copied()).filter(|skill| seen.insert(*skill)).collect()
    }
}
