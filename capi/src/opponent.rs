//! A computer player, behind a handle.

use crate::buffers::Buffer;
use crate::codes::*;
use crate::game::NoughtsGame;
use crate::handles::{self, borrow, borrow_mut};
use crate::ultimate::{NoughtsUltimate, number_of};
use noughts::{Difficulty, Opponent};
use std::ffi::c_void;
use std::mem;

/// A player for any game. It is made by noughts_opponent_new, and may be used by one thread at a
/// time. It allocates as it thinks: at most 16 MiB, and a copy of the board.
pub struct NoughtsOpponent(Opponent);

/// # Safety
///
/// Both handles are null or live, and nothing else uses them while the results live.
pub unsafe fn facing<'a, G>(
    opponent: *mut NoughtsOpponent,
    game: *const G,
) -> Result<(&'a mut Opponent, &'a G), i32> {
    handles::output(game, opponent, 1)?;
    // SAFETY: the caller vouches for both handles, and they do not overlap.
    unsafe { Ok((&mut borrow_mut(opponent)?.0, borrow(game)?)) }
}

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
        let slot = Buffer::new(opponent, 1)?;
        let difficulty = match difficulty {
            NOUGHTS_EASY => Difficulty::Easy,
            NOUGHTS_MEDIUM => Difficulty::Medium,
            NOUGHTS_HARD => Difficulty::Hard,
            _ => return Err(NOUGHTS_ERROR_DIFFICULTY),
        };
        // SAFETY: the caller vouches for the room.
        unsafe { handles::give(slot, NoughtsOpponent(Opponent::new(difficulty, seed))) }
    })
}

/// Frees an opponent, and returns 0.
///
/// # Safety
///
/// `opponent` is a live handle, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_opponent_free(opponent: *mut NoughtsOpponent) -> i32 {
    // SAFETY: the caller gives the handle up.
    answer(|| unsafe { handles::free(opponent) })
}

/// Lets NOUGHTS_HARD do this many times its usual work for a move, in place of any earlier effort,
/// and returns 0. 0 counts as 1, and other difficulties ignore it.
///
/// # Safety
///
/// `opponent` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_opponent_set_effort(
    opponent: *mut NoughtsOpponent,
    times: u32,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle.
        let opponent = &mut unsafe { borrow_mut(opponent) }?.0;
        *opponent = mem::replace(opponent, Opponent::new(Difficulty::Easy, 0)).with_effort(times);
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
        // SAFETY: the caller vouches for both handles.
        let (opponent, NoughtsGame(game)) = unsafe { facing(opponent, game) }?;
        Ok(opponent.choose(game).ok_or(NOUGHTS_ERROR_GAME_OVER)? as i32)
    })
}

/// As noughts_opponent_choose, but NOUGHTS_HARD searches until `stop(context)` is not 0 or the result is
/// proved, whatever its effort. `stop` is called on this thread, at least once a millisecond. Called again
/// on the same position, it goes on from where it stopped, so a host can give it a slice of each frame.
///
/// # Safety
///
/// Both are live handles. `stop` returns, and uses neither of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_opponent_choose_until(
    opponent: *mut NoughtsOpponent,
    game: *const NoughtsGame,
    stop: Option<unsafe extern "C" fn(context: *mut c_void) -> i32>,
    context: *mut c_void,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for both handles.
        let (opponent, NoughtsGame(game)) = unsafe { facing(opponent, game) }?;
        let stop = stop.ok_or(NOUGHTS_ERROR_POINTER)?;
        // SAFETY: the caller vouches for the callback, which is given its own context.
        let cell = opponent.choose_until(game, || unsafe { stop(context) } != 0);
        Ok(cell.ok_or(NOUGHTS_ERROR_GAME_OVER)? as i32)
    })
}

/// As noughts_opponent_choose, for ultimate. The move is 9 * board + cell.
///
/// # Safety
///
/// Both are live handles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_opponent_choose_ultimate(
    opponent: *mut NoughtsOpponent,
    game: *const NoughtsUltimate,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for both handles.
        let (opponent, &NoughtsUltimate(game)) = unsafe { facing(opponent, game) }?;
        let chosen = opponent.choose_ultimate(game);
        Ok(number_of(chosen.ok_or(NOUGHTS_ERROR_GAME_OVER)?) as i32)
    })
}

/// As noughts_opponent_choose_until, for ultimate.
///
/// # Safety
///
/// Both are live handles. `stop` returns, and uses neither of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_opponent_choose_ultimate_until(
    opponent: *mut NoughtsOpponent,
    game: *const NoughtsUltimate,
    stop: Option<unsafe extern "C" fn(context: *mut c_void) -> i32>,
    context: *mut c_void,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for both handles.
        let (opponent, &NoughtsUltimate(game)) = unsafe { facing(opponent, game) }?;
        let stop = stop.ok_or(NOUGHTS_ERROR_POINTER)?;
        // SAFETY: the caller vouches for the callback, which is given its own context.
        let chosen = opponent.choose_ultimate_until(game, || unsafe { stop(context) } != 0);
        Ok(number_of(chosen.ok_or(NOUGHTS_ERROR_GAME_OVER)?) as i32)
    })
}

/// 1 if the last call that chose or analysed ran to its end, so that more slices would change nothing.
/// Otherwise 0.
///
/// # Safety
///
/// `opponent` is a live handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_opponent_is_settled(opponent: *const NoughtsOpponent) -> i32 {
    // SAFETY: the caller vouches for the handle.
    answer(|| Ok(unsafe { borrow(opponent) }?.0.is_settled().into()))
}
