//! The moves of a small game, in order.

use super::Small;
use crate::engine::bitboard::{Bits, Playout, Shape};
use crate::engine::rng::Rng;
use crate::engine::simd::{Job, Simd, run_brief};
use crate::{Player, Status};

impl Small {
    #[inline]
    pub fn legal_moves(&self, status: Status) -> LegalMoves {
        let choices = if self.shape.rules.has_gravity() {
            self.shape.top_row() & !self.state.occupied()
        } else {
            self.state.open
        };
        self.moves_by(if status.is_over() { 0 } else { choices })
    }

    #[inline]
    pub fn winning_moves(&self, is_over: bool, player: Player) -> LegalMoves {
        self.moves_among(is_over, self.winning_cells(player).0)
    }

    #[inline]
    pub fn moves_near(&self, status: Status, distance: usize) -> LegalMoves {
        self.moves_among(
            status.is_over(),
            self.shape.around(self.state.occupied(), distance),
        )
    }

    #[inline(always)]
    fn moves_among(&self, is_over: bool, cells: u64) -> LegalMoves {
        let open = if is_over { 0 } else { cells & self.state.open };
        if open != 0 && self.shape.rules.has_gravity() {
            self.moves_by(self.shape.columns_of(open))
        } else {
            self.moves_by(open)
        }
    }

    #[inline(always)]
    fn moves_by(&self, choices: u64) -> LegalMoves {
        LegalMoves {
            choices: Bits(choices),
            cells_of_choice_0: self.shape.choices().1,
            open: self.state.open,
        }
    }
}

/// A choice is a cell, or under gravity a column. Each has exactly one open cell.
#[derive(Clone)]
pub struct LegalMoves {
    choices: Bits,
    cells_of_choice_0: u64,
    open: u64,
}

impl LegalMoves {
    #[inline]
    fn cell_of(&self, choice: usize) -> usize {
        (self.open & self.cells_of_choice_0 << choice).trailing_zeros() as usize
    }
}

impl Iterator for LegalMoves {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        self.choices.next().map(|choice| self.cell_of(choice))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.choices.size_hint()
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<usize> {
        self.choices.nth(n).map(|choice| self.cell_of(choice))
    }

    #[inline]
    fn count(self) -> usize {
        self.choices.count()
    }
}

impl Small {
    pub fn playout(&self, mover: Player, rng: Rng) -> Status {
        let state = self.state;
        run_brief(WithShape(
            &self.shape,
            Playout::<false> { state, mover, rng },
        ))
    }

    pub fn tactical_playout(&self, mover: Player, rng: Rng) -> Status {
        let state = self.state;
        run_brief(WithShape(
            &self.shape,
            Playout::<true> { state, mover, rng },
        ))
    }
}

struct WithShape<'a, const TACTICAL: bool>(&'a Shape, Playout<TACTICAL>);

impl<const TACTICAL: bool> Job for WithShape<'_, TACTICAL> {
    type Output = Status;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Status {
        let WithShape(shape, playout) = self;
        shape.specialised(
            #[inline(always)]
            |shape| playout.finish(simd, shape),
        )
    }
}
