use rayon::prelude::*;
use undercroft_engine::check::{check, check_files};
use undercroft_engine::content::{Key, Kind};
use undercroft_engine::project::Project;
use undercroft_engine::walk::{Link, Part};
use undercroft_tests::{TEMPLATES, template, with_files};

#[test]
fn the_templates_have_no_problems() {
    for name in TEMPLATES {
        assert_eq!(check(&template(name)), [], "{name}");
    }
}

/// A few of each kind, so that the test stays quick as the templates grow.
fn some_items(project: &Project) -> Vec<Key> {
    let most = undercroft_tests::repeats(3) as usize;
    Kind::ALL.iter().filter(|kind| **kind != Kind::Game).flat_map(|&kind| project.keys(kind).take(most)).collect()
}

#[test]
fn renaming_any_item_leaves_check_clean() {
    for project in TEMPLATES.map(template) {
        some_items(&project).into_par_iter().for_each(|key| {
            let mut renamed = project.clone();
            let new = renamed.rename(key, "新 name's-1").unwrap();
            assert_eq!(renamed.usages(Link::Item(key)), [], "{key}");
            assert_eq!(renamed.usages(Link::Item(new)).len(), project.usages(Link::Item(key)).len(), "{key}");
            assert!(
                project.changes(&renamed).all(|file| renamed.file_bytes(file).is_none_or(|bytes| bytes.is_ok())),
                "{key}"
            );
            assert_eq!(check(&renamed), [], "{key}");
        });
    }
}

#[test]
fn renaming_every_item_in_turn_leaves_check_clean() {
    for mut project in TEMPLATES.map(template) {
        for key in project.clone().entries().map(|(key, _)| key).filter(|key| key.kind != Kind::Game) {
            project.rename(key, &format!("{} 二", key.id)).unwrap();
        }
        assert_eq!(check(&project), []);
    }
}

#[test]
fn a_renamed_part_keeps_its_uses() {
    let project = template("blank");
    for (part, owner, name) in [
        (Part::Stat, "game", "power"),
        (Part::Slot, "game", "weapon"),
        (Part::Object, "start", "start"),
        (Part::Terrain, "town", "grass"),
    ] {
        let mut renamed = project.clone();
        renamed.rename_part(part, owner.into(), name.into(), "力-2").unwrap();
        assert!(!renamed.usages(Link::Part { part, owner: owner.into(), name: "力-2".into() }).is_empty(), "{name}");
        assert_eq!(check_files(&renamed), [], "{name}");
    }
}

#[test]
fn comments_survive_a_rename_in_the_item_and_in_its_users() {
    let files = [
        ("items/gem.ron", "// Shiny.\nItem(name: \"Gem\")\n"),
        ("shops/gems.ron", "Shop(wares: [\n    \"gem\", // dear\n])\n"),
    ];
    let mut project = with_files(template("blank"), &files);
    project.rename("items/gem".parse().unwrap(), "jewel").unwrap();
    let text = |key: &str| project.entry(key.parse().unwrap()).unwrap().text().into_owned();
    assert_eq!(text("items/jewel"), files[0].1);
    assert_eq!(text("shops/gems"), files[1].1.replace("\"gem\"", "\"jewel\""));
}

#[test]
fn an_id_that_some_system_could_not_hold_is_refused() {
    let (project, key) = (template("blank"), "items/potion".parse().unwrap());
    for id in ["", "a.b", "a/b", "../up", "a:b", "nul", "COM1", "trailing ", "ELIXIR", "tab\t", &"x".repeat(300)] {
        let mut renamed = project.clone();
        assert!(renamed.rename(key, id).is_err(), "{id}");
        assert!(renamed.ptr_eq(&project));
    }
    assert!(project.clone().rename(key, "Potion").is_ok());
}
