//! Saving changes only what was edited.

use undercroft_engine::content::{Command, Event, Map, Monster};
use undercroft_engine::dice::Random;
use undercroft_engine::text::{patch, read, read_into, write_file};
use undercroft_engine::walk::{FieldPath, Shape, Value, Walk, visit};
use undercroft_tests::{TEMPLATES, any, mutate, repeats, template};

const DRAKE: &str = r#"// Gets desperate when it is nearly dead.
Monster(
    name: "Drake",   /* big */
    sprite: "drake",
    stats: { "hp": 120, "level": 1, "power": 1 },
    ai: [
        // While it is healthy.
        (when: "user.hp > 20", choose: [
            (weight: 4, skill: "claw"),
            (weight: 1, skill: "lightning"),
        ]),
        (choose: [
            (weight: 1, skill: "claw"),
            (weight: 1, skill: "flee"), // keep this rare
        ]),
    ],
    // The end.
)
"#;

fn edited(text: &str, edit: impl FnOnce(&mut Monster)) -> String {
    edited_as(text, edit)
}

fn edited_as<T: Value>(text: &str, edit: impl FnOnce(&mut T)) -> String {
    let old: T = read(text).unwrap();
    let mut new = old.clone();
    edit(&mut new);
    let patched = patch(text, &old, &new);
    assert_eq!(read::<T>(&patched).unwrap(), new, "{patched}");
    patched
}

#[test]
fn changing_one_number_changes_one_line() {
    assert_eq!(edited(DRAKE, |drake| drake.ai[0].choose[0].weight = 9), DRAKE.replace("weight: 4", "weight: 9"));
    assert_eq!(edited(DRAKE, |drake| drake.stats.0[0].1 = 200), DRAKE.replace("120", "200"));
}

#[test]
fn a_field_that_was_left_out_is_added_in_its_place_and_style() {
    let patched = edited(DRAKE, |drake| drake.walker = Some("small".into()));
    assert_eq!(patched, DRAKE.replace("    stats:", "    walker: \"small\",\n    stats:"));
    assert_eq!(edited(&patched, |drake| drake.walker = None), DRAKE);
    let patched = edited(DRAKE, |drake| drake.ai[1].when = "round > 1".into());
    assert_eq!(patched, DRAKE.replace("(choose:", "(when: \"round > 1\", choose:"));
}

#[test]
fn comments_move_with_their_rows_even_when_those_are_edited_too() {
    let patched = edited(DRAKE, |drake| {
        drake.ai.swap(0, 1);
        drake.ai[0].choose.swap(0, 1);
        drake.ai[0].choose[0].weight = 2;
        let row = drake.ai[1].choose[1].clone();
        drake.ai[0].choose.insert(0, row);
    });
    let expected = r#"    ai: [
        (choose: [
            (weight: 1, skill: "lightning"),
            (weight: 2, skill: "flee"), // keep this rare
            (weight: 1, skill: "claw"),
        ]),
        // While it is healthy.
        (when: "user.hp > 20", choose: ["#;
    assert!(patched.contains(expected), "{patched}");
    assert!(["// Gets desperate", "/* big */", "// The end."].iter().all(|comment| patched.contains(comment)));
}

const GATE: &str = r#"Event(commands: [
    // Only once.
    Say(
        text: "Halt!
    Who goes there?", /* loud */
    ), // the guard
    If(when: "gold > 9"), // a bribe
    // For ever.
    Loop(commands: [
        Heal, // free
    ]),
])"#;

/// Moves a row to the start of a list, whose path is what it is once the row has left.
fn drag(root: &mut dyn Walk, from: &FieldPath, index: usize, to: impl FnOnce(&dyn Walk) -> FieldPath) {
    let list = from.get_mut(root).unwrap();
    let row = list.child(index).unwrap().boxed();
    list.remove(index);
    let list = to(root).get_mut(root).unwrap();
    list.insert(0);
    list.child_mut(0).unwrap().assign(row.as_ref());
}

