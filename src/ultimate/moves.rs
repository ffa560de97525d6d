//! The legal moves, a board at a time. Most turns have only one board, so the others are not looked at.

use super::Ultimate;
use crate::Moves;
use crate::words::Bits;
use core::array;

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
    later: Bits,
    /// The empty cells by board. They are filled in only if there are later boards.
    empty: [u16; 9],
}

impl LegalMoves {
    #[inline]
    fn new(game: &Ultimate) -> LegalMoves {
        let mut later = Bits(game.playable.into());
        let first = later.next().filter(|&board| board < 9);
        LegalMoves {
            board: first.unwrap_or(0),
            cells: first.map_or(0, |board| game.empty_cells(board)),
            empty: if later.0 == 0 {
                [0; 9]
            } else {
                array::from_fn(|board| game.empty_cells(board))
            },
            later,
        }
    }

    #[inline]
    fn begin_next_board(&mut self) -> Option<()> {
        self.cells = 0;
        self.board = self.later.next()?;
        self.cells = *self.empty.get(self.board)?;
        Some(())
    }
}

impl Iterator for LegalMoves {
    type Item = (usize, usize);

    #[inline]
    fn next(&mut self) -> Option<(usize, usize)> {
        // A playable board has an empty cell, so one step is enough.
        if self.cells == 0 {
            self.begin_next_board()?;
        }
        let cell = self.cells.trailing_zeros() as usize;
        self.cells &= self.cells.wrapping_sub(1);
        Some((self.board, cell))
    }

    #[inline]
    fn nth(&mut self, mut n: usize) -> Option<(usize, usize)> {
        loop {
            let cells = Moves::from_mask(self.cells);
            if let Some(cell) = cells.nth(n) {
                self.cells &= !1 << cell;
                return Some((self.board, cell));
            }
            n -= len(self.cells);
            self.begin_next_board()?;
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let later = self.later.clone().map(|board| len(self.empty[board]));
        let total = len(self.cells) + later.sum::<usize>();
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
