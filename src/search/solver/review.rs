//! Reviews a game move by move: by the solver where it can, and elsewhere by a search of threats.

use super::{SolveError, Solver};
use crate::search::forced_win::Limits;
use crate::{Forecast, Game, Player, Status};
use alloc::vec::Vec;

/// The wins that are looked for where the solver has no answer.
const LIMITS: Limits = Limits {
    forcing: 12,
    quiet: 3,
};
/// Most positions have no forced win, and a search for one would use all that it was given.
const MAX_PROOF_NODES: u64 = 50_000;

/// A line that is held inline, so that a [`ReviewedMove`] is `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ShortLine {
    cells: [usize; 2 * LIMITS.forcing],
    len: usize,
}

/// What is proved about one position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Proof {
    forecast: Option<Forecast>,
    ending: Option<Status>,
    /// The forced win, if a search of threats found the ending.
    line: Option<ShortLine>,
}

impl Proof {
    fn line_of(&self, player: Player) -> Option<&[usize]> {
        let line = self.line.as_ref().filter(|_| self.is_win_for(player))?;
        Some(&line.cells[..line.len])
    }

    fn is_win_for(&self, player: Player) -> bool {
        self.ending == Some(Status::Won(player))
    }
}

/// One move of a game, with what is proved around it. [`Solver::review`] makes these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReviewedMove {
    cell: usize,
    player: Player,
    before: Proof,
    after: Proof,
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

    /// The forecast before the move, or `None` if the solver has none.
    pub const fn before(self) -> Option<Forecast> {
        self.before.forecast
    }

    /// The forecast after the move, or `None` if the solver has none.
    pub const fn after(self) -> Option<Forecast> {
        self.after.forecast
    }

    /// How the game must end after the move, if that is proved by a forecast or by a forced win.
    pub const fn proved(self) -> Option<Status> {
        self.after.ending
    }

    /// Whether the move gave away a win or a draw. A slower win is no mistake, and nor is a faster
    /// loss. `None` unless the answer is proved.
    pub fn is_mistake(self) -> Option<bool> {
        // No move can improve on a perfect-play result, so any change is for the worse.
        match (self.before.ending, self.after.ending) {
            (Some(before), Some(after)) => Some(before != after),
            _ => (self.before.is_win_for(!self.player) || self.after.is_win_for(self.player))
                .then_some(false),
        }
    }

    /// Where the solver has no forecast: a forced win that the player had, if none was found for
    /// them after their move. The line starts with the move that they could have played.
    ///
    /// A longer win may remain, so only [`is_mistake`](Self::is_mistake) says that one was lost.
    pub fn missed_win(&self) -> Option<&[usize]> {
        self.before
            .line_of(self.player)
            .filter(|_| !self.after.is_win_for(self.player))
    }

    /// Where the solver has no forecast: a forced win that the other player has after this move, if
    /// none was found for them before it. The line starts with their reply.
    pub fn allowed_win(&self) -> Option<&[usize]> {
        self.after
            .line_of(!self.player)
            .filter(|_| !self.before.is_win_for(!self.player))
    }
}

impl Solver {
    /// Each move of the game's [`history`](Game::history), oldest first, with what can be proved
    /// before and after it. It takes any rules and any size.
    ///
    /// A position gets a forecast if [`forecast`](Self::forecast) finds one within `max_nodes`.
    /// Otherwise each player gets a search for a forced win: of up to 12 moves if all are threats,
    /// or else of 3. That search takes at most 50,000 nodes, or `max_nodes` if that is less.
    ///
    /// ```
    /// use noughts::{Game, Rules, Solver};
    ///
    /// // O answers the centre with an edge, which loses.
    /// let game = Game::from_moves(Rules::TIC_TAC_TOE, [4, 1, 0])?;
    /// let review = Solver::new().review(&game, 1_000)?;
    /// let mistakes = review.iter().filter(|played| played.is_mistake() == Some(true));
    /// assert!(mistakes.map(|played| played.cell()).eq([1]));
    ///
    /// // O ignores an open three.
    /// let game = Game::from_moves(Rules::GOMOKU, [111, 96, 112, 97, 113, 0])?;
    /// let review = Solver::new().review(&game, 10_000)?;
    /// assert_eq!(review[5].allowed_win().map(<[usize]>::len), Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// None under today's rules. What cannot be proved is left out of the answer.
    pub fn review(&mut self, game: &Game, max_nodes: u64) -> Result<Vec<ReviewedMove>, SolveError> {
        self.review_until(game, max_nodes, || false)
    }

