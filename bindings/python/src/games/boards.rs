//! What `Games` needs of its boards, however they are held.
//!
//! A board's *planes* are two bools for each cell: whether one player has it, and whether the other
//! does. An *action* is a column under gravity, and otherwise a cell. Row 0 is the top, so either way
//! action `a` is legal just when cell `a` is empty, unless renju forbids it.

use super::bits;
use fastrand::Rng;
use noughts::{Cell, Game, Grid, Rules};

pub use bits::Planes;

/// What a step gives.
pub struct Results {
    pub rewards: Vec<f32>,
    pub ended: Vec<bool>,
    pub finals: Finals,
}

/// The last board of each game that ended, as the player who acted sees it.
pub enum Finals {
    Planes(Vec<Planes>),
    /// Every 3×3 game's masks, which are 0 unless it ended. Sorting them out would double a step's time.
    Classic(Vec<[u16; 2]>),
}

impl Finals {
    pub const NONE: Finals = Finals::Planes(Vec::new());

    pub fn planes(&self) -> Vec<Planes> {
        match self {
            Finals::Planes(planes) => planes.clone(),
            Finals::Classic(marks) => {
                let ended = marks.iter().copied().filter(|&marks| marks != [0; 2]);
                bits::classic_planes(&Vec::from_iter(ended))
            }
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

impl Outcome {
    pub fn of(wins: bool, is_full: bool) -> Outcome {
        match (wins, is_full) {
            (true, _) => Outcome::Won,
            (false, true) => Outcome::Drawn,
            (false, false) => Outcome::GoesOn,
        }
    }
}

/// Between steps, no game is over. Calls on all the games have a method here so that each is compiled
/// with the others inline.
pub trait Boards: Send + Sync {
    fn copy(&self) -> Box<dyn Boards>;
    fn rules(&self) -> Rules;
    fn count(&self) -> usize;
    /// Takes the planes of an unfinished game, with its mover's first.
    fn set(&mut self, game: usize, planes: &[Planes]);
    fn restart(&mut self, game: usize);
    /// Takes an action that is on the board.
    fn is_legal(&self, game: usize, action: usize) -> bool;
    /// Whether an action on the board is illegal only because it is a foul.
    fn is_forbidden(&self, _game: usize, _action: usize) -> bool {
        false
    }
    /// Takes a legal action.
    fn play(&mut self, game: usize, action: usize) -> Outcome;
    /// The first plane is the next mover's, or else the last mover's.
    fn append_planes(&self, game: usize, for_last_mover: bool, planes: &mut Vec<Planes>);
    fn observation(&self) -> Vec<Planes>;
    fn legal(&self) -> Vec<bool>;

    /// An even draw from the legal actions.
    fn sample_one(&self, game: usize, rng: &mut Rng) -> usize {
        sample_by_trial(self, game, rng)
    }

    fn sample(&self, rng: &mut Rng) -> Vec<i64> {
        // A copy can stay in a register.
        let mut own = rng.clone();
        let actions =
            Vec::from_iter((0..self.count()).map(|game| self.sample_one(game, &mut own) as i64));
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
    fn step_alone(&mut self, actions: &[i64]) -> Results;
}

pub fn action_count(rules: Rules) -> usize {
    if rules.has_gravity() {
        rules.width()
    } else {
        rules.cell_count()
    }
}

pub fn sample_by_trial(boards: &(impl Boards + ?Sized), game: usize, rng: &mut Rng) -> usize {
    let count = action_count(boards.rules()) as u32;
    loop {
        let action = rng.u32(..count) as usize;
        if boards.is_legal(game, action) {
            return action;
        }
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