#[test]
fn a_row_takes_its_comments_into_another_list() {
    let into_branch = |event: &mut Event| drag(event, &"commands".into(), 0, |_| "commands.0.then".into());
    let expected = r#"Event(commands: [
    If(when: "gold > 9", then: [
        // Only once.
        Say(
            text: "Halt!
    Who goes there?", /* loud */
        ), // the guard
    ]), // a bribe
    // For ever.
"#;
    for newline in ["\n", "\r\n"] {
        let patched = edited_as(&GATE.replace('\n', newline), into_branch);
        assert!(patched.starts_with(&expected.replace('\n', newline)), "{patched}");
    }
    let patched =
        edited_as(GATE, |event: &mut Event| drag(event, &"commands.2.commands".into(), 0, |_| "commands".into()));
    assert!(patched.starts_with("Event(commands: [\n    Heal, // free\n    // Only once."), "{patched}");
    assert!(patched.ends_with("    // For ever.\n    Loop(commands: []),\n])"), "{patched}");
}

#[test]
fn a_row_that_is_moved_edited_and_wrapped_in_a_new_one_keeps_its_comments() {
    let patched = edited_as(GATE, |event: &mut Event| {
        let Command::If { when, .. } = event.commands.remove(1) else { panic!() };
        let inner = Command::If { when, then: vec![Command::Heal], otherwise: Vec::new() };
        event.commands[1] = Command::Loop { when: "gold".into(), commands: vec![inner] };
    });
    let expected = r#"    // For ever.
    Loop(when: "gold", commands: [
        If(when: "gold > 9", then: [
            Heal, // free
        ]), // a bribe
    ]),
"#;
    assert!(patched.contains(expected), "{patched}");
}

#[test]
fn rows_that_are_only_retuned_keep_their_places_even_if_they_swap_values() {
    let text = DRAKE.replace("(weight: 4, skill: \"claw\"),", "(weight: 4, skill: \"claw\"), // often");
    let patched = edited(&text, |drake| (drake.ai[0].choose[0].weight, drake.ai[1].choose[0].weight) = (1, 4));
    assert!(patched.contains("(weight: 1, skill: \"claw\"), // often"), "{patched}");
}

/// The path, type and length of each list in a value.
fn lists(root: &dyn Walk) -> Vec<(FieldPath, &'static str, usize)> {
    let mut lists = Vec::new();
    visit(root, &mut |spot| {
        if matches!(spot.value.shape(), Shape::List) {
            lists.push((spot.path(), spot.value.type_name(), spot.value.children().count()));
        }
    });
    lists
}

#[test]
fn however_commands_are_dragged_each_keeps_its_own_comment() {
    let branch = |n| format!("// {n}\nIf(when: \"{n}\", then: [\n// {0}\nSay(text: \"{0}\"),\n]),\n", n + 1);
    let text = format!("Event(commands: [\n{}])", [0, 2, 4, 6].map(branch).concat());
    for seed in 0..repeats(300) {
        let mut dice = Random::new(seed);
        let patched = edited_as(&text, |event: &mut Event| {
            for _ in 0..=dice.below(5) {
                let filled: Vec<_> = lists(event).into_iter().filter(|list| list.2 > 0).collect();
                let (from, _, length) = any(&filled, &mut dice);
                drag(event, from, dice.below(*length as u64) as usize, |event| any(&lists(event), &mut dice).0.clone());
            }
        });
        for number in 0..8 {
            let [_, below] = patched.split(&format!("// {number}\n")).collect::<Vec<_>>()[..] else {
                panic!("{patched}")
            };
            assert!(below.lines().next().unwrap().contains(&format!("\"{number}\"")), "seed {seed}\n{patched}");
        }
    }
}

#[test]
fn attributes_and_comments_are_skipped_wherever_ron_allows_them() {
    let text = "#![enable(implicit_some)] # ! [type = \"]\"] Monster(loot: Some /* c */ (\"a\"), ai: [(), // d\n])";
    assert_eq!(edited(text, |drake| drake.loot = Some("b".into())), text.replace("\"a\"", "\"b\""));
}

