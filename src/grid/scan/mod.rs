//! The scan of a whole board, in time linear in its cells whatever k is.
//!
//! X is 1 and O is 2, so the AND of some cells is a player's bit if that player holds them all,
//! and 0 otherwise. Both methods do that to arrays of bytes, which the compiler vectorises.

mod anchors;
mod windows;

use super::Grid;
use super::walk::wins_along;
use crate::Winner;
use crate::vocabulary::Direction;

/// The windows read each cell k times, so beyond this the anchors are faster.
const LONGEST_WINDOW: usize = 12;

impl Grid<'_> {
    /// Who has a line, whether or not a game could reach the board.
    ///
    /// It takes time linear in the cells whatever k is. If you know the last move,
    /// [`winner_through`](Self::winner_through) reads far less.
    pub fn winner(self) -> Winner {
        if let Some(board) = self.as_board() {
            return board.winner();
        }
        let (rules, k) = (self.rules, self.rules.k());
        let mut found = Found(0);
        // Where only full lines win, the anchors leave each at its first mismatch.
        if k <= LONGEST_WINDOW && k < rules.width().max(rules.height()) {
            windows::scan(self, &mut found);
        } else {
            anchors::scan(self, &mut found);
        }
        Winner::from_bits(found.0)
    }
}

/// The bits of the players who are known to have a line.
struct Found(u8);

impl Found {
    /// The bits of the players whose lines would still be news.
    #[inline]
    fn wanted(&self) -> u8 {
        !self.0 & Winner::Both as u8
    }

    /// Walks the run through a cell, and notes its player if it wins.
    #[inline]
    fn walk(&mut self, grid: Grid<'_>, cell: usize, direction: Direction) {
        let mark = grid.cells[cell];
        if mark as u8 & self.wanted() != 0
            && wins_along(grid.rules, grid.cells, cell, mark, direction)
        {
            self.0 |= mark as u8;
        }
    }
}
