//! What the full game adds: blocks, cancels, projectiles, motions, rounds, the CPU, and that it is fair.

use proptest::prelude::*;
use undercroft_engine::check::check_files;
use undercroft_engine::content::{Duel, Fighter, Kind, Sprite, Stance};
use undercroft_engine::dice::{Dice, Random};
use undercroft_engine::draw::{Picture, Ui};
use undercroft_engine::duel::{Action, Bout, BoxKind, Card, Dummy, FrameData, Measured, PIXEL, Training, play_out};
use undercroft_engine::play::Button::{self, Down, Kick, Left, Punch, Right, Special, Up};
use undercroft_engine::play::{Input, Outcome};
use undercroft_engine::project::Project;
use undercroft_engine::value::Id;
use undercroft_engine::walk::{Shape, Walk};

use super::ring::{Ring, attack, classic, edit_duel, edit_move};

const QUARTER_CIRCLE: [&[Button]; 3] = [&[Down], &[Down, Right], &[Right]];

fn train(project: &Project, fighter: &str, index: usize, dummy: Dummy) -> (FrameData, Measured) {
    let duel: &Duel = project.get("tournament".into()).unwrap();
    let card = Card::new(project, duel, [fighter.into(), "brawler".into()]).unwrap();
    let attack = &card.kits[0].fighter.moves[index];
    let mut training = Training::new(&card, dummy, 24);
    while !training.is_over() {
        training.step(&card, attack, &mut Vec::new());
        assert!(training.bout.sides[0].age < 2000, "{} never ends", attack.name);
    }
    let clip = card.kits[0].fighter.clip_of(attack, project).unwrap();
    (FrameData::of(attack, clip, &duel.stage).unwrap(), training.measured)
}

fn assert_frame_data_holds(project: &Project, fighter: &str, index: usize) {
    let ((data, hit), (_, block)) =
        (train(project, fighter, index, Dummy::Stand), train(project, fighter, index, Dummy::Block));
    let computed = (Some(data.start_up as u32), Some(data.total() as u32), data.on_hit, data.on_block);
    assert_eq!((hit.connected, hit.free[0], hit.advantage(), block.advantage()), computed, "{fighter} {index}");
    assert!(block.was_blocked && !hit.was_blocked);
}

#[test]
fn frame_data_agrees_with_the_simulation_for_every_move() {
    let project = classic();
    for (id, fighter) in project.all::<Fighter>() {
        for (index, attack) in fighter.moves.iter().enumerate() {
            if attack.stance == Stance::Airborne {
                assert!(train(&project, &id, index, Dummy::Stand).1.damage > 0, "{id} {index}");
            } else {
                assert_frame_data_holds(&project, &id, index);
            }
        }
    }
}

fn mirrored(input: Input) -> Input {
    let sideways = Left.bit() | Right.bit();
    let is_one_way = input.has(Left) != input.has(Right);
    Input { buttons: input.buttons ^ if is_one_way { sideways } else { 0 }, ..input }
}

/// Someone who mashes buttons, and mostly heads for the other side.
fn mash(dice: &mut Random, last: Input, forward: Button) -> Input {
    let odds = [(forward, 5), (Left, 2), (Right, 2), (Down, 3), (Up, 1), (Punch, 3), (Kick, 2), (Special, 1)];
    let buttons: Vec<_> =
        odds.into_iter().filter(|&(_, times)| dice.chance(times, 10)).map(|(button, _)| button).collect();
    if dice.chance(1, 4) { Input::of(&buttons) } else { last }
}

