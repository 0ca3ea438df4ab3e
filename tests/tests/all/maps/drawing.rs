//! The painter, judged by a plain one written here and by Tiled's own.

use std::process::Command;

use undercroft_engine::content::{Layer, Map, TerrainLayout, TilePicture, Tileset};
use undercroft_engine::dice::{Dice, Random};
use undercroft_engine::draw::{Picture, Style};
use undercroft_engine::geometry::{Cell, MapPoint, Point, Rect, Size};
use undercroft_engine::grid::{Cells, Flip, Passage, Tile, TileKind};
use undercroft_engine::project::Project;
use undercroft_engine::tiles::{self, MapPainter, Pass, Solid};
use undercroft_engine::value::Color;
use undercroft_tests::{outside, template};

fn terrain(name: &str) -> Tile {
    Tile::terrain("town".into(), name.into())
}

fn town(column: i32, row: i32) -> Tile {
    Tile::sheet("town".into(), Cell::new(column, row))
}

fn map_of(size: Size, layers: impl IntoIterator<Item = Cells<Tile>>) -> Map {
    Map { layers: layers.into_iter().map(|tiles| Layer::new("", tiles)).collect(), ..Map::new(size) }
}

/// The blank template, with a tileset of large, shifted tiles and one separate picture.
fn wide_project() -> Project {
    let mut project = template("blank");
    let own = TilePicture { tile: Cell::new(0, 0), image: "assets/skin.png".into(), area: None };
    let large = Tileset {
        image: Some("assets/town.png".into()),
        tile_size: Size::new(24, 40),
        margin: 2,
        spacing: 1,
        offset: Point::new(-5, 3),
        pictures: vec![own],
        ..Tileset::default()
    };
    project.put("large".into(), large);
    project.edit("town".into(), |town: &mut Tileset| town.overhead.clear());
    project
}

fn scattered(size: Size, seed: u64, kinds: i64) -> Cells<Tile> {
    let (mut dice, mut tiles) = (Random::new(seed), Cells::new(size));
    for cell in size.cells() {
        let flip = Flip { x: dice.chance(1, 3), y: dice.chance(1, 3), diagonal: dice.chance(1, 3) };
        let kind = TileKind::Sheet { column: dice.range(0, 9) as u16, row: dice.range(0, 11) as u16, flip };
        let tile = match dice.range(0, kinds) {
            0 => Some(Tile { tileset: "large".into(), kind }),
            1..=5 => None,
            6 => Some(Tile { tileset: "town".into(), kind }),
            7 => Some(terrain("fence")),
            8 => Some(terrain("cobble")),
            _ => Some(terrain("path")),
        };
        tiles.set(cell, tile);
    }
    tiles
}

/// Every tile of every layer in turn, with no culling and no caches.
fn plain_drawing(project: &Project, map: &Map, size: Size, camera: MapPoint) -> Picture {
    let mut picture = Picture::new(size);
    for layer in &map.layers {
        for cell in map.cells_of(layer).cells() {
            let Some(tile) = tiles::shown_tile(project, &layer.tiles, map.cells_of(layer), cell) else { continue };
            let face = tiles::tile_picture(project, tile).unwrap();
            let foot = (cell + Cell::new(0, 1)).corner(map.grid(layer)).on_screen(camera);
            let offset = layer.offset + project.get(tile.tileset).unwrap().offset;
            let to = Rect::at(foot + offset - Point::new(0, face.size().height), face.size());
            picture.blit_styled(&face, face.bounds(), to, &Style { tint: layer.color(), ..Style::PLAIN });
        }
    }
    picture
}

#[test]
fn any_view_of_the_wide_tile_model_matches_a_plain_drawing() {
    let (project, size) = (wide_project(), Size::new(40, 36));
    let mut map = map_of(size, [scattered(size, 1, 12), scattered(size, 2, 12), scattered(Size::new(27, 29), 3, 12)]);
    map.layers[1] = Layer { opacity: 140, offset: Point::new(7, -9), ..map.layers[1].clone() };
    map.layers[2].grid = Some(Size::new(24, 20));
    let (mut dice, view) = (Random::new(4), Size::new(150, 110));
    for _ in 0..6 {
        let camera = MapPoint::new(dice.range(-80, 600) as i32, dice.range(-80, 540) as i32);
        let mut picture = Picture::new(view);
        MapPainter::new(&project, &map).draw(&mut picture, camera, 0, Pass::All);
        assert!(picture == plain_drawing(&project, &map, view, camera), "differs at {camera}");
    }
}

