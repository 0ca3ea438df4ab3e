//! The game's own windows, text and bars, in the project's skin and the player's language.

use std::sync::Arc;

use super::{Letters, Picture, Sheet, Style};
use crate::content::{Language, Named, Skin, Stat, Words, health};
use crate::geometry::{Point, Rect, Size};
use crate::project::Project;
use crate::value::{Color, Id, Look, Name, Piece, of};

/// Where a line of text stands in its rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

/// All that laying out and drawing a screen needs.
#[derive(Clone)]
pub struct Ui<'a> {
    pub project: &'a Project,
    pub skin: &'a Skin,
    pub words: &'a Words,
    pub letters: Arc<Letters>,
    /// The game's whole picture.
    pub screen: Rect,
    /// The height of a line of text.
    pub line: i32,
    language: Option<&'a Language>,
}

impl<'a> Ui<'a> {
    /// From the edge of a window to what it holds.
    pub const PADDING: i32 = 7;
    /// The side of the picture of an item, a skill or a status.
    pub const ICON: i32 = 16;
    /// The side of a face.
    pub const PORTRAIT: i32 = 48;

    pub fn new(project: &'a Project, language: Option<Id<Language>>) -> Self {
        let (game, language) = (project.game(), language.and_then(|id| project.get(id)));
        let Size { width, height } = game.resolution;
        Self {
            project,
            skin: &game.skin,
            words: &game.words,
            letters: Letters::of(project, &game.skin.font),
            screen: Rect::new(0, 0, width.clamp(64, 4096), height.clamp(64, 4096)),
            line: game.skin.line_height.max(language.map_or(0, |language| language.line_height)).clamp(6, 128),
            language,
        }
    }

