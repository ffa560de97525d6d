//! What `Games` needs of its boards, however they are held.
//!
//! A board's *planes* are two bools for each cell: whether one player has it, and whether the other
//! does. An *action* is a column under gravity, and otherwise a cell. Row 0 is the top, so either way
//! action `a` is legal just when cell `a` is empty.

use super::large::Large;
use super::words::Words;
use fastrand::Rng;
use noughts::{Cell, Game, Grid, Rules, Status};
use std::borrow::Cow;

pub type Planes = [bool; 2];

/// What a step gives.
pub struct Results {
    pub rewards: Vec<f32>,
    pub ended: Vec<bool>,
    /// The planes of each game that ended, for the player who acted.
    pub finals: Vec<Planes>,
}

impl Results {
    pub fn new(count: usize) -> Results {
        Results {
            rewards: vec![0.0; count],
            ended: vec![false; count],
            finals: Vec::new(),
        }
    }
}

/// How a move left its game.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    GoesOn,
    Won,
    Drawn,
}

/// Between steps, no game is over. Calls on all the games have a method here so that each is compiled
/// with the others inline.
pub trait Boards: Send + Sync {
    fn copy(&self) -> Box<dyn Boards>;
    fn rules(&self) -> Rules;
    fn count(&self) -> usize;
    fn game(&self, game: usize) -> Cow<'_, Game>;
    fn set(&mut self, game: usize, to: &Game);
    fn restart(&mut self, game: usize);
    /// Takes an action that is on the board.
    fn is_legal(&self, game: usize, action: usize) -> bool;
    /// Takes a legal action.
    fn play(&mut self, game: usize, action: usize) -> Outcome;
    /// The first plane is the next mover's, or else the last mover's.
    fn append_planes(&self, game: usize, for_last_mover: bool, planes: &mut Vec<Planes>);
    fn observation(&self) -> Vec<Planes>;
    fn legal(&self) -> Vec<bool>;

    /// An even draw from the legal actions.
    fn draw(&self, game: usize, rng: &mut Rng) -> usize {
        draw_by_trial(self, game, rng)
    }

    fn sample(&self, rng: &mut Rng) -> Vec<i64> {
        // A copy can stay in a register.
        let mut own = rng.clone();
        let actions =
            Vec::from_iter((0..self.count()).map(|game| self.draw(game, &mut own) as i64));
        *rng = own;
        actions
    }

    fn first_illegal(&self, actions: &[i64]) -> Option<usize> {
        let count = action_count(self.rules()) as u64;
        let is_legal = |(game, &action): (usize, &i64)| {
            (action as u64) < count && self.is_legal(game, action as usize)
        };
        actions.iter().enumerate().position(|pair| !is_legal(pair))
    }

    /// A step with no opponent, by legal actions.
    fn step_alone(&mut self, actions: &[i64]) -> Results {
        step_each(self, actions)
    }
}

pub fn new(rules: Rules, count: usize) -> Box<dyn Boards> {
    if rules.cell_count() <= 64 {
        Box::new(Words::new(rules, count))
    } else {
        Box::new(Large::new(rules, count))
    }
}

pub fn action_count(rules: Rules) -> usize {
    if rules.has_gravity() {
        rules.width()
    } else {
        rules.cell_count()
    }
}

pub fn draw_by_trial(boards: &(impl Boards + ?Sized), game: usize, rng: &mut Rng) -> usize {
    let count = action_count(boards.rules()) as u32;
    loop {
        let action = rng.u32(..count) as usize;
        if boards.is_legal(game, action) {
            return action;
        }
    }
}

pub fn step_each(boards: &mut (impl Boards + ?Sized), actions: &[i64]) -> Results {
    let mut results = Results::new(actions.len());
    for (game, &action) in actions.iter().enumerate() {
        let outcome = boards.play(game, action as usize);
        if outcome != Outcome::GoesOn {
            results.rewards[game] = f32::from(outcome == Outcome::Won);
            results.ended[game] = true;
            boards.append_planes(game, true, &mut results.finals);
            boards.restart(game);
        }
    }
    results
}

#[inline(always)]
pub fn play(game: &mut Game, action: usize) -> Outcome {
    let played = if game.rules().has_gravity() {
        game.play_column(action)
    } else {
        game.play(action)
    };
    match played {
        Ok(Status::Won(_)) => Outcome::Won,
        Ok(Status::Draw) => Outcome::Drawn,
        _ => Outcome::GoesOn,
    }
}

/// The unfinished game whose player to move has the first plane, if there is one.
pub fn game_of(rules: Rules, planes: &[Planes]) -> Option<Game> {
    let marks = planes.as_flattened().iter().filter(|&&has| has).count();
    let mover = if marks % 2 == 0 {
        rules.first()
    } else {
        rules.first().other()
    };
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
