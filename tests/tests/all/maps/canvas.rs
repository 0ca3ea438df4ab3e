//! The canvas: what its textures put on screen, and how its camera moves.

use std::collections::HashMap;

use egui::epaint::Vertex;
use egui::{Color32, ColorImage, Event, ImageData, Key, Modifiers, PointerButton, Pos2, Shape, TextureId, pos2, vec2};
use undercroft_editor::map::{Camera, Canvas, Viewport, marks};
use undercroft_engine::content::{Layer, Map};
use undercroft_engine::dice::{Dice, Random};
use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::{Cell, MapPoint, Size};
use undercroft_engine::grid::{Cells, Tile};
use undercroft_engine::project::Project;
use undercroft_engine::tiles::{MapPainter, Pass};
use undercroft_tests::{Session, template};

use super::designer::{Designer, project};

const SCREEN: Size = Size::new(120, 90);

/// Stands in for a graphics card: keeps textures, and finds the texels under each pixel's middle.
#[derive(Default)]
struct Screen {
    ctx: egui::Context,
    canvas: Canvas,
    textures: HashMap<TextureId, ColorImage>,
}

impl Screen {
    /// Shows a frame, and gives each pixel's middle with the colours that the map's textures lay on it.
    fn show(&mut self, project: &Project, map: &Map) -> (Viewport, Vec<(Pos2, Vec<Color32>)>) {
        let screen_rect = Some(egui::Rect::from_min_size(Pos2::ZERO, vec2(SCREEN.width as f32, SCREEN.height as f32)));
        let (input, mut view) = (egui::RawInput { screen_rect, ..Default::default() }, None);
        let mut output = self.ctx.run_ui(input, |ui| view = Some(self.canvas.show(ui, project, map).grid.view));
        for (&id, delta) in
            output.textures_delta.set.iter().flat_map(|(id, deltas)| deltas.iter().map(move |delta| (id, delta)))
        {
            let ImageData::Color(image) = &delta.image;
            let (Some([left, top]), Some(texture)) = (delta.pos, self.textures.get_mut(&id)) else {
                self.textures.insert(id, ColorImage::clone(image));
                continue;
            };
            for (index, &color) in image.pixels().iter().enumerate() {
                texture[(left + index % image.width(), top + index / image.width())] = color;
            }
        }
        output.textures_delta.clear();
        let meshes = output
            .shapes
            .iter()
            .filter_map(|shape| if let Shape::Mesh(mesh) = &shape.shape { Some(mesh) } else { None });
        let quads: Vec<_> =
            meshes.map(|mesh| (mesh.vertices[0], mesh.vertices[3], &self.textures[&mesh.texture_id])).collect();
        let texels = |at: Pos2| {
            let over = quads
                .iter()
                .filter(|(least, most, _)| (0..2).all(|axis| (least.pos[axis]..most.pos[axis]).contains(&at[axis])));
            let colors = over.map(|(least, most, texture)| {
                let uv = least.uv + (at - least.pos) / (most.pos - least.pos) * (most.uv - least.uv);
                texture[(((uv.x * 256.0) as usize).min(255), ((uv.y * 256.0) as usize).min(255))]
            });
            (at, colors.collect())
        };
        (view.unwrap(), SCREEN.cells().map(|cell| texels(pos2(cell.x as f32 + 0.5, cell.y as f32 + 0.5))).collect())
    }
}

fn terrain(name: &str) -> Option<Tile> {
    Some(Tile::terrain("town".into(), name.into()))
}

fn meadow(side: i32) -> Map {
    let size = Size::new(side, side);
    Map { layers: vec![Layer::new("Ground", Cells::from_fn(size, |_| terrain("grass")))], ..Map::new(size) }
}

#[test]
fn no_seam_shows_at_any_zoom_or_offset() {
    let (project, map, mut dice, mut screen) = (template("blank"), meadow(512), Random::new(1), Screen::default());
    for _ in 0..24 {
        let zoom = (dice.range(-5500, 3000) as f64 / 1000.0).exp2();
        // Near the middle, where four textures meet at every level.
        let centre = [(); 2].map(|()| 4096.0 + dice.range(-2000, 2000) as f64 / 100.0 / zoom);
        screen.canvas.camera = Some(Camera { centre, zoom });
        for (at, colors) in screen.show(&project, &map).1 {
            assert!(
                matches!(colors[..], [only] if only.is_opaque()),
                "{colors:?} at {at} when zoomed {zoom} on {centre:?}"
            );
        }
    }
}

