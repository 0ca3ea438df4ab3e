use undercroft_engine::battle::{Means, can_use_outside, use_outside};
use undercroft_engine::dice::Random;
use undercroft_engine::party::{Member, Progress};
use undercroft_engine::play::Outcome;
use undercroft_tests::{template, with_files};

use super::arena::{Arena, tuned};

#[test]
fn experience_brings_levels_stats_and_skills() {
    let project = template("blank");
    let mut hero = Member::new(&project, "hero".into());
    assert_eq!(hero.gain(&project, 10 + 40 + 5), 2);
    assert_eq!((hero.level(&project), hero.experience, hero.next_level(&project)), (3, 5, Some(90)));
    assert_eq!(hero.greatest(&project, "hp".into()), 52);
    assert!(hero.skills(&project).contains(&"rally".into()) && !hero.skills(&project).contains(&"frost".into()));
    hero.gain(&project, u32::MAX);
    assert_eq!((hero.level(&project), hero.next_level(&project)), (30, None));
}

#[test]
fn equipment_neither_fells_nor_revives() {
    let project =
        with_files(template("blank"), &[("items/ring.ron", r#"Item(slot: "accessory", bonus: { "hp": 30 })"#)]);
    let (mut hero, hp) = (Member::new(&project, "hero".into()), "hp".into());
    hero.equip(&project, "ring".into());
    hero.set_stat(&project, hp, 5);
    assert_eq!(hero.unequip("accessory".into()), Some("ring".into()));
    assert_eq!(hero.stat(&project, hp), 1);
    hero.set_stat(&project, hp, 0);
    hero.equip(&project, "ring".into());
    assert_eq!(hero.stat(&project, hp), 0);
}

#[test]
fn a_potion_is_used_up_only_when_it_helps() {
    let project = tuned(template("blank"), &[("items/potion.skill", "\"potion\"")]);
    let (mut progress, potion) = (Progress::new(&project), Means::Item { item: "potion".into() });
    let drink = |progress: &mut Progress| use_outside(&project, progress, 0, potion, 0, &mut Random::new(0)).unwrap();
    assert!(!drink(&mut progress));
    progress.party[0].set_stat(&project, "hp".into(), 5);
    assert!(!can_use_outside(&project, &progress, 0, Means::Skill { skill: "fire".into() }, 0));
    assert!(drink(&mut progress));
    assert_eq!((progress.party[0].stat(&project, "hp".into()), progress.count("potion".into())), (30, 2));
}

#[test]
fn the_fallen_can_be_revived() {
    let skill =
        ("skills/revive.ron", r#"Skill(target: FallenAlly, cost: { "mp": 4 }, effects: [Restore(amount: "7")])"#);
    let project = tuned(with_files(template("blank"), &[skill]), &[("game.party", r#"["hero", "hero"]"#)]);
    let (mut progress, revive) = (Progress::new(&project), Means::Skill { skill: "revive".into() });
    progress.party[0].learn("revive".into());
    assert!(!can_use_outside(&project, &progress, 0, revive, 1));
    progress.party[1].set_stat(&project, "hp".into(), 0);
    assert!(use_outside(&project, &mut progress, 0, revive, 1, &mut Random::new(0)).unwrap());
    assert_eq!([progress.party[0].stat(&project, "mp".into()), progress.party[1].stat(&project, "hp".into())], [6, 7]);
}

#[test]
fn a_won_battle_gives_its_rewards_once() {
    let project = tuned(template("blank"), &[("monsters/rat.experience", "6")]);
    let mut arena = Arena::new(&project, "rats", 1);
    assert_eq!(arena.finish(), Outcome::Won);
    assert_eq!(arena.progress.gold, project.game().gold + 6);
    assert_eq!((arena.hero_stat("level"), arena.progress.party[0].experience), (2, 2));
}
