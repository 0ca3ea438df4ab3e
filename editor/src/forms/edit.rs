//! What a form's widgets ask for, and carrying it out.

use undercroft_engine::content::{Answer, Command, Key, Kind, Page};
use undercroft_engine::formula::Formula;
use undercroft_engine::project::Project;
use undercroft_engine::value::{Symbol, Text};
use undercroft_engine::walk::{self, Shape, TextKind, Walk};

use crate::widgets::sentence;

/// A change to the value that some child indices lead to.
pub struct Edit {
    pub at: Vec<usize>,
    pub change: Change,
}

pub enum Change {
    Int(i64),
    Text(String),
    /// Becomes another variant.
    Choose(usize),
    /// Adds an element, as a variant if one is given, or fills an optional value.
    Insert(usize, Option<usize>),
    /// Adds a copy of a value as an element.
    Paste(usize, Box<dyn Walk>),
    Remove(usize),
    /// Moves the element that `from` leads to into this list, before what is now at `to`.
    Take {
        from: Vec<usize>,
        to: usize,
    },
}

fn follow<'a>(root: &'a mut dyn Walk, indices: &[usize]) -> Option<&'a mut dyn Walk> {
    indices.iter().try_fold(root, |here, &index| here.child_mut(index))
}

impl Edit {
    /// Applies the edit to an item. A part that gets a new name keeps its uses.
    pub fn apply_to_item(self, project: &mut Project, key: Key) -> Result<(), String> {
        let item = project.require(key)?;
        if let (Some(field), Change::Text(name)) =
            (self.at.iter().try_fold(item, |here, &index| here.child(index)), &self.change)
            && let Shape::Text(TextKind::Declares(part)) = field.shape()
            && part.owner() == key.kind
            && walk::declared(item, part).iter().filter(|held| ***held == field.text()).count() == 1
        {
            let old = field.text().as_ref().into();
            return project.rename_part(part, key.id, old, name);
        }
        let mut copy = item.boxed();
        self.apply(copy.as_mut(), project, key);
        project.put_item(key, copy);
        Ok(())
    }

    pub fn apply(self, root: &mut dyn Walk, project: &Project, home: Key) {
        let Self { mut at, change } = self;
        if let Change::Take { from, to } = change {
            take(root, from, at, to);
            return;
        }
        let Some(value) = follow(root, &at) else { return };
        match change {
            Change::Int(number) => return value.set_int(number),
            Change::Text(text) => return drop(value.set_text(&text)),
            Change::Remove(index) => return value.remove(index),
            Change::Take { .. } => return,
            Change::Choose(variant) => choose(value, variant),
            Change::Insert(index, variant) => at.push(insert(value, index, variant)),
            Change::Paste(index, copy) => {
                value.insert(index);
                value.child_mut(index).into_iter().for_each(|element| element.assign(copy.as_ref()));
                at.push(index);
            }
        }
        fill_blanks(root, &at, project, home);
    }
}

/// Adds an element, and returns where it went.
fn insert(list: &mut dyn Walk, index: usize, variant: Option<usize>) -> usize {
    // The first page that applies wins, so a new one goes in front, and looks like the one that it overrules.
    if let Some(pages) = list.downcast_mut::<Vec<Page>>().filter(|pages| !pages.is_empty()) {
        pages.insert(0, Page { when: Formula::default(), commands: Vec::new(), ..pages[0].clone() });
        return 0;
    }
    list.insert(index);
    if let Some((element, variant)) = list.child_mut(index).zip(variant) {
        element.choose(variant);
        if let Some(Command::Choice { answers, .. }) = element.downcast_mut() {
            answers.extend(["Yes", "No"].map(|label| Answer { label: label.into(), ..Answer::default() }));
        }
    }
    index
}

/// Becomes another variant, keeping the fields that both have.
fn choose(value: &mut dyn Walk, variant: usize) {
    let old = value.boxed();
    value.choose(variant);
    let Some((old_record, record)) = old.shape().record().zip(value.shape().record()) else { return };
    for (name, held) in old_record.names.iter().zip(old.children()) {
        let same_field = record.names.iter().position(|own| own == name).and_then(|index| value.child_mut(index));
        same_field.into_iter().for_each(|field| field.assign(held));
    }
}

fn take(root: &mut dyn Walk, mut from: Vec<usize>, mut list: Vec<usize>, mut to: usize) -> Option<()> {
    // Nothing can be moved into itself.
    (!list.starts_with(&from)).then_some(())?;
    let element = follow(root, &from)?.boxed();
    let index = from.pop()?;
    follow(root, &from)?.remove(index);
    if list.starts_with(&from) {
        let later = list.get_mut(from.len()).unwrap_or(&mut to);
        *later -= usize::from(*later > index);
    }
    let list = follow(root, &list)?;
    list.insert(to);
    list.child_mut(to)?.assign(element.as_ref());
    Some(())
}

/// A new item of the key's kind that works as it is, named after its id.
pub fn starter(project: &Project, key: Key) -> Box<dyn Walk> {
    let mut item = key.kind.starter(project);
    let name = walk::FieldPath::from("name").get_mut(item.as_mut()).ok().and_then(|name| name.downcast_mut::<Text>());
    name.into_iter().for_each(|name| name.0 = sentence(&key.id.replace(['-', '_'], " ")));
    fill_blanks(item.as_mut(), &[], project, key);
    item
}

/// Gives each empty reference in the value at `at` something to refer to, and each new part a name of its own, so that
/// adding a row adds no problem.
fn fill_blanks(root: &mut dyn Walk, at: &[usize], project: &Project, home: Key) {
    // A bare name depends on the item chosen beside it, which the first round fills in.
    for _round in 0..2 {
        let mut fills = Vec::new();
        let whole: &dyn Walk = root;
        walk::visit(whole, &mut |spot| {
            let indices = || spot.trail.iter().map(|&(_, index)| index);
            if indices().take(at.len()).eq(at.iter().copied()) {
                fills.extend(fill(spot, whole, project, home).map(|text| (indices().collect::<Vec<_>>(), text)));
            }
        });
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
    choices.into_iter().find(|choice| !is_key(choice))
}
