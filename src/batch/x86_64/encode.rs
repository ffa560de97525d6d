//! Bytes to codes with AVX2, 16 boards at a time. Each 128-bit lane takes eight of them.
//!
//! Two boards are 18 bytes. A 16-byte load from the second byte has eight cells of the even board
//! in its low half and eight of the odd board in its high half:
//!
//! ```text
//! 0 1 2 3 4 5 6 7 8 0 1 2 3 4 5 6 7 8
//!   [-------------] [-------------]
//! ```
//!
//! Multiplying and adding neighbours turns each eight into one number. The *outer* cells, an even
//! board's first and an odd board's last, are gathered by other loads:
//!
//! ```text
//! even board: code = outer + 3 × eight
//! odd board:  code = eight + 6561 × outer
//! ```
//!
//! A byte that is no mark becomes a digit of 128 or more. The sums saturate, so its top bit
//! survives to the end, where it turns the code into `u16::MAX`.

use crate::Cell;
use crate::batch::Marks;
use crate::batch::method::for_each_block;
use core::arch::x86_64::*;

const BLOCK: usize = 16;
const LANE_BYTES: usize = 8 * 9;

#[target_feature(enable = "avx2")]
pub fn encode(boards: &[[u8; 9]], marks: Marks, codes: &mut [u16]) {
    let splat = |byte: u8| _mm256_set1_epi8(byte as i8);
    if marks == Marks::DIGITS {
        // The comparison is signed, and so misses only bytes whose top bit is set already.
        encode_with(boards, codes, |bytes| {
            _mm256_or_si256(bytes, _mm256_cmpgt_epi8(bytes, splat(2)))
        });
    } else {
        encode_with(boards, codes, |bytes| {
            let holds = |cell| _mm256_cmpeq_epi8(bytes, splat(marks.byte(cell)));
            let digits = _mm256_andnot_si256(holds(Cell::Empty), splat(128));
            let digits = _mm256_blendv_epi8(digits, splat(1), holds(Cell::X));
            _mm256_blendv_epi8(digits, splat(2), holds(Cell::O))
        });
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn encode_with(boards: &[[u8; 9]], codes: &mut [u16], to_digits: impl Fn(__m256i) -> __m256i) {
    for_each_block(
        boards,
        codes,
        #[inline(always)]
        |boards, codes: &mut [u16; BLOCK]| {
            let cells = |pair: usize| to_digits(load(boards, 18 * pair + 1));
            let twos = |pair: usize| combine(cells(pair), cells(pair + 1), 3);
            let fours = combine(twos(0), twos(2), 9);
            let eights = _mm256_maddubs_epi16(fours, pairs_of(1, 81));
            let outer = outer_cells(boards, &to_digits);

            let by_parity = |even: i32, odd: i32| _mm256_set1_epi32(even | odd << 16);
            let sums = _mm256_add_epi16(
                _mm256_mullo_epi16(eights, by_parity(3, 1)),
                _mm256_mullo_epi16(outer, by_parity(1, 6561)),
            );
            let top_bits = _mm256_and_si256(_mm256_or_si256(fours, outer), pairs_of(128, 128));
            let is_valid = _mm256_cmpeq_epi16(top_bits, _mm256_setzero_si256());
            let invalid = _mm256_xor_si256(is_valid, _mm256_set1_epi16(-1));
            // SAFETY: 16 codes are one vector, and the store needs no alignment.
            unsafe {
                _mm256_storeu_si256(codes.as_mut_ptr().cast(), _mm256_or_si256(sums, invalid))
            };
        },
    );
}

/// The 16 bytes at this offset into each lane's eight boards.
#[inline]
#[target_feature(enable = "avx2")]
fn load(boards: &[[u8; 9]; BLOCK], offset: usize) -> __m256i {
    let lane = |start: usize| boards.as_flattened()[start..start + 16].as_ptr().cast();
    // SAFETY: each pointer is to a slice of 16 bytes, and the loads need no alignment.
    unsafe { _mm256_loadu2_m128i(lane(LANE_BYTES + offset), lane(offset)) }
}

/// Halves the number of bytes: each becomes a byte plus `weight` times the next, or else 255.
#[inline]
#[target_feature(enable = "avx2")]
fn combine(a: __m256i, b: __m256i, weight: u8) -> __m256i {
    let weights = pairs_of(1, weight);
    _mm256_packus_epi16(
        _mm256_maddubs_epi16(a, weights),
        _mm256_maddubs_epi16(b, weights),
    )
}

/// The digit of each board's outer cell, in that board's 16 bits.
///
/// Those cells are bytes 0, 17 and 18, 35 and 36, 53 and 54, and 71. Loads 14 bytes apart put each
/// in the right 16 bits: in the low byte for an even board, and the high byte for an odd one.
#[inline]
#[target_feature(enable = "avx2")]
fn outer_cells(boards: &[[u8; 9]; BLOCK], to_digits: impl Fn(__m256i) -> __m256i) -> __m256i {
    let mut bytes = load(boards, 0);
    bytes = _mm256_blend_epi16::<0b0000_0110>(bytes, load(boards, 14));
    bytes = _mm256_blend_epi16::<0b0001_1000>(bytes, load(boards, 28));
    bytes = _mm256_blend_epi16::<0b0110_0000>(bytes, load(boards, 42));
    bytes = _mm256_blend_epi16::<0b1000_0000>(bytes, load(boards, 56));
    let pick = _mm256_set1_epi32(i32::from_le_bytes([1, 0, 0, 1]));
    _mm256_maddubs_epi16(to_digits(bytes), pick)
}

#[inline]
#[target_feature(enable = "avx2")]
fn pairs_of(low: u8, high: u8) -> __m256i {
    _mm256_set1_epi16(i16::from_le_bytes([low, high]))
}
