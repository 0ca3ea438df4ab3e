//! The open tabs.

use egui::{Frame, Margin, RichText, Ui};
use undercroft_engine::content::{Key, Kind, TitleAction};
use undercroft_engine::play::Start;
use undercroft_engine::project::{FileId, Project};
use undercroft_engine::value::Table;

use crate::playtest::Run;
use crate::theme::{Icon, colors, glyph};
use crate::view::{Cx, Page, View};
use crate::widgets::{empty_state, icon_button, sentence};

#[derive(Default)]
pub struct Tabs {
    open: Vec<(Page, Box<dyn View>)>,
    current: usize,
    /// Whether the strip should scroll to the current tab.
    has_moved: bool,
}

impl Tabs {
    /// The tabs that were open last time, or else the map on which the game starts.
    pub fn restore(project: &Project, remembered: &Table<String, bool>) -> Self {
        let known = |(key, is_shown): &(String, bool)| {
            Some((key.parse().ok().filter(|key| project.entry(*key).is_some())?, *is_shown))
        };
        let mut keys: Vec<(Key, bool)> = remembered.iter().filter_map(known).collect();
        if keys.is_empty() {
            let start = project.game().title_screen.entries.iter().find_map(|entry| match entry.action {
                TitleAction::Explore(place) => Some(place.map.key()),
                _ => None,
            });
            let first = [Kind::Generator, Kind::Map].into_iter().find_map(|kind| project.keys(kind).next());
            keys.push((start.or(first).unwrap_or_else(Key::game), true));
        }
        let current = keys.iter().position(|(_, is_shown)| *is_shown).unwrap_or(0);
        Self {
            open: keys.into_iter().map(|(key, _)| (Page::Item(key), Page::Item(key).view())).collect(),
            current,
            has_moved: true,
        }
    }

    pub fn remembered(&self) -> Table<String, bool> {
        let item = |(index, (page, _)): (usize, &(Page, _))| match page {
            Page::Item(key) => Some((key.to_string(), index == self.current)),
            _ => None,
        };
        self.open.iter().enumerate().filter_map(item).collect()
    }

    pub fn page(&self) -> Option<Page> {
        self.open.get(self.current).map(|(page, _)| *page)
    }

    /// What "Play from here" plays.
    pub fn run(&self, project: &Project) -> Option<Run> {
        let (page, view) = self.open.get(self.current)?;
        view.run(project).or(match *page {
            Page::Item(key)
                if matches!(key.kind, Kind::Map | Kind::Dungeon | Kind::Encounter | Kind::Duel | Kind::Siege) =>
            {
                Some(Run::From(Start::Item(key)))
            }
            _ => None,
        })
    }

    pub fn open(&mut self, page: Page) -> &mut dyn View {
        self.current = self.open.iter().position(|(open, _)| *open == page).unwrap_or(self.open.len());
        if self.current == self.open.len() {
            self.open.push((page, page.view()));
        }
        self.has_moved = true;
        self.open[self.current].1.as_mut()
    }

    pub fn next(&mut self) {
        (self.current, self.has_moved) = ((self.current + 1) % self.open.len().max(1), true);
    }

    pub fn close_current(&mut self) {
        self.close(self.current);
    }

    fn close(&mut self, index: usize) {
        if index < self.open.len() {
            self.open.remove(index);
            self.current = (self.current - usize::from(index < self.current)).min(self.open.len().saturating_sub(1));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let is_gone = |(page, _): &(Page, _)| matches!(page, Page::Item(key) if cx.project.entry(*key).is_none());
        while let Some(index) = self.open.iter().position(is_gone) {
            self.close(index);
        }
        let frame = Frame::NONE.fill(colors(ui).sunken);
        egui::Panel::top("tabs").frame(frame).show_separator_line(false).show(ui, |ui| {
            ui.horizontal(|ui| {
                let strip =
                    egui::ScrollArea::horizontal().max_width(ui.available_width() - 36.0).auto_shrink([false, true]);
                strip.show(ui, |ui| self.strip(ui, cx));
                egui::Popup::menu(&icon_button(ui, Icon::ChevronDown, "All tabs")).show(|ui| self.list(ui));
            });
        });
        egui::CentralPanel::no_frame().show(ui, |ui| {
            let Some((page, view)) = self.open.get_mut(self.current) else {
                return empty_state(
                    ui,
                    Icon::MousePointerClick,
                    "Nothing is open",
                    "Choose something in the browser, or press Ctrl+P to search.",
                );
            };
            if let Page::Item(key) = *page
                && let Some(Err(error)) = cx.project.entry(key).map(|entry| entry.value())
            {
                let advice = format!(
                    "Line {}: {}.\nRepair it in a text editor, and it loads by itself. Saving leaves it alone.",
                    error.line,
                    sentence(&error.message)
                );
                return empty_state(ui, Icon::FileExclamationPoint, &format!("{key}.ron didn't load"), &advice);
            }
            ui.push_id(*page, |ui| view.show(ui, cx));
        });
    }

    fn list(&mut self, ui: &mut Ui) {
        for (index, (page, _)) in self.open.iter().enumerate() {
            if ui.add(egui::Button::selectable(index == self.current, (glyph(page.icon()), page.title()))).clicked() {
                (self.current, self.has_moved) = (index, true);
            }
        }
    }

    fn strip(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        ui.spacing_mut().item_spacing.x = 0.0;
        let (mut closed, has_moved) = (None, std::mem::take(&mut self.has_moved));
        for (index, (page, _)) in self.open.iter().enumerate() {
            let (is_current, colors) = (index == self.current, colors(ui));
            let is_unsaved = matches!(*page, Page::Item(key) if crate::document::is_unsaved(cx.project, cx.saved, FileId::Item(key)));
            let frame = Frame::NONE
                .fill(if is_current { colors.panel } else { colors.sunken })
                .inner_margin(Margin::symmetric(6, 3));
            let tab = frame.show(ui, |ui| {
                let text = format!("{}  {}{}  ", glyph(page.icon()), page.title(), if is_unsaved { "*" } else { "" });
                let title = ui.add(
                    egui::Button::new(RichText::new(text).color(if is_current { colors.text } else { colors.weak }))
                        .frame(false),
                );
                let cross =
                    ui.add(egui::Button::new(RichText::new(glyph(Icon::X)).size(11.0).color(colors.weak)).frame(false));
                if cross.accessible_name(format!("Close {}", page.title())).clicked() || title.middle_clicked() {
                    closed = Some(index);
                }
                title.accessible_name(format!("{} tab", page.title())).clicked()
            });
            if is_current {
                ui.painter().hline(tab.response.rect.x_range(), tab.response.rect.top() + 1.0, (2.0, colors.accent));
                if has_moved {
                    tab.response.scroll_to_me(None);
                }
            }
            self.current = if tab.inner { index } else { self.current };
        }
        closed.into_iter().for_each(|index| self.close(index));
    }
}
