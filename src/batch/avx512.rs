//! 64 codes at a time. One `vpermw` looks a row up for both players.
#![allow(unsafe_code)]

use super::kernel::Backend;
use super::vector::{RECIPROCAL_16, RECIPROCAL_20, for_each_block, word_table};
use crate::{STATES, Winner};
use core::arch::asm;
use core::arch::x86_64::*;

cpufeatures::new!(cpu, "avx512f", "avx512bw");

pub(super) static BACKEND: Backend = Backend {
    name: "avx512bw",
    is_supported: cpu::get,
    judge,
};

#[target_feature(enable = "avx512f,avx512bw")]
fn judge(codes: &[u16], winners: &mut [Winner]) -> bool {
    if codes.len() < 64 {
        return super::avx2::judge(codes, winners);
    }
    let mut highest = _mm512_setzero_si512();

    for_each_block::<64>(codes, winners, |codes, winners| {
        let halves = codes.as_ptr().cast::<__m512i>();
        // SAFETY: 64 codes are two vectors, and the loads need no alignment.
        let (a, b) = unsafe {
            (
                _mm512_loadu_si512(halves),
                _mm512_loadu_si512(halves.add(1)),
            )
        };
        highest = _mm512_max_epu16(highest, _mm512_max_epu16(a, b));
        let packed = _mm512_packus_epi16(judge_words(a), judge_words(b));
        // Packing interleaved the two halves in groups of eight.
        let in_order = _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), packed);
        // SAFETY: 64 winners are one vector, and each byte is 0 to 3, a valid `Winner`.
        unsafe { _mm512_storeu_si512(winners.as_mut_ptr().cast(), in_order) };
    });

    _mm512_cmpge_epu16_mask(highest, _mm512_set1_epi16(STATES as i16)) == 0
}

/// The winner of each of 32 codes, in a 16-bit lane.
#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn judge_words(codes: __m512i) -> __m512i {
    let times_27 = |value| _mm512_mullo_epi16(value, _mm512_set1_epi16(27));
    let codes = _mm512_min_epu16(codes, _mm512_set1_epi16(STATES as i16));
    let lower_rows = _mm512_srli_epi16::<4>(multiply_high(codes, RECIPROCAL_20));
    let bottom = multiply_high(lower_rows, RECIPROCAL_16);
    let top = look_up(
        &const { word_table(0) },
        _mm512_sub_epi16(codes, times_27(lower_rows)),
    );
    let middle = look_up(
        &const { word_table(1) },
        _mm512_sub_epi16(lower_rows, times_27(bottom)),
    );
    let bottom = look_up(&const { word_table(2) }, bottom);
    let lines = _mm512_and_si512(_mm512_and_si512(top, middle), bottom);
    // Each player's byte becomes 0 or 1, and then the pair becomes X + 2·O.
    _mm512_maddubs_epi16(
        _mm512_min_epu8(lines, _mm512_set1_epi8(1)),
        _mm512_set1_epi16(0x0201),
    )
}

#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn look_up(table: &[u16; 32], index: __m512i) -> __m512i {
    // SAFETY: the table is one vector long, and the load needs no alignment.
    _mm512_permutexvar_epi16(index, unsafe { _mm512_loadu_si512(table.as_ptr().cast()) })
}

/// `vpmulhuw`, hidden from LLVM for the reason given in `avx2.rs`.
#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn multiply_high(values: __m512i, by: u16) -> __m512i {
    let product;
    // SAFETY: the instruction belongs to the enabled features, and touches only these registers.
    unsafe {
        asm!(
            "vpmulhuw {}, {}, {}",
            lateout(zmm_reg) product,
            in(zmm_reg) values,
            in(zmm_reg) _mm512_set1_epi16(by as i16),
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    product
}
