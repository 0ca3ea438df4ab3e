//! Parameters that no map can satisfy.

use super::Plan;
use crate::check::Check;
use crate::content::{Generator, Layout};
use crate::geometry::Size;
use crate::value::Span;
use crate::walk::{self, Shape};

/// Refuses a number out of its range, which playtest and previews pass on unchecked.
pub fn in_numbers(generator: &Generator) -> Result<(), String> {
    let mut first = None;
    walk::visit(generator, &mut |spot| {
        let fault = match (spot.value.shape(), spot.field.and_then(|field| field.range)) {
            (Shape::Int { .. }, Some((min, max))) if !(min..=max).contains(&spot.value.int()) => {
                Some(format!("it must be from {min} to {max}"))
            }
            (Shape::Tuple(_), _) => spot.value.fault(),
            _ => None,
        };
        first = first.take().or(fault.map(|fault| format!("{}: {fault}", spot.path())));
    });
    first.map_or(Ok(()), Err)
}

/// The field that rules out a map of this size with this many chests, and why.
pub fn in_size(generator: &Generator, size: Size, chests: usize) -> Option<(&'static str, String)> {
    let distance = generator.portal_distance;
    Some(if size.width.max(size.height) <= distance {
        ("portal_distance", format!("the entrance and the exit can't be {distance} cells apart on a {size} map"))
    } else if chests > size.area() * 2 / 3 {
        ("chests", format!("{chests} chests can't all be reached on a {size} map"))
    } else if matches!(&generator.layout, Layout::Maze(maze) if maze.strips.iter().all(|strip| strip.weight == 0)) {
        ("layout", "a maze needs at least one shape of strip with a weight".to_owned())
    } else {
        return None;
    })
}

/// Tries the hardest map that a generator allows: the smallest, with the most chests and doors.
pub(crate) fn check(generator: &Generator, check: &mut Check<'_>) {
    /// Checks run on every edit, so larger maps are not tried.
    const LARGEST_TRIAL: usize = 128 * 128;
    if in_numbers(generator).is_err() {
        return;
    }
    if generator.chests.max > 0 && generator.loot.is_none() {
        check.warn("loot", "without a loot table the chests are empty");
    }
    let size = Size::new(generator.width.min, generator.height.min);
    if let Some((field, fault)) = in_size(generator, size, generator.chests.max as usize) {
        check.error(field, fault);
    } else if size.area() <= LARGEST_TRIAL {
        let most = |span: &mut Span| span.min = span.max;
        let mut hardest = Generator { loot: None, ..generator.sized(size) };
        most(&mut hardest.chests);
        hardest.locks.iter_mut().for_each(|locks| most(&mut locks.count));
        if let Err(fault) = Plan::new(check.project, &hardest, 1, 0) {
            check.warn("layout", format!("some seeds may give no map: {fault}"));
        }
    }
}
