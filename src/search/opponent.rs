//! `Opponent`, its levels of difficulty, and which search each uses.

use super::alpha_beta::Table;
use super::general::{Root, STEP};
use super::solver::pieces_fall;
use super::{SolveError, Solver, gomoku};
use crate::engine::rng::Rng;
use crate::{Game, InvalidValue, Player, Rules};
use core::fmt;
use core::str::FromStr;

/// How many threats in 100 the easy level notices.
const EASY_NOTICES: usize = 45;
const TABLE_BYTES: usize = 8 << 20;
/// The solver's budget for a move. A node costs several times as much without gravity.
const GRAVITY_NODES: u64 = 160_000;
const FREE_NODES: u64 = 30_000;
/// The gomoku engine's budget for a move.
const GOMOKU_NODES: u64 = 55_000;

type Stop<'a> = &'a mut dyn FnMut() -> bool;

/// A player for any rules, and for `Ultimate`. Needs the `search` feature.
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
    pub(super) rng: Rng,
    solver: Solver,
    table: Table,
    /// The rules that those two tables were last used for.
    rules: Rules,
}

impl Opponent {
    /// The seed chooses among equal moves.
    pub const fn new(difficulty: Difficulty, seed: u64) -> Opponent {
        Opponent {
            difficulty,
            effort: 1,
            rng: Rng::new(seed),
            solver: Solver::with_memory(TABLE_BYTES),
            table: Table::UNALLOCATED,
            rules: Rules::TIC_TAC_TOE,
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
        self.choose_within(game, Some(self.effort), &mut || false)
    }

    /// As [`choose`](Self::choose), but [`Difficulty::Hard`] ignores its effort, and searches until
    /// `stop` is true or the result is proved. It takes or blocks a win even if stopped at once.
    ///
    /// It polls `stop` at least once a millisecond, and not again once that is true. On a board of
    /// over 64×64 it takes longer than that to set up. The other levels never poll it.
    ///
    /// ```
    /// use noughts::{Difficulty, Game, Opponent, Rules};
    /// use std::time::{Duration, Instant};
    ///
    /// let game = Game::from_moves(Rules::RENJU, [112, 113])?;
    /// let deadline = Instant::now() + Duration::from_millis(10);
    /// let cell = Opponent::new(Difficulty::Hard, 7).choose_until(&game, || Instant::now() >= deadline);
    /// assert!(game.legal_moves().any(|legal| cell == Some(legal)));
    /// # Ok::<(), noughts::ReplayError>(())
    /// ```
    pub fn choose_until(&mut self, game: &Game, mut stop: impl FnMut() -> bool) -> Option<usize> {
        let mut has_stopped = false;
        self.choose_within(game, None, &mut || {
            has_stopped = has_stopped || stop();
            has_stopped
        })
    }

    /// With no effort given, only `stop` limits the search.
    fn choose_within(&mut self, game: &Game, effort: Option<u32>, stop: Stop<'_>) -> Option<usize> {
        let mover = game.status().to_move()?;
        // Each kind of board has its own search, and all their tables together would exceed 16 MiB.
        let rules = game.rules().with_first(Player::X);
        if core::mem::replace(&mut self.rules, rules) != rules {
            self.forget();
        }
        // The searches propose open cells, and not all of them check renju's fouls.
        let is_allowed = |&cell: &usize| game.foul(cell).is_none();
        let notices_threats = self.notices_threats();
        let blocks = game
            .winning_moves(mover.other())
            .filter(|_| notices_threats);
        self.any_of(game.winning_moves(mover))
            .or_else(|| self.any_of(blocks.filter(is_allowed)))
            .or_else(|| {
                self.quiet_move(game, mover, effort, stop)
                    .filter(is_allowed)
            })
            .or_else(|| self.any_of(game.legal_moves()))
    }

    pub(super) fn notices_threats(&mut self) -> bool {
        self.difficulty != Difficulty::Easy || self.rng.below(100) < EASY_NOTICES
    }

    /// Frees the transposition tables.
    pub(super) fn forget(&mut self) {
        (self.solver, self.table) = (Solver::with_memory(TABLE_BYTES), Table::UNALLOCATED);
    }

    /// A move that neither wins nor blocks a win.
    fn quiet_move(
        &mut self,
        game: &Game,
        mover: Player,
        effort: Option<u32>,
        stop: Stop<'_>,
    ) -> Option<usize> {
        let rng = &mut self.rng;
        match (self.difficulty, effort) {
            (Difficulty::Easy, _) => Root::new(game, mover, 120 * STEP, rng)?.without_blocking(),
            (Difficulty::Medium, _) => Root::new(game, mover, 12 * STEP, rng)?.one_ply(),
            // The general engine rates cells on any board, so it has a move where this has none.
            (Difficulty::Hard, _) if gomoku::suits(game.rules()) && game.mask(mover).is_none() => {
                let max_nodes = effort.map_or(u64::MAX, |effort| GOMOKU_NODES * u64::from(effort));
                gomoku::best_move(game, mover, &mut self.table, rng, max_nodes, stop)
                    .map(|choice| choice.cell)
                    .or_else(|| Root::new(game, mover, STEP, rng)?.one_ply())
            }
            (Difficulty::Hard, Some(effort)) => {
                self.perfect_move(game, effort, stop).unwrap_or_else(|_| {
                    let root = Root::new(game, mover, STEP, &mut self.rng)?;
                    Some(root.search(effort, stop)?.cell)
                })
            }
            (Difficulty::Hard, None) => self.search_until(game, mover, stop),
        }
    }

    /// The general engine and the solver alternate, doubling their effort. The engine goes first,
    /// since it has a move whenever it is stopped. After that, only a finished search is trusted.
    fn search_until(&mut self, game: &Game, mover: Player, stop: Stop<'_>) -> Option<usize> {
        let (mut best, mut is_open, mut effort) = (None, true, 1_u32);
        // The opening book or a tiny search often has the answer at once.
        let mut solved = self.perfect_move(game, 0, stop);
        loop {
            if let Ok(cell) = solved {
                return cell;
            }
            if is_open {
                let found = Root::new(game, mover, STEP, &mut self.rng)?.search(effort, stop)?;
                is_open = !found.is_final;
                best = best.filter(|_| stop()).or(Some(found.cell));
            }
            if stop() || !is_open && solved != Err(SolveError::OutOfNodes) {
                return best;
            }
            (solved, effort) = (
                self.perfect_move(game, effort, stop),
                effort.saturating_mul(2),
            );
        }
    }

    /// An effort of 0 is a tiny search, of well under a millisecond.
    fn perfect_move(
        &mut self,
        game: &Game,
        effort: u32,
        stop: Stop<'_>,
    ) -> Result<Option<usize>, SolveError> {
        let nodes = if pieces_fall(game.rules()) {
            GRAVITY_NODES
        } else {
            FREE_NODES
        };
        let nodes = (nodes * u64::from(effort)).max(nodes / 128);
        let best = self.solver.best_moves_until(game, nodes, stop)?;
        Ok(self.any_of(best.into_iter()))
    }

    fn any_of(&mut self, mut cells: impl Iterator<Item = usize> + Clone) -> Option<usize> {
        let count = Some(cells.clone().count()).filter(|&count| count > 0)?;
        cells.nth(self.rng.below(count))
    }
}

/// How well an [`Opponent`](super::Opponent) plays. Needs the `search` feature.
///
/// At ultimate the levels differ instead in how long they search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Difficulty {
    /// Builds lines and takes a win, but looks no further, and blocks only about half the time.
    Easy,
    /// Takes a win, blocks one, and otherwise plays the cell that looks best now.
    Medium,
    /// Plays perfectly where the solver finishes within its budget, and elsewhere searches deeply.
    Hard,
}

const NAMES: [&str; 3] = ["easy", "medium", "hard"];

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(NAMES[*self as usize])
    }
}

/// Reads what `Display` writes, in either case.
impl FromStr for Difficulty {
    type Err = InvalidValue;

    fn from_str(text: &str) -> Result<Difficulty, InvalidValue> {
        let mut levels = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].into_iter();
        let found = levels.find(|&level| NAMES[level as usize].eq_ignore_ascii_case(text));
        found.ok_or_else(|| InvalidValue::new("difficulty", text, "easy, medium or hard"))
    }
}
