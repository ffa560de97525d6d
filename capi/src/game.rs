//! A game in play, behind a handle: making it, and changing it.

use crate::buffers::Buffer;
use crate::codes::{self, answer};
use crate::grid::{self, NoughtsGrid};
use crate::handles::{self, borrow, borrow_mut};
use noughts::{Game, Player};
use std::ffi::c_char;

/// A game in play. It is made by noughts_game_new, noughts_game_from_grid, noughts_game_parse or
/// noughts_game_clone, and may be used by one thread at a time.
pub struct NoughtsGame(pub(crate) Game);

/// How some random games ended.
#[repr(C)]
pub struct NoughtsTally {
    /// How many X won.
    pub x_wins: u32,
    /// How many O won.
    pub o_wins: u32,
    /// How many were drawn.
    pub draws: u32,
}

/// Makes a game on an empty board, writes its handle, and returns 0. The sizes and flags are those
/// of a NoughtsGrid. It allocates about 7 bytes a cell, and ends the program if it cannot.
///
/// # Safety
///
/// `game` has room for a pointer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_new(
    width: u32,
    height: u32,
    k: u32,
    flags: u32,
    game: *mut *mut NoughtsGame,
) -> i32 {
    answer(|| {
        let slot = Buffer::new(game, 1)?;
        let game = Game::new(codes::rules(width, height, k, flags)?);
        // SAFETY: the caller vouches for the room.
        unsafe { handles::give(slot, NoughtsGame(game)) }
    })
}

/// As noughts_game_new, but the game goes on from a copy of a board, and undo stops there. It
/// fails as noughts_grid_status does, except that the board may be composed: it needs no order of moves.
///
/// # Safety
///
/// `grid` points to a NoughtsGrid, and `game` has room for a pointer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_from_grid(
    grid: *const NoughtsGrid,
    game: *mut *mut NoughtsGame,
) -> i32 {
    answer(|| {
        let slot = Buffer::new(game, 1)?;
        // SAFETY: the caller vouches for the grid.
        let game = Game::from_grid(unsafe { grid::view_apart_from(grid, &slot) }?)
            .map_err(codes::of_illegal)?;
        // SAFETY: the caller vouches for the room.
        unsafe { handles::give(slot, NoughtsGame(game)) }
    })
}

/// As noughts_game_new, but the game goes on from a board's text, such as "XO./.X./...", and undo stops
/// there. `text` is `len` bytes of UTF-8, and needs no final zero. Text that is no board of this size
/// gives NOUGHTS_ERROR_LENGTH or NOUGHTS_ERROR_INVALID_CELL.
///
/// # Safety
///
/// `text` holds `len` bytes, and `game` has room for a pointer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_parse(
    width: u32,
    height: u32,
    k: u32,
    flags: u32,
    text: *const c_char,
    len: usize,
    game: *mut *mut NoughtsGame,
) -> i32 {
    answer(|| {
        let (rules, slot) = (
            codes::rules(width, height, k, flags)?,
            Buffer::new(game, 1)?,
        );
        let text = Buffer::new(text.cast::<u8>(), len)?.apart_from(&slot)?;
        // SAFETY: the caller vouches for the text.
        let text = String::from_utf8_lossy(unsafe { text.input() });
        let game = Game::parse(rules, &text).map_err(codes::of_parse_error)?;
        // SAFETY: the caller vouches for the room.
        unsafe { handles::give(slot, NoughtsGame(game)) }
    })
}

/// As noughts_game_new, but the game is a copy of another, with its history. The two share nothing,
/// so the copy may go to another thread.
///
/// # Safety
///
/// `game` is a live handle, and `copy` has room for a pointer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_clone(
    game: *const NoughtsGame,
    copy: *mut *mut NoughtsGame,
) -> i32 {
    answer(|| {
        let slot = handles::output(game, copy, 1)?;
        // SAFETY: the caller vouches for the handle and the room.
        unsafe { handles::give(slot, NoughtsGame(borrow(game)?.0.clone())) }
    })
}

/// Frees a game, and returns 0.
///
/// # Safety
///
/// `game` is a live handle, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_free(game: *mut NoughtsGame) -> i32 {
    // SAFETY: the caller gives the handle up.
    answer(|| unsafe { handles::free(game) })
}

/// Marks a cell for the player to move, and returns the new status. A refused move changes nothing.
///
/// # Safety
///
/// `game` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_play(game: *mut NoughtsGame, cell: u32) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle.
        let played = unsafe { borrow_mut(game) }?.0.play(cell as usize);
        played.map(codes::of_status).map_err(codes::of_move_error)
    })
}

/// As noughts_game_play, but a move that renju forbids is made, and loses the game. The last move of a
/// saved game may be such a one.
///
/// # Safety
///
/// `game` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_play_or_forfeit(game: *mut NoughtsGame, cell: u32) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle.
        let played = unsafe { borrow_mut(game) }?
            .0
            .play_or_forfeit(cell as usize);
        played.map(codes::of_status).map_err(codes::of_move_error)
    })
}

/// Drops a piece into a column, counted from 0, and returns the new status.
///
/// # Safety
///
/// `game` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_play_column(game: *mut NoughtsGame, column: u32) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle.
        let played = unsafe { borrow_mut(game) }?.0.play_column(column as usize);
        played.map(codes::of_status).map_err(codes::of_move_error)
    })
}

/// Takes back the last move, and returns its cell.
///
/// # Safety
///
/// `game` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_undo(game: *mut NoughtsGame) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle.
        let cell = unsafe { borrow_mut(game) }?.0.undo();
        Ok(cell.ok_or(codes::NOUGHTS_ERROR_NOTHING_TO_UNDO)? as i32)
    })
}

/// Plays `count` random games from here, writes how they ended, and returns 0. The game is left as it
/// was. The same seed gives the same tally.
///
/// # Safety
///
/// `game` is a live handle, and `tally` has room for a NoughtsTally.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_playouts(
    game: *mut NoughtsGame,
    count: u32,
    seed: u64,
    tally: *mut NoughtsTally,
) -> i32 {
    answer(|| {
        let slot = handles::output(game, tally, 1)?;
        // SAFETY: the caller vouches for the handle and the buffer.
        let (game, slot) = unsafe { (&mut borrow_mut(game)?.0, slot.output()) };
        let tally = game.playouts(count, seed);
        slot[0].write(NoughtsTally {
            x_wins: tally.wins(Player::X),
            o_wins: tally.wins(Player::O),
            draws: tally.draws(),
        });
        Ok(0)
    })
}
