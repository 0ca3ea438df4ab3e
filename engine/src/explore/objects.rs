//! What happens when the party meets a chest, a portal, a key, a door, an actor or a monster in the dark.

use super::{Ground, Request, World};
use crate::content::{Chest, Door, Encounters, Item, Loot, Role, Trigger};
use crate::dice::Dice;
use crate::geometry::Cell;
use crate::play::{Contest, Tick};
use crate::value::{Id, Name, of, pick};

impl World {
    /// The party presses towards what it faces.
    pub(super) fn bump(&mut self, tick: &mut Tick<'_>, ground: &Ground<'_>) -> Option<Request> {
        if self.trigger_at(ground, self.hero.ahead(), &[Trigger::Touch]) { None } else { self.use_thing(tick, ground) }
    }

    /// The party confirms: it talks to whoever is ahead or underfoot, or uses what it faces.
    pub(super) fn confirm(&mut self, tick: &mut Tick<'_>, ground: &Ground<'_>) -> Option<Request> {
        let ahead = self.hero.ahead();
        let touches = if self.is_free(ground, ahead) { &[Trigger::Talk][..] } else { &[Trigger::Talk, Trigger::Touch] };
        if self.trigger_at(ground, ahead, touches) {
            return None;
        }
        if self.things_at(ground, ahead).any(|(_, role)| role.is_solid()) {
            return self.use_thing(tick, ground);
        }
        self.trigger_at(ground, self.hero.at, &[Trigger::Talk]);
        None
    }

    /// Starts the event of the first actor in a cell who has one of the triggers.
    fn trigger_at(&mut self, ground: &Ground<'_>, cell: Cell, triggers: &[Trigger]) -> bool {
        let found = self.people_at(ground, cell).find(|(_, page)| triggers.contains(&page.trigger));
        found.map(|(index, _)| self.start_event(ground, index)).is_some()
    }

    fn use_thing(&mut self, tick: &mut Tick<'_>, ground: &Ground<'_>) -> Option<Request> {
        let unused = |name| !self.is_used(name);
        let (object, role) = self.things_at(ground, self.hero.ahead()).find(|(one, _)| unused(one.name.name()))?;
        match role {
            Role::Chest(chest) => self.open_chest(tick, object.name.name(), chest),
            Role::Door(door) => self.unlock(tick, object.name.name(), door),
            Role::Portal(portal) => {
                let request = self.go(tick, portal.to);
                tick.sounds.extend(tick.project.game().explore.portal_sound.filter(|_| request.is_some()));
                return request;
            }
            _ => {}
        }
        None
    }

    fn open_chest(&mut self, tick: &mut Tick<'_>, name: Name<of::Object>, chest: &Chest) {
        self.use_up(name);
        tick.sounds.extend(tick.project.game().explore.chest_sound);
        if !self.gain(tick, chest.gold, &chest.items, chest.loot) {
            self.notify(tick.ui, tick.ui.tr(&tick.ui.words.explore.empty_chest).to_owned(), None);
        }
    }

    fn unlock(&mut self, tick: &mut Tick<'_>, name: Name<of::Object>, door: &Door) {
        let (ui, key) = (tick.ui, tick.project.get(door.key));
        let (words, sound) = if tick.progress.count(door.key) > 0 {
            if door.spends_key {
                tick.progress.take(door.key);
            }
            self.use_up(name);
            (&ui.words.explore.unlocked, tick.project.game().explore.door_sound)
        } else {
            (&ui.words.explore.locked, ui.skin.cancel_sound)
        };
        tick.sounds.extend(sound);
        let text = ui.phrase(words, &[("item", &ui.name(door.key))]);
        self.notify(ui, text, key.and_then(|key| key.icon));
    }

    pub(super) fn use_up(&mut self, name: Name<of::Object>) {
        if self.stage.used.insert(name) {
            self.area.used.push(name);
        }
    }

    /// Gives the party things and tells the player. Says whether there was anything.
    pub(super) fn gain(&mut self, tick: &mut Tick<'_>, gold: u32, items: &[Id<Item>], loot: Option<Id<Loot>>) -> bool {
        let (ui, project, words) = (tick.ui, tick.project, &tick.ui.words.explore);
        let items: Vec<_> = items.iter().copied().filter(|&item| project.get(item).is_some()).collect();
        tick.progress.earn(gold);
        items.iter().for_each(|&item| tick.progress.give(item));
        let haul = tick.award(loot);
        let gold = gold.saturating_add(haul.gold);
        if gold > 0 {
            self.notify(ui, ui.phrase(&words.got_gold, &[("gold", &gold)]), project.game().explore.gold_icon);
        }
        for item in items.iter().chain(&haul.items).filter_map(|&id| project.get(id)) {
            self.notify(ui, ui.phrase(&words.got_item, &[("item", &ui.tr(&item.name))]), item.icon);
        }
        gold > 0 || !items.is_empty() || !haul.items.is_empty()
    }

    /// The party has come to a cell by the player's own wish.
    pub(super) fn finish_step(&mut self, tick: &mut Tick<'_>, ground: &Ground<'_>) -> Option<Request> {
        let at = self.hero.at;
        for (object, role) in self.things_at(ground, at).collect::<Vec<_>>() {
            if let Role::Key(pickup) = role
                && !self.is_used(object.name.name())
            {
                self.use_up(object.name.name());
                self.gain(tick, 0, &[pickup.item], None);
                tick.sounds.extend(tick.project.game().explore.coin_sound);
            }
        }
        self.calm_steps = self.calm_steps.saturating_add(1);
        if self.trigger_at(ground, at, &[Trigger::Touch]) || self.is_busy() {
            return None;
        }
        let Encounters { one_in, least_steps, ref table } = *self.encounters_here();
        if table.is_empty() || self.calm_steps < least_steps || !tick.dice.chance(1, one_in) {
            return None;
        }
        let encounter = pick(table, tick.dice)?.encounter;
        tick.project.get(encounter).map(|_| Request::Fight(Contest::Battle { encounter }))
    }

    fn encounters_here(&self) -> &Encounters {
        let (map, at) = (self.map(), self.hero.at);
        let region = map.region_cells.get(at).and_then(|name| map.regions.iter().find(|one| one.name.name() == name));
        region.map_or(&map.encounters, |region| &region.encounters)
    }
}
