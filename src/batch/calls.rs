//! The batch functions, each on the fastest kernel that suits its length.

use super::scalar::few_winners;
use super::{BatchError, Kernel, LengthError, Marks};
use crate::{Player, Standing, Winner};

/// Writes who has a line on each board, with the fastest [`Kernel`] that the CPU has.
///
/// # Errors
///
/// - [`BatchError::UnequalLengths`]: nothing is written.
/// - [`BatchError::InvalidCodes`]: their slots get [`Winner::Nobody`], and all others are answered.
///
/// ```
/// use noughts::{Winner, has_won_batch};
///
/// let mut winners = [Winner::Nobody; 3];
/// has_won_batch(&[229, 0, 26], &mut winners)?;
/// assert_eq!(winners, [Winner::X, Winner::Nobody, Winner::O]);
/// # Ok::<(), noughts::BatchError>(())
/// ```
#[inline]
pub fn has_won_batch(codes: &[u16], winners: &mut [Winner]) -> Result<(), BatchError> {
    if few_winners(codes, winners) {
        return Ok(());
    }
    any_length(codes, winners)
}

/// Kept out of line, so that a caller's loop over short batches stays small.
#[inline(never)]
fn any_length(codes: &[u16], winners: &mut [Winner]) -> Result<(), BatchError> {
    Kernel::best().has_won_batch(codes, winners)
}

/// Writes the [`standing`](crate::standing) of each code. A bad one costs only its own slot.
///
/// # Errors
///
/// [`LengthError`] if the slices differ in length. Nothing is written.
///
/// ```
/// use noughts::{Player, Standing::*, standing_batch};
///
/// let mut standings = [Invalid; 4];
/// standing_batch(&[229, 0, 26, 60_000], Player::X, &mut standings)?;
/// assert_eq!(standings, [XWon, XToMove, WrongCounts, Invalid]);
/// # Ok::<(), noughts::LengthError>(())
/// ```
#[inline]
pub fn standing_batch(
    codes: &[u16],
    first: Player,
    standings: &mut [Standing],
) -> Result<(), LengthError> {
    Kernel::best_for(codes.len()).standing_batch(codes, first, standings)
}

/// Writes the code of each board of nine bytes. A board with a byte that is none of the marks gets
/// `u16::MAX`, which every other call treats as invalid.
///
/// For boards that lie end to end in one slice, use [`as_chunks`](slice::as_chunks).
///
/// # Errors
///
/// [`LengthError`] if the slices differ in length. Nothing is written.
///
/// ```
/// use noughts::{Marks, encode_batch};
///
/// let mut codes = [0; 2];
/// encode_batch(&[*b"XXXOO....", *b"XXXOO...?"], Marks::LETTERS, &mut codes)?;
/// assert_eq!(codes, [229, u16::MAX]);
/// # Ok::<(), noughts::LengthError>(())
/// ```
#[inline]
pub fn encode_batch(
    boards: &[[u8; 9]],
    marks: Marks,
    codes: &mut [u16],
) -> Result<(), LengthError> {
    Kernel::best_for(boards.len()).encode_batch(boards, marks, codes)
}