#[test]
fn large_flipped_tinted_and_shifted_tiles_match_tmxrasterizer() {
    let Some(_) = outside("UNDERCROFT_PEERS") else { return };
    let (mut project, size, folder) = (wide_project(), Size::new(12, 9), tempfile::tempdir().unwrap());
    project.edit("large".into(), |large: &mut Tileset| large.pictures.clear());
    let mut map = map_of(size, [scattered(size, 5, 1), scattered(size, 6, 3)]);
    map.layers[1] =
        Layer { opacity: 153, tint: Color::rgb(0xff8040), offset: Point::new(7, -9), ..map.layers[1].clone() };
    let csv = |layer: &Layer| {
        let gid = |cell| match layer.tiles.get(cell).map(|tile| tile.kind) {
            Some(TileKind::Sheet { column, row, flip }) => {
                let flags = u32::from(flip.x) << 31 | u32::from(flip.y) << 30 | u32::from(flip.diagonal) << 29;
                (1 + u32::from(row * 10 + column)) | flags
            }
            _ => 0,
        };
        format!(
            "<data encoding='csv'>{}</data>",
            size.cells().map(|cell| gid(cell).to_string()).collect::<Vec<_>>().join(",")
        )
    };
    let tmx = format!(
        "<map orientation='orthogonal' width='12' height='9' tilewidth='16' tileheight='16'>
         <tileset firstgid='1' name='a' tilewidth='24' tileheight='40' margin='2' spacing='1'>
         <tileoffset x='-5' y='3'/><image source='town.png'/></tileset><layer width='12' height='9'>{}</layer>
         <layer width='12' height='9' opacity='0.6' tintcolor='#ff8040' offsetx='7' offsety='-9'>{}</layer></map>",
        csv(&map.layers[0]),
        csv(&map.layers[1]),
    );
    std::fs::write(folder.path().join("a.tmx"), tmx).unwrap();
    std::fs::write(folder.path().join("town.png"), project.asset("assets/town.png".into()).unwrap().bytes().unwrap())
        .unwrap();
    let mut tiled = Command::new("tmxrasterizer");
    tiled.args(["--no-smoothing", "a.tmx", "a.png"]).current_dir(&folder).env("QT_QPA_PLATFORM", "offscreen");
    assert!(tiled.output().unwrap().status.success());
    let theirs = Picture::decode(&std::fs::read(folder.path().join("a.png")).unwrap()).unwrap();
    let ours = tiles::render(&project, &map, true).unwrap();
    assert_eq!(ours.size(), theirs.size());
    let worst = ours.bytes().iter().zip(theirs.bytes()).map(|(ours, theirs)| ours.abs_diff(*theirs)).max();
    assert!(worst <= Some(2), "a channel differs by {worst:?}");
}

#[test]
fn a_terrain_gives_the_same_tiles_in_any_order_of_painting() {
    let (project, size) = (template("blank"), Size::new(40, 36));
    let is_inside =
        |cell: Cell| (cell.x - 28).pow(2) + (cell.y - 26).pow(2) < 150 && (cell.x * 7 + cell.y * 3) % 11 != 0;
    for name in ["path", "cobble", "grass"] {
        let generated = Cells::from_fn(size, |cell| is_inside(cell).then(|| terrain(name)));
        let wanted = tiles::render(&project, &map_of(size, [generated]), true).unwrap();
        for seed in 0..3 {
            let (mut dice, mut tiles) = (Random::new(seed), Cells::new(size));
            let mut order: Vec<_> = size.cells().collect();
            order.sort_by_cached_key(|_| dice.bits());
            order.iter().step_by(3).for_each(|&cell| tiles.set(cell, Some(terrain("water"))));
            order.iter().for_each(|&cell| tiles.set(cell, is_inside(cell).then(|| terrain(name))));
            assert!(tiles::render(&project, &map_of(size, [tiles]), true).unwrap() == wanted, "{name}");
        }
    }
    assert_eq!([TerrainLayout::Blob, TerrainLayout::Edges].map(|layout| layout.shapes().count()), [47, 16]);
}

#[test]
fn terrain_variants_follow_their_weights() {
    let (project, size) = (template("blank"), Size::new(100, 100));
    let ground = Tile::terrain("dungeon".into(), "crypt-ground".into());
    let tiles = Cells::from_fn(size, |_| Some(ground));
    let variants = &project.get(ground.tileset).unwrap().terrain("crypt-ground".into()).unwrap().tiles;
    let total: u32 = variants.iter().map(|variant| variant.weight).sum();
    for variant in variants {
        let wanted = Some(Tile::sheet(ground.tileset, variant.tile));
        let count = size.cells().filter(|&cell| tiles::shown_tile(&project, &tiles, size, cell) == wanted).count();
        assert!(count.abs_diff((10_000 * variant.weight / total) as usize) < 200, "{count} of {variant:?}");
    }
}

