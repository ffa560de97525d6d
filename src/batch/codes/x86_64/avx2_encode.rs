//! Encodes bytes as codes with AVX2. Each 128-bit lane takes 16 boards in nine loads.
//!
//! Two boards are 18 bytes. The 16 in the middle are eight cells of the even board and then eight
//! of the odd one, and `alignr` cuts them out of two neighbouring loads:
//!
//! ```text
//! 0 1 2 3 4 5 6 7 8 0 1 2 3 4 5 6 7 8
//!   [-------------] [-------------]
//! ```
//!
//! Multiplying and adding neighbours turns each eight into one number. That leaves each board's
//! *outer* cell: an even board's first and an odd board's last. For board `i` it happens to be byte
//! `i` of some load, so blends alone gather them.
//!
//! ```text
//! even board: code = outer + 3 × eight
//! odd board:  code = eight + 6561 × outer
//! ```
//!
//! An invalid byte becomes a digit of 128 or more. The sums saturate, so its top bit survives to
//! the end, where it turns the code into `u16::MAX`.

use crate::Cell;
use crate::batch::Marks;
use crate::batch::codes::vector::for_each_block;
use crate::engine::simd::cast;
use core::arch::x86_64::*;

/// How many boards this backend takes at a time: one for each byte of a register.
pub const BLOCK: usize = 32;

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
        |boards: &[_; BLOCK]| {
            let (sixteens, _) = boards.as_flattened().as_chunks::<16>();
            let mut loads = [_mm256_setzero_si256(); 9];
            for (index, digits) in loads.iter_mut().enumerate() {
                let (low, high) = (cast(sixteens[index]), cast(sixteens[9 + index]));
                *digits = to_digits(_mm256_set_m128i(high, low));
            }
            (inner_cells(loads), outer_cells(loads))
        },
        #[inline(always)]
        |([first, second], outer), codes| {
            let zero = _mm256_setzero_si256();
            let first = sum(first, _mm256_unpacklo_epi8(outer, zero));
            let second = sum(second, _mm256_unpackhi_epi8(outer, zero));
            let [[a, c], [b, d]]: [[__m128i; 2]; 2] = cast([first, second]);
            *codes = cast([a, b, c, d]);
        },
    );
}

/// Two bytes a board, each for four inner cells. Vector 0 has each lane's first eight boards.
#[inline]
#[target_feature(enable = "avx2")]
fn inner_cells([a, b, c, d, e, f, g, h, i]: [__m256i; 9]) -> [__m256i; 2] {
    let twos = [
        combine(
            _mm256_alignr_epi8::<1>(b, a),
            _mm256_alignr_epi8::<3>(c, b),
            3,
        ),
        combine(
            _mm256_alignr_epi8::<5>(d, c),
            _mm256_alignr_epi8::<7>(e, d),
            3,
        ),
        combine(
            _mm256_alignr_epi8::<9>(f, e),
            _mm256_alignr_epi8::<11>(g, f),
            3,
        ),
        combine(
            _mm256_alignr_epi8::<13>(h, g),
            _mm256_alignr_epi8::<15>(i, h),
            3,
        ),
    ];
    [combine(twos[0], twos[1], 9), combine(twos[2], twos[3], 9)]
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

/// Load `n` has the outer cells of boards `2n - 1` and `2n`.
#[inline]
#[target_feature(enable = "avx2")]
fn outer_cells(loads: [__m256i; 9]) -> __m256i {
    let sources = _mm_setr_epi8(0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8);
    let mut outer = loads[0];
    for (index, &digits) in (1..9).zip(&loads[1..]) {
        let is_source = _mm256_cmpeq_epi8(
            _mm256_broadcastsi128_si256(sources),
            _mm256_set1_epi8(index),
        );
        outer = _mm256_blendv_epi8(outer, digits, is_source);
    }
    outer
}

/// The codes of 16 boards.
#[inline]
#[target_feature(enable = "avx2")]
fn sum(fours: __m256i, outer: __m256i) -> __m256i {
    let by_parity = |even: i32, odd: i32| _mm256_set1_epi32(even | odd << 16);
    let eights = _mm256_maddubs_epi16(fours, pairs_of(1, 81));
    let codes = _mm256_add_epi16(
        _mm256_mullo_epi16(eights, by_parity(3, 1)),
        _mm256_mullo_epi16(outer, by_parity(1, 6561)),
    );
    let top_bits = _mm256_and_si256(_mm256_or_si256(fours, outer), pairs_of(128, 128));
    let is_valid = _mm256_cmpeq_epi16(top_bits, _mm256_setzero_si256());
    _mm256_blendv_epi8(_mm256_set1_epi16(-1), codes, is_valid)
}

#[inline]
#[target_feature(enable = "avx2")]
fn pairs_of(low: u8, high: u8) -> __m256i {
    _mm256_set1_epi16(i16::from_le_bytes([low, high]))
}
