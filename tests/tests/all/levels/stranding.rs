//! Moves other than spending keys that strand the player.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use undercroft_engine::content::{self, Key, Map, MenuAction, Object};
use undercroft_engine::dice::{Dice, Random};
use undercroft_engine::geometry::Cell;
use undercroft_engine::project::Project;
use undercroft_tests::with_files;

use super::proof::{NONE, intend, person, start, told};
use super::sketch::{DOOR, KEY, map, portal, sides};

const FILES: [(&str, &str); 4] = [
    ("items/key.ron", "Item(price: 10)"),
    ("shops/buys.ron", "Shop()"),
    ("shops/sells.ron", r#"Shop(wares: ["key"])"#),
    ("shops/inn.ron", "Shop(pays: 0)"),
];

/// A level in which each letter always means the same. `x` is the cell that `w` and `y` wall up, and `z` opens.
fn level(drawing: &str) -> Project {
    let cell = map(drawing, &[]).object("x".into()).map_or(Cell::default(), |object| object.at);
    let tile = |tile| format!(r#"ChangeTile(at: {cell}, tile: "t:{tile},0")"#);
    let roles = [
        ('V', person("End()")),
        ('L', r#"Door(key: "key", spends_key: false)"#.to_owned()),
        ('p', portal("start", "m")),
        ('q', portal("start", "S")),
        ('b', person(r#"Shop(shop: "buys")"#)),
        ('t', person(r#"Choice(answers: [(label: "No"), (label: "Yes", commands: [Take(items: ["key"])])])"#)),
        ('r', r#"Actor(pages: [(trigger: Touch, commands: [Take(items: ["key"]), Vanish])])"#.to_owned()),
        ('g', r#"Actor(pages: [(when: "not flag.pass", sprite: "guard")])"#.to_owned()),
        ('n', person(r#"SetFlag(flag: "pass")"#)),
        ('o', person(r#"SetFlag(flag: "pass"), Vanish"#)),
        ('f', person(r#"SetFlag(flag: "pass", on: false)"#)),
        ('w', person(&tile(1))),
        ('y', format!("Actor(pages: [(trigger: Touch, commands: [{}])])", tile(1))),
        ('z', person(&tile(0))),
    ];
    start(drawing, &roles.each_ref().map(|(letter, role)| (*letter, role.as_str())), &FILES)
}

fn strands(order: &str) -> [String; 1] {
    [format!("warning: {order} strands the player: the victory in `V` can no longer be reached")]
}

/// Expects one warning, which `intended` on an object silences.
fn expect(drawing: &str, order: &str, object: &str) {
    let mut project = level(drawing);
    assert_eq!(told(&project), strands(order), "{drawing}");
    intend(&mut project, object);
    assert_eq!(told(&project), NONE, "{drawing}");
}

#[test]
fn a_one_way_portal_strands_whoever_leaves_a_key_or_a_flag_behind() {
    expect("k.S.p#m.A.V", "leaving by the portal `p` without items/key", "p");
    expect("k.S.p#m.L.V", "leaving by the portal `p` without items/key", "p");
    expect("n.S.p#m.g.V", "leaving by the portal `p` without the flag `pass`", "p");
    expect("Sk.p#m.A.V ...##.####", "leaving by the portal `p` without items/key", "p");
    expect("k.S.p#m.A.. #########qV", "leaving by the portal `p` without items/key", "p");
    for safe in ["Sk.p#m.A.V", "k.S.p#qm.A.V", "k.S.L.p#m.A.V", "S.p#km.A.V", "k.S.p#Vm.A.c"] {
        assert_eq!(told(&level(safe)), NONE, "{safe}");
    }
}

#[test]
fn the_portal_that_is_named_is_the_one_after_which_it_is_too_late() {
    let roles = [('p', portal("start", "m")), ('q', portal("start", "e")), ('V', person("End()"))];
    let project = start("k.S.p#m.q#e.A.V", &roles.each_ref().map(|(letter, role)| (*letter, role.as_str())), &[]);
    assert_eq!(told(&project), strands("leaving by the portal `p` without items/key"));
}

#[test]
fn a_key_left_behind_can_make_an_order_of_doors_a_losing_one() {
    let order = "leaving by the portal `p` without items/key, then spending items/key on `B`";
    assert_eq!(told(&level("k.S.p#c.B.ml.A.V")), strands(order));
}

#[test]
fn a_key_that_is_used_up_is_missed_by_a_door_or_an_event_that_only_looks_at_it() {
    expect("c.A.Sk.L.V", "spending items/key on `A`", "A");
    assert_eq!(told(&level("Sk.L.A.V")), NONE);
    let judge = person(r#"If(when: "item.key", then: [End()])"#);
    assert_eq!(told(&start("c.A.Sk.V", &[('V', &judge)], &[])), strands("spending items/key on `A`"));
}

#[test]
fn a_portal_is_a_trap_if_the_way_back_lies_behind_a_door_that_never_opens() {
    let warning = "warning: beyond the portal `p` the game can't be won, and there is no way back";
    assert!(told(&level("VS.p#m.A.q")).contains(&warning.to_owned()));
}

#[test]
fn a_key_that_the_partys_menu_sells_is_never_lost() {
    let mut project = level("bSk.A.V");
    project.edit::<content::Game, _>(Key::game().id.into(), |game| {
        game.explore.menu[0].action = MenuAction::Shop { shop: "sells".into() };
    });
    assert_eq!(told(&project), NONE);
}

#[test]
fn selling_a_key_strands_the_player_unless_it_can_be_had_again() {
    expect("bSk.A.V", "selling items/key to `b`", "b");
    for shop in ["sells", "inn"] {
        let keeper = person(&format!(r#"Shop(shop: "{shop}")"#));
        assert_eq!(told(&start("bSk.A.V", &[('b', &keeper), ('V', &person("End()"))], &FILES)), NONE);
    }
    assert_eq!(told(&with_files(level("bSk.A.V"), &[("items/key.ron", "Item()")])), NONE);
    assert_eq!(told(&level("Sk.A.V ####b#")), NONE);
}

#[test]
fn an_event_strands_the_player_by_taking_a_key_turning_off_a_flag_or_putting_up_a_wall() {
    expect("tSk.A.V", "having `t` take items/key", "t");
    expect("r.Sk.A.V", "having `r` take items/key", "r");
    expect("fS.g.V #o####", "having `f` turn off the flag `pass`", "f");
    expect("wS.x.V", "having `w` put up a wall at (3, 0)", "w");
    for safe in ["fS.g.V #n####", "wS.x.V #z####", "S.x.y.V"] {
        assert_eq!(told(&level(safe)), NONE, "{safe}");
    }
}

#[test]
fn a_key_that_is_taken_in_exchange_for_the_way_is_no_loss() {
    let toll =
        r#"Actor(pages: [(sprite: "guard", commands: [If(when: "item.key", then: [Take(items: ["key"]), Vanish])])])"#;
    assert_eq!(told(&start("kS.g.V", &[('g', toll), ('V', &person("End()"))], &[])), NONE);
}

/// A level with more objects, each on the cell of a letter.
fn crowded(drawing: &str, roles: &[(char, String)], more: &[(char, String)]) -> Project {
    let mut project = level(drawing);
    let objects = |roles: &[(char, String)]| {
        let roles: Vec<_> = roles.iter().map(|(letter, role)| (*letter, role.as_str())).collect();
        let mut objects = map(drawing, &roles).objects.to_vec();
        objects.retain(|object| roles.iter().any(|(letter, _)| object.name.starts_with(*letter)));
        objects
    };
    project.edit("start".into(), |map: &mut Map| {
        let (all, own) = (Arc::make_mut(&mut map.objects), objects(roles));
        all.retain(|object| own.iter().all(|other| other.at != object.at));
        all.extend(own.into_iter().chain(objects(more).into_iter().map(|it| Object { name: "second".into(), ..it })));
    });
    project
}

#[test]
fn the_usual_ways_of_keeping_a_player_from_a_trap_are_understood() {
    let unseen = |trigger: &str, when: &str, commands: &str| {
        format!(r#"Actor(pages: [(trigger: {trigger}, when: "{when}", commands: [{commands}])])"#)
    };
    let (take, say) = (r#"Take(items: ["key"])"#, r#"Say(text: "No.")"#);
    let guard = || r#"Actor(pages: [(when: "not item.key", sprite: "guard")])"#.to_owned();
    let arrive = r#"Teleport(to: Map(map: "start", marker: "m")), SetFlag(flag: "seen")"#;
    let count = format!(r#"Set(variable: "n", to: "item.gem"), If(when: "var.n == 0", then: [{take}])"#);
    let repaint = unseen("Enter", "", r#"ChangeTile(at: (4, 0), tile: "t:0,0")"#);
    let second_end = person(r#"If(when: "not flag.pass", then: [End()])"#);
    for project in [
        crowded("k.S.u.p#m.A.V", &[('u', unseen("Touch", "not item.key", "Move(to: (3, 0))"))], &[]),
        crowded("k.S.p#m.A.V", &[], &[('p', unseen("Touch", "not item.key", say))]),
        crowded(
            "Sk.u#m.A.V j#########",
            &[('u', unseen("Touch", "", arrive)), ('j', unseen("Enter", "flag.seen", take))],
            &[],
        ),
        crowded("Sek.u.A.V", &[('e', r#"Key(item: "gem")"#.into()), ('u', unseen("Touch", "", &count))], &[]),
        crowded("k.S.g.p#m.L.V", &[('g', guard())], &[('S', repaint)]),
        crowded("Sk.u.A.V", &[('u', unseen("Touch", "", say))], &[('u', unseen("Touch", "", take))]),
        crowded("Sk...V ##n#W#", &[('W', second_end)], &[]),
    ] {
        assert_eq!(told(&project), NONE, "{:?}", project.get::<Map>("start".into()).unwrap().objects);
    }
    let mut project = crowded("Sk.A.V tW####", &[('W', person("End()"))], &[]);
    intend(&mut project, "W");
    assert_eq!(told(&project), NONE);
}

#[test]
fn a_guard_who_walks_or_a_fight_that_may_be_lost_makes_a_trap_doubtful() {
    let patrol =
        r#"Actor(pages: [(when: "not item.key", sprite: "guard", movement: Patrol(route: [(4, 0), (5, 0)]))])"#;
    let ambush =
        r#"Actor(pages: [(trigger: Touch, commands: [Battle(encounter: "e", lost: [Give(items: ["key"])]), Vanish])])"#;
    for role in [patrol, ambush] {
        let problems = told(&crowded("k.S.g.p#m.A.V", &[('g', role.into())], &[]));
        assert!(problems.iter().all(|problem| problem.contains("if events allow")), "{problems:?}");
    }
}

#[test]
fn what_depends_on_gold_is_not_called_certain() {
    let thief = person(r#"If(when: "gold > 99", then: [Take(items: ["key"])])"#);
    let warning = "warning: if events allow having `t` take items/key, that strands the player: the victory in `V` can no longer be reached";
    assert_eq!(told(&start("tSk.A.V", &[('t', &thief), ('V', &person("End()"))], &[])), [warning]);
}

#[test]
fn in_a_game_without_a_victory_only_a_player_who_is_shut_in_is_stranded() {
    let shut_in = "warning: leaving by the portal `p` without items/key strands the player: the portal `q` can no longer be reached";
    assert_eq!(told(&level("k.S.p#m.L.q")), [shut_in]);
    let poorer = "warning: selling items/key to `b` leaves the chest `c` out of reach for good";
    assert_eq!(told(&level("bSk.A.c #q#####")), [poorer]);
}

#[test]
fn a_row_of_2000_one_way_maps_is_proven_and_a_trap_near_its_end_is_found() {
    let mut project = start("S.p", &[('p', &portal("0", "u"))], &[]);
    let link = |drawing, next: usize| map(drawing, &[('k', KEY), ('A', DOOR), ('p', &portal(&next.to_string(), "u"))]);
    (0..2000).for_each(|number| project.put(number.to_string().as_str().into(), link("k.u.A.p", number + 1)));
    project.put::<Map>("2000".into(), map("u.V", &[('V', &person("End()"))]));
    assert_eq!(told(&project), NONE);
    project.put("1990".into(), link("k.u.p", 1991));
    project.put("1991".into(), link("u.A.p", 1992));
    let problems = told(&project);
    assert!(problems.len() == 1 && problems[0].contains("the portal `p` without items/key strands"), "{problems:?}");
}

/// A game of a [`level`], by rules that share nothing with the engine's.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Game {
    at: Cell,
    keys: u8,
    has_pass: bool,
    has_wall: bool,
    has_won: bool,
    used: BTreeSet<char>,
}

impl Game {
    /// After pressing towards a cell.
    fn towards(&self, cell: Cell, letters: &BTreeMap<Cell, char>) -> Self {
        let (mut next, letter) = (self.clone(), letters.get(&cell).copied().unwrap_or('#'));
        let find = |wanted| letters.iter().find(|&(_, &letter)| letter == wanted).map_or(self.at, |(&cell, _)| cell);
        match letter {
            _ if self.used.contains(&letter) => next.at = cell,
            'A' | 'B' | 'L' if self.keys > 0 => next.keys -= u8::from(next.used.insert(letter) && letter != 'L'),
            'k' | 'l' => (next.at, next.keys) = (cell, self.keys + u8::from(next.used.insert(letter))),
            'r' => (next.at, next.keys) = (cell, self.keys.saturating_sub(next.used.insert(letter).into())),
            'b' | 't' => next.keys = self.keys.saturating_sub(1),
            'p' => next.at = find('m'),
            'q' => next.at = find('S'),
            'n' | 'f' => next.has_pass = letter == 'n',
            'o' => next.has_pass = next.used.insert(letter),
            'w' | 'z' => next.has_wall = letter == 'w',
            'y' => (next.at, next.has_wall) = (cell, true),
            'V' => next.has_won = true,
            'g' if self.has_pass => next.at = cell,
            'x' if !self.has_wall => next.at = cell,
            '.' | 'S' | 'm' => next.at = cell,
            _ => {}
        }
        next
    }
}

/// Whether the game can be won, and whether it can come to where it no longer can.
fn play_every_game(drawing: &str) -> (bool, bool) {
    let rows = (0..).zip(drawing.split(' '));
    let letters: BTreeMap<_, _> =
        rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, letter)| (Cell::new(x, y), letter))).collect();
    let first = Game { at: *letters.iter().find(|(_, letter)| **letter == 'S').unwrap().0, ..Game::default() };
    let (mut earlier, mut waiting) = (BTreeMap::from([(first.clone(), Vec::new())]), vec![first.clone()]);
    while let Some(game) = waiting.pop() {
        for next in sides(game.at).map(|side| game.towards(side, &letters)).into_iter().filter(|_| !game.has_won) {
            waiting.extend((!earlier.contains_key(&next)).then(|| next.clone()));
            earlier.entry(next).or_default().push(game.clone());
        }
    }
    let mut hopeful: Vec<_> = earlier.keys().filter(|game| game.has_won).cloned().collect();
    while let Some(game) = hopeful.pop() {
        hopeful.extend(earlier.remove(&game).into_iter().flatten());
    }
    (!earlier.contains_key(&first), !earlier.is_empty())
}

/// Two corridors with alcoves, the first with the start and a portal to the second.
fn random_drawing(dice: &mut Random) -> String {
    let mut rows = [*b".......#.......", *b"###############"];
    let mut roll = |count: usize| dice.range(0, count as i64 - 1) as usize;
    let sets = ["k", "A", "l", "B", "L", "q", "b", "t", "r", "go", "gof", "gnf", "xw", "xy", "xwz"];
    let mut letters = vec![(b'S', 0), (b'p', 0), (b'm', 1), (b'V', roll(4).min(1))];
    for set in ["kA"].into_iter().chain((0..2 + roll(3)).map(|_| sets[roll(sets.len())]).collect::<Vec<_>>()) {
        letters.extend(set.bytes().map(|letter| (letter, roll(2))));
    }
    for (letter, room) in letters {
        let is_alcove = b"pqVbtnofwz".contains(&letter) || (b"kl".contains(&letter) && roll(2) == 0);
        let free: Vec<_> = (8 * room..8 * room + 7)
            .filter(|&x| rows[usize::from(is_alcove)][x] == b".#"[usize::from(is_alcove)])
            .collect();
        if !free.is_empty() && !rows.concat().contains(&letter) {
            rows[usize::from(is_alcove)][free[roll(free.len())]] = letter;
        }
    }
    rows.map(|row| String::from_utf8_lossy(&row).into_owned()).join(" ")
}

#[test]
fn on_random_levels_every_certain_trap_is_true_and_few_traps_are_missed() {
    let (mut dice, mut traps, mut missed, mut unsure) = (Random::new(5), 0, Vec::new(), 0);
    for _ in 0..undercroft_tests::repeats(1000) {
        let drawing = random_drawing(&mut dice);
        let ((can_win, can_lose), problems) = (play_every_game(&drawing), told(&level(&drawing)));
        let has = |words| problems.iter().any(|problem| problem.contains(words));
        let is_sure = problems.iter().any(|problem| problem.contains("the victory") && !problem.contains("if events"));
        assert!(can_lose || !is_sure, "{drawing}: {problems:?}");
        if can_win && can_lose {
            traps += 1;
            unsure += usize::from(!is_sure && has("strands"));
            missed.extend((!has("strands") && !has("no way back")).then_some(drawing));
        }
    }
    println!("{} of {traps} traps were missed, and {unsure} were not called certain", missed.len());
    assert!(traps > 100 && (missed.len() + unsure) * 10 <= traps, "{missed:#?}");
}
