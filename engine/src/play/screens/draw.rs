//! The picture of the open menus.

use super::actions::CLOSING_PAUSE;
use super::cards::Card;
use super::layout::{Layout, looks};
use super::settings::slider;
use super::{Action, Page, Purpose, Row, Screen, Subject, View, title};
use crate::draw::{Align, Picture};
use crate::geometry::Rect;
use crate::play::{Pad, controls};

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
        let room = ui.window(target, panel);
        let mut card = Card { view, target, room: Rect { x: room.x + 2, width: room.width - 4, ..room } };
        draw_panel(&mut card, screen, rows.get(screen.menu.cursor().min(rows.len().saturating_sub(1))));
    }
}

fn draw_header(view: &View<'_>, page: &Page, layout: &Layout, pad: &Pad, target: &mut Picture) {
    let (ui, Some(header), Some(button)) = (view.ui, layout.header, layout.close_button()) else { return };
    target.fill(ui.screen, ui.skin.shade.with_alpha(150));
    let inner = ui.window(target, header);
    let mut line = Rect { x: inner.x + 3, width: button.x - inner.x - 9, ..inner };
    if layout.panel.is_some() && view.world.is_some() {
        let gold = ui.phrase(&ui.words.menu.gold, &[("gold", &view.progress.gold)]);
        ui.text(target, &gold, line, Align::Right, ui.skin.text);
        line.width -= ui.letters.width(&gold) + 6;
    }
    ui.text(target, &view.heading(page), line, Align::Left, ui.skin.accent);
    let ink = controls::plate(ui, target, button, pad.now.pointer.is_some_and(|at| button.contains(at)));
    for step in 4..button.width - 4 {
        target.fill(Rect::new(button.x + step, button.y + step, 1, 1), ink);
        target.fill(Rect::new(button.right() - 1 - step, button.y + step, 1, 1), ink);
    }
}

fn draw_panel(card: &mut Card<'_>, screen: &Screen, row: Option<&Row>) {
    let (view, cursor) = (card.view, screen.menu.cursor() as u32);
    let about = row.and_then(|row| row.about);
    match (&screen.page, about) {
        (Page::Party, _) if view.progress.party.len() == 1 => card.status(0),
        (Page::Party, _) => card.party(None),
        (Page::Heroes { purpose: Purpose::Status }, _) => card.status(cursor),
        (Page::Heroes { purpose: Purpose::Wear { .. } }, _) => card.fitting(cursor, row),
        (Page::Heroes { .. }, _) => card.party(Some(cursor)),
        (&Page::Equipment { member } | &Page::Wardrobe { member, .. }, _) => card.fitting(member, row),
        (Page::Shop { shop }, _) => {
            view.ui.project.get(*shop).into_iter().for_each(|shop| card.keeper(shop, &screen.remark))
        }
        (Page::Slots { slots, .. }, Some(Subject::Slot(number))) => {
            card.slot(number, slots.get(number as usize), &screen.remark)
        }
        (_, Some(Subject::Item(item))) => card.item(item),
        (&Page::Skills { member }, Some(Subject::Skill(skill))) => card.skill(member, skill),
        _ => {}
    }
}
