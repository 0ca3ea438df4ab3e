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
        target.blit_styled(picture, picture.bounds(), ui.centered(width, height), &Style::PLAIN);
        return None;
    }
    let corner = Point::new(area.x + (area.width - size.width) / 2, area.y);
    target.blit(picture, picture.bounds(), corner);
    Some(Rect::at(corner, size))
}

/// Draws a line as large as fits, with a dark rim so that it stands out from any picture.
fn banner(ui: &Ui<'_>, target: &mut Picture, text: &str, area: Rect, color: Color, largest: i32) {
    let scale = ((area.width - 16) / ui.letters.width(text).max(1)).min(area.height / ui.line).clamp(1, largest);
    for (x, y) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
        ui.large_text(target, text, Rect { x: area.x + x, y: area.y + y, ..area }, Align::Center, ui.skin.shade, scale);
    }
    ui.large_text(target, text, area, Align::Center, color, scale);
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
        banner(ui, target, ui.tr(&game.title), Rect { y: taken, height, ..above }, ui.skin.accent, 3);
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
    banner(ui, target, ui.tr(heading), Rect { y, height: heading_height, ..room }, color, 2);
    let below =
        Rect::new(room.x + (room.width - width) / 2, y + heading_height, width, above.height - y - heading_height);
    ui.paragraph(target, text, below, Align::Center, ui.skin.text);
}
