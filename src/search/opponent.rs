//! `Opponent`, its levels of difficulty, and which search each uses.

use super::alpha_beta::Table;
use super::analysis::{Analysis, Tables, usual_nodes};
use super::general::{Candidates, STEP};
use super::heuristic::Limit;
use super::{RatedMove, Solver};
use crate::engine::rng::Rng;
use crate::{Game, InvalidValue, Player, Rules};
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

/// How many threats in 100 the easy level notices.
const EASY_NOTICES: usize = 45;
const TABLE_BYTES: usize = 8 << 20;

/// The search of one position, which the next call goes on with.
#[derive(Clone)]
pub(super) enum Thought {
    None,
    Grid(Box<Analysis>),
    #[cfg(feature = "ultimate")]
    Ultimate(super::mcts::Tree<crate::Ultimate>),
}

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
#[derive(Clone)]
pub struct Opponent {
    difficulty: Difficulty,
    effort: u32,
    pub(super) rng: Rng,
    tables: Tables,
    /// The rules that those tables were last used for.
    rules: Rules,
    pub(super) thought: Thought,
    pub(super) is_settled: bool,
}

const EMPTY_TABLES: Tables = Tables {
    solver: Solver::with_memory(TABLE_BYTES),
    heuristic: Table::UNALLOCATED,
};

