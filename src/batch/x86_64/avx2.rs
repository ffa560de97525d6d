//! AVX2: 32 codes at a time, with byte shuffles for tables.

use crate::batch::method;
use crate::batch::vector::{NO_ROW, RECIPROCAL_16, RECIPROCAL_20, RowTable, Vector};
use crate::{Player, Standing, Winner};
use core::arch::asm;
use core::arch::x86_64::*;

pub const BLOCK: usize = 32;

#[target_feature(enable = "avx2")]
pub fn winners(codes: &[u16], winners: &mut [Winner]) -> bool {
    // SAFETY: this function enables the features that the vector needs.
    unsafe { method::winners::<BLOCK, __m256i>(codes, winners) }
}

#[target_feature(enable = "avx2")]
pub fn standings(codes: &[u16], first: Player, standings: &mut [Standing]) {
    // SAFETY: this function enables the features that the vector needs.
    unsafe { method::standings::<BLOCK, __m256i>(codes, first, standings) }
}

impl Vector<BLOCK> for __m256i {
    type Codes = [__m256i; 2];
    type Row = __m256i;

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn load(codes: &[u16; BLOCK]) -> [__m256i; 2] {
        // SAFETY: 32 codes are two vectors, and the read needs no alignment.
        unsafe { codes.as_ptr().cast::<[__m256i; 2]>().read_unaligned() }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn split_rows([a, b]: [__m256i; 2]) -> [__m256i; 3] {
        let (a, b) = (divide(a), divide(b));
        let bottom = _mm256_packus_epi16(a[2], b[2]);
        [
            _mm256_packus_epi16(a[0], b[0]),
            _mm256_packus_epi16(a[1], b[1]),
            _mm256_min_epu8(bottom, _mm256_set1_epi8(NO_ROW as i8)),
        ]
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn row_as_bytes(row: __m256i) -> __m256i {
        row
    }

    /// A shuffle reaches 16 entries, and gives 0 for a negative index. The first shuffle reads the
    /// table's low half for every row, and the second corrects the rows from 16 up.
    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn look_up(table: &RowTable, row: __m256i) -> __m256i {
        // SAFETY: the table is one vector long, and the load needs no alignment.
        let table = unsafe { _mm256_loadu_si256(table.as_ptr().cast()) };
        let low = _mm256_permute2x128_si256::<0x00>(table, table);
        let high = _mm256_permute2x128_si256::<0x11>(table, table);
        let past_16 = _mm256_sub_epi8(row, _mm256_set1_epi8(16));
        _mm256_xor_si256(
            _mm256_shuffle_epi8(low, row),
            _mm256_shuffle_epi8(_mm256_xor_si256(low, high), past_16),
        )
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn join([low, high]: [__m256i; 2]) -> __m256i {
        _mm256_add_epi8(low, _mm256_add_epi8(high, high))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn look_up_16(table: &[u8; 16], index: __m256i) -> __m256i {
        // SAFETY: the table is 16 bytes long, and the load needs no alignment.
        let table = _mm256_broadcastsi128_si256(unsafe { _mm_loadu_si128(table.as_ptr().cast()) });
        // Adding 0x70 keeps the low four bits of an index below 16, and makes any other negative.
        _mm256_shuffle_epi8(table, _mm256_adds_epu8(index, _mm256_set1_epi8(0x70)))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn store(self, slots: *mut u8) {
        // Packing interleaved the two halves of the block in groups of eight.
        let in_order = _mm256_permute4x64_epi64::<0b11_01_10_00>(self);
        // SAFETY: the caller vouches for 32 bytes, and the store needs no alignment.
        unsafe { _mm256_storeu_si256(slots.cast(), in_order) }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn splat(byte: u8) -> __m256i {
        _mm256_set1_epi8(byte as i8)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn and(self, other: __m256i) -> __m256i {
        _mm256_and_si256(self, other)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn min(self, other: __m256i) -> __m256i {
        _mm256_min_epu8(self, other)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn max(self, other: __m256i) -> __m256i {
        _mm256_max_epu8(self, other)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn wrapping_add(self, other: __m256i) -> __m256i {
        _mm256_add_epi8(self, other)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn equals(self, other: __m256i) -> __m256i {
        _mm256_cmpeq_epi8(self, other)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn contains(self, byte: u8) -> bool {
        _mm256_movemask_epi8(_mm256_cmpeq_epi8(self, _mm256_set1_epi8(byte as i8))) != 0
    }
}

/// The three rows of 16 codes. For an invalid code the bottom row is 27 to 89.
#[inline]
#[target_feature(enable = "avx2")]
fn divide(codes: __m256i) -> [__m256i; 3] {
    let times_27 = |value| _mm256_mullo_epi16(value, _mm256_set1_epi16(27));
    let lower_rows = _mm256_srli_epi16::<4>(multiply_high(codes, RECIPROCAL_20));
    let bottom = multiply_high(lower_rows, RECIPROCAL_16);
    let top = _mm256_sub_epi16(codes, times_27(lower_rows));
    let middle = _mm256_sub_epi16(lower_rows, times_27(bottom));
    [top, middle, bottom]
}

/// `vpmulhuw`. Given the intrinsic and then a shift, LLVM widens both to 32-bit lanes, which more
/// than halves the kernel's speed.
#[inline]
#[target_feature(enable = "avx2")]
fn multiply_high(values: __m256i, by: u16) -> __m256i {
    let product;
    // SAFETY: the instruction belongs to the enabled features, and touches only these registers.
    unsafe {
        asm!(
            "vpmulhuw {}, {}, {}",
            lateout(ymm_reg) product,
            in(ymm_reg) values,
            in(ymm_reg) _mm256_set1_epi16(by as i16),
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    product
}
