//! The picture and the result that close a battle.

use crate::battle::rewards::{self, Reward};
use crate::battle::{Battle, Rulebook};
use crate::content::{BattleEnding, Hero};
use crate::draw::{Align, Picture, Ui};
use crate::geometry::{Point, Rect, Size};
use crate::play::{Button, Outcome, Tick};
use crate::value::{Id, Text};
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
        let rewards =
            (outcome == Outcome::Won).then(|| rewards::give(rules, battle, tick.project, tick.progress, tick.dice));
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
        let is_pressed = [Button::Confirm, Button::Cancel, Button::Click].iter().any(|&it| tick.pads[0].pressed(it));
        if !is_pressed || self.shown < ENTRANCE {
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
        let lines: Vec<_> = self.rewards.iter().take(LINES_A_PAGE).map(|&reward| (reward, line(ui, reward))).collect();
        let picture = look.picture.and_then(|image| ui.project.picture(image));
        let size = picture.map_or(Size::default(), |picture| picture.size());
        let widths = lines.iter().map(|(_, line)| ui.letters.width(line)).chain([2 * ui.letters.width(heading)]);
        let width = (widths.max().unwrap_or(0) + 12).max(size.width) + 2 * Ui::PADDING;
        let height = size.height + (2 + lines.len() as i32) * ui.line + 6 + 2 * Ui::PADDING;

        let entered = self.shown.min(ENTRANCE) as i32;
        target.fill(ui.screen, ui.skin.shade.with_alpha((entered * 140 / ENTRANCE as i32) as u8));
        let window = ui.centered(width.min(ui.screen.width), height);
        let inner = ui.window(target, Rect { y: window.y + (ENTRANCE as i32 - entered).pow(2) / 8, ..window });
        if let Some(picture) = picture {
            target.blit(picture, picture.bounds(), Point::new(inner.x + (inner.width - size.width) / 2, inner.y));
        }
        let title = Rect { y: inner.y + size.height + 3, height: 2 * ui.line, ..inner };
        let color = if self.outcome == Outcome::Lost { ui.skin.bad } else { ui.skin.accent };
        ui.large_text(target, heading, title, Align::Center, color, 2);
        for ((reward, line), row) in lines.iter().zip(0..) {
            let color =
                if matches!(reward, Reward::Level { .. } | Reward::Skill { .. }) { ui.skin.good } else { ui.skin.text };
            ui.text(
                target,
                line,
                Rect { y: title.bottom() + 1 + row * ui.line, height: ui.line, ..inner },
                Align::Center,
                color,
            );
        }
    }
}

fn line(ui: &Ui<'_>, reward: Reward) -> String {
    let (project, words) = (ui.project, &ui.words.battle);
    let name = |hero: Id<Hero>| project.get(hero).map_or("", |hero| ui.tr(&hero.name));
    match reward {
        Reward::Experience { amount } => ui.phrase(&words.experience, &[("amount", &amount)]),
        Reward::Gold { amount } => ui.phrase(&words.gold, &[("amount", &amount)]),
        Reward::Item { item } => {
            ui.phrase(&words.found, &[("item", &project.get(item).map_or("", |it| ui.tr(&it.name)))])
        }
        Reward::Level { hero, level } => ui.phrase(&words.level_up, &[("name", &name(hero)), ("level", &level)]),
        Reward::Skill { hero, skill } => {
            let skill = project.get(skill).map_or("", |skill| ui.tr(&skill.name));
            ui.phrase(&words.learns, &[("name", &name(hero)), ("skill", &skill)])
        }
    }
}
