//! Small fields drawn as text, and two ways to play on them.

use std::sync::Arc;

use undercroft_engine::content::{Group, Layer, Map, Monster, Object, Siege, Tower, TowerLevel, Wave};
use undercroft_engine::dice::Random;
use undercroft_engine::draw::{Picture, Ui};
use undercroft_engine::geometry::{Cell, Point, Size};
use undercroft_engine::grid::{Cells, Tile};
use undercroft_engine::party::Progress;
use undercroft_engine::play::{Button, Fault, Input, Outcome, Pad, Scene, Tick};
use undercroft_engine::project::Project;
use undercroft_engine::siege::{Defence, Order, Refusal, SiegeScene, Spot, Stage};
use undercroft_engine::value::{Id, SoundFile};
use undercroft_tests::{template, with_files};

pub fn classic<T>() -> Id<T> {
    "classic".into()
}

/// The classic project with its siege moved to a field on which `#` is lane, `o` a plot and `+` both. `A` and `B` are
/// entrances, and `X` and `Y` goals. One slime comes from `A` in the first tick, and gold is plenty.
pub fn arena(routing: &str, rows: &[&str]) -> Project {
    let size = Size::new(rows[0].len() as i32, rows.len() as i32);
    let letter = |cell: Cell| char::from(rows[cell.y as usize].as_bytes()[cell.x as usize]);
    let layer = |terrain: &str, letters: &str| {
        let tile = Tile::terrain("lane".into(), terrain.into());
        Layer::new(terrain, Cells::from_fn(size, |cell| letters.contains(letter(cell)).then_some(tile)))
    };
    let markers = size.cells().filter(|&cell| letter(cell).is_ascii_uppercase());
    let objects = markers.map(|at| Object { name: letter(at).to_string().as_str().into(), at, ..Object::default() });
    let layers = vec![layer("plot", "o+"), layer("lane", "#+ABXY")];
    let map = Map { tile_size: Size::new(24, 24), objects: Arc::new(objects.collect()), layers, ..Map::new(size) };
    let goals: Vec<_> = ["X", "Y"].into_iter().filter(|goal| rows.concat().contains(goal)).collect();
    let siege = format!(
        r#"Siege(map: "lane", routing: {routing}, goals: {goals:?}, gold: 1000, towers: ["classic"],
            lane: [Painted(tile: "lane:~lane")], plots: [Painted(tile: "lane:~plot")],
            waves: [(rest: 1, groups: [(monster: "creep-slime", count: 1, entrance: "A")])])"#
    );
    let mut project = with_files(template("classic"), &[("sieges/classic.ron", &siege)]);
    project.put("lane".into(), map);
    project
}

pub fn group(monster: &str, count: u32, interval: u32) -> Group {
    Group { monster: monster.into(), count, interval, entrance: "A".into(), ..Group::default() }
}

pub fn wave(rest: u32, groups: Vec<Group>) -> Wave {
    Wave { rest, groups, ..Wave::default() }
}

pub fn edit_siege(project: &mut Project, change: impl FnOnce(&mut Siege)) {
    project.edit(classic(), change).unwrap();
}

pub fn edit_slime(project: &mut Project, change: impl FnOnce(&mut Monster)) {
    project.edit("creep-slime".into(), change).unwrap();
}

/// Makes the classic tower one that takes 10 at once and gives no status, and then changes it.
pub fn plain_tower(project: &mut Project, change: impl FnOnce(&mut TowerLevel)) {
    let level = |tower: &mut Tower| {
        tower.levels[0] = TowerLevel { sprite: "tower-classic".into(), damage: "10".into(), ..TowerLevel::default() };
        change(&mut tower.levels[0]);
    };
    project.edit(classic(), level).unwrap();
}

/// The rules alone.
pub struct Rules {
    pub project: Project,
    pub defence: Defence,
    progress: Progress,
    dice: Random,
}

impl Rules {
    pub fn new(project: Project) -> Self {
        let progress = Progress::new(&project);
        let defence = Defence::new(&Stage::new(&project, classic(), &progress).unwrap());
        Self { project, defence, progress, dice: Random::new(1) }
    }

