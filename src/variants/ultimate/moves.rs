//! Move generation, one board at a time, since most turns allow only one board.

use super::Ultimate;
use super::game::cells_of;
use crate::Moves;
use core::hint::select_unpredictable;

impl Ultimate {
    /// Each `(board, cell)` that [`play`](Self::play) accepts, in ascending order.
    #[inline]
    pub fn legal_moves(self) -> impl ExactSizeIterator<Item = (usize, usize)> + Clone {
        LegalMoves::new(&self)
    }
}

#[derive(Clone)]
struct LegalMoves {
    board: usize,
    /// The cells of that board that are yet to come.
    cells: u16,
    /// The boards after it.
    later: u16,
    empty: u128,
}

impl LegalMoves {
    #[inline]
    fn new(game: &Ultimate) -> LegalMoves {
        let mut moves = LegalMoves {
            board: 0,
            cells: 0,
            later: game.playable,
            empty: !(game.marks[0] | game.marks[1]),
        };
        moves.begin(game.playable.trailing_zeros() as usize);
        moves
    }

    /// A board's empty cells, or none unless it is one of the later boards.
    #[inline]
    fn later_cells(&self, board: usize) -> u16 {
        cells_of(self.empty, board) * (self.later >> board & 1)
    }

    /// Goes on to one of the later boards, or with a number above 8 to the end.
    #[inline]
    fn begin(&mut self, board: usize) {
        (self.board, self.cells, self.later) = match board {
            0..9 => (board, self.later_cells(board), self.later & !1 << board),
            _ => (0, 0, 0),
        };
    }
}

impl Iterator for LegalMoves {
    type Item = (usize, usize);

    #[inline]
    fn next(&mut self) -> Option<(usize, usize)> {
        // A playable board has an empty cell, so one step is enough.
        if self.cells == 0 {
            self.begin(self.later.trailing_zeros() as usize);
        }
        let cell = (self.cells != 0).then(|| self.cells.trailing_zeros() as usize)?;
        self.cells &= self.cells - 1;
        Some((self.board, cell))
    }

    #[inline]
    fn nth(&mut self, mut n: usize) -> Option<(usize, usize)> {
        if self.later != 0 && n >= len(self.cells) {
            // Stopping at the right board would be mispredicted, so this loop never stops early.
            let (mut board, mut before, mut total) = (0, len(self.cells), len(self.cells));
            for later in 0..9 {
                total += len(self.later_cells(later));
                board += usize::from(total <= n);
                before = select_unpredictable(total <= n, total, before);
            }
            self.begin(board);
            n -= before;
        }
        let cell = Moves::from_mask(self.cells).nth(n);
        self.cells &= cell.map_or(0, |cell| !1 << cell);
        Some((self.board, cell?))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let mut total = len(self.cells);
        if self.later != 0 {
            total += (0..9)
                .map(|board| len(self.later_cells(board)))
                .sum::<usize>();
        }
        (total, Some(total))
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }
}

impl ExactSizeIterator for LegalMoves {}

#[inline]
fn len(cells: u16) -> usize {
    Moves::from_mask(cells).len()
}
