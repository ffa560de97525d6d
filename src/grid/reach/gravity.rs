//! Reachability under gravity: finds an order in which the players, by turns, build the columns.
//!
//! It is a depth-first search, which seldom backtracks on a board from a real game. Two things keep
//! one bad choice from costing the whole budget:
//!
//! - **Randomised backjumping.** When it stops making progress, it jumps some moves back and gives
//!   each column a new random bonus. The jumps grow until it is past the trouble.
//! - **Restarts from both ends.** What blocks a forged board usually lies near the top or the
//!   bottom. From that end it is found at once, while from the other every order would be tried
//!   first. So a jump to the start switches ends, and after both have been tried, the patience
//!   doubles.

use super::budget::Budget;
use super::stacks::{End, NARROW, Rank, Stack, Stacks};
use crate::engine::rng::mix;
use crate::{Grid, Illegal, Rules};

/// What a move costs the budget, besides the columns that it reads.
const STEPS_PER_MOVE: usize = 16;
const MIN_BACKJUMP: usize = 16;

/// Orders the marks besides `last`, and writes them in `moves` if it has room.
pub fn order(
    grid: Grid<'_>,
    last: Option<usize>,
    has_overline: bool,
    budget: &mut Budget,
    moves: &mut [usize],
) -> Result<(), Illegal> {
    budget.spend(grid.cells.len())?;
    let mut search = |stacks: &mut [Stack], path: &mut [u16], dead_ends: &mut [u64]| {
        let mut search = Search {
            stacks: Stacks::new(grid, last, stacks, path),
            dead_ends: DeadEnds::new(grid.rules, dead_ends),
            has_overline,
            budget,
            moves,
            deepest: 0,
            seed: 0,
        };
        search.run()
    };
    match grid.rules.width() <= NARROW {
        true => with_buffers::<NARROW, 4096, 2048>(&mut search),
        false => with_buffers::<{ Rules::MAX_SIDE }, 512, 0>(&mut search),
    }
}

type WithBuffers<'a> =
    &'a mut dyn FnMut(&mut [Stack], &mut [u16], &mut [u64]) -> Result<(), Illegal>;

/// Each of the two sizings of the buffers takes 25 KB of stack.
#[inline(never)]
fn with_buffers<const STACKS: usize, const PATH: usize, const DEAD_ENDS: usize>(
    search: WithBuffers<'_>,
) -> Result<(), Illegal> {
    search(
        &mut [Stack::default(); STACKS],
        &mut [0; PATH],
        &mut [0; DEAD_ENDS],
    )
}

struct Search<'a> {
    stacks: Stacks<'a>,
    dead_ends: DeadEnds<'a>,
    has_overline: bool,
    budget: &'a mut Budget,
    moves: &'a mut [usize],
    /// The greatest depth reached since the last restart.
    deepest: usize,
    seed: u64,
}

