//! The ways that enemies take: the trail rule, or the shortest path round the towers.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Defence, Enemy, Field};
use crate::content::Routing;
use crate::geometry::{Cell, Direction};
use crate::path::Finder;
use crate::walk::Walk;

/// Cells to walk, each beside the one before.
#[derive(Clone, Debug, PartialEq, Eq, Walk)]
pub struct Route {
    /// From the cell on which it starts. One that leaves by the edge ends on a cell outside the map.
    pub cells: Vec<Cell>,
    /// Whether it ends at a goal, not in a dead end.
    pub gets_through: bool,
}

/// The routes in use. They are state, not a cache, because an enemy's way depends on where it was when a tower went up.
#[derive(Clone, Debug, PartialEq, Eq, Walk)]
pub(super) struct Routes {
    /// One from each entrance, then those of enemies whom a change left on none of these.
    all: Vec<Route>,
    /// The fingerprint of the field for which they were found.
    field: i64,
}

impl Routes {
    pub fn suit(&self, field: &Field) -> bool {
        self.field == field.fingerprint
    }

    pub fn of(&self, enemy: &Enemy) -> Option<&Route> {
        self.all.get(enemy.route as usize)
    }

    pub fn entering(&self, field: &Field) -> &[Route] {
        &self.all[..field.entrances.len().min(self.all.len())]
    }
}

impl Field {
    /// The route from each entrance while no tower stands.
    pub fn open_routes(&self) -> Vec<Route> {
        Scout::new(self, []).all_entrances()
    }
}

impl Defence {
    /// Finds every route again, and puts each enemy on one from the cell that it is walking to.
    pub(super) fn reroute(&mut self, field: &Field) {
        let (all, places) = self.plan(field, None);
        for (enemy, place) in self.enemies.iter_mut().zip(places) {
            (enemy.route, enemy.step) = place;
        }
        self.routes = Routes { all, field: field.fingerprint };
    }

    /// The route from each entrance if a tower stood on a cell.
    pub(super) fn routes_round(&self, field: &Field, at: Cell) -> Vec<Route> {
        self.scout(field, Some(at)).all_entrances()
    }

    /// Whether a tower on a cell would take the last way from an entrance or an enemy that has one.
    pub(super) fn would_seal(&self, field: &Field, at: Cell) -> bool {
        if !field.is_lane(at) || !self.routes.all.iter().any(|route| route.cells.contains(&at)) {
            return false;
        }
        let (all, places) = self.plan(field, Some(at));
        let entrances = self.routes.entering(field).iter().zip(&all);
        let enemies = self.enemies.iter().zip(places).filter(|(enemy, _)| enemy.to != at);
        let enemies = enemies.filter_map(|(enemy, (route, _))| self.routes.of(enemy).zip(all.get(route as usize)));
        entrances.chain(enemies).any(|(before, after)| before.gets_through && !after.gets_through)
    }

    fn scout<'a>(&self, field: &'a Field, extra: Option<Cell>) -> Scout<'a> {
        Scout::new(field, self.towers.iter().map(|turret| turret.at).chain(extra))
    }

    /// The routes that are needed, and each enemy's route and step. The rest of a shortest path is a shortest path,
    /// so an enemy on a route already found needs no search; going from the newest, few are on none.
    fn plan(&self, field: &Field, extra: Option<Cell>) -> (Vec<Route>, Vec<(u32, u32)>) {
        let mut scout = self.scout(field, extra);
        let (mut all, mut known) = (scout.all_entrances(), FxHashMap::default());
        let learn = |known: &mut FxHashMap<_, _>, number: usize, route: &Route| {
            for (&cell, step) in route.cells.iter().zip(0..) {
                known.entry(cell).or_insert((number as u32, step));
            }
        };
        all.iter().enumerate().for_each(|(number, route)| learn(&mut known, number, route));
        let mut places = vec![(0, 0); self.enemies.len()];
        for (enemy, place) in self.enemies.iter().zip(&mut places).rev() {
            if !known.contains_key(&enemy.to) {
                let route = scout.route_from(enemy.to);
                learn(&mut known, all.len(), &route);
                all.push(route);
            }
            *place = known.get(&enemy.to).copied().unwrap_or_default();
        }
        (all, places)
    }
}

