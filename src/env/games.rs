//! `Games`: steps, resets, observations and snapshots.

use super::boards::{Boards, Outcome, boards_of, count_marks, game_of, mover_after};
use super::bytes::Bytes;
use super::classic::Classic;
use super::error::GamesError;
use crate::engine::fallible::{try_collect, try_copy, try_filled};
use crate::engine::method::Method;
use crate::engine::rng::Rng;
use crate::{Cell, Player, Rules};
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

const MAX_BYTES: u64 = 16 << 30;

/// A vectorised environment for reinforcement learning: many games under the same rules, stepped at
/// once. Needs the `alloc` feature.
///
/// An *action* is a column under gravity, and otherwise a cell. A game that ends starts again in
/// the same step. The caller plays both sides, or one side against a `Rival`.
///
/// ```
/// use noughts::{Games, Rules};
///
/// let mut games = Games::new(Rules::CONNECT_FOUR, 1024, 7)?;
/// for _ in 0..7 {
///     assert_eq!(games.observation()?.len(), 1024 * 6 * 7 * 2);
///     let actions = games.sample()?; // Your policy goes here.
///     games.step(&actions)?;
/// }
/// assert!(games.rewards().contains(&1.0));
/// # Ok::<(), noughts::GamesError>(())
/// ```
///
/// A call that makes a list gives [`GamesError::OutOfMemory`] if there is no room for it.
pub struct Games {
    pub(super) boards: Box<dyn Boards>,
    pub(super) rng: Rng,
    rewards: Vec<f32>,
    ended: Vec<bool>,
    /// For each game that has just ended: whether the player who acted did not make its last move.
    ended_on_own_turn: Vec<bool>,
    steps: u64,
    illegal_loses: bool,
}

/// The state of [`Games`], except the rules. Each field is what its namesake method returns.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Snapshot {
    /// The seed from which the same random numbers continue.
    pub seed: u64,
    pub observation: Vec<bool>,
    pub final_observation: Vec<bool>,
    pub rewards: Vec<f32>,
    pub ended: Vec<bool>,
    pub steps: u64,
    pub illegal_loses: bool,
    /// For each game that has just ended: whether the player who acted did not make its last move.
    pub ended_on_own_turn: Vec<bool>,
}

/// The source of the other player's moves. By default the caller plays both sides.
pub(super) trait OtherSide {
    fn reply(&mut self, _: &mut Games, _game: usize) -> Result<Outcome, GamesError> {
        Ok(Outcome::GoesOn)
    }

    /// Makes the first move, if necessary, in a game that has just started.
    fn open(&mut self, _: &mut Games, _game: usize) -> Result<(), GamesError> {
        Ok(())
    }
}

impl OtherSide for () {}

impl Games {
    /// The action that leaves a game as it is, with no reward.
    pub const WAIT: usize = usize::MAX;

    /// Empty boards. The seed is for [`sample`](Self::sample), and for a rival's random choices.
    ///
    /// # Errors
    ///
    /// [`GamesError::TooMany`] or [`OutOfMemory`](GamesError::OutOfMemory).
    pub fn new(rules: Rules, count: usize, seed: u64) -> Result<Games, GamesError> {
        let bytes = (count as u64).saturating_mul(64 + 8 * rules.cell_count() as u64);
        if bytes >= MAX_BYTES.min(isize::MAX as u64) {
            return Err(GamesError::TooMany);
        }
        let boards: Box<dyn Boards> = match rules.method() {
            Method::Tables => Box::new(Classic::new(rules, count)?),
            _ => Box::new(Bytes::new(rules, count)?),
        };
        Ok(Games {
            boards,
            rng: Rng::from_counter(seed),
            rewards: try_filled(0.0, count)?,
            ended: try_filled(false, count)?,
            ended_on_own_turn: try_filled(false, count)?,
            steps: 0,
            illegal_loses: false,
        })
    }