impl Search<'_> {
    fn run(&mut self) -> Result<(), Illegal> {
        let mut patience = 2;
        while !(self.run_from(End::Top, patience)? || self.run_from(End::Bottom, patience)?) {
            patience = patience.saturating_mul(2);
        }
        Ok(())
    }

    /// Returns whether it ordered every mark before jumping back to the start. `patience` is how
    /// many tries it makes before a backjump, for each move of that jump.
    fn run_from(&mut self, end: End, patience: usize) -> Result<bool, Illegal> {
        self.stacks.restart(end);
        self.dead_ends.restart(end == End::Top);
        self.deepest = 0;
        let (mut backjump, mut spread) = (MIN_BACKJUMP, 0);
        loop {
            let (record, visited) = (self.deepest, self.stacks.prefer(self.seed, spread));
            self.budget.spend(STEPS_PER_MOVE * visited)?;
            if self.descend(backjump.saturating_mul(patience))? {
                return Ok(true);
            }
            backjump = if self.deepest > record + backjump / 4 {
                MIN_BACKJUMP
            } else {
                backjump + backjump / 4
            };
            if backjump >= self.deepest.min(self.stacks.undo_limit()) {
                return Ok(false);
            }
            while self.stacks.depth > self.deepest - backjump {
                self.undo();
            }
            // In a real game the columns' heights drift apart as the square root of the moves.
            (self.seed, spread) = (mix(self.seed), 16 * backjump.isqrt());
        }
    }

    /// Searches until `max_tries` tries in a row make no progress. Returns whether it finished.
    fn descend(&mut self, max_tries: usize) -> Result<bool, Illegal> {
        let (start, mut furthest) = (self.stacks.depth, self.stacks.depth);
        let (mut tried, mut tries) = (Rank::MAX, 0);
        while furthest < self.stacks.marks && tries < max_tries {
            let ((choice, visited), depth) = (self.stacks.best_below(tried), self.stacks.depth);
            self.budget.spend(visited + STEPS_PER_MOVE)?;
            tries += 1;
            tried = match choice {
                Some(column) if self.allows(column)? => {
                    self.stacks.play(column, self.moves);
                    self.dead_ends.play(column);
                    if depth == furthest {
                        (furthest, tries) = (depth + 1, 0);
                        self.deepest = self.deepest.max(furthest);
                    }
                    Rank::MAX
                }
                Some(column) => self.stacks.rank_of(column),
                None if depth == 0 => return Err(Illegal::Unreachable),
                // The earlier moves were ranked with other bonuses, or have left the ring buffer.
                None if depth == start || self.deepest - depth >= self.stacks.undo_limit() => break,
                None => {
                    self.dead_ends.add();
                    let column = self.undo();
                    self.stacks.rank_of(column)
                }
            };
        }
        Ok(furthest == self.stacks.marks)
    }

    fn allows(&mut self, column: usize) -> Result<bool, Illegal> {
        Ok(!self.dead_ends.has_after(column)
            && (!self.has_overline || self.stacks.leaves_no_line(column, self.budget)?))
    }

    fn undo(&mut self) -> usize {
        let column = self.stacks.undo();
        self.dead_ends.undo(column);
        column
    }
}

/// A transposition table of the states that have no solution. A key has a bit field for each
/// column, which counts the moves made there, and a top bit for the search's direction. Keys are
/// exact, so two states are never confused. A state may be overwritten, which costs only time.
pub struct DeadEnds<'a> {
    /// The start has the key 0 and is never looked up, so 0 marks an empty slot.
    slots: &'a mut [u64],
    field: u32,
    key: u64,
}

impl<'a> DeadEnds<'a> {
    /// The slots must be zeroed. If the columns do not all fit in a key, nothing is stored.
    pub fn new(rules: Rules, slots: &'a mut [u64]) -> DeadEnds<'a> {
        let field = rules.height().ilog2() + 1;
        let slots = if rules.width() * field as usize <= 63 {
            slots
        } else {
            &mut []
        };
        DeadEnds {
            slots,
            field,
            key: 0,
        }
    }

    pub fn restart(&mut self, from_the_top: bool) {
        self.key = u64::from(from_the_top) << 63;
    }

    pub fn play(&mut self, column: usize) {
        self.key = self.key.wrapping_add(self.one_in(column));
    }

    pub fn undo(&mut self, column: usize) {
        self.key = self.key.wrapping_sub(self.one_in(column));
    }

    /// Records that the current state has no solution.
    pub fn add(&mut self) {
        if let Some(slot) = self.slots.get_mut(self.place(self.key)) {
            *slot = self.key;
        }
    }

    /// Whether a move in this column is known to lead nowhere.
    pub fn has_after(&self, column: usize) -> bool {
        let key = self.key.wrapping_add(self.one_in(column));
        self.slots.get(self.place(key)) == Some(&key)
    }

    fn one_in(&self, column: usize) -> u64 {
        1_u64.wrapping_shl(self.field * column as u32)
    }

    fn place(&self, key: u64) -> usize {
        let scattered = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        ((scattered * self.slots.len() as u64) >> 32) as usize
    }
}
