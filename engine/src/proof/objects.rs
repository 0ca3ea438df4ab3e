//! The nodes and rules that a map's objects add to the model.

use rustc_hash::FxHashMap;

use super::chart::Chart;
use super::model::{Cause, Effect, Feature, GoalKind, Lock, Node, PLENTY, Performer, Placed};
use super::range::Range;
use super::script::{Deed, blocks, hunts, may_bar, page_guards, starts_unasked};
use super::sheet::Sheet;
use crate::content::{Actor, Command, Destination, Door, Item, Map, Role};
use crate::formula::Var;
use crate::value::Id;

impl<'a> Chart<'a> {
    pub fn add_objects(&mut self, id: Id<Map>, map: &'a Map, sheet: &mut Sheet) {
        self.may_give(&Cause::reaching(sheet.node), &map.encounters);
        self.may_give(&Cause::reaching(sheet.node), &map.regions);
        let (repeats, first_of_cast, mut solids) = (self.repeats(id), self.model.cast.len(), Vec::new());
        for (index, object) in map.objects.iter().enumerate() {
            let (placed, role) = (Placed { map: id, index, object }, object.role.resolve(self.project));
            if matches!(role, Role::Marker(_) | Role::Prefab { .. }) {
                continue;
            }
            let node = self.model.add_node(Feature::Treasure);
            if object.intended {
                self.excused.insert(node);
            } else {
                sheet.objects.push(node);
            }
            let (data, is_pickup) = (&mut self.model.nodes[node], matches!(role, Role::Key(_)));
            (data.under, data.is_pickup, data.is_doubtful) = (sheet.under(object.at), is_pickup, repeats);
            let around = sheet.around(object.at).filter(|_| !is_pickup);
            around.chain(sheet.under(object.at)).for_each(|from| self.model.add_way(from, node));
            solids.extend(role.is_solid().then_some((node, object.at)));
            match role {
                Role::Chest(chest) => {
                    self.add_treasure(node, placed, GoalKind::Chest, &chest.items);
                    self.may_give(&Cause::reaching(node), &chest.loot);
                }
                Role::Key(key) => self.add_treasure(node, placed, GoalKind::Key, &[key.item]),
                Role::Portal(portal) => self.add_portal(node, placed, portal.to),
                Role::Door(door) => self.add_door(node, placed, door, sheet),
                Role::Actor(actor) => self.add_actor(node, placed, actor, sheet),
                Role::Marker(_) | Role::Prefab { .. } => {}
            }
        }
        let mut cast = FxHashMap::<_, Vec<_>>::default();
        for (index, performer) in self.model.cast.iter().enumerate().skip(first_of_cast) {
            cast.entry(performer.placed.object.at).or_default().push(index);
        }
        for (node, cell) in solids {
            self.model.nodes[node].keepers = cast.get(&cell).cloned().unwrap_or_default();
        }
    }

    fn add_treasure(&mut self, node: Node, placed: Placed<'a>, kind: GoalKind, items: &[Id<Item>]) {
        self.model.add_goal(node, kind, placed);
        let at_most = if self.repeats(placed.map) { PLENTY } else { 1 };
        items.iter().for_each(|&item| self.give(&Cause::reaching(node), item, 1, at_most));
    }

    fn add_portal(&mut self, node: Node, placed: Placed<'a>, to: Destination) {
        self.model.nodes[node].feature = Feature::Portal(placed);
        self.model.add_goal(node, GoalKind::Portal, placed);
        let ways = self.destinations(to, Some(placed.map));
        self.dead_ends.extend(ways.is_empty().then_some((node, placed)));
        ways.into_iter().for_each(|to| self.model.add_way(node, to));
    }

    fn add_door(&mut self, face: Node, placed: Placed<'a>, door: &Door, sheet: &Sheet) {
        // A door on a solid tile takes its key all the same, and leads nowhere.
        let gate = sheet.gate(placed.object.at).unwrap_or_else(|| self.model.add_node(Feature::Abstract));
        self.doors.push((gate, placed, door.key));
        self.model.nodes[face].feature = Feature::Door(door.spends_key.then_some(self.model.locks.len()));
        if door.spends_key {
            self.model.locks.push(Lock { door: placed, key: door.key, face, gate });
        } else {
            let cause = Cause { needs: Some(door.key), ..Cause::reaching(face) };
            self.model.add_rule(cause, Effect::Open(gate, Range::ONE));
        }
    }

