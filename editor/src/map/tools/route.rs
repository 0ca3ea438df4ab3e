//! Drawing the route that an actor patrols.

use std::sync::Arc;

use undercroft_engine::content::{Map, Movement, Page, Role};
use undercroft_engine::geometry::Cell;

use super::{Bench, Outcome, Pointer, Tool};
use crate::map::area::Area;
use crate::map::kit::Kit;

pub enum Route {
    Adding,
    Holding { stop: usize, has_moved: bool },
}

pub fn route_of(page: &Page) -> &[Cell] {
    if let Movement::Patrol { route } = &page.movement { route } else { &[] }
}

/// The chosen actor's own cell, and the page whose route is being drawn.
fn page<'a>(kit: &Kit, map: &'a mut Map) -> Option<(Cell, &'a mut Page)> {
    let object = Arc::make_mut(&mut map.objects).get_mut(*kit.chosen.first()?)?;
    let Role::Actor(actor) = &mut object.role else { return None };
    Some((object.at, actor.pages.get_mut(kit.page)?))
}

impl Tool for Route {
    fn press(&mut self, bench: &Bench<'_>, at: Pointer) {
        let stop = page(bench.kit, &mut bench.map.clone())
            .and_then(|(_, page)| route_of(page).iter().position(|&stop| stop == at.cell));
        *self = stop.map_or(Self::Adding, |stop| Self::Holding { stop, has_moved: false });
    }

    fn drag(&mut self, _bench: &Bench<'_>, _at: Pointer) {
        if let Self::Holding { has_moved, .. } = self {
            *has_moved = true;
        }
    }

    fn outcome(&self, bench: &Bench<'_>, at: Pointer) -> Outcome {
        let mut map = bench.map.clone();
        let Some((home, page)) = page(bench.kit, &mut map).filter(|_| bench.map.size.contains(at.cell)) else {
            return Outcome::default();
        };
        let mut route = route_of(page).to_vec();
        match *self {
            Self::Adding if route.contains(&at.cell) => {}
            // A route starts where its walker stands, so that one click makes them pace to and fro.
            Self::Adding if route.is_empty() && home != at.cell => route = vec![home, at.cell],
            Self::Adding => route.push(at.cell),
            Self::Holding { stop, .. } if stop >= route.len() => {}
            Self::Holding { stop, has_moved: true } => route[stop] = at.cell,
            Self::Holding { stop, has_moved: false } => drop(route.remove(stop)),
        }
        page.movement = if route.is_empty() { Movement::Stand } else { Movement::Patrol { route } };
        Outcome { map: Some(map), outline: Area::cell(at.cell), ..Outcome::default() }
    }
}
