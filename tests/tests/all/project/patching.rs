//! Saving changes only what was edited.

use undercroft_engine::content::Monster;
use undercroft_engine::dice::Random;
use undercroft_engine::text::{patch, read, read_into, write_file};
use undercroft_engine::walk::Walk;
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
    let old: Monster = read(text).unwrap();
    let mut new = old.clone();
    edit(&mut new);
    let patched = patch(text, &old, &new);
    assert_eq!(read::<Monster>(&patched).unwrap(), new, "{patched}");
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
