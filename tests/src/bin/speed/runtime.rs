//! The runtime beside LÖVE, in real windows on a virtual display.

use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use undercroft_editor::ship::{Order, Watcher, ship};
use undercroft_engine::content::{Actor, Game, Hero, Key, Layer, Map, Movement, Object, Page, Role};
use undercroft_engine::dice::{Dice, Random};
use undercroft_engine::geometry::{Cell, Size};
use undercroft_engine::grid::{Cells, Tile};
use undercroft_engine::play::{Button, Input, MemoryHost, Replay, Start};
use undercroft_engine::project::Project;
use undercroft_engine::value::Span;
use undercroft_runtime::{Session, Window};
use undercroft_tests::{binary, outside, template, with_files};

use crate::Bench;

const GROUP: &str = "runtime: whole frames, start and size";
/// Set for the copy of this program that runs on the virtual display, to the folder that holds its frame buffer.
const DESK: &str = "UNDERCROFT_SPEED_DESK";
const SCREEN: Size = Size::new(1280, 720);
const WARM_UP: usize = 20;
const FRAMES: usize = 100;
/// The party's cell. Cells are half a tile wide, as 10,000 people would not fit on a screen of whole ones.
const CENTRE: Cell = Cell::new(120, 80);

pub fn run(bench: &mut Bench) {
    match std::env::var_os(DESK) {
        Some(desk) => outside("UNDERCROFT_PEERS").into_iter().for_each(|peers| measure(bench, &peers, desk.as_ref())),
        None if bench.wants(GROUP) => {
            let desk = tempfile::tempdir().unwrap();
            let server = format!("-screen 0 1280x720x24 -nolisten tcp -noreset -fbdir {}", desk.path().display());
            let mut rerun = Command::new("xvfb-run");
            rerun.args(["-a", "-s", &server]).arg(std::env::current_exe().unwrap()).arg(GROUP);
            if rerun.env(DESK, desk.path()).env("XDG_DATA_HOME", desk.path()).status().is_err() {
                bench.note("SKIPPED", "xvfb-run is not installed");
            }
        }
        None => {}
    }
}

fn measure(bench: &Bench, peers: &Path, desk: &Path) {
    assert!(Command::new(peers.join("make-world")).arg("256").arg(desk).status().unwrap().success());
    for (sprites, target) in [(10_000, 2.0), (1000, 1.0)] {
        let said = Command::new(peers.join("love-frame")).arg(sprites.to_string()).output().unwrap().stdout;
        let milliseconds: f64 = String::from_utf8(said).unwrap().split_whitespace().next().unwrap().parse().unwrap();
        let (ours, love) = (frame_time(crowd(desk, sprites)), Duration::from_secs_f64(milliseconds / 1000.0));
        bench.against(&format!("a frame with {sprites} sprites"), ours, "LÖVE", love, target);
    }

    // Built with the editor, the runtime carries the editor's features of the libraries that they share.
    let runtime = std::env::var_os("UNDERCROFT_RUNTIME").map_or_else(|| binary("undercroft-play"), Into::into);
    let size = runtime.metadata().unwrap().len();
    let order = Order { output: desk.join("classics"), runtime: Some(runtime), ..Order::default() };
    ship(&template("classic"), &order, &Watcher(&|_| true)).unwrap();
    std::fs::copy(peers.join("love/conf.lua"), desk.join("conf.lua")).unwrap();
    std::fs::write(desk.join("main.lua"), "function love.draw() love.graphics.clear(1, 1, 1) end").unwrap();
    let [ours, love] = [&mut Command::new(order.output), Command::new("love").arg(desk)]
        .map(|game| Bench::median((0..9).map(|_| time_to_first_frame(game, desk))));
    bench.against("the shipped classics, start to first frame", ours, "an empty LÖVE game", love, 1.0);
    let verdict = if size < 16_000_000 { "met" } else { "MISSED" };
    bench.note("the runtime's size", format!("{:.1} MB, target under 16 MB, {verdict}", size as f64 / 1e6));
}

