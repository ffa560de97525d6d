//! `Solver`: the public face of the exact search, in terms of games and forecasts.

use super::{
    Budget, Checkpoint, Context, DEFAULT_BYTES, Node, OutOfNodes, Precision, Search,
    TranspositionTable,
};
use crate::engine::bitboard::{Bits, Shape};
use crate::search::alpha_beta::Table;
use crate::search::forced_win::{Limits, Prover};
use crate::variants::connect_four::look_up_moves;
use crate::{Forecast, Game, Player, Rules, Status};
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::error::Error;
use core::fmt;

const MAX_BYTES: usize = 1 << 30;
/// Without gravity, a search of threats finds forced wins sooner on boards larger than this.
const MAX_CELLS_WITHOUT_THREATS: usize = 36;
/// The table of that search takes at most 2 MiB.
const MAX_PROOF_SLOTS: usize = 1 << 17;

/// A position's key, the attacker, and the limits on their win.
type Question = (u64, Player, Limits);

/// Exact results, on boards of up to 64 cells without exact length. Needs the `search` feature.
///
/// Connect four's first eight moves are looked up, and take no nodes. All else is searched.
/// [`forced_win`](Self::forced_win) and [`review`](Self::review) take any board and any rules.
///
/// It keeps its transposition table between calls, and may be given different rules in turn. The
/// table starts empty and grows with the work, up to a ceiling, losing nothing as it does.
///
/// ```
/// use noughts::{Game, Player, Rules, Solver};
///
/// let game = Game::parse(Rules::new(4, 4, 3)?, "
///     . . . .
///     . X . .
///     . . O .
///     . . . .
/// ")?;
/// let mut solver = Solver::new();
/// let forecast = solver.forecast(&game, 1_000_000)?;
/// assert_eq!((forecast.winner(), forecast.moves_left()), (Some(Player::X), 3));
/// assert_eq!(solver.best_moves(&game, 1_000_000)?, [6, 9]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Cancelling, and showing progress
///
/// Give a call few nodes, and repeat it while it runs out. Each goes on from the very node at which
/// the last stopped, so slices of any size finish, with any size of table. That place is kept for
/// one position at a time.
///
/// ```
/// use noughts::{Game, Rules, SolveError, Solver};
///
/// let game = Game::new(Rules::new(5, 5, 4)?);
/// let (mut solver, mut searched) = (Solver::new(), 0);
/// let forecast = loop {
///     match solver.forecast(&game, 10_000) {
///         // Here you can draw a frame, or stop for good.
///         Err(SolveError::OutOfNodes) => searched += solver.nodes(),
///         finished => break finished?,
///     }
/// };
/// assert!(searched > 0 && forecast.winner().is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    table: TranspositionTable,
    checkpoint: Checkpoint,
    proofs: Table,
    /// The search of threats that last ran out of nodes, and the question that it was asked.
    prover: Option<Box<(Question, Prover)>>,
    pub(super) nodes: u64,
    uses_openings: bool,
}

impl Solver {
    /// A solver whose table takes at most 16 MiB. A larger one helps only the hardest positions.
    pub const fn new() -> Solver {
        Solver::with_memory(DEFAULT_BYTES)
    }

    /// A solver whose transposition table takes at most this many bytes.
    ///
    /// Fewer than 64 bytes count as 64, and more than 1 GiB as 1 GiB. The answers are the same with
    /// any amount: a small table only makes the solver repeat work. Past 16 MiB it grows only for a
    /// position that needs it, so a high ceiling costs an ordinary search nothing. The search of
    /// threats behind [`forced_win`](Self::forced_win) adds a table of an eighth as much, up to 2 MiB.
    pub const fn with_memory(bytes: usize) -> Solver {
        Solver {
            table: TranspositionTable::new(if bytes < MAX_BYTES { bytes } else { MAX_BYTES }),
            checkpoint: Checkpoint::new(),
            proofs: Table::UNALLOCATED,
            prover: None,
            nodes: 0,
            uses_openings: true,
        }
    }

