//! The interface between `Games` and its two board representations.

use super::bits::Planes;
use super::error::GamesError;
use crate::engine::fallible::{try_collect, try_with_capacity};
use crate::engine::rng::Rng;
use crate::{Cell, Game, Grid, MoveError, Player, Rules};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// The state of a game after a move.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    GoesOn,
    Won,
    Drawn,
}

impl Outcome {
    pub fn of(wins: bool, has_no_moves: bool) -> Outcome {
        match (wins, has_no_moves) {
            (true, _) => Outcome::Won,
            (false, true) => Outcome::Drawn,
            (false, false) => Outcome::GoesOn,
        }
    }
}

/// Between steps no game is over. A game's *final* is its terminal observation, which is kept until
/// the next step. Room for those is reserved at the start, so a step cannot fail part way. Each
/// call on all the games is a method here, so that it is dispatched only once.
pub trait Boards: Send + Sync {
    fn copy(&self) -> Result<Box<dyn Boards>, GamesError>;
    fn rules(&self) -> Rules;
    fn count(&self) -> usize;
    /// Sets a board from planes that have the mover's first.
    fn set(&mut self, game: usize, planes: &[Planes]);
    #[cfg(feature = "search")]
    fn get(&self, game: usize) -> Vec<Planes>;
    fn restart(&mut self, game: usize);
    fn check(&self, game: usize, action: usize) -> Result<(), MoveError>;
    /// Plays a legal action.
    fn play(&mut self, game: usize, action: usize) -> Outcome;
    /// Adds the game to the finals. The first plane is the next mover's, or else the last mover's.
    fn keep_final(&mut self, game: usize, for_last_mover: bool);
    fn set_finals(&mut self, planes: &[Planes]);
    fn finals(&self) -> Result<Vec<bool>, GamesError>;
    fn observation(&self) -> Result<Vec<bool>, GamesError>;
    fn legal(&self) -> Result<Vec<bool>, GamesError>;
    /// A uniform sample of the legal actions.
    fn sample_one(&self, game: usize, rng: &mut Rng) -> usize;
    /// A whole step with no rival. Every action must be legal.
    fn step_all(&mut self, actions: &[usize], rewards: &mut [f32], ended: &mut [bool]);

    fn sample(&self, rng: &mut Rng) -> Result<Vec<usize>, GamesError> {
        // A local copy of the generator can stay in a register.
        let mut own = rng.clone();
        let actions = try_collect((0..self.count()).map(|game| self.sample_one(game, &mut own)))?;
        *rng = own;
        Ok(actions)
    }

    fn are_legal(&self, actions: &[usize]) -> bool {
        (actions.iter().enumerate()).all(|(game, &action)| self.check(game, action).is_ok())
    }
}

pub fn mover_after(rules: Rules, marks: usize) -> Player {
    [rules.first(), rules.first().other()][marks % 2]
}

pub fn count_marks(planes: &[Planes]) -> usize {
    planes.as_flattened().iter().filter(|&&has| has).count()
}

/// The cells of boards that are given as planes. `is_movers` says of each board whether its first
/// plane is the next mover's, and not the last mover's.
pub fn boards_of(
    rules: Rules,
    planes: &[bool],
    is_movers: impl Iterator<Item = bool>,
) -> Result<Vec<Cell>, GamesError> {
    let mut cells = try_with_capacity(planes.len() / 2)?;
    for (board, is_movers) in planes
        .as_chunks()
        .0
        .chunks(rules.cell_count())
        .zip(is_movers)
    {
        let viewer = mover_after(rules, count_marks(board) + usize::from(!is_movers));
        let marks = [
            Cell::Empty,
            viewer.mark(),
            viewer.other().mark(),
            Cell::Empty,
        ];
        cells.extend(
            board
                .iter()
                .map(|&[own, other]| marks[usize::from(own) + 2 * usize::from(other)]),
        );
    }
    Ok(cells)
}

/// The unfinished game whose player to move has the first plane, if there is one.
pub fn game_of(rules: Rules, planes: &[Planes]) -> Option<Game> {
    let mover = mover_after(rules, count_marks(planes));
    let cell = |planes: &Planes| match planes {
        [false, false] => Some(Cell::Empty),
        [true, false] => Some(mover.into()),
        [false, true] => Some(mover.other().into()),
        [true, true] => None,
    };
    let cells: Vec<Cell> = planes.iter().map(cell).collect::<Option<_>>()?;
    let game = Game::from_grid(Grid::new(rules, &cells).ok()?).ok()?;
    (!game.status().is_over()).then_some(game)
}
