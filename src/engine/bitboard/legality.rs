//! Who has won on words, and whether the counts and lines allow a game. Each method takes one board,
//! or a vector of them, and has no branch that depends on the marks.

use super::Shape;
use super::shape::{ByDirection, union};
use crate::Player;
use crate::engine::facts::*;
use crate::engine::simd::Word;

impl Shape {
    /// The facts that settle a board before any line is looked for.
    #[inline(always)]
    pub fn faults<W: Word>(&self, [x, o]: [W; 2]) -> W {
        let occupied = x | o;
        (x & o).then(BAD_BYTE) | (self.supporting(occupied) & !occupied).then(FLOATING)
    }

    #[inline(always)]
    pub fn counts<W: Word>(&self, [x, o]: [W; 2]) -> W {
        let lead = match self.rules.first() {
            Player::X => x.ones().minus(o.ones()),
            Player::O => o.ones().minus(x.ones()),
        };
        let room = !(x | o) & self.all;
        (lead & 1).up(ODD.ilog2()) | (lead & !1).then(WRONG_COUNTS) | room.then(HAS_ROOM)
    }

    /// Who has a line, and both players' winning stretches.
    #[inline(always)]
    pub fn lines<W: Word>(&self, [x, o]: [W; 2]) -> (W, ByDirection<W>) {
        let (xs, os) = (self.winning(x), self.winning(o));
        (
            union(xs).then(X_HAS_LINE) | union(os).then(O_HAS_LINE),
            [xs[0] | os[0], xs[1] | os[1], xs[2] | os[2], xs[3] | os[3]],
        )
    }

    /// `PLAYED_ON`, unless one move could have made all these stretches.
    #[inline(always)]
    pub fn played_on<W: Word>(&self, stretches: ByDirection<W>, occupied: W) -> W {
        self.last_moves(stretches, occupied).if_zero() & u64::from(PLAYED_ON)
    }

    /// One of the moves that could have made all these stretches. None if there are no stretches.
    #[inline(always)]
    pub fn last_move<W: Word>(&self, stretches: ByDirection<W>, occupied: W) -> W {
        let cells = self.last_moves(stretches, occupied) & !union(stretches).if_zero();
        cells & !cells.less_one()
    }

    /// Not 0 if a run is too long to win.
    #[inline(always)]
    pub fn overlines<W: Word>(&self, words: [W; 2]) -> W {
        let mut found = words[0].splat(0);
        if self.rules.has_exact_length() {
            for marks in words {
                let (filled, winning) = (self.within(marks), self.winning(marks));
                for way in 0..4 {
                    found = found | filled[way] ^ winning[way];
                }
            }
        }
        found
    }

    /// The cells with no piece on them that lie in all these stretches.
    ///
    /// Stretches that run one way can share a cell only if they are parts of one run. They then
    /// share the cells of the last stretch, up to the end of the first. With k = 4:
    ///
    /// ```text
    /// marks                      . X X X X X X .
    /// stretches                  . 1 1 1 . . . .
    /// the last one's cells       . . . 1 1 1 1 .
    /// up to the first one's end  1 1 1 1 1 . . .
    /// shared                     . . . 1 1 . . .
    /// ```
    #[inline(always)]
    fn last_moves<W: Word>(&self, stretches: ByDirection<W>, occupied: W) -> W {
        let (mut shared, mut second_runs) = (!self.supporting(occupied), occupied.splat(0));
        for (way, &starts) in stretches.iter().enumerate() {
            let stride = self.strides[way];
            let last = starts & !starts.down(stride);
            second_runs = second_runs | last & last.less_one();
            let ends = starts.up((self.rules.k() as u32 - 1) * stride);
            let up_to_first_end = ends ^ ends.less_one();
            shared = shared & (self.cells_of(last, way) | last.if_zero()) & up_to_first_end;
        }
        shared & second_runs.if_zero()
    }

    /// All the facts of one board. Unlike the others, this stops as soon as they settle it.
    #[inline(always)]
    pub fn facts(&self, words @ [x, o]: [u64; 2]) -> u8 {
        let faults = self.faults(words) as u8;
        if faults != 0 {
            return faults;
        }
        let (lines, stretches) = self.lines(words);
        let facts = (lines | self.counts(words)) as u8;
        if !is_a_win(self.rules, facts) {
            return facts;
        }
        facts | self.played_on(stretches, x | o) as u8
    }
}
