//! Filling a window from the top down.

use super::{Align, Picture, Ui};
use crate::geometry::Rect;
use crate::value::{Color, Look};

/// What is left of a window. Lines that no longer fit are left out.
pub struct Column<'a> {
    pub ui: &'a Ui<'a>,
    pub target: &'a mut Picture,
    pub room: Rect,
}

impl<'a> Column<'a> {
    /// Draws an empty window.
    pub fn new(ui: &'a Ui<'a>, target: &'a mut Picture, window: Rect) -> Self {
        let room = ui.window(target, window);
        Self { ui, target, room: Rect { x: room.x + 1, width: room.width - 2, ..room } }
    }

    /// The height of a [`Self::line`].
    pub fn line_height(ui: &Ui<'_>, icon: Option<Look>) -> i32 {
        if icon.is_some() { ui.line.max(Ui::ICON) } else { ui.line }
    }

    /// The next rows of pixels, if there are so many.
    pub fn take(&mut self, height: i32) -> Option<Rect> {
        let taken = Rect { height, ..self.room };
        self.room = Rect { y: taken.bottom(), height: self.room.height - height, ..self.room };
        (self.room.height >= 0).then_some(taken)
    }

    /// A column of its own in a strip that was taken, right of its first `indent` pixels.
    pub fn beside(&mut self, strip: Rect, indent: i32) -> Column<'_> {
        Column { ui: self.ui, target: self.target, room: strip.indented(indent) }
    }

    /// A label, and a value at the right.
    pub fn line(&mut self, icon: Option<Look>, label: (&str, Color), value: (&str, Color)) {
        let ui = self.ui;
        let Some(mut line) = self.take(Self::line_height(ui, icon)) else { return };
        if let Some(icon) = icon {
            ui.icon(self.target, icon, Rect { width: Ui::ICON, ..line });
            line = line.indented(Ui::ICON + 3);
        }
        ui.labelled(self.target, label, value, line);
    }

    /// A faint label, which is translated here, and its value.
    pub fn fact(&mut self, label: &str, value: impl ToString, ink: Color) {
        self.line(None, (self.ui.tr(label), self.ui.skin.faint), (&value.to_string(), ink));
    }

    /// The name of what follows.
    pub fn caption(&mut self, icon: Option<Look>, name: &str, value: &str) {
        self.line(icon, (name, self.ui.skin.accent), (value, self.ui.skin.text));
        self.take(2);
    }

    /// The large first line of a fight's result.
    pub fn verdict(&mut self, text: &str, is_loss: bool) {
        let ui = self.ui;
        if let Some(line) = self.take(Self::verdict_height(ui)) {
            ui.headline(self.target, text, line, if is_loss { ui.skin.bad } else { ui.skin.accent }, 2);
        }
    }

    pub fn verdict_height(ui: &Ui<'_>) -> i32 {
        2 * ui.line + 6
    }

    /// A text, wrapped into as many lines as it needs.
    pub fn prose(&mut self, text: &str, align: Align, ink: Color) {
        for words in self.ui.letters.wrap(text, self.room.width) {
            self.take(self.ui.line).into_iter().for_each(|line| self.ui.text(self.target, words, line, align, ink));
        }
    }

    /// A faint line across.
    pub fn rule(&mut self) {
        if let Some(gap) = self.take(7) {
            self.target.fill(Rect { y: gap.y + 3, height: 1, ..gap }, self.ui.skin.faint.with_alpha(90));
        }
    }

    /// A sprite on a faint ground.
    pub fn portrait(&mut self, look: Look, area: Rect) {
        self.target.fill(area, self.ui.skin.faint.with_alpha(40));
        self.ui.icon(self.target, look, area);
    }
}
