//! A map with its tools and panels.

use std::sync::Arc;

use egui::{CentralPanel, Panel, Ui};
use undercroft_engine::content::{Map, Stamp, Tileset};
use undercroft_engine::geometry::{Cell, Size};
use undercroft_engine::grid::{Cells, Tile};
use undercroft_engine::play::Start;
use undercroft_engine::project::Project;
use undercroft_engine::tiles::Solid;
use undercroft_engine::value::Id;

use super::gesture::Gesture;
use super::kit::{Kit, Target};
use super::overlays::Shown;
use super::panels::{Palette, Tab};
use super::{Canvas, Grid, Surface, ToolKind, stamp};
use crate::command::Offer;
use crate::job::{Live, Snapshot};
use crate::playtest::Run;
use crate::siege::RouteOverlay;
use crate::view::{self, Cx, View};

/// The tools, the canvas and the panels for one map.
pub struct MapEditor {
    pub(super) id: Id<Map>,
    pub(super) canvas: Canvas,
    pub(super) kit: Kit,
    pub(super) tool: ToolKind,
    pub(super) gesture: Option<Gesture>,
    /// The command that was chosen in the palette.
    pub(super) chosen_offer: Option<Offer>,
    pub(super) tab: Tab,
    pub(super) palette: Palette,
    pub(super) shown: Shown,
    /// The open cells that a player can't reach, if there are any.
    pub(super) cut_off: Live<Snapshot, Option<Cells<()>>>,
    /// The routes of the sieges that are fought on this map.
    lanes: RouteOverlay,
    /// The map as it was when the Generate dialog opened, until it next changes.
    pub(super) before_generating: Option<Arc<Map>>,
    /// The cell under the pointer.
    pub(super) hovered: Option<Cell>,
    /// The cell that was last pressed or jumped to.
    pub(super) here: Option<Cell>,
    /// Where the cells lay in the last frame.
    pub(super) grid: Option<Grid>,
    /// How many objects there were, to notice an undo that moves the chosen ones within the list.
    pub(super) object_count: usize,
}

impl MapEditor {
    pub fn new(id: Id<Map>) -> Self {
        Self {
            id,
            canvas: Canvas::default(),
            kit: Kit::default(),
            tool: ToolKind::Brush,
            gesture: None,
            chosen_offer: None,
            tab: Tab::Tiles,
            palette: Palette::default(),
            shown: Shown::default(),
            cut_off: Live::default(),
            lanes: RouteOverlay::default(),
            before_generating: None,
            hovered: None,
            here: None,
            grid: None,
            object_count: 0,
        }
    }

    pub fn id(&self) -> Id<Map> {
        self.id
    }

    /// Takes up a tile or terrain to paint with.
    pub fn set_brush(&mut self, tile: Tile) {
        self.take_stamp(stamp::of_tile(tile));
    }

    /// Chooses the layer to paint on.
    pub fn set_layer(&mut self, index: usize) {
        self.kit.target = Target::Layer(index);
    }

    /// Fills `ui` with the toolbar and the canvas. `overlay` draws over the map, which it is given as it would be if
    /// the stroke under way ended now.
    pub fn workbench(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, overlay: impl FnOnce(&Surface, &Project, &Map)) {
        self.follow(cx.project);
        self.follow_commands(ui, cx);
        Panel::top("map tools").show(ui, |ui| self.toolbar(ui, cx));
        Panel::bottom("map readout").show(ui, |ui| self.readout(ui, cx));
        CentralPanel::no_frame().show(ui, |ui| {
            let Some(map) = cx.project.shared(self.id) else { return };
            let surface = self.canvas.lay_out(ui, "Map canvas", &map);
            self.grid = Some(surface.grid);
            let preview = self.use_pointer(&surface, cx);
            let Some(map) = cx.project.shared(self.id) else { return };
            let draft = preview.map.as_ref().unwrap_or(&map);
            self.paint(ui, &surface, cx, draft, &preview);
            overlay(&surface, cx.project, draft);
            self.canvas.minimap(ui, &surface, cx.project, &map);
            if self.tool.is_for_objects() {
                surface.response.context_menu(|ui| self.context_menu(ui, cx));
            }
        });
    }

