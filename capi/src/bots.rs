//! What a host's own bot asks of a game.

use crate::buffers::fill;
use crate::codes::{self, answer};
use crate::game::NoughtsGame;
use crate::handles::{self, borrow, borrow_mut, with_output};
use noughts::Player;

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

/// Writes a hash of the rules and the cells, for transposition tables, and returns 0. It takes constant
/// time. Do not store it: it may change between releases.
///
/// # Safety
///
/// `game` is a live handle, and `key` has room for a number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_key(game: *const NoughtsGame, key: *mut u64) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle and the buffer.
        let (NoughtsGame(game), slots) = unsafe { with_output(game, key, 1) }?;
        slots[0].write(game.key());
        Ok(0)
    })
}

/// How many legal moves would win for `player`, NOUGHTS_X or NOUGHTS_O, if it were their turn. Writes
/// the first `capacity` of them, in the order of noughts_game_legal_moves.
///
/// # Safety
///
/// `game` is a live handle, and `cells` has room for `capacity` numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_winning_moves(
    game: *const NoughtsGame,
    player: u32,
    cells: *mut u32,
    capacity: usize,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle and the buffer.
        let (NoughtsGame(game), slots) = unsafe { with_output(game, cells, capacity) }?;
        let moves = game.winning_moves(codes::player(player)?);
        Ok(fill(slots, moves.map(|cell| cell as u32)))
    })
}

/// How many empty cells would make a line for `player`. Under gravity some may not be playable yet.
/// Writes the first `capacity` of them, ascending.
///
/// # Safety
///
/// `game` is a live handle, and `cells` has room for `capacity` numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_winning_cells(
    game: *const NoughtsGame,
    player: u32,
    cells: *mut u32,
    capacity: usize,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle and the buffer.
        let (NoughtsGame(game), slots) = unsafe { with_output(game, cells, capacity) }?;
        let cells = game.winning_cells(codes::player(player)?);
        Ok(fill(slots, cells.map(|cell| cell as u32)))
    })
}

/// How many legal moves are at most `distance` rows and columns from some mark. Writes the first
/// `capacity` of them, in the order of noughts_game_legal_moves.
///
/// # Safety
///
/// `game` is a live handle, and `cells` has room for `capacity` numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_moves_near(
    game: *const NoughtsGame,
    distance: u32,
    cells: *mut u32,
    capacity: usize,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle and the buffer.
        let (NoughtsGame(game), slots) = unsafe { with_output(game, cells, capacity) }?;
        let moves = game.moves_near(distance as usize);
        Ok(fill(slots, moves.map(|cell| cell as u32)))
    })
}

/// 1 if some window of k cells holds none of the other player's marks, and otherwise 0.
///
/// # Safety
///
/// `game` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_has_open_stretch(
    game: *const NoughtsGame,
    player: u32,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle.
        let game = &unsafe { borrow(game) }?.0;
        Ok(game.has_open_stretch(codes::player(player)?).into())
    })
}

/// 1 if nobody has won and no sequence of legal moves lets anybody, and otherwise 0. Under exact
/// length or renju it may miss such a game, but it never claims one wrongly.
///
/// # Safety
///
/// `game` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_is_dead_draw(game: *const NoughtsGame) -> i32 {
    // SAFETY: the caller vouches for the handle.
    answer(|| Ok(unsafe { borrow(game) }?.0.is_dead_draw().into()))
}

/// The status in which one random game from here ends. The game is left as it was.
///
/// # Safety
///
/// `game` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_playout(game: *mut NoughtsGame, seed: u64) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle.
        let game = &mut unsafe { borrow_mut(game) }?.0;
        Ok(codes::of_status(game.playout(seed)))
    })
}

/// As noughts_game_playout, but the mover takes a win, and otherwise blocks one.
///
/// # Safety
///
/// `game` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_tactical_playout(game: *mut NoughtsGame, seed: u64) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle.
        let game = &mut unsafe { borrow_mut(game) }?.0;
        Ok(codes::of_status(game.tactical_playout(seed)))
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
