//! The stretches that a player fills.

use super::{Frame, Rows};
use crate::cpu::{Lanes, Simd, Word};
use crate::vocabulary::Direction;
use crate::words::{Bits, ByDirection, union};
use crate::{Player, Winner};

impl Rows {
    #[inline(always)]
    pub fn winner<S: Simd>(&self, simd: S, frame: &Frame) -> Winner {
        let (mut xs, mut os) = (Lanes::new(simd, 0), Lanes::new(simd, 0));
        for word in frame.vectors::<S>() {
            xs = xs | union(self.winning(simd, frame, (Player::X, word)));
            os = os | union(self.winning(simd, frame, (Player::O, word)));
        }
        Winner::from_bits(u8::from(xs.nonzero() != 0) | u8::from(os.nonzero() != 0) << 1)
    }

    /// The stretches with which a player wins.
    #[inline(always)]
    pub fn stretches<S: Simd>(&self, simd: S, frame: &Frame, player: Player) -> Stretches {
        let mut found = Stretches {
            bytes: [0; _],
            words: 0,
        };
        for word in frame.vectors::<S>() {
            let winning = self.winning(simd, frame, (player, word));
            for (way, starts) in winning.into_iter().enumerate() {
                starts.store(&mut found.bytes, 8 * (16 * way + word));
                found.words |= u64::from(starts.nonzero()) << (16 * way + word);
            }
        }
        found
    }

    /// Those of them that start in one vector of rows.
    #[inline(always)]
    fn winning<S: Simd>(
        &self,
        simd: S,
        frame: &Frame,
        at: (Player, usize),
    ) -> ByDirection<Lanes<S>> {
        let k = frame.rules.k() as isize;
        let (top, bottom) = (
            self.below(simd, frame, at, 0),
            self.below(simd, frame, at, k - 1),
        );
        let [mut right, mut down_left, mut down, mut down_right] = [top, bottom, bottom, bottom];
        for rows in (0..k - 1).rev() {
            let marks = self.below(simd, frame, at, rows);
            right = right.down(1) & top;
            down_left = down_left.up(1) & marks;
            down = down & marks;
            down_right = down_right.down(1) & marks;
            // Under a large k, every run has usually broken off long before the end.
            if rows >= 6 && (right | down_left | down | down_right).nonzero() == 0 {
                break;
            }
        }
        let (leftmost, rightmost) = (
            frame.columns_with_room(k - 1),
            frame.columns_with_room(1 - k),
        );
        let mut filled = [
            right & leftmost,
            down_left & rightmost,
            down,
            down_right & leftmost,
        ];
        if frame.rules.has_exact_length() {
            for (starts, direction) in filled.iter_mut().zip(Direction::ALL) {
                let before = self.along(simd, frame, at, direction, -1);
                *starts = *starts & !(before | self.along(simd, frame, at, direction, k));
            }
        }
        filled
    }

    /// The cells from which the player has a mark this many steps away, up to 32 either way.
    #[inline(always)]
    pub(super) fn along<S: Simd>(
        &self,
        simd: S,
        frame: &Frame,
        at: (Player, usize),
        direction: Direction,
        steps: isize,
    ) -> Lanes<S> {
        let (down, right) = direction.step();
        let (marks, right) = (self.below(simd, frame, at, steps * down), steps * right);
        let moved = if right < 0 {
            marks.up(-right as u32)
        } else {
            marks.down(right as u32)
        };
        moved & frame.columns_with_room(right)
    }
}

/// A bit for each stretch: 16 words for each direction.
pub struct Stretches {
    bytes: [u8; 64 * 8 + 64],
    /// Which of the 64 words are not 0, so that finding a stretch takes no search.
    words: u64,
}

impl Stretches {
    /// Each one's first bit and its direction.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (usize, Direction)> {
        Bits(self.words).flat_map(|index| {
            let starts = Bits(u64::from_le_bytes(self.bytes.as_chunks().0[index]));
            starts.map(move |bit| (index % 16 * 64 + bit, Direction::ALL[index / 16]))
        })
    }
}
