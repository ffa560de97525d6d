//! The kernel for any CPU, and for batches shorter than a vector.

use super::kernel::Backend;
use crate::Winner;
use crate::classic::{answer_bits, has_won};

pub(super) static BACKEND: Backend = Backend {
    name: "scalar",
    is_supported: || true,
    judge,
};

#[inline]
pub(super) fn judge(codes: &[u16], winners: &mut [Winner]) -> bool {
    let mut seen = 0;
    for (&code, slot) in codes.iter().zip(winners) {
        let answer = answer_bits(has_won(code));
        *slot = Winner::from_bits(answer);
        seen |= answer;
    }
    seen < 4
}
