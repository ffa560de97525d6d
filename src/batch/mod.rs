//! Many 3×3 codes at once.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx512;
mod error;
mod kernel;
#[cfg(all(
    target_arch = "aarch64",
    target_feature = "neon",
    target_endian = "little"
))]
mod neon;
mod scalar;
#[allow(dead_code, reason = "some targets have no vector kernel")]
mod vector;

pub use error::BatchError;
pub use kernel::Kernel;

use crate::{STATES, Winner};

/// Below this length no kernel is worth a call.
const SHORT: usize = 16;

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
    if codes.len() < SHORT {
        checked(codes, winners, scalar::judge)
    } else {
        Kernel::best().has_won_batch(codes, winners)
    }
}

/// Puts the batch contract around a kernel, which only says whether every code was valid.
#[inline]
fn checked(
    codes: &[u16],
    winners: &mut [Winner],
    judge: impl FnOnce(&[u16], &mut [Winner]) -> bool,
) -> Result<(), BatchError> {
    if codes.len() != winners.len() {
        let (codes, winners) = (codes.len(), winners.len());
        return Err(BatchError::UnequalLengths { codes, winners });
    }
    if judge(codes, winners) {
        Ok(())
    } else {
        Err(invalid_codes(codes))
    }
}

#[cold]
fn invalid_codes(codes: &[u16]) -> BatchError {
    BatchError::InvalidCodes {
        first: codes.iter().take_while(|&&code| code < STATES).count(),
        count: codes.iter().filter(|&&code| code >= STATES).count(),
    }
}