    pub fn stage(&self) -> Stage<'_> {
        Stage::new(&self.project, classic(), &self.progress).unwrap()
    }

    pub fn run(&mut self, ticks: u32) {
        let stage = Stage::new(&self.project, classic(), &self.progress).unwrap();
        (0..ticks).for_each(|_| self.defence.step(&stage, &mut self.dice, &mut Vec::new()).unwrap());
    }

    pub fn order(&mut self, order: Order) -> Result<(), Refusal> {
        self.defence.obey(&Stage::new(&self.project, classic(), &self.progress).unwrap(), order)
    }

    pub fn build(&mut self, x: i32, y: i32) -> Result<(), Refusal> {
        self.order(Order::Build { tower: classic(), at: Cell::new(x, y) })
    }

    pub fn spot(&self, enemy: usize) -> (i32, i32) {
        let Spot { x, y } = self.defence.enemies[enemy].spot(&self.stage().field);
        (x, y)
    }

    pub fn route(&self, entrance: usize) -> Vec<(i32, i32)> {
        self.defence.routes(&self.stage())[entrance].cells.iter().map(|cell| (cell.x, cell.y)).collect()
    }

    pub fn healths(&self) -> Vec<i64> {
        self.defence.enemies.iter().map(|enemy| enemy.health).collect()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.defence.outcome(&self.stage())
    }
}

/// The scene, as a player meets it.
#[derive(Clone)]
pub struct Game {
    pub project: Project,
    pub scene: SiegeScene,
    pub progress: Progress,
    pub outcome: Option<Outcome>,
    pub sounds: Vec<SoundFile>,
    pad: Pad,
    dice: Random,
}

impl Game {
    pub fn new(project: Project) -> Self {
        Self::start(project, classic()).unwrap()
    }

    pub fn start(project: Project, id: Id<Siege>) -> Result<Self, Fault> {
        let progress = Progress::new(&project);
        let scene = SiegeScene::new(&project, id, &progress)?;
        Ok(Self {
            project,
            scene,
            progress,
            outcome: None,
            sounds: Vec::new(),
            pad: Pad::default(),
            dice: Random::new(1),
        })
    }

    pub fn tick(&mut self, input: Input) -> Result<(), Fault> {
        self.pad.advance(input);
        let mut sounds = Vec::new();
        let outcome = self.scene.tick(&mut Tick {
            project: &self.project,
            ui: &Ui::new(&self.project, None),
            pads: [self.pad, Pad::default()],
            progress: &mut self.progress,
            dice: &mut self.dice,
            decoration: &mut Random::new(0),
            sounds: &mut sounds,
        })?;
        self.sounds.extend(sounds);
        self.outcome = self.outcome.or(outcome);
        Ok(())
    }

    pub fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick(Input::default()).unwrap());
    }

    /// Taps each button in turn, which takes two ticks.
    pub fn press(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.tick(Input::of(&[button])).unwrap();
            self.wait(1);
        }
    }

    pub fn click(&mut self, at: Point) {
        self.tick(Input::click(at)).unwrap();
        self.tick(Input { buttons: 0, pointer: Some(at) }).unwrap();
    }

    pub fn point_of(&self, x: i32, y: i32) -> Point {
        self.scene.screen_point(&Ui::new(&self.project, None), &self.progress, Cell::new(x, y)).unwrap()
    }

    pub fn bot(&self) -> Input {
        self.scene.bot(&Ui::new(&self.project, None), &self.progress, self.pad.now)
    }

    /// Lets the bot play for some ticks, or until it is over.
    pub fn autoplay(&mut self, ticks: u32) {
        for _ in 0..ticks {
            if self.outcome.is_none() {
                self.tick(self.bot()).unwrap();
            }
        }
    }

    pub fn screen(&self) -> Picture {
        let ui = Ui::new(&self.project, None);
        let mut picture = Picture::new(ui.screen.size());
        self.scene.draw(&ui, &self.progress, &mut picture);
        picture
    }
}
