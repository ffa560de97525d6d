//! Random playouts (rollouts) on a bitboard. They copy the state, so there is nothing to undo.

use super::{Bits, Shape, State, union};
use crate::classic::tables::CELLS_IN_ORDER;
use crate::engine::rng::{Fraction, Rng};
use crate::engine::simd::{Job, Lanes, Simd, run_brief};
use crate::{Moves, Player, Status};
use core::hint::select_unpredictable;

/// Plays out an unfinished game. If `is_tactical`, the mover wins or blocks wherever they can.
pub fn playout(shape: &Shape, state: State, mover: Player, seed: u64, is_tactical: bool) -> Status {
    match is_tactical {
        true => run_brief(Playout::<true>(shape, state, mover, Rng::new(seed))),
        false => run_brief(Playout::<false>(shape, state, mover, Rng::new(seed))),
    }
}

struct Playout<'a, const TACTICAL: bool>(&'a Shape, State, Player, Rng);

impl<const TACTICAL: bool> Job for Playout<'_, TACTICAL> {
    type Output = Status;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Status {
        let Playout(shape, state, mover, rng) = self;
        shape.specialised_for::<S, _>(
            #[inline(always)]
            |shape| match (TACTICAL, shape.rules.has_gravity()) {
                (false, true) => uniform(simd, shape, state, mover, rng, ColumnSampler::NEW),
                (false, false) => uniform(simd, shape, state, mover, rng, CellSampler::new(state)),
                (true, true) => tactical(shape, state, mover, rng, ColumnSampler::NEW),
                (true, false) => tactical(shape, state, mover, rng, CellSampler::new(state)),
            },
        )
    }
}

/// Line detection costs more than a move. So this makes four moves, and then tests the four boards
/// in one vector. The earliest line decides: if X has one after the third move and O after the
/// fourth, X has won and O's move would never have been played.
#[inline(always)]
fn uniform<S: Simd>(
    simd: S,
    shape: &Shape,
    mut state: State,
    mover: Player,
    mut rng: Rng,
    mut moves: impl Sampler,
) -> Status {
    while state.open != 0 {
        // This holds four bitboards, and padding so that a vector load can start at the last.
        let (mut after_each, mut fraction) = ([[0; 8]; 4 + 7], rng.fraction());
        moves.refresh(shape, state);
        for after in &mut after_each[..4] {
            let mark = moves.sample(shape, state.open, &mut fraction, &mut rng);
            state = state.after(shape, mark);
            *after = state.theirs.to_le_bytes();
        }
        let mut wins = 0;
        for turn in (0..4).step_by(S::LANES) {
            let marks = Lanes::load(simd, after_each.as_flattened(), 8 * turn);
            wins |= union(shape.winning(marks)).nonzero() << turn;
        }
        if wins != 0 {
            return Status::Won(select_unpredictable(
                wins.trailing_zeros() % 2 == 0,
                mover,
                mover.other(),
            ));
        }
    }
    Status::Draw
}

/// A mark cannot add to the other player's threats, so each move recomputes only the mover's.
#[inline(always)]
fn tactical(
    shape: &Shape,
    mut state: State,
    mut mover: Player,
    mut rng: Rng,
    mut moves: impl Sampler,
) -> Status {
    let (mut my_threats, mut their_threats) =
        (shape.completing(state.mine), shape.completing(state.theirs));
    while my_threats & state.open == 0 {
        if state.open == 0 {
            return Status::Draw;
        }
        moves.refresh(shape, state);
        // With two threats to block, the game is lost whichever is chosen.
        let blocks = their_threats & state.open;
        let mark =
            moves.block_or_sample(shape, state.open, blocks & blocks.wrapping_neg(), &mut rng);
        (state, mover) = (state.after(shape, mark), mover.other());
        (my_threats, their_threats) = (their_threats, shape.completing(state.theirs));
    }
    Status::Won(mover)
}

trait Sampler {
    /// The bit of a uniformly chosen open cell, or 0 if there is none.
    fn sample(&mut self, shape: &Shape, open: u64, fraction: &mut Fraction, rng: &mut Rng) -> u64;

    /// Lets later samples leave out moves that are no longer legal.
    #[inline(always)]
    fn refresh(&mut self, _: &Shape, _: State) {}

    #[inline(always)]
    fn block_or_sample(&mut self, shape: &Shape, open: u64, block: u64, rng: &mut Rng) -> u64 {
        match block {
            0 => self.sample(shape, open, &mut rng.fraction(), rng),
            _ => block,
        }
    }
}

/// Picks a column by rejection sampling. A rejection is an unpredictable branch, so on up to nine
/// columns it picks from a table of those that had room at the last refresh.
struct ColumnSampler {
    columns: &'static [u8; 9],
    len: usize,
}

impl ColumnSampler {
    /// `refresh` must be called before the first sample.
    const NEW: ColumnSampler = ColumnSampler {
        columns: &[0; 9],
        len: 0,
    };
}

impl Sampler for ColumnSampler {
    #[inline(always)]
    fn sample(&mut self, shape: &Shape, open: u64, fraction: &mut Fraction, rng: &mut Rng) -> u64 {
        loop {
            let column = match shape.rules.width() {
                ..=9 => self.columns[fraction.next_digit(self.len)].into(),
                width => fraction.next_digit(width),
            };
            let landing = shape.in_column(open, column);
            if landing != 0 || open == 0 {
                return landing;
            }
            *fraction = rng.fraction();
        }
    }

    #[inline(always)]
    fn refresh(&mut self, shape: &Shape, state: State) {
        let with_room = Moves::from_mask((shape.top_row() & !state.occupied()) as u16);
        (self.columns, self.len) = (
            &CELLS_IN_ORDER[usize::from(with_room.mask())],
            with_room.len(),
        );
    }

    /// An unused sample has no side effect here, and costs less than a branch.
    #[inline(always)]
    fn block_or_sample(&mut self, shape: &Shape, open: u64, block: u64, rng: &mut Rng) -> u64 {
        let picked = self.sample(shape, open, &mut rng.fraction(), rng);
        select_unpredictable(block == 0, picked, block)
    }
}

/// Picks a cell by a lazy Fisher–Yates shuffle of the open cells.
struct CellSampler {
    cells: [u8; 64],
    len: usize,
}

impl CellSampler {
    #[inline(always)]
    fn new(state: State) -> CellSampler {
        let (mut cells, mut len) = ([0; 64], 0);
        for cell in Bits(state.open) {
            cells[len] = cell as u8;
            len += 1;
        }
        CellSampler { cells, len }
    }
}

impl Sampler for CellSampler {
    /// A cell that was played as a block stays in the list, and is skipped when it is picked.
    #[inline(always)]
    fn sample(&mut self, _: &Shape, open: u64, fraction: &mut Fraction, rng: &mut Rng) -> u64 {
        while self.len > 0 {
            let picked = fraction.next_digit(self.len);
            self.len -= 1;
            let last = self.cells[self.len % 64];
            let mark = open & 1 << core::mem::replace(&mut self.cells[picked % 64], last);
            if mark != 0 {
                return mark;
            }
            *fraction = rng.fraction();
        }
        0
    }
}
