//! Perfect play, behind a handle.

use crate::analysis::NoughtsReviewedMove;
use crate::buffers::{Buffer, fill};
use crate::codes::{self, answer};
use crate::game::NoughtsGame;
use crate::handles::{self, borrow, borrow_mut};
use noughts::{Cell, Forecast, Game, SolveError, Solver};

/// Exact results, on up to 64 cells without exact length. It is made by noughts_solver_new, and may be
/// used by one thread at a time. It keeps what it learns, and may be given any games in turn.
pub struct NoughtsSolver(Solver);

/// How a game ends after a move, if the winner hurries and the loser delays.
#[repr(C)]
pub struct NoughtsForecast {
    /// The move.
    pub cell: u32,
    /// NOUGHTS_X or NOUGHTS_O, or NOUGHTS_NOBODY for a draw.
    pub winner: u32,
    /// The moves after this one, counting both players'. A drawn game ends when the board is full.
    pub moves_left: u32,
}

impl From<(usize, Forecast)> for NoughtsForecast {
    fn from((cell, after): (usize, Forecast)) -> NoughtsForecast {
        NoughtsForecast {
            cell: cell as u32,
            winner: Cell::from(after.winner()) as u32,
            moves_left: after.moves_left().into(),
        }
    }
}

/// Makes a solver, writes its handle, and returns 0. Its table grows with the work, up to `max_bytes`:
/// 0 stands for the usual 16 MiB, and more than 1 GiB counts as 1 GiB.
///
/// # Safety
///
/// `solver` has room for a pointer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_solver_new(
    max_bytes: usize,
    solver: *mut *mut NoughtsSolver,
) -> i32 {
    answer(|| {
        let slot = Buffer::new(solver, 1)?;
        let solver = match max_bytes {
            0 => Solver::new(),
            _ => Solver::with_memory(max_bytes),
        };
        // SAFETY: the caller vouches for the room.
        unsafe { handles::give(slot, NoughtsSolver(solver)) }
    })
}

/// Frees a solver, and returns 0.
///
/// # Safety
///
/// `solver` is a live handle, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_solver_free(solver: *mut NoughtsSolver) -> i32 {
    // SAFETY: the caller gives the handle up.
    answer(|| unsafe { handles::free(solver) })
}

/// How many legal moves the game has, 64 at most. Writes the forecasts of the first `capacity` of them,
/// in the order of noughts_game_legal_moves.
///
/// After `max_nodes` positions it returns NOUGHTS_ERROR_OUT_OF_NODES and writes nothing. The next call
/// goes on from what it proved, so a host can give it a slice of each frame.
///
/// # Safety
///
/// Both handles are live, and `forecasts` has room for `capacity` forecasts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_solver_forecasts(
    solver: *mut NoughtsSolver,
    game: *const NoughtsGame,
    max_nodes: u64,
    forecasts: *mut NoughtsForecast,
    capacity: usize,
) -> i32 {
    let search = |solver: &mut Solver, game: &Game| solver.forecasts(game, max_nodes);
    // SAFETY: the caller vouches for the handles and the buffer.
    unsafe { list(solver, game, forecasts, capacity, search, Into::into) }
}

/// How many cells win fastest, else draw, else lose slowest. Writes the first `capacity` of them,
/// ascending. It needs fewer nodes than noughts_solver_forecasts, and runs out of them likewise.
///
/// # Safety
///
/// Both handles are live, and `cells` has room for `capacity` numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_solver_best_moves(
    solver: *mut NoughtsSolver,
    game: *const NoughtsGame,
    max_nodes: u64,
    cells: *mut u32,
    capacity: usize,
) -> i32 {
    let search = |solver: &mut Solver, game: &Game| solver.best_moves(game, max_nodes);
    // SAFETY: the caller vouches for the handles and the buffer.
    unsafe { list(solver, game, cells, capacity, search, |cell| cell as u32) }
}

