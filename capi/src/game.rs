//! A game in play, behind a handle: making it, and changing it.

use crate::buffers::Buffer;
use crate::codes::{self, answer};
use crate::grid::{self, NoughtsGrid};
use crate::handles::{self, borrow, borrow_mut};
use noughts::Game;

/// A game in play. It is made by noughts_game_new, _from_grid, _parse, _from_record, _from_json or
/// _clone, and may be used by one thread at a time.
pub struct NoughtsGame(pub(crate) Game);

/// Makes a game on an empty board, writes its handle, and returns 0. The sizes and flags are those
/// of a NoughtsGrid. It allocates about 7 bytes a cell, or returns NOUGHTS_ERROR_OUT_OF_MEMORY.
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
        let game =
            Game::try_new(codes::rules(width, height, k, flags)?).map_err(codes::of_allocation)?;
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
        let game = Game::try_from_grid(unsafe { grid::view_apart_from(grid, &slot) }?)
            .map_err(|error| codes::of_parse_error(&error))?;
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
        unsafe {
            handles::give(
                slot,
                NoughtsGame(borrow(game)?.0.try_clone().map_err(codes::of_allocation)?),
            )
        }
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

/// Plays a list of cells, and returns the new status. If one is refused, none is played. As in a stored
/// game, the last may be a foul in renju, which loses.
///
/// # Safety
///
/// `game` is a live handle, and `cells` holds `len` numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_play_all(
    game: *mut NoughtsGame,
    cells: *const u32,
    len: usize,
) -> i32 {
    answer(|| {
        let cells = handles::output(game, cells.cast_mut(), len)?;
        // SAFETY: the caller vouches for the handle and the list, and they do not overlap.
        let (game, cells) = unsafe { (&mut borrow_mut(game)?.0, cells.input()) };
        let before = game.history().len();
        for (index, &cell) in cells.iter().enumerate() {
            let play = if index + 1 == cells.len() {
                Game::play_or_forfeit
            } else {
                Game::play
            };
            if let Err(reason) = play(game, cell as usize) {
                while game.history().len() > before && game.undo().is_some() {}
                return Err(codes::of_move_error(reason));
            }
        }
        Ok(codes::of_status(game.status()))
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
