//! What a scan has found so far.

use crate::grid::walk::wins_along;
use crate::vocabulary::Direction;
use crate::{Grid, Winner};

/// The bits of the players who are known to have a line.
pub struct Found(pub u8);

impl Found {
    /// The bits of the players whose lines would still be news.
    #[inline]
    pub fn wanted(&self) -> u8 {
        !self.0 & Winner::Both as u8
    }

    /// Walks the run through a cell, and notes its player if it wins.
    #[inline]
    pub fn walk(&mut self, grid: Grid<'_>, cell: usize, direction: Direction) {
        let mark = grid.cells[cell];
        if mark as u8 & self.wanted() != 0
            && wins_along(grid.rules, grid.cells, cell, mark, direction)
        {
            self.0 |= mark as u8;
        }
    }
}