/// Finds routes over the lane that towers leave free.
struct Scout<'a> {
    field: &'a Field,
    free: Vec<bool>,
    finder: Finder,
}

impl<'a> Scout<'a> {
    fn new(field: &'a Field, towers: impl IntoIterator<Item = Cell>) -> Self {
        let mut free = field.lane.clone();
        towers.into_iter().filter_map(|cell| field.size.index_of(cell)).for_each(|index| free[index] = false);
        Self { field, finder: Finder::new(field.size, &free), free }
    }

    fn all_entrances(&mut self) -> Vec<Route> {
        self.field.entrances.iter().map(|&(_, cell)| self.route_from(cell)).collect()
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.field.size.index_of(cell).is_some_and(|index| self.free[index])
    }

    fn route_from(&mut self, start: Cell) -> Route {
        let field = self.field;
        let mut cells = match field.routing {
            _ if !field.size.contains(start) => vec![start],
            Routing::Trail => self.trail(start),
            Routing::Shortest => self.shortest(start),
        };
        let end = cells.last().copied().unwrap_or(start);
        if field.leaves_by_edge && field.is_goal(end) {
            cells.push(end.step(Direction::Right));
        }
        let has_left = field.leaves_by_edge && end.x == field.size.width;
        Route { cells, gets_through: has_left || field.is_goal(end) }
    }

    fn trail(&self, start: Cell) -> Vec<Cell> {
        let mut visited = FxHashSet::from_iter([start]);
        let next = |&cell: &Cell| {
            let mut ways = Direction::ALL.into_iter().map(|way| cell.step(way)).filter(|_| !self.field.is_goal(cell));
            ways.find(|&next| self.is_free(next) && visited.insert(next))
        };
        std::iter::successors(Some(start), next).collect()
    }

    /// The shortest way to any goal, or else to where the lane comes nearest to one.
    fn shortest(&mut self, start: Cell) -> Vec<Cell> {
        let mut goals = self.field.goals.clone();
        goals.sort_by_key(|goal| goal.distance(start));
        let (mut best, mut reached) = (None::<Vec<Cell>>, None::<FxHashSet<Cell>>);
        for goal in goals {
            let could_be_nearer = best.as_ref().is_none_or(|best| best.len() > goal.distance(start) as usize + 1);
            if could_be_nearer && reached.as_ref().is_none_or(|reached| reached.contains(&goal)) {
                match self.way(start, goal) {
                    Some(way) => best = best.into_iter().chain([way]).min_by_key(Vec::len),
                    // A search that fails looks at the whole lane, so one flood rules out the others that would.
                    None => reached = Some(self.flood(start)),
                }
            }
        }
        let best =
            best.or_else(|| self.way(start, self.nearest_to_a_goal(reached.unwrap_or_else(|| self.flood(start)))?));
        best.unwrap_or_else(|| vec![start])
    }

    fn way(&mut self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        Some([from].iter().chain(self.finder.find(from, to)?).copied().collect())
    }

    fn flood(&self, start: Cell) -> FxHashSet<Cell> {
        let (mut reached, mut edge) = (FxHashSet::from_iter([start]), vec![start]);
        while let Some(cell) = edge.pop() {
            let around = Direction::ALL.into_iter().map(|way| cell.step(way));
            edge.extend(around.filter(|&next| self.is_free(next) && reached.insert(next)));
        }
        reached
    }

    fn nearest_to_a_goal(&self, cells: FxHashSet<Cell>) -> Option<Cell> {
        let Field { goal_markers, size, leaves_by_edge, .. } = self.field;
        let gap = |cell: Cell| match leaves_by_edge {
            true => Some(size.width.abs_diff(cell.x)),
            false => goal_markers.iter().map(|goal| goal.distance(cell)).min(),
        };
        cells.into_iter().filter_map(|cell| Some((gap(cell)?, cell))).min().map(|(_, cell)| cell)
    }
}
