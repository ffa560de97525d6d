//! The batch functions, each on the fastest kernel that suits its length.

use super::{BatchError, Kernel};
use crate::Winner;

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
    Kernel::best_for(codes.len()).has_won_batch(codes, winners)
}
