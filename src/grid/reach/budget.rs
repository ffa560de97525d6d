//! The limit on a search for an order of moves.

use crate::{Grid, Illegal};

/// The steps that a search has left. A step is one read of a cell or of a column.
pub struct Budget(u64);

impl Budget {
    /// Small boards get the most for each cell, since there it costs little. Those of up to 16
    /// cells have so few states that they need no limit.
    pub fn new(grid: Grid<'_>) -> Budget {
        let (cells, [xs, os]) = (grid.cells.len() as u64, grid.count_marks());
        if cells <= 16 {
            return Budget(u64::MAX);
        }
        Budget(8_192 * cells.min(2048) + 64 * cells + 256 * (xs + os) as u64)
    }

    /// About a quarter of the time that the longest sweep takes.
    pub fn before_a_sweep() -> Budget {
        Budget(16_384)
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Illegal> {
        let left = self.0.checked_sub(steps as u64);
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or(Illegal::Undecided)
    }

    /// Reserves half of the steps if other searches are to follow, and otherwise none.
    pub fn set_aside(&mut self, others_follow: bool) -> Budget {
        let kept = if others_follow { self.0 / 2 } else { 0 };
        self.0 -= kept;
        Budget(kept)
    }

    pub fn put_back(&mut self, kept: Budget) {
        self.0 += kept.0;
    }
}
