//! The batch functions for 3×3 codes, and the choice of kernel.

use super::codes::backend::CodeKernel;
use super::codes::scalar::few_winners;
use super::codes::{arch, scalar};
use super::{BatchError, LengthError, Marks};
use crate::engine::simd::Backend;
use crate::{Player, Standing, Winner};
use core::fmt;

/// No vector holds fewer boards than this.
const SHORTEST_BLOCK: usize = 16;

/// A SIMD backend for the batch functions, known to run on this CPU.
///
/// The batch functions pick the best. This type lets a test or a benchmark reach the others.
///
/// ```
/// use noughts::{Kernel, Winner};
///
/// for kernel in Kernel::available() {
///     let mut winners = [Winner::Nobody; 100];
///     kernel.has_won_batch(&[229; 100], &mut winners)?;
///     assert_eq!(winners, [Winner::X; 100], "{}", kernel.name());
/// }
/// # Ok::<(), noughts::BatchError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Kernel(pub(crate) Backend);

impl Kernel {
    /// The fastest kernel that this CPU has. On x86-64 the first call detects it.
    #[inline]
    pub fn best() -> Kernel {
        Kernel(Backend::best())
    }

    /// Every kernel that this CPU has, fastest first. The scalar one is always there, and last.
    #[inline]
    pub fn available() -> impl Iterator<Item = Kernel> + Clone {
        Backend::available().map(Kernel)
    }

    /// A name for logs, such as `avx512bw`, `avx2`, `neon` or `scalar`. Kernels may come and go.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// [`has_won_batch`](crate::has_won_batch) on this kernel, with the same errors.
    #[inline]
    pub fn has_won_batch(self, codes: &[u16], winners: &mut [Winner]) -> Result<(), BatchError> {
        LengthError::check(codes, winners, 1)?;
        if self.winners(codes, winners) {
            Ok(())
        } else {
            Err(BatchError::invalid_among(codes))
        }
    }

    /// Takes slices of equal length, and returns whether every code was valid.
    #[inline]
    pub(crate) fn winners(self, codes: &[u16], winners: &mut [Winner]) -> bool {
        match self.code_kernel_for(codes.len()) {
            Some(kernel) => kernel.winners(codes, winners),
            None => scalar::winners(codes, winners),
        }
    }

    /// [`standing_batch`](crate::standing_batch) on this kernel, with the same errors.
    #[inline]
    pub fn standing_batch(
        self,
        codes: &[u16],
        first: Player,
        standings: &mut [Standing],
    ) -> Result<(), LengthError> {
        LengthError::check(codes, standings, 1)?;
        match self.code_kernel_for(codes.len()) {
            Some(kernel) => kernel.standings(codes, first, standings),
            None => scalar::standings(codes, first, standings),
        }
        Ok(())
    }

    /// [`encode_batch`](crate::encode_batch) on this kernel, with the same errors.
    #[inline]
    pub fn encode_batch(
        self,
        boards: &[[u8; 9]],
        marks: Marks,
        codes: &mut [u16],
    ) -> Result<(), LengthError> {
        LengthError::check(boards, codes, 1)?;
        self.encode(boards, marks, codes);
        Ok(())
    }

    /// The slices must have equal lengths.
    #[inline]
    pub(crate) fn encode(self, boards: &[[u8; 9]], marks: Marks, codes: &mut [u16]) {
        match self.code_kernel_for(boards.len()) {
            Some(kernel) => kernel.encode(boards, marks, codes),
            None => scalar::encode(boards, marks, codes),
        }
    }

    /// A short batch skips CPU detection.
    #[inline]
    pub(crate) fn best_for(len: usize) -> Kernel {
        if len < SHORTEST_BLOCK {
            Kernel(Backend::Portable)
        } else {
            Kernel::best()
        }
    }

    /// This backend's kernel, or a narrower one if the batch would not fill a block. `None` for a
    /// batch so short that the scalar loop should be inlined, and not called through a pointer.
    #[inline]
    fn code_kernel_for(&self, len: usize) -> Option<&dyn CodeKernel> {
        (len >= SHORTEST_BLOCK).then(|| arch::code_kernel(&self.0, len))
    }
}

impl fmt::Debug for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Kernel").field(&self.name()).finish()
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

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

/// This is out of line, so that a caller's loop over short batches stays small.
#[inline(never)]
fn any_length(codes: &[u16], winners: &mut [Winner]) -> Result<(), BatchError> {
    Kernel::best().has_won_batch(codes, winners)
}

/// Writes the [`standing`](crate::standing) of each code, valid or not.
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
