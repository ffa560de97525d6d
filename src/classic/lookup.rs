//! The two look-ups on bare integers.

use super::layout::STATES;
use super::tables::{HAS_LINE, WINNERS};
use crate::{InvalidCode, Winner};

/// Who has a line on the 3×3 board with this code: one array index, with no branch.
///
/// The code is the sum of `cell[i] · 3^i`, with 0 for empty, 1 for X and 2 for O. The opposite
/// digit order gives the same board turned half a circle, so the answer is right for both.
///
/// # Errors
///
/// [`InvalidCode`] for a code of [`STATES`] or more.
///
/// ```
/// use noughts::{InvalidCode, Winner, has_won};
///
/// // X X X
/// // O O .
/// // . . .
/// assert_eq!(has_won(229), Ok(Winner::X));
/// assert_eq!(has_won(19_683), Err(InvalidCode));
/// ```
#[inline]
pub const fn has_won(code: u16) -> Result<Winner, InvalidCode> {
    WINNERS[at_most(code, STATES)]
}

/// Whether one player's cells, bit `i` for cell `i`, hold a line. Higher bits are ignored.
///
/// ```
/// assert!(noughts::has_line(0b100_010_001));
/// assert!(!noughts::has_line(0b000_011_011));
/// ```
#[inline]
pub const fn has_line(mask: u16) -> bool {
    HAS_LINE[mask as usize % HAS_LINE.len()]
}

/// [`has_won`] as a number: 4 for an invalid code, which is `Nobody` in the low bits and a flag
/// above them. Rust lays the result out that way too, so the match costs nothing.
#[inline]
pub const fn winner_bits(code: u16) -> u8 {
    match has_won(code) {
        Ok(winner) => winner as u8,
        Err(InvalidCode) => 4,
    }
}

/// A clamped index. It compiles to a conditional move, and lets the bounds check go.
#[inline]
pub(super) const fn at_most(index: u16, last: u16) -> usize {
    let (index, last) = (index as usize, last as usize);
    if index < last { index } else { last }
}
