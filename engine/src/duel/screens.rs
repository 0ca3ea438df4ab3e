//! What each screen of a duel offers and looks like.

use super::hud::sided;
use super::roster::{self, Seat};
use super::{Action, Card, DuelScene, Screen};
use crate::content::{AttackButton, Duel, DuelWords, KeyCode};
use crate::draw::{Align, Picture, Ui};
use crate::geometry::Rect;
use crate::play::{Button, Menu, MenuRow, Outcome};
use crate::value::Text;

/// A line of one of the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    /// Whether a person plays each side.
    Seat([bool; 2]),
    Rematch,
    ChangeFighters,
    Resume,
    Proceed,
    Quit,
}

impl Entry {
    fn label(self, words: &DuelWords) -> &Text {
        match self {
            Self::Seat([true, false]) => &words.player_against_cpu,
            Self::Seat([true, true]) => &words.two_players,
            Self::Seat([false, true]) => &words.cpu_against_player,
            Self::Seat([false, false]) => &words.two_cpus,
            Self::Rematch => &words.rematch,
            Self::ChangeFighters => &words.change_fighters,
            Self::Resume => &words.resume,
            Self::Proceed => &words.proceed,
            Self::Quit => &words.quit,
        }
    }
}

impl DuelScene {
    pub(super) fn entries(&self, duel: &Duel) -> &'static [Entry] {
        match self.screen {
            Screen::Start => &[
                Entry::Seat([true, false]),
                Entry::Seat([true, true]),
                Entry::Seat([false, true]),
                Entry::Seat([false, false]),
                Entry::Quit,
            ],
            Screen::Quit => &[Entry::Resume, Entry::Quit],
            Screen::Result if duel.menus => &[Entry::Rematch, Entry::ChangeFighters, Entry::Quit],
            Screen::Result => &[Entry::Proceed],
            Screen::Choose | Screen::Fight => &[],
        }
    }

    pub(super) fn menu_layout(&self, ui: &Ui<'_>, entries: &[Entry]) -> (Rect, Vec<MenuRow>) {
        let rows: Vec<_> = entries.iter().map(|entry| MenuRow::new(ui.tr(entry.label(&ui.words.duel)))).collect();
        let window = ui.screen.centered(Menu::width(ui, &rows).max(ui.screen.width / 4), Menu::height(ui, &rows));
        let top = match self.screen {
            Screen::Start => ui.screen.height * 9 / 20,
            Screen::Quit => ui.screen.height / 5,
            _ => ui.screen.height * 2 / 5,
        };
        (Rect { y: top.min(ui.screen.height - window.height), ..window }, rows)
    }

    pub(super) fn draw_screen(&self, card: &Card<'_>, ui: &Ui<'_>, target: &mut Picture) {
        let dim = |target: &mut Picture, alpha| target.fill(ui.screen, ui.skin.shade.with_alpha(alpha));
        let (window, rows) = self.menu_layout(ui, self.entries(card.duel));
        let above = Rect { y: window.y - 4 * ui.line, height: 3 * ui.line, ..ui.screen };
        match self.screen {
            Screen::Start => self.draw_start(card, ui, target),
            Screen::Choose => {
                card.draw_backdrops(target, (self.age / 2) as i32);
                dim(target, 110);
                roster::draw(card, ui, target, [0, 1].map(|side| self.seat(side, ui)), self.age);
            }
            Screen::Fight => {
                self.bout.draw_stage(card, target);
                self.bout.draw_hud(card, ui, target);
                self.bout.draw_banner(card, ui, target);
                if self.bout.round == 1 && self.age < card.duel.show.intro.saturating_mul(3) {
                    self.draw_keys(card, ui, target);
                }
            }
            Screen::Quit => {
                self.bout.draw_stage(card, target);
                dim(target, 150);
                ui.headline(target, ui.tr(&ui.words.duel.really_quit), above, ui.skin.accent, 2);
                draw_move_lists(card, ui, target, window.bottom() + ui.line);
                self.draw_keys(card, ui, target);
            }
            Screen::Result => {
                self.bout.draw_stage(card, target);
                dim(target, 60);
                self.bout.draw_hud(card, ui, target);
                ui.headline(target, &self.verdict(card, ui), above, ui.skin.accent, 3);
                self.draw_prize(ui, target);
            }
        }
        if !rows.is_empty() {
            self.menu.draw(ui, target, window, &rows);
        }
    }

    fn draw_start(&self, card: &Card<'_>, ui: &Ui<'_>, target: &mut Picture) {
        let screen = ui.screen;
        card.draw_backdrops(target, 0);
        target.fill(screen, ui.skin.shade.with_alpha(60));
        let band = Rect { y: screen.height / 7, height: screen.height / 5, ..screen };
        target.fill(band, ui.skin.shade.with_alpha(170));
        target.outline(Rect { x: -1, width: band.width + 2, ..band }, ui.skin.accent);
        ui.headline(target, ui.tr(&card.duel.title), band, ui.skin.accent, 4);
        let ground = screen.height - card.duel.stage.ground.clamp(0, screen.height);
        let stand = Rect::new(0, band.bottom(), screen.width * 2 / 5, ground + 4 - band.bottom());
        for (side, kit) in card.kits.iter().enumerate() {
            roster::draw_fighter(kit, target, sided(ui, side, stand), side == 1, Action::Idle, self.age);
        }
    }

    fn owner(&self, side: usize, ui: &Ui<'_>) -> String {
        let words = &ui.words.duel;
        ui.phrase(if self.is_human[side] { &words.player } else { &words.cpu }, &[("number", &(self.pad_of(side) + 1))])
    }

    fn seat(&self, side: usize, ui: &Ui<'_>) -> Seat {
        Seat { owner: self.owner(side, ui), is_choosing: self.is_choosing(side), is_ready: self.is_ready[side] }
    }

    fn verdict(&self, card: &Card<'_>, ui: &Ui<'_>) -> String {
        let winner = match self.result {
            Some(Outcome::Won) => 0,
            Some(Outcome::Lost) => 1,
            _ => return ui.tr(&ui.words.duel.draw).to_owned(),
        };
        // The fighter's name says nothing when both sides have it.
        let name = if self.fighters[0] == self.fighters[1] && self.is_human.0 != [false; 2] {
            self.owner(winner, ui)
        } else {
            ui.tr(&card.kits[winner].fighter.name).to_owned()
        };
        ui.phrase(&ui.words.duel.wins, &[("name", &name)])
    }

    /// Under each person's side, the game's standard keys for what their fighter can do.
    fn draw_keys(&self, card: &Card<'_>, ui: &Ui<'_>, target: &mut Picture) {
        let (keys, words) = (&ui.project.game().keys, &ui.words.duel);
        for (side, kit) in card.kits.iter().enumerate().filter(|&(side, _)| self.is_human[side]) {
            let key = |button| keys.of(self.pad_of(side), button).last().map(KeyCode::to_string);
            let directions: Vec<_> =
                [Button::Up, Button::Left, Button::Down, Button::Right].into_iter().filter_map(key).collect();
            let used = AttackButton::ALL
                .into_iter()
                .filter(|&button| kit.fighter.moves.iter().any(|own| own.button == button));
            let attacks =
                used.filter_map(|button| Some(format!("   {}: {}", key(button.into())?, ui.tr(words.button(button)))));
            let line = format!("{}: {}{}", directions.join(" "), ui.tr(&words.walk), attacks.collect::<String>());
            let width = (ui.letters.width(&line) + 10).min(ui.screen.width / 2);
            let strip = sided(ui, side, Rect::new(0, ui.screen.height - ui.line - 2, width, ui.line + 2));
            ui.tag(target, &line, strip, ui.skin.text);
        }
    }

    fn draw_prize(&self, ui: &Ui<'_>, target: &mut Picture) {
        let Some(prize) = &self.prize else { return };
        let gold = (prize.gold > 0).then(|| ui.phrase(&ui.words.duel.gold, &[("gold", &prize.gold)]));
        let items = prize.items.iter().map(|&item| ui.name(item).to_owned());
        let line = gold.into_iter().chain(items).collect::<Vec<_>>().join(", ");
        let strip = Rect { y: ui.screen.height - ui.line - 10, height: ui.line + 4, ..ui.screen };
        if !line.is_empty() {
            ui.tag(target, &line, strip, ui.skin.accent);
        }
    }
}

fn draw_move_lists(card: &Card<'_>, ui: &Ui<'_>, target: &mut Picture, top: i32) {
    let most = card.kits.iter().map(|kit| kit.fighter.moves.len().min(100) as i32).max().unwrap_or(0);
    let height = ((most + 1) * ui.line + 2 * Ui::PADDING).min(ui.screen.height - top - ui.line - 4);
    for (side, kit) in card.kits.iter().enumerate() {
        let inner = ui.window(target, Rect { y: top, height, ..roster::panel(ui, side) });
        ui.text(target, ui.tr(&kit.fighter.name), Rect { height: ui.line, ..inner }, Align::Center, ui.skin.accent);
        roster::draw_moves(kit, ui, target, Rect { y: inner.y + ui.line, height: inner.height - ui.line, ..inner });
    }
}
