use undercroft_engine::battle::{Happening, Means};
use undercroft_engine::dice::Random;
use undercroft_engine::geometry::{Point, Rect};
use undercroft_engine::play::{Button, Input, Outcome};
use undercroft_engine::text::{read_into, write_value};
use undercroft_tests::template;

use super::arena::{Arena, tuned};

/// The middle of the one command of the classic hero.
const ATTACK_ICON: Point = Point::new(75, 235);

#[test]
fn a_classic_round_keeps_its_steps() {
    let mut arena = Arena::new(&template("classic"), "classic", 2);
    arena.wait(200);
    assert_eq!(arena.scene.step(&arena.project), None, "it waits for the player");
    arena.tick(Input::click(ATTACK_ICON));
    let (mut told, mut steps, mut hurt_at) = (Vec::new(), Vec::new(), None);
    while let Some(step) = arena.scene.step(&arena.project) {
        let last = *arena.scene.log().last().unwrap();
        if told.last().is_none_or(|(_, before)| *before != last) {
            told.push((step, last));
        }
        hurt_at = hurt_at.or((arena.hero_stat("hp") < 50).then_some(step));
        steps.push(step);
        arena.wait(1);
    }
    let ticks = arena.project.game().battle.step as usize;
    assert_eq!(steps, (1..=30).flat_map(|step| vec![step; ticks]).collect::<Vec<_>>());
    let told: Vec<_> =
        told.iter().map(|(step, it)| (*step, it.who, matches!(it.what, Happening::Used { .. }))).collect();
    assert_eq!(told, [(1, 0, true), (10, 1, false), (15, 1, true), (30, 0, false)]);
    assert_eq!(hurt_at, Some(30));
    arena.finish();
    assert_eq!(arena.scene.log().len(), 5);
}

#[test]
fn effects_show_on_their_steps_only() {
    let plain = ["attack", "critical", "claw", "lightning"].map(|skill| format!("skills/{skill}.animation"));
    let plain = tuned(template("classic"), &plain.each_ref().map(|field| (field.as_str(), "None")));
    let mut arenas = [Arena::new(&template("classic"), "classic", 2), Arena::new(&plain, "classic", 2)];
    for arena in &mut arenas {
        arena.wait_for_prompt();
        arena.press(&[Button::Confirm]);
    }
    let mut shown = Vec::new();
    while let Some(step) = arenas[0].scene.step(&plain) {
        shown.extend((arenas[0].picture() != arenas[1].picture()).then_some(step));
        arenas.iter_mut().for_each(|arena| arena.wait(plain.game().battle.step));
    }
    assert_eq!(shown, [5, 6, 7, 8, 9, 10, 26, 27, 28, 29, 30]);
}

