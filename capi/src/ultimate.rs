//! Ultimate tic-tac-toe, behind a handle.

use crate::buffers::{Buffer, fill};
use crate::codes::*;
use crate::handles::{self, borrow, borrow_mut, with_output};
use crate::texts::{self, Reading, Refusal};
use noughts::{Board, Ultimate};
use std::ffi::c_char;

/// A game of ultimate tic-tac-toe: nine boards, numbered like cells. A move's cell names the board for the
/// reply, and three won boards in a line win. Where a move is one number, it is 9 * board + cell. It is made
/// by noughts_ultimate_new, _parse or _clone, and may be used by one thread at a time. To undo, keep a clone.
pub struct NoughtsUltimate(pub(crate) Ultimate);

pub fn number_of((board, cell): (usize, usize)) -> u32 {
    (9 * board + cell) as u32
}

/// Makes a game with nine empty boards, writes its handle, and returns 0. The flags are any of
/// NOUGHTS_O_FIRST and NOUGHTS_MOST_BOARDS_WINS.
///
/// # Safety
///
/// `game` has room for a pointer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_ultimate_new(flags: u32, game: *mut *mut NoughtsUltimate) -> i32 {
    answer(|| {
        let (slot, start) = (Buffer::new(game, 1)?, Ultimate::start(first_player(flags)));
        let game = match flags & !NOUGHTS_O_FIRST {
            0 => start,
            NOUGHTS_MOST_BOARDS_WINS => start.with_most_boards_winning(),
            _ => return Err(NOUGHTS_ERROR_RULES),
        };
        // SAFETY: the caller vouches for the room.
        unsafe { handles::give(slot, NoughtsUltimate(game)) }
    })
}

/// As noughts_ultimate_new, but it reads what noughts_ultimate_text wrote.
///
/// # Safety
///
/// `text` holds `len` bytes, `game` has room for a pointer, and `message` for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_ultimate_parse(
    text: *const c_char,
    len: usize,
    game: *mut *mut NoughtsUltimate,
    message: *mut c_char,
    capacity: usize,
) -> i32 {
    answer(|| {
        let read = |text: &str| {
            text.parse()
                .map(NoughtsUltimate)
                .map_err(|error| Refusal::new(NOUGHTS_ERROR_TEXT, error))
        };
        // SAFETY: the caller vouches for all three buffers.
        unsafe { Reading::new(text, len, message, capacity)?.into_handle(game, read) }
    })
}

/// As noughts_ultimate_new, but the game is a copy of another.
///
/// # Safety
///
/// `game` is a live handle, and `copy` has room for a pointer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_ultimate_clone(
    game: *const NoughtsUltimate,
    copy: *mut *mut NoughtsUltimate,
) -> i32 {
    answer(|| {
        let slot = handles::output(game, copy, 1)?;
        // SAFETY: the caller vouches for the handle and the room.
        unsafe { handles::give(slot, NoughtsUltimate(borrow(game)?.0)) }
    })
}

/// Frees a game, and returns 0.
///
/// # Safety
///
/// `game` is a live handle, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_ultimate_free(game: *mut NoughtsUltimate) -> i32 {
    answer(|| {
        // SAFETY: the caller gives the handle up.
        unsafe { handles::free(game) }
    })
}

/// Marks a cell of a board for the player to move, and returns the new status. A refused move changes nothing.
///
/// # Safety
///
/// `game` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_ultimate_play(
    game: *mut NoughtsUltimate,
    board: u32,
    cell: u32,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle.
        let game = &mut unsafe { borrow_mut(game) }?.0;
        *game = game
            .play(board as usize, cell as usize)
            .map_err(of_move_error)?;
        Ok(of_status(game.status()))
    })
}

/// The game's status.
///
/// # Safety
///
/// `game` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_ultimate_status(game: *const NoughtsUltimate) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle.
        let game = unsafe { borrow(game) }?.0;
        Ok(of_status(game.status()))
    })
}

/// As noughts_game_is_dead_draw. It may miss such a game, but it never claims one wrongly.
///
/// # Safety
///
/// `game` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_ultimate_is_dead_draw(game: *const NoughtsUltimate) -> i32 {
    // SAFETY: the caller vouches for the handle.
    answer(|| Ok(unsafe { borrow(game) }?.0.is_dead_draw().into()))
}

/// Bit i is set if the next move may be made in board i. A finished game gives 0.
///
/// # Safety
///
/// `game` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_ultimate_playable_boards(game: *const NoughtsUltimate) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle.
        let game = unsafe { borrow(game) }?.0;
        Ok(game.playable_boards().mask().into())
    })
}

/// How many moves may be played. Writes the first `capacity` of them, ascending.
///
/// # Safety
///
/// `game` is a live handle, and `moves` has room for `capacity` numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_ultimate_legal_moves(
    game: *const NoughtsUltimate,
    moves: *mut u32,
    capacity: usize,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle and the buffer.
        let (NoughtsUltimate(game), slots) = unsafe { with_output(game, moves, capacity) }?;
        Ok(fill(slots, game.legal_moves().map(number_of)))
    })
}

/// Returns 81, and writes the first `capacity` cells, board after board.
///
/// # Safety
///
/// `game` is a live handle, and `cells` has room for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_ultimate_cells(
    game: *const NoughtsUltimate,
    cells: *mut u8,
    capacity: usize,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle and the buffer.
        let (NoughtsUltimate(game), slots) = unsafe { with_output(game, cells, capacity) }?;
        let boards = (0..9).filter_map(|board| game.board(board));
        Ok(fill(slots, boards.flat_map(Board::cells).map(u8::from)))
    })
}

/// The code of a 3x3 board that has a mark for each won board. noughts_decode and noughts_winning_lines take it.
///
/// # Safety
///
/// `game` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_ultimate_overview(game: *const NoughtsUltimate) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle.
        let game = unsafe { borrow(game) }?.0;
        Ok(game.overview().code().into())
    })
}

/// Writes the whole game as text, and returns its length. In quotes, that is its JSON in every language.
///
/// # Safety
///
/// `game` is a live handle, and `text` has room for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_ultimate_text(
    game: *const NoughtsUltimate,
    text: *mut c_char,
    capacity: usize,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle and the buffer.
        let (NoughtsUltimate(game), slots) = unsafe { with_output(game, text.cast(), capacity) }?;
        Ok(texts::write(slots, game))
    })
}

/// As noughts_game_key.
///
/// # Safety
///
/// `game` is a live handle, and `key` has room for a number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_ultimate_key(game: *const NoughtsUltimate, key: *mut u64) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle and the buffer.
        let (NoughtsUltimate(game), slots) = unsafe { with_output(game, key, 1) }?;
        slots[0].write(game.key());
        Ok(0)
    })
}

/// The status in which one random game from here ends.
///
/// # Safety
///
/// `game` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_ultimate_playout(game: *const NoughtsUltimate, seed: u64) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle.
        let game = unsafe { borrow(game) }?.0;
        Ok(of_status(game.playout(seed)))
    })
}

/// As noughts_ultimate_playout, but the mover takes any move that makes a line of boards.
///
/// # Safety
///
/// `game` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_ultimate_tactical_playout(
    game: *const NoughtsUltimate,
    seed: u64,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle.
        let game = unsafe { borrow(game) }?.0;
        Ok(of_status(game.tactical_playout(seed)))
    })
}
