//! A tileset's tiles in their columns and rows, for the palette and for the tileset editor.

use egui::{Color32, FontId, Painter, Pos2, Response, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};
use undercroft_engine::content::Tileset;
use undercroft_engine::geometry::{Cell, Point, Rect, Size};
use undercroft_engine::project::Project;

use crate::map::{Area, Camera, Grid, Viewport, between, marks};
use crate::theme::colors;
use crate::widgets::{filling, paint_picture, size_vec};

/// The least and the greatest side of a tile on screen, in points.
const SIDES: (f32, f32) = (14.0, 160.0);
/// Fitting a narrow sheet to the width makes its tiles no larger than this.
const LARGEST_FITTED: f32 = 32.0;

#[derive(Clone, Copy, Default)]
pub struct SheetView {
    /// How many doublings larger than fits the width, as Ctrl and the wheel set it.
    zoom: f32,
    /// The tile on which the button went down.
    anchor: Option<Cell>,
}

/// A sheet as it lies in this frame.
pub struct Sheet {
    pub response: Response,
    pub painter: Painter,
    pub grid: Grid,
    /// The tiles between the press and the pointer, from the frame of the press to that of the release.
    pub dragged: Option<Rect>,
    pub is_released: bool,
}

impl Sheet {
    pub fn outline(&self, area: &Area, color: Color32) {
        marks::outline(&self.painter, &self.grid, area, color);
    }

    /// The tile at a point on screen, if there is one.
    pub fn tile_at(&self, at: Pos2) -> Option<Cell> {
        Some(self.grid.cell_at(at)).filter(|&cell| self.grid.size.contains(cell))
    }
}

/// A number or an icon over the top left corner of a tile.
pub fn corner_badge(painter: &Painter, tile: egui::Rect, text: &str) {
    let text = painter.layout_no_wrap(text.to_owned(), FontId::proportional(10.0), marks::CURSOR);
    painter.rect_filled(egui::Rect::from_min_size(tile.min, text.size() + vec2(6.0, 1.0)), 2, marks::SHADOW);
    painter.galley(tile.min + vec2(3.0, 0.0), text, marks::CURSOR);
}

/// The columns and rows that hold the sheet and every separate picture.
fn extent(project: &Project, tileset: &Tileset) -> Size {
    let reach = |index: i32| index.clamp(0, u16::MAX.into()) + 1;
    tileset.pictures.iter().fold(tileset.sheet_size(project), |size, own| {
        Size::new(size.width.max(reach(own.tile.x)), size.height.max(reach(own.tile.y)))
    })
}

impl SheetView {
    pub fn show(&mut self, ui: &mut Ui, project: &Project, tileset: &Tileset, height: f32) -> Sheet {
        let size = extent(project, tileset);
        let fitted = ((ui.available_width() - 2.0) / size.width.max(1) as f32).clamp(SIDES.0, LARGEST_FITTED);
        let side = (fitted * self.zoom.exp2()).clamp(SIDES.0, SIDES.1).floor();
        let shape = (tileset.tile_size.height as f32 / tileset.tile_size.width.max(1) as f32).clamp(0.5, 4.0);
        let cell = Size::new(side as i32, (side * shape) as i32);
        let scroll =
            ScrollArea::both().id_salt("sheet").max_height(height).min_scrolled_height(height).auto_shrink(false);
        let mut sheet = scroll.show(ui, |ui| lay_out(ui, size, cell)).inner;
        if sheet.response.hovered() {
            self.zoom = (self.zoom + ui.input(egui::InputState::zoom_delta).log2())
                .clamp((SIDES.0 / fitted).log2(), (SIDES.1 / fitted).log2());
        }
        let visible = sheet.grid.visible();
        for tile in visible.size().cells().map(|tile| tile + Cell::new(visible.x, visible.y)) {
            if let Some((picture, part)) = tileset.pixels(project, tile) {
                paint_picture(&sheet.painter, &picture, part, filling(size_vec(part.size()), sheet.grid.rect(tile)));
            }
        }
        marks::grid_lines(&sheet.painter, &sheet.grid);
        self.follow_pointer(ui, &mut sheet);
        sheet
    }

    fn follow_pointer(&mut self, ui: &Ui, sheet: &mut Sheet) {
        let (is_pressed, is_down, origin, at) = ui.input(|input| {
            let pointer = &input.pointer;
            (pointer.primary_pressed(), pointer.primary_down(), pointer.press_origin(), pointer.interact_pos())
        });
        if is_pressed && (sheet.response.is_pointer_button_down_on() || sheet.response.clicked()) {
            self.anchor = origin.or(at).and_then(|origin| sheet.tile_at(origin));
        }
        if ui.input(|input| input.key_pressed(egui::Key::Escape)) {
            self.anchor = None;
        }
        let block = self.anchor.zip(at).map(|(anchor, at)| between(anchor, sheet.grid.cell_at(at)));
        sheet.dragged = block.and_then(|block| block.intersect(Rect::at(Point::default(), sheet.grid.size)));
        sheet.is_released = self.anchor.take_if(|_| !is_down).is_some();
        if let Some(tile) = sheet.response.hover_pos().and_then(|at| sheet.tile_at(at)).filter(|_| !is_down) {
            sheet.outline(&Area::cell(tile), marks::CURSOR);
        }
    }
}

fn lay_out(ui: &mut Ui, size: Size, cell: Size) -> Sheet {
    let whole = vec2(size.width as f32 * cell.width as f32, size.height as f32 * cell.height as f32);
    let (rect, response) = ui.allocate_exact_size(whole.max(Vec2::ZERO), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Tile sheet"));
    let (screen, painter) = (rect.intersect(ui.clip_rect()), ui.painter().clone());
    painter.rect_filled(screen, 0, colors(ui).button);
    let middle = screen.center() - rect.min;
    let view = Viewport::new(
        Camera { centre: [middle.x.into(), middle.y.into()], zoom: 1.0 },
        screen,
        ui.ctx().pixels_per_point(),
    );
    Sheet {
        response,
        painter,
        grid: Grid { view, cell, offset: Point::default(), size },
        dragged: None,
        is_released: false,
    }
}
