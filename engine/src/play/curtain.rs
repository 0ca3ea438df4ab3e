//! The moment of darkness behind which places and scenes change.

use super::{Contest, Outcome};
use crate::draw::{Picture, Ui};
use crate::explore::{Arrival, Site};
use crate::geometry::{Rect, Size};
use crate::value::Color;
use crate::walk::Walk;

/// What happens once the screen is dark.
#[derive(Clone, Debug, PartialEq, Walk)]
pub(super) enum Change {
    Title,
    Go {
        site: Site,
        arrival: Arrival,
    },
    Fight {
        contest: Contest,
    },
    AfterFight {
        outcome: Outcome,
    },
    /// A night at an inn.
    Rest,
    End {
        won: bool,
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq, Walk)]
pub(super) struct Curtain {
    /// What it is closing for. The game stands still meanwhile, but runs while it opens.
    pending: Option<Change>,
    /// For how many ticks it has closed.
    dark: u32,
    /// Whether it sweeps across in squares, as for a fight, or just fades.
    sweeps: bool,
}

impl Curtain {
    /// One that is about to open.
    pub fn closed(ticks: u32) -> Self {
        Self { dark: ticks, ..Self::default() }
    }

    pub fn close_for(&mut self, change: Change) {
        self.sweeps = matches!(change, Change::Fight { .. });
        self.pending = Some(change);
    }

    pub fn is_closing(&self) -> bool {
        self.pending.is_some()
    }

    /// The change, in the tick in which the screen is dark.
    pub fn tick(&mut self, ticks: u32) -> Option<Change> {
        self.dark = self.dark.saturating_add_signed(if self.is_closing() { 1 } else { -1 }).min(ticks);
        self.pending.take_if(|_| self.dark == ticks)
    }

    pub fn draw(&self, ui: &Ui<'_>, target: &mut Picture) {
        const SQUARE: i32 = 16;
        let ticks = ui.project.game().explore.transition_ticks.max(1);
        let share = |whole: i32| (i64::from(whole) * i64::from(self.dark.min(ticks)) / i64::from(ticks)) as i32;
        if self.dark == 0 {
            return;
        } else if !self.sweeps {
            return target.fill(ui.screen, Color::BLACK.with_alpha(share(255) as u8));
        }
        let grid = Size::new(ui.screen.width / SQUARE + 1, ui.screen.height / SQUARE + 1);
        let diagonals = grid.width + grid.height;
        for cell in grid.cells() {
            let passed = if self.is_closing() { cell.x + cell.y } else { diagonals - cell.x - cell.y };
            let half = (share(diagonals + SQUARE) - passed).clamp(0, SQUARE) / 2;
            let square = Rect::new(cell.x * SQUARE, cell.y * SQUARE, SQUARE, SQUARE);
            target.fill(square.shrink(SQUARE / 2 - half), Color::BLACK);
        }
    }
}