    /// If `flag` is true, an illegal action ends its game with a reward of −1. If it is false, an
    /// illegal action is an error.
    #[must_use]
    pub fn with_illegal_losing_if(mut self, flag: bool) -> Games {
        self.illegal_loses = flag;
        self
    }

    /// Whether an illegal action loses its game.
    pub fn illegal_loses(&self) -> bool {
        self.illegal_loses
    }

    /// The rules of every game.
    pub fn rules(&self) -> Rules {
        self.boards.rules()
    }

    /// How many games there are.
    pub fn len(&self) -> usize {
        self.ended.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.ended.is_empty()
    }

    /// How many steps have been made.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The last step's rewards to the player who acted: 1 for a win, −1 for a loss, or 0.
    pub fn rewards(&self) -> &[f32] {
        &self.rewards
    }

    /// Which games the last step ended.
    pub fn ended(&self) -> &[bool] {
        &self.ended
    }

    /// For each game and cell: whether the player to move has it, then whether the other does.
    pub fn observation(&self) -> Result<Vec<bool>, GamesError> {
        self.boards.observation()
    }

    /// The terminal observation of each game that has just ended, for the player who acted.
    pub fn final_observation(&self) -> Result<Vec<bool>, GamesError> {
        self.boards.finals()
    }

    /// The cells of each game's board, end to end. Unlike an observation, they show who is X.
    pub fn boards(&self) -> Result<Vec<Cell>, GamesError> {
        let own_turn = core::iter::repeat(true);
        boards_of(self.rules(), &self.observation()?, own_turn)
    }

    /// The same for the last board of each game that has just ended.
    pub fn final_boards(&self) -> Result<Vec<Cell>, GamesError> {
        let games = self.ended.iter().zip(&self.ended_on_own_turn);
        let own_turn = games.filter_map(|(&ended, &own_turn)| ended.then_some(own_turn));
        boards_of(self.rules(), &self.final_observation()?, own_turn)
    }

    /// The player to move in each game.
    pub fn to_move(&self) -> Result<Vec<Player>, GamesError> {
        let (rules, planes) = (self.rules(), self.observation()?);
        let boards = planes.as_chunks().0.chunks(rules.cell_count());
        Ok(try_collect(
            boards.map(|board| mover_after(rules, count_marks(board))),
        )?)
    }

    /// For each game and each action, whether it is legal.
    pub fn legal(&self) -> Result<Vec<bool>, GamesError> {
        self.boards.legal()
    }

    /// A uniform sample of each game's legal actions.
    pub fn sample(&mut self) -> Result<Vec<usize>, GamesError> {
        self.boards.sample(&mut self.rng)
    }

    /// Plays an action in each game.
    ///
    /// # Errors
    ///
    /// [`GamesError`] for a wrong number of actions, or for the first illegal one.
    pub fn step(&mut self, actions: &[usize]) -> Result<(), GamesError> {
        if actions.len() != self.len() || !self.boards.are_legal(actions) {
            return self.step_each(actions, &mut ());
        }
        self.ended_on_own_turn.fill(false);
        self.boards
            .step_all(actions, &mut self.rewards, &mut self.ended);
        self.steps = self.steps.wrapping_add(1);
        Ok(())
    }

