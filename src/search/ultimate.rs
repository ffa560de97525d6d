//! `Opponent` at ultimate tic-tac-toe. The levels differ in how many simulations they run.

use super::{Difficulty, Opponent, mcts};
use crate::{GameState, Status, Ultimate};
use alloc::vec::Vec;

const EASY_SIMULATIONS: u64 = 20;
const MEDIUM_SIMULATIONS: u64 = 600;
const HARD_SIMULATIONS: u64 = 30_000;

impl Opponent {
    /// A board and a cell for the player to move, or `None` once the game is over. Needs the
    /// features `search` and `ultimate`.
    ///
    /// Every level takes a win. All but `Easy` never give one away at once, unless every move does.
    ///
    /// ```
    /// use noughts::{Difficulty, Opponent, Ultimate};
    ///
    /// let (mut game, mut opponent) = (Ultimate::default(), Opponent::new(Difficulty::Medium, 7));
    /// while let Some((board, cell)) = opponent.choose_ultimate(game) {
    ///     game = game.play(board, cell)?;
    /// }
    /// assert!(game.status().is_over());
    /// # Ok::<(), noughts::MoveError>(())
    /// ```
    pub fn choose_ultimate(&mut self, game: Ultimate) -> Option<(usize, usize)> {
        self.search_ultimate(
            game,
            HARD_SIMULATIONS * u64::from(self.effort()),
            &mut || false,
        )
    }

    /// As [`choose_ultimate`](Self::choose_ultimate), with the `stop` of
    /// [`choose_until`](Self::choose_until).
    pub fn choose_ultimate_until(
        &mut self,
        game: Ultimate,
        mut stop: impl FnMut() -> bool,
    ) -> Option<(usize, usize)> {
        self.search_ultimate(game, u64::MAX, &mut stop)
    }

    fn search_ultimate(
        &mut self,
        game: Ultimate,
        hard_simulations: u64,
        stop: &mut dyn FnMut() -> bool,
    ) -> Option<(usize, usize)> {
        // The tree needs the memory that the transposition tables hold.
        self.forget();
        let mut moves = Vec::from_iter(game.legal_actions());
        let is_safe = |&action: &usize| !game.play(action / 9, action % 9).is_ok_and(can_win);
        if self.notices_threats() && moves.iter().any(is_safe) {
            moves.retain(is_safe);
        }
        let simulations = match self.difficulty() {
            Difficulty::Easy => EASY_SIMULATIONS,
            Difficulty::Medium => MEDIUM_SIMULATIONS,
            Difficulty::Hard => hard_simulations,
        };
        let is_on_a_clock = self.difficulty() == Difficulty::Hard;
        let stop = &mut || is_on_a_clock && stop();
        let rollout = |game: &mut Ultimate, seed| game.tactical_playout(seed);
        let best = mcts::best_action(game, &moves, rollout, simulations, &mut self.rng, stop)?;
        Some((best / 9, best % 9))
    }
}

/// Whether the player to move can win at once.
fn can_win(game: Ultimate) -> bool {
    let win = game.status().to_move().map(Status::Won);
    (game.legal_moves())
        .any(|(board, cell)| game.play(board, cell).ok().map(Ultimate::status) == win)
}
