//! `Opponent`: which search each level uses.

use super::exact::pieces_fall;
use super::lookahead::{Choice, STEP};
use super::{Difficulty, Solver};
use crate::random::Random;
use crate::{Game, Player};

/// How many threats in 100 the easy level notices.
const EASY_NOTICES: usize = 45;
const TABLE_BYTES: usize = 8 << 20;
/// The solver's budget for a move. A node costs several times as much without gravity.
const FALLING_NODES: u64 = 160_000;
const FREE_NODES: u64 = 30_000;

/// A player for any rules. Needs the `search` feature.
///
/// The same seed and the same games give the same moves, on any machine. Making one allocates
/// nothing, and it never holds more than 16 MiB.
///
/// ```
/// use noughts::{Difficulty, Game, Opponent, Rules, Status};
///
/// let mut game = Game::new(Rules::TIC_TAC_TOE);
/// let mut opponent = Opponent::new(Difficulty::Hard, 7);
/// while let Some(cell) = opponent.choose(&game) {
///     game.play(cell)?;
/// }
/// assert_eq!(game.status(), Status::Draw);
/// # Ok::<(), noughts::MoveError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Opponent {
    difficulty: Difficulty,
    effort: u32,
    random: Random,
    solver: Solver,
}

impl Opponent {
    /// The seed chooses among equal moves.
    pub const fn new(difficulty: Difficulty, seed: u64) -> Opponent {
        Opponent {
            difficulty,
            effort: 1,
            random: Random::new(seed),
            solver: Solver::with_memory(TABLE_BYTES),
        }
    }

    /// Lets [`Difficulty::Hard`] do this many times its usual work for a move, in place of any
    /// earlier effort. 0 counts as 1, and other levels ignore it.
    ///
    /// ```
    /// use noughts::{Difficulty, Opponent};
    ///
    /// let patient = Opponent::new(Difficulty::Hard, 7).with_effort(10);
    /// assert_eq!(patient.effort(), 10);
    /// ```
    #[must_use]
    pub const fn with_effort(mut self, times: u32) -> Opponent {
        self.effort = if times == 0 { 1 } else { times };
        self
    }

    /// How many times its usual work [`Difficulty::Hard`] may do.
    pub const fn effort(&self) -> u32 {
        self.effort
    }

    /// How well it plays.
    pub const fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// A cell for the player to move, or `None` once the game is over.
    pub fn choose(&mut self, game: &Game) -> Option<usize> {
        let mover = game.status().to_move()?;
        let notices_threats =
            self.difficulty != Difficulty::Easy || self.random.below(100) < EASY_NOTICES;
        self.any_of(game.winning_moves(mover))
            .or_else(|| {
                self.any_of(
                    game.winning_moves(mover.other())
                        .filter(|_| notices_threats),
                )
            })
            .or_else(|| self.quiet_move(game, mover))
            .or_else(|| self.any_of(game.legal_moves()))
    }

    /// A move that neither wins nor blocks a win.
    fn quiet_move(&mut self, game: &Game, mover: Player) -> Option<usize> {
        let random = &mut self.random;
        match self.difficulty {
            Difficulty::Easy => Choice::new(game, mover, 120 * STEP, random)?.without_blocking(),
            Difficulty::Medium => Choice::new(game, mover, 12 * STEP, random)?.one_move_ahead(),
            Difficulty::Hard => self.perfect_move(game).or_else(|| {
                Choice::new(game, mover, STEP, &mut self.random)?.searched(self.effort)
            }),
        }
    }

    fn perfect_move(&mut self, game: &Game) -> Option<usize> {
        let nodes = if pieces_fall(game.rules()) {
            FALLING_NODES
        } else {
            FREE_NODES
        };
        let best = self.solver.best_moves(game, nodes * u64::from(self.effort));
        self.any_of(best.ok()?.into_iter())
    }

    fn any_of(&mut self, mut cells: impl Iterator<Item = usize> + Clone) -> Option<usize> {
        let count = Some(cells.clone().count()).filter(|&count| count > 0)?;
        cells.nth(self.random.below(count))
    }
}
