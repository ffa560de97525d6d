//! The winner and legality of a bitboard. Each method takes one board or a vector of boards, and
//! has no branch that depends on the marks.

use super::Shape;
use super::shape::{ByDirection, union};
use crate::Player;
use crate::engine::facts::*;
use crate::engine::simd::Bitboard;

impl Shape {
    /// The facts that reject a board before any line is looked for.
    #[inline(always)]
    pub fn faults<W: Bitboard>(&self, [x, o]: [W; 2]) -> W {
        let occupied = x | o;
        (x & o).flag_if_any(BAD_BYTE)
            | (self.supporting(occupied) & !occupied).flag_if_any(FLOATING)
    }

    #[inline(always)]
    pub fn counts<W: Bitboard>(&self, [x, o]: [W; 2]) -> W {
        let lead = match self.rules.first() {
            Player::X => x.popcount().minus(o.popcount()),
            Player::O => o.popcount().minus(x.popcount()),
        };
        let room = !(x | o) & self.all;
        (lead & 1).shl(ODD.ilog2())
            | (lead & !1).flag_if_any(WRONG_COUNTS)
            | room.flag_if_any(HAS_ROOM)
    }

    /// The facts of who has a line, and both players' winning windows.
    #[inline(always)]
    pub fn lines<W: Bitboard>(&self, [x, o]: [W; 2]) -> (W, ByDirection<W>) {
        let (xs, os) = (self.winning(x), self.winning(o));
        (
            union(xs).flag_if_any(X_HAS_LINE) | union(os).flag_if_any(O_HAS_LINE),
            [xs[0] | os[0], xs[1] | os[1], xs[2] | os[2], xs[3] | os[3]],
        )
    }

    /// The fact `PLAYED_ON`, unless a single move could have completed all these windows.
    #[inline(always)]
    pub fn played_on<W: Bitboard>(&self, windows: ByDirection<W>, occupied: W) -> W {
        self.last_moves(windows, occupied).zero_mask() & u64::from(PLAYED_ON)
    }

    /// One move that could have completed all these windows, or 0 if there are no windows.
    #[inline(always)]
    pub fn last_move<W: Bitboard>(&self, windows: ByDirection<W>, occupied: W) -> W {
        let cells = self.last_moves(windows, occupied) & !union(windows).zero_mask();
        cells & !cells.minus_one()
    }

    /// Non-zero if there is an overline: a run that is too long to win.
    #[inline(always)]
    pub fn overlines<W: Bitboard>(&self, bitboards: [W; 2]) -> W {
        let mut found = bitboards[0].splat(0);
        if self.rules.has_exact_length() {
            for marks in bitboards {
                let (filled, winning) = (self.within(marks), self.winning(marks));
                for direction in 0..4 {
                    found = found | filled[direction] ^ winning[direction];
                }
            }
        }
        found
    }

    /// The uncovered cells that lie in every one of these windows.
    ///
    /// Windows in one direction can share a cell only if they are parts of one run. They then share
    /// the cells of the last window, up to the end of the first. With k = 4:
    ///
    /// ```text
    /// marks                      . X X X X X X .
    /// windows                    . 1 1 1 . . . .
    /// the last one's cells       . . . 1 1 1 1 .
    /// up to the first one's end  1 1 1 1 1 . . .
    /// shared                     . . . 1 1 . . .
    /// ```
    #[inline(always)]
    fn last_moves<W: Bitboard>(&self, windows: ByDirection<W>, occupied: W) -> W {
        let (mut shared, mut second_runs) = (!self.supporting(occupied), occupied.splat(0));
        for (direction, &starts) in windows.iter().enumerate() {
            let stride = self.strides[direction];
            let last = starts & !starts.shr(stride);
            second_runs = second_runs | last & last.minus_one();
            let ends = starts.shl((self.rules.k() as u32 - 1) * stride);
            let up_to_first_end = ends ^ ends.minus_one();
            shared = shared & (self.cells_of(last, direction) | last.zero_mask()) & up_to_first_end;
        }
        shared & second_runs.zero_mask()
    }

    /// All the facts of one board, and a move that could have won it, or else 0. Unlike the other
    /// methods, this returns as early as it can.
    #[inline(always)]
    pub fn facts(&self, bitboards @ [x, o]: [u64; 2]) -> (u8, u64) {
        let faults = self.faults(bitboards) as u8;
        if faults != 0 {
            return (faults, 0);
        }
        let (lines, windows) = self.lines(bitboards);
        let facts = (lines | self.counts(bitboards)) as u8;
        if !is_a_win(self.rules, facts) {
            return (facts, 0);
        }
        match self.last_moves(windows, x | o) {
            0 => (facts | PLAYED_ON, 0),
            cells => (facts, cells & cells.wrapping_neg()),
        }
    }
}
