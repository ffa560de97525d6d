//! The scalar kernel, for any CPU and for batches shorter than a vector.

use super::backend::CodeKernel;
use crate::batch::Marks;
use crate::classic::board;
use crate::classic::lookup::winner_or_nobody;
use crate::classic::tables::WINNERS;
use crate::engine::simd::Portable;
use crate::{Player, STATES, Standing, Winner, has_won, standing};

impl CodeKernel for Portable {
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

pub fn winners(codes: &[u16], winners: &mut [Winner]) -> bool {
    let (code_blocks, last_codes) = codes.as_chunks::<8>();
    let (winner_blocks, last_winners) = winners.as_chunks_mut::<8>();
    let mut all_valid = last_codes.is_empty()
        || few_winners(last_codes, last_winners)
        || despite_invalid(last_codes, last_winners);
    for (codes, winners) in code_blocks.iter().zip(winner_blocks) {
        all_valid &= unrolled(codes, winners) || despite_invalid(codes, winners);
    }
    all_valid
}

/// Answers up to eight codes with no loop. For more codes, unequal lengths or an invalid code it
/// returns false, and may have answered some slots.
#[inline(always)]
pub fn few_winners(codes: &[u16], winners: &mut [Winner]) -> bool {
    #[inline(always)]
    fn exactly<const N: usize>(codes: &[u16], winners: &mut [Winner]) -> bool {
        match (codes.try_into(), winners.try_into()) {
            (Ok(codes), Ok(winners)) => unrolled::<N>(codes, winners),
            _ => false,
        }
    }
    match codes.len() {
        1 => exactly::<1>(codes, winners),
        2 => exactly::<2>(codes, winners),
        3 => exactly::<3>(codes, winners),
        4 => exactly::<4>(codes, winners),
        5 => exactly::<5>(codes, winners),
        6 => exactly::<6>(codes, winners),
        7 => exactly::<7>(codes, winners),
        8 => exactly::<8>(codes, winners),
        _ => false,
    }
}

/// Invalid codes are rare, so a branch that gives up costs less than clamping each code.
#[inline(always)]
fn unrolled<const N: usize>(codes: &[u16; N], winners: &mut [Winner; N]) -> bool {
    let table = &WINNERS[..usize::from(STATES)];
    for index in 0..N {
        let Some(&answer) = table.get(usize::from(codes[index])) else {
            return false;
        };
        winners[index] = winner_or_nobody(answer);
    }
    true
}

#[cold]
fn despite_invalid(codes: &[u16], winners: &mut [Winner]) -> bool {
    for (&code, slot) in codes.iter().zip(winners) {
        *slot = winner_or_nobody(has_won(code));
    }
    false
}

#[inline]
pub fn standings(codes: &[u16], first: Player, standings: &mut [Standing]) {
    for (&code, slot) in codes.iter().zip(standings) {
        *slot = standing(code, first);
    }
}

/// Converts bytes to digits several boards at a time, which the compiler can vectorise.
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
            // `digit` sets the top bit only for an invalid mark.
            let is_valid =
                (u64::from_le_bytes(first_eight) | u64::from(last)) & 0x8080_8080_8080_8080 == 0;
            *code = if is_valid {
                board::encode(digits)
            } else {
                u16::MAX
            };
        }
    }
}