    /// Drops whatever an undo or another panel has taken from under the kit.
    pub(super) fn follow(&mut self, project: &Project) {
        let (Some(map), kit) = (project.get(self.id), &mut self.kit) else { return };
        if let Target::Layer(index) = &mut kit.target {
            *index = (*index).min(map.layers.len().saturating_sub(1));
        }
        if std::mem::replace(&mut self.object_count, map.objects.len()) != map.objects.len() {
            kit.chosen.clear();
        }
        let regions = || map.regions.iter().map(|region| region.name.name());
        kit.region = kit.region.filter(|&chosen| regions().any(|name| name == chosen)).or(regions().next());
        if self.tool == ToolKind::Route && kit.chosen.len() != 1 {
            self.tool = ToolKind::Objects;
        }
        if self.before_generating.take_if(|before| !std::ptr::eq(before.as_ref(), map)).is_some()
            && let Some(tile) = ground(map)
        {
            (kit.stamp, kit.target, self.palette.tileset) = (stamp::of_tile(tile), Target::Layer(0), tile.tileset);
        }
        let is_gone = |tile: Tile| project.get(tile.tileset).is_none();
        if kit.stamp.tiles.iter().next().is_none_or(|(_, tile)| is_gone(tile))
            && let Some(tile) = first_tile(project, map)
        {
            kit.stamp = stamp::of_tile(tile);
            self.palette.tileset = tile.tileset;
        }
    }

    pub(super) fn choose_tool(&mut self, tool: ToolKind) {
        (self.tool, self.gesture) = (tool, None);
        if tool.is_for_objects() {
            self.tab = Tab::Objects;
        } else if tool.paints() {
            self.tab = Tab::Tiles;
        }
    }

    pub(super) fn take_stamp(&mut self, stamp: Stamp) {
        if let Some((_, tile)) = stamp.tiles.iter().next() {
            self.palette.tileset = tile.tileset;
        }
        self.kit.stamp = stamp;
        if !matches!(self.kit.target, Target::Layer(_)) {
            self.kit.target = Target::Layer(0);
        }
        self.choose_tool(if self.tool.paints() { self.tool } else { ToolKind::Brush });
    }
}

/// What the newest object stands on, which on a generated map is its ground.
fn ground(map: &Map) -> Option<Tile> {
    map.objects.iter().rev().find_map(|object| map.layers.first()?.tiles.get(object.at))
}

/// Something to start painting with: what this map or one like it already has, or else from a tileset that fits its cells.
fn first_tile(project: &Project, map: &Map) -> Option<Tile> {
    let maps = [map]
        .into_iter()
        .chain(project.all::<Map>().map(|(_, other)| other).filter(|other| other.tile_size == map.tile_size));
    let used = maps.flat_map(|map| &map.layers).filter_map(|layer| layer.tiles.iter().next()).map(|(_, tile)| tile);
    used.into_iter().find(|tile| project.get(tile.tileset).is_some()).or_else(|| {
        let (id, tileset) = project.all::<Tileset>().min_by_key(|(_, tileset)| tileset.tile_size != map.tile_size)?;
        Some(
            tileset
                .terrains
                .first()
                .map_or(Tile::sheet(id, Cell::default()), |terrain| Tile::terrain(id, terrain.name.name())),
        )
    })
}

impl View for MapEditor {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (id, mut lanes) = (self.id, std::mem::take(&mut self.lanes));
        self.inspector(ui, cx);
        self.workbench(ui, cx, |surface, project, draft| lanes.paint(surface, project, id, draft));
        self.lanes = lanes;
    }

    fn reveal(&mut self, target: &view::Target, project: &Project) {
        self.follow(project);
        let mut cell = target.cell;
        match (target.field(), target.index(1)) {
            (Some("objects"), Some(index)) => {
                self.choose_tool(ToolKind::Objects);
                self.kit.chosen = [index].into();
                cell = cell.or(project.get(self.id).and_then(|map| Some(map.objects.get(index)?.at)));
            }
            (Some("layers"), Some(index)) => (self.kit.target, self.tab) = (Target::Layer(index), Tab::Tiles),
            (Some(_), _) => self.tab = Tab::Map,
            (None, _) => {}
        }
        if let Some(cell) = cell {
            self.canvas.seek(cell);
            (self.here, self.shown.beacon) = (Some(cell), Some(cell));
        }
    }

    fn offers(&self) -> Vec<Offer> {
        super::commands::offers()
    }

    fn choose(&mut self, offer: Offer) {
        self.chosen_offer = Some(offer);
    }

    /// From the cell under the pointer, or the one last pressed, or the middle of the view: the nearest that is free.
    fn run(&self, project: &Project) -> Option<Run> {
        const SEARCHED: Size = Size::new(13, 13);
        let (map, middle) = (project.get(self.id)?, self.grid.map(|grid| grid.cell_at(grid.view.screen.center())));
        let (wish, solid) = (self.hovered.or(self.here).or(middle)?, Solid::of(project, map));
        let is_taken =
            |cell| map.objects.iter().any(|object| object.at == cell && object.role.resolve(project).is_solid());
        let mut near: Vec<_> =
            SEARCHED.cells().map(|cell| wish + cell - Cell::new(SEARCHED.width / 2, SEARCHED.height / 2)).collect();
        near.sort_by_key(|cell| cell.distance(wish));
        near.into_iter()
            .find(|&cell| !solid.at(cell) && !is_taken(cell))
            .map(|cell| Run::From(Start::Cell(self.id, cell)))
    }
}
