use rayon::prelude::*;
use undercroft_engine::check::{check, check_files};
use undercroft_engine::content::{Game, Key, Kind, Language};
use undercroft_engine::play::{Start, State};
use undercroft_engine::project::Project;
use undercroft_engine::walk::{Link, Part};
use undercroft_tests::{Said, TEMPLATES, template, with_files};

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

#[test]
fn a_translation_follows_what_its_text_names() {
    let files = [
        ("events/count.ron", r#"Event(commands: [Say(text: "{item.potion} left")])"#),
        (
            "languages/fr.ron",
            r#"Language(lines: [(at: "events/count.commands.0.text", source: "{item.potion} left", text: "Encore {item.potion}")])"#,
        ),
    ];
    let mut project = with_files(template("blank"), &files);
    project.rename("items/potion".parse().unwrap(), "tonic").unwrap();
    project.rename("events/count".parse().unwrap(), "tally").unwrap();
    let french = project.get::<Language>("fr".into()).unwrap();
    assert_eq!(french.translate("{item.tonic} left"), Some("Encore {item.tonic}"));
    assert_eq!(french.lines[0].at, "events/tally.commands.0.text");
}

/// The project as it is opened after some renames and a save.
fn renamed(project: &Project, renames: &[(&str, &str)]) -> Project {
    let mut project = project.clone();
    renames.iter().for_each(|(old, new)| _ = project.rename(old.parse().unwrap(), new).unwrap());
    with_files(project.clone(), &[("game.ron", &project.entry(Key::game()).unwrap().text())])
}

/// What git makes of the `game.ron` of two branches, and whether that was without a conflict.
fn merged(ours: &Project, base: &Project, theirs: &Project) -> (String, bool) {
    let folder = tempfile::tempdir().unwrap();
    for (name, project) in [("ours", ours), ("base", base), ("theirs", theirs)] {
        std::fs::write(folder.path().join(name), &*project.entry(Key::game()).unwrap().text()).unwrap();
    }
    let mut git = std::process::Command::new("git");
    let said = Said::by(git.current_dir(&folder).args([
        "-c",
        "merge.conflictStyle=merge",
        "merge-file",
        "-p",
        "ours",
        "base",
        "theirs",
    ]));
    (said.stdout, said.status == Some(0))
}

#[test]
fn renames_on_two_branches_merge_and_a_save_from_either_follows_the_others() {
    let base = renamed(&template("blank"), &[("items/key", "brass-key")]);
    let branches = [("items/elixir", "brew"), ("items/potion", "tonic")];
    let [ours, theirs] = branches.map(|rename| renamed(&base, &[rename]));
    let (game, is_clean) = merged(&ours, &base, &theirs);
    assert!(is_clean, "{game}");
    let both = with_files(renamed(&base, &branches), &[("game.ron", &game)]);
    for (mut branch, held) in [(base, ["elixir", "potion"]), (ours, ["brew", "potion"]), (theirs, ["elixir", "tonic"])]
    {
        branch.edit("game".into(), |game: &mut Game| game.items = held.map(|id| (id.into(), 1)).into_iter().collect());
        let save = State::new(&branch, 1, Start::Item("maps/start".parse().unwrap())).save();
        let followed = State::load(&both, &save).unwrap().save();
        assert!(followed.contains("\"brew\"") && followed.contains("\"tonic\""), "{held:?}");
    }
}

#[test]
fn the_first_renames_of_two_branches_are_settled_by_keeping_both_lines() {
    let base = template("blank");
    let [ours, theirs] = [("items/elixir", "brew"), ("items/key", "pick")].map(|rename| renamed(&base, &[rename]));
    let (game, _) = merged(&ours, &base, &theirs);
    let kept: String = game.split_inclusive('\n').filter(|line| !line.starts_with(['<', '=', '>'])).collect();
    assert_eq!(with_files(base, &[("game.ron", &kept)]).game().former_ids.len(), 2);
}

#[test]
fn a_save_follows_renames_in_their_order_whether_or_not_they_are_numbered() {
    let mut project = renamed(&template("blank"), &[("items/potion", "tonic")]);
    project.edit("game".into(), |game: &mut Game| {
        game.former_ids[0].order = 0;
        game.items = [("tonic".into(), 7)].into_iter().collect();
    });
    let mut save = State::new(&project, 1, Start::Item("maps/start".parse().unwrap())).save();
    // Each round gives the item a name that another has just left.
    for _ in 0..2 {
        let swap = [("items/tonic", "a"), ("items/elixir", "tonic"), ("items/a", "elixir")];
        project = renamed(&project, &swap);
        save = State::load(&project, &save).unwrap().save();
        assert_eq!(State::load(&project, &save).unwrap().save(), save);
    }
    assert!(save.contains("\"tonic\": 7"), "{save}");
}