#[test]
fn each_layer_scrolls_at_its_speed_and_wraps() {
    for (layer, speed, y) in [("sky", 5, 50), ("hills", 8, 135), ("grass", 16, 188)] {
        let backdrop = format!(r#"[(image: "assets/meadow_{layer}.png", speed: {speed})]"#);
        let mut arena =
            Arena::new(&tuned(template("classic"), &[("encounters/classic.backdrop", &backdrop)]), "classic", 0);
        arena.wait(1000);
        let before = arena.picture();
        arena.wait(arena.project.game().battle.step);
        let part = |x| Rect::new(x, y, speed, 6);
        assert_eq!(arena.picture().crop(part(0)), before.crop(part(speed)));
        assert_eq!(arena.picture().crop(part(480 - speed)), before.crop(part(0)));
    }
}

#[test]
fn played_fights_agree_with_the_exact_odds() {
    const FIGHTS: u32 = 1000;
    let brisk = "(step: 1, transition: 0, numbers: 1, hero_turn: (chooses: 1, shows: 1, lands: 1), monster_turn: (chooses: 2, shows: 2, lands: 2))";
    let project = tuned(template("classic"), &[("game.battle", brisk)]);
    let outcomes: Vec<_> = (0..FIGHTS).map(|seed| Arena::new(&project, "classic", seed.into()).finish()).collect();
    for (outcome, chance) in [(Outcome::Won, 0.777369), (Outcome::Lost, 0.156026), (Outcome::Fled, 0.066605)] {
        let share = outcomes.iter().filter(|it| **it == outcome).count() as f64 / f64::from(FIGHTS);
        assert!(
            (share - chance).abs() < 3.5 * (chance * (1.0 - chance) / f64::from(FIGHTS)).sqrt(),
            "{outcome:?}: {share}"
        );
    }
}

fn last_used(arena: &Arena) -> Option<Means> {
    arena.scene.log().iter().rev().find_map(|it| match it.what {
        Happening::Used { means, .. } if it.who == 0 => Some(means),
        _ => None,
    })
}

#[test]
fn a_skill_and_its_target_are_chosen_by_buttons_or_by_pointer() {
    use Button::{Cancel, Confirm, Right};
    let project =
        tuned(template("blank"), &[("heroes/hero.stats.speed", "99"), ("skills/fire.effects.0.amount", "\"99\"")]);
    let (mut keys, mut pointer) = (Arena::new(&project, "rats", 0), Arena::new(&project, "rats", 0));
    keys.wait_for_prompt();
    keys.press(&[Confirm, Cancel, Right, Confirm, Confirm, Right, Confirm]);
    pointer.wait_for_prompt();
    for (x, y) in [(22, 235), (240, 60), (49, 235), (40, 180), (398, 160)] {
        pointer.tick(Input::click(Point::new(x, y)));
        pointer.wait(1);
    }
    for mut arena in [keys, pointer] {
        arena.wait(30);
        assert_eq!(last_used(&arena), Some(Means::Skill { skill: "fire".into() }));
        assert!(arena.scene.log().iter().any(|it| (it.who, it.what) == (2, Happening::Fell)));
        assert_eq!(arena.hero_stat("mp"), 7);
    }
}

#[test]
fn the_bot_drinks_a_potion_when_in_danger() {
    let project = tuned(template("blank"), &[("items/potion.skill", "\"potion\"")]);
    let mut arena = Arena::new(&project, "rats", 0);
    arena.progress.party[0].set_stat(&project, "hp".into(), 15);
    assert_eq!(arena.finish(), Outcome::Won);
    assert!(arena.progress.count("potion".into()) < 3);
}

#[test]
fn a_battle_saved_at_every_tick_goes_the_same_way() {
    let project = tuned(template("blank"), &[("game.party", r#"["hero", "hero"]"#)]);
    let (mut whole, mut saved) = (Arena::new(&project, "vermin", 4), Arena::new(&project, "vermin", 4));
    while [&mut whole, &mut saved].map(|arena| arena.tick(arena.bot())) == [None, None] {
        read_into(&write_value(&std::mem::take(&mut saved.scene)), &mut saved.scene).unwrap();
        assert_eq!(saved.scene, whole.scene);
    }
}

#[test]
fn an_edit_takes_effect_in_a_running_battle() {
    let mut arena = Arena::new(&template("classic"), "classic", 0);
    arena.wait_for_prompt();
    arena.press(&[Button::Confirm]);
    arena.project = tuned(arena.project, &[("monsters/classic.ai.0.choose.0.weight", "0")]);
    arena.wait_for_prompt();
    let is_lightning = |what| matches!(what, Happening::Used { skill, .. } if &*skill == "lightning");
    assert!(arena.scene.log().iter().any(|it| is_lightning(it.what)));
}

#[test]
fn wild_edits_in_the_middle_of_a_battle_never_panic() {
    let edits = [
        ("encounters/vermin.monsters", r#"["rat"]"#),
        ("encounters/vermin.monsters", "[]"),
        ("encounters/vermin.monsters", r#"["nobody"]"#),
        ("game.stats", "[]"),
        ("game.resolution", "(64, 64)"),
        ("game.battle", "(step: 0, numbers: 0, log: 0, transition: 0, hero_turn: (chooses: 9, shows: 0, lands: 0))"),
        ("game.battle", "(step: 4294967295, numbers: 4294967295, log: 4294967295, ground: -2147483648)"),
        ("heroes/hero.stats", r#"{ "hp": 2147483647, "power": 2147483647, "mp": -2147483648 }"#),
        ("heroes/hero.attack", "None"),
        ("monsters/rat.stats", r#"{ "hp": -5 }"#),
        ("skills/bite.effects", r#"[Restore(amount: "-9223372036854775807"), Flee]"#),
        ("skills/attack.effects.0.amount", "\"9223372036854775807\""),
        ("skills/attack.effects.0.amount", "\"1 / (target.hp - target.hp)\""),
        ("statuses/slow.stats.speed", "-2147483648"),
    ];
    let (project, mut dice) = (template("blank"), Random::new(1));
    for edit in edits {
        let mut arena = Arena::new(&project, "vermin", dice.bits());
        (0..150 + dice.below(200)).for_each(|_| _ = arena.tick(arena.bot()));
        arena.project = tuned(arena.project, &[edit]);
        for tick in 0..600 {
            if tick % 40 == 0 {
                arena.picture();
            }
            let mashing = Input { buttons: dice.below(1 << 12) as u16, pointer: Some(Point::new(60, 235)) };
            if arena.try_tick(if tick % 7 == 0 { mashing } else { arena.bot() }) != Ok(None) {
                break;
            }
        }
    }
}
