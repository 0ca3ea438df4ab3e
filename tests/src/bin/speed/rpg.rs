use std::sync::Arc;

use undercroft_engine::bot;
use undercroft_engine::content::{Actor, Map, Movement, Object, Page, Role};
use undercroft_engine::geometry::{Cell, Size};
use undercroft_engine::play::{Input, MemoryHost, Start, State};
use undercroft_engine::project::Project;
use undercroft_tests::template;

use crate::Bench;

const TICKS: u32 = 600;

pub fn run(bench: &mut Bench) {
    if bench.wants("actors") {
        let [few, some, many] = [100, 1000, 10_000].map(|count| {
            let (project, mut host) = (crowd(count), MemoryHost::default());
            let mut state = State::new(&project, 1, Start::Cell("crowd".into(), Cell::new(2, 2)));
            let tick =
                Bench::time(7, || (0..TICKS).for_each(|_| state.tick(&project, [Input::default(); 2], &mut host)))
                    / TICKS;
            bench.note(&format!("a tick with {count} actors"), format!("{tick:.2?}"));
            tick
        });
        bench.against("a tick with 1,000", some, "10 ticks with 100", few * 10, 0.67);
        bench.against("a tick with 10,000", many, "100 ticks with 100", few * 100, 0.67);
    }
    if bench.wants("autoplay") {
        let project = template("classic");
        let time = Bench::time(3, || bot::run(&project, Start::Title, 0, 216_000, &|| false));
        bench.note("the bot plays an hour of the classic maze", format!("{time:.2?}"));
    }
}

/// An open map with one actor to every 16 cells, who wander, patrol, chase and stand in equal numbers.
fn crowd(count: i32) -> Project {
    let side = count.isqrt() + 1;
    let actor = |number: i32| {
        let at = Cell::new(number % side * 4, number / side * 4);
        let movement = match number % 4 {
            0 => Movement::Wander { range: 3 },
            1 => Movement::Patrol { route: vec![at + Cell::new(3, 3), at] },
            2 => Movement::Chase { sight: 6 },
            _ => Movement::Stand,
        };
        let pages = vec![Page { sprite: Some("villager_walk".into()), movement, ..Page::default() }];
        Object {
            name: format!("actor-{number}").as_str().into(),
            at,
            role: Role::Actor(Actor { pages }),
            ..Object::default()
        }
    };
    let mut project = template("blank");
    let objects = Arc::new((0..count).map(actor).collect());
    project.put("crowd".into(), Map { objects, ..Map::new(Size::new(4 * side, 4 * side)) });
    project
}
