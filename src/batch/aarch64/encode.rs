//! Bytes to codes with NEON, 16 boards at a time.
//!
//! Boards end to end are rows end to end, and `ld3` deals bytes into three registers in turn. So
//! three of those loads give all 48 rows, and `tbl` deals the rows in the same way.

use crate::Cell;
use crate::batch::Marks;
use crate::batch::codes::for_each_block;
use crate::engine::simd::cast;
use core::arch::aarch64::*;

/// How many boards this level takes at a time: one for each byte of a register.
pub const BLOCK: usize = 16;

/// Where each board's top row is among the 48.
const TOPS: [u8; BLOCK] = [0, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 33, 36, 39, 42, 45];

#[target_feature(enable = "neon")]
pub fn encode(boards: &[[u8; 9]], marks: Marks, codes: &mut [u16]) {
    let tops = cast(TOPS);
    for_each_block(
        boards,
        codes,
        #[inline(always)]
        |boards: &[_; BLOCK]| {
            let (thirds, _) = boards.as_flattened().as_chunks();
            let third = |index: usize| sixteen_rows(&thirds[index], marks);
            uint8x16x3_t(third(0), third(1), third(2))
        },
        #[inline(always)]
        |rows, codes| {
            let row = |row: u8| vqtbl3q_u8(rows, vaddq_u8(tops, vdupq_n_u8(row)));
            let (top, middle, bottom) = (row(0), row(1), row(2));
            let invalid = vcgtq_u8(vmaxq_u8(vmaxq_u8(top, middle), bottom), vdupq_n_u8(26));

            let eight_codes = |half: fn(uint8x16_t) -> uint8x8_t| {
                let upper_rows = vmlal_u8(vmovl_u8(half(top)), half(middle), vdup_n_u8(27));
                let codes = vmlaq_n_u16(upper_rows, vmovl_u8(half(bottom)), 729);
                vorrq_u16(
                    codes,
                    vreinterpretq_u16_s16(vmovl_s8(vreinterpret_s8_u8(half(invalid)))),
                )
            };
            *codes = cast([
                eight_codes(|all| vget_low_u8(all)),
                eight_codes(|all| vget_high_u8(all)),
            ]);
        },
    );
}

/// Each row as a number below 27, or as 255 if one of its bytes is no mark.
#[inline]
#[target_feature(enable = "neon")]
fn sixteen_rows(cells: &[u8; 48], marks: Marks) -> uint8x16_t {
    let digits = |bytes| {
        let holds = |cell| vceqq_u8(bytes, vdupq_n_u8(marks.byte(cell)));
        let digits = vbslq_u8(holds(Cell::X), vdupq_n_u8(1), vmvnq_u8(holds(Cell::Empty)));
        vbslq_u8(holds(Cell::O), vdupq_n_u8(2), digits)
    };
    // SAFETY: 48 bytes are three vectors.
    #[allow(unsafe_code)]
    let uint8x16x3_t(left, centre, right) = unsafe { vld3q_u8(cells.as_ptr()) };
    let (left, centre, right) = (digits(left), digits(centre), digits(right));
    let row = vmlaq_u8(vmlaq_u8(left, centre, vdupq_n_u8(3)), right, vdupq_n_u8(9));
    let invalid = vcgtq_u8(vmaxq_u8(vmaxq_u8(left, centre), right), vdupq_n_u8(2));
    vorrq_u8(row, invalid)
}
