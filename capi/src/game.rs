//! A game in play, behind a handle.

use crate::buffers::{Buffer, fill};
use crate::codes::{self, answer};
use noughts::Game;

/// A game in play. It is made by noughts_game_new, and may be used by one thread at a time.
pub struct NoughtsGame(Game);

/// # Safety
///
/// `game` is null or a live handle, which nothing changes while the result lives.
pub unsafe fn borrow<'a>(game: *const NoughtsGame) -> Result<&'a Game, i32> {
    // SAFETY: the caller vouches for the handle.
    Ok(unsafe { &Buffer::new(game, 1)?.input()[0].0 })
}

/// # Safety
///
/// `game` is null or a live handle, which nothing else uses while the result lives.
unsafe fn borrow_mut<'a>(game: *mut NoughtsGame) -> Result<&'a mut Game, i32> {
    Buffer::new(game, 1)?;
    // SAFETY: the pointer is not null, and the caller vouches for the rest.
    Ok(unsafe { &mut (*game).0 })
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
        // SAFETY: the caller vouches for the room.
        let slot = unsafe { &mut Buffer::new(game, 1)?.output()[0] };
        let game = Game::new(codes::rules(width, height, k, flags)?);
        slot.write(Box::into_raw(Box::new(NoughtsGame(game))));
        Ok(0)
    })
}

/// Frees a game, and returns 0.
///
/// # Safety
///
/// `game` is a live handle, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_free(game: *mut NoughtsGame) -> i32 {
    answer(|| {
        Buffer::new(game, 1)?;
        // SAFETY: a handle comes from `Box::into_raw`, and the caller gives it up.
        drop(unsafe { Box::from_raw(game) });
        Ok(0)
    })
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
        let played = unsafe { borrow_mut(game) }?.play(cell as usize);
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
        let played = unsafe { borrow_mut(game) }?.play_column(column as usize);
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
        let cell = unsafe { borrow_mut(game) }?.undo();
        Ok(cell.ok_or(codes::NOUGHTS_ERROR_NOTHING_TO_UNDO)? as i32)
    })
}

/// The game's status.
///
/// # Safety
///
/// `game` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_status(game: *const NoughtsGame) -> i32 {
    // SAFETY: the caller vouches for the handle.
    answer(|| Ok(codes::of_status(unsafe { borrow(game) }?.status())))
}

/// How many cells may be played. Writes the first `capacity` of them: in ascending order, or by
/// column under gravity.
///
/// # Safety
///
/// `game` is a live handle, and `cells` has room for `capacity` numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_legal_moves(
    game: *const NoughtsGame,
    cells: *mut u32,
    capacity: usize,
) -> i32 {
    answer(|| {
        let slots = Buffer::new(cells, capacity)?.apart_from(&Buffer::new(game, 1)?)?;
        // SAFETY: the caller vouches for the handle and the buffer, and they do not overlap.
        let (game, slots) = unsafe { (borrow(game)?, slots.output()) };
        Ok(fill(slots, game.legal_moves().map(|cell| cell as u32)))
    })
}

/// Writes the board's cells, and returns 0. `len` is width times height.
///
/// # Safety
///
/// `game` is a live handle, and `cells` has room for `len` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_cells(
    game: *const NoughtsGame,
    cells: *mut u8,
    len: usize,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle.
        let board = unsafe { borrow(game) }?.grid().cells();
        let slots = Buffer::exactly(cells, len, board.len())?.apart_from(&Buffer::new(game, 1)?)?;
        // SAFETY: the caller vouches for the buffer, and it does not overlap the game.
        fill(
            unsafe { slots.output() },
            board.iter().map(|&cell| cell.into()),
        );
        Ok(0)
    })
}