    /// This solver, but searching connect four's openings in place of looking them up. That is how
    /// their table is made and checked.
    #[must_use]
    pub const fn without_openings(mut self) -> Solver {
        self.uses_openings = false;
        self
    }

    /// Whether games under these rules can be solved to their end, given enough nodes.
    ///
    /// # Errors
    ///
    /// [`SolveError::TooLarge`] or [`SolveError::ExactLength`].
    pub const fn can_solve(rules: Rules) -> Result<(), SolveError> {
        // Renju's board is too large.
        let (exact_length, _gravity, _renju) = rules.options();
        match (rules.fits_bitboard(), exact_length) {
            (false, _) => Err(SolveError::TooLarge),
            (true, true) => Err(SolveError::ExactLength),
            (true, false) => Ok(()),
        }
    }

    /// How the game ends under perfect play. A finished game forecasts its own result.
    ///
    /// # Errors
    ///
    /// [`SolveError`] if the rules are beyond the solver, or it would visit over `max_nodes` nodes.
    pub fn forecast(&mut self, game: &Game, max_nodes: u64) -> Result<Forecast, SolveError> {
        self.forecast_until(game, max_nodes, || false)
    }

    /// As [`forecast`](Self::forecast), but it polls `stop` at least once a millisecond. If that is
    /// true, the search ends as if it had run out of nodes.
    pub fn forecast_until(
        &mut self,
        game: &Game,
        max_nodes: u64,
        mut stop: impl FnMut() -> bool,
    ) -> Result<Forecast, SolveError> {
        let forecast = self.search(game, max_nodes, &mut stop, |search, node, mover| {
            Ok(node.forecast_of(search.score(node)?, mover))
        })?;
        Ok(forecast.unwrap_or(Forecast::new(game.status().winner(), 0)))
    }

    /// Who wins with perfect play, or `None` for a draw. This is a weak solve: it does not find the
    /// number of moves, and so costs less than [`forecast`](Self::forecast).
    ///
    /// ```
    /// use noughts::{Game, Player, Rules, Solver};
    ///
    /// let game = Game::from_columns(Rules::CONNECT_FOUR, [3, 3, 3])?;
    /// assert_eq!(Solver::new().winner(&game, 0)?, Some(Player::X));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The same as [`forecast`](Self::forecast).
    pub fn winner(&mut self, game: &Game, max_nodes: u64) -> Result<Option<Player>, SolveError> {
        self.winner_until(game, max_nodes, || false)
    }

    /// As [`winner`](Self::winner), with the `stop` of [`forecast_until`](Self::forecast_until).
    pub fn winner_until(
        &mut self,
        game: &Game,
        max_nodes: u64,
        mut stop: impl FnMut() -> bool,
    ) -> Result<Option<Player>, SolveError> {
        let winner = self.search(game, max_nodes, &mut stop, |search, node, mover| {
            let sign = search.graded_score(node, Precision::Winner)?;
            Ok(node.forecast_of(sign, mover).winner())
        })?;
        Ok(winner.unwrap_or(game.status().winner()))
    }

    /// A line by which the player to move wins `within` that many of their own moves, whatever the
    /// replies. It has both players' cells, and ends with the winning move. `None` is a proof that
    /// there is no such win.
    ///
    /// It takes any rules and any size. It tries forcing moves first, so a long win is often quick
    /// to find, but need not be the shortest. Proving that there is none takes time exponential in
    /// `within`.
    ///
    /// ```
    /// use noughts::{Game, Rules, Solver};
    ///
    /// // X can make two open threes with one move.
    /// let game = Game::from_moves(Rules::GOMOKU, [110, 0, 111, 14, 82, 210, 97, 224])?;
    /// let mut solver = Solver::new();
    /// assert_eq!(solver.forced_win(&game, 2, 100_000)?, None);
    /// let line = solver.forced_win(&game, 3, 100_000)?.unwrap();
    /// assert_eq!((line[0], line.len()), (112, 5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`SolveError::OutOfNodes`] if it would visit over `max_nodes` nodes. The same call then goes
    /// on from there.
    pub fn forced_win(
        &mut self,
        game: &Game,
        within: usize,
        max_nodes: u64,
    ) -> Result<Option<Vec<usize>>, SolveError> {
        self.forced_win_until(game, within, max_nodes, || false)
    }

