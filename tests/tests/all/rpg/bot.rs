use std::sync::Arc;

use undercroft_engine::bot::{self, Bot, Ending, Run};
use undercroft_engine::content::{Hero, Map, Monster, Stat};
use undercroft_engine::play::{Replay, Start};
use undercroft_engine::project::Project;
use undercroft_tests::{template, undercroft, with_files};

use super::driver::{Player, edit_game, speaker, yard};
use super::quest;

/// Lets the bot play on.
#[track_caller]
pub fn play_until(player: &mut Player, is_done: impl Fn(&Player) -> bool) {
    let mut bot = Bot::default();
    for _ in 0..200_000 {
        if is_done(player) {
            return;
        }
        assert_eq!(player.fault(), "");
        player.tick(bot.play(&player.project, &player.state).unwrap());
    }
    panic!("the bot never got there");
}

fn run(project: &Project, item: &str, seed: u64) -> Run {
    bot::run(project, Start::Item(item.parse().unwrap()), seed, 200_000, &|| false).unwrap()
}

#[test]
fn it_finishes_a_quest_and_reports_each_floor() {
    let project = quest::project();
    let runs: Vec<_> = (0..4).map(|seed| run(&project, "game", seed)).collect();
    runs.iter().for_each(|run| assert_eq!(run.ending, Ending::Finished, "{}", run.describe()));
    let floors = bot::by_floor(&runs);
    assert_eq!(floors.iter().map(|it| (it.floor, it.runs)).collect::<Vec<_>>(), [(0, 4), (1, 4), (2, 4), (3, 4)]);
    assert!(floors[3].level > floors[1].level && floors[3].gold > floors[1].gold && floors[3].fights == 1.0);

    let end = runs[0].replay.play(&project);
    assert_eq!(end.scene_name(), "ending");
    assert!(end.progress.party.iter().all(|member| !member.equipment.is_empty()));
    assert_eq!(run(&project, "game", 0), runs[0]);
}

#[test]
fn it_says_where_it_died_and_where_it_got_stuck() {
    let mut deadly = quest::project();
    deadly.edit("dummy".into(), |it: &mut Monster| it.stats.0 = vec![("hp".into(), 9999), ("power".into(), 999)]);
    let died = run(&deadly, "game", 0);
    assert_eq!((died.ending, bot::by_floor(&[died])[1].deaths), (Ending::Died, 1));

    let mut keyless = quest::project();
    keyless.edit("town".into(), |map: &mut Map| Arc::make_mut(&mut map.objects).pop());
    let stuck = run(&keyless, "maps/vault", 0).describe();
    assert!(stuck.contains("stuck") && stuck.contains("the door `gate` in dungeons/crypt needs items/key"), "{stuck}");
}

#[test]
fn it_heals_with_what_it_has_and_else_at_an_inn() {
    for tonics in [0, 9] {
        let mut player = Player::start(quest::project(), "maps/town");
        player.state.progress.party[0].set_stat(&player.project, "hp".into(), 1);
        player.state.progress.items.0 = vec![("tonic".into(), tonics)];
        play_until(&mut player, |it| it.state.progress.party[0].stat(&it.project, "hp".into()) > 20);
        assert_eq!(player.state.progress.gold, if tonics == 0 { 45 } else { 50 });
    }
}

#[test]
fn it_rests_to_get_its_mana_back_before_a_fight() {
    let objects = r#"
        (name: "spring", at: (5, 6), role: Actor(pages: [(sprite: "villager_walk", commands: [Heal])])),
        (name: "leech", at: (9, 9), role: Actor(pages: [(sprite: "villager_walk", commands: [SetFlag(flag: "a")])])),
        (name: "boss", at: (0, 0), role: Actor(pages: [(sprite: "villager_walk", commands: [Battle(encounter: "dummy")])]))"#;
    let mut player = yard(objects, "");
    let mana = Stat { id: "mana".into(), spendable: true, ..Stat::default() };
    edit_game(&mut player.project, |game| game.stats.push(mana));
    player.project.edit("hero".into(), |hero: &mut Hero| *hero.stats.entry("mana".into()) = 10);
    let mut bot = Bot::default();
    while player.state.fight().is_none() {
        player.tick(bot.play(&player.project, &player.state).unwrap());
        if player.has_flag("a") {
            player.state.progress.set_flag("a".into(), false);
            player.state.progress.party[0].set_stat(&player.project, "mana".into(), 1);
        }
    }
    assert!(player.state.progress.party[0].spent.is_empty());
}

