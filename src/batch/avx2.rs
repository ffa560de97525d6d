//! 32 codes at a time, with byte shuffles for tables.
#![allow(unsafe_code)]

use super::kernel::Backend;
use super::vector::{RECIPROCAL_16, RECIPROCAL_20, byte_tables, for_each_block};
use crate::{Player, Winner};
use core::arch::asm;
use core::arch::x86_64::*;

cpufeatures::new!(cpu, "avx2");

pub(super) static BACKEND: Backend = Backend {
    name: "avx2",
    is_supported: cpu::get,
    judge,
};

#[target_feature(enable = "avx2")]
pub(super) fn judge(codes: &[u16], winners: &mut [Winner]) -> bool {
    let mut highest_bottom = _mm256_setzero_si256();

    let short_batch_valid = for_each_block::<32>(codes, winners, |codes, winners| {
        let halves = codes.as_ptr().cast::<__m256i>();
        // SAFETY: 32 codes are two vectors, and the loads need no alignment.
        let (a, b) = unsafe {
            (
                _mm256_loadu_si256(halves),
                _mm256_loadu_si256(halves.add(1)),
            )
        };
        let (a, b) = (split_rows(a), split_rows(b));
        let top = _mm256_packus_epi16(a[0], b[0]);
        let middle = _mm256_packus_epi16(a[1], b[1]);
        let bottom = _mm256_packus_epi16(a[2], b[2]);
        highest_bottom = _mm256_max_epu8(highest_bottom, bottom);
        let rows = [top, middle, _mm256_min_epu8(bottom, _mm256_set1_epi8(27))];

        let x = has_line(rows, &const { byte_tables(Player::X) });
        let o = has_line(rows, &const { byte_tables(Player::O) });
        let packed = _mm256_add_epi8(x, _mm256_add_epi8(o, o));
        // Packing interleaved the two halves in groups of eight.
        let in_order = _mm256_permute4x64_epi64::<0b11_01_10_00>(packed);
        // SAFETY: 32 winners are one vector, and each byte is 0 to 3, a valid `Winner`.
        unsafe { _mm256_storeu_si256(winners.as_mut_ptr().cast(), in_order) };
    });

    let invalid = _mm256_cmpgt_epi8(highest_bottom, _mm256_set1_epi8(26));
    short_batch_valid && _mm256_movemask_epi8(invalid) == 0
}

/// For an invalid code the bottom row is 27 to 89, and the others mean nothing.
#[inline]
#[target_feature(enable = "avx2")]
fn split_rows(codes: __m256i) -> [__m256i; 3] {
    let times_27 = |value| _mm256_mullo_epi16(value, _mm256_set1_epi16(27));
    let lower_rows = _mm256_srli_epi16::<4>(multiply_high(codes, RECIPROCAL_20));
    let bottom = multiply_high(lower_rows, RECIPROCAL_16);
    let top = _mm256_sub_epi16(codes, times_27(lower_rows));
    let middle = _mm256_sub_epi16(lower_rows, times_27(bottom));
    [top, middle, bottom]
}

/// 1 where all three rows leave a line open, else 0.
#[inline]
#[target_feature(enable = "avx2")]
fn has_line(rows: [__m256i; 3], tables: &[[u8; 32]; 3]) -> __m256i {
    let open = |row: usize| look_up(&tables[row], rows[row]);
    let lines = _mm256_and_si256(_mm256_and_si256(open(0), open(1)), open(2));
    _mm256_min_epu8(lines, _mm256_set1_epi8(1))
}

/// A shuffle reaches 16 entries and gives 0 for a negative index. The first reads the low half
/// for every index, and the second corrects those from 16 up.
#[inline]
#[target_feature(enable = "avx2")]
fn look_up(table: &[u8; 32], index: __m256i) -> __m256i {
    // SAFETY: the table is one vector long, and the load needs no alignment.
    let table = unsafe { _mm256_loadu_si256(table.as_ptr().cast()) };
    let low = _mm256_permute2x128_si256::<0x00>(table, table);
    let correction = _mm256_xor_si256(low, _mm256_permute2x128_si256::<0x11>(table, table));
    let high_index = _mm256_sub_epi8(index, _mm256_set1_epi8(16));
    _mm256_xor_si256(
        _mm256_shuffle_epi8(low, index),
        _mm256_shuffle_epi8(correction, high_index),
    )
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