    /// As [`forced_win`](Self::forced_win), with the `stop` of
    /// [`forecast_until`](Self::forecast_until).
    pub fn forced_win_until(
        &mut self,
        game: &Game,
        within: usize,
        max_nodes: u64,
        mut stop: impl FnMut() -> bool,
    ) -> Result<Option<Vec<usize>>, SolveError> {
        self.nodes = 0;
        let (rules, Status::ToMove(mover), 1..) = (game.rules(), game.status(), within) else {
            return Ok(None);
        };
        if let Some(cell) = game.winning_moves(mover).next() {
            return Ok(Some(alloc::vec![cell]));
        }
        if Solver::can_solve(rules).is_err()
            || !rules.has_gravity() && rules.cell_count() > MAX_CELLS_WITHOUT_THREATS
        {
            let limits = Limits {
                forcing: within,
                quiet: within,
            };
            return self.prove(game, mover, limits, max_nodes, &mut stop);
        }
        let line = self.search(game, max_nodes, &mut stop, |search, node, _| {
            // Each point less is one move more, so the first score that is reached is exact.
            for score in (1..=node.win_now()).rev().take(within) {
                if search.bound(node, score)? >= score {
                    let mut line = Vec::new();
                    return search
                        .extend_line(node, score, &mut line)
                        .map(|()| Some(line));
                }
            }
            Ok(None)
        })?;
        Ok(line.flatten())
    }

