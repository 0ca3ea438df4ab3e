//! Damaged files are refused or imported, but never crash and never make what can't be saved or drawn.

use undercroft_editor::export::Export;
use undercroft_editor::import::{Becomes, Draft, Options};
use undercroft_engine::content::Map;
use undercroft_engine::dice::scramble;
use undercroft_engine::project::Project;
use undercroft_engine::tiles::thumbnail;

use super::samples::{CASTLE_LDTK, CELLAR_LDTKL, PACKED, VILLAGE_JSON, VILLAGE_TMX, tmx};
use super::{Brought, Desk};

const ROUNDS: u64 = 400;
const NUMBERS: [&str; 12] =
    ["0", "1", "-1", "7", "0.5", "33", "65536", "2147483647", "-2147483648", "4294967295", "1e308", "-1e308"];

/// Mostly swaps a number for an awkward one, since other damage seldom gets past the parser.
fn mutate(text: &mut String, seed: u64) {
    let roll = |salt: u64, bound: usize| (scramble(scramble(seed) ^ salt) % bound as u64) as usize;
    let start = roll(1, text.len());
    let run_from = |is_in: fn(char) -> bool| {
        let first = start + text[start..].find(is_in)?;
        Some(first..first + text[first..].find(|letter| !is_in(letter))?)
    };
    let (range, new) = match roll(2, 8) {
        0 => (Some(start..(start + roll(3, 30)).min(text.len())), ""),
        1 => (run_from(|letter| letter.is_ascii_alphabetic()), ["", "A", "true", " ", "{"][roll(3, 5)]),
        _ => (run_from(|letter| letter.is_ascii_digit()), NUMBERS[roll(3, NUMBERS.len())]),
    };
    range.into_iter().for_each(|range| text.replace_range(range, new));
}

fn fuzz(name: &str, sample: &str) {
    let (desk, mut accepted) = (Desk::new(), 0);
    desk.write("castle/Cellar.ldtkl", CELLAR_LDTKL);
    for seed in 0..ROUNDS {
        let mut text = sample.to_owned();
        (0..=seed % 3).for_each(|step| mutate(&mut text, seed * 3 + step));
        let mut draft = Draft::new(&Project::default(), &desk.path("game"));
        if let Err(error) = draft.read(&desk.write(name, &text)) {
            assert!(error.contains(name), "seed {seed}: {error}");
            continue;
        }
        let becomes = [Becomes::Marker, Becomes::Chest, Becomes::Portal, Becomes::Npc][seed as usize % 4];
        let classes = draft.classes().into_keys().map(|class| (class, becomes)).collect();
        let collision = (seed % 5 == 0).then(|| draft.layers().into_iter().map(|layer| layer.name).collect());
        let finished = draft.finish(&Options { classes, collision, ..Options::default() });
        let (project, imported) = finished.unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        for (id, map) in project.all::<Map>() {
            thumbnail(&project, map, 16);
            let _ = Export::new(&project, id, &desk.path("out.tmx"));
        }
        accepted += 1;
        if accepted % 20 == 0 {
            Brought { project, imported }.assert_saves();
        }
    }
    assert!(accepted > 10, "only {accepted} files got as far as the conversion");
}

#[test]
fn damaged_tmx() {
    fuzz("a.tmx", VILLAGE_TMX);
}

#[test]
fn damaged_chunks() {
    let layer = |(how, data)| {
        format!(
            r#"<layer><data encoding="base64" compression="{how}"><chunk x="-3" y="2" width="3" height="2">{data}</chunk></data></layer>"#
        )
    };
    fuzz("a.tmx", &tmx(&PACKED.map(layer).concat()).replace("<map ", "<map infinite=\"1\" "));
}

#[test]
fn damaged_json() {
    fuzz("a.json", VILLAGE_JSON);
}

#[test]
fn damaged_ldtk() {
    fuzz("a.ldtk", CASTLE_LDTK);
}
