//! Objects, with what their templates and tiles pass on to them.

use std::collections::HashMap;
use std::f64::consts::TAU;
use std::path::Path;
use std::sync::Arc;

use undercroft_engine::content::Key;
use undercroft_engine::geometry::{Cell, Point, Rect, Size};
use undercroft_engine::grid::{Tile, TileKind};
use undercroft_engine::project::Project;

use super::element::Element;
use super::tileset::{Known, Numbering};
use crate::import::draft::{Draft, DraftObject, channel};
use crate::import::files::{self, in_file};
use crate::import::names::Names;
use crate::import::outline::{pixel, rectangle};
use crate::import::scenery::Piece;

/// How many corners stand for an ellipse.
const ELLIPSE_CORNERS: u32 = 32;

/// Reads the objects of one map.
pub(super) struct Objects<'a> {
    map: Key,
    path: &'a Path,
    tiles: &'a Numbering,
    known: Known,
    templates: HashMap<String, Arc<Template>>,
    names: Names,
    /// The name that each id was given.
    by_id: HashMap<String, String>,
    /// The properties that hold another object's id, by the name of their own object.
    links: HashMap<String, Vec<String>>,
}

struct Template {
    object: Element,
    tiles: Numbering,
}

impl<'a> Objects<'a> {
    pub fn new(map: Key, path: &'a Path, tiles: &'a Numbering, known: Known) -> Self {
        let (templates, names, by_id, links) = Default::default();
        Self { map, path, tiles, known, templates, names, by_id, links }
    }

    /// The objects of a layer that is shifted by `shift`, from the lowest drawn up.
    pub fn layer(&mut self, draft: &mut Draft, layer: &Element, shift: [f64; 2]) -> Result<Vec<DraftObject>, String> {
        let mut objects = Vec::new();
        for source in layer.all("objects") {
            objects.push((source.number("y", 0.0)?, self.object(draft, source, shift)?));
        }
        if layer.text("draworder") != "index" && objects.iter().any(|(_, object)| object.piece.is_some()) {
            objects.sort_by(|(one, _), (other, _)| one.total_cmp(other));
        }
        Ok(objects.into_iter().map(|(_, object)| object).collect())
    }

    /// Replaces ids in properties with names, once every object has one.
    pub fn link(&self, object: &mut DraftObject) {
        for name in self.links.get(&object.name).into_iter().flatten() {
            if let Some(value) = object.properties.get_mut(name) {
                *value = self.by_id.get(value).cloned().unwrap_or_default();
            }
        }
    }

    fn object(&mut self, draft: &mut Draft, own: &Element, shift: [f64; 2]) -> Result<DraftObject, String> {
        let template = own.get("template").map(|file| self.template(draft, file)).transpose();
        let template = template.map_err(|cause| own.fault(cause))?;
        let mut source = template.as_ref().map_or_else(|| own.clone(), |template| inherit(own, &template.object));
        let tiles = template.as_ref().filter(|_| !own.has("gid")).map_or(self.tiles, |template| &template.tiles);
        let gid = source.whole("gid", 0..=u32::MAX)?;
        let (tile, set) = (tiles.tile(gid), tiles.find(gid));
        let (mut class, mut properties) =
            set.and_then(|(set, number)| set.traits.get(&number)).cloned().unwrap_or_default();
        properties.extend(source.properties());
        properties.extend(source.first("text").map(|text| ("text".to_owned(), text.text("text").to_owned())));
        if !source.class().is_empty() {
            class = source.class().to_owned();
        }
        let name = self.name(draft, &source, &class);
        let (anchor, mut piece) = (set.map_or([0.0; 2], |(set, _)| set.anchor), None);
        if let Some((tile, (size, offset))) = tile.and_then(|tile| Some((tile, measure(&draft.project, tile)?))) {
            // Old maps give no size for a tile object, which then has that of its tile.
            for (side, length) in [("width", size.width), ("height", size.height)] {
                if source.number(side, 0.0)? == 0.0 {
                    source.values.insert(0, (side.to_owned(), length.to_string()));
                }
            }
            let ([x, y], [width, height]) = (source.pair("x", "y")?, source.pair("width", "height")?);
            let left = x + shift[0] + width * (f64::from(offset.x) / f64::from(size.width) - anchor[0]);
            let top = y + shift[1] + height * (f64::from(offset.y) / f64::from(size.height) - anchor[1]);
            let area = Rect::new(pixel(left), pixel(top), pixel(width), pixel(height));
            let opacity = channel(source.number("opacity", 1.0)?);
            piece = source.flag("visible", true).then_some(Piece { tile, area, opacity });
        }
        let losses = [
            ("objects show no picture where their tile is missing", gid != 0 && tile.is_none()),
            ("turned tiles are drawn upright", tile.is_some() && source.number("rotation", 0.0)? != 0.0),
            ("text is kept as the property `text`, and not drawn", source.first("text").is_some()),
            ("shapes are kept as the rectangle of cells around them", is_shaped(&source)?),
        ];
        losses.iter().filter(|(_, is_lost)| *is_lost).for_each(|(what, _)| draft.notes.list(self.map, what, [&name]));
        let (outline, is_closed) = (outline(&source, anchor, shift)?, source.first("polyline").is_none());
        Ok(DraftObject { name, is_named: source.has("name"), class, outline, is_closed, properties, piece })
    }

