//! Reviews each move of a game for mistakes.

use crate::search::{SolveError, Solver};
use crate::{Forecast, Game, Player};
use alloc::vec::Vec;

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
