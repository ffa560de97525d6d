//! What a host can ask of a game.

use crate::buffers::fill;
use crate::codes::{self, answer};
use crate::game::NoughtsGame;
use crate::handles::{borrow, with_output};
use crate::lines::NoughtsLine;
use crate::rules::NoughtsRules;

/// The game's status.
///
/// # Safety
///
/// `game` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_status(game: *const NoughtsGame) -> i32 {
    // SAFETY: the caller vouches for the handle.
    answer(|| Ok(codes::of_status(unsafe { borrow(game) }?.0.status())))
}

/// Writes the game's rules, and returns 0.
///
/// # Safety
///
/// `game` is a live handle, and `rules` has room for a NoughtsRules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_rules(
    game: *const NoughtsGame,
    rules: *mut NoughtsRules,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle and the buffer.
        let (NoughtsGame(game), slots) = unsafe { with_output(game, rules, 1) }?;
        slots[0].write(game.rules().into());
        Ok(0)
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
        if len != unsafe { borrow(game) }?.0.rules().cell_count() {
            return Err(codes::NOUGHTS_ERROR_LENGTH);
        }
        // SAFETY: the caller vouches for the handle and the buffer.
        let (NoughtsGame(game), slots) = unsafe { with_output(game, cells, len) }?;
        fill(slots, game.grid().cells().iter().map(|&cell| cell.into()));
        Ok(0)
    })
}

/// How many moves can be taken back. Writes the cells of the first `capacity` of them, oldest first.
///
/// # Safety
///
/// `game` is a live handle, and `cells` has room for `capacity` numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_history(
    game: *const NoughtsGame,
    cells: *mut u32,
    capacity: usize,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle and the buffer.
        let (NoughtsGame(game), slots) = unsafe { with_output(game, cells, capacity) }?;
        let history = game.history().map(|cell| cell as u32);
        let count = history.len();
        fill(slots, history.take(capacity));
        Ok(count as i32)
    })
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
        // SAFETY: the caller vouches for the handle and the buffer.
        let (NoughtsGame(game), slots) = unsafe { with_output(game, cells, capacity) }?;
        Ok(fill(slots, game.legal_moves().map(|cell| cell as u32)))
    })
}

/// How many winning lines the game has. Writes the first `capacity` of them.
///
/// # Safety
///
/// `game` is a live handle, and `lines` has room for `capacity` lines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_winning_lines(
    game: *const NoughtsGame,
    lines: *mut NoughtsLine,
    capacity: usize,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle and the buffer.
        let (NoughtsGame(game), slots) = unsafe { with_output(game, lines, capacity) }?;
        Ok(fill(slots, game.grid().winning_lines().map(Into::into)))
    })
}

/// The cell where a piece dropped into a column would come to rest, even if the game is over.
///
/// # Safety
///
/// `game` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_landing(game: *const NoughtsGame, column: u32) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle.
        let cell = unsafe { borrow(game) }?.0.landing(column as usize);
        Ok(cell.map_err(codes::of_move_error)? as i32)
    })
}

/// How many empty cells renju denies to the player to move. Writes the first `capacity`, ascending.
///
/// # Safety
///
/// `game` is a live handle, and `cells` has room for `capacity` cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_forbidden_moves(
    game: *const NoughtsGame,
    cells: *mut u32,
    capacity: usize,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle and the buffer.
        let (NoughtsGame(game), slots) = unsafe { with_output(game, cells, capacity) }?;
        Ok(fill(slots, game.forbidden_moves().map(|cell| cell as u32)))
    })
}

/// Which foul a forbidden cell would be, and NOUGHTS_NO_FOUL for any other cell.
///
/// # Safety
///
/// `game` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_foul(game: *const NoughtsGame, cell: u32) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle.
        let game = &unsafe { borrow(game) }?.0;
        Ok(codes::of_foul(game.foul(cell as usize)))
    })
}
