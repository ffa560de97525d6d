//! The kernel for any CPU, and for batches shorter than a vector.

use super::backend::Backend;
use crate::classic::tables::WINNERS;
use crate::{Winner, has_won};

pub static SCALAR: Backend = Backend {
    name: "scalar",
    is_supported: || true,
    block: 0,
    narrower: &SCALAR,
    winners,
};

fn winners(codes: &[u16], winners: &mut [Winner]) -> bool {
    // The compiler does not unroll a loop with a second exit unless it knows the length.
    let (code_blocks, last_codes) = codes.as_chunks::<8>();
    let (winner_blocks, last_winners) = winners.as_chunks_mut::<8>();
    let mut all_valid = few_winners(last_codes, last_winners);
    for (codes, winners) in code_blocks.iter().zip(winner_blocks) {
        all_valid &= few_winners(codes, winners);
    }
    all_valid
}

/// Invalid codes are rare, so a branch that leaves the loop costs less than clamping each code.
#[inline(always)]
pub fn few_winners(codes: &[u16], winners: &mut [Winner]) -> bool {
    for (&code, slot) in codes.iter().zip(&mut *winners) {
        let Some(&Ok(winner)) = WINNERS.get(usize::from(code)) else {
            despite_invalid(codes, winners);
            return false;
        };
        *slot = winner;
    }
    true
}

#[cold]
fn despite_invalid(codes: &[u16], winners: &mut [Winner]) {
    for (&code, slot) in codes.iter().zip(winners) {
        *slot = has_won(code).unwrap_or(Winner::Nobody);
    }
}