/// Sets some of the numbers in a value to extremes, as a designer's typing might.
fn scramble(value: &mut dyn Walk, dice: &mut Random) {
    if matches!(value.shape(), Shape::Int { .. }) && dice.chance(1, 5) {
        value.set_int([i64::MIN, -1, 0, 1, 70_000, i64::MAX][dice.below(6) as usize]);
    }
    let mut index = 0;
    while let Some(child) = value.child_mut(index) {
        scramble(child, dice);
        index += 1;
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: prop::test_runner::RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn frame_data_follows_any_timing(ticks in prop::array::uniform5(1..12_u32), hit in 1..40_u32, block in 1..40_u32, stop in 0..12_u32, launch in prop::sample::select(vec![0, 1, 200, 333])) {
        let mut project = classic();
        project.edit("fighter_brawler".into(), |sprite: &mut Sprite| {
            let punch = sprite.clips.iter_mut().find(|clip| &*clip.name == "punch").unwrap();
            punch.frames.iter_mut().zip(ticks).for_each(|(frame, ticks)| frame.ticks = Some(ticks));
        });
        edit_move(&mut project, "brawler", "jab", |jab| {
            (jab.strike.hit_stun, jab.strike.block_stun, jab.strike.hit_stop, jab.strike.launch) = (hit, block, stop, launch);
        });
        assert_frame_data_holds(&project, "brawler", 0);
    }

    #[test]
    fn mirrored_inputs_give_a_mirrored_fight_in_which_bodies_never_overlap(seed: u64) {
        let (project, mut dice) = (classic(), Random::new(seed));
        let mut swapped = project.clone();
        edit_duel(&mut swapped, "tournament", |duel| (duel.left, duel.right) = (duel.right, duel.left));
        let (mut ring, mut mirror) = (Ring::new(&project, "tournament", 80), Ring::new(&swapped, "tournament", 80));
        let mut inputs = [Input::default(); 2];
        for _ in 0..2500 {
            inputs = [mash(&mut dice, inputs[0], Right), mash(&mut dice, inputs[1], Left)];
            ring.tick(inputs);
            mirror.tick([mirrored(inputs[1]), mirrored(inputs[0])]);
            for (own, other) in ring.bout.sides.iter().zip(mirror.bout.sides.iter().rev()) {
                prop_assert_eq!(
                    (own.place.x, own.place.y, own.faces_left, own.health, own.action, own.age),
                    (-other.place.x, other.place.y, !other.faces_left, other.health, other.action, other.age)
                );
            }
            prop_assert!(!ring.bodies_overlap());
        }
    }

    #[test]
    fn numbers_out_of_range_never_crash_a_fight(seed: u64) {
        let (mut project, mut dice) = (classic(), Random::new(seed));
        project.edit("tournament".into(), |duel: &mut Duel| scramble(duel, &mut dice));
        project.edit("brawler".into(), |fighter: &mut Fighter| scramble(fighter, &mut dice));
        project.edit("fighter_rival".into(), |sprite: &mut Sprite| scramble(sprite, &mut dice));
        let (mut ring, ui) = (Ring::new(&project, "tournament", 30), Ui::new(&project, None));
        let (mut inputs, mut screen) = ([Input::default(); 2], Picture::new(ui.screen.size()));
        for tick in 0..1500 {
            inputs = [mash(&mut dice, inputs[0], Right), mash(&mut dice, inputs[1], Left)];
            ring.tick(inputs);
            if tick % 500 == 100 {
                ring.bout.draw_stage(&ring.card, &mut screen);
                ring.bout.draw_boxes(&ring.card, &mut screen);
                ring.bout.draw_hud(&ring.card, &ui, &mut screen);
            }
        }
    }
}

#[test]
fn hits_on_the_same_tick_both_land_and_a_double_knock_out_is_a_draw() {
    let project = classic();
    let mut ring = Ring::new(&project, "classic", 30);
    ring.hold(6, &[Punch], &[Punch]);
    assert_eq!((ring.health(), ring.actions()), ([50, 50], [Action::Hit; 2]));

    let mut ring = Ring::new(&project, "classic", 30);
    ring.bout.sides.iter_mut().for_each(|side| side.health = 10);
    ring.hold(160, &[Punch], &[Punch]);
    assert_eq!(ring.outcome, Some(Outcome::Draw));
}

#[test]
fn a_motion_fires_its_move_even_when_done_once_too_often() {
    let project = classic();
    let dragon: [&[Button]; 3] = [&[Right], &[Down], &[Down, Right]];
    for (motion, name) in [(QUARTER_CIRCLE, "fireball"), (dragon, "uppercut")] {
        for times in 1..=3 {
            let mut ring = Ring::new(&project, "tournament", 300);
            (0..times).for_each(|_| ring.enter(&motion));
            ring.hold(1, &[Punch], &[]);
            assert_eq!(ring.actions()[0], attack(name), "{times} times");
        }
    }
}

#[test]
fn a_motion_goes_stale_and_follows_the_facing() {
    let project = classic();
    let mut ring = Ring::new(&project, "tournament", 300);
    ring.enter(&QUARTER_CIRCLE);
    ring.wait(30);
    [&[Down][..], &[Down, Left], &[Left]].iter().for_each(|step| ring.hold(1, &[], step));
    ring.hold(1, &[Punch], &[Punch]);
    assert_eq!(ring.actions(), [attack("jab"), attack("crescent")]);
}

#[test]
fn the_stance_picks_the_move() {
    let project = classic();
    for (lead, name) in [(&[][..], "jab"), (&[Down], "low-jab"), (&[Up], "hammer")] {
        let mut ring = Ring::new(&project, "tournament", 300);
        ring.hold(4, lead, &[]);
        ring.hold(1, &[lead, &[Punch]].concat(), &[]);
        assert_eq!(ring.actions()[0], attack(name));
    }
}

#[test]
fn a_block_must_be_at_the_right_height() {
    let project = classic();
    let is_blocked = |lead: &[Button], lead_ticks, guard: &[Button]| {
        let mut ring = Ring::new(&project, "tournament", 20);
        ring.hold(lead_ticks, lead, &[]);
        ring.hold(1, &[lead, &[Punch]].concat(), &[]);
        ring.hold(2, &[], &[]);
        ring.hold(10, &[], guard);
        assert!(!ring.bout.sides[1].is_free(), "it missed");
        ring.health()[1] == 95
    };
    let guards: [&[Button]; 3] = [&[], &[Right], &[Right, Down]];
    assert_eq!(guards.map(|guard| is_blocked(&[Down], 1, guard)), [false, false, true]);
    assert_eq!(guards.map(|guard| is_blocked(&[Up], 34, guard)), [false, true, false]);
    assert!(is_blocked(&[], 1, &[Right]));
}

#[test]
fn a_hit_stops_the_fight_and_then_knocks_back() {
    let project = classic();
    let mut ring = Ring::new(&project, "tournament", 30);
    ring.hold(6, &[Punch], &[]);
    let frozen = |ring: &Ring<'_>| ring.bout.sides.each_ref().map(|side| (side.place, side.age));
    let at_hit = frozen(&ring);
    ring.wait(6);
    assert_eq!(frozen(&ring), at_hit);
    ring.wait(15);
    assert!(ring.bout.sides[1].place.x > at_hit[1].0.x + 8 * PIXEL);
}

#[test]
fn only_a_move_that_connects_can_be_cancelled() {
    let project = classic();
    for (gap, second, combo) in [(30, "kick", 2), (200, "jab", 0)] {
        let mut ring = Ring::new(&project, "tournament", gap);
        ring.hold(6, &[Punch], &[]);
        ring.hold(7, &[Kick], &[]);
        assert_eq!(ring.actions()[0], attack(second));
        ring.wait(10);
        assert_eq!(ring.bout.sides[1].combo, combo);
    }
}

#[test]
fn a_projectile_flies_and_hits_once_and_two_destroy_each_other() {
    let project = classic();
    let mut ring = Ring::new(&project, "tournament", 300);
    ring.enter(&QUARTER_CIRCLE);
    ring.enter(&[&[Punch]]);
    ring.wait_for(|bout| bout.sides[0].is_free());
    ring.enter(&QUARTER_CIRCLE);
    ring.enter(&[&[Punch]]);
    assert_ne!(ring.actions()[0], attack("fireball"), "one at a time");
    ring.wait(200);
    assert_eq!(ring.health(), [110, 85]);

    let mut ring = Ring::new(&project, "tournament", 200);
    ring.hold(1, &[Down], &[Down]);
    ring.hold(1, &[Down, Right], &[Down, Left]);
    ring.hold(20, &[Right, Punch], &[Left, Punch]);
    assert!(ring.bout.sides.iter().all(|side| side.shot.is_some()));
    ring.wait(200);
    assert_eq!(ring.health(), [110, 95]);
}

#[test]
fn a_match_is_won_by_rounds() {
    let project = classic();
    let mut ring = Ring::new(&project, "tournament", 30);
    for (round, loser) in [(1, 1), (2, 0), (3, 1)] {
        ring.wait_for(|bout: &Bout| bout.round == round && bout.phase == undercroft_engine::duel::Phase::Fighting);
        assert_eq!((ring.health(), ring.outcome), ([110, 95], None));
        ring.bout.sides[loser].health = 1;
        ring.hold(60, &[Right], &[Left]);
        ring.hold(10, &[Punch], &[Punch]);
    }
    ring.wait(150);
    assert_eq!((ring.outcome, ring.bout.wins.0), (Some(Outcome::Won), [2, 1]));
}

#[test]
fn the_cpu_finishes_matches_and_no_side_or_fighter_dominates() {
    let project = classic();
    for duel in ["classic", "tournament"] {
        let wins = (0..40).filter(|&seed| play_out(&project, duel.into(), seed).unwrap().0 == Outcome::Won).count();
        assert!((12..=28).contains(&wins), "{duel}: {wins} of 40");
        assert_eq!(play_out(&project, duel.into(), 7), play_out(&project, duel.into(), 7));
    }
}

#[test]
fn the_cpu_follows_its_table() {
    let mut project = classic();
    let mut pacifist: Fighter = project.get("classic".into()).cloned().unwrap();
    pacifist.ai[1].when = "distance < 0".into();
    pacifist.ai[0].when = "0".into();
    project.put("pacifist".into(), pacifist);
    edit_duel(&mut project, "classic", |duel| duel.left = "pacifist".into());
    assert_eq!(play_out(&project, "classic".into(), 1), Ok((Outcome::Lost, 1)));
    project.edit("pacifist".into(), |fighter: &mut Fighter| fighter.ai[0].when = "1 / airborne".into());
    assert_eq!(play_out(&project, "classic".into(), 1).unwrap_err().key.to_string(), "fighters/pacifist");
}

#[test]
fn a_new_sprite_fighter_and_duel_work_at_once() {
    for template in ["blank", "classic"] {
        let mut project = undercroft_tests::template(template);
        let keys = [Kind::Sprite, Kind::Fighter, Kind::Duel].map(|kind| {
            let key = project.free_key(kind, "a-new-one");
            project.put_item(key, kind.starter(&project));
            key
        });
        let is_ours = |key| keys.contains(&key) || [Kind::Fighter, Kind::Duel].contains(&key.kind);
        let problems: Vec<_> =
            check_files(&project).into_iter().filter(|problem| problem.file.key().is_some_and(is_ours)).collect();
        assert_eq!(problems, []);
        assert_ne!(play_out(&project, Id::from("a-new-one"), 3).unwrap().0, Outcome::Draw);
    }
}

#[test]
fn checks_name_a_move_that_cannot_hit_or_start_and_a_picture_that_is_not_there() {
    let mut project = classic();
    edit_move(&mut project, "brawler", "kick", |kick| kick.clip = "idle".into());
    edit_move(&mut project, "brawler", "hammer", |hammer| hammer.stance = Stance::Standing);
    project.edit("duellist".into(), |sprite: &mut Sprite| sprite.clips[0].frames[2].picture = 500);
    let found: Vec<_> = check_files(&project).iter().map(|problem| problem.path.to_string()).collect();
    for path in ["moves.1.clip", "moves.3.button", "clips.0.frames.2.picture"] {
        assert!(found.iter().any(|found| found == path), "{path} in {found:?}");
    }
}

#[test]
fn without_body_boxes_a_fighter_is_as_large_as_it_is_drawn() {
    let mut project = classic();
    project.edit("duellist".into(), |sprite: &mut Sprite| {
        sprite.clips.iter_mut().flat_map(|clip| &mut clip.frames).for_each(|frame| frame.body = None);
    });
    let mut ring = Ring::new(&project, "classic", 100);
    ring.hold(40, &[Right], &[Left]);
    let [left, right] = [0, 1].map(|side| ring.boxes(side, BoxKind::Body)[0]);
    assert!((30 * PIXEL..60 * PIXEL).contains(&left.width) && left.x == -right.right(), "{left:?}");
    ring.hold(6, &[Punch], &[]);
    assert_eq!(ring.health(), [60, 50]);
}