    /// Steps the games one by one. Only an error from the other side can leave the step half made.
    pub(super) fn step_each(
        &mut self,
        actions: &[usize],
        other: &mut impl OtherSide,
    ) -> Result<(), GamesError> {
        if actions.len() != self.len() {
            return Err(GamesError::UnequalLengths);
        }
        let played = || {
            (0..)
                .zip(actions)
                .filter(|&(_, &action)| action != Games::WAIT)
        };
        if !self.illegal_loses && !self.boards.are_legal(actions) {
            for (index, &action) in played() {
                let refused = |reason| GamesError::Refused { index, reason };
                self.boards.check(index, action).map_err(refused)?;
            }
        }
        self.forget_last_step();
        for (game, &action) in played() {
            // An illegal action ends its game as if the other player had just won.
            let is_legal = !self.illegal_loses || self.boards.check(game, action).is_ok();
            let (outcome, is_own) = match is_legal {
                false => (Outcome::Won, false),
                true => match self.boards.play(game, action) {
                    Outcome::GoesOn => (other.reply(self, game)?, false),
                    outcome => (outcome, true),
                },
            };
            if outcome == Outcome::Won {
                self.rewards[game] = if is_own { 1.0 } else { -1.0 };
            }
            if outcome != Outcome::GoesOn {
                (self.ended[game], self.ended_on_own_turn[game]) = (true, !is_own);
                self.boards.keep_final(game, is_own);
                self.boards.restart(game);
                other.open(self, game)?;
            }
        }
        self.steps = self.steps.wrapping_add(1);
        Ok(())
    }

    /// Starts each chosen game again, and forgets what the last step gave.
    pub fn reset(&mut self, mut is_chosen: impl FnMut(usize) -> bool) {
        self.forget_last_step();
        (0..self.len())
            .filter(|&game| is_chosen(game))
            .for_each(|game| self.boards.restart(game));
    }

    fn forget_last_step(&mut self) {
        self.rewards.fill(0.0);
        self.ended.fill(false);
        self.ended_on_own_turn.fill(false);
        self.boards.set_finals(&[]);
    }

    /// A copy that continues in the same way, or an error if the allocation fails.
    pub fn try_clone(&self) -> Result<Games, GamesError> {
        Ok(Games {
            boards: self.boards.copy()?,
            rng: self.rng.clone(),
            rewards: try_copy(&self.rewards)?,
            ended: try_copy(&self.ended)?,
            ended_on_own_turn: try_copy(&self.ended_on_own_turn)?,
            ..*self
        })
    }

    /// What [`restore`](Self::restore) needs.
    pub fn snapshot(&self) -> Result<Snapshot, GamesError> {
        Ok(Snapshot {
            seed: self.rng.counter(),
            observation: self.observation()?,
            final_observation: self.final_observation()?,
            rewards: try_copy(&self.rewards)?,
            ended: try_copy(&self.ended)?,
            ended_on_own_turn: try_copy(&self.ended_on_own_turn)?,
            steps: self.steps,
            illegal_loses: self.illegal_loses,
        })
    }

    /// The games of a snapshot.
    ///
    /// # Errors
    ///
    /// [`GamesError::Damaged`], or those of [`new`](Self::new).
    pub fn restore(rules: Rules, saved: Snapshot) -> Result<Games, GamesError> {
        let (count, bools) = (saved.ended.len(), 2 * rules.cell_count());
        let mut games = Games::new(rules, count, saved.seed)?;
        let finals = saved.final_observation.len();
        if saved.rewards.len() != count
            || saved.ended_on_own_turn.len() != count
            || saved.observation.len() != count * bools
            || finals > count * bools
            || !finals.is_multiple_of(bools)
        {
            return Err(GamesError::Damaged);
        }
        for (game, planes) in saved
            .observation
            .as_chunks()
            .0
            .chunks(bools / 2)
            .enumerate()
        {
            game_of(rules, planes).ok_or(GamesError::Damaged)?;
            games.boards.set(game, planes);
        }
        games
            .boards
            .set_finals(saved.final_observation.as_chunks().0);
        (games.rewards, games.ended, games.steps) = (saved.rewards, saved.ended, saved.steps);
        games.ended_on_own_turn = saved.ended_on_own_turn;
        Ok(games.with_illegal_losing_if(saved.illegal_loses))
    }
}

impl fmt::Debug for Games {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Games");
        fields
            .field("rules", &self.rules())
            .field("len", &self.len())
            .field("steps", &self.steps)
            .finish_non_exhaustive()
    }
}
