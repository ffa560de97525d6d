//! 3×3. Integers come in as 32 bits and are checked, since WebAssembly does not mask narrower ones.

use crate::buffers::{Buffer, fill};
use crate::codes::{self, NOUGHTS_ERROR_INVALID_CELL, NOUGHTS_ERROR_INVALID_CODE, answer};
use crate::lines::NoughtsLine;
use noughts::{Board, Position};
use std::mem::MaybeUninit;

fn board(code: u32) -> Result<Board, i32> {
    let board = u16::try_from(code)
        .ok()
        .and_then(|code| Board::from_code(code).ok());
    board.ok_or(NOUGHTS_ERROR_INVALID_CODE)
}

fn checked(position: u32) -> Result<Position, i32> {
    let bits = u16::try_from(position).map_err(|_| NOUGHTS_ERROR_INVALID_CODE)?;
    Position::from_bits(bits).map_err(codes::of_position_error)
}

/// Who has a line: NOUGHTS_NOBODY, NOUGHTS_X, NOUGHTS_O or NOUGHTS_BOTH.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_has_won(code: u32) -> i32 {
    answer(|| Ok(board(code)?.winner() as i32))
}

/// The code of nine cells.
///
/// # Safety
///
/// `cells` holds `len` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_encode(cells: *const u8, len: usize) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the buffer.
        let cells = unsafe { Buffer::exactly(cells, len, 9)?.input() };
        let board = Board::from_bytes(std::array::from_fn(|cell| cells[cell]));
        Ok(board.map_err(|_| NOUGHTS_ERROR_INVALID_CELL)?.code().into())
    })
}

/// Writes the nine cells of a code, and returns 0.
///
/// # Safety
///
/// `cells` has room for `len` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_decode(code: u32, cells: *mut u8, len: usize) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the buffer.
        let slots = unsafe { Buffer::exactly(cells, len, 9)?.output() };
        slots.copy_from_slice(
            &board(code)?
                .cells()
                .map(|cell| MaybeUninit::new(cell.into())),
        );
        Ok(0)
    })
}

/// Where a position stands, from NOUGHTS_X_TO_MOVE to NOUGHTS_DRAW, or why no game reaches it.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_status(position: u32) -> i32 {
    answer(|| Ok(codes::of_status(checked(position)?.status())))
}

/// The position after the player to move marks a cell. A game starts at 0, or NOUGHTS_O_FIRST.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_play(position: u32, cell: u32) -> i32 {
    answer(|| {
        let next = checked(position)?
            .play(cell as usize)
            .map_err(codes::of_move_error)?;
        Ok(next.to_bits().into())
    })
}

/// Bit i is set if cell i is a best move under perfect play. A finished game gives 0.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_best_moves(position: u32) -> i32 {
    answer(|| Ok(checked(position)?.best_moves().mask().into()))
}

/// 1 if nobody has won and no sequence of legal moves lets anybody, and otherwise 0.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_is_dead_draw(position: u32) -> i32 {
    answer(|| Ok(checked(position)?.is_dead_draw().into()))
}

/// How many winning lines a code has, 8 at most. Writes the first `capacity` of them.
///
/// # Safety
///
/// `lines` has room for `capacity` lines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_winning_lines(
    code: u32,
    lines: *mut NoughtsLine,
    capacity: usize,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the buffer.
        let slots = unsafe { Buffer::new(lines, capacity)?.output() };
        Ok(fill(slots, board(code)?.winning_lines().map(Into::into)))
    })
}
