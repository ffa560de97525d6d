//! The scan of a whole board, in time linear in its cells whatever k is.
//!
//! X is 1 and O is 2, so the AND of some cells is a player's bit if that player holds them all,
//! and 0 otherwise. Both methods do that to arrays of bytes, which the compiler vectorises.

mod anchors;
mod found;
mod windows;

use super::Grid;
use crate::Winner;
use found::Found;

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
