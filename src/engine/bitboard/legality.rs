//! Who has won on words, and whether the counts and lines allow a game. Each method takes one board,
//! or a vector of them, and has no branch that depends on the marks.

use super::Shape;
use super::shape::{ByDirection, union};
use crate::Player;
use crate::engine::facts::*;
use crate::engine::simd::Bitboard;

impl Shape {
    /// The facts that settle a board before any line is looked for.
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

    /// Who has a line, and both players' winning stretches.
    #[inline(always)]
    pub fn lines<W: Bitboard>(&self, [x, o]: [W; 2]) -> (W, ByDirection<W>) {
        let (xs, os) = (self.winning(x), self.winning(o));
        (
            union(xs).flag_if_any(X_HAS_LINE) | union(os).flag_if_any(O_HAS_LINE),
            [xs[0] | os[0], xs[1] | os[1], xs[2] | os[2], xs[3] | os[3]],
        )
    }

    /// `PLAYED_ON`, unless one move could have made all these stretches.
    #[inline(always)]
    pub fn played_on<W: Bitboard>(&self, windows: ByDirection<W>, occupied: W) -> W {
        self.last_moves(windows, occupied).zero_mask() & u64::from(PLAYED_ON)
    }

    /// One of the moves that could have made all these stretches. None if there are no stretches.
    #[inline(always)]
    pub fn last_move<W: Bitboard>(&self, windows: ByDirection<W>, occupied: W) -> W {
        let cells = self.last_moves(windows, occupied) & !union(windows).zero_mask();
        cells & !cells.minus_one()
    }

    /// Not 0 if a run is too long to win.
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

    /// All the facts of one board. Unlike the others, this stops as soon as they settle it.
    #[inline(always)]
    pub fn facts(&self, bitboards @ [x, o]: [u64; 2]) -> u8 {
        let faults = self.faults(bitboards) as u8;
        if faults != 0 {
            return faults;
        }
        let (lines, windows) = self.lines(bitboards);
        let facts = (lines | self.counts(bitboards)) as u8;
        if !is_a_win(self.rules, facts) {
            return facts;
        }
        facts | self.played_on(windows, x | o) as u8
    }
}