/// The peer's scene as a game: its three layers, and people who all stay on the screen and never rest.
fn crowd(world: &Path, people: usize) -> Project {
    let frames = "[(picture: 0), (picture: 1), (picture: 2), (picture: 3)]";
    let walker =
        format!(r#"Sprite(image: "assets/sprites.png", cut: Grid(), clips: [(name: "walk", frames: {frames})])"#);
    let files = [("tilesets/world.ron", r#"Tileset(image: "assets/tileset.png")"#), ("sprites/walker.ron", &walker)];
    let mut project = with_files(template("blank"), &files);
    for name in ["tileset.png", "sprites.png"] {
        project.put_asset(format!("assets/{name}").as_str().into(), std::fs::read(world.join(name)).unwrap());
    }
    project.put("walker".into(), Hero { walker: "walker".into(), ..Hero::default() });
    project.edit(Key::game().id.into(), |game: &mut Game| {
        (game.resolution, game.party) = (SCREEN, vec!["walker".into()]);
        (game.explore.rest_ticks, game.explore.step_ticks, game.explore.autosave) = (Span::new(0, 0), 4, false);
    });
    let layers = layers(&std::fs::read(world.join("world.u16")).unwrap());
    let (tile_size, objects) = (Size::new(8, 8), Arc::new(wanderers(people)));
    project.put("world".into(), Map { tile_size, layers, objects, ..Map::new(Size::new(512, 512)) });
    project
}

fn layers(world: &[u8]) -> Vec<Layer> {
    let layer = |(index, numbers): (usize, &[[u8; 2]])| {
        let tiles = Cells::from_fn(Size::new(256, 256), |cell| {
            let number = i32::from(u16::from_le_bytes(numbers[(cell.y * 256 + cell.x) as usize]).checked_sub(1)?);
            Some(Tile::sheet("world".into(), Cell::new(number % 16, number / 16)))
        });
        Layer { above: index == 2, grid: Some(Size::new(16, 16)), ..Layer::new("layer", tiles) }
    };
    world.as_chunks().0.chunks(256 * 256).enumerate().map(layer).collect()
}

/// People on free cells of the screen, away from the party's row.
fn wanderers(count: usize) -> Vec<Object> {
    let on_screen = Size::new(156, 88).cells().map(|cell| cell + CENTRE - Cell::new(77, 44));
    let (mut cells, mut dice): (Vec<_>, _) =
        (on_screen.filter(|cell| cell.y.abs_diff(CENTRE.y) > 1).collect(), Random::stream(1, 0));
    let page = Page {
        sprite: Some("walker".into()),
        movement: Movement::Wander { range: 1 },
        step_ticks: 8,
        ..Page::default()
    };
    let person = |number: usize| Object {
        name: number.to_string().as_str().into(),
        at: cells.swap_remove(dice.range(0, cells.len() as i64 - 1) as usize),
        role: Role::Actor(Actor { pages: vec![page.clone()] }),
        ..Object::default()
    };
    (0..count).map(person).collect()
}

/// The median time from one frame to the next, each with one tick, while the party paces and so the map scrolls.
fn frame_time(project: Project) -> Duration {
    let mut pacing = Replay::new(&project, 1, Start::Cell("world".into(), CENTRE), &MemoryHost::default());
    for tick in 0..WARM_UP + FRAMES {
        pacing.push([Input::of(&[if tick / 8 % 2 == 0 { Button::Right } else { Button::Left }]), Input::default()]);
    }
    let mut window = Window::new(project.clone(), Session::replaying(&project, pacing));
    window.player.is_paused = true;
    let (mut options, mut starts) = (window.options(), Vec::new());
    options.glow_options.vsync = false;
    let flat_out = FlatOut { window: &mut window, starts: &mut starts };
    eframe::run_native("speed", options, Box::new(|_| Ok(Box::new(flat_out)))).unwrap();
    assert_eq!((window.player.session.state.fault(), window.player.picture().size()), (None, SCREEN));
    Bench::median(starts[WARM_UP..].windows(2).map(|pair| pair[1] - pair[0]))
}

/// The game's own window, with a tick in every frame instead of sixty a second.
struct FlatOut<'a> {
    window: &'a mut Window,
    starts: &'a mut Vec<Instant>,
}

impl eframe::App for FlatOut<'_> {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.starts.push(Instant::now());
        self.window.player.step(&self.window.project);
        self.window.show(ui);
        ui.ctx().request_repaint();
        if self.starts.len() > WARM_UP + FRAMES {
            ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close);
        }
    }
}

/// Watches the display's frame buffer, whose last bytes are its pixels, until a row near the middle is not black.
fn time_to_first_frame(game: &mut Command, desk: &Path) -> Duration {
    let mut display = std::fs::File::open(desk.join("Xvfb_screen0")).unwrap();
    let mut row = [[0; 4]; SCREEN.width as usize];
    let place = SeekFrom::End(-400 * size_of_val(&row) as i64);
    let mut wait_until_lit = |wanted: bool| {
        let start = Instant::now();
        while display.seek(place).and_then(|_| display.read_exact(row.as_flattened_mut())).is_ok()
            && row.iter().any(|pixel| pixel[..3] != [0; 3]) != wanted
        {
            assert!(start.elapsed().as_secs() < 20, "the display didn't change");
            std::thread::sleep(Duration::from_millis(1));
        }
    };
    wait_until_lit(false);
    let start = Instant::now();
    let mut running = game.stdout(Stdio::null()).spawn().unwrap();
    wait_until_lit(true);
    let time = start.elapsed();
    running.kill().and_then(|()| running.wait()).unwrap();
    time
}
