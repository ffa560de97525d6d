//! The NEON kernel, which takes 16 codes at a time. One `tbl` looks up a row's whole table.

use super::backend::{CodeKernel, vector_kernel};
use crate::batch::codes::vector::{RECIPROCAL_16, RECIPROCAL_20, RowTable, Vector, for_each_block};
use crate::engine::simd::{Backend, Neon, Portable, binary_methods, cast, token_methods};
use crate::{Cell, Marks, STATES};
use core::arch::aarch64::*;

impl Vector<BLOCK> for Neon {
    type Bytes = uint8x16_t;
    type Row = uint8x16_t;

    binary_methods! {
        Neon, uint8x16_t;
        and = vandq_u8, min = vminq_u8, max = vmaxq_u8,
        add = vaddq_u8, equals = vceqq_u8
    }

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

/// How many boards this backend takes at a time: one for each byte of a register.
pub const BLOCK: usize = 16;

/// Where each board's top row is among the 48.
const TOPS: [u8; BLOCK] = [0, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 33, 36, 39, 42, 45];

/// Contiguous boards are contiguous rows, and `ld3` deinterleaves bytes into three registers. So
/// three such loads give all 48 rows of a block, and `tbl` deinterleaves the rows in the same way.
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

/// Each row as a number below 27, or as 255 if one of its bytes is invalid.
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

vector_kernel!(Neon);

/// The backend's kernel, or the scalar one if the batch would not fill a block.
#[inline]
pub fn code_kernel(backend: &Backend, len: usize) -> &dyn CodeKernel {
    match backend {
        Backend::Neon(simd) if len >= BLOCK => simd,
        _ => &Portable,
    }
}
