//! Move generation, one board at a time, since most turns allow only one board.

use super::Ultimate;
use super::game::cells_of;
use crate::{GameState, MoveError, Moves, Status};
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

#[allow(
    refining_impl_trait,
    reason = "the state can be changed while this iterator is in scope"
)]
impl GameState for Ultimate {
    type Undo = Ultimate;

    #[inline]
    fn status(&self) -> Status {
        Ultimate::status(*self)
    }

    #[inline]
    fn action_count(&self) -> usize {
        81
    }

    #[inline]
    fn legal_actions(&self) -> impl Iterator<Item = usize> + use<> {
        Actions(LegalMoves::new(self))
    }

    #[inline(always)]
    fn apply(&mut self, action: usize) -> Result<Ultimate, MoveError> {
        Ok(core::mem::replace(self, self.play(action / 9, action % 9)?))
    }

    #[inline]
    fn revert(&mut self, before: Ultimate) {
        *self = before;
    }

    #[inline]
    fn key(&self) -> u64 {
        Ultimate::key(*self)
    }

    #[inline]
    fn rollout(&mut self, seed: u64) -> Status {
        self.playout(seed)
    }
}

/// The legal moves as actions. Unlike `map`, it keeps their constant-time `nth` and `count`.
struct Actions(LegalMoves);

impl Iterator for Actions {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        self.0.next().map(|(board, cell)| 9 * board + cell)
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<usize> {
        self.0.nth(n).map(|(board, cell)| 9 * board + cell)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }

    #[inline]
    fn count(self) -> usize {
        self.0.len()
    }
}
