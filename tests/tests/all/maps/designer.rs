//! A designer at the real editor, who points at cells instead of pixels.

use std::ops::{Deref, DerefMut};

use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use undercroft_editor::map::{Camera, Viewport};
use undercroft_engine::content::{Map, Object, Rules};
use undercroft_engine::geometry::{Cell, Size};
use undercroft_engine::grid::{Tile, TileKind};
use undercroft_engine::project::Project;
use undercroft_tests::{Session, template};

pub type At = (i32, i32);

pub struct Designer {
    session: Session,
    /// The map in the open tab.
    pub open: &'static str,
}

impl Deref for Designer {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl DerefMut for Designer {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}

/// The blank template with two empty maps of 12×8 cells, `yard` and `field`.
pub fn project() -> Project {
    let mut project = template("blank");
    for id in ["yard", "field"] {
        project.put(id.into(), Map::starter(&project).resized(Size::new(12, 8), Cell::default()));
    }
    project
}

impl Designer {
    /// At `yard`, with the town's grass in hand.
    pub fn new() -> Self {
        Self::at(&project(), "yard")
    }

    pub fn at(project: &Project, map: &'static str) -> Self {
        Self::of(Session::with(project), map)
    }

    pub fn of(session: Session, map: &'static str) -> Self {
        let mut designer = Self { session, open: map };
        designer.go_to(map);
        designer
    }

    pub fn go_to(&mut self, map: &'static str) {
        self.open = map;
        self.session.open(&format!("maps/{map}"));
    }

    pub fn map(&self) -> &Map {
        self.project().get(self.open.into()).unwrap()
    }

    pub fn object(&self, name: &str) -> &Object {
        self.map().object(name.into()).unwrap()
    }

    /// The middle of a cell in a canvas that shows a whole map.
    pub fn point_in(&self, canvas: &str, map: &str, (x, y): At) -> Pos2 {
        let (screen, map) = (self.widget(canvas).rect(), self.project().get::<Map>(map.into()).unwrap());
        Viewport::new(Camera::fitting(map.pixel_size(), screen.size()), screen, 1.0)
            .grid(map, None)
            .rect(Cell::new(x, y))
            .center()
    }

    pub fn point(&self, at: At) -> Pos2 {
        self.point_in("Map canvas", self.open, at)
    }

    pub fn press(&mut self, key: Key) {
        self.key(Modifiers::NONE, key);
    }

    pub fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool, modifiers: Modifiers) {
        self.harness.event_modifiers(Event::PointerButton { pos, button, pressed, modifiers }, modifiers);
    }

    /// Presses at the first point and moves through the rest, without letting go.
    pub fn hold(&mut self, button: PointerButton, keys: Modifiers, points: &[Pos2]) {
        self.harness.hover_at(points[0]);
        self.button(points[0], button, true, keys);
        points[1..].iter().for_each(|&point| self.harness.hover_at(point));
        self.harness.step();
    }

    pub fn gesture(&mut self, button: PointerButton, keys: Modifiers, points: &[Pos2]) {
        self.hold(button, keys, points);
        self.button(points[points.len() - 1], button, false, keys);
        self.settle();
    }

    pub fn points(&self, cells: &[At]) -> Vec<Pos2> {
        cells.iter().map(|&at| self.point(at)).collect()
    }

    pub fn stroke_with(&mut self, keys: Modifiers, cells: &[At]) {
        self.gesture(PointerButton::Primary, keys, &self.points(cells));
    }

    pub fn stroke(&mut self, cells: &[At]) {
        self.stroke_with(Modifiers::NONE, cells);
    }

    pub fn right_stroke(&mut self, cells: &[At]) {
        self.gesture(PointerButton::Secondary, Modifiers::NONE, &self.points(cells));
    }

    /// A place on the town's sheet, which has 16 columns, counted in tiles.
    pub fn on_sheet(&self, x: f32, y: f32) -> Pos2 {
        let sheet = self.widget("Tile sheet").rect();
        sheet.min + vec2(x, y) * sheet.width() / 16.0
    }

    /// Drags over tiles of the sheet.
    pub fn pick(&mut self, keys: Modifiers, tiles: &[At]) {
        let points: Vec<_> = tiles.iter().map(|&(x, y)| self.on_sheet(x as f32 + 0.5, y as f32 + 0.5)).collect();
        self.gesture(PointerButton::Primary, keys, &points);
    }

    pub fn tile(&self, layer: usize, (x, y): At) -> Option<Tile> {
        self.map().layers[layer].tiles.get(Cell::new(x, y))
    }

    /// A layer as rows with spaces between: a terrain is its first letter, a tile its column, and nothing a dot.
    pub fn layer(&self, layer: usize) -> String {
        self.drawn(|cell| match self.map().layers[layer].tiles.get(cell)?.kind {
            TileKind::Terrain(name) => name.chars().next(),
            TileKind::Sheet { column, .. } => char::from_digit(column.into(), 36),
        })
    }

    /// Any grid in the same way, without the dots that end a row or the rows that end the map.
    pub fn drawn(&self, letter: impl Fn(Cell) -> Option<char>) -> String {
        let row = |y| {
            let row: String = (0..self.map().size.width).map(|x| letter(Cell::new(x, y)).unwrap_or('.')).collect();
            format!("{:.<1} ", row.trim_end_matches('.'))
        };
        (0..self.map().size.height).map(row).collect::<String>().trim_end_matches([' ', '.']).to_owned()
    }

    pub fn undo_steps(&self) -> usize {
        self.workspace().document().history().position()
    }
}