impl Opponent {
    /// The seed chooses among equal moves.
    pub const fn new(difficulty: Difficulty, seed: u64) -> Opponent {
        Opponent {
            difficulty,
            effort: 1,
            rng: Rng::new(seed),
            tables: EMPTY_TABLES,
            rules: Rules::TIC_TAC_TOE,
            thought: Thought::None,
            is_settled: false,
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
    /// Called again on the same position, it goes on from where it stopped, so it can be given a
    /// slice of each frame. [`is_settled`](Self::is_settled) says when that would change nothing.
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
    pub fn choose_until(&mut self, game: &Game, stop: impl FnMut() -> bool) -> Option<usize> {
        self.choose_within(game, None, &mut latched(stop))
    }

    /// Up to `count` moves, the best first, each with a score, its line, and its result if that is
    /// proved. A finished game has none. Moves that are far from every mark may be left out.
    ///
    /// At any difficulty it searches as [`Difficulty::Hard`] does, until `stop` is true or more work
    /// would change nothing. It polls and resumes as [`choose_until`](Self::choose_until) does, as
    /// long as `count` stays the same. Each further move costs about as much as the first.
    ///
    /// ```
    /// use noughts::{Difficulty, Game, Opponent, Player, Rules, Status};
    /// use std::time::{Duration, Instant};
    ///
    /// let game = Game::from_columns(Rules::CONNECT_FOUR, [3, 3, 4, 4])?;
    /// let mut opponent = Opponent::new(Difficulty::Hard, 7);
    /// let best = loop {
    ///     let deadline = Instant::now() + Duration::from_millis(2);
    ///     let best = opponent.analyse(&game, 2, || Instant::now() >= deadline);
    ///     // Here you can draw a frame, with `best[0].score()` as its evaluation bar.
    ///     if opponent.is_settled() {
    ///         break best;
    ///     }
    /// };
    /// assert_eq!((best[0].proved(), best[0].line().len()), (Some(Status::Won(Player::X)), 3));
    /// # Ok::<(), noughts::ReplayError>(())
    /// ```
    pub fn analyse(
        &mut self,
        game: &Game,
        count: usize,
        stop: impl FnMut() -> bool,
    ) -> Vec<RatedMove> {
        self.analyse_until(game, count, &mut latched(stop))
    }

    fn analyse_until(&mut self, game: &Game, count: usize, stop: Stop<'_>) -> Vec<RatedMove> {
        self.begin(game);
        let Some((analysis, tables)) = self.analysis(game, count) else {
            return Vec::new();
        };
        let is_settled = analysis.think(game, tables, true, stop);
        let mut moves = analysis.answer(game, tables);
        self.is_settled = is_settled;
        // The searches try only cells near the marks, and in renju all of those may be fouls.
        if moves.is_empty() {
            moves.extend(
                game.legal_moves()
                    .take(1)
                    .map(|cell| RatedMove::estimated(cell, 0.5)),
            );
        }
        moves
    }

    /// Whether the last call that chose or analysed ran to its end, and was not cut short by its
    /// `stop`. More slices on that position would then change nothing.
    pub const fn is_settled(&self) -> bool {
        self.is_settled
    }

    fn begin(&mut self, game: &Game) {
        self.is_settled = true;
        // Each kind of board has its own search, and all their tables together would exceed 16 MiB.
        let rules = game.rules().with_first(Player::X);
        if core::mem::replace(&mut self.rules, rules) != rules {
            self.forget();
        }
    }

    /// The analysis of this position that is under way, or else a new one.
    fn analysis(&mut self, game: &Game, count: usize) -> Option<(&mut Analysis, &mut Tables)> {
        let question = (game.key(), count);
        if !matches!(&self.thought, Thought::Grid(analysis) if analysis.question == question) {
            self.thought = Thought::None;
            let analysis = (count > 0).then(|| {
                Analysis::new(game, count, self.effort, &mut self.tables, &mut self.rng)
            })??;
            self.thought = Thought::Grid(Box::new(analysis));
        }
        match &mut self.thought {
            Thought::Grid(analysis) => Some((analysis, &mut self.tables)),
            _ => None,
        }
    }

    /// With no effort given, only `stop` limits the search.
    fn choose_within(&mut self, game: &Game, effort: Option<u32>, stop: Stop<'_>) -> Option<usize> {
        self.begin(game);
        let mover = game.status().to_move()?;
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
        (self.tables, self.thought) = (EMPTY_TABLES, Thought::None);
    }

    /// A move that neither wins nor blocks a win.
    fn quiet_move(
        &mut self,
        game: &Game,
        mover: Player,
        effort: Option<u32>,
        stop: Stop<'_>,
    ) -> Option<usize> {
        let mut candidates = |noise| Candidates::new(game, mover, noise * STEP, &mut self.rng);
        match (self.difficulty, effort) {
            (Difficulty::Easy, _) => candidates(120)?.without_blocking(),
            (Difficulty::Medium, _) => candidates(12)?.one_ply(),
            (Difficulty::Hard, Some(effort)) => self.move_within(game, effort.into()),
            (Difficulty::Hard, None) => {
                let (analysis, tables) = self.analysis(game, 1)?;
                let is_settled = analysis.think(game, tables, false, stop);
                let best = analysis.best_moves().first()?.cell();
                self.is_settled = is_settled;
                Some(best)
            }
        }
    }

    /// The solver's move if it finishes in its budget, and otherwise the heuristic search's.
    fn move_within(&mut self, game: &Game, effort: u64) -> Option<usize> {
        self.thought = Thought::None;
        if let Ok(best) = self
            .tables
            .solver
            .best_moves(game, effort * usual_nodes(game.rules()))
        {
            return self.any_of(best.into_iter());
        }
        let (tables, never) = (&mut self.tables, &mut || false);
        let mut analysis = Analysis::new(game, 1, self.effort, tables, &mut self.rng)?;
        let limit = Limit::Total(effort * analysis.heuristic.usual_work());
        analysis
            .heuristic
            .run(&mut tables.heuristic, limit, false, never);
        if !game.rules().is_connect_four() {
            return Some(analysis.heuristic.moves().next()?.0);
        }
        // Past the book, connect four is always quick enough to prove one move that keeps the result.
        analysis.follow_heuristic_order();
        analysis.solve(game, &mut tables.solver, u64::MAX, never);
        Some(analysis.candidates.first()?.cell)
    }

    fn any_of(&mut self, mut cells: impl Iterator<Item = usize> + Clone) -> Option<usize> {
        let count = Some(cells.clone().count()).filter(|&count| count > 0)?;
        cells.nth(self.rng.below(count))
    }
}

impl fmt::Debug for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Opponent")
            .field("difficulty", &self.difficulty)
            .field("effort", &self.effort)
            .finish_non_exhaustive()
    }
}

/// A `stop` that stays true once it has been, and is not called again.
fn latched(mut stop: impl FnMut() -> bool) -> impl FnMut() -> bool {
    let mut has_stopped = false;
    move || {
        has_stopped = has_stopped || stop();
        has_stopped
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
    /// Never worsens its result at tic-tac-toe or connect four. Elsewhere it is perfect where the
    /// solver finishes within its budget, and otherwise searches deeply.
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
