//! The kernel for any CPU, and for batches shorter than a vector.

use super::kernel::Backend;
use crate::{Winner, has_won};

pub(super) static BACKEND: Backend = Backend {
    name: "scalar",
    is_supported: || true,
    judge,
};

#[inline]
pub(super) fn judge(codes: &[u16], winners: &mut [Winner]) -> bool {
    let mut seen = 0;
    for (&code, slot) in codes.iter().zip(winners) {
        // An invalid code reads as 4: `Nobody` in the low bits, and a flag above them.
        let answer = has_won(code).map_or(4, u8::from);
        *slot = Winner::from_bits(answer);
        seen |= answer;
    }
    seen < 4
}
