//! 16 codes at a time. One `tbl` reaches a row's whole table.
#![allow(unsafe_code)]

use super::kernel::Backend;
use super::vector::{RECIPROCAL_16, RECIPROCAL_20, byte_tables, for_each_block};
use crate::{Player, STATES, Winner};
use core::arch::aarch64::*;

// This file is compiled only for targets that always have NEON.
pub(super) static BACKEND: Backend = Backend {
    name: "neon",
    is_supported: || true,
    judge,
};

#[target_feature(enable = "neon")]
fn judge(codes: &[u16], winners: &mut [Winner]) -> bool {
    let mut highest_bottom = vdupq_n_u8(0);

    let short_batch_valid = for_each_block::<16>(codes, winners, |codes, winners| {
        // SAFETY: 16 codes are two vectors.
        let uint16x8x2_t(a, b) = unsafe { vld1q_u16_x2(codes.as_ptr()) };
        let (a, b) = (quotients(a), quotients(b));
        // A row is below 256, so the low bytes of the quotients are enough to find it.
        let low_bytes =
            |i: usize| vuzp1q_u8(vreinterpretq_u8_s16(a[i]), vreinterpretq_u8_s16(b[i]));
        let (whole, lower_rows, bottom) = (low_bytes(0), low_bytes(1), low_bytes(2));
        let top = vmlsq_u8(whole, lower_rows, vdupq_n_u8(27));
        let middle = vmlsq_u8(lower_rows, bottom, vdupq_n_u8(27));
        highest_bottom = vmaxq_u8(highest_bottom, bottom);

        let x = has_line([top, middle, bottom], &const { byte_tables(Player::X) });
        let o = has_line([top, middle, bottom], &const { byte_tables(Player::O) });
        // SAFETY: 16 winners are one vector, and each byte is 0 to 3, a valid `Winner`.
        unsafe { vst1q_u8(winners.as_mut_ptr().cast(), vsliq_n_u8::<1>(x, o)) };
    });

    short_batch_valid && vmaxvq_u8(highest_bottom) < 27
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

/// 1 where all three rows leave a line open, else 0.
#[inline]
#[target_feature(enable = "neon")]
fn has_line(rows: [uint8x16_t; 3], tables: &[[u8; 32]; 3]) -> uint8x16_t {
    // SAFETY: each table is two vectors long.
    let open = |row: usize| vqtbl2q_u8(unsafe { vld1q_u8_x2(tables[row].as_ptr()) }, rows[row]);
    vminq_u8(vandq_u8(vandq_u8(open(0), open(1)), open(2)), vdupq_n_u8(1))
}
