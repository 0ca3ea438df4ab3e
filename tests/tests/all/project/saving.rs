use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use undercroft_editor::document::Document;
use undercroft_engine::check::{check, locate};
use undercroft_engine::content::Item;
use undercroft_engine::dice::Random;
use undercroft_engine::project::{FileId, Project, Store, StoreError};
use undercroft_tests::{binary, files_in, mutate_project, on_disk, repeats, template, undercroft};

fn set(project: &mut Project, field: &str, value: &str) {
    project.set(&field.parse().unwrap(), value).unwrap();
}

#[test]
fn undoing_all_gives_the_start_and_redoing_all_the_end_down_to_the_bytes() {
    for seed in 0..repeats(4) {
        let folder = on_disk(&template(["classic", "blank"][seed as usize % 2]));
        let (mut document, mut dice) = (Document::new(Store::open(folder.path()).unwrap()), Random::new(seed));
        let start = files_in(folder.path());
        for step in 0..40 {
            mutate_project(&mut document.project, &mut dice, true);
            let keys: Vec<_> = document.project.entries().map(|(key, _)| key).skip(1).collect();
            match (step % 10, *undercroft_tests::any(&keys, &mut dice)) {
                (3, key) => drop(document.project.rename(key, &format!("renamed-{step}")).unwrap()),
                (6, key) => document.project.remove(key),
                (9, _) => drop(document.save().unwrap()),
                _ => {}
            }
            document.commit(None).unwrap();
        }
        document.save().unwrap();
        let (end, steps) = (files_in(folder.path()), document.history().position());
        assert_ne!(start, end);
        (0..steps).for_each(|_| document.undo());
        document.save().unwrap();
        assert!(files_in(folder.path()) == start, "seed {seed}");
        (0..steps).for_each(|_| document.redo());
        document.save().unwrap();
        assert!(files_in(folder.path()) == end, "seed {seed}");
    }
}

#[test]
fn a_replaced_picture_comes_back_with_undo_after_a_save() {
    let folder = on_disk(&template("blank"));
    let (mut document, start) = (Document::new(Store::open(folder.path()).unwrap()), files_in(folder.path()));
    document.project.put_asset("assets/town.png".into(), start[std::path::Path::new("assets/key.png")].clone());
    document.project.adopt(&Project::default(), FileId::Asset("assets/door.png".into()));
    document.commit(None).unwrap();
    assert_eq!(document.save(), Ok(2));
    document.undo();
    assert_eq!(document.save(), Ok(2));
    assert!(files_in(folder.path()) == start);
}

#[test]
fn a_broken_file_and_picture_are_named_and_left_alone() {
    let folder = on_disk(&template("classic"));
    fs::write(folder.path().join("items/potion.ron"), "Item(\n    name: \"Potion\",\n    prise: 3,\n)").unwrap();
    fs::write(
        folder.path().join("assets/chests.png"),
        &fs::read(folder.path().join("assets/chests.png")).unwrap()[..200],
    )
    .unwrap();
    let before = files_in(folder.path());
    let mut store = Store::open(folder.path()).unwrap();
    let mut project = store.saved().clone();
    let told: Vec<_> = locate(&project, &check(&project)).iter().map(ToString::to_string).collect();
    assert_eq!(told.len(), 2, "{told:?}");
    assert_eq!(told[0], "items/potion.ron:3: error: unknown field `prise`; did you mean `price`?");
    assert!(told[1].starts_with("assets/chests.png:1: error: the picture can't be read"), "{told:?}");

    set(&mut project, "items/elixir.price", "1");
    assert_eq!(store.save(&project).unwrap(), 1);
    let changed: Vec<_> = files_in(folder.path())
        .into_iter()
        .filter(|(path, bytes)| before[path] != *bytes)
        .map(|(path, _)| path)
        .collect();
    assert_eq!(changed, [std::path::Path::new("items/elixir.ron")]);
}

#[test]
fn a_save_never_overwrites_what_another_program_wrote() {
    let folder = on_disk(&template("blank"));
    let mut store = Store::open(folder.path()).unwrap();
    let mut project = store.saved().clone();
    set(&mut project, "items/elixir.price", "1");
    project.put("new".into(), Item::default());
    for path in ["items/new.ron", "items/elixir.ron"] {
        fs::write(folder.path().join(path), "Item(price: 77)").unwrap();
        let before = files_in(folder.path());
        assert!(matches!(store.save(&project), Err(StoreError::ChangedOutside(_))));
        assert!(files_in(folder.path()) == before);
    }
}

