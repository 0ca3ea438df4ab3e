//! The checks that follow from how fields are declared: ranges, formulas, weights, names and references.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

use super::Check;
use crate::formula::Formula;
use crate::project::Project;
use crate::value::{AssetKind, Symbol, Text, suggest};
use crate::walk::{self, Link, Part, Shape, Spot, TextKind, Walk};

type Names = Arc<FxHashSet<Symbol>>;

/// The parts that items declare, gathered once however often they are referred to.
#[derive(Default)]
pub(super) struct Parts(Mutex<FxHashMap<(Part, Symbol), Names>>);

impl Parts {
    fn of(&self, project: &Project, part: Part, owner: Symbol) -> Names {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry((part, owner)).or_insert_with(|| Arc::new(project.parts(part, owner).into_iter().collect())).clone()
    }
}

pub(super) fn check(item: &dyn Walk, parts: &Parts, check: &mut Check<'_>) {
    let mut names = FxHashSet::default();
    walk::visit(item, &mut |spot| {
        let twice = match spot.value.shape() {
            Shape::Text(TextKind::Declares(part)) if !names.insert((part, spot.value.text().into_owned())) => {
                Some(format!("another {} is already named `{}`", part.noun(), spot.value.text()))
            }
            _ => None,
        };
        if let Some(message) = spot.value.fault().or(twice).or_else(|| fault_in_field(spot)) {
            check.error(spot.path(), message);
        }
    });
    walk::links(check.key, item, &mut |spot, link| {
        // Braces are only formulas in a text whose field has a vocabulary.
        let is_plain_prose = matches!(spot.value.shape(), Shape::Text(TextKind::Prose))
            && spot.field.is_none_or(|field| field.reads.is_none());
        if let Some(message) = dangling(check.project, parts, spot, link).filter(|_| !is_plain_prose) {
            check.error(spot.path(), message);
        }
    });
}

fn fault_in_field(spot: &Spot<'_>) -> Option<String> {
    let (value, field) = (spot.value, spot.field?);
    match value.shape() {
        Shape::Int { .. } => {
            let (min, max) = field.range.filter(|(min, max)| !(*min..=*max).contains(&value.int()))?;
            Some(format!("{} is out of range; it must be from {min} to {max}", value.int()))
        }
        Shape::Text(TextKind::Formula) => {
            let vocabulary = field.reads.unwrap_or(&crate::formula::Vocabulary::NONE);
            value.downcast::<Formula>()?.mistake(vocabulary).map(|mistake| mistake.to_string())
        }
        Shape::Text(TextKind::Prose) => value.downcast::<Text>()?.formulas().find_map(|formula| {
            formula.mistake(field.reads?).map(|mistake| format!("in {{{}}}, {mistake}", formula.source()))
        }),
        Shape::List => {
            let weight = value.child(0)?.shape().record()?.names.iter().position(|name| *name == "weight")?;
            let weightless = value.children().all(|row| row.child(weight).is_some_and(|weight| weight.int() == 0));
            weightless.then(|| "every weight is 0, so nothing can be chosen".to_owned())
        }
        _ => None,
    }
}

fn dangling(project: &Project, parts: &Parts, spot: &Spot<'_>, link: Link) -> Option<String> {
    match link {
        Link::Item(key) if key.id.is_empty() => Some(format!("no {} is chosen", key.kind.noun())),
        Link::Item(key) => project.entry(key).is_none().then(|| project.missing(key)),
        Link::Part { part, owner, name } => {
            // A missing or broken owner is reported on its own.
            let owner_key = link.item().filter(|key| project.item(*key).is_some())?;
            if parts.of(project, part, owner).contains(&name) {
                None
            } else if name.is_empty() {
                Some(format!("no {} is chosen", part.noun()))
            } else {
                let hint = suggest(&name, project.parts(part, owner));
                Some(format!("{owner_key} has no {} `{name}`{hint}", part.noun()))
            }
        }
        Link::Asset(path) => {
            let Shape::Text(TextKind::Asset(kind)) = spot.value.shape() else { return None };
            missing_asset(project, kind, path)
        }
    }
}

fn missing_asset(project: &Project, kind: AssetKind, path: Symbol) -> Option<String> {
    let noun = kind.noun();
    Some(if path.is_empty() {
        format!("no {noun} is chosen")
    } else if !path.starts_with("assets/") || path.split('/').any(|name| name == "..") || path.contains('\\') {
        format!(
            "`{path}` must be a path inside the project's assets folder, such as `assets/name.{}`",
            kind.extensions()[0]
        )
    } else if AssetKind::of(&path) != Some(kind) {
        format!("`{path}` is not a {noun}; those end in {}", kind.extensions().join(", "))
    } else if project.asset(path).is_none() {
        format!("there is no file `{path}`{}", suggest(&path, project.assets().map(|(path, _)| path)))
    } else {
        return None;
    })
}
