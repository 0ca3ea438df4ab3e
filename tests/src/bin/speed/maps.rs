use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchPhase, pos2, vec2};
use undercroft_editor::app::Editor;
use undercroft_engine::content::{Layer, Map, Tileset};
use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::{Cell, MapPoint, Size};
use undercroft_engine::grid::{Cells, Tile};
use undercroft_engine::project::{Project, Store};
use undercroft_engine::tiles::{MapPainter, Pass};
use undercroft_engine::value::Id;
use undercroft_tests::{binary, outside, template};

use crate::Bench;

pub fn run(bench: &mut Bench) {
    if bench.wants("maps: render") {
        render(bench);
    }
    if bench.wants("maps: editing") {
        editing(bench);
    }
}

/// Has `make-world` write its map into a folder, and saves the blank template with that as `maps/world` in `game/`
/// there. A map larger than `made` repeats it.
pub fn world(folder: &Path, made: i32, side: i32) -> Option<Project> {
    let maker = outside("UNDERCROFT_PEERS")?.join("make-world");
    assert!(Command::new(maker).arg(made.to_string()).arg(folder).status().unwrap().success());
    let (mut project, size, id) = (template("blank"), Size::new(side, side), Id::from("world"));
    let image = project.add_asset("world.png", std::fs::read(folder.join("tileset.png")).unwrap());
    project.put(id, Tileset { image: Some(image.into()), ..Tileset::default() });
    let layer = |bytes: &[u8]| {
        let tile = |cell: Cell| {
            let number = bytes[2 * (cell.y % made * made + cell.x % made) as usize..].first_chunk().copied();
            let number = i32::from(u16::from_le_bytes(number?).checked_sub(1)?);
            Some(Tile::sheet(id, Cell::new(number % 16, number / 16)))
        };
        Layer::new("Layer", Cells::from_fn(size, tile))
    };
    let layers =
        std::fs::read(folder.join("world.u16")).unwrap().chunks(2 * (made * made) as usize).map(layer).collect();
    project.put("world".into(), Map { layers, ..Map::new(size) });
    Store::create(&folder.join("game"), &project).unwrap();
    Some(project)
}

/// The median time of a whole process, run in `folder`, and its peak memory in MiB.
pub fn timed(folder: &Path, runs: usize, program: &Path, arguments: &[&str]) -> (Duration, u64) {
    let mut command = Command::new("/usr/bin/time");
    command.args(["-f", "%M", "-o", "peak"]).arg(program).args(arguments);
    command.current_dir(folder).env("QT_QPA_PLATFORM", "offscreen");
    let time = Bench::time(runs, || assert!(command.output().unwrap().status.success()));
    (time, std::fs::read_to_string(folder.join("peak")).unwrap().trim().parse::<u64>().unwrap() / 1024)
}

fn render(bench: &Bench) {
    let folder = tempfile::tempdir().unwrap();
    let (folder, Some(project)) = (folder.path(), world(folder.path(), 512, 512)) else { return };
    let (ours, our_peak) = timed(folder, 3, &binary("undercroft"), &["render", "game", "maps/world", "-o", "ours.png"]);
    let (theirs, their_peak) = timed(folder, 3, Path::new("tmxrasterizer"), &["world.tmx", "theirs.png"]);
    bench.against("render 512×512×3", ours, "tmxrasterizer", theirs, 4.0);
    bench.note("peak memory", format!("{our_peak} MiB; tmxrasterizer: {their_peak} MiB"));
    let [ours, theirs] = ["ours.png", "theirs.png"].map(|name| std::fs::read(folder.join(name)).unwrap());
    bench.note("file", format!("{} KiB; tmxrasterizer: {} KiB", ours.len() / 1024, theirs.len() / 1024));
    assert!(Picture::decode(&ours) == Picture::decode(&theirs), "the two renders differ");

    let (mut frame, mut scroll) = (Picture::new(Size::new(1280, 720)), 0);
    let time = Bench::time(500, || {
        scroll += 7;
        let painter = MapPainter::new(&project, project.get("world".into()).unwrap());
        [Pass::Below, Pass::Above].map(|pass| painter.draw(&mut frame, MapPoint::new(scroll, scroll / 2), 0, pass))
    });
    bench.note("three scrolling layers at 1280×720", format!("{time:.2?}"));
}

/// The whole editor at 1280×720, up to the triangles and textures that it hands to the graphics driver.
struct Desk {
    ctx: egui::Context,
    editor: Editor,
    clock: f64,
    /// The time spent in frames on the UI thread.
    spent: Duration,
    _folder: tempfile::TempDir,
}

const MIDDLE: Pos2 = pos2(580.0, 390.0);
/// The wheel's notches from the greatest zoom down to each of those measured. At the last, 4096 cells fit the canvas.
/// Each comes with the width of a cell on the screen.
const ZOOMS: [(&str, usize, f32); 4] = [("400%", 6, 64.0), ("100%", 10, 16.0), ("12.5%", 16, 2.0), ("0.8%", 24, 0.125)];