#[test]
fn widening_a_tilesets_image_changes_no_map() {
    let mut project = template("blank");
    let map = project.get::<Map>("start".into()).unwrap().clone();
    let before = tiles::render(&project, &map, false).unwrap();
    let sheet = project.picture("assets/town.png".into()).unwrap();
    let wider = sheet.crop(Rect::new(0, 0, sheet.size().width + 48, sheet.size().height + 16));
    project.put_asset("assets/town.png".into(), wider.to_png().unwrap());
    assert!(tiles::render(&project, &map, false).unwrap() == before);
}

#[test]
fn a_shrunk_drawing_has_no_gap_whatever_the_cell_size() {
    let mut project = template("blank");
    for side in [16, 13] {
        project.edit("town".into(), |town: &mut Tileset| town.tile_size = Size::new(side, side));
        let size = Size::new(300, 300);
        let map =
            Map { tile_size: Size::new(side, side), ..map_of(size, [Cells::from_fn(size, |_| Some(town(0, 0)))]) };
        for shrink in [1, 2, 3, 4, 8, 16, 64] {
            let mut picture = Picture::new(Size::new(45, 45));
            MapPainter::new(&project, &map).shrunk(shrink).draw(&mut picture, MapPoint::new(3, 7), 0, Pass::All);
            assert!(picture.pixels().iter().all(|pixel| pixel >> 24 == 255), "{side} px shrunk {shrink} times");
        }
    }
}

#[test]
fn the_png_written_in_strips_is_the_rendered_picture() {
    let (project, size) = (wide_project(), Size::new(70, 64));
    let map = map_of(size, [scattered(size, 7, 12)]);
    let mut png = Vec::new();
    tiles::render_png(&project, &map, false, &mut png).unwrap();
    assert!(Picture::decode(&png).unwrap() == tiles::render(&project, &map, false).unwrap());
}

#[test]
fn animated_tiles_follow_the_tick_and_treetops_come_after_the_actors() {
    let (project, size) = (template("blank"), Size::new(1, 1));
    let drawn = |tile, tick, pass| {
        let mut picture = Picture::new(Size::new(16, 16));
        let map = map_of(size, [Cells::from_fn(size, |_| Some(tile))]);
        MapPainter::new(&project, &map).draw(&mut picture, MapPoint::default(), tick, pass);
        picture
    };
    assert!((1..60).any(|tick| drawn(terrain("water"), tick, Pass::All) != drawn(terrain("water"), 0, Pass::All)));
    assert!(drawn(town(3, 17), 0, Pass::Below) == Picture::new(Size::new(16, 16)));
    assert!(drawn(town(3, 17), 0, Pass::Above) == tiles::tile_picture(&project, town(3, 17)).unwrap());
}

#[test]
fn a_bridge_opens_water_and_the_overlay_overrules_both() {
    let (project, size) = (template("blank"), Size::new(40, 3));
    let bridge = Cells::from_fn(size, |cell| (cell.y == 1).then(|| town(10, 0)));
    let mut map = map_of(size, [Cells::from_fn(size, |_| Some(terrain("water"))), bridge]);
    map.collision.set(Cell::new(33, 1), Some(Passage::Solid));
    map.collision.set(Cell::new(34, 0), Some(Passage::Open));
    let solid = Solid::of(&project, &map);
    let cells = [(0, 0), (0, 1), (33, 1), (34, 0), (-1, 1)];
    assert_eq!(cells.map(|(x, y)| solid.at(Cell::new(x, y))), [true, false, true, false, true]);
    assert_eq!(solid.open_cells(), size.cells().map(|cell| !solid.at(cell)).collect::<Vec<_>>());
}

#[test]
fn numbers_out_of_range_never_stop_the_painter() {
    for wild in [i32::MIN, -1, 0, 9000, i32::MAX] {
        let (mut project, size) = (wide_project(), Size::new(5, 5));
        let map = map_of(size, [scattered(size, 8, 8)]);
        let (extent, point) = (Size::new(wild, wild), Point::new(wild, wild));
        let with_layer = |layer| Map { layers: vec![layer], ..map.clone() };
        let maps = [
            Map { tile_size: extent, ..map.clone() },
            Map { size: Size::new(wild.min(0), 5), ..map.clone() },
            with_layer(Layer { offset: point, ..map.layers[0].clone() }),
            with_layer(Layer { grid: Some(extent), ..map.layers[0].clone() }),
        ];
        project.edit("large".into(), |large: &mut Tileset| large.offset = point);
        project.edit("town".into(), |town: &mut Tileset| (town.tile_size, town.spacing) = (extent, wild));
        for map in maps {
            MapPainter::new(&project, &map).draw(&mut Picture::new(size), MapPoint::new(wild, 0), u64::MAX, Pass::All);
            tiles::thumbnail(&project, &map, 16);
            Solid::of(&project, &map).open_cells();
        }
    }
}
