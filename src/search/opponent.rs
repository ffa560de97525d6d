//! `Opponent`: which search each level uses.

use super::lookahead::{Effort, Lookahead, STEP};
use super::{Difficulty, Solver};
use crate::random::Random;
use crate::{Game, Player};

const TABLE_BYTES: usize = 8 << 20;
/// The solver's budget for a move. A node costs several times as much without gravity.
const FALLING_NODES: u64 = 120_000;
const FREE_NODES: u64 = 30_000;

/// A player for any rules. Needs the `search` feature.
///
/// The same seed and the same games give the same moves, on any machine. Making one allocates
/// nothing, and it never holds more than 16 MiB beyond a copy of the board.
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
    random: Random,
    solver: Solver,
}

impl Opponent {
    /// The seed chooses among equal moves.
    pub const fn new(difficulty: Difficulty, seed: u64) -> Opponent {
        Opponent {
            difficulty,
            random: Random::new(seed),
            solver: Solver::with_memory(TABLE_BYTES),
        }
    }

    /// How well it plays.
    pub const fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// A cell for the player to move, or `None` once the game is over.
    pub fn choose(&mut self, game: &Game) -> Option<usize> {
        let mover = game.status().to_move()?;
        let notices_threats = self.difficulty != Difficulty::Easy || self.random.below(2) == 0;
        self.winning_move(game, mover)
            .or_else(|| {
                self.winning_move(game, mover.other())
                    .filter(|_| notices_threats)
            })
            .or_else(|| self.perfect_move(game))
            .or_else(|| Lookahead::choose(game, mover, self.effort(), &mut self.random))
            .or_else(|| self.any_of(game.legal_moves()))
    }

    fn winning_move(&mut self, game: &Game, player: Player) -> Option<usize> {
        self.any_of(game.winning_moves(player))
    }

    fn perfect_move(&mut self, game: &Game) -> Option<usize> {
        if self.difficulty != Difficulty::Hard {
            return None;
        }
        let nodes = if game.rules().has_gravity() {
            FALLING_NODES
        } else {
            FREE_NODES
        };
        let best = self.solver.best_moves(game, nodes).ok()?;
        self.any_of(best.into_iter())
    }

    fn effort(&self) -> Effort {
        match self.difficulty {
            Difficulty::Easy => Effort {
                depth: 0,
                breadth: 0,
                tolerance: 240 * STEP,
                sees_threats: false,
            },
            Difficulty::Medium => Effort {
                depth: 1,
                breadth: 0,
                tolerance: 36 * STEP,
                sees_threats: false,
            },
            Difficulty::Hard => Effort {
                depth: 12,
                breadth: 7,
                tolerance: 2 * STEP,
                sees_threats: true,
            },
        }
    }

    fn any_of(&mut self, mut cells: impl Iterator<Item = usize> + Clone) -> Option<usize> {
        let count = Some(cells.clone().count()).filter(|&count| count > 0)?;
        cells.nth(self.random.below(count))
    }
}
