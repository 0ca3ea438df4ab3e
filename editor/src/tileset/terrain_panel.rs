//! A terrain's settings, its shapes with their variants, and a sample of it.

use egui::{DragValue, Sense, Ui, Vec2, vec2};
use undercroft_engine::content::{Layer, Map, Terrain, TerrainLayout, Tileset};
use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::{Cell, Size};
use undercroft_engine::grid::{Cells, Tile};
use undercroft_engine::project::Project;
use undercroft_engine::tiles::thumbnail;
use undercroft_engine::value::{Color, Id};
use undercroft_engine::walk::Walk;

use super::terrain::{Method, Terrains, paint_shape};
use crate::forms::form;
use crate::job::Snapshot;
use crate::theme::{Icon, colors};
use crate::view::Cx;
use crate::widgets::{Subject, button, free_name, icon_button, paint_fitted, percent, pick_name, section, swatch};

/// A patch with strips, corners, a hole and an island.
const SAMPLE: [&str; 5] = ["###..#####.#..", "######.###.#.#", "###..#####.#..", ".#.....##..###", ".####..##...#."];

const METHODS: [(Method, &str, &str); 4] = [
    (Method::InOrder, "In order", "Drag over a block that lists every shape in the order shown below."),
    (Method::Patch, "Patch", "Drag over tiles that form one patch, such as a 3×3 pond or a strip."),
    (Method::Joins, "Joins", "Click the sides and corners of a tile at which the terrain goes on."),
    (Method::Shape, "One shape", "Choose a shape below, then click its tile. More tiles are variants."),
];

impl Terrains {
    pub fn panel(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Tileset>) {
        ui.horizontal(|ui| self.chooser(ui, cx, id));
        let Some(mut terrain) = cx.project.get(id).and_then(|tileset| tileset.terrains.get(self.chosen)).cloned()
        else {
            ui.weak("A terrain picks its own edge and corner tiles as it is painted. Add one, then show it its tiles on the sheet.");
            return;
        };
        self.sample(ui, cx, id, &terrain);
        self.shape = terrain.layout.relevant(self.shape);
        if terrain.layout == TerrainLayout::Plain {
            ui.weak("Click or drag on the sheet to add tiles. Right-click takes one out.");
        } else {
            self.methods(ui);
            self.shapes(ui, cx, id, &terrain);
        }
        self.variants(ui, cx, id, &mut terrain);
        cx.project.edit(id, |tileset| tileset.terrains[self.chosen] = terrain);
        section(ui, "Settings");
        form(ui, cx, id.key(), format!("terrains.{}", self.chosen), &|field| !field.hidden);
    }

    fn chooser(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Tileset>) {
        let names: Vec<_> = cx
            .project
            .get(id)
            .iter()
            .flat_map(|tileset| &tileset.terrains)
            .map(|terrain| terrain.name.symbol())
            .collect();
        self.chosen = self.chosen.min(names.len().saturating_sub(1));
        if let Some(current) = names.get(self.chosen) {
            let picked = pick_name(ui, "Terrain to edit", current, || names.clone(), "");
            self.chosen = names.iter().position(|name| Some(*name) == picked).unwrap_or(self.chosen);
            if icon_button(ui, Icon::Trash, "Delete terrain").clicked() {
                cx.project.edit(id, |tileset| tileset.terrains.remove(self.chosen));
            }
        }
        if button(ui, Icon::Plus, "Add terrain").clicked() {
            let name = free_name("terrain", names.iter()).into();
            cx.project.edit(id, |tileset| tileset.terrains.push(Terrain { name, ..Terrain::default() }));
            self.chosen = names.len();
        }
    }

    fn sample(&mut self, ui: &mut Ui, cx: &Cx<'_>, id: Id<Tileset>, terrain: &Terrain) {
        let picture = self
            .sample
            .get((Snapshot(cx.project.clone()), self.chosen), || draw_sample(cx.project, id, terrain).into());
        let (stage, _) = ui.allocate_exact_size(vec2(ui.available_width(), 112.0), Sense::hover());
        ui.painter().rect_filled(stage, crate::theme::RADIUS, colors(ui).canvas);
        paint_fitted(ui.painter(), picture, picture.bounds(), stage);
    }

    fn methods(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            METHODS.into_iter().for_each(|(method, name, _)| drop(ui.selectable_value(&mut self.method, method, name)))
        });
        let advice = METHODS.iter().find(|(method, ..)| *method == self.method).map_or("", |(.., advice)| advice);
        ui.weak(format!("{advice} Right-click takes a tile out."));
    }

    fn shapes(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Tileset>, terrain: &Terrain) {
        let (missing, all) = (terrain.missing_shapes().collect::<Vec<_>>(), terrain.layout.shapes().count());
        section(ui, &format!("{} of {all} shapes", all - missing.len()));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(2.0);
            for shape in terrain.layout.shapes() {
                let name = format!("Shape {}", if shape.0 == 0 { "alone".into() } else { shape.text() });
                let choice = swatch(ui, Vec2::splat(23.0), &name, shape == self.shape);
                match terrain.variants(shape).first().filter(|_| !missing.contains(&shape)) {
                    Some(&(_, tile)) => cx.thumbnails.paint(
                        ui,
                        cx.project,
                        Subject::Tile(Tile::sheet(id, tile)),
                        choice.rect.shrink(2.0),
                    ),
                    None => paint_shape(ui.painter(), choice.rect.shrink(4.0), shape, colors(ui).weak),
                }
                if choice.on_hover_text(name).clicked() {
                    (self.shape, self.method) = (shape, Method::Shape);
                }
            }
        });
    }

    fn variants(&self, ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Tileset>, terrain: &mut Terrain) {
        let layout = terrain.layout;
        let variants: Vec<_> =
            terrain.tiles.iter_mut().filter(|own| layout.relevant(own.joins) == self.shape).collect();
        let total: f64 = variants.iter().map(|own| f64::from(own.weight)).sum();
        for (number, own) in (1..).zip(variants) {
            ui.horizontal(|ui| {
                cx.thumbnails.show(ui, cx.project, Subject::Tile(Tile::sheet(id, own.tile)), crate::theme::ROW);
                let weight = DragValue::new(&mut own.weight).speed(0.1).prefix("Weight ");
                ui.add(weight).accessible_name(format!("Weight of variant {number}"));
                ui.weak(percent(f64::from(own.weight) / total.max(1.0)));
            });
        }
    }
}

fn draw_sample(project: &Project, id: Id<Tileset>, terrain: &Terrain) -> Picture {
    let size = Size::new(SAMPLE[0].len() as i32 + 2, SAMPLE.len() as i32 + 2);
    let letter = |cell: Cell| SAMPLE.get((cell.y - 1) as usize)?.as_bytes().get((cell.x - 1) as usize);
    let tiles =
        Cells::from_fn(size, |cell| (letter(cell) == Some(&b'#')).then(|| Tile::terrain(id, terrain.name.name())));
    let tile_size = project.get(id).map(|tileset| tileset.tile_size).unwrap_or_default();
    let layers = vec![Layer::new("", tiles)];
    thumbnail(project, &Map { size, tile_size, background: Color::CLEAR, layers, ..Map::default() }, 512)
}
