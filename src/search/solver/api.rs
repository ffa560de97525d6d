//! `Solver`: the public face of the exact search, in terms of games and forecasts.

use super::{Checkpoint, Context, DEFAULT_BYTES, Node, OutOfNodes, Search, TranspositionTable};
use crate::engine::bitboard::{Bits, Shape};
use crate::variants::connect_four::look_up_moves;
use crate::{Forecast, Game, Player, Status};
use alloc::vec::Vec;
use core::error::Error;
use core::fmt;

const MAX_BYTES: usize = 1 << 30;

/// Exact results, on boards of up to 64 cells without exact length. Needs the `search` feature.
///
/// Connect four's first eight moves are looked up, and take no nodes. All else is searched.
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
    /// position that needs it, so a high ceiling costs an ordinary search nothing.
    pub const fn with_memory(bytes: usize) -> Solver {
        Solver {
            table: TranspositionTable::new(if bytes < MAX_BYTES { bytes } else { MAX_BYTES }),
            checkpoint: Checkpoint::new(),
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
    fn search<T>(
        &mut self,
        game: &Game,
        max_nodes: u64,
        stop: &mut dyn FnMut() -> bool,
        work: impl FnOnce(&mut Search<'_>, Node, Player) -> Result<T, OutOfNodes>,
    ) -> Result<Option<T>, SolveError> {
        self.nodes = 0;
        if !game.rules().fits_bitboard() {
            return Err(SolveError::TooLarge);
        }
        // Renju's board is too large, and was refused above.
        let (exact_length, _gravity, _renju) = game.rules().options();
        if exact_length {
            return Err(SolveError::ExactLength);
        }
        let Status::ToMove(mover) = game.status() else {
            return Ok(None);
        };
        let shape = Shape::new(game.rules());
        let node = Node::of(&shape, game, mover);
        let context = Context {
            table: &mut self.table,
            checkpoint: &mut self.checkpoint,
            nodes_left: max_nodes,
            stop,
        };
        let mut search = Search::new(shape, node, context, self.uses_openings);
        let result = work(&mut search, node, mover);
        self.nodes = max_nodes - search.nodes_left();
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

/// One move of a game, with the forecasts around it. [`Solver::review`] makes these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReviewedMove {
    cell: usize,
    player: Player,
    before: Option<Forecast>,
    after: Option<Forecast>,
}

impl ReviewedMove {
    /// Where the mark went.
    pub const fn cell(self) -> usize {
        self.cell
    }

    /// Who moved.
    pub const fn player(self) -> Player {
        self.player
    }

    /// The forecast before the move, or `None` if its search ran out of nodes.
    pub const fn before(self) -> Option<Forecast> {
        self.before
    }

    /// The forecast after the move, or `None` if its search ran out of nodes.
    pub const fn after(self) -> Option<Forecast> {
        self.after
    }

    /// Whether the move gave away a win or a draw. A slower win is no mistake, and nor is a faster
    /// loss. `None` if that depends on a forecast which is missing.
    pub fn is_mistake(self) -> Option<bool> {
        let (loses, wins) = (Some(self.player.other()), Some(self.player));
        match (
            self.before.map(Forecast::winner),
            self.after.map(Forecast::winner),
        ) {
            // No move can improve on a perfect-play result, so any change is for the worse.
            (Some(before), Some(after)) => Some(before != after),
            (before, after) => (before == Some(loses) || after == Some(wins)).then_some(false),
        }
    }
}

impl Solver {
    /// Each move of the game's [`history`](Game::history), oldest first, with the forecasts before
    /// and after it. A position that needs over `max_nodes` is left without a forecast.
    ///
    /// ```
    /// use noughts::{Game, Rules, Solver};
    ///
    /// // O answers the centre with an edge, which loses.
    /// let game = Game::from_moves(Rules::TIC_TAC_TOE, [4, 1, 0])?;
    /// let review = Solver::new().review(&game, 1_000)?;
    /// let mistakes = review.iter().filter(|played| played.is_mistake() == Some(true));
    /// assert!(mistakes.map(|played| played.cell()).eq([1]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`SolveError`] if the rules are beyond the solver. It is never `OutOfNodes`.
    pub fn review(&mut self, game: &Game, max_nodes: u64) -> Result<Vec<ReviewedMove>, SolveError> {
        self.review_until(game, max_nodes, || false)
    }

    /// As [`review`](Self::review), with the `stop` of [`forecast_until`](Self::forecast_until).
    /// Once that is true, the positions that are left get no nodes.
    pub fn review_until(
        &mut self,
        game: &Game,
        mut max_nodes: u64,
        mut stop: impl FnMut() -> bool,
    ) -> Result<Vec<ReviewedMove>, SolveError> {
        let mut nodes = 0_u64;
        let mut solve = |game: &Game| {
            let forecast = self.forecast_until(game, max_nodes, || {
                let stops = stop();
                if stops {
                    max_nodes = 0;
                }
                stops
            });
            nodes = nodes.saturating_add(self.nodes);
            match forecast {
                Err(SolveError::OutOfNodes) => Ok(None),
                finished => finished.map(Some),
            }
        };
        // Going from the last move back, each search finds part of its work already in the table.
        let mut after = solve(game)?;
        let (mut game, mut moves) = (game.clone(), Vec::new());
        while let Some(cell) = game.undo()
            && let Some(player) = game.status().to_move()
        {
            let before = solve(&game)?;
            moves.push(ReviewedMove {
                cell,
                player,
                before,
                after,
            });
            after = before;
        }
        moves.reverse();
        self.nodes = nodes;
        Ok(moves)
    }
}
