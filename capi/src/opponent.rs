//! A computer player, behind a handle.

use crate::buffers::Buffer;
use crate::codes::*;
use crate::game::{self, NoughtsGame};
use noughts::{Difficulty, Opponent};

/// A player for any game. It is made by noughts_opponent_new, and may be used by one thread at a
/// time. It allocates as it thinks: at most 16 MiB, and a copy of the board.
pub struct NoughtsOpponent(Opponent);

/// Makes an opponent, writes its handle, and returns 0. The same seed and the same games give the
/// same moves.
///
/// # Safety
///
/// `opponent` has room for a pointer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_opponent_new(
    difficulty: u32,
    seed: u64,
    opponent: *mut *mut NoughtsOpponent,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the room.
        let slot = unsafe { &mut Buffer::new(opponent, 1)?.output()[0] };
        let difficulty = match difficulty {
            NOUGHTS_EASY => Difficulty::Easy,
            NOUGHTS_MEDIUM => Difficulty::Medium,
            NOUGHTS_HARD => Difficulty::Hard,
            _ => return Err(NOUGHTS_ERROR_DIFFICULTY),
        };
        slot.write(Box::into_raw(Box::new(NoughtsOpponent(Opponent::new(
            difficulty, seed,
        )))));
        Ok(0)
    })
}

/// Frees an opponent, and returns 0.
///
/// # Safety
///
/// `opponent` is a live handle, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_opponent_free(opponent: *mut NoughtsOpponent) -> i32 {
    answer(|| {
        Buffer::new(opponent, 1)?;
        // SAFETY: a handle comes from `Box::into_raw`, and the caller gives it up.
        drop(unsafe { Box::from_raw(opponent) });
        Ok(0)
    })
}

/// A cell for the player to move, or NOUGHTS_ERROR_GAME_OVER. It does not play the move.
///
/// # Safety
///
/// Both are live handles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_opponent_choose(
    opponent: *mut NoughtsOpponent,
    game: *const NoughtsGame,
) -> i32 {
    answer(|| {
        Buffer::new(opponent, 1)?;
        // SAFETY: the pointer is not null, and the caller vouches for both handles.
        let (opponent, game) = unsafe { (&mut (*opponent).0, game::borrow(game)?) };
        Ok(opponent.choose(game).ok_or(NOUGHTS_ERROR_GAME_OVER)? as i32)
    })
}
