//! Move generation on up to 64 cells.

use super::Small;
use crate::engine::bitboard::{Bits, playout};
use crate::{Player, Status};

impl Small {
    /// A bit for each open cell, or under gravity for each column with room.
    #[inline]
    pub fn legal_actions(&self) -> u64 {
        match self.shape.rules.has_gravity() {
            true => self.shape.top_row() & !self.state.occupied(),
            false => self.state.open,
        }
    }

    #[inline]
    pub fn legal_moves(&self) -> CellBits {
        self.moves_by(self.legal_actions())
    }

    #[inline]
    pub fn winning_cells(&self, player: Player) -> CellBits {
        CellBits::of_cells(self.winning_mask(player))
    }

    #[inline]
    pub fn winning_moves(&self, player: Player) -> CellBits {
        self.moves_among(self.winning_mask(player))
    }

    #[inline]
    pub fn moves_near(&self, distance: usize) -> CellBits {
        self.moves_among(self.shape.around(self.state.occupied(), distance))
    }

    #[inline]
    pub fn playout(&self, mover: Player, seed: u64, is_tactical: bool) -> Status {
        playout(&self.shape, self.state, mover, seed, is_tactical)
    }

    #[inline(always)]
    fn moves_among(&self, cells: u64) -> CellBits {
        let open = cells & self.state.open;
        if open != 0 && self.shape.rules.has_gravity() {
            self.moves_by(self.shape.columns_of(open))
        } else {
            self.moves_by(open)
        }
    }

    #[inline(always)]
    fn moves_by(&self, choices: u64) -> CellBits {
        CellBits {
            choices: Bits(choices),
            cells_of_choice_0: self.shape.choices().1,
            open: self.state.open,
        }
    }
}

/// An iterator over actions, each of which is mapped to its one open cell.
#[derive(Clone)]
pub struct CellBits {
    choices: Bits,
    cells_of_choice_0: u64,
    open: u64,
}

impl CellBits {
    #[inline]
    pub fn of_cells(cells: u64) -> CellBits {
        CellBits {
            choices: Bits(cells),
            cells_of_choice_0: 1,
            open: cells,
        }
    }

    #[inline]
    fn cell_of(&self, choice: usize) -> usize {
        (self.open & self.cells_of_choice_0 << choice).trailing_zeros() as usize
    }
}

impl Iterator for CellBits {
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
