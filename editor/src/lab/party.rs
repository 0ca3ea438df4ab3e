//! The party that odds are worked out for. It is the designer's choice for the session, and the same in every tab.

use egui::{Id, Ui};
use undercroft_engine::content::{Hero, Item, Key, Kind, Lineup, Recruit, Tactics};
use undercroft_engine::odds::Matchup;
use undercroft_engine::project::Project;

use crate::forms::value_form;
use crate::theme::Icon;
use crate::view::Cx;
use crate::widgets::{button, warning_line};

/// How many of a consumable the party is given to try it out.
const SUPPLY: u32 = 3;

fn id(cx: &Cx<'_>) -> Id {
    Id::unique(("lab party", cx.root))
}

pub fn choose(ui: &Ui, cx: &Cx<'_>, lineup: Lineup) {
    ui.data_mut(|data| data.insert_temp(id(cx), lineup));
}

/// The chosen party, or else a pinned goal's, less anything that is no longer in the project. A hero
/// being edited who isn't in it fights alone.
pub fn lineup(ui: &Ui, cx: &Cx<'_>, subject: Key) -> Lineup {
    let chosen: Option<Lineup> = ui.data_mut(|data| data.get_temp(id(cx)));
    let mut lineup = chosen.or_else(|| pinned(cx.project, subject)).unwrap_or_default();
    lineup.heroes.retain(|recruit| cx.project.entry(recruit.hero.key()).is_some());
    if subject.kind == Kind::Hero && lineup.recruits(cx.project).iter().all(|recruit| recruit.hero.key() != subject) {
        lineup.heroes = vec![Recruit { hero: subject.id.into(), gear: Vec::new() }];
    }
    lineup
}

/// The party of a goal that is pinned on an encounter, or on one with a monster in it.
fn pinned(project: &Project, subject: Key) -> Option<Lineup> {
    let mut encounters = project.all::<undercroft_engine::content::Encounter>().filter(|(id, encounter)| {
        id.key() == subject || encounter.monsters.iter().any(|monster| monster.key() == subject)
    });
    encounters.find_map(|(_, encounter)| Some(encounter.goals.first()?.party.clone()))
}

/// The party in one line.
pub fn describe(project: &Project, lineup: &Lineup) -> String {
    let party = lineup.progress(project).party;
    let name = |hero| project.get::<Hero>(hero).map_or("?", |hero| &hero.name);
    let names: Vec<_> = party.iter().map(|it| format!("{} (level {})", name(it.hero), it.level(project))).collect();
    let tactics = match lineup.tactics {
        Tactics::Attack => "always attacking",
        Tactics::Careful => "playing carefully",
        Tactics::Random => "playing at random",
        Tactics::Table => "by their own AI tables",
    };
    format!("{}, {tactics}", names.join(", "))
}

pub fn edit(ui: &mut Ui, cx: &mut Cx<'_>, subject: Key) {
    let mut lineup = lineup(ui, cx, subject);
    // Spelled out, so that there is someone to hand gear to.
    lineup.heroes = lineup.recruits(cx.project);
    if value_form(ui, cx, Key::game(), &mut lineup) {
        choose(ui, cx, lineup);
    }
    if button(ui, Icon::RotateCcw, "Back to a new game's party").clicked() {
        choose(ui, cx, Lineup::default());
    }
}

/// Says that the item being edited takes no part in the fight, and offers the party that would use it.
pub fn invite(ui: &mut Ui, cx: &mut Cx<'_>, subject: Key, matchup: &Matchup) {
    let party = matchup.lineup.progress(cx.project).party;
    let is_worn = party.iter().flat_map(|member| member.equipment.iter()).any(|(_, item)| item.key() == subject);
    if is_worn || subject == matchup.against {
        return;
    }
    warning_line(ui, &format!("This {} takes no part in this fight.", subject.kind.noun()));
    if let Some(lineup) = using(cx.project, subject, &matchup.lineup).filter(|lineup| *lineup != matchup.lineup)
        && button(ui, Icon::UserPlus, "Let the party use it").clicked()
    {
        choose(ui, cx, lineup);
    }
}

fn using(project: &Project, subject: Key, lineup: &Lineup) -> Option<Lineup> {
    let mut lineup = Lineup { heroes: lineup.recruits(project), ..lineup.clone() };
    let item = project.get::<Item>(subject.id.into()).filter(|_| subject.kind == Kind::Item);
    if item.is_some_and(|item| item.slot.is_some()) {
        lineup.heroes.first_mut()?.gear.push(subject.id.into());
        return Some(lineup);
    }
    lineup.tactics = Tactics::Careful;
    let supplies = |(id, item): &(undercroft_engine::value::Id<Item>, &Item)| {
        item.skill.is_some_and(|skill| skill.key() == subject || id.key() == subject)
    };
    if let Some((id, _)) = project.all().find(supplies) {
        *lineup.items.entry(id) = SUPPLY;
        return Some(lineup);
    }
    let lessons = lineup.heroes.iter().filter_map(|recruit| project.get(recruit.hero)).flat_map(|hero| &hero.skills);
    let level = lessons.filter(|lesson| lesson.skill.key() == subject).map(|lesson| lesson.level).min()?;
    lineup.level = lineup.level.max((level > 1).then_some(level));
    Some(lineup)
}
