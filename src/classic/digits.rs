//! Base-3 arithmetic with no loops and no division.

use super::layout::PLACE_VALUES;
use crate::Cell;

/// The code of nine digits, each 0 to 2.
#[inline]
pub const fn encode([first_eight @ .., last]: [u8; 9]) -> u16 {
    // Multiplying by the bytes 27, 9, 3, 1 makes each byte a weighted sum of four cells:
    //
    //     byte 3 = cell 0 + 3 · cell 1 + 9 · cell 2 + 27 · cell 3
    //     byte 7 = cell 4 + 3 · cell 5 + 9 · cell 6 + 27 · cell 7
    //
    // No sum passes 80, so nothing carries. A second product gives `byte 3 + 81 · byte 7`.
    const FOUR_PLACES: u64 = u32::from_be_bytes([1, 3, 9, 27]) as u64;
    let sums = u64::from_le_bytes(first_eight).wrapping_mul(FOUR_PLACES) >> 24 & 0xff_0000_00ff;
    (sums.wrapping_mul(1 << 48 | 81 << 16) >> 48) as u16 + 6561 * last as u16
}

/// `number / 3^cell % 3`, or `None` for a cell above 8.
///
/// Dividing by `3^(cell + 1)` moves the wanted digit to just after the point, and the 32-bit
/// product keeps only that fraction. Three times the fraction has the digit as its whole part. For
/// cell 3 of 229: 229 / 81 is 2.83, and 3 × 0.83 is 2.48, so the digit is 2.
#[inline]
pub const fn digit(number: u16, cell: usize) -> Option<Cell> {
    const RECIPROCALS: [u32; 9] = {
        let mut reciprocals = [0; 9];
        let mut cell = 0;
        while cell < 9 {
            reciprocals[cell] = u32::MAX / (3 * PLACE_VALUES[cell] as u32) + 1;
            cell += 1;
        }
        reciprocals
    };
    if cell >= 9 {
        return None;
    }
    let fraction = RECIPROCALS[cell].wrapping_mul(number as u32);
    Cell::from_digit(((fraction as u64 * 3) >> 32) as u8)
}
