//! A plan of what the party has seen, on which the player picks a cell to travel to.

use super::{Ground, World};
use crate::content::Role;
use crate::draw::{Align, Picture, Ui};
use crate::geometry::{Cell, Direction, MapPoint, Point, Rect, Size, scroll};
use crate::play::{Button, Tick};
use crate::value::Color;
use crate::walk::Walk;

/// How near its edge the pointer scrolls the plan.
const EDGE: i32 = 10;

/// The state of the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub struct Automap {
    cursor: Cell,
    /// The cell in the middle of a plan that is too large to be shown whole. It follows the keys, and a pointer
    /// at the edge.
    middle: Cell,
}

/// How the plan lies in its window.
struct Frame {
    paper: Rect,
    cell: Size,
    camera: MapPoint,
}

/// The marks in the order of the legend: the party, a chest, a portal, a door or key, a person.
fn inks(ui: &Ui<'_>) -> [Color; 5] {
    [ui.skin.text, ui.skin.accent, Color::rgb(0x5cc8ff), ui.skin.bad, ui.skin.good]
}

impl Automap {
    pub fn new(world: &World) -> Self {
        Self { cursor: world.hero.at, middle: world.hero.at }
    }

    fn frame(&self, ui: &Ui<'_>, world: &World, window: Rect) -> Frame {
        let (inner, size) = (window.shrink(Ui::PADDING), world.map().size);
        let paper = Rect { height: inner.height - ui.line - 2, ..inner };
        let side = (paper.width / size.width.max(1)).min(paper.height / size.height.max(1)).clamp(2, 12);
        let along = |start: i32, room: i32, cells: i32, middle: i32| {
            let spare = cells.clamp(1, crate::limits::MAP_SIDE) * side - room.max(0);
            scroll(middle.saturating_mul(side).saturating_sub(room / 2), spare) - start
        };
        let camera = MapPoint::new(
            along(paper.x, paper.width, size.width, self.middle.x),
            along(paper.y, paper.height, size.height, self.middle.y),
        );
        Frame { paper, cell: Size::new(side, side), camera }
    }

    /// The cell that the player has picked, which is one that the party has seen.
    pub fn tick(&mut self, tick: &mut Tick<'_>, world: &World, window: Rect) -> Option<Cell> {
        let (pad, frame) = (tick.pads[0], self.frame(tick.ui, world, window));
        // A long way is crossed faster than a menu repeats.
        let moves = |way: Direction| pad.repeated(way.into()) || (pad.held(way.into()) && pad.steady > 30);
        for way in Direction::ALL.into_iter().filter(|&way| moves(way)) {
            self.cursor =
                Some(self.cursor.step(way)).filter(|&cell| world.map().size.contains(cell)).unwrap_or(self.cursor);
            self.middle = self.cursor;
        }
        let inner = frame.paper.shrink(EDGE);
        if let Some(at) = pad.now.pointer.filter(|&at| frame.paper.contains(at) && !inner.contains(at)) {
            let Point { x, y } = inner.way_to(at);
            self.middle = frame.paper.middle().on_map(frame.camera).cell(frame.cell) + Cell::new(x, y);
        }
        let pointed = pad.pointed().filter(|&point| frame.paper.contains(point));
        self.cursor = pointed.map_or(self.cursor, |point| point.on_map(frame.camera).cell(frame.cell));
        let picks = pad.pressed(Button::Confirm) || (pointed.is_some() && pad.pressed(Button::Click));
        let picked = Some(self.cursor).filter(|&cell| picks && world.has_seen(cell) && world.map().size.contains(cell));
        if picks {
            tick.sounds.extend(if picked.is_some() { tick.ui.skin.confirm_sound } else { tick.ui.skin.cancel_sound });
        }
        picked
    }

    pub fn draw(&self, ui: &Ui<'_>, world: &World, target: &mut Picture, window: Rect) {
        let (frame, ground) = (self.frame(ui, world, window), Ground::new(ui.project, world.map()));
        ui.window(target, window);
        target.fill(frame.paper, ui.skin.shade);
        let place = |cell: Cell| Rect::at(cell.corner(frame.cell).on_screen(frame.camera), frame.cell);
        let mut paint =
            |area: Rect, color| area.intersect(frame.paper).into_iter().for_each(|area| target.fill(area, color));
        let first = frame.paper.corner().on_map(frame.camera).cell(frame.cell);
        let span = Size::new(frame.paper.width / frame.cell.width + 2, frame.paper.height / frame.cell.height + 2);
        let known = span
            .cells()
            .map(|offset| first + offset)
            .filter(|&cell| ground.map.size.contains(cell) && world.has_seen(cell));
        let mut marks = Vec::new();
        for cell in known {
            paint(place(cell), ui.skin.faint.with_alpha(if ground.solid.at(cell) { 22 } else { 135 }));
            marks.extend(mark(ui, world, &ground, cell).map(|ink| (cell, ink)));
        }
        for (cell, ink) in marks.into_iter().chain([(world.hero.at, inks(ui)[0])]) {
            paint(place(cell).shrink(-1), ui.skin.shade);
            paint(place(cell), ink);
        }
        if frame.paper.contains(place(self.cursor).corner()) {
            target.outline(place(self.cursor).shrink(-2), ui.skin.accent);
        }
        legend(ui, target, Rect { y: frame.paper.bottom() + 2, height: ui.line, ..frame.paper });
    }
}

fn mark(ui: &Ui<'_>, world: &World, ground: &Ground<'_>, cell: Cell) -> Option<Color> {
    let [_, chest, portal, door, person] = inks(ui);
    let thing =
        world.things_at(ground, cell).find_map(|(object, role)| match (role, world.is_used(object.name.name())) {
            (Role::Chest(_), is_open) => Some(if is_open { chest.with_alpha(70) } else { chest }),
            (Role::Portal(_), _) => Some(portal),
            (_, is_used) => (!is_used).then_some(door),
        });
    let is_someone = world.in_sight(cell) && world.people_at(ground, cell).any(|(_, page)| page.sprite.is_some());
    thing.or(is_someone.then_some(person))
}

fn legend(ui: &Ui<'_>, target: &mut Picture, line: Rect) {
    let words = &ui.words.explore;
    let labels = [&words.map_party, &words.map_chest, &words.map_portal, &words.map_door, &words.map_person];
    let width = line.width / labels.len() as i32;
    for ((column, label), ink) in (0..).zip(labels).zip(inks(ui)) {
        let x = line.x + column * width + 2;
        target.fill(Rect::new(x, line.y + line.height / 2 - 3, 5, 5), ink);
        ui.text(target, ui.tr(label), Rect { x: x + 9, width: width - 11, ..line }, Align::Left, ui.skin.faint);
    }
}
