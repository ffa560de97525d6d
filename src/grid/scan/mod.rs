//! The scan of a whole board, in time linear in its cells whatever k is.
//!
//! X is 1 and O is 2, so the AND of some cells is a player's bit if that player holds them all,
//! and 0 otherwise. The windows and the anchors do that to arrays of bytes, which the compiler
//! vectorises. They serve boards with a side over 32; smaller ones are packed into words or rows.

mod anchors;
mod found;
mod windows;

use super::Grid;
use super::packed::{EachStretch, WhoHasLine};
use crate::Winner;
use crate::cpu::Level;
use crate::rows::RowsJob;
use crate::vocabulary::Method;
use crate::words::WordsJob;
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
        match self.rules.method() {
            Method::Tables | Method::WinnerTable | Method::Words => {
                WordsJob::run_on(WhoHasLine(self.cells), Level::best(), self.rules)
            }
            Method::Rows => RowsJob::run_on(WhoHasLine(self.cells), Level::best(), self.rules),
            Method::Scan => self.scan(Found::WINNER_ONLY).winner(),
        }
    }

    /// The winner, and the lines if they are few.
    #[inline]
    pub(super) fn find_lines(self) -> Found {
        self.scan(Found::WITH_LINES)
    }

    fn scan(self, mut found: Found) -> Found {
        let (rules, k) = (self.rules, self.rules.k());
        let walk = &mut |start, direction| found.walk(self, start, direction);
        match rules.method() {
            Method::Tables | Method::WinnerTable | Method::Words => {
                WordsJob::run_on(EachStretch(self.cells, walk), Level::best(), rules)
            }
            Method::Rows => RowsJob::run_on(EachStretch(self.cells, walk), Level::best(), rules),
            // Where only a full line wins, the anchors are faster for any k: most runs end at once.
            Method::Scan if k <= LONGEST_WINDOW && k < rules.width().max(rules.height()) => {
                windows::scan(self, &mut found);
            }
            Method::Scan => anchors::scan(self, &mut found),
        }
        found
    }
}
