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
use crate::engine::bitboard::{Shape, WordsJob};
use crate::engine::row_bits::RowsJob;
use crate::engine::simd::Portable;
use crate::types::{COMPILES_TWICE, Method};
use crate::{Cell, Line, Rules, Winner};
use found::Found;

/// The windows read each cell k times, so beyond this the anchors are faster.
const LONGEST_WINDOW: usize = 12;

impl Grid<'_> {
    /// Who has a line, whether or not a game could reach the board.
    ///
    /// It takes time linear in the cells whatever k is. If you know the last move,
    /// [`winner_through`](Self::winner_through) reads far less.
    #[inline]
    pub fn winner(self) -> Winner {
        // Choosing a method and a level would cost more than judging connect four does.
        if COMPILES_TWICE && self.rules.is_connect_four() {
            return WordsJob::run(WhoHasLine(self.cells), Portable, Shape::CONNECT_FOUR);
        }
        Grid::winner_by_method(self.rules, self.cells)
    }

    /// A whole grid would be passed in memory, which every caller would have to fill first.
    fn winner_by_method(rules: Rules, cells: &[Cell]) -> Winner {
        let grid = Grid { rules, cells };
        // In WebAssembly words judge 3×3 too, which keeps the table of winners out of the download.
        if !cfg!(target_family = "wasm")
            && let Some(board) = grid.as_board()
        {
            return board.winner();
        }
        match rules.method() {
            Method::Tables | Method::WinnerTable | Method::Words => {
                WordsJob::run_brief(WhoHasLine(cells), rules)
            }
            Method::Rows => RowsJob::run_brief(WhoHasLine(cells), rules),
            Method::Scan => grid.scan_for_winner(),
        }
    }

    /// All the lines, in no order, unless there are more than a legal board can have.
    #[inline]
    pub(super) fn few_lines(self) -> Option<[Option<Line>; 4]> {
        let mut found = Found::WITH_LINES;
        let stretches = EachStretch(self.cells, &mut |start, way| found.add(self, start, way));
        match self.rules.method() {
            Method::Tables | Method::WinnerTable | Method::Words => {
                WordsJob::run_brief(stretches, self.rules)
            }
            Method::Rows => RowsJob::run_brief(stretches, self.rules),
            Method::Scan => found = self.scan_for_lines(),
        }
        found.lines()
    }

    #[inline(never)]
    fn scan_for_winner(self) -> Winner {
        self.scan(Found::WINNER_ONLY).winner()
    }

    /// The winner, and the lines if they are few.
    pub(super) fn scan_for_lines(self) -> Found {
        self.scan(Found::WITH_LINES)
    }

    #[inline(always)]
    fn scan(self, mut found: Found) -> Found {
        let (rules, k) = (self.rules, self.rules.k());
        // Where only a full line wins, the anchors are faster for any k: most runs end at once.
        if k <= LONGEST_WINDOW && k < rules.width().max(rules.height()) {
            windows::scan(self, &mut found);
        } else {
            anchors::scan(self, &mut found);
        }
        found
    }
}
