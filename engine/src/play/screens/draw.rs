//! The picture of the open menus.

use super::actions::CLOSING_PAUSE;
use super::layout::{Layout, looks};
use super::settings::slider;
use super::{Action, Page, Screen, View, title};
use crate::draw::{Align, Column, Picture};
use crate::geometry::Rect;
use crate::play::Pad;

/// Draws the menu in front, over the title or the last screen if it was opened from there.
pub(in crate::play) fn draw(view: &View<'_>, screens: &[Screen], pad: &Pad, target: &mut Picture) {
    let (Some(first), Some(screen)) = (screens.first(), screens.last()) else { return };
    let ui = view.ui;
    let above = || Rect { height: view.layout(&first.page, &looks(&view.rows(&first.page))).list.y, ..ui.screen };
    match &first.page {
        Page::Title => title::draw_title(ui, target, above()),
        Page::Closing { won, text } => title::draw_closing(ui, target, above(), *won, text),
        _ => {}
    }
    if matches!(screen.page, Page::Closing { .. }) && screen.age < CLOSING_PAUSE {
        return;
    }
    let rows = view.rows(&screen.page);
    let looks = looks(&rows);
    let layout = view.layout(&screen.page, &looks);
    draw_header(view, &screen.page, &layout, pad, target);
    if let (Page::Automap(automap), Some(world)) = (&screen.page, view.world) {
        return automap.draw(ui, world, target, layout.list);
    }
    screen.menu.draw(ui, target, layout.list, &looks);
    if rows.is_empty() {
        ui.text(target, ui.tr(&ui.words.menu.nothing), layout.list.shrink(8), Align::Center, ui.skin.faint);
    }
    for (index, place) in screen.menu.places(ui, layout.list, &looks) {
        if let Action::Adjust(setting) = rows[index].action
            && let Some(&mut volume) = setting.volume(&mut view.device.settings.clone())
        {
            target.fill(slider(place).shrink(-1), ui.skin.faint);
            ui.bar(target, slider(place), volume.into(), 100, ui.skin.accent);
        }
    }
    if let Some(panel) = layout.panel {
        let row = rows.get(screen.menu.cursor().min(rows.len().saturating_sub(1)));
        view.draw_card(&mut Column::new(ui, target, panel), screen, row);
    }
}

fn draw_header(view: &View<'_>, page: &Page, layout: &Layout, pad: &Pad, target: &mut Picture) {
    let (ui, Some(header), Some(button)) = (view.ui, layout.header, layout.close_button()) else { return };
    target.fill(ui.screen, ui.skin.shade.with_alpha(150));
    let inner = ui.window(target, header);
    let line = Rect { x: inner.x + 3, width: button.x - inner.x - 9, ..inner };
    let shows_gold = layout.panel.is_some() && view.world.is_some();
    let gold = ui.phrase(if shows_gold { &ui.words.menu.gold } else { "" }, &[("gold", &view.progress.gold)]);
    ui.labelled(target, (&view.heading(page), ui.skin.accent), (&gold, ui.skin.text), line);
    let ink = ui.button(target, button, pad.hovers(button));
    for step in 4..button.width - 4 {
        target.fill(Rect::new(button.x + step, button.y + step, 1, 1), ink);
        target.fill(Rect::new(button.right() - 1 - step, button.y + step, 1, 1), ink);
    }
}
