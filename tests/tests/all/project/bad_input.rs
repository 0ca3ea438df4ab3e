use std::fs;

use undercroft_engine::check::{check, check_files, locate};
use undercroft_engine::dice::Random;
use undercroft_engine::project::{FileId, Project, Store};
use undercroft_tests::{TEMPLATES, any, damage, mutate_project, on_disk, repeats, template};

fn with_file(project: &Project, path: &str, bytes: impl Into<Vec<u8>>) -> Project {
    let (file, mut project) = (FileId::from_path(path).unwrap(), project.clone());
    project.adopt(&Project::from_files(vec![(file, Ok(bytes.into()))]), file);
    project
}

/// What `check` says first about the blank template with this file in it.
fn complaint(path: &str, bytes: impl Into<Vec<u8>>) -> String {
    let project = with_file(&template("blank"), path, bytes);
    let mut told = locate(&project, &check_files(&project)).into_iter().map(|found| found.to_string());
    told.find(|line| line.starts_with(path)).unwrap_or_default()
}

#[track_caller]
fn assert_complains(path: &str, bytes: impl Into<Vec<u8>>, line: usize, cause: &str) {
    let complaint = complaint(path, bytes);
    assert!(complaint.starts_with(&format!("{path}:{line}: error: ")) && complaint.contains(cause), "{complaint}");
}

#[test]
fn each_mistake_is_named_with_its_file_line_and_cause() {
    assert_complains("items/a.ron", "Item(\n  price: -3,\n)", 2, "-3 is out of range");
    assert_complains("items/a.ron", "Item(\n  price: 1.5,\n)", 2, "whole number");
    assert_complains("items/a.ron", "Item(\n  name: \"A\",\n  level: 0,\n)", 3, "from 1 to 1000");
    assert_complains("items/a.ron", "Item(\n\n  skill: \"potoin\",\n)", 3, "no skill `potoin`; did you mean `potion`?");
    assert_complains(
        "items/a.ron",
        "Item(bonus: {\n\"hp\": 1,\n\"pwer\": 2})",
        3,
        "no stat `pwer`; did you mean `power`?",
    );
    assert_complains("items/a.ron", "Item(price: 1,\nprice: 2)", 2, "given twice");
    assert_complains("items/a.ron", "Monster()", 1, "expected `Item(`");
    assert_complains("items/a.ron", "Item(\n<<<<<<< HEAD\nprice: 1\n=======\n", 2, "unfinished merge");
    assert_complains("items/a.ron", b"Item(\nname: \"caf\xe9\")".to_vec(), 2, "not UTF-8");
    assert_complains("items/a.ron", "// Old.\rItem()\r", 1, "CR alone");
    assert_complains("items/a.b.ron", "Item()", 1, "can't contain '.'");
    assert_complains(
        "events/a.ron",
        "Event(commands: [\n  Heal,\n  Give(gold: \"leader.pwoer\"),\n])",
        3,
        "no stat `pwoer`",
    );
    assert_complains("maps/a.ron", "Map(encounters: (table: [(weight: 0)]))", 1, "every weight is 0");
    assert_complains("maps/a.ron", "Map(layers: [(tiles: r\"\n@0,0\n<town> 1,1\n1,1*33\n\")])", 4, "at most 32 cells");
    assert_complains("game.ron", "Game(format: 99, novelty: true)", 1, "has format 99");
}