    /// The object's own name if it is free, or else one made from its name or class.
    fn name(&mut self, draft: &mut Draft, source: &Element, class: &str) -> String {
        let (own, class) = (source.text("name").trim(), if class.trim().is_empty() { "object" } else { class });
        let name = match (own, source.text("id")) {
            ("", "") => self.names.unique(class),
            ("", id) => self.names.unique(&format!("{class}-{id}")),
            _ => self.names.unique(own),
        };
        if !own.is_empty() && name != own {
            draft.notes.list(self.map, "objects that shared a name are numbered", [own]);
        }
        self.by_id.insert(source.text("id").to_owned(), name.clone());
        let links = source.all("properties").filter(|property| property.text("type") == "object");
        self.links.insert(name.clone(), links.map(|property| property.text("name").to_owned()).collect());
        name
    }

    fn template(&mut self, draft: &mut Draft, file: &str) -> Result<Arc<Template>, String> {
        if let Some(known) = self.templates.get(file) {
            return Ok(known.clone());
        }
        let path = files::beside(self.path, file);
        let root = Element::read(&path)?;
        let object = root.first("object").ok_or("it is not a template").map_err(in_file(&path))?.clone();
        if object.has("template") {
            return Err(in_file(&path)("a template can't be made from another template, or from itself"));
        }
        let tiles = Numbering::read(draft, root.all("tileset"), &path, &mut self.known).map_err(in_file(&path))?;
        Ok(self.templates.entry(file.to_owned()).or_insert(Arc::new(Template { object, tiles })).clone())
    }
}

/// An object with all that it doesn't say itself taken from its template.
fn inherit(own: &Element, template: &Element) -> Element {
    let is_passed_on = |child: &&Element| child.list == "properties" || own.first(&child.list).is_none();
    // The first value of a name counts, but the last property.
    let values = own.values.iter().chain(&template.values).cloned().collect();
    let children = template.children.iter().filter(is_passed_on).chain(&own.children).cloned().collect();
    Element { list: own.list.clone(), line: own.line, values, children }
}

/// A tile's size, and how far its tileset shifts it.
fn measure(project: &Project, tile: Tile) -> Option<(Size, Point)> {
    let (set, TileKind::Sheet { column, row, .. }) = (project.get(tile.tileset)?, tile.kind) else { return None };
    Some((set.pixels(project, Cell::new(column.into(), row.into()))?.1.size(), set.offset))
}

fn is_shaped(object: &Element) -> Result<bool, String> {
    let has_points = object.first("polygon").or(object.first("polyline")).is_some();
    Ok(has_points
        || object.flag("ellipse", false)
        || object.flag("capsule", false)
        || object.number("rotation", 0.0)? != 0.0)
}

/// An object's corners. `anchor` is the point of its box that its position means, about which it also turns.
pub(super) fn outline(object: &Element, anchor: [f64; 2], shift: [f64; 2]) -> Result<Vec<[f64; 2]>, String> {
    let ([x, y], [width, height]) = (object.pair("x", "y")?, object.pair("width", "height")?);
    let points = object.all("polygon").chain(object.all("polyline")).map(|point| point.pair("x", "y"));
    let mut points = points.collect::<Result<Vec<_>, _>>()?;
    if object.flag("ellipse", false) {
        let turns = (0..ELLIPSE_CORNERS).map(|corner| (TAU * f64::from(corner) / f64::from(ELLIPSE_CORNERS)).sin_cos());
        points = turns.map(|(sin, cos)| [width * (1.0 + cos) / 2.0, height * (1.0 + sin) / 2.0]).collect();
    } else if points.is_empty() {
        points = rectangle([-width * anchor[0], -height * anchor[1]], [width, height]);
    }
    let (sin, cos) = object.number("rotation", 0.0)?.to_radians().sin_cos();
    Ok(points.iter().map(|[u, v]| [x + shift[0] + u * cos - v * sin, y + shift[1] + u * sin + v * cos]).collect())
}
