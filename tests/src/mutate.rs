//! Random edits to any value, for property tests.

use undercroft_engine::dice::{Dice, Random};
use undercroft_engine::project::Project;
use undercroft_engine::walk::{self, Shape, TextKind, Walk};

const TEXTS: [&str; 8] =
    ["", "x", "a \"quoted\" \\ word", "// not a comment", "two\nlines", "地下城 /* */", "it's, (fine)]", "1 + 1"];

/// One element of a slice.
pub fn any<'a, T>(choices: &'a [T], dice: &mut Random) -> &'a T {
    &choices[dice.below(choices.len() as u64) as usize]
}

/// Changes a number, a text or a choice somewhere in a value, or adds, removes or moves an element. Numbers go to
/// the ends of their fields' ranges and, if `wild`, to the ends of their types.
pub fn mutate(root: &mut dyn Walk, dice: &mut Random, wild: bool) {
    let mut places = Vec::new();
    walk::visit(root, &mut |spot| {
        let is_fixed = matches!(spot.value.shape(), Shape::Record(_) | Shape::Tuple(_) | Shape::Text(TextKind::Grid));
        if !is_fixed && spot.field.is_none_or(|field| field.name != "format") {
            places.push((
                spot.trail.iter().map(|&(_, index)| index).collect::<Vec<_>>(),
                spot.field.and_then(|field| field.range),
            ));
        }
    });
    if places.is_empty() {
        return;
    }
    let (indices, range) = any(&places, dice);
    let value = indices.iter().fold(root, |here, &index| here.child_mut(index).unwrap());
    let count = (value as &dyn Walk).children().count() as u64;
    match (value.shape(), dice.below(3)) {
        (Shape::Int { min, max }, _) => {
            let (min, max) = range.filter(|_| !wild).unwrap_or((min, max));
            let choices = [min, max, 0, 1, value.int().saturating_add(1), dice.range(-20, 200)];
            value.set_int(*any(&choices, dice).clamp(&min, &max));
        }
        (Shape::Bool, _) => value.set_int(1 - value.int()),
        (Shape::Text(_), _) => drop(value.set_text(any::<&str>(&TEXTS, dice))),
        (Shape::Choice { variants, .. }, _) => value.choose(dice.below(variants.len() as u64) as usize),
        (Shape::List | Shape::Table, 0) if count > 1 => {
            value.shift(dice.below(count) as usize, dice.below(count) as usize)
        }
        (_, 1) if count > 0 => value.remove(dice.below(count) as usize),
        _ => value.insert(dice.below(count + 1) as usize),
    }
}

/// [`mutate`]s one item of a project, unless that takes it past a limit.
pub fn mutate_project(project: &mut Project, dice: &mut Random, wild: bool) {
    // By kind first, or sprites would get most of the edits.
    let kinds: Vec<_> =
        undercroft_engine::content::Kind::ALL.iter().filter(|kind| project.keys(**kind).next().is_some()).collect();
    let key = *any(&project.keys(**any(&kinds, dice)).collect::<Vec<_>>(), dice);
    let mut item = project.item(key).unwrap().boxed();
    mutate(item.as_mut(), dice, wild);
    if key.kind.over_limit(item.as_ref()).is_none() {
        project.put_item(key, item);
    }
}

/// Damages some bytes: flips, cuts, repeats or replaces a stretch.
pub fn damage(bytes: &[u8], dice: &mut Random) -> Vec<u8> {
    const SPLINTERS: [&str; 14] =
        ["(", ")", "[", "\"", "r\"", "/*", "//", ",", "*99999999999", "@", "<", "-", "99999999999999999999", "é"];
    let mut bytes = bytes.to_vec();
    for _ in 0..=dice.below(3) {
        let start = dice.below(bytes.len() as u64) as usize;
        let end = (start + dice.below(12) as usize).min(bytes.len());
        let with = match dice.below(4) {
            0 => Vec::new(),
            1 => bytes[start..end].repeat(2),
            2 => bytes[start..end].iter().map(|byte| byte ^ (1 << dice.below(7))).collect(),
            _ => any(&SPLINTERS, dice).as_bytes().to_vec(),
        };
        bytes.splice(start..end, with);
    }
    bytes
}
