//! Undo, as a list of whole projects that share what they have in common.

use std::collections::VecDeque;

use undercroft_engine::content::Map;
use undercroft_engine::grid::{CellValue, Cells};
use undercroft_engine::project::{FileId, Project};
use undercroft_engine::walk::{Shape, Step, Walk};

use crate::widgets::{count, label_of};

/// The memory that undo may hold. The oldest steps go first, and the newest always stays.
pub const BUDGET: usize = 256 << 20;

struct State {
    project: Project,
    name: String,
    /// An estimate of the bytes that it doesn't share with the state before.
    weight: usize,
}

/// The states that a project has been in.
pub struct History {
    states: VecDeque<State>,
    position: usize,
    weight: usize,
}

impl History {
    pub(super) fn new(project: Project) -> Self {
        Self { states: [State { project, name: "As it was opened".into(), weight: 0 }].into(), position: 0, weight: 0 }
    }

    /// The last committed state.
    pub fn current(&self) -> &Project {
        &self.states[self.position].project
    }

    pub fn position(&self) -> usize {
        self.position
    }

    /// How many states there are, with those that redo leads to.
    pub fn count(&self) -> usize {
        self.states.len()
    }

    /// What led to a state.
    pub fn name(&self, position: usize) -> &str {
        self.states.get(position).map_or("", |state| &state.name)
    }

    /// The estimated bytes held.
    pub fn weight(&self) -> usize {
        self.weight
    }

    pub(super) fn travel(&mut self, position: usize) -> &Project {
        self.position = position.min(self.states.len() - 1);
        self.current()
    }

    pub(super) fn push(&mut self, project: Project, name: Option<String>) {
        let before = self.current();
        let name = name.unwrap_or_else(|| describe(before, &project));
        let weight = before.changes(&project).map(|file| weigh(before, &project, file)).sum();
        self.weight -= self.states.drain(self.position + 1..).map(|state| state.weight).sum::<usize>();
        self.states.push_back(State { project, name, weight });
        self.weight += weight;
        while self.weight > BUDGET && self.states.len() > 2 {
            self.states.pop_front();
            self.weight -= std::mem::take(&mut self.states[0].weight);
        }
        self.position = self.states.len() - 1;
    }
}

fn weigh(before: &Project, after: &Project, file: FileId) -> usize {
    const ITEM: usize = 16 << 10;
    const OBJECT: usize = 400;
    let key = match file {
        FileId::Item(key) => key,
        FileId::Asset(path) => {
            // A picture is also held decoded, at some ten times its size.
            let size =
                |project: &Project| project.asset(path).and_then(|file| file.bytes().ok()).map_or(0, <[u8]>::len);
            return size(before).max(size(after)) * 10;
        }
    };
    let nothing = Map::default();
    let [old, new] =
        [before, after].map(|project| project.item(key).and_then(|item| item.downcast::<Map>()).unwrap_or(&nothing));
    let tiles = |map: &Map, layer: usize| map.layers.get(layer).map(|layer| layer.tiles.clone()).unwrap_or_default();
    let layers =
        (0..old.layers.len().max(new.layers.len())).map(|layer| chunks(&tiles(old, layer), &tiles(new, layer)));
    let overlays = chunks(&old.collision, &new.collision)
        + chunks(&old.region_cells, &new.region_cells)
        + chunks(&old.pinned, &new.pinned);
    let objects = if std::sync::Arc::ptr_eq(&old.objects, &new.objects) { 0 } else { old.objects.len() * OBJECT };
    ITEM + objects + overlays + layers.sum::<usize>()
}

fn chunks<T: CellValue>(old: &Cells<T>, new: &Cells<T>) -> usize {
    const CHUNK: usize = 2560;
    old.unshared(new).count() * CHUNK
}

fn describe(before: &Project, after: &Project) -> String {
    let files: Vec<_> = before.changes(after).collect();
    let [file] = files[..] else { return format!("Change {}", count(files.len(), "file")) };
    let name = file.key().map_or_else(|| file.to_string(), |key| key.to_string());
    match (before.has(file), after.has(file), file.key().and_then(|key| before.item(key).zip(after.item(key)))) {
        (false, ..) => format!("Add {name}"),
        (_, false, _) => format!("Delete {name}"),
        (.., Some((old, new))) => format!("{} of {name}", changed_field(old, new).unwrap_or_else(|| "Fields".into())),
        _ => format!("Replace {name}"),
    }
}

/// The innermost named field that holds the first difference.
fn changed_field(old: &dyn Walk, new: &dyn Walk) -> Option<String> {
    let (index, (was, now)) = old.children().zip(new.children()).enumerate().find(|(_, (was, now))| !was.same(*now))?;
    let own = match (Step::to_child(new, index), new.shape()) {
        (Some(Step::Name(name)), Shape::Record(_) | Shape::Choice { .. }) => Some(label_of(&name)),
        _ => None,
    };
    let is_alike = was.children().count() == now.children().count();
    is_alike.then(|| changed_field(was, now)).flatten().or(own)
}
