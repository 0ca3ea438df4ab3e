//! Ranges and weighted rows: the two ways in which content leaves something to chance.

use smallvec::SmallVec;

use crate::dice::Dice;
use crate::walk::Walk;

/// The whole numbers from `min` to `max`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Walk)]
#[walk(tuple, fault = Span::backwards)]
pub struct Span {
    /// The least value.
    pub min: i32,
    /// The greatest value.
    pub max: i32,
}

impl Span {
    pub const fn new(min: i32, max: i32) -> Self {
        Self { min, max }
    }

    /// One of the numbers, each as likely as the others.
    pub fn roll(self, dice: &mut (impl Dice + ?Sized)) -> i32 {
        dice.range(self.min.into(), self.max.into()) as i32
    }

    pub fn contains(self, value: i32) -> bool {
        (self.min..=self.max).contains(&value)
    }

    fn backwards(&self) -> Option<String> {
        (self.min > self.max).then(|| format!("the range runs backwards, from {} down to {}", self.min, self.max))
    }
}

/// A row of a weighted table. Any list of records with a `weight` field is shown and checked as such a table.
pub trait Weighted {
    fn weight(&self) -> u32;
}

/// One row, chosen by weight, or `None` if no row has any.
pub fn pick<'a, T: Weighted>(rows: &'a [T], dice: &mut (impl Dice + ?Sized)) -> Option<&'a T> {
    let weights: SmallVec<[u32; 16]> = rows.iter().map(T::weight).collect();
    rows.get(dice.weighted(&weights)?)
}
