//! The AVX2 kernel, which takes 32 codes at a time and uses `pshufb` as a lookup table.

use super::avx2_encode::{BLOCK, encode};
use crate::Marks;
use crate::batch::codes::vector::{NO_ROW, RECIPROCAL_16, RECIPROCAL_20, RowTable, Vector};
use crate::engine::simd::{Avx2, binary_methods, cast, token_methods};
use core::arch::asm;
use core::arch::x86_64::*;

impl Vector<BLOCK> for Avx2 {
    type Bytes = __m256i;
    type Row = __m256i;

    binary_methods! {
        Avx2, __m256i;
        and = _mm256_and_si256, min = _mm256_min_epu8, max = _mm256_max_epu8,
        add = _mm256_add_epi8, equals = _mm256_cmpeq_epi8
    }

    token_methods! {
        Avx2;

        fn split_rows(self, codes: &[u16; BLOCK]) -> [__m256i; 3] {
            let [a, b] = cast(*codes);
            let (a, b) = (divide(a), divide(b));
            let bottom = _mm256_packus_epi16(a[2], b[2]);
            [
                _mm256_packus_epi16(a[0], b[0]),
                _mm256_packus_epi16(a[1], b[1]),
                _mm256_min_epu8(bottom, _mm256_set1_epi8(NO_ROW as i8)),
            ]
        }

        fn row_as_bytes(self, row: __m256i) -> __m256i {
            row
        }

        /// A shuffle reaches 16 entries, and gives 0 for a negative index. The first shuffle reads
        /// the table's low half for every row, and the second corrects the rows from 16 up.
        fn look_up(self, table: &RowTable, row: __m256i) -> __m256i {
            let table = cast(*table);
            let low = _mm256_permute2x128_si256::<0x00>(table, table);
            let high = _mm256_permute2x128_si256::<0x11>(table, table);
            let past_16 = _mm256_sub_epi8(row, _mm256_set1_epi8(16));
            _mm256_xor_si256(
                _mm256_shuffle_epi8(low, row),
                _mm256_shuffle_epi8(_mm256_xor_si256(low, high), past_16),
            )
        }

        fn join(self, pair: [__m256i; 2]) -> __m256i {
            let [low, high] = pair;
            _mm256_add_epi8(low, _mm256_add_epi8(high, high))
        }

        fn look_up_16(self, table: &[u8; 16], index: __m256i) -> __m256i {
            // Adding 0x70 keeps an index below 16, and makes any other negative.
            let index = _mm256_adds_epu8(index, _mm256_set1_epi8(0x70));
            _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(cast(*table)), index)
        }

        fn in_order(self, bytes: __m256i) -> [u8; BLOCK] {
            // Packing interleaved the two halves of the block in groups of eight.
            cast(_mm256_permute4x64_epi64::<0b11_01_10_00>(bytes))
        }

        fn splat(self, byte: u8) -> __m256i {
            _mm256_set1_epi8(byte as i8)
        }

        fn contains(self, bytes: __m256i, byte: u8) -> bool {
            _mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(byte as i8))) != 0
        }

        fn encode(self, boards: &[[u8; 9]], marks: Marks, codes: &mut [u16]) {
            encode(boards, marks, codes)
        }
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
#[allow(unsafe_code)]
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
