//! What a form's widgets ask for, and carrying it out.

use undercroft_engine::content::{Answer, Command, Floors, Key, Page};
use undercroft_engine::formula::Formula;
use undercroft_engine::project::Project;
use undercroft_engine::walk::{self, Shape, TextKind, Walk};

use super::blanks::fill_blanks;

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

pub fn follow<'a>(root: &'a mut dyn Walk, indices: &[usize]) -> Option<&'a mut dyn Walk> {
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
    // Only the last run of floors may be endless, and a new one is often the one painted floor at the bottom.
    if let Some(runs) = list.downcast_mut::<Vec<Floors>>().filter(|runs| (1..=runs.len()).contains(&index)) {
        runs[index - 1].count.get_or_insert(1);
        runs.insert(index, Floors { count: Some(1), ..Floors::default() });
        return index;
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
