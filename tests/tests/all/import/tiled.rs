use undercroft_editor::import::Options;
use undercroft_engine::content::{Joins, TerrainLayout, Tileset};
use undercroft_engine::geometry::{Cell, Point, Size};
use undercroft_engine::tiles::render;
use undercroft_engine::value::Color;

use super::samples::{PACKED, SHEET, VILLAGE_JSON, VILLAGE_TMX, layer, tmx};
use super::{Brought, Desk, difference, rasterized, shade};

#[test]
fn every_encoding_gives_the_same_tiles() {
    let packed =
        PACKED.map(|(how, data)| format!("<data encoding=\"base64\" compression=\"{how}\">\n {data}\n</data>"));
    let plain = [
        "<data encoding=\"csv\">\r\n1,2,3,\r\n4,0,6\r\n</data>".to_owned(),
        r#"<data><tile gid="1"/><tile gid="2"/><tile gid="3"/><tile gid="4"/><tile/><tile gid="6"/></data>"#.to_owned(),
    ];
    for data in packed.iter().chain(&plain) {
        let brought = Desk::new().import("a.tmx", &tmx(&format!(r#"<layer width="3" height="2">{data}</layer>"#)));
        assert_eq!(brought.tiles(0), "0,0 1,0 2,0 3,0 . 1,1", "{data}");
        assert_eq!(brought.imported.warnings, [""; 0]);
    }
}

#[test]
fn xml_and_json_give_the_same_project() {
    let desk = Desk::new();
    let (xml, json) = (desk.import("village.tmx", VILLAGE_TMX), desk.import("village.json", VILLAGE_JSON));
    assert_eq!(xml.imported, json.imported);
    for &key in &xml.imported.created {
        assert!(xml.project.item(key).unwrap().same(json.project.item(key).unwrap()), "{key}");
    }
    xml.assert_saves();
}

#[test]
fn groups_pass_on_their_look_and_losses_are_listed() {
    let brought = Desk::new().import("village.tmx", VILLAGE_TMX);
    let ground = &brought.map().layers[0];
    assert_eq!((ground.opacity, ground.offset, ground.tint), (64, Point::new(3, 0), Color::rgb(0xff8080)));
    assert_eq!(brought.tiles(0), "0,0 1,0 2,0 3,0 . 1,1x");
    assert_eq!(brought.map().background, Color::rgb(0x102030));
    brought.assert_warns(&["`weather`", "parallax", "groups", "shapes are kept", "collision shape"]);
}

#[test]
fn objects_become_markers_with_their_properties() {
    let brought = Desk::new().import("village.tmx", VILLAGE_TMX);
    let properties = ["gold", "owner", "lock.level", "note"].map(|name| brought.property("box", name));
    assert_eq!(properties, ["25", "Mira", "3", "two\nlines"]);
    assert_eq!((&*brought.marker("Mira").class, brought.marker("object-3").size), ("Person", Size::new(2, 1)));
    assert_eq!(brought.map().object("Mira".into()).unwrap().at, Cell::new(2, 1));
}

#[test]
fn pictures_and_tile_objects_are_scenery() {
    let brought = Desk::new().import("village.tmx", VILLAGE_TMX);
    let whole = render(&brought.project, brought.map(), false).unwrap();
    assert_eq!((whole.get(Point::new(13, 12)), whole.get(Point::new(18, 12))), (shade(5), shade(4)));
    assert_eq!(brought.render().get(Point::new(13, 12)).0[3], 0);
}

#[test]
fn tilesets_keep_animations_solid_tiles_and_terrains() {
    let brought = Desk::new().import("village.tmx", VILLAGE_TMX);
    let set: &Tileset = brought.project.get("sheet".into()).unwrap();
    assert_eq!(set.animations[0].frames.iter().map(|frame| frame.ticks).collect::<Vec<_>>(), [6, 15]);
    assert_eq!((&set.solid[..], set.color_key), (&[Cell::new(2, 1)][..], Some(Color::WHITE)));
    let grass = set.terrain("tall-grass".into()).unwrap();
    assert_eq!((grass.layout, &grass.variants(Joins::ALL)[..]), (TerrainLayout::Blob, &[(50, Cell::new(1, 0))][..]));
    assert_eq!(grass.variants(Joins(0b0001_1100))[0].1, Cell::new(2, 0), "the top left corner of a patch");
}

#[test]
fn an_instance_overrules_its_template_and_that_its_tile() {
    let desk = Desk::new();
    desk.write("parts/set.tsx", r#"<tileset tilewidth="8" tileheight="8"><image source="../sheet.png"/>
        <tile id="2" type="Coin"><properties><property name="a" value="tile"/><property name="b" value="tile"/></properties></tile></tileset>"#);
    desk.write("parts/coin.tx", r#"<template><tileset firstgid="5" source="set.tsx"/><object name="coin" gid="7">
        <properties><property name="b" value="template"/><property name="c" value="template"/></properties></object></template>"#);
    let brought = desk.import("a.tmx", &tmx(r#"<objectgroup><object template="parts/coin.tx" x="8" y="8"/>
        <object template="parts/coin.tx" x="0" y="16"><properties><property name="c" value="own"/></properties></object></objectgroup>"#));
    assert_eq!(["a", "b", "c"].map(|name| brought.property("coin-2", name)), ["tile", "template", "own"]);
    assert_eq!((&*brought.marker("coin").class, &*brought.tiles(0)), ("Coin", ". 2,0 . 2,0 . ."));
}

#[test]
fn an_infinite_map_is_cut_to_what_is_painted() {
    let map = tmx(r#"<layer><data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">1,2</chunk>
        <chunk x="900" y="0" width="1" height="1">0</chunk></data></layer><objectgroup><object name="a" x="-8" y="-8"/></objectgroup>"#);
    let brought = Desk::new().import("a.tmx", &map.replace("<map ", "<map infinite=\"1\" "));
    assert_eq!(brought.map().size, Size::new(16, 16));
    assert!(brought.tiles(0).ends_with(". 0,0 1,0"));
    assert_eq!(brought.map().objects[0].at, Cell::new(15, 15));
}

#[test]
fn every_flip_and_a_picture_of_its_own_match_tiled() {
    let flips: Vec<_> = (2..8_u32).map(|bits| (bits << 29 | 2).to_string()).collect();
    let collection = r#"<tileset firstgid="9" tilewidth="32" tileheight="16"><tile id="40"><image source="sheet.png"/></tile></tileset>"#;
    let (desk, layers) = (Desk::new(), [layer("a", &flips.join(",")), layer("b", "0,0,49,536870913,0,0")].concat());
    let brought = desk.import("a.tmx", &tmx(&format!("{collection}{layers}")));
    let Some(theirs) = rasterized(&desk.path("a.tmx"), &[]) else { return };
    assert_eq!(difference(&brought.render(), &theirs), None);
}

#[test]
fn files_saved_on_windows_or_named_in_chinese_read_the_same() {
    let desk = Desk::new();
    desk.write("美术 art/图块.PNG", std::fs::read(desk.path("sheet.png")).unwrap());
    for (name, text, path) in
        [("TMX", VILLAGE_TMX, r"..\美术 Art\图块.png"), ("TMJ", VILLAGE_JSON, r"..\\美术 art\\图块.PNG")]
    {
        let saved = format!("\u{feff}{}", text.replace("sheet.png", path).replace('\n', "\r\n"));
        let (odd, plain) =
            (desk.import(&format!("地图 1/村庄 v1.2.{name}"), &saved), desk.import("a.tmx", VILLAGE_TMX));
        assert_eq!(odd.imported.created[0].to_string(), "maps/村庄 v1-2");
        assert_eq!((odd.render().bytes(), &odd.map().objects), (plain.render().bytes(), &plain.map().objects));
        odd.assert_saves();
    }
}

#[test]
fn maps_share_a_tileset_and_never_replace_each_other() {
    let desk = Desk::new();
    let first = desk.import("a.tmx", &tmx(&layer("a", "1,2,3,4,5,99")));
    first.assert_warns(&["whose tile no tileset has"]);
    let second = Brought::new(first.project, &desk.path("a.tmx"), &Options::default());
    assert_eq!(second.imported.created, ["maps/a-2".parse().unwrap()]);
    assert_eq!(second.project.assets().count(), 1);
}

#[test]
fn a_tileset_or_a_world_imports_on_its_own() {
    let desk = Desk::new();
    assert_eq!(desk.import("walls.tsx", SHEET).imported.created, ["tilesets/walls".parse().unwrap()]);
    desk.write("a.tmx", tmx(""));
    desk.write("b.tmj", VILLAGE_JSON);
    let world = desk.import("all.world", r#"{"maps": [{"fileName": "a.tmx"}, {"fileName": "b.tmj"}]}"#);
    assert_eq!(world.imported.created[..2], ["maps/a", "maps/b"].map(|key| key.parse().unwrap()));
}
