//! The nodes and rules that a map's objects add to the model.

use super::chart::Chart;
use super::model::{Cause, Effect, GoalKind, Lock, Node, PLENTY, Placed};
use super::range::Range;
use super::script::{Deed, blocks, page_guards};
use super::sheet::Sheet;
use crate::content::{Actor, Command, Destination, Door, Item, Map, Movement, Page, Role, Trigger};
use crate::formula::Var;
use crate::value::Id;

impl<'a> Chart<'a> {
    fn deeds(&self, map: Id<Map>, index: usize) -> &[Deed<'a>] {
        self.scripts.deeds.get(&(map, index)).map_or(&[], Vec::as_slice)
    }

    /// The pages of an actor that may displace the party.
    fn hazards(&self, Placed { map, index, object }: Placed<'a>) -> impl Iterator<Item = &'a Page> {
        let pages = if let Role::Actor(actor) = object.role.resolve(self.project) { &actor.pages[..] } else { &[] };
        self.deeds(map, index).iter().filter(|deed| deed.displaces()).map(|deed| &pages[deed.page.2])
    }

    /// Whether the player can't count on walking about a map as they like.
    pub fn is_risky(&self, id: Id<Map>, map: &'a Map) -> bool {
        let is_unavoidable = |page: &Page| match page.trigger {
            Trigger::Talk => false,
            Trigger::Touch => page.movement != Movement::Stand,
            Trigger::Enter | Trigger::Condition => true,
        };
        let mut objects = map.objects.iter().enumerate().map(|(index, object)| Placed { map: id, index, object });
        self.repeats(id) || objects.any(|placed| self.hazards(placed).any(is_unavoidable))
    }

    pub fn add_objects(&mut self, id: Id<Map>, map: &'a Map, sheet: &mut Sheet) {
        self.may_give(&Cause::reaching(sheet.node), &map.encounters);
        self.may_give(&Cause::reaching(sheet.node), &map.regions);
        for (index, object) in map.objects.iter().enumerate() {
            let (placed, role) = (Placed { map: id, index, object }, object.role.resolve(self.project));
            if matches!(role, Role::Marker(_) | Role::Prefab { .. }) {
                continue;
            }
            let node = self.model.add_node();
            if object.intended {
                self.excused.insert(node);
            } else {
                sheet.objects.push(node);
            }
            let around = sheet.around(object.at).filter(|_| !matches!(role, Role::Key(_)));
            around.chain(sheet.under(object.at)).for_each(|from| self.model.add_way(from, node));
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
    }

    fn add_treasure(&mut self, node: Node, placed: Placed<'a>, kind: GoalKind, items: &[Id<Item>]) {
        self.model.add_goal(node, kind, placed);
        let at_most = if self.repeats(placed.map) { PLENTY } else { 1 };
        items.iter().for_each(|&item| self.give(&Cause::reaching(node), item, 1, at_most));
    }

    fn add_portal(&mut self, node: Node, placed: Placed<'a>, to: Destination) {
        self.model.add_goal(node, GoalKind::Portal, placed);
        let ways = self.destinations(to, Some(placed.map));
        self.dead_ends.extend(ways.is_empty().then_some((node, placed)));
        ways.into_iter().for_each(|to| self.model.add_way(node, to));
    }

    fn add_door(&mut self, face: Node, placed: Placed<'a>, door: &Door, sheet: &Sheet) {
        // A door on a solid tile takes its key all the same, and leads nowhere.
        let gate = sheet.gate(placed.object.at).unwrap_or_else(|| self.model.add_node());
        self.doors.push((gate, placed, door.key));
        if door.spends_key {
            self.model.nodes[face].lock = Some(self.model.locks.len());
            self.model.locks.push(Lock { door: placed, key: door.key, face, gate });
        } else {
            self.model.add_rule(Cause { needs: Some(door.key), ..Cause::reaching(face) }, Effect::Open(gate));
        }
    }

    fn add_actor(&mut self, node: Node, placed: Placed<'a>, actor: &'a Actor, sheet: &Sheet) {
        let deeds = self.deeds(placed.map, placed.index).to_vec();
        let is_moved = self.scripts.moved.contains(&(placed.map, placed.object.name.symbol()));
        let is_guard =
            actor.pages.iter().any(blocks) || self.hazards(placed).any(|page| page.trigger == Trigger::Touch);
        if let Some(gate) = sheet.gate(placed.object.at).filter(|_| is_guard) {
            let is_harmless = self.hazards(placed).all(|page| page.trigger != Trigger::Touch);
            for index in (0..=actor.pages.len()).filter(|&index| !actor.pages.get(index).is_some_and(blocks)) {
                let cause =
                    Cause { guards: page_guards(actor, index), is_certain: is_harmless, ..Cause::reaching(node) };
                self.model.add_rule(cause, Effect::Open(gate));
            }
        }
        // The replay follows neither an actor that is moved or that vanishes between pages, nor a displaced party.
        let vanishes = deeds.iter().any(|deed| *deed.command == Command::Vanish);
        let is_simple = !is_moved && (!vanishes || actor.pages.len() == 1);
        let displacing: Vec<_> = deeds.iter().filter(|deed| deed.displaces()).map(|deed| deed.page).collect();
        for deed in deeds {
            let is_remote = is_moved || matches!(actor.pages[deed.page.2].trigger, Trigger::Enter | Trigger::Condition);
            let is_followed =
                displacing.iter().filter(|&&page| page == deed.page).count() == usize::from(deed.displaces());
            let cause = Cause {
                guards: deed.guards.clone(),
                is_certain: deed.is_certain && is_simple && is_followed,
                page: Some(deed.page),
                ..Cause::reaching(if is_remote { sheet.node } else { node })
            };
            self.add_deed(cause, &deed, placed);
        }
    }

    fn add_deed(&mut self, cause: Cause<'a>, deed: &Deed<'a>, placed: Placed<'a>) {
        let unsure = Cause { is_certain: false, ..cause.clone() };
        match deed.command {
            Command::SetFlag { flag, on: true } => {
                self.model.add_rule(cause, Effect::Set(Var::Flag(flag.symbol()), Range::ONE))
            }
            Command::Set { variable, to } => {
                let values = Range::of(to, &|_| Range::ANY);
                self.model.add_rule(unsure, Effect::Set(Var::Variable(variable.symbol()), values));
            }
            Command::Give { items, loot, .. } => {
                let at_most = if self.scripts.runs_once(deed, self.repeats(placed.map)) { 1 } else { PLENTY };
                items.iter().for_each(|&item| self.give(&cause, item, 1, at_most));
                self.may_give(&cause, loot);
            }
            Command::Join { hero } => {
                self.may_give(&cause, hero);
                self.model.add_rule(unsure, Effect::Set(Var::Member(hero.symbol()), Range::ONE));
            }
            Command::Shop { shop } => self.may_give(&cause, shop),
            Command::Battle { encounter, .. } => self.may_give(&cause, encounter),
            Command::Duel { duel, .. } => self.may_give(&cause, duel),
            Command::Siege { siege, .. } => self.may_give(&cause, siege),
            Command::Teleport { to } => {
                let ways: Vec<_> = deed.maps.iter().flat_map(|&map| self.destinations(*to, Some(map))).collect();
                ways.into_iter().for_each(|to| self.model.add_rule(cause.clone(), Effect::Go(to)));
            }
            Command::ChangeTile { at, layer, tile } => {
                let cause = Cause { is_certain: cause.is_certain && deed.maps.len() == 1, ..cause };
                self.changes.extend(deed.maps.iter().map(|&map| (cause.clone(), map, (*at, layer.clone(), *tile))));
            }
            Command::Move { actor: Some(name), .. } => {
                let cells = deed.maps.iter().filter_map(|&map| Some((map, self.project.get(map)?.object(*name)?.at)));
                self.openings.extend(cells.map(|(map, cell)| (unsure.clone(), map, cell)));
            }
            Command::Move { actor: None, to } => {
                self.walks.extend(deed.maps.iter().map(|&map| (unsure.clone(), map, *to)));
            }
            Command::Vanish => self.openings.push((cause, placed.map, placed.object.at)),
            Command::End { won: true, .. } => {
                let victory = self.model.add_node();
                self.model.add_goal(victory, GoalKind::Victory, placed);
                self.model.add_rule(unsure, Effect::Go(victory));
            }
            _ => {}
        }
    }
}
