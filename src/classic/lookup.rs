//! The 3×3 lookups on bare integers.

use super::layout::{INVALID_WINNER, O_MOVED_FIRST, STATES};
use super::tables::{HAS_LINE, STANDINGS, WINNERS};
use crate::{InvalidCode, Player, Standing, Winner};

/// Who has a line on the 3×3 board with this code: one array index, with no branch.
///
/// The code is the sum of `cell[i] · 3^i`, with 0 for empty, 1 for X and 2 for O. The opposite
/// digit order gives the same board rotated by 180°, so the answer is right for either order.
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
    // The clamp compiles to a conditional move, and removes the bounds check.
    let (code, invalid) = (code as usize, STATES as usize);
    WINNERS[if code < invalid { code } else { invalid }]
}

/// Where the game stands on a 3×3 board, or why no game reaches it: one array index.
///
/// ```
/// use noughts::{Player, Standing, standing};
///
/// // X X X
/// // O O .
/// // . . .
/// assert_eq!(standing(229, Player::X), Standing::XWon);
/// assert_eq!(standing(229, Player::O), Standing::WrongCounts);
/// assert_eq!(standing(19_683, Player::X), Standing::Invalid);
/// ```
#[inline]
pub const fn standing(code: u16, first: Player) -> Standing {
    let (code, invalid) = (code as usize, STATES as usize);
    STANDINGS[first as usize * O_MOVED_FIRST as usize + if code < invalid { code } else { invalid }]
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

/// The error is stored as the byte 4, so this compiles to one AND where a `match` would branch.
#[inline(always)]
pub const fn winner_or_nobody(answer: Result<Winner, InvalidCode>) -> Winner {
    Winner::from_bits(match answer {
        Ok(winner) => winner as u8,
        Err(InvalidCode) => INVALID_WINNER,
    })
}
