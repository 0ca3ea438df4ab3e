//! Where the field, its cells and the panel are on the screen.

use crate::draw::Ui;
use crate::geometry::{Cell, MapPoint, Point, Rect, Size};
use crate::siege::{Spot, Stage};

const PANEL_WIDTH: i32 = 128;

/// The part of a screen that the panel leaves for the field.
pub fn field_view(screen: Size) -> Rect {
    let (width, height) = (screen.width.clamp(64, 4096), screen.height.clamp(64, 4096));
    Rect::new(0, 0, width - PANEL_WIDTH.min(width / 3), height)
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub view: Rect,
    pub panel: Rect,
    /// The map pixel at the top left of the screen.
    pub camera: MapPoint,
    pub tile: Size,
    pixels: Size,
    /// The side of a cell in the siege's units.
    units: i64,
}

impl Layout {
    /// A map that fits is centred, and the camera on a larger one stays inside it.
    pub fn new(ui: &Ui<'_>, stage: &Stage<'_>, camera: MapPoint) -> Self {
        let (view, pixels, tile) = (field_view(ui.screen.size()), stage.map.pixel_size(), stage.map.cell_size());
        let along =
            |camera: i32, spare: i32, tile: i32| if spare <= tile / 2 { spare / 2 } else { camera.clamp(0, spare) };
        let camera = MapPoint::new(
            along(camera.x, pixels.width - view.width, tile.width),
            along(camera.y, pixels.height - view.height, tile.height),
        );
        let panel = Rect { x: view.right(), width: ui.screen.width - view.width, ..ui.screen };
        Self { view, panel, camera, tile, pixels, units: stage.field.cell.into() }
    }

    /// The whole map.
    pub fn field(&self) -> Rect {
        Rect::at(MapPoint::default().on_screen(self.camera), self.pixels)
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        Rect::at(cell.corner(self.tile).on_screen(self.camera), self.tile)
    }

    pub fn middle(&self, cell: Cell) -> Point {
        self.cell(cell).middle()
    }

    pub fn point(&self, spot: Spot) -> Point {
        MapPoint::new(self.scaled(spot.x.into(), self.tile.width), self.scaled(spot.y.into(), self.tile.height))
            .on_screen(self.camera)
    }

    /// The pixels across and down that a distance in units covers.
    pub fn extent(&self, units: u32) -> Size {
        Size::new(self.scaled(units.into(), self.tile.width), self.scaled(units.into(), self.tile.height))
    }

    fn scaled(&self, units: i64, tile: i32) -> i32 {
        (units * i64::from(tile) / self.units).clamp(-1 << 24, 1 << 24) as i32
    }

    pub fn cell_under(&self, point: Point) -> Option<Cell> {
        (self.view.contains(point) && self.field().contains(point)).then(|| point.on_map(self.camera).cell(self.tile))
    }

    /// The camera, moved just far enough to show a cell and those around it.
    pub fn showing(&self, cell: Cell) -> MapPoint {
        let corner = cell.corner(self.tile);
        let along = |camera: i32, start: i32, tile: i32, view: i32| {
            camera.min(start.saturating_sub(tile)).max(start.saturating_add(2 * tile - view))
        };
        MapPoint::new(
            along(self.camera.x, corner.x, self.tile.width, self.view.width),
            along(self.camera.y, corner.y, self.tile.height, self.view.height),
        )
    }

    /// The camera, moved a little if the pointer rests at an edge of the view.
    pub fn nudged(&self, pointer: Point) -> MapPoint {
        const EDGE: i32 = 8;
        const SPEED: i32 = 3;
        let way = self.view.shrink(EDGE).way_to(pointer);
        self.camera + MapPoint::new(SPEED * way.x, SPEED * way.y)
    }
}
