use super::Desk;
use super::samples::{BOMB, CASTLE_LDTK, VILLAGE_JSON, layer, tmx};

#[track_caller]
fn assert_refused(name: &str, text: &str, cause: &str) {
    let error = Desk::new().refusal(name, text);
    assert!(error.contains(cause), "{error}");
}

#[test]
fn other_orientations_are_refused_by_name() {
    for orientation in ["isometric", "hexagonal", "staggered"] {
        assert_refused("a.tmx", &tmx("").replace("orthogonal", orientation), orientation);
        assert_refused("a.json", &VILLAGE_JSON.replace("orthogonal", orientation), orientation);
    }
}

#[test]
fn limits_are_refused_by_name() {
    assert_refused("a.tmx", &tmx("").replace("width=\"3\"", "width=\"2000000000\""), "4096×4096");
    assert_refused("a.tmx", &tmx(&layer("a", "1").replace("\"3\"", "\"99999\"")), "4096×4096");
    assert_refused("a.tmx", &tmx(&layer("a", "1,1,1,1,1,1").repeat(65)), "64 layers");
    let infinite =
        |chunks: &str| tmx(&format!("<layer><data>{chunks}</data></layer>")).replace("<map ", "<map infinite=\"1\" ");
    let far_apart = r#"<chunk width="1" height="1">1</chunk><chunk x="9000000" width="1" height="1">1</chunk>"#;
    assert_refused("a.tmx", &infinite(far_apart), "4096×4096");
    assert_refused("a.tmx", &infinite(&r#"<chunk width="4096" height="4096"/>"#.repeat(999)), "4096×4096");
    assert_refused(
        "a.ldtk",
        &CASTLE_LDTK.replace("externalRelPath", "x").replace("\"pxWid\": 24", "\"pxWid\": 4000000000"),
        "4096×4096",
    );
}

#[test]
fn bombs_and_cycles_are_refused() {
    let bomb =
        format!(r#"<layer width="3" height="2"><data encoding="base64" compression="zstd">{BOMB}</data></layer>"#);
    assert_refused("a.tmx", &tmx(&bomb), "needs 6 tiles, but its data has more");
    assert_refused("a.tmx", &format!("<!DOCTYPE map [<!ENTITY a \"aaaa\">]>{}", tmx("")), "entities");
    assert_refused("a.tmx", &tmx(&["<group>".repeat(50_000), "</group>".repeat(50_000)].concat()), "128 levels");
    assert_refused("a.tmj", &"{\"layers\": [".repeat(50_000), "128 levels");
    assert_refused("a.tmx", &tmx(r#"<tileset firstgid="9" source="a.tmx"/>"#), "not a tileset");
    let desk = Desk::new();
    desk.write("a.tx", r#"<template><object template="a.tx"/></template>"#);
    assert!(desk.refusal("a.tmx", tmx(r#"<objectgroup><object template="a.tx"/></objectgroup>"#)).contains("itself"));
}

#[test]
fn mistakes_are_told_with_their_place() {
    assert_refused("a.tmx", &tmx(&layer("a", "1,2")), "line 3: the layer's size needs 6 tiles, but its data has 2");
    assert_refused("a.tmx", &tmx(&layer("a", "1,2,x,4,5,6")), "line 3: `x`");
    assert_refused("a.tmx", &tmx("").replace("sheet.png", "gone.png"), "gone.png");
    assert_refused("a.tmx", &tmx("<layer>"), "at 4:1");
    assert_refused("a.tmj", &VILLAGE_JSON.replace("[1,2,3,4,0,", "["), "in `Ground` of the layers");
    assert_refused("a.ldtk", CASTLE_LDTK, "Cellar.ldtkl");
    assert_refused("a.json", "{}", "not from Tiled");
    assert_refused("a.txt", "", "tmx");
}
