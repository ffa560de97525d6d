//! AVX-512: 64 codes at a time. Rows stay 16 bits wide, so that one `vpermw` looks a row up in two
//! tables.

use crate::batch::method;
use crate::batch::vector::{RECIPROCAL_16, RECIPROCAL_20, RowTable, Vector};
use crate::{Player, STATES, Standing, Winner};
use core::arch::asm;
use core::arch::x86_64::*;

pub const BLOCK: usize = 64;

#[target_feature(enable = "avx512bw")]
pub fn winners(codes: &[u16], winners: &mut [Winner]) -> bool {
    // SAFETY: this function enables the features that the vector needs.
    unsafe { method::winners::<BLOCK, __m512i>(codes, winners) }
}

#[target_feature(enable = "avx512bw")]
pub fn standings(codes: &[u16], first: Player, standings: &mut [Standing]) {
    // SAFETY: this function enables the features that the vector needs.
    unsafe { method::standings::<BLOCK, __m512i>(codes, first, standings) }
}

impl Vector<BLOCK> for __m512i {
    type Codes = [__m512i; 2];
    type Row = [__m512i; 2];

    #[inline]
    #[target_feature(enable = "avx512bw")]
    unsafe fn load(codes: &[u16; BLOCK]) -> [__m512i; 2] {
        // SAFETY: 64 codes are two vectors, and the read needs no alignment.
        unsafe { codes.as_ptr().cast::<[__m512i; 2]>().read_unaligned() }
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    unsafe fn split_rows([a, b]: [__m512i; 2]) -> [[__m512i; 2]; 3] {
        let (a, b) = (divide(a), divide(b));
        [[a[0], b[0]], [a[1], b[1]], [a[2], b[2]]]
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    unsafe fn row_as_bytes([a, b]: [__m512i; 2]) -> __m512i {
        _mm512_packus_epi16(a, b)
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    unsafe fn look_up(table: &RowTable, row: [__m512i; 2]) -> __m512i {
        let [a, b] = permute(widen(table), row);
        _mm512_packus_epi16(a, b)
    }

    /// Each register has half of the boards, and each board's two bytes lie side by side.
    #[inline]
    #[target_feature(enable = "avx512bw")]
    unsafe fn look_up_pair([low, high]: &[RowTable; 2], row: [__m512i; 2]) -> [__m512i; 2] {
        permute(
            _mm512_or_si512(widen(low), _mm512_slli_epi16::<8>(widen(high))),
            row,
        )
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    unsafe fn join([a, b]: [__m512i; 2]) -> __m512i {
        let weights = _mm512_set1_epi16(i16::from_le_bytes([1, 2]));
        _mm512_packus_epi16(
            _mm512_maddubs_epi16(a, weights),
            _mm512_maddubs_epi16(b, weights),
        )
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    unsafe fn look_up_16(table: &[u8; 16], index: __m512i) -> __m512i {
        // SAFETY: the table is 16 bytes long, and the load needs no alignment.
        let table = _mm512_broadcast_i32x4(unsafe { _mm_loadu_si128(table.as_ptr().cast()) });
        let in_range = _mm512_cmplt_epu8_mask(index, _mm512_set1_epi8(16));
        _mm512_maskz_shuffle_epi8(in_range, table, index)
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    unsafe fn store(self, slots: *mut u8) {
        // Packing interleaved the two halves of the block in groups of eight.
        let in_order = _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), self);
        // SAFETY: the caller vouches for 64 bytes, and the store needs no alignment.
        unsafe { _mm512_storeu_si512(slots.cast(), in_order) }
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    unsafe fn splat(byte: u8) -> __m512i {
        _mm512_set1_epi8(byte as i8)
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    unsafe fn and(self, other: __m512i) -> __m512i {
        _mm512_and_si512(self, other)
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    unsafe fn min(self, other: __m512i) -> __m512i {
        _mm512_min_epu8(self, other)
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    unsafe fn max(self, other: __m512i) -> __m512i {
        _mm512_max_epu8(self, other)
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    unsafe fn wrapping_add(self, other: __m512i) -> __m512i {
        _mm512_add_epi8(self, other)
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    unsafe fn equals(self, other: __m512i) -> __m512i {
        _mm512_movm_epi8(_mm512_cmpeq_epi8_mask(self, other))
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    unsafe fn contains(self, byte: u8) -> bool {
        _mm512_cmpeq_epi8_mask(self, _mm512_set1_epi8(byte as i8)) != 0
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
    // SAFETY: the table is 32 bytes long, and the load needs no alignment.
    _mm512_cvtepu8_epi16(unsafe { _mm256_loadu_si256(table.as_ptr().cast()) })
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
