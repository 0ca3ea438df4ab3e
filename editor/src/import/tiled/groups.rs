//! Dissolving groups into their layers.

use undercroft_engine::content::Layer;
use undercroft_engine::geometry::Point;
use undercroft_engine::value::Color;

use super::element::Element;
use crate::import::draft::{DraftLayer, channel};
use crate::import::options::{names_collision, names_overhead};
use crate::import::outline::pixel;

/// A layer, with what the groups around it add.
#[derive(Clone, Copy)]
pub(super) struct Flat<'a> {
    pub source: &'a Element,
    visible: bool,
    locked: bool,
    opacity: f64,
    tint: [f64; 4],
    pub offset: [f64; 2],
    /// Whether it or a group around it is named or marked as collision.
    is_collision: bool,
    is_above: bool,
}

/// What a layer's properties say about it, each unless they are silent, and those that say something else.
struct Said {
    is_collision: Option<bool>,
    is_above: Option<bool>,
    others: Vec<String>,
}

impl Said {
    fn of(layer: &Element) -> Self {
        let mut said = Self { is_collision: None, is_above: None, others: Vec::new() };
        for (name, value) in layer.properties() {
            match value.parse() {
                Ok(is_so) if names_collision(&name) => said.is_collision = Some(is_so),
                Ok(is_so) if name == "above" => said.is_above = Some(is_so),
                _ => said.others.push(name),
            }
        }
        said
    }
}

impl<'a> Flat<'a> {
    pub fn whole(source: &'a Element) -> Self {
        let (locked, offset, is_collision, is_above) = Default::default();
        Self { source, visible: true, locked, opacity: 1.0, tint: [1.0; 4], offset, is_collision, is_above }
    }

    /// Lists the layers inside this group from the lowest up, and the groups.
    pub fn gather(self, layers: &mut Vec<Self>, groups: &mut Vec<Self>) -> Result<(), String> {
        for source in self.source.all("layers") {
            let ([x, y], tint) =
                (source.pair("offsetx", "offsety")?, source.color("tintcolor")?.unwrap_or(Color::WHITE));
            let (said, name) = (Said::of(source), source.text("name"));
            let flat = Self {
                source,
                visible: self.visible && source.flag("visible", true),
                locked: self.locked || source.flag("locked", false),
                opacity: self.opacity * source.number("opacity", 1.0)?,
                tint: std::array::from_fn(|index| self.tint[index] * f64::from(tint.0[index]) / 255.0),
                offset: [self.offset[0] + x, self.offset[1] + y],
                is_collision: said.is_collision.unwrap_or(self.is_collision || names_collision(name)),
                is_above: said.is_above.unwrap_or(self.is_above || names_overhead(name)),
            };
            if source.text("type") == "group" {
                groups.push(flat);
                flat.gather(layers, groups)?;
            } else {
                layers.push(flat);
            }
        }
        Ok(())
    }

    /// The names of its properties that mean nothing here.
    pub fn unused_properties(&self) -> Vec<String> {
        Said::of(self.source).others
    }

    pub fn layer(&self) -> DraftLayer {
        let look = Layer {
            name: self.source.text("name").to_owned(),
            visible: self.visible,
            locked: self.locked,
            above: self.is_above,
            opacity: channel(self.opacity),
            tint: Color(self.tint.map(channel)),
            offset: Point::new(pixel(self.offset[0]), pixel(self.offset[1])),
            ..Layer::default()
        };
        DraftLayer { is_collision: self.is_collision, look, ..DraftLayer::default() }
    }
}
