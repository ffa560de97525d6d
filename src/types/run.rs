//! Measuring a run of cells. Every walk along a board is this one.

use super::{Direction, Line, Player, Rules};

/// A cell, and its neighbours along one direction that are like it.
#[derive(Clone, Copy)]
pub struct Run {
    cell: usize,
    stride: usize,
    /// How many of the run's cells come before that one.
    pub before: usize,
    pub after: usize,
}

impl Run {
    /// Walks from a cell, at most `limit` steps each way, for as long as the cells `belong`. The
    /// cell itself is not asked.
    #[inline(always)]
    pub fn through(
        rules: Rules,
        cell: usize,
        direction: Direction,
        limit: usize,
        belongs: impl Fn(usize) -> bool,
    ) -> Run {
        let ((before, after), stride) = (direction.room(rules, cell), direction.stride(rules));
        let backwards = |steps: &usize| belongs(cell - (steps + 1) * stride);
        let forwards = |steps: &usize| belongs(cell + (steps + 1) * stride);
        Run {
            cell,
            stride,
            before: (0..before.min(limit)).take_while(backwards).count(),
            after: (0..after.min(limit)).take_while(forwards).count(),
        }
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.before + 1 + self.after
    }

    #[inline]
    pub fn line_of(self, player: Player) -> Line {
        let start = self.cell - self.before * self.stride;
        Line::new(player, start, self.stride, self.len())
    }
}
