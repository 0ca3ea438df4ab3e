//! What lies along the top of a map: the place, the gold, the party's health and the buttons.

use super::Pad;
use crate::content::{MenuEntry, health};
use crate::draw::{Align, Picture, Ui};
use crate::explore::World;
use crate::geometry::Rect;
use crate::party::Progress;

const MARGIN: i32 = 5;
const BAR: i32 = 5;

fn height(ui: &Ui<'_>) -> i32 {
    ui.line + 6
}

/// The first row of pixels below it all.
pub(super) fn bottom(ui: &Ui<'_>) -> i32 {
    MARGIN + height(ui) + BAR + 6
}

/// The buttons on the screen, from the right.
pub fn buttons<'a>(ui: &'a Ui<'_>) -> impl Iterator<Item = (&'a MenuEntry, Rect)> {
    ui.project.game().explore.buttons.iter().rev().scan(ui.screen.width - MARGIN + 3, |right, entry| {
        let width = ui.letters.width(ui.tr(&entry.label)).min(ui.screen.width) + 14;
        *right = right.saturating_sub(width + 3);
        Some((entry, Rect::new(*right, MARGIN, width, height(ui))))
    })
}

pub(super) fn draw(ui: &Ui<'_>, world: &World, progress: &Progress, pad: &Pad, target: &mut Picture) {
    let mut room = ui.screen.width;
    for (entry, area) in buttons(ui) {
        let ink = ui.button(target, area, pad.hovers(area));
        ui.text(target, ui.tr(&entry.label), area, Align::Center, ink);
        room = area.x;
    }
    let (place, gold) = (world.area().site.label(ui), ui.phrase(&ui.words.menu.gold, &[("gold", &progress.gold)]));
    let (gold_width, gap) = (ui.letters.width(&gold), if place.is_empty() { 0 } else { 10 });
    let width = ui.letters.width(&place).saturating_add(gap + gold_width + 12).min(room - 2 * MARGIN);
    let strip = Rect::new(MARGIN, MARGIN, width, height(ui));
    if width >= gold_width + 12 {
        target.fill(strip, ui.skin.shade.with_alpha(205));
        let inner = Rect { x: strip.x + 6, width: width - 12, ..strip };
        ui.labelled(target, (&place, ui.skin.text), (&gold, ui.skin.accent), inner);
    }
    for (index, member) in (0..).zip(&progress.party) {
        let (left, most) = (member.stat(ui.project, health()), member.greatest(ui.project, health()));
        let bar = Rect::new(MARGIN + index * 42, strip.bottom() + 1, 40, BAR);
        ui.stat_bar(target, bar, health(), left.into(), most.into());
    }
}
