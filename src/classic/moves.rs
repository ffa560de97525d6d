//! A set of 3×3 cells.

use super::tables::{CELLS_IN_ORDER, SIZES};
use core::iter::FusedIterator;
use core::{fmt, hash, ops};

/// A set of cells on 3×3, or of columns in connect four. It iterates in ascending order, and has
/// the operators `|`, `&`, `^`, `-` and `!`. The complement of a set of columns, or of any set made
/// from one, stays within the seven columns.
///
/// ```
/// let free = "XOX/.O./OXX".parse::<noughts::Board>()?.empty_cells();
/// assert!(free.contains(3));
/// assert!(free.into_iter().eq([3, 5]));
/// # Ok::<(), noughts::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Default, Eq)]
pub struct Moves(pub(super) u16);

/// This flag is set above the members' bits if they are columns.
const ARE_COLUMNS: u16 = 1 << 15;
const ALL_COLUMNS: u16 = 0b111_1111;

impl Moves {
    pub(super) const NONE: Moves = Moves(0);
    pub(super) const ALL: Moves = Moves(0b111_111_111);

    /// The set with cell `i` for each bit `i`. Bits above the ninth are ignored.
    ///
    /// ```
    /// # use noughts::Moves;
    /// let corners = Moves::from_mask(0b101_000_101);
    /// let top_row = Moves::from_iter([0, 1, 2]);
    /// assert!((corners - top_row).into_iter().eq([6, 8]));
    /// assert_eq!(corners.nth(1), Some(2));
    /// ```
    #[inline]
    pub const fn from_mask(mask: u16) -> Moves {
        Moves(mask & Moves::ALL.0)
    }

    /// A set of connect-four columns. The mask has at most seven bits.
    #[inline]
    #[cfg(feature = "grid")]
    pub(crate) const fn from_columns(mask: u16) -> Moves {
        Moves(mask | ARE_COLUMNS)
    }

    /// The set's `n`th cell in ascending order, from 0, by one table lookup.
    #[inline]
    pub const fn nth(self, n: usize) -> Option<usize> {
        let cells = &CELLS_IN_ORDER[self.0 as usize % CELLS_IN_ORDER.len()];
        if n < 9 && cells[n] < 9 {
            Some(cells[n] as usize)
        } else {
            None
        }
    }

    /// How many cells the set holds.
    #[inline]
    pub const fn len(self) -> usize {
        SIZES[self.0 as usize % SIZES.len()] as usize
    }

    /// Whether the set holds no cell.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.mask() == 0
    }

    /// Whether the set holds this cell.
    #[inline]
    pub const fn contains(self, cell: usize) -> bool {
        cell < 9 && self.0 >> cell & 1 == 1
    }

    /// The set as bit `i` for cell `i`.
    pub const fn mask(self) -> u16 {
        self.0 & !ARE_COLUMNS
    }

    /// The cells, in ascending order.
    #[inline]
    pub const fn iter(self) -> MovesIter {
        MovesIter(Moves(self.mask()))
    }
}

impl PartialEq for Moves {
    #[inline]
    fn eq(&self, other: &Moves) -> bool {
        self.mask() == other.mask()
    }
}

impl hash::Hash for Moves {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.mask().hash(state);
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// Numbers above 8 are ignored.
impl FromIterator<usize> for Moves {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Moves {
        let on_board = cells.into_iter().filter(|&cell| cell < 9);
        Moves(on_board.fold(0, |mask, cell| mask | 1 << cell))
    }
}

macro_rules! set_operator {
    ($trait:ident::$method:ident, $assign_trait:ident::$assign:ident, $masks:expr) => {
        impl ops::$trait for Moves {
            type Output = Moves;

            #[inline]
            fn $method(self, other: Moves) -> Moves {
                let masks: fn(u16, u16) -> u16 = $masks;
                Moves(masks(self.0, other.0) | (self.0 | other.0) & ARE_COLUMNS)
            }
        }

        impl ops::$assign_trait for Moves {
            #[inline]
            fn $assign(&mut self, other: Moves) {
                *self = ops::$trait::$method(*self, other);
            }
        }
    };
}

set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl ops::Not for Moves {
    type Output = Moves;

    #[inline]
    fn not(self) -> Moves {
        let all = if self.0 & ARE_COLUMNS == 0 {
            Moves::ALL
        } else {
            Moves(ALL_COLUMNS)
        };
        all - self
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

    #[inline]
    fn count(self) -> usize {
        self.0.len()
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<usize> {
        let cell = self.0.nth(n);
        self.0 = cell.map_or(Moves::NONE, |cell| Moves(self.0.0 & !0 << (cell + 1)));
        cell
    }
}

impl ExactSizeIterator for MovesIter {}
impl FusedIterator for MovesIter {}
