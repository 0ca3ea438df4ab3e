//! What lies behind the first menu and the last.

use crate::draw::{Align, Picture, Style, Ui};
use crate::geometry::{Point, Rect};
use crate::value::{Color, ImageFile};

/// Draws a picture in the middle of an area. One that is nearly as wide as the screen covers the screen instead.
/// Returns what it took of the area.
fn picture(ui: &Ui<'_>, target: &mut Picture, file: Option<ImageFile>, area: Rect) -> Option<Rect> {
    let picture = ui.project.picture(file?).filter(|picture| picture.size().area() > 0)?;
    let (size, screen) = (picture.size(), ui.screen);
    if size.width * 2 > screen.width {
        let width = screen.width.max(size.width * screen.height / size.height);
        let height = screen.height.max(size.height * screen.width / size.width);
        target.blit_styled(picture, picture.bounds(), screen.centered(width, height), &Style::PLAIN);
        return None;
    }
    let corner = Point::new(area.x + (area.width - size.width) / 2, area.y);
    target.blit(picture, picture.bounds(), corner);
    Some(Rect::at(corner, size))
}

/// A glow from the lower edge, for games that have no picture.
fn glow(ui: &Ui<'_>, target: &mut Picture, color: Color) {
    for y in 0..ui.screen.height {
        let depth = y * 16 / ui.screen.height;
        target.fill(Rect::new(0, y, ui.screen.width, 1), color.with_alpha((depth * depth / 5) as u8));
    }
}

/// `above` is the screen above the menu.
pub(super) fn draw_title(ui: &Ui<'_>, target: &mut Picture, above: Rect) {
    let game = ui.project.game();
    glow(ui, target, ui.skin.faint);
    let taken = picture(ui, target, game.title_screen.picture, above.shrink(8)).map_or(0, Rect::bottom);
    if game.title_screen.show_title {
        let height = if taken > 0 { above.height - taken } else { above.height * 3 / 4 };
        let (area, scale) = (Rect::new(6, taken, above.width - 12, height), (height / ui.line).min(3));
        ui.headline(target, ui.tr(&game.title), area, ui.skin.accent, scale);
    }
    let corner = Rect { height: ui.line, ..ui.screen.shrink(4) };
    ui.text(target, &game.version, corner, Align::Right, ui.skin.faint);
}

pub(super) fn draw_closing(ui: &Ui<'_>, target: &mut Picture, above: Rect, won: bool, text: &str) {
    let (game, words) = (ui.project.game(), &ui.words.menu);
    let (look, heading, color) = if won {
        (&game.ending, &words.the_end, ui.skin.accent)
    } else {
        (&game.game_over, &words.game_over, ui.skin.bad)
    };
    glow(ui, target, color);
    let room = above.shrink(8);
    let width = room.width.min(380);
    let (heading_height, text_height) = (2 * ui.line + 12, ui.letters.wrap(text, width).len().min(64) as i32 * ui.line);
    let spare = (room.height - heading_height - text_height).max(0);
    let picture_height = look.picture.and_then(|file| ui.project.picture(file)).map_or(0, |it| it.size().height);
    let top = room.y + (spare - picture_height).max(0) / 2;
    let taken = picture(ui, target, look.picture, Rect { y: top, ..room });
    let y = taken.map_or(room.y + spare / 2, |taken| taken.bottom().min(room.y + spare));
    ui.headline(target, ui.tr(heading), Rect { y, height: heading_height, ..room }, color, 2);
    let below =
        Rect::new(room.x + (room.width - width) / 2, y + heading_height, width, above.height - y - heading_height);
    ui.paragraph(target, text, below, Align::Center, ui.skin.text);
}