    /// A forced win for either player, by a search of threats.
    pub(in crate::search) fn prove(
        &mut self,
        game: &Game,
        attacker: Player,
        limits: Limits,
        max_nodes: u64,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Vec<usize>>, SolveError> {
        self.nodes = 0;
        let question = (game.key(), attacker, limits);
        let unfinished = self.prover.take().filter(|asked| asked.0 == question);
        let new = || Some(Box::new((question, Prover::new(game, attacker, limits)?)));
        let Some(mut asked) = unfinished.or_else(new) else {
            return Ok(None);
        };
        let slots = (self.table.max_bytes() / 8 / Table::SLOT_BYTES).clamp(1, MAX_PROOF_SLOTS);
        let mut budget = Budget::new(max_nodes, stop);
        let line = asked
            .1
            .run(self.proofs.allocated(1 << slots.ilog2()), &mut budget);
        (self.nodes, self.prover) = (budget.spent, line.is_err().then_some(asked));
        line.map_err(|OutOfNodes| SolveError::OutOfNodes)
    }

    /// Every cell that wins fastest, else every one that draws, else every one that loses slowest,
    /// in ascending order. A finished game has none.
    ///
    /// # Errors
    ///
    /// The same as [`forecast`](Self::forecast).
    pub fn best_moves(&mut self, game: &Game, max_nodes: u64) -> Result<Vec<usize>, SolveError> {
        self.best_moves_until(game, max_nodes, || false)
    }

    /// As [`best_moves`](Self::best_moves), with the `stop` of
    /// [`forecast_until`](Self::forecast_until).
    pub fn best_moves_until(
        &mut self,
        game: &Game,
        max_nodes: u64,
        mut stop: impl FnMut() -> bool,
    ) -> Result<Vec<usize>, SolveError> {
        let best = self.search(game, max_nodes, &mut stop, |search, node, mover| {
            let score = search.score(node)?;
            let mut best = Vec::new();
            for cell in Bits(node.state.open) {
                let is_best = if game.would_win(cell, mover) {
                    true
                } else {
                    score < node.win_now()
                        && -search.bound(node.after(&search.shape, cell as u32), 1 - score)?
                            >= score
                };
                best.extend(is_best.then_some(cell));
            }
            Ok(best)
        })?;
        Ok(best.unwrap_or_default())
    }

    /// Each legal move, in the order of [`Game::legal_moves`], with the forecast of the game after
    /// it. A finished game has none. It costs several times as much as
    /// [`forecast`](Self::forecast).
    ///
    /// ```
    /// use noughts::{Game, Rules, Solver};
    ///
    /// let game = Game::parse(Rules::TIC_TAC_TOE, "XOX/OO./XX.")?;
    /// let forecasts = Solver::new().forecasts(&game, 1_000)?;
    /// let told = Vec::from_iter(forecasts.iter().map(|(cell, after)| format!("{cell}: {after}")));
    /// assert_eq!(told, ["5: O wins", "8: a draw in 1 move"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The same as [`forecast`](Self::forecast). `max_nodes` is for all the moves together.
    pub fn forecasts(
        &mut self,
        game: &Game,
        max_nodes: u64,
    ) -> Result<Vec<(usize, Forecast)>, SolveError> {
        self.forecasts_until(game, max_nodes, || false)
    }

    /// As [`forecasts`](Self::forecasts), with the `stop` of
    /// [`forecast_until`](Self::forecast_until).
    pub fn forecasts_until(
        &mut self,
        game: &Game,
        max_nodes: u64,
        mut stop: impl FnMut() -> bool,
    ) -> Result<Vec<(usize, Forecast)>, SolveError> {
        if self.uses_openings
            && game.rules().is_connect_four()
            && let Status::ToMove(mover) = game.status()
            && let node = Node::of(Shape::CONNECT_FOUR, game, mover)
            && let Some(forecasts) = look_up_moves(node.state, mover)
        {
            self.nodes = 0;
            return Ok(forecasts);
        }
        let forecasts = self.search(game, max_nodes, &mut stop, |search, node, mover| {
            let mut forecasts = Vec::new();
            for cell in game.legal_moves() {
                let after = node.after(&search.shape, cell as u32);
                let forecast = if game.would_win(cell, mover) {
                    Forecast::new(Some(mover), 0)
                } else {
                    after.forecast_of(search.score(after)?, mover.other())
                };
                forecasts.push((cell, forecast));
            }
            Ok(forecasts)
        })?;
        Ok(forecasts.unwrap_or_default())
    }

    /// How many nodes the last call visited.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Sets up a search and runs `work` on it. `None` if the game is over.
    pub(in crate::search) fn search<T>(
        &mut self,
        game: &Game,
        max_nodes: u64,
        stop: &mut dyn FnMut() -> bool,
        work: impl FnOnce(&mut Search<'_>, Node, Player) -> Result<T, OutOfNodes>,
    ) -> Result<Option<T>, SolveError> {
        self.nodes = 0;
        Solver::can_solve(game.rules())?;
        let Status::ToMove(mover) = game.status() else {
            return Ok(None);
        };
        let shape = Shape::new(game.rules());
        let node = Node::of(&shape, game, mover);
        let context = Context {
            table: &mut self.table,
            checkpoint: &mut self.checkpoint,
            budget: Budget::new(max_nodes, stop),
        };
        let mut search = Search::new(shape, node, context, self.uses_openings);
        let result = work(&mut search, node, mover);
        self.nodes = search.nodes();
        result
            .map(Some)
            .map_err(|OutOfNodes| SolveError::OutOfNodes)
    }
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("most_bytes", &self.table.max_bytes())
            .finish_non_exhaustive()
    }
}

/// Why a [`Solver`] gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SolveError {
    /// The board has more than 64 cells.
    TooLarge,
    /// Under exact length a mark can harm its own player, and the search assumes that it cannot.
    ExactLength,
    /// The limit on nodes was reached. What was proved by then is kept for the next call.
    OutOfNodes,
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLarge => "the board is too large to solve: the limit is 64 cells",
            Self::ExactLength => "games with exact length cannot be solved",
            Self::OutOfNodes => "the search reached its limit of nodes",
        })
    }
}

impl Error for SolveError {}
