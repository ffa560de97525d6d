//! NEON: 16 codes at a time. One `tbl` reaches a row's whole table.

use crate::batch::method;
use crate::batch::vector::{RECIPROCAL_16, RECIPROCAL_20, RowTable, Vector};
use crate::{Player, STATES, Standing, Winner};
use core::arch::aarch64::*;

pub const BLOCK: usize = 16;

#[target_feature(enable = "neon")]
pub fn winners(codes: &[u16], winners: &mut [Winner]) -> bool {
    // SAFETY: this function enables the features that the vector needs.
    unsafe { method::winners::<BLOCK, uint8x16_t>(codes, winners) }
}

#[target_feature(enable = "neon")]
pub fn standings(codes: &[u16], first: Player, standings: &mut [Standing]) {
    // SAFETY: this function enables the features that the vector needs.
    unsafe { method::standings::<BLOCK, uint8x16_t>(codes, first, standings) }
}

impl Vector<BLOCK> for uint8x16_t {
    type Codes = uint16x8x2_t;
    type Row = uint8x16_t;

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn load(codes: &[u16; BLOCK]) -> uint16x8x2_t {
        // SAFETY: 16 codes are two vectors.
        unsafe { vld1q_u16_x2(codes.as_ptr()) }
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn split_rows(codes: uint16x8x2_t) -> [uint8x16_t; 3] {
        let (a, b) = (quotients(codes.0), quotients(codes.1));
        // A row is below 256, so the low bytes of the quotients are enough to find it.
        let low_bytes =
            |i: usize| vuzp1q_u8(vreinterpretq_u8_s16(a[i]), vreinterpretq_u8_s16(b[i]));
        let (whole, lower_rows, bottom) = (low_bytes(0), low_bytes(1), low_bytes(2));
        let top = vmlsq_u8(whole, lower_rows, vdupq_n_u8(27));
        let middle = vmlsq_u8(lower_rows, bottom, vdupq_n_u8(27));
        [top, middle, bottom]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn row_as_bytes(row: uint8x16_t) -> uint8x16_t {
        row
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn look_up(table: &RowTable, row: uint8x16_t) -> uint8x16_t {
        // SAFETY: the table is two vectors long.
        vqtbl2q_u8(unsafe { vld1q_u8_x2(table.as_ptr()) }, row)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn join([low, high]: [uint8x16_t; 2]) -> uint8x16_t {
        vsliq_n_u8::<1>(low, high)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn look_up_16(table: &[u8; 16], index: uint8x16_t) -> uint8x16_t {
        // SAFETY: the table is one vector long.
        vqtbl1q_u8(unsafe { vld1q_u8(table.as_ptr()) }, index)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn store(self, slots: *mut u8) {
        // SAFETY: the caller vouches for 16 bytes.
        unsafe { vst1q_u8(slots, self) }
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn splat(byte: u8) -> uint8x16_t {
        vdupq_n_u8(byte)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn and(self, other: uint8x16_t) -> uint8x16_t {
        vandq_u8(self, other)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn min(self, other: uint8x16_t) -> uint8x16_t {
        vminq_u8(self, other)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn max(self, other: uint8x16_t) -> uint8x16_t {
        vmaxq_u8(self, other)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn wrapping_add(self, other: uint8x16_t) -> uint8x16_t {
        vaddq_u8(self, other)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn equals(self, other: uint8x16_t) -> uint8x16_t {
        vceqq_u8(self, other)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn contains(self, byte: u8) -> bool {
        vmaxvq_u8(vceqq_u8(self, vdupq_n_u8(byte))) != 0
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
