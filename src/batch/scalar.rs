//! The kernel for any CPU, and for batches shorter than a vector.

use super::Marks;
use super::backend::Backend;
use crate::classic::digits;
use crate::classic::tables::WINNERS;
use crate::cpu::Portable;
use crate::{Player, Standing, Winner, has_won, standing};

impl Backend for Portable {
    fn winners(&self, codes: &[u16], slots: &mut [Winner]) -> bool {
        winners(codes, slots)
    }

    fn standings(&self, codes: &[u16], first: Player, slots: &mut [Standing]) {
        standings(codes, first, slots);
    }

    fn encode(&self, boards: &[[u8; 9]], marks: Marks, codes: &mut [u16]) {
        encode(boards, marks, codes);
    }
}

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

#[inline]
pub fn standings(codes: &[u16], first: Player, standings: &mut [Standing]) {
    for (&code, slot) in codes.iter().zip(standings) {
        *slot = standing(code, first);
    }
}

/// Bytes become digits several boards at a time, which the compiler can vectorise.
pub fn encode(boards: &[[u8; 9]], marks: Marks, codes: &mut [u16]) {
    const BLOCK: usize = 16;
    let mut digits = [[0; 9]; BLOCK];
    for (boards, codes) in boards.chunks(BLOCK).zip(codes.chunks_mut(BLOCK)) {
        for (digit, &byte) in digits
            .as_flattened_mut()
            .iter_mut()
            .zip(boards.as_flattened())
        {
            *digit = marks.digit(byte);
        }
        for (code, &digits) in codes.iter_mut().zip(&digits) {
            let [first_eight @ .., last] = digits;
            // Of the bytes that `digit` gives, only the one for no mark has its top bit set.
            let is_valid =
                (u64::from_le_bytes(first_eight) | u64::from(last)) & 0x8080_8080_8080_8080 == 0;
            *code = if is_valid {
                digits::encode(digits)
            } else {
                u16::MAX
            };
        }
    }
}
