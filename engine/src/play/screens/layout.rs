//! Where the windows of a page lie.

use super::{Page, Purpose, Row, View};
use crate::draw::Ui;
use crate::geometry::Rect;
use crate::play::{Menu, MenuRow, Slot, controls};

/// Menus grow no larger than this, and lie in the middle of a larger screen.
const LARGEST: (i32, i32) = (440, 320);

pub(super) struct Layout {
    /// Holds the heading, and the button that closes the page.
    pub header: Option<Rect>,
    pub list: Rect,
    /// Describes the row under the cursor.
    pub panel: Option<Rect>,
}

impl Layout {
    pub fn close_button(&self) -> Option<Rect> {
        self.header.map(|header| Rect::new(header.right() - 22, header.y + header.height / 2 - 7, 15, 15))
    }
}

pub(super) fn looks(rows: &[Row]) -> Vec<MenuRow> {
    rows.iter().map(|row| row.look.clone()).collect()
}

impl View<'_> {
    pub(super) fn layout(&self, page: &Page, rows: &[MenuRow]) -> Layout {
        let (ui, room) = (self.ui, controls::room(self.ui));
        let centered = |width: i32, height: i32| room.centered(width.min(room.width), height.min(room.height));
        let (header_height, list_height) = (ui.line + 2 * Ui::PADDING, Menu::height(ui, rows));
        let headed = |whole: Rect| Layout {
            header: Some(Rect { height: header_height, ..whole }),
            list: Rect { y: whole.y + header_height + 1, height: whole.height - header_height - 1, ..whole },
            panel: None,
        };
        let split = |percent: i32| {
            let Layout { header, list: body, .. } = headed(centered(LARGEST.0, LARGEST.1));
            let list = Rect { width: body.width * percent / 100, ..body };
            Layout {
                header,
                list,
                panel: Some(Rect { x: list.right() + 1, width: body.width - list.width - 1, ..body }),
            }
        };
        match page {
            Page::Title | Page::Closing { .. } => {
                let list = centered(Menu::width(ui, rows).max(110) + 6, list_height.min(room.height * 3 / 5));
                let y = room.bottom() - list.height - (room.height - list.height) / 12;
                Layout { header: None, list: Rect { y, ..list }, panel: None }
            }
            Page::Overwrite { .. } | Page::Leave => {
                let width = ui.letters.width(&self.heading(page)).saturating_add(48);
                headed(centered(width.max(140), header_height + 1 + list_height))
            }
            Page::Settings | Page::Keys { .. } => headed(centered(290, header_height + 1 + list_height)),
            Page::Automap(_) => headed(room),
            Page::Party | Page::Heroes { .. } | Page::Shop { .. } => split(36),
            _ => split(50),
        }
    }

    pub(super) fn heading(&self, page: &Page) -> String {
        let (ui, words) = (self.ui, &self.ui.words.menu);
        let of_member =
            |text, member| ui.phrase(text, &[("hero", &self.member(member).map_or("", |one| ui.name(one.hero)))]);
        let text = match *page {
            Page::Title | Page::Closing { .. } => "",
            Page::Party | Page::Automap(_) => {
                return self.world.map(|world| world.area().site.label(ui)).unwrap_or_default();
            }
            Page::Skills { member } => return of_member(&words.skills_of, member),
            Page::Equipment { member } | Page::Wardrobe { member, .. } => {
                return of_member(&words.equipment_of, member);
            }
            Page::Overwrite { slot } => return ui.phrase(&words.overwrite, &[("slot", &Slot::label(ui, slot))]),
            Page::Items => &words.items,
            Page::Heroes { purpose: Purpose::Status } => &words.status,
            Page::Heroes { purpose: Purpose::Use { .. } } => &words.use_on,
            Page::Heroes { .. } => &words.which_hero,
            Page::Shop { shop } => return ui.name(shop).to_owned(),
            Page::Buy { .. } => &words.buy,
            Page::Sell { .. } => &words.sell,
            Page::Slots { is_saving: true, .. } => &words.save,
            Page::Slots { is_saving: false, .. } => &words.load,
            Page::Settings => &words.settings,
            Page::Keys { .. } => &words.keys,
            Page::Leave => &words.really_quit,
        };
        ui.tr(text).to_owned()
    }
}
