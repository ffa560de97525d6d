//! Encodes bytes as codes with AVX-512, using compare masks and `vpermw` as a 32-entry table.
//!
//! 64 boards are nine loads. Comparing them with X's byte gives a stream of 576 bits, in which each
//! board has nine. Those are dealt out, one board to each 16-bit lane:
//!
//! ```text
//! stream     aaaaaaaaabbbbbbb bbcccccccccddddd ...     board b starts at bit 9 of word 0
//! lane b     word 0 >> 9  |  word 1 << 7
//! ```
//!
//! Two lookups turn a mask into the sum of its place values, and a code is X's sum plus twice O's.

use crate::Cell;
use crate::batch::Marks;
use crate::engine::simd::cast;
use core::arch::x86_64::*;
use core::slice;

/// How many boards this backend takes at a time: one for each byte of a register.
pub const BLOCK: usize = 64;

/// Builds a vector's 32 lanes from each lane's number.
macro_rules! by_lane {
    (|$lane:ident| $value:expr) => {
        cast(
            const {
                let (mut lanes, mut $lane) = ([0_u16; 32], 0);
                while $lane < 32 {
                    lanes[$lane as usize] = $value;
                    $lane += 1;
                }
                lanes
            },
        )
    };
}

/// Writing this many blocks before reading any back avoids store-forwarding stalls.
const BLOCKS: usize = 8;

#[target_feature(enable = "avx512bw")]
pub fn encode(boards: &[[u8; 9]], marks: Marks, codes: &mut [u16]) {
    let (blocks, tail) = boards.as_chunks::<BLOCK>();
    let slots = codes.as_chunks_mut().0.chunks_mut(BLOCKS);
    for (blocks, slots) in blocks.chunks(BLOCKS).zip(slots) {
        encode_blocks(blocks, marks, slots);
    }
    // The last block overlaps the one before it.
    if !tail.is_empty()
        && let (Some(last), Some(slots)) = (boards.last_chunk(), codes.last_chunk_mut())
    {
        encode_blocks(slice::from_ref(last), marks, slice::from_mut(slots));
    }
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn encode_blocks(blocks: &[[[u8; 9]; BLOCK]], marks: Marks, codes: &mut [[u16; BLOCK]]) {
    let splat = |cell| _mm512_set1_epi8(marks.byte(cell) as i8);
    // There is room for a whole vector to be loaded from the last 36 bytes.
    let (mut xs, mut os) = ([[0; 8]; 9 * BLOCKS + 4], [[0; 8]; 9 * BLOCKS + 4]);
    let (loads, _) = blocks.as_flattened().as_flattened().as_chunks::<64>();
    for ((&bytes, x), o) in loads.iter().zip(&mut xs).zip(&mut os) {
        // An invalid byte is set in both streams.
        let marked = _mm512_cmpneq_epi8_mask(cast(bytes), splat(Cell::Empty));
        *x = _mm512_mask_cmpneq_epi8_mask(marked, cast(bytes), splat(Cell::O)).to_le_bytes();
        *o = _mm512_mask_cmpneq_epi8_mask(marked, cast(bytes), splat(Cell::X)).to_le_bytes();
    }
    let (halves, _) = codes.as_flattened_mut().as_chunks_mut::<32>();
    for (half, codes) in halves.iter_mut().enumerate().take(2 * BLOCKS) {
        let x = &xs.as_flattened()[36 * half..];
        let o = &os.as_flattened()[36 * half..];
        *codes = cast(codes_of(masks(x), masks(o)));
    }
}

/// The nine bits of each of the 32 boards at the start of a stream.
#[inline]
#[target_feature(enable = "avx512bw")]
fn masks(stream: &[u8]) -> __m512i {
    let words = cast(stream.as_chunks::<64>().0[0]);
    let low = _mm512_permutexvar_epi16(by_lane!(|board| 9 * board / 16), words);
    let high = _mm512_permutexvar_epi16(by_lane!(|board| 9 * board / 16 + 1), words);
    let joined = _mm512_or_si512(
        _mm512_srlv_epi16(low, by_lane!(|board| 9 * board % 16)),
        _mm512_sllv_epi16(high, by_lane!(|board| 16 - 9 * board % 16)),
    );
    _mm512_and_si512(joined, _mm512_set1_epi16(511))
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn codes_of(x: __m512i, o: __m512i) -> __m512i {
    // `vpermw` uses only an index's five low bits.
    let sum = |masks| {
        let low = _mm512_permutexvar_epi16(masks, by_lane!(|mask| place_values(mask)));
        let high = _mm512_srli_epi16::<5>(masks);
        _mm512_add_epi16(
            low,
            _mm512_permutexvar_epi16(high, by_lane!(|mask| 243 * place_values(mask))),
        )
    };
    let (x_sum, o_sum) = (sum(x), sum(o));
    let (invalid, is_valid) = (_mm512_set1_epi16(-1), _mm512_testn_epi16_mask(x, o));
    _mm512_mask_add_epi16(invalid, is_valid, _mm512_add_epi16(x_sum, o_sum), o_sum)
}

/// A mask's bits, read as digits in base 3.
const fn place_values(mask: u16) -> u16 {
    if mask == 0 {
        0
    } else {
        3 * place_values(mask / 2) + mask % 2
    }
}
