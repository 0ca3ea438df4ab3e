//! The picture and the result that close a battle.

use crate::battle::rewards::{self, Reward};
use crate::battle::{Battle, Rulebook};
use crate::content::BattleEnding;
use crate::draw::{Align, Column, Picture, Ui};
use crate::geometry::{Rect, Size};
use crate::play::{Outcome, Tick};
use crate::value::{Color, Text};
use crate::walk::Walk;

/// The ticks over which it fades in, during which a press meant for the battle doesn't dismiss it.
const ENTRANCE: u32 = 15;
const LINES_A_PAGE: usize = 5;

#[derive(Clone, Debug, PartialEq, Walk)]
pub(super) struct Ending {
    pub outcome: Outcome,
    /// Those that have yet to be dismissed.
    rewards: Vec<Reward>,
    /// The ticks for which it has shown.
    shown: u32,
}

impl Ending {
    /// Gives the rewards, if the battle is won.
    pub fn new(outcome: Outcome, rules: &Rulebook, battle: &Battle, tick: &mut Tick<'_>) -> Self {
        let rewards = (outcome == Outcome::Won).then(|| rewards::give(rules, battle, tick));
        Self { outcome, rewards: rewards.unwrap_or_default(), shown: 0 }
    }

    fn look<'a>(&self, ui: &Ui<'a>) -> (&'a BattleEnding, &'a Text) {
        let (settings, words) = (&ui.project.game().battle, &ui.words.battle);
        match self.outcome {
            Outcome::Won => (&settings.victory, &words.won),
            Outcome::Lost => (&settings.defeat, &words.lost),
            Outcome::Fled => (&settings.escape, &words.fled),
            Outcome::Ran => (&settings.escape, &words.ran),
            Outcome::Draw => (&settings.escape, &words.draw),
        }
    }

    /// Whether the player has dismissed the last page.
    pub fn tick(&mut self, tick: &mut Tick<'_>) -> bool {
        self.shown = self.shown.saturating_add(1);
        let has_level = || self.rewards.iter().any(|reward| matches!(reward, Reward::Level { .. }));
        tick.sounds.extend(match self.shown {
            1 => self.look(tick.ui).0.sound,
            ENTRANCE if has_level() => tick.project.game().battle.level_sound,
            _ => None,
        });
        if !tick.pads[0].dismisses() || self.shown < ENTRANCE {
            return false;
        }
        tick.sounds.extend(tick.ui.skin.confirm_sound);
        let is_last = self.rewards.len() <= LINES_A_PAGE;
        self.rewards.drain(..if is_last { 0 } else { LINES_A_PAGE });
        is_last
    }

    pub fn draw(&self, ui: &Ui<'_>, target: &mut Picture) {
        if self.shown == 0 {
            return;
        }
        let (look, heading) = self.look(ui);
        let heading = ui.tr(heading);
        let lines: Vec<_> = self.rewards.iter().take(LINES_A_PAGE).map(|&reward| line(ui, reward)).collect();
        let words_height = Column::verdict_height(ui) + lines.len() as i32 * ui.line + 2 * Ui::PADDING;
        // On a low screen the words matter more.
        let picture = look.picture.and_then(|image| ui.project.picture(image));
        let picture = picture.filter(|picture| picture.size().height + words_height <= ui.screen.height);
        let size = picture.map_or(Size::default(), |picture| picture.size());
        let widths = lines.iter().map(|(line, _)| ui.letters.width(line)).chain([2 * ui.letters.width(heading)]);
        let width = (widths.max().unwrap_or(0) + 12).max(size.width) + 2 * Ui::PADDING;
        let entered = self.shown.min(ENTRANCE) as i32;
        target.fill(ui.screen, ui.skin.shade.with_alpha((entered * 140 / ENTRANCE as i32) as u8));
        let window = ui.screen.centered(width.min(ui.screen.width), size.height + words_height);
        let mut column =
            Column::new(ui, target, Rect { y: window.y + (ENTRANCE as i32 - entered).pow(2) / 8, ..window });
        if let Some((picture, strip)) = picture.zip(column.take(size.height)) {
            column.target.blit(picture, picture.bounds(), strip.centered(size.width, size.height).corner());
        }
        column.verdict(heading, self.outcome == Outcome::Lost);
        lines.iter().for_each(|(line, ink)| column.prose(line, Align::Center, *ink));
    }
}

fn line(ui: &Ui<'_>, reward: Reward) -> (String, Color) {
    let (words, skin) = (&ui.words.battle, ui.skin);
    match reward {
        Reward::Experience { amount } => (ui.phrase(&words.experience, &[("amount", &amount)]), skin.text),
        Reward::Gold { amount } => (ui.phrase(&words.gold, &[("amount", &amount)]), skin.text),
        Reward::Item { item } => (ui.phrase(&words.found, &[("item", &ui.name(item))]), skin.text),
        Reward::Level { hero, level } => {
            (ui.phrase(&words.level_up, &[("name", &ui.name(hero)), ("level", &level)]), skin.good)
        }
        Reward::Skill { hero, skill } => {
            (ui.phrase(&words.learns, &[("name", &ui.name(hero)), ("skill", &ui.name(skill))]), skin.good)
        }
    }
}
