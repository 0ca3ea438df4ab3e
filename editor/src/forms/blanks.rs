//! Filling in what is new, so that it works as it is.

use undercroft_engine::content::{Key, Kind};
use undercroft_engine::project::Project;
use undercroft_engine::value::{Symbol, Text};
use undercroft_engine::walk::{self, Shape, TextKind, Walk};

use super::edit::follow;
use crate::widgets::sentence;

/// A new item of the key's kind that works as it is, named after its id.
pub fn starter(project: &Project, key: Key) -> Box<dyn Walk> {
    let mut item = key.kind.starter(project);
    let name = walk::FieldPath::from("name").get_mut(item.as_mut()).ok().and_then(|name| name.downcast_mut::<Text>());
    name.into_iter().for_each(|name| name.0 = sentence(&key.id.replace(['-', '_'], " ")));
    fill_blanks(item.as_mut(), &[], project, key);
    item
}

/// Gives each empty reference in the value at `at` something to refer to, each new part a name of its own, and each
/// number a value in its range, so that adding a row adds no problem.
pub fn fill_blanks(root: &mut dyn Walk, at: &[usize], project: &Project, home: Key) {
    // A bare name depends on the item chosen beside it, which the first round fills in.
    for _round in 0..2 {
        let (mut fills, mut numbers) = (Vec::new(), Vec::new());
        let whole: &dyn Walk = root;
        walk::visit(whole, &mut |spot| {
            let indices = || spot.trail.iter().map(|&(_, index)| index);
            if indices().take(at.len()).eq(at.iter().copied()) {
                fills.extend(fill(spot, whole, project, home).map(|text| (indices().collect::<Vec<_>>(), text)));
                if let (Shape::Int { .. }, Some((least, _))) = (spot.value.shape(), spot.field.and_then(|it| it.range))
                {
                    numbers.extend((spot.value.int() < least).then(|| (indices().collect::<Vec<_>>(), least)));
                }
            }
        });
        for (indices, number) in numbers {
            follow(root, &indices).into_iter().for_each(|value| value.set_int(number));
        }
        for (indices, text) in fills {
            follow(root, &indices).map(|value| value.set_text(&text));
        }
    }
}

fn fill(spot: &walk::Spot<'_>, root: &dyn Walk, project: &Project, home: Key) -> Option<Symbol> {
    let Shape::Text(kind) = spot.value.shape() else { return None };
    if let TextKind::Declares(part) = kind {
        let (own, taken) = (spot.value.text(), walk::declared(root, part));
        let stem = if own.is_empty() {
            part.noun()
        } else {
            own.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '_').to_owned()
        };
        let is_unique = !own.is_empty() && taken.iter().filter(|name| ***name == *own).count() == 1;
        return (1..)
            .map(|number| format!("{stem}_{number}").as_str().into())
            .find(|name| !taken.contains(name))
            .filter(|_| !is_unique);
    }
    let choices: Vec<Symbol> = match kind {
        TextKind::Grid => return None,
        _ if !spot.value.text().is_empty() => return None,
        TextKind::Item(kind) => project.keys(kind).filter(|key| *key != home).map(|key| key.id).collect(),
        TextKind::Look => project.keys(Kind::Sprite).map(|key| key.id).collect(),
        TextKind::Name(part) => {
            project.parts(part, walk::owner_in(part, home, spot.trail.iter().rev().map(|&(value, _)| value)))
        }
        TextKind::Asset(kind) => super::asset::paths(project, kind).collect(),
        _ => return None,
    };
    // A table's keys must differ.
    let table =
        spot.trail.iter().rev().nth(1).map(|&(value, _)| value).filter(|value| matches!(value.shape(), Shape::Table));
    let is_key = |choice: &Symbol| {
        table.is_some_and(|table| table.children().filter_map(|row| row.child(0)).any(|key| key.text() == **choice))
    };
    let list = spot.trail.last().map(|&(value, _)| value).filter(|value| matches!(value.shape(), Shape::List));
    let is_listed = |choice: &Symbol| list.is_some_and(|list| list.children().any(|row| row.text() == **choice));
    choices.into_iter().filter(|choice| !is_key(choice)).min_by_key(is_listed)
}