    /// As [`review`](Self::review), with the `stop` of [`forecast_until`](Self::forecast_until).
    /// Once that is true, the positions that are left get no nodes.
    pub fn review_until(
        &mut self,
        game: &Game,
        max_nodes: u64,
        mut stop: impl FnMut() -> bool,
    ) -> Result<Vec<ReviewedMove>, SolveError> {
        let mut reviewer = Reviewer {
            solver: self,
            max_nodes,
            nodes: 0,
            stop: &mut stop,
        };
        // Going from the last move back, each search finds part of its work already in the table.
        let mut after = reviewer.judge(game);
        let (mut game, mut moves) = (game.clone(), Vec::new());
        while let Some(cell) = game.undo()
            && let Some(player) = game.status().to_move()
        {
            let before = reviewer.judge(&game);
            moves.push(ReviewedMove {
                cell,
                player,
                before,
                after,
            });
            after = before;
        }
        moves.reverse();
        self.nodes = reviewer.nodes;
        Ok(moves)
    }
}

struct Reviewer<'a> {
    solver: &'a mut Solver,
    max_nodes: u64,
    nodes: u64,
    stop: &'a mut dyn FnMut() -> bool,
}

impl Reviewer<'_> {
    fn judge(&mut self, game: &Game) -> Proof {
        let solved =
            self.search(|solver, max_nodes, stop| solver.forecast_until(game, max_nodes, stop));
        let ended = game
            .status()
            .is_over()
            .then(|| Forecast::new(game.status().winner(), 0));
        if let Some(forecast) = solved.or(ended) {
            let ending = forecast.winner().map_or(Status::Draw, Status::Won);
            return Proof {
                forecast: Some(forecast),
                ending: Some(ending),
                line: None,
            };
        }
        let players = game
            .status()
            .to_move()
            .into_iter()
            .flat_map(|mover| [mover, !mover]);
        for player in players {
            let prove = |solver: &mut Solver, max_nodes: u64, stop: &mut dyn FnMut() -> bool| {
                solver.prove(game, player, LIMITS, max_nodes.min(MAX_PROOF_NODES), stop)
            };
            // Setting up takes time on a large board, even if the search then ends before it polls.
            if !poll(&mut self.max_nodes, self.stop)
                && let Some(Some(found)) = self.search(prove)
            {
                let mut line = ShortLine {
                    cells: [0; _],
                    len: found.len(),
                };
                line.cells[..found.len()].copy_from_slice(&found);
                return Proof {
                    forecast: None,
                    ending: Some(Status::Won(player)),
                    line: Some(line),
                };
            }
        }
        Proof {
            ending: game.is_dead_draw().then_some(Status::Draw),
            ..Proof::default()
        }
    }

    fn search<T>(
        &mut self,
        search: impl FnOnce(&mut Solver, u64, &mut dyn FnMut() -> bool) -> Result<T, SolveError>,
    ) -> Option<T> {
        let (max_nodes, stop) = (&mut self.max_nodes, &mut *self.stop);
        let found = search(self.solver, *max_nodes, &mut || poll(max_nodes, stop));
        self.nodes = self.nodes.saturating_add(self.solver.nodes);
        found.ok()
    }
}

/// Whether there are no more nodes, which is so for good once `stop` has been true.
fn poll(max_nodes: &mut u64, stop: &mut dyn FnMut() -> bool) -> bool {
    if *max_nodes > 0 && stop() {
        *max_nodes = 0;
    }
    *max_nodes == 0
}