/// How many moves the game's history has. Writes a byte for each of the first `capacity`: NOUGHTS_SOUND,
/// NOUGHTS_MISTAKE or NOUGHTS_UNSOLVED. It takes any board, and each position may take `max_nodes`.
///
/// # Safety
///
/// Both handles are live, and `verdicts` has room for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_solver_review(
    solver: *mut NoughtsSolver,
    game: *const NoughtsGame,
    max_nodes: u64,
    verdicts: *mut u8,
    capacity: usize,
) -> i32 {
    let search = |solver: &mut Solver, game: &Game| solver.review(game, max_nodes);
    // SAFETY: the caller vouches for the handles and the buffer.
    unsafe {
        list(
            solver,
            game,
            verdicts,
            capacity,
            search,
            codes::of_reviewed_move,
        )
    }
}

/// As noughts_solver_review, but it writes all that is known of each move.
///
/// # Safety
///
/// Both handles are live, and `moves` has room for `capacity` moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_solver_review_moves(
    solver: *mut NoughtsSolver,
    game: *const NoughtsGame,
    max_nodes: u64,
    moves: *mut NoughtsReviewedMove,
    capacity: usize,
) -> i32 {
    let search = |solver: &mut Solver, game: &Game| solver.review(game, max_nodes);
    // SAFETY: the caller vouches for the handles and the buffer.
    unsafe { list(solver, game, moves, capacity, search, Into::into) }
}

/// The length of a line by which the player to move wins `within` that many of their own moves, on any
/// board. Writes the first `capacity` of both players' cells. 0 is a proof that there is no such win. It
/// runs out of nodes as noughts_solver_forecasts does.
///
/// # Safety
///
/// Both handles are live, and `cells` has room for `capacity` numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_solver_forced_win(
    solver: *mut NoughtsSolver,
    game: *const NoughtsGame,
    within: u32,
    max_nodes: u64,
    cells: *mut u32,
    capacity: usize,
) -> i32 {
    let search = |solver: &mut Solver, game: &Game| {
        solver
            .forced_win(game, within as usize, max_nodes)
            .map(Option::unwrap_or_default)
    };
    // SAFETY: the caller vouches for the handles and the buffer.
    unsafe { list(solver, game, cells, capacity, search, |cell| cell as u32) }
}

/// Who wins with perfect play: NOUGHTS_X, NOUGHTS_O, or NOUGHTS_NOBODY for a draw. It needs fewer nodes
/// than noughts_solver_best_moves, and runs out of them likewise.
///
/// # Safety
///
/// Both handles are live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_solver_winner(
    solver: *mut NoughtsSolver,
    game: *const NoughtsGame,
    max_nodes: u64,
) -> i32 {
    answer(|| {
        handles::output(game, solver, 1)?;
        // SAFETY: the caller vouches for the handles, and they do not overlap.
        let (solver, game) = unsafe { (&mut borrow_mut(solver)?.0, &borrow(game)?.0) };
        let winner = solver
            .winner(game, max_nodes)
            .map_err(codes::of_solve_error)?;
        Ok(Cell::from(winner) as i32)
    })
}

/// # Safety
///
/// Both handles are null or live, and `start` has room for `capacity` values.
unsafe fn list<Found, T>(
    solver: *mut NoughtsSolver,
    game: *const NoughtsGame,
    start: *mut T,
    capacity: usize,
    search: impl FnOnce(&mut Solver, &Game) -> Result<Vec<Found>, SolveError>,
    convert: impl Fn(Found) -> T,
) -> i32 {
    answer(|| {
        let slots = handles::output(game, start, capacity)?
            .apart_from(&handles::output(game, solver, 1)?)?;
        // SAFETY: the caller vouches for the handles and the buffer, and no two overlap.
        let (solver, game, slots) =
            unsafe { (&mut borrow_mut(solver)?.0, &borrow(game)?.0, slots.output()) };
        let found = search(solver, game).map_err(codes::of_solve_error)?;
        Ok(fill(slots, found.into_iter().map(convert)))
    })
}
