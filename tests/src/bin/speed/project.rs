//! Whole projects: one with a large map, and one with very many items.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use egui::{Key, Modifiers};
use undercroft_engine::content::{Destination, Frame, Map, Monster, Object, Place, Portal, Role, Sprite};
use undercroft_engine::geometry::Cell;
use undercroft_engine::project::{Project, Store};
use undercroft_tests::{Session, binary, template};

use crate::Bench;
use crate::maps::{timed, world};

pub fn run(bench: &mut Bench) {
    if bench.wants("project: a large map") {
        large_map(bench);
    }
    if bench.wants("project: many items") {
        let [tenth, whole] = [200, 2000].map(|maps| {
            let project = wide(maps);
            [commands(&project), editor(&project)].concat()
        });
        for ((work, small), (_, large)) in tenth.into_iter().zip(whole) {
            bench.note(
                work,
                format!("{small:.2?} at a tenth, {large:.2?} in full, {:.1}×", large.div_duration_f64(small)),
            );
        }
    }
}

fn large_map(bench: &Bench) {
    let folder = tempfile::tempdir().unwrap();
    let (folder, Some(_)) = (folder.path(), world(folder.path(), 1024, 1024)) else { return };
    let sets = (0..7)
        .map(|run| timed(folder, 1, &binary("undercroft"), &["set", "game", &format!("maps/world.name=\"{run}\"")]));
    let (times, peaks): (Vec<_>, Vec<_>) = sets.unzip();
    let (theirs, their_peak) = timed(folder, 7, Path::new("tiled"), &["--export-map", "world.tmx", "out.tmx"]);
    bench.against("load, edit and save 1024×1024×3", Bench::median(times), "Tiled", theirs, 5.0);
    bench.note("peak memory", format!("{} MiB; Tiled: {their_peak} MiB", peaks.iter().max().unwrap()));

    let mut server = Command::new("Xvfb");
    server.args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]);
    let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let display = format!(":{}", BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap());
    let open = |program: &Path, arguments: &[&str]| {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .current_dir(folder)
            .env("DISPLAY", &display)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        command.envs(["XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, folder.join("home"))));
        Bench::median((0..7).map(|_| until_idle(&mut command)))
    };
    let ours = open(&binary("undercroft"), &["game", "--open", "maps/world"]);
    bench.against(
        "editor open and idle on it",
        ours,
        "Tiled",
        open(Path::new("tiled"), &["--new-instance", "world.tmx"]),
        2.0,
    );
    server.kill().and_then(|()| server.wait()).unwrap();
}

/// The time until a process last used more than a trace of CPU, followed by half a second in which it didn't.
fn until_idle(command: &mut Command) -> Duration {
    let (start, mut child) = (Instant::now(), command.spawn().unwrap());
    let cpu = |threads: std::fs::ReadDir| -> u64 {
        let nanoseconds = |thread: std::fs::DirEntry| {
            std::fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse::<u64>().ok()
        };
        threads.flatten().filter_map(nanoseconds).sum()
    };
    let (mut used, mut last_busy) = (0, Duration::ZERO);
    while start.elapsed() < last_busy + Duration::from_millis(500) {
        assert!(start.elapsed().as_secs() < 30, "it never went idle");
        std::thread::sleep(Duration::from_millis(4));
        let now = cpu(std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap());
        if std::mem::replace(&mut used, now).abs_diff(now) > 1_000_000 {
            last_busy = start.elapsed();
        }
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    last_busy
}

/// The blank template with a chain of `maps` maps, two and a half times as many monsters and five times as many frames.
fn wide(maps: usize) -> Project {
    let mut project = template("blank");
    let start = project.get::<Map>("start".into()).unwrap().clone();
    let name = |map: usize| if map == 0 { "start".to_owned() } else { format!("map-{map}") };
    let beside_start = start.object("start".into()).unwrap().at + Cell::new(2, 0);
    for number in 0..maps {
        let (mut map, next) =
            (start.clone(), Place { map: name((number + 1) % maps).as_str().into(), marker: "start".into() });
        let role = Role::Portal(Portal { to: Destination::Map(next), ..Portal::default() });
        std::sync::Arc::make_mut(&mut map.objects).push(Object {
            name: "onward".into(),
            at: beside_start,
            role,
            ..Object::default()
        });
        project.put(name(number).as_str().into(), map);
    }
    let mut sprite = project.get::<Sprite>("slime".into()).unwrap().clone();
    sprite.clips.truncate(1);
    sprite.clips[0].frames = (0..10).map(|frame| Frame { picture: frame % 4, ..Frame::default() }).collect();
    (0..maps / 2).for_each(|number| project.put(format!("sprite-{number}").as_str().into(), sprite.clone()));
    let slime = project.get::<Monster>("slime".into()).unwrap().clone();
    for number in 0..maps * 5 / 2 {
        let sprite = format!("sprite-{}", number / 5).as_str().into();
        project.put(format!("monster-{number}").as_str().into(), Monster { sprite, ..slime.clone() });
    }
    project
}

fn commands(project: &Project) -> Vec<(&'static str, Duration)> {
    let folder = tempfile::tempdir().unwrap();
    Store::create(&folder.path().join("game"), project).unwrap();
    let encounter = project.keys(undercroft_engine::content::Kind::Encounter).next().unwrap().to_string();
    let rows: [(_, _, &[&str]); 11] = [
        ("check", 3, &["check", "game"]),
        ("set", 1, &["set", "game", "monsters/monster-7.stats.hp=9"]),
        ("rename what one file uses", 1, &["rename", "game", "maps/map-7", "seventh"]),
        ("rename what every map uses", 1, &["rename", "game", "tilesets/town", "village"]),
        ("generate", 3, &["generate", "game", "generators/maze"]),
        ("odds", 3, &["odds", "game", &encounter]),
        ("autoplay", 1, &["autoplay", "game", "--ticks", "2000"]),
        ("render", 3, &["render", "game", "maps/start", "-o", "map.png"]),
        ("import", 1, &["import", "game", "map.png"]),
        ("export", 3, &["export", "game", "maps/start", "-o", "map.tmx"]),
        (
            "ship",
            1,
            &[
                "ship",
                "game",
                "-o",
                "shipped",
                "--runtime",
                binary("undercroft-play").to_str().unwrap().to_owned().leak(),
            ],
        ),
    ];
    rows.map(|(work, runs, arguments)| (work, timed(folder.path(), runs, &binary("undercroft"), arguments).0)).into()
}

/// What the UI thread spends on each action, with the frames that show its result.
fn editor(project: &Project) -> Vec<(&'static str, Duration)> {
    let (mut session, mut rows) = (Session::with(project), Vec::new());
    let root = session.root();
    let mut measure = |work, runs, action: &mut dyn FnMut(&mut Session)| {
        let times = (0..runs).map(|_| {
            session.problems();
            Bench::time(1, || action(&mut session))
        });
        rows.push((work, Bench::median(times)));
    };
    let mut health = 100;
    measure("editor: open", 3, &mut |session| session.editor().open(&root));
    measure("editor: a frame on a map", 9, &mut |session| session.harness.step());
    measure("editor: open a monster", 1, &mut |session| session.open("monsters/monster-7"));
    measure("editor: a frame on a form", 9, &mut |session| session.harness.step());
    measure("editor: an edit", 5, &mut |session| {
        health += 1;
        session.fill("stats.hp", &health.to_string());
    });
    measure("editor: undo", 3, &mut |session| session.key(Modifiers::COMMAND, Key::Z));
    measure("editor: save", 1, &mut |session| session.key(Modifiers::COMMAND, Key::S));
    measure("editor: find usages", 3, &mut |session| {
        session.key(Modifiers::SHIFT, Key::F12);
        session.key(Modifiers::NONE, Key::Escape);
    });
    measure("editor: rename", 1, &mut |session| {
        session.key(Modifiers::NONE, Key::F2);
        session.fill("Id", "seventh");
        session.click("Rename");
    });
    measure("editor: search", 1, &mut |session| session.fill("Search content", "monster-19"));
    for (work, command) in [("editor: the world view", "World"), ("editor: the tables", "Tables")] {
        measure(work, 1, &mut |session| {
            session.click("View");
            session.click(command);
        });
        measure("editor: a frame of that", 9, &mut |session| session.harness.step());
    }
    rows
}
