use std::hint::black_box;

use undercroft_engine::dice::{Dice, Random};
use undercroft_engine::odds::{Contest, Effort, Matchup};
use undercroft_tests::template;

use crate::Bench;

const FIGHTS: u64 = 1_000_000;

/// The classic fight with its numbers written in: 0 for a win, 1 for a loss and 2 for a flight.
fn hard_coded_fight(dice: &mut Random) -> usize {
    let (mut hero, mut monster) = (50, 120);
    loop {
        monster -= (dice.range(0, 9) + 8) * if dice.below(5) == 0 { 4 } else { 1 };
        if monster <= 0 {
            return 0;
        }
        match (monster > 20, dice.below(5)) {
            (true, choice) => hero -= dice.range(0, 9) + if choice == 0 { 3 } else { 1 },
            (false, choice @ 0..3) => hero -= dice.range(0, 9) + 1 + 2 * choice as i64,
            (false, 3) => monster += 30,
            (false, _) if dice.below(3) == 0 => return 2,
            (false, _) => {}
        }
        if hero <= 0 {
            return 1;
        }
    }
}

fn hard_coded() -> f64 {
    let (mut dice, mut outcomes) = (Random::new(black_box(1)), [0_u32; 3]);
    (0..FIGHTS).for_each(|_| outcomes[hard_coded_fight(&mut dice)] += 1);
    f64::from(outcomes[0]) / FIGHTS as f64
}

pub fn run(bench: &mut Bench) {
    if !bench.wants("odds") {
        return;
    }
    let (project, matchup) = (template("classic"), Matchup::new("encounters/classic".parse().unwrap()));
    let exact = || matchup.odds(&project, &Effort::THOROUGH, &|| true).unwrap().win();
    let sampled = || matchup.odds(&project, &Effort::sampling(FIGHTS, 1), &|| true).unwrap().win();
    assert!(Contest::new(&project, &matchup).unwrap().exact(&Effort::THOROUGH, &|| true).unwrap().is_some());
    assert!([hard_coded(), sampled()].iter().all(|win| (win - exact()).abs() < 0.002));

    let peer = Bench::time(9, hard_coded);
    let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let (alone, together) = (Bench::time(5, || one_core.install(sampled)), Bench::time(5, sampled));
    bench.against("a million sampled classic fights, one core", alone, "a hard-coded loop", peer, 1.0 / 20.0);
    let gain = alone.as_secs_f64() / together.as_secs_f64();
    bench.note(
        "the same on all cores",
        format_args!("{together:.2?}, {gain:.2}× as fast on {}", rayon::current_num_threads()),
    );
    bench.against("exact odds of the classic fight", Bench::time(9, exact), "a million runs of that loop", peer, 1.0);
}
