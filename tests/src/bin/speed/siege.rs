//! The cost of a siege's tick as its enemies and towers grow.

use std::sync::Arc;
use std::time::Duration;

use undercroft_engine::content::{Ground, Group, Map, Object, Siege, Wave};
use undercroft_engine::dice::Random;
use undercroft_engine::geometry::{Cell, Size};
use undercroft_engine::grid::{Cells, Passage};
use undercroft_engine::party::Progress;
use undercroft_engine::project::Project;
use undercroft_engine::siege::{Defence, Order, Stage};
use undercroft_tests::template;

use crate::Bench;

const LANES: u32 = 25;
/// Cells along a lane.
const LENGTH: i32 = 120;
/// The ticks in which the enemies appear, by when the first are two thirds of the way along.
const MUSTER: u32 = 2000;
const TIMED_TICKS: u32 = 120;

pub fn run(bench: &mut Bench) {
    if !bench.wants("siege tick") {
        return;
    }
    let costs = [1, 2, 4, 8].map(|eighths| {
        let (enemies, towers) = (1250 * eighths, 500 * eighths / 8);
        let cost = tick_cost(enemies, towers);
        bench.note(
            &format!("{enemies} enemies, {towers} towers"),
            format!("{cost:.2?}, {:.0?} an enemy", cost / enemies),
        );
        cost
    });
    // Linear growth gives 1, and quadratic growth an eighth.
    bench.against("10000 enemies, 500 towers", costs[3], "eight ticks of an eighth of each", costs[0] * 8, 0.75);
}

/// The mean tick with every enemy on one field, whatever their number, and every tower firing.
fn tick_cost(enemies: u32, towers: u32) -> Duration {
    let project = field(enemies);
    let (progress, mut dice) = (Progress::new(&project), Random::new(0));
    let stage = Stage::new(&project, "classic".into(), &progress).unwrap();
    let mut defence = Defence::new(&stage);
    let mut play = |defence: &mut Defence, ticks| {
        (0..ticks).for_each(|_| defence.step(&stage, &mut dice, &mut Vec::new()).unwrap());
    };
    play(&mut defence, MUSTER);
    for tower in 0..towers {
        let at = Cell::new((10 + tower / LANES * 3) as i32, (tower % LANES * 3 + 1) as i32);
        defence.obey(&stage, Order::Build { tower: "classic".into(), at }).unwrap();
    }
    let cost = Bench::time(9, || {
        let mut defence = defence.clone();
        play(&mut defence, TIMED_TICKS);
        assert!(
            defence.enemies.len() == enemies as usize && defence.towers.iter().all(|tower| tower.fired_at.is_some())
        );
    });
    cost / TIMED_TICKS
}

/// The classic siege on straight lanes with walls between, whose enemies outlast the measurement.
fn field(enemies: u32) -> Project {
    let (mut project, size) = (template("classic"), Size::new(LENGTH, 3 * LANES as i32));
    let name = |lane: u32| format!("lane-{lane}");
    let marker =
        |lane| Object { name: name(lane).as_str().into(), at: Cell::new(0, 3 * lane as i32), ..Object::default() };
    let collision = Cells::from_fn(size, |cell| (cell.y % 3 == 2).then_some(Passage::Solid));
    project
        .put("lane".into(), Map { objects: Arc::new((0..LANES).map(marker).collect()), collision, ..Map::new(size) });
    let count = enemies / LANES;
    let group = |lane| Group {
        monster: "creep-orc".into(),
        count,
        interval: MUSTER / count,
        start: 0,
        entrance: name(lane).as_str().into(),
    };
    let siege = Siege {
        map: "lane".into(),
        lane: vec![Ground::Open],
        plots: vec![Ground::Open],
        gold: u32::MAX,
        towers: vec!["classic".into()],
        health: "1000000".into(),
        waves: vec![Wave { rest: 0, gold: 0, groups: (0..LANES).map(group).collect() }],
        ..Siege::default()
    };
    project.put("classic".into(), siege);
    project
}
