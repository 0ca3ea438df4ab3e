//! `.aseprite` files that the tests put together byte by byte.

use undercroft_editor::import::Options;
use undercroft_engine::content::Sprite;
use undercroft_engine::draw::Sheet;
use undercroft_engine::geometry::Point;
use undercroft_engine::project::Project;

use super::{Brought, Desk};

fn words(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn dwords(numbers: &[i32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

/// A zlib stream of one stored block.
fn zlib(bytes: &[u8]) -> Vec<u8> {
    let (low, high) =
        bytes.iter().fold((1, 0), |(low, high), &byte| (low + u32::from(byte), high + low + u32::from(byte)));
    let (length, checksum) = (bytes.len() as u16, (high % 65521) << 16 | (low % 65521));
    [&[0x78, 1, 1], &words(&[length, !length])[..], bytes, &checksum.to_be_bytes()].concat()
}

fn chunk(kind: u16, parts: &[Vec<u8>]) -> Vec<u8> {
    [dwords(&[parts.concat().len() as i32 + 6]), words(&[kind]), parts.concat()].concat()
}

/// One RGBA frame of 16×2 pixels.
fn file(chunks: &[Vec<u8>]) -> Vec<u8> {
    let mut header = words(&[0, 0, 0xa5e0, 1, 16, 2, 32]);
    header.resize(128, 0);
    let frame = [dwords(&[chunks.concat().len() as i32 + 16]), words(&[0xf1fa, chunks.len() as u16, 100, 0, 0, 0])];
    [header, frame.concat(), chunks.concat()].concat()
}

fn layer(sort: u16) -> Vec<u8> {
    chunk(0x2004, &[words(&[1, sort, 0, 0, 0, 0, 255, 0, 0]), dwords(&[0])])
}

fn cel(sort: u16, rest: &[Vec<u8>]) -> Vec<u8> {
    chunk(0x2005, &[vec![0, 0, 0, 0, 0, 0, 255], words(&[sort]), vec![0; 7], rest.concat()])
}

fn slice(name: u8, flags: i32, keys: &[&[i32]]) -> Vec<u8> {
    chunk(0x2022, &[dwords(&[keys.len() as i32, flags, 0]), vec![1, 0, name], dwords(&keys.concat())])
}

fn import(desk: &Desk, project: Project, chunks: &[Vec<u8>]) -> Brought {
    Brought::new(project, &desk.write("a.aseprite", file(chunks)), &Options::default())
}

fn pivot(brought: &Brought) -> Option<Point> {
    brought.project.get::<Sprite>("a".into()).unwrap().pivot
}

#[test]
fn tiles_are_drawn_with_their_flips() {
    let pixels = [[0; 4], [1, 2, 3, 4]].as_flattened().iter().flat_map(|&red| [red, 0, 0, 255]).collect::<Vec<_>>();
    let packed = zlib(&pixels);
    let tileset =
        chunk(0x2023, &[dwords(&[0, 6, 2]), words(&[2, 2]), vec![0; 18], dwords(&[packed.len() as i32]), packed]);
    let tiles: Vec<_> = (0..8).map(|flips| flips << 29 | 1).collect();
    let masks = dwords(&[0x1fff_ffff, 1 << 31, 1 << 30, 1 << 29]);
    let tilemap = cel(3, &[words(&[8, 1, 32]), masks, vec![0; 10], zlib(&dwords(&tiles))]);
    let brought = import(&Desk::new(), Project::default(), &[tileset, layer(2), tilemap]);
    let picture = Sheet::of(&brought.project, "a".into()).unwrap().render(0).unwrap();
    let reds: Vec<_> = picture.bytes().iter().step_by(4).copied().collect();
    // As it is, diagonal, y, y and diagonal, and the same four with x.
    let rows = [[1, 2, 1, 3, 3, 4, 2, 4, 2, 1, 3, 1, 4, 3, 4, 2], [3, 4, 2, 4, 1, 2, 1, 3, 4, 3, 4, 2, 2, 1, 3, 1]];
    assert_eq!(reds, rows.as_flattened());
}

#[test]
fn a_slice_gives_the_pivot_until_the_designer_moves_it() {
    let desk = Desk::new();
    let with_pivot =
        |x| [layer(0), slice(b'm', 0, &[&[0, 0, 0, 1, 1]]), slice(b'p', 3, &[&[0, 4, -1, 8, 8, 1, 1, 2, 2, x, 2]])];
    let first = import(&desk, Project::default(), &with_pivot(1));
    assert_eq!(pivot(&first), Some(Point::new(5, 1)));
    first.assert_warns(&["slices are left out, but for one pivot: `m`"]);
    let mut second = import(&desk, first.project, &with_pivot(2));
    assert_eq!(pivot(&second), Some(Point::new(6, 1)));
    second.project.edit("a".into(), |sprite: &mut Sprite| sprite.pivot = Some(Point::new(0, 0)));
    assert_eq!(pivot(&import(&desk, second.project, &with_pivot(3))), Some(Point::new(0, 0)));
}

#[test]
fn an_export_gives_its_pivot_too() {
    let key =
        |x| format!(r#"{{"frame": 0, "bounds": {{"x": {x}, "y": 1, "w": 4, "h": 4}}, "pivot": {{"x": 2, "y": 3}}}}"#);
    let json = format!(
        r#"{{"frames": [{{"frame": {{"w": 8, "h": 8}}}}], "meta": {{"image": "sheet.png", "slices": [{{"name": "p", "keys": [{}, {}]}}]}}}}"#,
        key(1),
        key(2)
    );
    let brought = Desk::new().import("a.json", &json);
    assert_eq!(pivot(&brought), Some(Point::new(3, 4)));
    brought.assert_warns(&["the pivot of `p` moves"]);
}

#[test]
fn a_cel_that_unpacks_to_another_size_than_it_says_is_refused() {
    for length in [0, 8] {
        let bytes = file(&[layer(0), cel(2, &[words(&[1, 1]), zlib(&vec![0; length])])]);
        assert!(Desk::new().refusal("a.aseprite", bytes).contains("damaged"));
    }
}
