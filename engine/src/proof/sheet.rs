//! The nodes that one map's ground adds to the model.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::model::{Feature, Model, Node};
use super::survey::{Outline, Patch, Spot, SpotKind, Survey};
use crate::content::Map;
use crate::geometry::Cell;
use crate::value::Symbol;

pub struct Sheet {
    /// Reached as soon as any part of the map is. The nodes of its patches follow it.
    pub node: Node,
    /// The nodes of the objects that are not marked as intended.
    pub objects: Vec<Node>,
    /// The index of the first object of each name.
    pub by_name: FxHashMap<Symbol, usize>,
    survey: Arc<Survey>,
}

impl Sheet {
    pub fn new(model: &mut Model<'_>, map: &Map, survey: Arc<Survey>, repeats: bool) -> Self {
        let by_name = map.objects.iter().enumerate().rev().map(|(index, object)| (object.name.symbol(), index));
        let sheet =
            Self { node: model.add_node(Feature::Abstract), objects: Vec::new(), by_name: by_name.collect(), survey };
        for _ in 0..sheet.outline().patches {
            let patch = model.add_node(Feature::Ground);
            (model.nodes[patch].map, model.nodes[patch].is_doubtful) = (Some(sheet.node), repeats);
            model.add_way(patch, sheet.node);
        }
        for (node, spot) in (sheet.node + 1..).zip(&sheet.outline().spots) {
            let data = &mut model.nodes[node];
            data.feature = Feature::Spot;
            data.gate = (spot.kind != SpotKind::Trigger).then_some(spot.kind == SpotKind::Open);
            data.is_doubtful |= spot.is_doubtful;
            for side in sheet.around(spot.cell) {
                model.add_way(node, side);
                model.add_way(side, node);
            }
        }
        sheet
    }

    pub fn outline(&self) -> &Outline {
        &self.survey.outline
    }

    pub fn nodes(&self, patches: &[Patch]) -> impl Iterator<Item = Node> {
        patches.iter().map(|patch| self.node + 1 + patch)
    }

    pub fn under(&self, cell: Cell) -> Option<Node> {
        self.nodes(self.outline().sites.get(&cell)?.under.as_slice()).next()
    }

    pub fn around(&self, cell: Cell) -> impl Iterator<Item = Node> {
        self.outline().sites.get(&cell).into_iter().flat_map(|site| self.nodes(&site.around))
    }

    pub fn spot(&self, cell: Cell) -> Option<&Spot> {
        self.outline().spots.get(self.outline().sites.get(&cell)?.under?)
    }

    /// The node of a cell that something blocks at first.
    pub fn gate(&self, cell: Cell) -> Option<Node> {
        let spot = self.spot(cell)?;
        self.under(cell).filter(|_| spot.kind == SpotKind::Shut)
    }

    /// Which of its patches are among some nodes, if the map is.
    pub fn patches_in(&self, nodes: &[bool]) -> Option<Arc<[bool]>> {
        nodes[self.node].then(|| nodes[self.node + 1..][..self.outline().patches].into())
    }
}
