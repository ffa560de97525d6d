//! One move on each board of up to 64 cells, a vector of boards at a time.
//!
//! Each board is packed once, and its words serve to check it, to find the cell, and to judge the move.

use super::words::{BLOCK, Column, load, pack_block};
use crate::engine::bitboard::{Shape, WordsJob, union};
use crate::engine::facts;
use crate::engine::facts::{HAS_ROOM, O_HAS_LINE, ODD, X_HAS_LINE};
use crate::engine::simd::{Lanes, Simd, Word};
use crate::{Player, Standing};

/// The boards, their actions, and room for the new boards and their standings. It gives up, with `false`,
/// if any board or action is illegal.
pub struct Plays<'a>(
    pub &'a [u8],
    pub &'a [usize],
    pub &'a mut [u8],
    pub &'a mut [Standing],
);

impl WordsJob for Plays<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S, shape: &Shape) -> bool {
        let (Plays(cells, actions, after, standings), len) = (self, shape.rules.cell_count());
        let (mut words, mut moves, (choices, first_choice)) =
            ([Column::EMPTY; 2], Column::EMPTY, shape.choices());
        let outputs = after
            .chunks_mut(BLOCK * len)
            .zip(standings.chunks_mut(BLOCK));
        for (block, (actions, (after, standings))) in actions.chunks(BLOCK).zip(outputs).enumerate()
        {
            let (rest, count) = (&cells[block * BLOCK * len..], actions.len());
            pack_block(simd, rest, len, count, &mut words);
            for (slot, &action) in moves.0.as_chunks_mut().0.iter_mut().zip(actions) {
                *slot = if action < choices {
                    first_choice << action
                } else {
                    0
                }
                .to_le_bytes();
            }
            after.copy_from_slice(&rest[..after.len()]);
            for board in (0..count).step_by(S::LANES) {
                moves.store(
                    board,
                    play(
                        shape,
                        load(simd, shape, &words, board),
                        moves.load(simd, board),
                    ),
                );
            }
            let (boards, mut any_illegal) = (after.chunks_exact_mut(len).zip(standings), 0);
            for ((board, standing), &[facts, cell, mark, illegal, ..]) in
                boards.zip(moves.0.as_chunks::<8>().0)
            {
                any_illegal |= illegal;
                board[usize::from(cell).min(len - 1)] = mark;
                *standing = facts::standing(shape.rules, facts);
            }
            if any_illegal != 0 {
                return false;
            }
        }
        true
    }
}

/// Takes the cells that each action may take. From the lowest, the bytes of an answer are the new board's
/// facts, the cell, its mark, and 1 if the board or the action is illegal.
#[inline(always)]
fn play<S: Simd>(shape: &Shape, words @ [x, o]: [Lanes<S>; 2], choice: Lanes<S>) -> Lanes<S> {
    let before = shape.faults(words) | shape.counts(words) | shape.lines(words).0;
    let empty = !(x | o) & shape.all;
    let bit = choice & empty & !shape.resting_on(empty);
    let illegal = (before & u64::from(!ODD) ^ x.splat(HAS_ROOM.into()) | bit.if_zero()).then(1);

    let is_first = (before & u64::from(ODD)).if_zero();
    let is_x = if shape.rules.first() == Player::X {
        is_first
    } else {
        !is_first
    };
    // A player's mark is the same number as the fact that they have a line.
    let mark = is_x.then(X_HAS_LINE) | (!is_x).then(O_HAS_LINE);
    let wins = !union(shape.winning(x & is_x | o & !is_x | bit)).if_zero();
    let facts = wins & mark | is_first.then(ODD) | (empty ^ bit).then(HAS_ROOM);
    facts | bit.less_one().ones().up(8) | mark.up(16) | illegal.up(24)
}
