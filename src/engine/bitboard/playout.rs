//! One random game on words. It plays on a copy of the state, so there is nothing to undo.

use super::sampler::{AnyCell, AnyColumn, Sampler};
use super::{Shape, State, union};
use crate::engine::rng::Random;
use crate::engine::simd::{Lanes, Simd};
use crate::{Player, Status};
use core::hint::select_unpredictable;

/// A game that is not over. With `TACTICAL`, the mover wins or blocks where they can.
pub struct Playout<const TACTICAL: bool> {
    pub state: State,
    pub mover: Player,
    pub random: Random,
}

impl<const TACTICAL: bool> Playout<TACTICAL> {
    #[inline(always)]
    pub fn finish<S: Simd>(self, simd: S, shape: &Shape) -> Status {
        let Playout {
            state,
            mover,
            random,
        } = self;
        match (TACTICAL, shape.rules.has_gravity()) {
            (false, true) => even(simd, shape, state, mover, random, AnyColumn::NEW),
            (false, false) => even(
                simd,
                shape,
                state,
                mover,
                random,
                AnyCell::among(state.open),
            ),
            (true, true) => tactical(shape, state, mover, random, AnyColumn::NEW),
            (true, false) => tactical(shape, state, mover, random, AnyCell::among(state.open)),
        }
    }
}

/// Looking for a line costs more than a move. So it makes four moves, and then judges the boards after
/// each side by side in a vector. The earliest with a line decides. Say X has one after the third
/// move and O after the fourth: X has won, and O's move would never have been played.
#[inline(always)]
fn even<S: Simd>(
    simd: S,
    shape: &Shape,
    mut state: State,
    mover: Player,
    mut random: Random,
    mut moves: impl Sampler,
) -> Status {
    while state.open != 0 {
        // Four words, and room for a load to start at the last.
        let (mut after_each, mut fraction) = ([[0; 8]; 4 + 7], random.fraction());
        moves.refresh(shape, state);
        for after in &mut after_each[..4] {
            let mark = moves.sample(shape, state.open, &mut fraction, &mut random);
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

/// A mark cannot change where the other player would win, so each move needs only one search for
/// threats: those of the player who made it.
#[inline(always)]
fn tactical(
    shape: &Shape,
    mut state: State,
    mut mover: Player,
    mut random: Random,
    mut moves: impl Sampler,
) -> Status {
    let (mut my_threats, mut their_threats) =
        (shape.completing(state.mine), shape.completing(state.theirs));
    while my_threats & state.open == 0 {
        if state.open == 0 {
            return Status::Draw;
        }
        moves.refresh(shape, state);
        // With two to block, the game is lost whichever is chosen.
        let blocks = their_threats & state.open;
        let mark = moves.block_or_sample(
            shape,
            state.open,
            blocks & blocks.wrapping_neg(),
            &mut random,
        );
        (state, mover) = (state.after(shape, mark), mover.other());
        (my_threats, their_threats) = (their_threats, shape.completing(state.theirs));
    }
    Status::Won(mover)
}