#[test]
fn it_gets_past_a_guard_who_sends_it_back_and_takes_a_ferry() {
    let hall = r#"Map(size: (14, 1), objects: [
        (name: "start", at: (3, 0), role: Marker()),
        (name: "ferry", at: (0, 0), role: Actor(pages: [(sprite: "villager_walk", commands: [Choice(answers: [
            (label: "Stay"), (label: "Sail", commands: [Teleport(to: Map(map: "yard", marker: "start"))])])])])),
        (name: "guard", at: (6, 0), role: Actor(pages: [(when: "flag.a == 0", trigger: Touch, commands: [Move(to: (4, 0))])])),
        (name: "goal", at: (13, 0), role: Actor(pages: [(commands: [End()])])),
    ])"#;
    let island = speaker(r#"SetFlag(flag: "a"), Teleport(to: Map(map: "hall", marker: "start"))"#);
    let run = run(&with_files(yard(&island, "").project, &[("maps/hall.ron", hall)]), "maps/hall", 0);
    assert_eq!(run.ending, Ending::Finished, "{}", run.describe());
}

#[test]
fn it_fights_in_every_kind_of_scene_and_events_take_the_outcome() {
    let arena = r#"Map(size: (3, 3), objects: [(name: "host", at: (0, 0), role: Actor(pages: [(trigger: Enter, commands: [
        Duel(duel: "classic", won: [Give(gold: "1")], lost: [Give(gold: "1")], drawn: [Give(gold: "1")]),
        Siege(siege: "classic", won: [Give(gold: "1")], lost: [Give(gold: "1")]),
        Battle(encounter: "classic", won: [Give(gold: "1")], lost: [Give(gold: "1")], fled: [Give(gold: "1")]),
        End(),
    ])]))])"#;
    let project = with_files(template("classic"), &[("maps/arena.ron", arena)]);
    let run = run(&project, "maps/arena", 0);
    assert_eq!((run.ending, run.floors[0].fights), (Ending::Finished, 3), "{}", run.describe());
    assert!(run.replay.play(&project).progress.gold >= 3);
}

#[test]
fn a_run_can_be_cancelled() {
    assert!(bot::run(&quest::project(), Start::Title, 0, 1000, &|| true).is_none());
}

#[test]
fn autoplay_counts_its_runs_and_records_one() {
    let folder = tempfile::tempdir().unwrap();
    let (project, record) = (folder.path().join("game"), folder.path().join("run.replay"));
    undercroft("new", &project, &["--template", "classic"]).ok();
    let arguments = ["--runs", "3", "--ticks", "500", "--json", "--record", record.to_str().unwrap()];
    let endless = undercroft("autoplay", &project, &arguments).ok().json();
    assert_eq!(["runs", "finished", "died", "stuck"].map(|key| endless[key].as_u64().unwrap()), [3, 0, 0, 3]);
    assert_eq!(Replay::read(&std::fs::read_to_string(record).unwrap()).unwrap().ticks(), 500);

    let fights =
        undercroft("autoplay", &project, &["--runs", "20", "--start", "encounters/classic", "--json"]).ok().json();
    assert!(fights["finished"].as_u64() > Some(10) && fights["stuck"] == 0);
    assert_eq!(undercroft("autoplay", &project, &["--start", "items/potion"]).status, Some(2));
    assert_eq!(undercroft("autoplay", &project, &["--start", "maps/nowhere"]).status, Some(1));
}

#[test]
fn it_talks_to_someone_who_stands_under_a_button() {
    let corner = r#"Map(size: (40, 30), objects: [
        (name: "ann", at: (38, 0), role: Actor(pages: [(sprite: "villager_walk", commands: [End()])]))])"#;
    let run = run(&with_files(quest::project(), &[("maps/corner.ron", corner)]), "maps/corner", 0);
    assert_eq!(run.ending, Ending::Finished, "{}", run.describe());
}
