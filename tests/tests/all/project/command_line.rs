use std::process::Command;

use undercroft_tests::{Said, TEMPLATES, binary, files_in, on_disk, template, undercroft};

#[test]
fn new_makes_each_template_and_never_writes_over_a_folder() {
    let parent = tempfile::tempdir().unwrap();
    for name in TEMPLATES {
        let root = parent.path().join(format!("新 {name}"));
        undercroft("new", &root, &["--template", name]).ok();
        assert_eq!(
            undercroft("check", &root, &["--json"]).ok().json(),
            serde_json::json!({ "errors": [], "warnings": [] })
        );
        let again = undercroft("new", &root, &[]);
        assert!(again.status == Some(1) && again.stderr.contains("not empty"), "{again:?}");
    }
}

#[test]
fn set_changes_one_line_and_refuses_what_would_add_an_error() {
    let folder = on_disk(&template("classic"));
    let (path, before) = (folder.path().join("monsters/classic.ron"), files_in(folder.path()));
    for (assignment, cause) in [
        ("monsters/classic.sprite=\"nobody\"", "no sprite `nobody`"),
        ("monsters/classic.stats.hp=lots", "whole number"),
        ("monsters/classic.stats.luck=3", "no stat `luck`"),
        ("monsters/classic.ai.9.when=\"\"", "no element 9"),
        ("monsters/clasic.name=\"x\"", "did you mean `classic`?"),
    ] {
        let said = undercroft("set", folder.path(), &["game.title=\"Kept back too\"", assignment]);
        assert!(said.status == Some(1) && said.stderr.contains(cause), "{said:?}");
        assert!(files_in(folder.path()) == before);
    }
    let old = std::fs::read_to_string(&path).unwrap();
    undercroft("set", folder.path(), &["monsters/classic.ai.0.choose.1.weight=7", "game.title=\"a = b.c\""]).ok();
    let new = std::fs::read_to_string(&path).unwrap();
    let changed: Vec<_> = old.lines().zip(new.lines()).filter(|(old, new)| old != new).collect();
    assert!(matches!(changed[..], [(_, line)] if line.contains("weight: 7")), "{changed:?}");
    assert!(std::fs::read_to_string(folder.path().join("game.ron")).unwrap().contains("title: \"a = b.c\""));
}

#[test]
fn set_still_works_beside_an_old_error() {
    let folder = on_disk(&template("classic"));
    std::fs::write(folder.path().join("items/odd.ron"), "Item(skill: \"none\")").unwrap();
    undercroft("set", folder.path(), &["items/odd.price=3"]).ok();
    let said = undercroft("check", folder.path(), &["--json"]);
    assert_eq!(
        (said.status, &said.json()["errors"][0]["file"], &said.json()["errors"][0]["line"]),
        (Some(1), &"items/odd.ron".into(), &1.into())
    );
}

#[test]
fn a_wrong_call_exits_with_2_and_a_missing_project_with_1() {
    let folder = on_disk(&template("blank"));
    for (command, arguments) in [
        ("set", &["game.title"][..]),
        ("rename", &["things/a", "b"]),
        ("render", &["items/key", "-o", "x.png"]),
        ("check", &["--nope"]),
    ] {
        assert_eq!(undercroft(command, folder.path(), arguments).status, Some(2), "{command}");
    }
    let said = undercroft("check", folder.path().join("maps"), &[]);
    assert!(said.status == Some(1) && said.stderr.contains("no game.ron"), "{said:?}");
    assert!(
        Said::by(Command::new(binary("undercroft")).arg("--version")).ok().stdout.contains(env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn render_draws_at_one_to_one_and_refuses_to_leave_holes() {
    let (project, out) = (template("blank"), tempfile::tempdir().unwrap());
    let (folder, png) = (on_disk(&project), out.path().join("map.png"));
    undercroft("render", folder.path(), &["maps/start", "-o", png.to_str().unwrap()]).ok();
    let size = project.get::<undercroft_engine::content::Map>("start".into()).unwrap().size;
    assert_eq!(image::image_dimensions(&png).unwrap(), (size.width as u32 * 16, size.height as u32 * 16));
    std::fs::write(folder.path().join("assets/town.png"), "no picture").unwrap();
    let said = undercroft("render", folder.path(), &["maps/start", "-o", png.to_str().unwrap()]);
    assert!(said.status == Some(1) && said.stderr.contains("assets/town.png"), "{said:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_editor_points_to_the_commands() {
    let said = Said::by(
        Command::new(binary("undercroft"))
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET"),
    );
    assert!(said.status == Some(1) && said.stderr.contains("undercroft --help"), "{said:?}");
}
