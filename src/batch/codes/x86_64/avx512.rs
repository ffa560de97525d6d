//! The AVX-512 kernel, which takes 64 codes at a time. Rows stay 16 bits wide, so that one `vpermw`
//! looks a row up in two tables.

use super::avx512_encode::{BLOCK, encode};
use crate::batch::codes::vector::{RECIPROCAL_16, RECIPROCAL_20, RowTable, Vector};
use crate::engine::simd::{Avx512, binary_methods, cast, token_methods};
use crate::{Marks, STATES};
use core::arch::asm;
use core::arch::x86_64::*;

impl Vector<BLOCK> for Avx512 {
    type Bytes = __m512i;
    type Row = [__m512i; 2];

    binary_methods! {
        Avx512, __m512i;
        and = _mm512_and_si512, min = _mm512_min_epu8, max = _mm512_max_epu8,
        add = _mm512_add_epi8
    }

    token_methods! {
        Avx512;

        fn split_rows(self, codes: &[u16; BLOCK]) -> [[__m512i; 2]; 3] {
            let [a, b] = cast(*codes);
            let (a, b) = (divide(a), divide(b));
            [[a[0], b[0]], [a[1], b[1]], [a[2], b[2]]]
        }

        fn row_as_bytes(self, row: [__m512i; 2]) -> __m512i {
            _mm512_packus_epi16(row[0], row[1])
        }

        fn look_up(self, table: &RowTable, row: [__m512i; 2]) -> __m512i {
            let [a, b] = permute(widen(table), row);
            _mm512_packus_epi16(a, b)
        }

        /// Each register has half of the boards, and each board's two bytes lie side by side.
        fn look_up_pair(self, tables: &[RowTable; 2], row: [__m512i; 2]) -> [__m512i; 2] {
            let [low, high] = tables;
            permute(_mm512_or_si512(widen(low), _mm512_slli_epi16::<8>(widen(high))), row)
        }

        fn join(self, pair: [__m512i; 2]) -> __m512i {
            let weights = _mm512_set1_epi16(i16::from_le_bytes([1, 2]));
            _mm512_packus_epi16(
                _mm512_maddubs_epi16(pair[0], weights),
                _mm512_maddubs_epi16(pair[1], weights),
            )
        }

        fn look_up_16(self, table: &[u8; 16], index: __m512i) -> __m512i {
            let in_range = _mm512_cmplt_epu8_mask(index, _mm512_set1_epi8(16));
            _mm512_maskz_shuffle_epi8(in_range, _mm512_broadcast_i32x4(cast(*table)), index)
        }

        fn in_order(self, bytes: __m512i) -> [u8; BLOCK] {
            // Packing interleaved the two halves of the block in groups of eight.
            cast(_mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), bytes))
        }

        fn splat(self, byte: u8) -> __m512i {
            _mm512_set1_epi8(byte as i8)
        }

        fn equals(self, a: __m512i, b: __m512i) -> __m512i {
            _mm512_movm_epi8(_mm512_cmpeq_epi8_mask(a, b))
        }

        fn contains(self, bytes: __m512i, byte: u8) -> bool {
            _mm512_cmpeq_epi8_mask(bytes, _mm512_set1_epi8(byte as i8)) != 0
        }

        fn encode(self, boards: &[[u8; 9]], marks: Marks, codes: &mut [u16]) {
            encode(boards, marks, codes)
        }
    }
}

/// The three rows of 32 codes. An invalid code is taken as 19,683, whose bottom row is 27.
#[inline]
#[target_feature(enable = "avx512bw")]
fn divide(codes: __m512i) -> [__m512i; 3] {
    let times_27 = |value| _mm512_mullo_epi16(value, _mm512_set1_epi16(27));
    let codes = _mm512_min_epu16(codes, _mm512_set1_epi16(STATES as i16));
    let lower_rows = _mm512_srli_epi16::<4>(multiply_high(codes, RECIPROCAL_20));
    let bottom = multiply_high(lower_rows, RECIPROCAL_16);
    let top = _mm512_sub_epi16(codes, times_27(lower_rows));
    let middle = _mm512_sub_epi16(lower_rows, times_27(bottom));
    [top, middle, bottom]
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn widen(table: &RowTable) -> __m512i {
    _mm512_cvtepu8_epi16(cast(*table))
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn permute(table: __m512i, [a, b]: [__m512i; 2]) -> [__m512i; 2] {
    [
        _mm512_permutexvar_epi16(a, table),
        _mm512_permutexvar_epi16(b, table),
    ]
}

/// `vpmulhuw`, hidden from LLVM for the reason given in `avx2.rs`.
#[inline]
#[target_feature(enable = "avx512bw")]
#[allow(unsafe_code)]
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
