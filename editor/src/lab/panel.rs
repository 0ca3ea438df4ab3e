//! The panel of odds that stands beside whatever is being edited.

use egui::Ui;
use undercroft_engine::content::{Duel, Encounter, Key, Kind, Monster, OddsGoal, health};
use undercroft_engine::odds::{Knob, Matchup, Odds};
use undercroft_engine::project::Project;
use undercroft_engine::value::Span;

use super::ask::Ask;
use super::reading::{LiveOdds, Reading};
use super::summary::Summary;
use super::{growth, party, usage};
use crate::forms::row;
use crate::theme::{GAP, Icon};
use crate::view::Cx;
use crate::widgets::{button, error_line, pick_value, section};

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Outcomes,
    Party,
    Ai,
    Ask,
    Growth,
}

impl Tab {
    fn title(self) -> &'static str {
        match self {
            Self::Outcomes => "Odds",
            Self::Party => "Party",
            Self::Ai => "AI use",
            Self::Ask => "Ask",
            Self::Growth => "Growth",
        }
    }
}

/// The live odds of a fight that an item takes part in.
pub struct OddsPanel {
    subject: Key,
    /// The opponent that the designer picked.
    against: Option<Key>,
    tab: Tab,
    now: LiveOdds,
    saved: LiveOdds,
    ask: Ask,
}

impl OddsPanel {
    /// For anything that takes part in a battle, a duel or a siege.
    pub fn new(subject: Key) -> Self {
        let (now, saved, ask) = Default::default();
        Self { subject, against: None, tab: Tab::Outcomes, now, saved, ask }
    }

    pub(super) fn asking(knob: Knob) -> Self {
        Self { tab: Tab::Ask, ask: Ask::about(knob.clone()), ..Self::new(knob.address.key) }
    }

    /// The fights that the subject can be tried in.
    fn opponents(&self, project: &Project) -> Vec<Key> {
        let involves = |key: &Key| Matchup::new(*key).involved(project).contains(&self.subject);
        let has_monster = |(_, encounter): &(_, &Encounter)| encounter.monsters.contains(&self.subject.id.into());
        // The CPU plays the two that a duel names, whoever else a player could choose.
        let has_fighter = |(_, duel): &(_, &Duel)| [duel.left, duel.right].contains(&self.subject.id.into());
        match self.subject.kind {
            Kind::Encounter | Kind::Duel | Kind::Siege => vec![self.subject],
            Kind::Monster => {
                [self.subject].into_iter().chain(project.all().filter(has_monster).map(|(id, _)| id.key())).collect()
            }
            Kind::Fighter => project.all().filter(has_fighter).map(|(id, _)| id.key()).collect(),
            Kind::Tower => project.keys(Kind::Siege).filter(involves).collect(),
            _ => {
                // The weakest first, as a new game's party has a chance against those.
                let health_of =
                    |monster| project.get::<Monster>(monster)?.stats.get(&health()).map(|&health| i64::from(health));
                let mut encounters: Vec<_> = project.all::<Encounter>().collect();
                encounters.sort_by_cached_key(|(_, encounter)| {
                    encounter.monsters.iter().copied().filter_map(health_of).sum::<i64>()
                });
                encounters.into_iter().map(|(id, _)| id.key()).chain(project.keys(Kind::Monster)).collect()
            }
        }
    }

    /// The opponent that was picked, or else the first that brings the subject into play.
    fn opponent(&self, project: &Project) -> Option<Key> {
        self.against.filter(|key| project.entry(*key).is_some()).or_else(|| {
            let all = self.opponents(project);
            let fitting = all.iter().find(|key| Matchup::new(**key).involved(project).contains(&self.subject));
            fitting.or(all.first()).copied()
        })
    }

