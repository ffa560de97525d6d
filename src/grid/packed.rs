//! What a grid asks of its words or its rows.

use crate::engine::bitboard::{Bits, Shape, WordsJob, pack, union};
use crate::engine::facts;
use crate::engine::row_bits::{Frame, Rows, RowsJob};
use crate::engine::simd::{Lanes, Simd};
use crate::types::Direction;
use crate::{Cell, Player, Winner};

pub struct WhoHasLine<'a>(pub &'a [Cell]);

impl WordsJob for WhoHasLine<'_> {
    type Output = Winner;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S, shape: &Shape) -> Winner {
        // Where a vector has two lanes, both players are judged at once.
        let ([x, o], mut bits) = (words_of(shape, self.0), 0);
        for player in (0..2).step_by(S::LANES) {
            let marks = Lanes::from_words(simd, [[x, o][player], o, 0, 0, 0, 0, 0, 0]);
            bits |= union(shape.winning(marks)).nonzero() << player;
        }
        Winner::from_bits(bits)
    }
}

impl RowsJob for WhoHasLine<'_> {
    type Output = Winner;

    #[inline(always)]
    fn run<S: Simd>(self, packer: impl Simd, simd: S, frame: &Frame) -> Winner {
        let mut rows = Rows::EMPTY;
        rows.fill(packer, simd, frame, self.0);
        rows.winner(simd, frame)
    }
}

/// On rows, the board must have no floating piece.
pub struct Facts<'a>(pub &'a [Cell]);

impl WordsJob for Facts<'_> {
    type Output = u8;

    #[inline(always)]
    fn run<S: Simd>(self, _: S, shape: &Shape) -> u8 {
        shape.facts(words_of(shape, self.0))
    }
}

impl RowsJob for Facts<'_> {
    type Output = u8;

    #[inline(always)]
    fn run<S: Simd>(self, packer: impl Simd, simd: S, frame: &Frame) -> u8 {
        let mut rows = Rows::EMPTY;
        let counts = rows.fill(packer, simd, frame, self.0);
        rows.facts(simd, frame, facts::of_counts(frame.rules, counts))
    }
}

/// Visits the first cell of each winning stretch, for as long as the visitor returns true.
pub struct EachStretch<'a>(
    pub &'a [Cell],
    pub &'a mut dyn FnMut(usize, Direction) -> bool,
);

impl WordsJob for EachStretch<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, _: S, shape: &Shape) {
        let (_, stretches) = shape.lines(words_of(shape, self.0));
        for (way, &starts) in stretches.iter().enumerate() {
            if !Bits(starts).all(|start| self.1(start, Direction::ALL[way])) {
                return;
            }
        }
    }
}

impl RowsJob for EachStretch<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, packer: impl Simd, simd: S, frame: &Frame) {
        let mut rows = Rows::EMPTY;
        rows.fill(packer, simd, frame, self.0);
        let winner = rows.winner(simd, frame) as u8;
        for player in [Player::X, Player::O] {
            if winner & player.mark() as u8 != 0 {
                for (bit, direction) in rows.stretches(simd, frame, player) {
                    if !self.1(frame.cell(bit), direction) {
                        return;
                    }
                }
            }
        }
    }
}

/// The slicing changes nothing, but makes the length a constant wherever the rules are.
#[inline(always)]
fn words_of(shape: &Shape, cells: &[Cell]) -> [u64; 2] {
    pack(&cells[..shape.rules.cell_count()])
}
