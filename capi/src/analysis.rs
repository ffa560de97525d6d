//! What the searches found: rated moves, and the forced wins of a review.

use crate::buffers::fill;
use crate::codes::{
    self, NOUGHTS_ERROR_POINTER, NOUGHTS_MAX_VARIATION, NOUGHTS_NOT_PROVED, answer,
};
use crate::game::NoughtsGame;
use crate::handles;
use crate::opponent::{NoughtsOpponent, facing};
use crate::ultimate::NoughtsUltimate;
use noughts::{Cell, Opponent, RatedMove, ReviewedMove};
use std::ffi::c_void;

/// Both players' moves in turn. A longer line is cut short.
#[repr(C)]
pub struct NoughtsVariation {
    /// How many of the moves are set.
    pub len: u32,
    /// Each is a cell, or in ultimate 9 * board + cell.
    pub moves: [u32; NOUGHTS_MAX_VARIATION],
}

impl From<&[usize]> for NoughtsVariation {
    fn from(line: &[usize]) -> NoughtsVariation {
        NoughtsVariation {
            len: line.len().min(NOUGHTS_MAX_VARIATION) as u32,
            moves: std::array::from_fn(|turn| line.get(turn).map_or(0, |&cell| cell as u32)),
        }
    }
}

/// A move, with what a search found about it.
#[repr(C)]
pub struct NoughtsRatedMove {
    /// The move. In ultimate it is 9 * board + cell.
    pub cell: u32,
    /// The points that its player can expect: 1 for a win, 0.5 for a draw and 0 for a loss.
    pub score: f32,
    /// The status in which the game ends with perfect play, or NOUGHTS_NOT_PROVED.
    pub proved: i32,
    /// This move, and those that the search expects to follow.
    pub line: NoughtsVariation,
}

impl From<RatedMove> for NoughtsRatedMove {
    fn from(rated: RatedMove) -> NoughtsRatedMove {
        NoughtsRatedMove {
            cell: rated.cell() as u32,
            score: rated.score(),
            proved: rated.proved().map_or(NOUGHTS_NOT_PROVED, codes::of_status),
            line: rated.line().into(),
        }
    }
}

/// A move of a game, with what is proved around it.
#[repr(C)]
pub struct NoughtsReviewedMove {
    /// The move.
    pub cell: u32,
    /// NOUGHTS_X or NOUGHTS_O.
    pub player: u32,
    /// NOUGHTS_SOUND, NOUGHTS_MISTAKE or NOUGHTS_UNSOLVED.
    pub verdict: u32,
    /// The status in which the game then ends with perfect play, or NOUGHTS_NOT_PROVED.
    pub proved: i32,
    /// Where the solver has no forecast: a forced win that the player had, if none was found for them
    /// afterwards. Otherwise it has no moves.
    pub missed_win: NoughtsVariation,
    /// Likewise, one that the other player has afterwards, if none was found for them before.
    pub allowed_win: NoughtsVariation,
}

impl From<ReviewedMove> for NoughtsReviewedMove {
    fn from(played: ReviewedMove) -> NoughtsReviewedMove {
        NoughtsReviewedMove {
            cell: played.cell() as u32,
            player: Cell::from(played.player()) as u32,
            verdict: codes::of_reviewed_move(played).into(),
            proved: played.proved().map_or(NOUGHTS_NOT_PROVED, codes::of_status),
            missed_win: played.missed_win().unwrap_or_default().into(),
            allowed_win: played.allowed_win().unwrap_or_default().into(),
        }
    }
}

/// Writes up to `count` moves, the best first, and returns how many. At any difficulty it searches as
/// noughts_opponent_choose_until does. Called again with the same position and count, it goes on from
/// where it stopped.
///
/// # Safety
///
/// Both are live handles, and `moves` has room for `count`. `stop` returns, and uses none of those.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_opponent_analyse(
    opponent: *mut NoughtsOpponent,
    game: *const NoughtsGame,
    stop: Option<unsafe extern "C" fn(context: *mut c_void) -> i32>,
    context: *mut c_void,
    moves: *mut NoughtsRatedMove,
    count: usize,
) -> i32 {
    let search = |opponent: &mut Opponent, game: &NoughtsGame, stop: Stop<'_>| {
        opponent.analyse(&game.0, count, stop)
    };
    // SAFETY: the caller vouches for the handles, the callback and the buffer.
    unsafe { analyse(opponent, game, (stop, context), moves, count, search) }
}

/// As noughts_opponent_analyse, for ultimate.
///
/// # Safety
///
/// The same as for noughts_opponent_analyse.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_opponent_analyse_ultimate(
    opponent: *mut NoughtsOpponent,
    game: *const NoughtsUltimate,
    stop: Option<unsafe extern "C" fn(context: *mut c_void) -> i32>,
    context: *mut c_void,
    moves: *mut NoughtsRatedMove,
    count: usize,
) -> i32 {
    let search = |opponent: &mut Opponent, game: &NoughtsUltimate, stop: Stop<'_>| {
        opponent.analyse_ultimate(game.0, count, stop)
    };
    // SAFETY: the caller vouches for the handles, the callback and the buffer.
    unsafe { analyse(opponent, game, (stop, context), moves, count, search) }
}

type Stop<'a> = &'a mut dyn FnMut() -> bool;

/// # Safety
///
/// Both handles are null or live, `start` has room for `count` moves, and the callback uses none of those.
unsafe fn analyse<G>(
    opponent: *mut NoughtsOpponent,
    game: *const G,
    (stop, context): (
        Option<unsafe extern "C" fn(*mut c_void) -> i32>,
        *mut c_void,
    ),
    start: *mut NoughtsRatedMove,
    count: usize,
    search: impl FnOnce(&mut Opponent, &G, Stop<'_>) -> Vec<RatedMove>,
) -> i32 {
    answer(|| {
        let slots = handles::output(game, start, count)?
            .apart_from(&handles::output(game, opponent, 1)?)?;
        // SAFETY: the caller vouches for the handles and the buffer, and no two overlap.
        let ((opponent, game), slots) = unsafe { (facing(opponent, game)?, slots.output()) };
        let stop = stop.ok_or(NOUGHTS_ERROR_POINTER)?;
        // SAFETY: the caller vouches for the callback, which is given its own context.
        let moves = search(opponent, game, &mut || unsafe { stop(context) } != 0);
        Ok(fill(slots, moves.into_iter().map(Into::into)))
    })
}
