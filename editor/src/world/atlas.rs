//! Which maps and dungeons lead to which, and where each goes on the page.

use std::collections::{HashMap, VecDeque};

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use undercroft_engine::content::{Destination, Dungeon, FloorLayout, Key, Map, Place, Role, TitleAction};
use undercroft_engine::generate::ENTRANCE;
use undercroft_engine::geometry::{Cell, Size};
use undercroft_engine::project::Project;
use undercroft_engine::walk;

use crate::widgets::{filling, size_vec};

pub const CARD: Vec2 = vec2(176.0, 150.0);
const SPACING: Vec2 = vec2(240.0, 190.0);
const COLUMNS: usize = 4;

/// A map or a dungeon.
pub struct Card {
    pub key: Key,
    pub rect: Rect,
    /// In cells. A dungeon has none.
    pub size: Option<Size>,
    pub is_start: bool,
}

impl Card {
    /// Where its thumbnail goes.
    pub fn picture(&self) -> Rect {
        let room = self.rect.with_max_y(self.rect.bottom() - 20.0).shrink(6.0);
        self.size.map_or(room, |size| filling(size_vec(size).max(Vec2::ONE), room))
    }

    /// Where a cell shows; without one, the middle.
    pub fn point(&self, cell: Option<Cell>) -> Pos2 {
        let share = |(cell, size): (Cell, Size)| {
            vec2((cell.x as f32 + 0.5) / size.width as f32, (cell.y as f32 + 0.5) / size.height as f32)
        };
        self.picture().lerp_inside(cell.zip(self.size).map_or(Vec2::splat(0.5), share).clamp(Vec2::ZERO, Vec2::ONE))
    }

    /// The cell nearest to a point.
    pub fn cell(&self, point: Pos2) -> Cell {
        let (picture, size) = (self.picture(), self.size.unwrap_or_default());
        let share = ((point - picture.min) / picture.size()).clamp(Vec2::ZERO, Vec2::splat(0.9999));
        Cell::new((share.x * size.width as f32) as i32, (share.y * size.height as f32) as i32)
    }
}

/// A card's index, and a cell on it.
pub type End = (usize, Option<Cell>);

pub struct Arrow {
    pub from: End,
    pub to: End,
    /// Whether it is a portal, and not a teleport or a dungeon's own way.
    pub is_portal: bool,
}

pub struct Atlas {
    pub cards: Vec<Card>,
    pub arrows: Vec<Arrow>,
    index: HashMap<Key, usize>,
}

impl Atlas {
    pub fn new(project: &Project) -> Self {
        let maps = project.all::<Map>().map(|(id, map)| (id.key(), Some(map.size)));
        let places = maps.chain(project.all::<Dungeon>().map(|(id, _)| (id.key(), None)));
        let cards: Vec<_> =
            places.map(|(key, size)| Card { key, rect: Rect::NOTHING, size, is_start: false }).collect();
        let index = cards.iter().enumerate().map(|(index, card)| (card.key, index)).collect();
        let mut atlas = Self { cards, arrows: Vec::new(), index };
        atlas.arrows = atlas.ways_from_maps(project).into_iter().chain(atlas.ways_from_dungeons(project)).collect();
        for entry in &project.game().title_screen.entries {
            let key = match entry.action {
                TitleAction::Explore(place) => place.map.key(),
                TitleAction::Dungeon { dungeon } => dungeon.key(),
                _ => continue,
            };
            atlas.index.get(&key).into_iter().for_each(|&card| atlas.cards[card].is_start = true);
        }
        atlas.lay_out();
        atlas
    }

    fn end(&self, project: &Project, to: Destination) -> Option<End> {
        match to {
            Destination::Map(Place { map, marker }) => {
                Some((*self.index.get(&map.key())?, project.get(map)?.object(marker).map(|object| object.at)))
            }
            Destination::Dungeon { dungeon, .. } => Some((*self.index.get(&dungeon.key())?, None)),
            Destination::Down | Destination::Up => None,
        }
    }

    fn ways_from_maps(&self, project: &Project) -> Vec<Arrow> {
        let mut arrows = Vec::new();
        for (card, (_, map)) in project.all::<Map>().enumerate() {
            for object in map.objects.iter() {
                let role = object.role.resolve(project);
                walk::visit(role, &mut |spot| {
                    let to = spot.value.downcast().and_then(|&to| self.end(project, to));
                    let is_portal = matches!(role, Role::Portal(_));
                    arrows.extend(to.map(|to| Arrow { from: (card, Some(object.at)), to, is_portal }));
                });
            }
        }
        arrows
    }

    fn ways_from_dungeons(&self, project: &Project) -> Vec<Arrow> {
        let mut arrows = Vec::new();
        for (id, dungeon) in project.all::<Dungeon>() {
            let painted = dungeon.floors.iter().filter_map(|run| match run.layout {
                FloorLayout::Painted { map } => Some((Place { map, marker: ENTRANCE.into() }, false)),
                FloorLayout::Generated { .. } => None,
            });
            for (place, is_portal) in painted.chain(dungeon.way_out.map(|place| (place, true))) {
                let to = self.end(project, Destination::Map(place));
                arrows.extend(to.map(|to| Arrow { from: (self.index[&id.key()], None), to, is_portal }));
            }
        }
        arrows
    }

    /// Columns by the number of links from the start, wrapped like lines of text; then what the start doesn't lead to.
    fn lay_out(&mut self) {
        let mut links = vec![Vec::new(); self.cards.len()];
        for Arrow { from: (from, _), to: (to, _), .. } in &self.arrows {
            links[*from].push(*to);
            links[*to].push(*from);
        }
        let mut roots: Vec<_> = (0..self.cards.len()).collect();
        roots.sort_by_key(|&card| (!self.cards[card].is_start, links[card].is_empty()));
        let (mut is_placed, mut columns) = (vec![false; self.cards.len()], Vec::<Vec<usize>>::new());
        for root in roots {
            let mut waiting = VecDeque::from([(root, columns.len())]);
            while let Some((card, column)) = waiting.pop_front() {
                if !std::mem::replace(&mut is_placed[card], true) {
                    columns.resize_with(columns.len().max(column + 1), Vec::new);
                    columns[column].push(card);
                    waiting.extend(links[card].iter().map(|&next| (next, column + 1)));
                }
            }
        }
        // A hub with many neighbours would otherwise make one tall column in a wide window.
        let tallest = (self.cards.len() / 2).isqrt().max(3);
        let columns: Vec<_> = columns.iter().flat_map(|cards| cards.chunks(tallest)).collect();
        let across = COLUMNS.max(columns.len().isqrt());
        let mut top = 0;
        for (number, line) in columns.chunks(across).enumerate() {
            for (column, cards) in line.iter().enumerate() {
                // Every other line runs backwards, so that a long chain of maps needs no long arrow.
                let column = if number % 2 == 0 { column } else { across - 1 - column };
                for (row, &card) in cards.iter().enumerate() {
                    let corner = pos2(column as f32 * SPACING.x, (top + row) as f32 * SPACING.y);
                    self.cards[card].rect = Rect::from_min_size(corner, CARD);
                }
            }
            top += line.iter().map(|cards| cards.len()).max().unwrap_or(0);
        }
    }

    pub fn bounds(&self) -> Rect {
        self.cards.iter().fold(Rect::NOTHING, |bounds, card| bounds.union(card.rect))
    }

    pub fn card_at(&self, point: Pos2) -> Option<&Card> {
        self.cards.iter().find(|card| card.rect.contains(point))
    }
}
