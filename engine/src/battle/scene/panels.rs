//! The windows of a battle: the heroes' cards, the commands and the log.

use super::commands::Prompt;
use super::{Phase, View};
use crate::battle::rulebook::Role;
use crate::battle::state::HEALTH;
use crate::battle::{Happening, Means};
use crate::draw::{Align, Picture, Ui};
use crate::geometry::Rect;
use crate::value::Look;

const CARD_WIDTH: i32 = 150;
const COMMANDS_WIDTH: i32 = 150;
const BUTTON: i32 = 24;

impl View<'_> {
    /// The window of a hero's name and spendable stats, along the top.
    pub fn card(&self, hero: usize) -> Rect {
        let width = (self.ui.screen.width / self.rules.heroes as i32).min(CARD_WIDTH);
        let lines = 1 + self.pools(hero).count() as i32;
        Rect::new(hero as i32 * width, 0, width, lines * self.ui.line + 2 * Ui::PADDING)
    }

    fn pools(&self, hero: usize) -> impl Iterator<Item = usize> {
        (0..self.rules.layout.pools).filter(move |&pool| self.rules.combatants[hero].greatest[pool] > 0)
    }

    pub fn command_window(&self) -> Rect {
        let (screen, line) = (self.ui.screen, self.ui.line);
        let inner = (self.settings.log.min(20) as i32 * line).max(Ui::ICON + BUTTON + line + 4);
        let height = (inner + 2 * Ui::PADDING).min(screen.height / 2);
        Rect::new(0, screen.height - height, COMMANDS_WIDTH.min(screen.width / 2), height)
    }

    /// The strip that holds the commands' buttons.
    pub fn button_row(&self) -> Rect {
        let inner = self.command_window().shrink(Ui::PADDING);
        Rect { y: inner.y + Ui::ICON + (inner.height - Ui::ICON - self.ui.line - BUTTON) / 2, height: BUTTON, ..inner }
    }

    /// As in `12 / 50`.
    pub fn gauge(&self, who: usize, pool: usize) -> String {
        format!("{} / {}", self.rules.stat(&self.battle, who, pool), self.rules.combatants[who].greatest[pool])
    }

    /// The bar of a spendable stat. Health just lost leaves a trail.
    pub fn draw_bar(&self, target: &mut Picture, area: Rect, who: usize, pool: usize) {
        let (ui, inner) = (self.ui, area.shrink(1));
        let (left, most) = (self.rules.stat(&self.battle, who, pool), self.rules.combatants[who].greatest[pool].into());
        ui.stat_bar(target, area, self.rules.layout.stats[pool], left, most);
        let lost = self.marks(who).filter(|_| pool == HEALTH).map(|mark| match mark.report.what {
            Happening::Hurt { amount, .. } | Happening::Suffered { amount, .. } => self.fading(mark, amount.into()),
            _ => 0,
        });
        let reach = |value: i64| (value.clamp(0, most) * i64::from(inner.width) / most.max(1)) as i32;
        let (from, to) = (reach(left), reach(left + lost.sum::<i64>()));
        target.fill(Rect { x: inner.x + from, width: to - from, ..inner }, ui.skin.text);
        target.fill(Rect { width: from, height: 1, ..inner }, ui.skin.text.with_alpha(110));
    }

    pub fn draw_panels(&self, target: &mut Picture) {
        let prompt = if let Phase::Choosing { prompt } = &self.scene.phase { Some(prompt) } else { None };
        let active = match &self.scene.phase {
            Phase::Choosing { .. } => Some(self.battle.turn()),
            Phase::Acting(action) => Some(action.who as usize),
            _ => None,
        };
        let active = active.filter(|&who| self.rules.is_hero(who));
        self.rules.side(true).for_each(|hero| self.draw_card(target, hero, active == Some(hero)));
        let hero = active.or(self.rules.standing(&self.battle, true).next()).unwrap_or(0);
        self.draw_commands(target, hero, prompt);
        self.draw_log(target, prompt);
        if let Some(prompt @ Prompt { list: Some(menu), aim: None, .. }) = prompt
            && let Some(role) = prompt.role(self)
        {
            let (window, rows) = self.list(role);
            menu.draw(self.ui, target, window, &rows);
        }
    }

    fn draw_card(&self, target: &mut Picture, hero: usize, is_active: bool) {
        let ui = self.ui;
        let inner = ui.window(target, self.card(hero));
        let line = |row: i32| Rect::new(inner.x + 1, inner.y + row * ui.line, inner.width - 2, ui.line);
        let color = if self.rules.health(&self.battle, hero) == 0 { ui.skin.faint } else { ui.skin.text };
        ui.text(target, &self.name(hero), line(0), Align::Left, if is_active { ui.skin.accent } else { color });
        let widest = |pool| ui.letters.width(&format!("{0} / {0}", self.rules.combatants[hero].greatest[pool]));
        let figures = self.pools(hero).map(widest).max().unwrap_or(0) + 4;
        for (pool, row) in self.pools(hero).zip((1..).map(line)) {
            self.draw_bar(target, Rect::new(row.x, row.y + row.height / 2 - 4, row.width - figures, 7), hero, pool);
            ui.text(target, &self.gauge(hero, pool), row, Align::Right, color);
        }
    }

    /// The name and the icon of a command.
    fn command_face(&self, hero: usize, role: Role) -> (&str, Option<Look>) {
        let (ui, words) = (self.ui, &self.ui.words.battle);
        let first = self.moves(hero, role).next().map(|action| self.presentation(action.means));
        let (name, _, icon) = first.unwrap_or_default();
        match role {
            Role::Skill => (ui.tr(&words.skills), self.settings.skills_icon.or(icon)),
            Role::Item => (ui.tr(&words.items), self.settings.items_icon.or(icon)),
            _ => (name, icon),
        }
    }

    fn draw_commands(&self, target: &mut Picture, hero: usize, prompt: Option<&Prompt>) {
        let (ui, skin) = (self.ui, self.ui.skin);
        let inner = ui.window(target, self.command_window());
        let heading = self.draw_passives(target, hero, Rect::new(inner.x + 1, inner.y, inner.width - 2, Ui::ICON));
        ui.text(target, &self.name(hero), heading, Align::Left, if prompt.is_some() { skin.text } else { skin.faint });
        for (role, button) in self.commands(hero) {
            let (name, icon) = self.command_face(hero, role);
            let is_current = prompt.is_some_and(|prompt| prompt.role(self) == Some(role));
            let is_usable = prompt.is_some() && self.moves(hero, role).any(|it| role.is_list() || self.is_ready(it));
            target.fill(button, if is_current { skin.accent.with_alpha(70) } else { skin.shade.with_alpha(160) });
            match icon {
                Some(icon) => ui.icon(target, icon, button),
                None => ui.text(target, &name.chars().take(1).collect::<String>(), button, Align::Center, skin.text),
            }
            target.fill(button, skin.shade.with_alpha(if is_usable { 0 } else { 140 }));
            target.outline(button, if is_current { skin.accent } else { skin.faint.with_alpha(120) });
            if is_current {
                let aimed = prompt.and_then(|prompt| prompt.target(self)).map(|who| self.name(who));
                let caption = Rect { y: inner.bottom() - ui.line, height: ui.line, ..inner };
                ui.text(target, aimed.as_deref().unwrap_or(name), caption, Align::Center, skin.accent);
            }
        }
    }

    /// Draws a hero's passive skills at the right of a line, each lit while it works, and returns the rest of the line.
    fn draw_passives(&self, target: &mut Picture, hero: usize, mut line: Rect) -> Rect {
        let coming = if let Phase::Acting(action) = &self.scene.phase { &action.reports[..] } else { &[] };
        for skill in self.rules.combatants[hero].passives.iter().map(|passive| passive.skill) {
            let Some(icon) = self.presentation(Means::Skill { skill }).2.filter(|_| line.width > 4 * Ui::ICON) else {
                continue;
            };
            line.width -= Ui::ICON + 2;
            let place = Rect::new(line.right() + 2, line.y, Ui::ICON, Ui::ICON);
            let mut reports = coming.iter().chain(self.marks(hero).map(|mark| &mark.report));
            if reports.any(|report| report.what == Happening::Triggered { skill }) {
                target.fill(place.shrink(-1), self.ui.skin.accent);
            }
            self.ui.icon(target, icon, place);
        }
        line
    }

    /// The last messages, or what the skill or item under the cursor does.
    fn draw_log(&self, target: &mut Picture, prompt: Option<&Prompt>) {
        let (ui, beside) = (self.ui, self.command_window());
        let inner = ui.window(target, Rect { x: beside.right(), width: ui.screen.width - beside.right(), ..beside });
        let inner = Rect { x: inner.x + 2, width: inner.width - 4, ..inner };
        let browsed = prompt.filter(|prompt| prompt.list.is_some()).and_then(|prompt| prompt.action(self));
        if let Some(text) = browsed.map(|action| self.presentation(action.means).1).filter(|text| !text.is_empty()) {
            return ui.paragraph(target, text, inner, Align::Left, ui.skin.text);
        }
        let log = &self.scene.log;
        let log = &log[log.len().saturating_sub((inner.height / ui.line).max(0) as usize)..];
        let latest = log.iter().rposition(|report| matches!(report.what, Happening::Used { .. })).unwrap_or(0);
        for (row, &report) in log.iter().enumerate() {
            let line = Rect { y: inner.y + row as i32 * ui.line, height: ui.line, ..inner };
            ui.text(
                target,
                &self.message(report),
                line,
                Align::Left,
                if row < latest { ui.skin.faint } else { ui.skin.text },
            );
        }
    }
}
