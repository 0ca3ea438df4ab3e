//! The proof's memory, which spares it the work that an edit can't have changed.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::chart::{Chart, Surveys};
use super::orders::Search;
use super::survey::Survey;
use super::{graph, report, supply};
use crate::check::Problem;
use crate::content::{Key, Kind, Map, Role, Tileset};
use crate::grid::Cells;
use crate::project::{FileId, Project};
use crate::value::Id;
use crate::walk::{Shape, TextKind, Walk};

/// Proves one version of a project after another, and always answers as a new one would. Copies share one memory, so
/// one search serves them all.
#[derive(Clone, Default)]
pub struct Prover(Arc<Mutex<Memory>>);

/// For each patch of a map, whether the party can get there.
type Reached = Arc<[bool]>;

#[derive(Default)]
struct Memory {
    /// The version that the rest is about.
    project: Project,
    surveys: Surveys,
    verdict: Option<Verdict>,
    /// The last map that was judged on its own, and which of its patches are reached if any is.
    alone: Option<(Id<Map>, Option<Reached>)>,
}

struct Verdict {
    problems: Vec<Problem>,
    /// For each map that is entered, which of its patches are reached.
    reached: FxHashMap<Id<Map>, Reached>,
}

impl Prover {
    /// What a player can never reach, and how they can be stranded.
    pub fn problems(&self, project: &Project) -> Vec<Problem> {
        self.memory_of(project).verdict().problems.clone()
    }

    /// The open cells of a map that the party can never walk on. A map that the game never enters is judged on its
    /// own: from its entrance, or else from all its markers and portals, with every door open.
    pub fn cut_off(&self, project: &Project, id: Id<Map>) -> Cells<()> {
        let mut memory = self.memory_of(project);
        let reached = memory.verdict().reached.get(&id).cloned().or_else(|| memory.judge_alone(id));
        let survey = memory.surveys.get(&id).cloned();
        // Filling the cells waits for the thread pool, in which a check may be waiting for the memory.
        drop(memory);
        reached.zip(survey).map(|(reached, survey)| survey.cut_off(&reached)).unwrap_or_default()
    }

    /// Whether it can answer for a version without searching again.
    pub fn remembers(&self, project: &Project) -> bool {
        self.memory_of(project).verdict.is_some()
    }

    fn memory_of(&self, project: &Project) -> MutexGuard<'_, Memory> {
        let mut memory = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let old = std::mem::replace(&mut memory.project, project.clone());
        for key in old.changes(project).filter_map(FileId::key) {
            if !memory.outlives(&old, key) {
                (memory.verdict, memory.alone) = (None, None);
            }
        }
        memory
    }
}

impl Memory {
    fn verdict(&mut self) -> &Verdict {
        self.verdict.get_or_insert_with(|| {
            let chart = Chart::of_game(&self.project, &mut self.surveys);
            let (reached, searches) = Search::all(&chart.model);
            let patches = chart.sheets.iter().filter_map(|(&id, sheet)| Some((id, sheet.patches_in(&reached)?)));
            Verdict { reached: patches.collect(), problems: report::problems(&chart, &reached, &searches) }
        })
    }

    fn judge_alone(&mut self, id: Id<Map>) -> Option<Reached> {
        self.alone.take_if(|(judged, _)| *judged != id);
        let judge = || {
            let Chart { model, sheets, .. } = Chart::of_map(&self.project, &mut self.surveys, id);
            let reached = graph::flood(model.nodes.len(), &model.starts, |node| model.exits(node));
            (id, sheets.get(&id).and_then(|sheet| sheet.patches_in(&reached)))
        };
        self.alone.get_or_insert_with(judge).1.clone()
    }

    /// Forgets the surveys that an edit of one item outdates, and says whether the verdict still holds.
    fn outlives(&mut self, old: &Project, key: Key) -> bool {
        let versions = old.item(key).zip(self.project.item(key));
        let is_alike = || versions.is_some_and(|(old, new)| are_alike(old, new));
        match key.kind {
            Kind::Sprite | Kind::Stamp | Kind::Language => true,
            Kind::Game | Kind::Dungeon | Kind::Generator | Kind::Event => is_alike(),
            Kind::Map => self.survey_again(old, key.id.into()),
            Kind::Prefab if is_alike() => true,
            Kind::Prefab => {
                let placed = Role::Prefab { prefab: key.id.into() };
                let has_it = |map: &Map| map.objects.iter().any(|object| object.role == placed);
                self.surveys.retain(|&id, _| !old.get(id).is_some_and(has_it));
                false
            }
            Kind::Tileset => {
                let [old, new] = [old, &self.project].map(|project| project.get::<Tileset>(key.id.into()));
                let holds = old.zip(new).is_some_and(|(old, new)| old.blocks_like(new));
                if !holds {
                    self.surveys.clear();
                }
                holds
            }
            _ => versions.is_some_and(|(old, new)| supply::bearing(old) == supply::bearing(new)),
        }
    }

    fn survey_again(&mut self, old: &Project, id: Id<Map>) -> bool {
        let survey = self.surveys.remove(&id);
        let is_painting = |(old, new): &(&Map, &Map)| {
            (Arc::ptr_eq(&old.objects, &new.objects) || are_alike(&*old.objects, &*new.objects))
                && (&old.encounters, &old.regions) == (&new.encounters, &new.regions)
        };
        let Some((_, map)) = old.get(id).zip(self.project.get(id)).filter(is_painting) else { return false };
        survey.is_none_or(|survey| {
            let again = Arc::new(Survey::new(&self.project, map, survey.influence.clone()));
            self.surveys.insert(id, again.clone());
            again.outline == survey.outline
        })
    }
}

/// Whether two values differ in nothing but words, pictures, sounds and colours.
fn are_alike(one: &dyn Walk, other: &dyn Walk) -> bool {
    match (one.shape(), other.shape()) {
        (Shape::Text(TextKind::Prose | TextKind::Look | TextKind::Asset(_) | TextKind::Color), _) => true,
        _ if one.same(other) => true,
        (Shape::Text(_) | Shape::Int { .. } | Shape::Bool, _) => false,
        (Shape::Choice { current, .. }, Shape::Choice { current: other, .. }) if current != other => false,
        _ => {
            one.children().count() == other.children().count()
                && one.children().zip(other.children()).all(|(one, other)| are_alike(one, other))
        }
    }
}