    /// The encounter that "Play from here" starts.
    pub(super) fn encounter(&self, project: &Project) -> Option<Key> {
        self.opponent(project).into_iter().chain(self.opponents(project)).find(|key| key.kind == Kind::Encounter)
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        section(ui, "Live odds");
        self.against = self.opponent(cx.project);
        let Some(against) = self.against else {
            ui.weak("There is nothing to try this in yet. Odds show here once there is a fight that it takes part in.");
            return self.growth_alone(ui, cx);
        };
        let matchup = Matchup { against, lineup: party::lineup(ui, cx, self.subject) };
        let is_edited = !cx.project.ptr_eq(cx.saved);
        self.now.follow(ui.ctx(), cx.project, &matchup, self.subject);
        if is_edited {
            self.saved.follow(ui.ctx(), cx.saved, &matchup, self.subject);
        }
        self.pick_opponent(ui, cx, against);

        let reading = self.now.reading(&matchup).cloned();
        let before = self.saved.odds(&matchup).filter(|_| is_edited).cloned();
        let odds = reading.as_ref().and_then(|reading| reading.odds.as_ref().ok());
        let summary = odds.map(|odds| Summary { matchup: &matchup, odds, before: before.as_ref() });
        match (&summary, &reading) {
            (Some(summary), _) => summary.headline(ui, cx, self.now.is_working()),
            (_, Some(Reading { odds: Err(fault), .. })) => {
                error_line(ui, &format!("there are no odds, because of {fault}"))
            }
            _ => drop(ui.weak("Working them out…")),
        }
        if reading.as_ref().is_some_and(|reading| !reading.takes_part) {
            party::invite(ui, cx, self.subject, &matchup);
        }
        self.tabs(ui, matchup.encounter(cx.project).is_some());
        match (self.tab, &summary, &reading) {
            (Tab::Party, ..) => party::edit(ui, cx, self.subject),
            (Tab::Ask, ..) => self.ask.show(ui, cx, self.subject, &matchup),
            (Tab::Growth, ..) => growth::show(ui, cx.project, self.subject.id.into()),
            (Tab::Ai, Some(summary), Some(reading)) => usage::show(ui, cx, self.subject, summary, &reading.combatants),
            (Tab::Outcomes, Some(summary), _) => {
                summary.details(ui, cx);
                goals(ui, cx, &matchup, summary.odds);
            }
            _ => {}
        }
    }

    fn growth_alone(&self, ui: &mut Ui, cx: &Cx<'_>) {
        if self.subject.kind == Kind::Hero {
            growth::show(ui, cx.project, self.subject.id.into());
        }
    }

    fn pick_opponent(&mut self, ui: &mut Ui, cx: &Cx<'_>, against: Key) {
        if matches!(self.subject.kind, Kind::Encounter | Kind::Duel | Kind::Siege) {
            return;
        }
        let title = |key: Key| match key.kind {
            Kind::Monster => format!("{} alone", key.id),
            kind => format!("{} ({})", key.id, kind.noun()),
        };
        let pick =
            |ui: &mut Ui| pick_value(ui, "Fight", against, ui.available_width(), || self.opponents(cx.project), title);
        self.against = row(ui, "Fight", "The fight that the odds are of.", pick).or(self.against);
    }

    fn tabs(&mut self, ui: &mut Ui, is_battle: bool) {
        let fits = |tab: &Tab| match tab {
            Tab::Outcomes | Tab::Ask => true,
            Tab::Party | Tab::Ai => is_battle,
            Tab::Growth => self.subject.kind == Kind::Hero,
        };
        let tabs: Vec<_> =
            [Tab::Outcomes, Tab::Party, Tab::Ai, Tab::Ask, Tab::Growth].into_iter().filter(fits).collect();
        ui.add_space(GAP / 2.0);
        ui.horizontal_wrapped(|ui| {
            tabs.into_iter().for_each(|tab| _ = ui.selectable_value(&mut self.tab, tab, tab.title()))
        });
        ui.separator();
    }
}

/// Pins a goal around the present odds. The encounter's form edits it from then on.
fn goals(ui: &mut Ui, cx: &mut Cx<'_>, matchup: &Matchup, odds: &Odds) {
    const LEEWAY: i32 = 5;
    if matchup.against.kind != Kind::Encounter {
        return;
    }
    ui.add_space(GAP / 2.0);
    let pin =
        button(ui, Icon::Pin, "Pin as a goal").on_hover_text("Problems will tell you when an edit moves these odds.");
    if pin.clicked() {
        let win = (odds.win() * 100.0).round() as i32;
        let goal =
            OddsGoal { win: Span::new((win - LEEWAY).max(0), (win + LEEWAY).min(100)), party: matchup.lineup.clone() };
        cx.status(format!("Pinned to {}: won {}–{}% of the time.", matchup.against, goal.win.min, goal.win.max));
        cx.name_edit("Pin a goal");
        cx.project.edit(matchup.against.id.into(), |encounter: &mut Encounter| encounter.goals.push(goal));
    }
}
