//! What scenes draw besides sprites and windows.

use super::Picture;
use crate::content::Backdrop;
use crate::geometry::{Direction, Point, Rect, Size};
use crate::project::Project;
use crate::value::Color;

impl Picture {
    /// Draws a triangle that is `length` pixels long, with its tip on a pixel.
    pub fn arrow(&mut self, tip: Point, way: Direction, length: i32, color: Color) {
        let back = way.opposite().offset();
        for row in 0..length {
            let middle = tip + Point::new(back.x * row, back.y * row);
            let spread = Point::new(back.y.abs() * row, back.x.abs() * row);
            self.fill(Rect::at(middle - spread, Size::new(2 * spread.x + 1, 2 * spread.y + 1)), color);
        }
    }

    /// Draws a flat oval under a pair of feet.
    pub fn shadow(&mut self, feet: Point, radius: i32, alpha: u8) {
        let rows = (radius / 5).clamp(1, 32);
        for row in -rows..=rows {
            let half = radius.clamp(0, 4096) * (4 * (rows + 1).pow(2) - 4 * row * row).isqrt() / (2 * rows + 2);
            self.fill(Rect::at(feet + Point::new(-half, row), Size::new(2 * half, 1)), Color::BLACK.with_alpha(alpha));
        }
    }

    /// Draws the pictures behind a fight, each scrolled by its speed times `times` over `per`.
    pub fn backdrops(&mut self, project: &Project, layers: &[Backdrop], times: i64, per: u32) {
        for layer in layers {
            if let Some(strip) = project.picture(layer.image) {
                self.wrap(strip, i64::from(layer.speed) * times / i64::from(per.max(1)), layer.y);
            }
        }
    }
}
