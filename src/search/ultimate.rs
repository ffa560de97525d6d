//! `Opponent` at ultimate tic-tac-toe. The levels differ in how many simulations they run.

use super::mcts::Tree;
use super::opponent::Thought;
use super::{Difficulty, Opponent, RatedMove};
use crate::{Status, Ultimate};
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
        self.thought = Thought::None;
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

    /// As [`analyse`](Self::analyse), for ultimate. Each move is the number 9 · board + cell.
    ///
    /// ```
    /// use noughts::{Difficulty, Opponent, Ultimate};
    ///
    /// let mut polls = 0..10;
    /// let best = Opponent::new(Difficulty::Hard, 7).analyse_ultimate(Ultimate::default(), 3, || polls.next().is_none());
    /// assert!(best.len() == 3 && best[0].proved().is_none());
    /// ```
    pub fn analyse_ultimate(
        &mut self,
        game: Ultimate,
        count: usize,
        mut stop: impl FnMut() -> bool,
    ) -> Vec<RatedMove> {
        self.is_settled = true;
        let Some(tree) = self.tree(game, true).filter(|_| count > 0) else {
            return Vec::new();
        };
        let is_settled = tree.grow(u64::MAX, count, &mut stop);
        let moves = tree.best_moves(count);
        self.is_settled = is_settled;
        moves
    }

    fn search_ultimate(
        &mut self,
        game: Ultimate,
        hard_simulations: u64,
        stop: &mut dyn FnMut() -> bool,
    ) -> Option<(usize, usize)> {
        let (simulations, stop): (_, &mut dyn FnMut() -> bool) = match self.difficulty() {
            Difficulty::Easy => (EASY_SIMULATIONS, &mut || false),
            Difficulty::Medium => (MEDIUM_SIMULATIONS, &mut || false),
            Difficulty::Hard => (hard_simulations, stop),
        };
        if self.difficulty() != Difficulty::Hard {
            self.thought = Thought::None;
        }
        self.is_settled = true;
        let notices_threats = self.notices_threats();
        let tree = self.tree(game, notices_threats)?;
        let is_settled = tree.is_forced() || tree.grow(simulations, 1, stop);
        let best = tree.best_moves(1).first()?.cell();
        self.is_settled = is_settled;
        Some((best / 9, best % 9))
    }

    /// The search of this position that is under way, or else a new one.
    fn tree(&mut self, game: Ultimate, notices_threats: bool) -> Option<&mut Tree<Ultimate>> {
        if !matches!(&self.thought, Thought::Ultimate(tree) if tree.root == game) {
            // The tree needs the memory that the transposition tables hold.
            self.forget();
            let loses =
                |action| notices_threats && game.play(action / 9, action % 9).is_ok_and(can_win);
            let rollout = |game: &mut Ultimate, seed| game.tactical_playout(seed);
            self.thought = Thought::Ultimate(Tree::new(game, loses, rollout, self.rng.number())?);
        }
        match &mut self.thought {
            Thought::Ultimate(tree) => Some(tree),
            _ => None,
        }
    }
}

/// Whether the player to move can win at once.
fn can_win(game: Ultimate) -> bool {
    let win = game.status().to_move().map(Status::Won);
    (game.legal_moves())
        .any(|(board, cell)| game.play(board, cell).ok().map(Ultimate::status) == win)
}