    fn add_actor(&mut self, node: Node, placed: Placed<'a>, actor: &'a Actor, sheet: &Sheet) {
        let (performer, deeds) =
            (self.model.cast.len(), self.scripts.deeds.remove(&(placed.map, placed.index)).unwrap_or_default());
        let guards = sheet.gate(placed.object.at).filter(|_| may_bar(actor, &deeds));
        let is_moved = self.scripts.moved.contains(&(placed.map, placed.object.name.symbol()));
        let rules = vec![Default::default(); deeds.len()];
        self.model.nodes[node].feature = Feature::Actor(performer);
        self.model.cast.push(Performer { placed, actor, node, guards, is_moved, deeds: Vec::new(), rules });
        if let Some(gate) = guards {
            for index in (0..=actor.pages.len()).filter(|&index| !actor.pages.get(index).is_some_and(blocks)) {
                let cause = Cause { guards: page_guards(actor, index), ..Cause::reaching(node) };
                self.model.add_rule(cause, Effect::Open(gate, Range::ONE));
            }
        }
        if actor.pages.iter().any(|page| starts_unasked(page) || hunts(page)) {
            self.model.watchers.entry(sheet.node).or_default().push(performer);
        }
        for (index, deed) in deeds.iter().enumerate() {
            let at = if is_moved || starts_unasked(&actor.pages[deed.page]) { sheet.node } else { node };
            let cause = Cause { at, guards: deed.guards.clone(), needs: None, deed: Some((performer, index)) };
            if let (Command::Vanish, Some(gate)) = (deed.command, guards) {
                self.model.add_rule(cause.clone(), Effect::Open(gate, Range::ONE));
            }
            self.add_deed(cause, deed, placed);
        }
        self.model.cast[performer].deeds = deeds;
    }

    fn add_deed(&mut self, cause: Cause<'a>, deed: &Deed<'a>, placed: Placed<'a>) {
        let mut set = |var, values| self.model.add_rule(cause.clone(), Effect::Set(var, values));
        match deed.command {
            Command::SetFlag { flag, on } => set(Var::Flag(flag.symbol()), Range::exactly((*on).into())),
            Command::Set { variable, to } => set(Var::Variable(variable.symbol()), Range::of(to, &|_| Range::ANY)),
            Command::Leave { hero } => set(Var::Member(hero.symbol()), Range::ZERO),
            Command::Join { hero } => {
                set(Var::Member(hero.symbol()), Range::ONE);
                self.may_give(&cause, hero);
            }
            Command::Give { items, loot, .. } => {
                let at_most = if self.scripts.runs_once(deed, self.repeats(placed.map)) { 1 } else { PLENTY };
                items.iter().for_each(|&item| self.give(&cause, item, 1, at_most));
                self.may_give(&cause, loot);
            }
            Command::Take { items, .. } => {
                for &item in items.iter().filter(|&&item| self.supply.is_wanted(item)) {
                    self.model.add_rule(Cause { needs: Some(item), ..cause.clone() }, Effect::Take(item));
                }
            }
            Command::Shop { shop } => {
                self.may_give(&cause, shop);
                if self.project.get(*shop).is_some_and(|shop| shop.pays > 0) {
                    self.model.add_rule(cause, Effect::Buy(*shop));
                }
            }
            Command::Battle { encounter, .. } => self.may_give(&cause, encounter),
            Command::Duel { duel, .. } => self.may_give(&cause, duel),
            Command::Siege { siege, .. } => self.may_give(&cause, siege),
            Command::Teleport { to } => {
                let mut ways: Vec<_> = deed.maps.iter().flat_map(|&map| self.destinations(*to, Some(map))).collect();
                ways.dedup();
                ways.into_iter().for_each(|to| self.model.add_rule(cause.clone(), Effect::Go(to)));
            }
            Command::ChangeTile { at, layer, tile } => {
                self.changes.extend(deed.maps.iter().map(|&map| (cause.clone(), map, (*at, layer.clone(), *tile))));
            }
            Command::Move { actor: Some(name), .. } => {
                let cells = deed.maps.iter().filter_map(|&map| Some((map, self.project.get(map)?.object(*name)?.at)));
                self.openings.extend(cells.map(|(map, cell)| (cause.clone(), map, cell)));
            }
            Command::Move { actor: None, to } => {
                self.walks.extend(deed.maps.iter().map(|&map| (cause.clone(), map, *to)))
            }
            Command::End { won: true, .. } => {
                let victory = self.model.add_node(Feature::Abstract);
                self.model.victories.push(victory);
                self.model.add_goal(victory, GoalKind::Victory, placed);
                self.model.add_rule(cause, Effect::Go(victory));
            }
            _ => {}
        }
    }
}