impl Desk {
    fn new(side: i32) -> Option<Self> {
        let (folder, ctx) = (tempfile::tempdir().unwrap(), egui::Context::default());
        world(folder.path(), side.min(1024), side)?;
        let mut editor = Editor::new(&ctx, folder.path().join("home"));
        editor.open(&folder.path().join("game"));
        editor.workspace_mut()?.open(Id::<Map>::from("world").key().into());
        let mut desk = Self { ctx, editor, clock: 0.0, spent: Duration::ZERO, _folder: folder };
        desk.rest();
        desk.frame([Event::PointerMoved(MIDDLE)]);
        Some(desk)
    }

    fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.clock += 1.0 / 60.0;
        let screen_rect = Some(egui::Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
        let input = egui::RawInput {
            screen_rect,
            time: Some(self.clock),
            events: events.into_iter().collect(),
            ..Default::default()
        };
        let start = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| self.editor.show(ui));
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        output.textures_delta.clear();
        self.spent += start.elapsed();
    }

    /// Lets the work on other threads finish, as it would while the designer thinks. The shading of what is cut off
    /// can't be asked after, but takes no longer than the checks.
    fn rest(&mut self) {
        let start = Instant::now();
        self.frame([]);
        while self.editor.workspace().unwrap().problems().is_none() {
            std::thread::sleep(Duration::from_millis(20));
            self.frame([]);
        }
        std::thread::sleep(start.elapsed());
        self.frame([]);
    }

    /// The median over some tries of what `work` costs the UI thread.
    fn cost(&mut self, mut prepare: impl FnMut(&mut Self), mut work: impl FnMut(&mut Self)) -> Duration {
        Bench::median((0..5).map(|_| {
            prepare(self);
            self.rest();
            self.spent = Duration::ZERO;
            work(self);
            self.spent
        }))
    }

    /// Half a second of dragging at 60 frames a second, with the pauses between frames left out.
    fn drag(&mut self, button: PointerButton, step: egui::Vec2) {
        let press = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
        self.frame([Event::PointerMoved(MIDDLE), press(MIDDLE, true)]);
        (1..=30).for_each(|frame| self.frame([Event::PointerMoved(MIDDLE + step * frame as f32)]));
        self.frame([press(MIDDLE + step * 30.0, false), Event::PointerMoved(MIDDLE)]);
    }

    fn key(&mut self, modifiers: Modifiers, key: Key) {
        self.frame([true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        }));
        self.frame([]);
    }

    /// Turns the wheel, at one notch a frame.
    fn wheel(&mut self, notches: usize, towards: f32) {
        let (unit, phase, source) = (MouseWheelUnit::Line, TouchPhase::Move, MouseWheelSource::Wheel);
        for _ in 0..notches {
            self.frame([Event::MouseWheel {
                unit,
                delta: vec2(0.0, towards),
                phase,
                source,
                modifiers: Modifiers::NONE,
            }]);
            std::thread::sleep(Duration::from_millis(16));
        }
    }

    /// Goes to a zoom about the middle of the map.
    fn zoom(&mut self, notches: usize) {
        self.key(Modifiers::NONE, Key::Num0);
        self.wheel(25, 1.0);
        self.wheel(notches, -1.0);
    }

    fn rows(&mut self) -> Vec<(String, Duration)> {
        let undo = |desk: &mut Self| desk.key(Modifiers::COMMAND, Key::Z);
        let reopen = |desk: &mut Self| {
            desk.key(Modifiers::COMMAND, Key::W);
            desk.editor.workspace_mut().unwrap().open(Id::<Map>::from("world").key().into());
            desk.frame([]);
        };
        let mut rows = vec![("first zoom through every level".to_owned(), self.cost(reopen, |desk| desk.zoom(24)))];
        rows.push(("zoom through every level".into(), self.cost(|_| {}, |desk| desk.zoom(24))));
        for (name, notches, cell) in ZOOMS {
            // No more than a cell a frame, so that the stroke stays on the small map and paints the same on both.
            let stroke = |desk: &mut Self| desk.drag(PointerButton::Primary, vec2(1.0, 0.5) * cell.min(4.0));
            self.zoom(notches);
            rows.push((format!("brush stroke at {name}"), self.cost(undo, stroke)));
            undo(self);
            rows.push((format!("undo at {name}"), self.cost(stroke, undo)));
            rows.push((
                format!("pan at {name}"),
                self.cost(|_| {}, |desk| desk.drag(PointerButton::Middle, vec2(3.0, 1.0))),
            ));
        }
        rows
    }
}

fn editing(bench: &Bench) {
    let [Some(mut small), Some(mut large)] = [64, 4096].map(Desk::new) else { return };
    for ((work, small), (_, large)) in small.rows().into_iter().zip(large.rows()) {
        bench.against(&format!("{work}, 4096×4096"), large, "64×64", small, 0.5);
    }
    let sweep = large.cost(|_| {}, |desk| desk.drag(PointerButton::Primary, vec2(4.0, 2.0)));
    bench.note("a stroke across a quarter of 4096×4096", format!("{sweep:.2?} in 32 frames"));
    large.key(Modifiers::COMMAND, Key::A);
    large.key(Modifiers::NONE, Key::F);
    large.spent = Duration::ZERO;
    large.drag(PointerButton::Primary, egui::Vec2::ZERO);
    bench.note("fill a whole layer of 4096×4096", format!("{:.2?}", large.spent));
}
