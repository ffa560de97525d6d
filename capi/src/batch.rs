//! Many boards in one call.

use crate::buffers::Buffer;
use crate::codes::{self, *};
use crate::grid::NoughtsGrid;
use noughts::{Marks, Rules, Standing, Winner, encode_batch, has_won_batch, standing_batch};

/// # Safety
///
/// The buffers are as long as they are said to be, and nothing else uses them during the call.
unsafe fn borrow<'a, I, O: Copy + Default>(
    (inputs, input_len): (*const I, usize),
    (outputs, output_len): (*mut O, usize),
) -> Result<(&'a [I], &'a mut [O]), i32> {
    let inputs = Buffer::new(inputs, input_len)?;
    let outputs = Buffer::new(outputs, output_len)?.apart_from(&inputs)?;
    // SAFETY: the caller vouches for both buffers, and they do not overlap.
    Ok(unsafe { (inputs.input(), outputs.cleared()) })
}

/// # Safety
///
/// `grids` is null or points to a `NoughtsGrid`. Its cells and the outputs are as `borrow` needs.
unsafe fn borrow_grids<'a, O: Copy + Default>(
    grids: *const NoughtsGrid,
    outputs: *mut O,
    len: usize,
) -> Result<(Rules, &'a [u8], &'a mut [O]), i32> {
    let header = Buffer::new(grids, 1)?;
    // SAFETY: the caller vouches for the struct, which is copied before anything is written.
    let grids = unsafe { header.input()[0] };
    let rules = grids.rules()?;
    if rules.cell_count().checked_mul(len) != Some(grids.len) {
        return Err(NOUGHTS_ERROR_LENGTH);
    }
    Buffer::new(outputs, len)?.apart_from(&header)?;
    // SAFETY: the caller vouches for both buffers.
    let (cells, outputs) = unsafe { borrow((grids.cells, grids.len), (outputs, len)) }?;
    Ok((rules, cells, outputs))
}

/// Writes the winner of each code, and returns 0. If some codes are invalid, their slots get
/// NOUGHTS_NOBODY, all others are answered, and it returns NOUGHTS_ERROR_INVALID_CODE.
///
/// # Safety
///
/// `codes` holds `len` codes, and `winners` has room for `len` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_has_won_batch(
    codes: *const u16,
    winners: *mut u8,
    len: usize,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for both buffers.
        let (codes, winners) = unsafe { borrow((codes, len), (winners.cast::<Winner>(), len)) }?;
        has_won_batch(codes, winners).map_err(|_| NOUGHTS_ERROR_INVALID_CODE)?;
        Ok(0)
    })
}

/// Writes the standing of each code, and returns 0. `flags` is 0 or NOUGHTS_O_FIRST.
///
/// # Safety
///
/// `codes` holds `len` codes, and `standings` has room for `len` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_standing_batch(
    codes: *const u16,
    flags: u32,
    standings: *mut u8,
    len: usize,
) -> i32 {
    answer(|| {
        if flags & !NOUGHTS_O_FIRST != 0 {
            return Err(NOUGHTS_ERROR_RULES);
        }
        // SAFETY: the caller vouches for both buffers.
        let (codes, standings) =
            unsafe { borrow((codes, len), (standings.cast::<Standing>(), len)) }?;
        standing_batch(codes, codes::first_player(flags), standings)
            .map_err(|_| NOUGHTS_ERROR_LENGTH)?;
        Ok(0)
    })
}

/// Writes the code of each board of nine bytes, and returns 0. `x`, `o` and `empty` are the three
/// bytes that the boards use, 0 to 255. A board with any other byte gets the invalid code 65535.
///
/// # Safety
///
/// `boards` holds 9 * `len` bytes, and `codes` has room for `len` codes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_encode_batch(
    boards: *const u8,
    x: u32,
    o: u32,
    empty: u32,
    codes: *mut u16,
    len: usize,
) -> i32 {
    answer(|| {
        let byte = |mark: u32| u8::try_from(mark).map_err(|_| NOUGHTS_ERROR_MARKS);
        let marks = Marks::new(byte(x)?, byte(o)?, byte(empty)?).ok_or(NOUGHTS_ERROR_MARKS)?;
        // SAFETY: the caller vouches for both buffers.
        let (boards, codes) = unsafe { borrow((boards.cast::<[u8; 9]>(), len), (codes, len)) }?;
        encode_batch(boards, marks, codes).map_err(|_| NOUGHTS_ERROR_LENGTH)?;
        Ok(0)
    })
}

/// Writes the standing of each of `len` boards, and returns 0. The grid gives the rules. Its cells
/// are all the boards, end to end, so its own `len` is width * height * `len`.
///
/// # Safety
///
/// `grids` points to a NoughtsGrid, and `standings` has room for `len` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_grid_standing_batch(
    grids: *const NoughtsGrid,
    standings: *mut u8,
    len: usize,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the grids and the buffer.
        let (rules, cells, standings) =
            unsafe { borrow_grids(grids, standings.cast::<Standing>(), len) }?;
        rules
            .standing_batch(cells, standings)
            .map_err(|_| NOUGHTS_ERROR_LENGTH)?;
        Ok(0)
    })
}

/// Writes the winner of each of `len` boards, given as for noughts_grid_standing_batch, and returns 0.
/// If some boards have a byte above 2, their slots get NOUGHTS_NOBODY, all others are answered, and it
/// returns NOUGHTS_ERROR_INVALID_CELL.
///
/// # Safety
///
/// `grids` points to a NoughtsGrid, and `winners` has room for `len` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_grid_winner_batch(
    grids: *const NoughtsGrid,
    winners: *mut u8,
    len: usize,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the grids and the buffer.
        let (rules, cells, winners) =
            unsafe { borrow_grids(grids, winners.cast::<Winner>(), len) }?;
        rules
            .winner_batch(cells, winners)
            .map_err(|_| NOUGHTS_ERROR_INVALID_CELL)?;
        Ok(0)
    })
}
