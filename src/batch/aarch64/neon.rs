//! NEON: 16 codes at a time. One `tbl` reaches a row's whole table.

use super::encode::{BLOCK, encode};
use crate::batch::vector::{RECIPROCAL_16, RECIPROCAL_20, RowTable, Vector};
use crate::engine::simd::{Neon, cast, token_methods};
use crate::{Marks, STATES};
use core::arch::aarch64::*;

impl Vector<BLOCK> for Neon {
    type Bytes = uint8x16_t;
    type Row = uint8x16_t;

    token_methods! {
        Neon;

        fn split_rows(self, codes: &[u16; BLOCK]) -> [uint8x16_t; 3] {
            let [a, b] = cast(*codes);
            let (a, b) = (quotients(a), quotients(b));
            // A row is below 256, so the low bytes of the quotients are enough to find it.
            let low_bytes =
                |i: usize| vuzp1q_u8(vreinterpretq_u8_s16(a[i]), vreinterpretq_u8_s16(b[i]));
            let (whole, lower_rows, bottom) = (low_bytes(0), low_bytes(1), low_bytes(2));
            let top = vmlsq_u8(whole, lower_rows, vdupq_n_u8(27));
            let middle = vmlsq_u8(lower_rows, bottom, vdupq_n_u8(27));
            [top, middle, bottom]
        }

        fn row_as_bytes(self, row: uint8x16_t) -> uint8x16_t {
            row
        }

        fn look_up(self, table: &RowTable, row: uint8x16_t) -> uint8x16_t {
            let [low, high] = cast(*table);
            vqtbl2q_u8(uint8x16x2_t(low, high), row)
        }

        fn join(self, pair: [uint8x16_t; 2]) -> uint8x16_t {
            vsliq_n_u8::<1>(pair[0], pair[1])
        }

        fn look_up_16(self, table: &[u8; 16], index: uint8x16_t) -> uint8x16_t {
            vqtbl1q_u8(cast(*table), index)
        }

        fn in_order(self, bytes: uint8x16_t) -> [u8; BLOCK] {
            cast(bytes)
        }

        fn splat(self, byte: u8) -> uint8x16_t {
            vdupq_n_u8(byte)
        }

        fn and(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
            vandq_u8(a, b)
        }

        fn min(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
            vminq_u8(a, b)
        }

        fn max(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
            vmaxq_u8(a, b)
        }

        fn add(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
            vaddq_u8(a, b)
        }

        fn equals(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
            vceqq_u8(a, b)
        }

        fn contains(self, bytes: uint8x16_t, byte: u8) -> bool {
            vmaxvq_u8(vceqq_u8(bytes, vdupq_n_u8(byte))) != 0
        }

        fn encode(self, boards: &[[u8; 9]], marks: Marks, codes: &mut [u16]) {
            encode(boards, marks, codes)
        }
    }
}

/// Each code, clamped to 19,683, divided by 1, 27 and 729.
#[inline]
#[target_feature(enable = "neon")]
fn quotients(codes: uint16x8_t) -> [int16x8_t; 3] {
    let codes = vreinterpretq_s16_u16(vminq_u16(codes, vdupq_n_u16(STATES)));
    let lower_rows = vshrq_n_s16::<4>(vqdmulhq_n_s16(codes, (RECIPROCAL_20 / 2) as i16));
    [
        codes,
        lower_rows,
        vqdmulhq_n_s16(lower_rows, (RECIPROCAL_16 / 2) as i16),
    ]
}
