//! A set of 3×3 cells.

use core::{fmt, iter::FusedIterator};

/// A set of cells on 3×3. It iterates in ascending order.
///
/// ```
/// let free = "XOX/.O./OXX".parse::<noughts::Board>()?.empty_cells();
/// assert!(free.contains(3));
/// assert!(free.into_iter().eq([3, 5]));
/// # Ok::<(), noughts::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Moves(pub(super) u16);

impl Moves {
    pub(super) const NONE: Moves = Moves(0);
    pub(super) const ALL: Moves = Moves(0b111_111_111);

    /// How many cells the set holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no cell.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds this cell.
    #[inline]
    pub const fn contains(self, cell: usize) -> bool {
        cell < 9 && self.0 >> cell & 1 == 1
    }

    /// The set as bit `i` for cell `i`.
    #[inline]
    pub const fn mask(self) -> u16 {
        self.0
    }

    /// The cells, in ascending order.
    #[inline]
    pub const fn iter(self) -> MovesIter {
        MovesIter(self)
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl IntoIterator for Moves {
    type Item = usize;
    type IntoIter = MovesIter;

    #[inline]
    fn into_iter(self) -> MovesIter {
        self.iter()
    }
}

impl IntoIterator for &Moves {
    type Item = usize;
    type IntoIter = MovesIter;

    #[inline]
    fn into_iter(self) -> MovesIter {
        self.iter()
    }
}

/// The cells of a [`Moves`], in ascending order.
#[derive(Clone, Debug)]
pub struct MovesIter(Moves);

impl Iterator for MovesIter {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let Moves(mask) = self.0;
        self.0 = Moves(mask & mask.checked_sub(1)?);
        Some(mask.trailing_zeros() as usize)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for MovesIter {}
impl FusedIterator for MovesIter {}