#[test]
fn a_comment_stays_with_a_row_that_moves_inside_one_that_moves() {
    let text = r#"Event(commands: [If(when: "1"), If(when: "2", then: [If(when: "3", then: [/* kept */ Heal]), If(when: "4")])])"#;
    let moved = r#"Event(commands: [If(when: "1", then: [If(when: "2", then: [If(when: "3"), If(when: "4", then: [Heal])])])])"#;
    let [old, new]: [Event; 2] = [text, moved].map(|text| read(text).unwrap());
    let patched = patch(text, &old, &new);
    assert!(patched.contains("/* kept */") && read(&patched) == Ok(new), "{patched}");
}

#[test]
fn a_map_is_written_as_it_was_read_whatever_its_cells_name() {
    for rows in [r##"<to\"#wn> ~a\"b"##, "<town> ~wall\u{3000} .", "<town> 1,1\u{3000}"] {
        let map: Map = read(&format!("Map(layers: [(tiles: \"@0,0\n{rows}\")])")).unwrap();
        assert_eq!(read(&write_file(&map)), Ok(map));
    }
}

#[test]
fn line_ends_a_byte_order_mark_and_some_are_kept() {
    let windows = |text: &str| {
        format!("\u{feff}#![enable(implicit_some)]\n{text}")
            .replace('\n', "\r\n")
            .replace("    stats", "    loot: Some(\"a\"),\r\n    stats")
    };
    let edit = |drake: &mut Monster| drake.ai[1].choose.push(Default::default());
    assert_eq!(edited(&windows(DRAKE), edit), windows(&edited(DRAKE, edit)));
    assert_eq!(
        edited(&windows(DRAKE), |drake| drake.loot = Some("b".into())),
        windows(DRAKE).replace("Some(\"a\")", "Some(\"b\")")
    );
}

#[test]
fn files_leave_out_defaults_and_some() {
    let monster =
        Monster { name: "Rat".into(), sprite: "rat".into(), loot: Some("scraps".into()), ..Monster::default() };
    assert_eq!(write_file(&monster), "Monster(\n    name: \"Rat\",\n    sprite: \"rat\",\n    loot: \"scraps\",\n)\n");
}

/// The text with comments and odd spacing after some of its commas and brackets.
fn untidy(text: &str, dice: &mut Random) -> String {
    const INSERTS: [&str; 9] =
        ["", "", "", "", " // note, (x]\n", " /* a /* b */ \" */ ", "\n", "\n\n  // above\n", "\t"];
    let (mut out, mut in_string, mut is_escaped) = (String::new(), false, false);
    for letter in text.chars() {
        if !in_string && matches!(letter, ',' | ')' | ']') {
            out.push_str(any::<&str>(&INSERTS, dice));
        }
        out.push(letter);
        in_string ^= letter == '"' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        if !in_string && matches!(letter, ',' | '(' | '[' | '{' | ':') {
            out.push_str(any::<&str>(&INSERTS, dice));
        }
    }
    out
}

fn reread(text: &str, like: &dyn Walk) -> Box<dyn Walk> {
    let mut value = like.fresh();
    read_into(text, value.as_mut()).unwrap_or_else(|error| panic!("{error}\n{text}"));
    value
}

#[test]
fn any_edits_to_any_layout_read_back_as_they_were_made() {
    let projects = TEMPLATES.map(template);
    let items: Vec<_> =
        projects.iter().flat_map(|project| project.entries().map(|(_, entry)| entry.value().unwrap())).collect();
    for seed in 0..repeats(1500) {
        let mut dice = Random::new(seed);
        let old = *any(&items, &mut dice);
        let text = untidy(&write_file(old), &mut dice);
        assert!(reread(&text, old).same(old), "seed {seed}");
        let mut new = old.boxed();
        (0..=dice.below(6)).for_each(|_| mutate(new.as_mut(), &mut dice, true));
        let patched = patch(&text, old, new.as_ref());
        assert!(reread(&patched, old).same(new.as_ref()), "seed {seed}\n{text}\n{patched}");
    }
}
