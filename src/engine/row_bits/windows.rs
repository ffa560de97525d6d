//! Line detection and legality on row bitboards.

use super::{RowBits, RowLayout};
use crate::engine::bitboard::{Bits, ByDirection, low_bits, union};
use crate::engine::facts;
use crate::engine::facts::{PLAYED_ON, X_HAS_LINE};
use crate::engine::simd::{Bitboard, Lanes, Simd};
use crate::engine::walk::Direction;
use crate::{Player, Winner};

impl RowBits {
    #[inline(always)]
    pub fn winner<S: Simd>(&self, simd: S, layout: &RowLayout) -> Winner {
        self.lines(simd, layout, &mut Starts::none())
    }

    /// Returns who has a line, and records where the winning windows start.
    #[inline(always)]
    pub(super) fn lines<S: Simd>(
        &self,
        simd: S,
        layout: &RowLayout,
        starts: &mut Starts,
    ) -> Winner {
        let (mut xs, mut os) = (Lanes::new(simd, 0), Lanes::new(simd, 0));
        for word in layout.vectors::<S>() {
            let [x, o] = self.winning(simd, layout, [Player::X, Player::O], word);
            (xs, os) = (xs | union(x), os | union(o));
            (union(x) | union(o)).store(&mut starts.0, 8 * word);
        }
        Winner::from_bits(u8::from(xs.nonzero() != 0) | u8::from(os.nonzero() != 0) << 1)
    }

    /// A player's winning windows.
    #[inline(always)]
    pub fn windows<S: Simd>(&self, simd: S, layout: &RowLayout, player: Player) -> Windows {
        let mut found = Windows {
            bytes: [0; _],
            words: 0,
        };
        for word in layout.vectors::<S>() {
            let [winning] = self.winning(simd, layout, [player], word);
            for (direction, starts) in winning.iter().enumerate() {
                starts.store(&mut found.bytes, 8 * (16 * direction + word));
                found.words |= u64::from(starts.nonzero()) << (16 * direction + word);
            }
        }
        found
    }

    /// For each of these players, the winning windows that start in one vector of rows.
    #[inline(always)]
    fn winning<S: Simd, const N: usize>(
        &self,
        simd: S,
        layout: &RowLayout,
        players: [Player; N],
        word: usize,
    ) -> [ByDirection<Lanes<S>>; N] {
        // Five is by far the commonest k on these boards, and as a constant it unrolls the loop.
        let mut filled = match layout.rules.k() {
            5 => self.runs(simd, layout, players, word, 5),
            k => self.runs(simd, layout, players, word, k as isize),
        };
        let k = layout.rules.k() as isize;
        let leftmost = layout.columns_with_room(k - 1);
        let rightmost = layout.columns_with_room(1 - k);
        for (index, filled) in filled.iter_mut().enumerate() {
            let [right, down_left, down, down_right] = *filled;
            *filled = [
                right & leftmost,
                down_left & rightmost,
                down,
                down_right & leftmost,
            ];
            if layout.rules.is_exact_for(players[index]) {
                for (direction, starts) in filled.iter_mut().enumerate() {
                    let (at, direction) = ((players[index], word), Direction::ALL[direction]);
                    let before = self.along(simd, layout, at, direction, -1);
                    *starts = *starts & !(before | self.along(simd, layout, at, direction, k));
                }
            }
        }
        filled
    }

    /// Where k marks in a row start, ignoring the left and right edges.
    #[inline(always)]
    fn runs<S: Simd, const N: usize>(
        &self,
        simd: S,
        layout: &RowLayout,
        players: [Player; N],
        word: usize,
        k: isize,
    ) -> [ByDirection<Lanes<S>>; N] {
        let mut runs = [[Lanes::new(simd, u64::MAX); 4]; N];
        for (index, run) in runs.iter_mut().enumerate() {
            let bottom = self.below(simd, layout, (players[index], word), k - 1);
            *run = [
                self.marks(simd, players[index], word),
                bottom,
                bottom,
                bottom,
            ];
        }
        for rows in (0..k - 1).rev() {
            let mut any = Lanes::new(simd, 0);
            for (index, run) in runs.iter_mut().enumerate() {
                let marks = self.below(simd, layout, (players[index], word), rows);
                let [right, down_left, down, down_right] = *run;
                *run = [
                    right.shr(1) & right,
                    down_left.shl(1) & marks,
                    down & marks,
                    down_right.shr(1) & marks,
                ];
                any = any | union(*run);
            }
            // Under a large k, every run has usually ended long before the loop does.
            if rows >= 6 && any.nonzero() == 0 {
                break;
            }
        }
        runs
    }