    /// A text of the content in the player's language.
    pub fn tr<'t>(&self, text: &'t str) -> &'t str
    where
        'a: 't,
    {
        self.language.and_then(|language| language.translate(text)).unwrap_or(text)
    }

    /// What players call an item; nothing if it is missing.
    pub fn name<T: Named>(&self, id: Id<T>) -> &'a str {
        self.project.get(id).map_or("", |item| self.tr(item.name()))
    }

    fn stat(&self, name: Name<of::Stat>) -> Option<&'a Stat> {
        self.project.game().stats.iter().find(|stat| stat.id.name() == name)
    }

    pub fn stat_label(&self, name: Name<of::Stat>) -> &'a str {
        self.stat(name).map_or("", |stat| self.tr(&stat.label))
    }

    /// The colour of a spendable stat's gains, and of its bar while that is not low.
    pub fn stat_color(&self, name: Name<of::Stat>) -> Color {
        let usual = if name == health() { self.skin.good } else { self.skin.accent };
        self.stat(name).and_then(|stat| stat.color).unwrap_or(usual)
    }

    /// A translated text with each `{name}` replaced by its value. Values are never read as braces themselves.
    pub fn phrase(&self, text: &str, values: &[(&str, &dyn std::fmt::Display)]) -> String {
        let pieces = Piece::split(self.tr(text)).map(|piece| match piece {
            Piece::Words(words) => words.to_owned(),
            Piece::Blank(name) => match values.iter().find(|(known, _)| *known == name) {
                Some((_, value)) => value.to_string(),
                None => format!("{{{name}}}"),
            },
        });
        pieces.collect()
    }

    /// Draws one line with a shadow, in the middle of the rectangle's height, and cut short if it is too wide.
    pub fn text(&self, target: &mut Picture, line: &str, within: Rect, align: Align, color: Color) {
        self.large_text(target, line, within, align, color, 1);
    }

    /// Draws a label, and a value at the right. If they don't both fit, the label is cut short.
    pub fn labelled(&self, target: &mut Picture, label: (&str, Color), value: (&str, Color), line: Rect) {
        self.text(target, value.0, line, Align::Right, value.1);
        let taken = if value.0.is_empty() { 0 } else { self.letters.width(value.0) + 2 };
        self.text(target, label.0, Rect { width: line.width - taken, ..line }, Align::Left, label.1);
    }

    /// Draws a line in the middle of a dark strip.
    pub fn tag(&self, target: &mut Picture, line: &str, strip: Rect, color: Color) {
        target.fill(strip, self.skin.shade.with_alpha(200));
        self.text(target, line, strip, Align::Center, color);
    }

    /// Draws a line at the greatest scale up to `scale` that fits, with a rim so that it stands out from any picture.
    pub fn headline(&self, target: &mut Picture, line: &str, within: Rect, color: Color, scale: i32) {
        let scale = scale.min((within.width - 4) / self.letters.width(line).max(1)).max(1);
        let (edge, rim) = ((scale + 1) / 2, self.skin.shade.with_alpha(color.0[3]));
        for (x, y) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)] {
            let shifted = Rect::at(within.corner() + Point::new(x * edge, y * edge), within.size());
            self.large_text(target, line, shifted, Align::Center, rim, scale);
        }
        self.large_text(target, line, within, Align::Center, color, scale);
    }

    fn large_text(&self, target: &mut Picture, line: &str, within: Rect, align: Align, color: Color, scale: i32) {
        let room = within.width / scale.max(1);
        let cut = self
            .letters
            .overflow(line, room + 1)
            .and_then(|_| self.letters.overflow(line, room - self.letters.width("..")));
        let line = cut.map_or(std::borrow::Cow::Borrowed(line), |length| format!("{}..", &line[..length]).into());
        let spare = within.width - self.letters.width(&line) * scale;
        let indent = match align {
            Align::Left => 0,
            Align::Center => spare / 2,
            Align::Right => spare,
        };
        let pen = within.corner() + Point::new(indent, within.height / 2);
        self.letters.draw(target, &line, pen + Point::new(scale, scale), self.skin.shade.with_alpha(color.0[3]), scale);
        self.letters.draw(target, &line, pen, color, scale);
    }

    /// Draws as many wrapped lines as fit.
    pub fn paragraph(&self, target: &mut Picture, text: &str, within: Rect, align: Align, color: Color) {
        for (row, line) in (0..within.height / self.line).zip(self.letters.wrap(text, within.width)) {
            self.text(target, line, Rect { y: within.y + row * self.line, height: self.line, ..within }, align, color);
        }
    }

    /// Draws a window, and returns the room inside it.
    pub fn window(&self, target: &mut Picture, area: Rect) -> Rect {
        if let Some(frame) = self.skin.window.and_then(|image| self.project.picture(image)) {
            // The start and length of the three bands along one axis.
            let bands = |start: i32, length: i32, edge: i32| {
                [(start, edge), (start + edge, length - 2 * edge), (start + length - edge, edge)]
            };
            let Size { width, height } = frame.size();
            let edge = (width.min(height) / 3).min(area.width.min(area.height) / 2);
            for (from_y, to_y) in bands(0, height, edge).into_iter().zip(bands(area.y, area.height, edge)) {
                for (from_x, to_x) in bands(0, width, edge).into_iter().zip(bands(area.x, area.width, edge)) {
                    let (from, to) =
                        (Rect::new(from_x.0, from_y.0, from_x.1, from_y.1), Rect::new(to_x.0, to_y.0, to_x.1, to_y.1));
                    target.blit_styled(frame, from, to, &Style::PLAIN);
                }
            }
        } else {
            target.fill(area, self.skin.shade.with_alpha(235));
            target.outline(area.shrink(1), self.skin.faint);
        }
        area.shrink(Self::PADDING)
    }

    /// Draws a bar filled to `value` out of `most`. Anything above nothing shows.
    pub fn bar(&self, target: &mut Picture, area: Rect, value: i64, most: i64, color: Color) {
        target.fill(area, self.skin.shade);
        let inner = area.shrink(1);
        let filled =
            (i128::from(value.clamp(0, most.max(1))) * i128::from(inner.width) / i128::from(most.max(1))) as i32;
        target.fill(Rect { width: filled.max((value > 0).into()), ..inner }, color);
    }

    /// Draws the first frame of a sprite in the middle of a rectangle.
    pub fn icon(&self, target: &mut Picture, look: Look, within: Rect) {
        if let Some(sheet) = Sheet::of(self.project, look) {
            sheet.icon(target, within);
        }
    }

    /// Draws the bar of a spendable stat.
    pub fn stat_bar(&self, target: &mut Picture, area: Rect, stat: Name<of::Stat>, left: i64, most: i64) {
        let color = if Stat::is_low(stat, left, most) { self.skin.bad } else { self.stat_color(stat) };
        self.bar(target, area, left, most, color);
    }

    /// Draws the face of a button, and returns the colour for its label.
    pub fn button(&self, target: &mut Picture, area: Rect, is_lit: bool) -> Color {
        let edge = if is_lit { self.skin.accent } else { self.skin.faint.with_alpha(190) };
        let Rect { x, y, width, height } = area;
        target.fill(area.shrink(1), self.skin.shade.with_alpha(205));
        target.fill(Rect::new(x + 1, y + 1, width - 2, height / 2 - 1), edge.with_alpha(if is_lit { 60 } else { 28 }));
        for side in [Rect::new(x + 1, y, width - 2, 1), Rect::new(x, y + 1, 1, height - 2)] {
            target.fill(side, edge);
            let across = if side.height == 1 { Point::new(0, height - 1) } else { Point::new(width - 1, 0) };
            target.fill(Rect::at(side.corner() + across, side.size()), edge);
        }
        if is_lit { self.skin.accent } else { self.skin.text }
    }
}