#[test]
fn a_read_only_file_stops_the_whole_save() {
    let folder = on_disk(&template("blank"));
    let (path, before) = (folder.path().join("maps/start.ron"), files_in(folder.path()));
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let said = undercroft("rename", folder.path(), &["tilesets/town", "village"]);
    assert_eq!(said.status, Some(1));
    assert!(said.stderr.contains("start.ron") && said.stderr.contains("read-only"), "{}", said.stderr);
    assert!(files_in(folder.path()) == before);
}

#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_loses_nothing() {
    let folder = on_disk(&template("blank"));
    let before = files_in(folder.path());
    // A limit on the size of files makes writes fail part of the way through, as a full disk does.
    let script = "trap '' XFSZ; ulimit -f 2; exec \"$0\" rename \"$1\" tilesets/town village";
    let said = undercroft_tests::Said::by(
        Command::new("sh").args(["-c", script]).arg(binary("undercroft")).arg(folder.path()),
    );
    assert_eq!(said.status, Some(1));
    assert!(said.stderr.contains(".ron: "), "{}", said.stderr);
    assert!(files_in(folder.path()) == before);
    undercroft("rename", folder.path(), &["tilesets/town", "village"]).ok();
}

#[test]
fn a_many_file_save_that_is_killed_gives_the_old_project_or_the_new() {
    let mut project = Project::default();
    project.put("game".into(), undercroft_engine::content::Game::default());
    project.put("a".into(), undercroft_engine::content::Skill::default());
    (0..60).for_each(|number| {
        project.put(number.to_string().as_str().into(), Item { skill: Some("a".into()), ..Item::default() })
    });
    let (old, new) = (on_disk(&project), on_disk(&project));
    let rename = |folder: &std::path::Path| {
        let child = Command::new(binary("undercroft"))
            .arg("rename")
            .arg(folder)
            .args(["skills/a", "b"])
            .stderr(Stdio::null())
            .spawn();
        let mut child = child.unwrap();
        while !folder.join(".undercroft/saving").exists() && child.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        (child, Instant::now())
    };
    let (mut whole, start) = rename(new.path());
    assert!(whole.wait().unwrap().success());
    let (length, outcomes) = (start.elapsed(), [files_in(old.path()), files_in(new.path())]);

    let (mut dice, mut tally, mut torn) = (Random::new(3), [0; 2], 0);
    for _ in 0..repeats(20) {
        let folder = on_disk(&project);
        let (mut child, _) = rename(folder.path());
        std::thread::sleep(Duration::from_micros(dice.below(length.as_micros() as u64)));
        child.kill().unwrap();
        child.wait().unwrap();
        torn += usize::from(!outcomes.contains(&files_in(folder.path())));
        Store::open(folder.path()).unwrap();
        let files = files_in(folder.path());
        tally[outcomes.iter().position(|outcome| *outcome == files).expect("a mix of both projects")] += 1;
    }
    println!("old and new: {tally:?}, of which {torn} were finished on opening");
}

#[test]
fn a_save_that_died_while_moving_its_files_is_finished_on_opening() {
    let folder = on_disk(&template("blank"));
    let staging = folder.path().join(".undercroft/saving");
    fs::create_dir_all(&staging).unwrap();
    fs::write(staging.join("plan.ron"), r#"(write: ["items/key.ron", "items/elixir.ron"], delete: [])"#).unwrap();
    fs::write(staging.join("1"), "Item(price: 5)").unwrap();
    assert_eq!(Store::open(folder.path()).unwrap().saved().get::<Item>("elixir".into()).unwrap().price, 5);
    assert!(!staging.exists());

    fs::create_dir_all(&staging).unwrap();
    fs::write(staging.join("plan.ron"), r#"(write: ["../outside.ron"])"#).unwrap();
    assert!(Store::open(folder.path()).unwrap_err().to_string().contains("leads out of the project"));
}

#[cfg(unix)]
#[test]
fn a_file_with_a_name_that_windows_refuses_can_be_deleted() {
    let folder = on_disk(&template("blank"));
    fs::write(folder.path().join("items/a:b.ron"), "Item()").unwrap();
    let mut store = Store::open(folder.path()).unwrap();
    let mut project = store.saved().clone();
    project.remove("items/a:b".parse().unwrap());
    assert_eq!(store.save(&project).unwrap(), 1);
}
