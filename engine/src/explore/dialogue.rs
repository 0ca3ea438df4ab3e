//! The box in which people speak, and in which the player answers.

use crate::draw::{Align, Picture, Ui};
use crate::geometry::{Direction, Point, Rect};
use crate::play::{Menu, MenuEvent, MenuRow, TICKS_PER_SECOND, Tick, controls};
use crate::value::Look;
use crate::walk::Walk;

/// The name and the picture of whoever speaks.
pub(super) type Voice = (String, Option<Look>);

/// Words that are typed out a page at a time, already translated.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Dialogue {
    speaker: String,
    portrait: Option<Look>,
    text: String,
    answers: Vec<String>,
    /// Whether it lies along the top of the screen and not along the bottom.
    is_high: bool,
    page: u32,
    /// The ticks since the page appeared.
    age: u32,
    menu: Menu,
}

/// Where the parts of a dialogue lie, and what is on its page.
struct Layout<'a> {
    window: Rect,
    words: Rect,
    lines: Vec<&'a str>,
    is_last: bool,
    /// The letters typed so far, until all are.
    typed: Option<usize>,
}

impl Dialogue {
    pub(super) fn new((speaker, portrait): Voice, text: String, answers: Vec<String>, is_high: bool) -> Self {
        Self { speaker, portrait, text, answers, is_high, ..Self::default() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn answers(&self) -> &[String] {
        &self.answers
    }

    pub fn menu(&self) -> &Menu {
        &self.menu
    }

    /// Whether the answers are on the screen.
    pub fn is_asking(&self, ui: &Ui<'_>) -> bool {
        self.choices(ui, &self.layout(ui)).is_some()
    }

    /// A window moved to lie `gap` pixels from the dialogue's own edge of the screen.
    fn placed(&self, ui: &Ui<'_>, window: Rect, gap: i32) -> Rect {
        let room = controls::room(ui);
        Rect { y: if self.is_high { room.y + gap } else { room.bottom() - gap - window.height }, ..window }
    }

    fn layout(&self, ui: &Ui<'_>) -> Layout<'_> {
        let (room, rows) = (controls::room(ui), (Ui::PORTRAIT / ui.line).max(3));
        let height = (rows * ui.line).max(Ui::PORTRAIT) + 2 * Ui::PADDING;
        let window = self.placed(ui, Rect { height, ..room }, 0);
        let (inner, indent) = (window.shrink(Ui::PADDING), if self.portrait.is_some() { Ui::PORTRAIT + 6 } else { 2 });
        let words = Rect { x: inner.x + indent, width: (inner.width - indent - 8).max(8), ..inner };
        let all = ui.letters.wrap(&self.text, words.width);
        let mut pages = all.chunks(rows as usize).skip(self.page as usize);
        let (lines, is_last) = (pages.next().unwrap_or_default().to_vec(), pages.next().is_none());
        let speed = u64::from(ui.project.game().explore.text_speed.max(1));
        let typed = u64::from(self.age) * speed / u64::from(TICKS_PER_SECOND);
        let letters: usize = lines.iter().map(|line| line.chars().count()).sum();
        Layout { window, words, lines, is_last, typed: (typed < letters as u64).then_some(typed as usize) }
    }

    /// The window and rows of the answers, once the whole question stands there.
    fn choices(&self, ui: &Ui<'_>, layout: &Layout<'_>) -> Option<(Rect, Vec<MenuRow>)> {
        (layout.is_last && layout.typed.is_none() && !self.answers.is_empty()).then(|| {
            let (rows, room): (Vec<_>, _) = (self.answers.iter().map(MenuRow::new).collect(), controls::room(ui));
            let gap = if self.text.is_empty() { 0 } else { layout.window.height + 1 };
            let (width, height) =
                (Menu::width(ui, &rows).min(room.width), Menu::height(ui, &rows).min(room.height - gap));
            (self.placed(ui, Rect::new(room.right() - width, 0, width, height), gap), rows)
        })
    }

    /// The answer, or 0 for a plain line, once the player closes it.
    pub(super) fn tick(&mut self, tick: &mut Tick<'_>) -> Option<usize> {
        let layout = self.layout(tick.ui);
        if let Some((window, rows)) = self.choices(tick.ui, &layout) {
            return match self.menu.tick(tick, window, &rows)? {
                MenuEvent::Chose(answer) => Some(answer),
                MenuEvent::Cancelled => {
                    self.menu = Menu::at(rows.len() - 1);
                    None
                }
            };
        }
        match (tick.pads[0].dismisses(), layout.typed, layout.is_last) {
            (false, ..) => self.age = self.age.saturating_add(1),
            (true, Some(_), _) => self.age = u32::MAX / 2,
            (true, None, false) => (self.page, self.age) = (self.page.saturating_add(1), 0),
            (true, None, true) => return Some(0),
        }
        None
    }

    pub(super) fn draw(&self, ui: &Ui<'_>, target: &mut Picture) {
        let layout = self.layout(ui);
        let choices = self.choices(ui, &layout);
        if let Some((window, rows)) = &choices {
            self.menu.draw(ui, target, *window, rows);
            if self.text.is_empty() {
                return;
            }
        }
        let Layout { window, words, ref lines, typed, .. } = layout;
        let inner = ui.window(target, window);
        if !self.speaker.is_empty() {
            let (width, height) = ((ui.letters.width(&self.speaker) + 20).min(window.width), ui.line + 10);
            let tag = self.placed(ui, Rect { width, height, ..window }, window.height + 1);
            ui.window(target, tag);
            ui.text(target, &self.speaker, tag, Align::Center, ui.skin.accent);
        }
        if let Some(portrait) = self.portrait {
            ui.icon(target, portrait, Rect { width: Ui::PORTRAIT, ..inner });
        }
        let mut left = typed.unwrap_or(usize::MAX);
        for (row, line) in (0..).zip(lines) {
            let shown = line.char_indices().nth(left).map_or(*line, |(end, _)| &line[..end]);
            left = left.saturating_sub(line.chars().count());
            ui.text(
                target,
                shown,
                Rect { y: words.y + row * ui.line, height: ui.line, ..words },
                Align::Left,
                ui.skin.text,
            );
        }
        if typed.is_none() && choices.is_none() {
            let bob = (self.age / 20 % 2) as i32;
            let tip = Point::new(inner.right() - 5, inner.bottom() - 3 + bob);
            target.arrow(tip, Direction::Down, 4, ui.skin.accent);
        }
    }
}
