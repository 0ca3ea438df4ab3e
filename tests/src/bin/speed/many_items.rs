//! Every command and editor action on a project with very many items, and on one a tenth of its size.

use std::time::Duration;

use egui::{Key, Modifiers, pos2};
use undercroft_engine::check::Checker;
use undercroft_engine::content::{Destination, Frame, Map, Monster, Object, Place, Portal, Role, Sprite};
use undercroft_engine::geometry::Cell;
use undercroft_engine::project::{Project, Store};
use undercroft_tests::{Session, binary, on_disk, template};

use crate::Bench;
use crate::maps::timed;

pub fn run(bench: &mut Bench) {
    if bench.wants("project: many items") {
        let [tenth, whole] = [200, 2000].map(|maps| {
            let project = wide(maps);
            [commands(&project), editor(&project), background(&project)].concat()
        });
        for ((work, small), (_, large)) in tenth.into_iter().zip(whole) {
            bench.note(
                work,
                format!("{small:.2?} at a tenth, {large:.2?} in full, {:.1}×", large.div_duration_f64(small)),
            );
        }
    }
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
    measure("editor: a brush stroke", 1, &mut |session| session.drag(&[pos2(500.0, 300.0), pos2(600.0, 400.0)]));
    measure("editor: start a playtest", 1, &mut |session| session.key(Modifiers::NONE, Key::F6));
    measure("editor: a frame of that", 9, &mut |session| session.harness.step());
    measure("editor: close it", 1, &mut |session| session.click("Stop playtest"));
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
    measure("editor: duplicate", 1, &mut |session| {
        session.click("Edit");
        session.click("Duplicate…");
        session.click("Duplicate");
    });
    measure("editor: delete", 1, &mut |session| {
        session.click("Edit");
        session.click("Delete…");
        session.click("Delete");
    });
    measure("editor: the palette", 3, &mut |session| {
        session.key(Modifiers::COMMAND, Key::P);
        session.harness.event(egui::Event::Text("monster-19".into()));
        session.key(Modifiers::NONE, Key::Enter);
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

/// What other threads do after an edit, while the designer goes on.
fn background(project: &Project) -> Vec<(&'static str, Duration)> {
    let (mut project, mut checker) = (project.clone(), Checker::default());
    let mut recheck = |runs, edit: &dyn Fn(&mut Project)| {
        Bench::time(runs, || {
            edit(&mut project);
            checker.check(&project)
        })
    };
    let step_aside = |map: &mut Map| std::sync::Arc::make_mut(&mut map.objects).last_mut().unwrap().at.x ^= 1;
    let rename = |monster: &mut Monster| monster.name = format!("{}s", monster.name).as_str().into();
    let mut rows = vec![
        ("background: the first check", recheck(1, &|_| {})),
        (
            "background: check an edited monster",
            recheck(9, &|project| project.edit("monster-7".into(), rename).unwrap()),
        ),
        ("background: check an edited map", recheck(9, &|project| project.edit("map-7".into(), step_aside).unwrap())),
    ];
    let folder = on_disk(&project);
    let mut store = Store::open(folder.path()).unwrap();
    rows.push(("background: look for outside changes", Bench::time(3, || store.reload().unwrap())));
    rows
}
