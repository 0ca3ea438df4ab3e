use std::io::Cursor;

use undercroft_engine::content::{Game, Key, Sprite};
use undercroft_engine::draw::Sheet;
use undercroft_engine::pack::{Pack, PackError, unpack};
use undercroft_engine::project::{FileId, Project};
use undercroft_engine::value::Look;
use undercroft_tests::{template, with_files};

fn shipped(project: &Project) -> Project {
    unpack(Cursor::new(Pack::new(project).unwrap().bytes)).unwrap().0
}

#[test]
fn a_pack_is_a_whole_game_whose_sprites_look_the_same_from_atlases() {
    let project = template("classic");
    let game = shipped(&project);
    assert_eq!(undercroft_engine::check::check(&game).into_iter().find(|problem| problem.is_error()), None);
    let sheets: std::collections::BTreeSet<_> = game.all::<Sprite>().map(|(_, sprite)| sprite.image).collect();
    assert!(sheets.len() * 3 < game.all::<Sprite>().count(), "{sheets:?}");
    for (id, sprite) in game.all::<Sprite>() {
        assert!(!game.has(FileId::Asset(project.get(id).unwrap().image.symbol())), "{id} is there twice");
        for palette in sprite.palettes.iter().map(|palette| Some(palette.name.name())).chain([None]) {
            let [before, after] = [&project, &game].map(|it| Sheet::of(it, Look { sprite: id, palette }).unwrap());
            assert_eq!(before.count(), after.count());
            assert!((0..before.count()).all(|frame| before.render(frame) == after.render(frame)), "{id}");
        }
    }
}

#[test]
fn nothing_of_the_designers_own_goes_in() {
    let mut project = with_files(
        template("classic"),
        &[
            ("items/secret-sequel.ron", r#"Item(name: "Secret sequel")"#),
            (
                "maps/start.ron",
                r#"// secret comment
                Map(objects: [(name: "here", at: (1, 1), role: Marker(class: "secret", properties: {"a": "secret"}))])"#,
            ),
            (
                "languages/fr.ron",
                r#"Language(lines: [
                (at: "secret", source: "Go", text: "Aller"), (source: "Secret sequel", text: "Suite")])"#,
            ),
        ],
    );
    let entry = r#"(label: "Go", action: Explore(map: "start", marker: "here"))"#;
    project.edit(Key::game().id.into(), |game: &mut Game| {
        game.title_screen.entries.push(undercroft_engine::text::read(entry).unwrap())
    });
    project.put_asset("assets/secret.wav".into(), b"RIFF".to_vec());
    let font = project.asset("assets/font.png".into()).unwrap().bytes().unwrap();
    project.put_asset("assets/font.png".into(), [font, b"secret metadata"].concat());

    let game = shipped(&project);
    for file in game.files() {
        let bytes = game.file_bytes(file).unwrap().unwrap();
        assert!(!format!("{file} {}", String::from_utf8_lossy(&bytes)).to_lowercase().contains("secret"), "{file}");
    }
    assert!(game.entry("languages/fr".parse().unwrap()).unwrap().text().contains("Aller"));
    assert!(game.item("maps/start".parse().unwrap()).is_some());
    assert!(Pack::new(&project).unwrap().left_out.contains(&FileId::from_path("items/secret-sequel.ron").unwrap()));
}

#[test]
fn damage_anywhere_is_noticed() {
    let bytes = Pack::new(&template("blank")).unwrap().bytes;
    for at in (0..bytes.len()).step_by(bytes.len() / 40).chain(bytes.len() - 32..bytes.len()) {
        let mut changed = bytes.clone();
        changed[at] ^= 0x40;
        assert!(unpack(Cursor::new(changed)).is_err(), "a change at {at}");
        assert!(matches!(unpack(Cursor::new(&bytes[..at])), Err(PackError::Missing)), "a cut at {at}");
    }
}