#[test]
fn after_edits_the_canvas_shows_the_games_own_pixels() {
    let (project, mut map, mut dice, mut screen) = (template("blank"), meadow(128), Random::new(2), Screen::default());
    for round in 0..24 {
        let shrink = [1, 4, 2][round % 3];
        screen.canvas.camera = Some(Camera { centre: [1024.0; 2], zoom: 1.0 / f64::from(shrink) });
        for _ in 0..3 {
            let cell = Cell::new(dice.range(61, 66) as i32, dice.range(61, 66) as i32);
            map.layers[0].tiles.set(cell, terrain(["water", "path"][dice.range(0, 1) as usize]));
        }
        let mut is_right = || {
            let (view, pixels) = screen.show(&project, &map);
            let ([x, y], mut wanted) =
                (view.to_map(Pos2::ZERO).map(|corner| corner as i32 / shrink), Picture::new(SCREEN));
            MapPainter::new(&project, &map).shrunk(shrink).draw(&mut wanted, MapPoint::new(x, y), 0, Pass::All);
            pixels.iter().flat_map(|(_, colors)| colors[0].to_array()).eq(wanted.bytes().iter().copied())
        };
        // Another thread paints a zoom's pages the first time. After that, an edit shows in the same frame.
        let pause = |_: &i32| std::thread::sleep(std::time::Duration::from_millis(if round < 3 { 10 } else { 0 }));
        assert!((0..if round < 3 { 6000 } else { 1 }).inspect(pause).any(|_| is_right()), "round {round}");
    }
}

#[test]
fn the_wheel_zooms_at_the_pointer_and_space_and_the_middle_button_pan() {
    let mut designer = Designer::new();
    let (at, cell) = (designer.point((2, 1)), designer.point((1, 1)) - designer.point((0, 0)));
    designer.harness.hover_at(at);
    let (unit, phase, source) = (egui::MouseWheelUnit::Line, egui::TouchPhase::Move, egui::MouseWheelSource::Wheel);
    for _ in 0..2 {
        designer.harness.event(Event::MouseWheel {
            unit,
            delta: vec2(0.0, 1.0),
            phase,
            source,
            modifiers: Modifiers::NONE,
        });
    }
    designer.drag(&[at, at + vec2(2.0 * cell.x, 0.0)]);
    assert_eq!(designer.layer(0), ". ..gg");
    designer.drag_with(PointerButton::Middle, &[at, at + 2.0 * cell]);
    designer.drag(&[at]);
    assert_eq!(designer.layer(0), ".g ..gg");
    designer.harness.key_down(Key::Space);
    designer.drag(&[at, at + vec2(2.0 * cell.x, 0.0)]);
    designer.harness.key_up(Key::Space);
    designer.drag(&[at]);
    assert_eq!(designer.layer(0), "gg ..gg");
}

#[test]
fn the_minimap_moves_the_view_and_paints_nothing() {
    let mut designer = Designer::new();
    assert!(!designer.has("Minimap"));
    (0..4).for_each(|_| designer.press(Key::Plus));
    let corner = designer.widget("Minimap").rect().right_bottom() - vec2(4.0, 4.0);
    designer.drag(&[corner]);
    let middle = designer.widget("Map canvas").rect().center();
    designer.drag(&[middle]);
    assert_eq!(designer.map().layers[0].tiles.iter().map(|(cell, _)| cell).collect::<Vec<_>>(), [Cell::new(11, 7)]);
}

#[test]
fn what_a_stroke_cuts_off_is_shaded_before_the_stroke_ends() {
    let mut designer = Designer::at(&project(), "start");
    designer.click("Terrain water");
    let (points, inside) = (designer.points(&[(0, 9), (2, 9), (2, 12), (0, 12)]), designer.point((0, 10)));
    let is_shaded = |session: &Session| {
        let covers = |quad: &[Vertex]| {
            quad[0].color == marks::CUT_OFF && egui::Rect::from_min_max(quad[0].pos, quad[3].pos).contains(inside)
        };
        let shapes = &session.harness.output().shapes;
        shapes
            .iter()
            .any(|shape| matches!(&shape.shape, Shape::Mesh(mesh) if mesh.vertices.chunks_exact(4).any(covers)))
    };
    assert!(!is_shaded(&designer));
    designer.hold(PointerButton::Primary, Modifiers::NONE, &points);
    designer.wait_until(is_shaded);
    assert_eq!(designer.undo_steps(), 0);
}