    /// The cells from which the player has a mark this many steps away, up to 32 either way.
    #[inline(always)]
    pub(super) fn along<S: Simd>(
        &self,
        simd: S,
        layout: &RowLayout,
        at: (Player, usize),
        direction: Direction,
        steps: isize,
    ) -> Lanes<S> {
        let (down, right) = direction.step();
        let (marks, right) = (self.below(simd, layout, at, steps * down), steps * right);
        let moved = if right < 0 {
            marks.shl(-right as u32)
        } else {
            marks.shr(right as u32)
        };
        moved & layout.columns_with_room(right)
    }
}

/// A bit for each cell where a window starts: 16 words, and padding for the last vector load.
pub struct Starts([u8; 16 * 8 + 64]);

impl Starts {
    #[inline(always)]
    pub fn none() -> Starts {
        Starts([0; _])
    }

    #[inline(always)]
    pub fn are_several<S: Simd>(&self, simd: S, layout: &RowLayout) -> bool {
        let (mut words, mut second_bits) = (0_u32, 0);
        for word in layout.vectors::<S>() {
            let starts = Lanes::load(simd, &self.0, 8 * word);
            words |= u32::from(starts.nonzero()) << word;
            second_bits |= (starts & starts.minus_one()).nonzero();
        }
        words & words.wrapping_sub(1) | u32::from(second_bits) != 0
    }
}

/// A bitset of windows, with 16 words for each direction.
pub struct Windows {
    bytes: [u8; 64 * 8 + 64],
    /// A bit for each word that is not 0, so that finding a window takes no search.
    words: u64,
}

impl Iterator for Windows {
    /// A window's first bit and its direction.
    type Item = (usize, Direction);

    #[inline(always)]
    fn next(&mut self) -> Option<(usize, Direction)> {
        let index = Bits(self.words).next()?;
        let word = &mut self.bytes.as_chunks_mut().0[index];
        let starts = u64::from_le_bytes(*word);
        let others = starts & starts.minus_one();
        *word = others.to_le_bytes();
        self.words ^= u64::from(others == 0) << index;
        let bit = index % 16 * 64 + starts.trailing_zeros() as usize;
        Some((bit, Direction::ALL[index / 16]))
    }
}

impl RowBits {
    /// Adds the facts about lines to those about the counts.
    #[inline(always)]
    pub fn facts<S: Simd>(&self, simd: S, layout: &RowLayout, of_counts: u8) -> u8 {
        let mut starts = Starts::none();
        let facts = of_counts | self.lines(simd, layout, &mut starts) as u8;
        // Most games end with one window. Without gravity, its first cell could be the last move.
        if !facts::is_a_win(layout.rules, facts)
            || !(layout.rules.has_gravity() || starts.are_several(simd, layout))
        {
            return facts;
        }
        let winner = if facts & X_HAS_LINE != 0 {
            Player::X
        } else {
            Player::O
        };
        let played_on = !self.one_move_made(layout, &mut self.windows(simd, layout, winner));
        facts | (u8::from(played_on) * PLAYED_ON)
    }

    /// Whether some uncovered cell lies in every window, and so could be the last move.
    #[inline(always)]
    fn one_move_made(&self, layout: &RowLayout, windows: &mut Windows) -> bool {
        let Some((first, direction)) = windows.next() else {
            return false;
        };
        // Bit `i` is set while the first window's cell `i` could be the last move.
        let mut candidates = low_bits(layout.rules.k());
        let stride = layout.stride(direction);
        if layout.rules.has_gravity() {
            for step in Bits(candidates) {
                let above = (first + step * stride).checked_sub(layout.pitch);
                candidates ^= u64::from(above.is_some_and(|bit| self.is_marked(bit))) << step;
            }
        }
        for window in windows {
            for step in 0..layout.rules.k() {
                candidates &= !(u64::from(!lies_in(layout, first + step * stride, window)) << step);
            }
            if candidates == 0 {
                break;
            }
        }
        candidates != 0
    }
}

#[inline(always)]
fn lies_in(layout: &RowLayout, bit: usize, (start, direction): (usize, Direction)) -> bool {
    let offset = bit.wrapping_sub(start);
    let steps = match direction {
        Direction::Right => offset,
        _ => layout.locate(bit).0.wrapping_sub(layout.locate(start).0),
    };
    (steps < layout.rules.k()) & (offset == steps.wrapping_mul(layout.stride(direction)))
}