#[test]
fn an_asset_path_stays_inside_the_project_and_matches_its_case() {
    for path in ["../town.png", "/etc/town.png", "assets/../../town.png", "assets\\\\town.png", "C:/town.png"] {
        assert_complains("sprites/a.ron", format!("Sprite(image: \"{path}\")"), 1, "inside the project");
    }
    assert_complains("sprites/a.ron", "Sprite(image: \"assets/Town.png\")", 1, "did you mean `assets/town.png`?");
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_out_of_the_project_is_not_read() {
    let (folder, outside) = (on_disk(&template("blank")), on_disk(&template("blank")));
    std::os::unix::fs::symlink(outside.path().join("assets/key.png"), folder.path().join("assets/linked.png")).unwrap();
    let store = Store::open(folder.path()).unwrap();
    assert!(store.saved().asset("assets/linked.png".into()).unwrap().bytes().unwrap_err().contains("leads out"));
}

#[test]
fn each_limit_is_refused_by_name() {
    assert_complains("maps/a.ron", "Map(size: (4097, 1))", 1, "at most 4096×4096");
    assert_complains("maps/a.ron", "Map(pinned: r\"@128,0\")", 1, "at most 4096×4096");
    assert_complains("maps/a.ron", format!("Map(layers: [{}])", "(),".repeat(65)), 1, "at most 64 layers");
    let full: String = (0..128 * 128).map(|chunk| format!("@{},{}\n<town> 0,0\n", chunk % 128, chunk / 128)).collect();
    assert!(
        complaint("maps/a.ron", format!("Map(layers: [{}])", format!("(tiles: r\"{full}\"),").repeat(5)))
            .contains("65536 non-empty chunks")
    );
    assert_complains(
        "sprites/a.ron",
        format!("Sprite(clips: [(frames: [{}])])", "(),".repeat(4097)),
        1,
        "at most 4096 frames",
    );
    assert_complains(
        "events/a.ron",
        format!("Event(commands: [{}", "Loop(commands: [".repeat(100_000)),
        1,
        "128 levels",
    );
    assert_complains(
        "shops/a.ron",
        format!("Shop(wares: [{}])", "\"\",".repeat(1_000_001)),
        1,
        "at most 1000000 elements",
    );
    let mut wide = Vec::new();
    image::RgbaImage::new(8193, 1).write_to(&mut std::io::Cursor::new(&mut wide), image::ImageFormat::Png).unwrap();
    assert_complains("assets/wide.png", wide, 1, "at most 8192×8192");

    let folder = on_disk(&template("blank"));
    fs::File::create(folder.path().join("items/huge.ron")).unwrap().set_len((256 << 20) + 1).unwrap();
    let store = Store::open(folder.path()).unwrap();
    assert!(store.saved().require("items/huge".parse().unwrap()).unwrap_err().contains("256 MiB"));
}

#[test]
fn files_as_windows_saves_them_give_the_same_project() {
    let (clean, parent) = (template("classic"), tempfile::tempdir().unwrap());
    let root = parent.path().join("我的 game");
    Store::create(&root, &clean).unwrap();
    for (key, entry) in clean.entries() {
        fs::remove_file(root.join(format!("{key}.ron"))).unwrap();
        fs::write(root.join(format!("{key}.RON")), format!("\u{feff}{}", entry.text().replace('\n', "\r\n"))).unwrap();
    }
    let mut store = Store::open(&root).unwrap();
    let mut project = store.saved().clone();
    assert!(clean.entries().all(|(key, entry)| project.item(key).unwrap().same(entry.value().unwrap())));
    project.set(&"heroes/classic.stats.hp".parse().unwrap(), "30").unwrap();
    store.save(&project).unwrap();
    assert!(fs::read_to_string(root.join("heroes/classic.RON")).unwrap().contains("\"hp\": 30"));
}

#[test]
fn a_damaged_file_is_refused_or_saves_as_what_it_loaded() {
    let projects = TEMPLATES.map(template);
    let (mut dice, mut loaded) = (Random::new(11), 0);
    for _ in 0..repeats(2000) {
        let project = any(&projects, &mut dice);
        let kind = *any(undercroft_engine::content::Kind::ALL, &mut dice);
        let Some(key) = project.keys(kind).next() else { continue };
        let bytes = damage(project.entry(key).unwrap().text().as_bytes(), &mut dice);
        let mut damaged = with_file(&Project::default(), &format!("{key}.ron"), bytes.clone());
        if damaged.item(key).is_some() {
            loaded += 1;
            damaged.put_item(key, project.item(key).unwrap().boxed());
            assert!(damaged.file_bytes(FileId::Item(key)).unwrap().is_ok(), "{}", String::from_utf8_lossy(&bytes));
        }
    }
    assert!(loaded > 50);
}

#[test]
fn check_copes_with_any_values() {
    let projects = [template("blank"), template("classic")];
    let mut flawed = 0;
    for seed in 0..repeats(40) {
        let mut dice = Random::new(seed);
        let mut project = any(&projects, &mut dice).clone();
        (0..25).for_each(|_| mutate_project(&mut project, &mut dice, seed % 2 == 0));
        println!("seed {seed}");
        flawed += usize::from(!locate(&project, &check(&project)).is_empty());
    }
    assert!(flawed > 0);
}
