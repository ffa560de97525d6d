//! Whether the counts and lines on a board of rows allow a game.

use super::stretches::{Starts, Stretches};
use super::{Frame, Rows};
use crate::Player;
use crate::engine::bitboard::{Bits, low_bits};
use crate::engine::facts;
use crate::engine::facts::{PLAYED_ON, X_HAS_LINE};
use crate::engine::simd::Simd;
use crate::types::Direction;

impl Rows {
    /// Adds the facts about lines to those about the counts.
    #[inline(always)]
    pub fn facts<S: Simd>(&self, simd: S, frame: &Frame, of_counts: u8) -> u8 {
        let mut starts = Starts::none();
        let facts = of_counts | self.lines(simd, frame, &mut starts) as u8;
        // Most games end with one stretch. Without gravity, its first cell could be the last move.
        if !facts::is_a_win(frame.rules, facts)
            || !(frame.rules.has_gravity() || starts.are_several(simd, frame))
        {
            return facts;
        }
        let winner = if facts & X_HAS_LINE != 0 {
            Player::X
        } else {
            Player::O
        };
        let played_on = !self.one_move_made(frame, &mut self.stretches(simd, frame, winner));
        facts | (u8::from(played_on) * PLAYED_ON)
    }

    /// Whether some cell with no piece on it lies in all the stretches.
    #[inline(always)]
    fn one_move_made(&self, frame: &Frame, stretches: &mut Stretches) -> bool {
        let Some((first, direction)) = stretches.next() else {
            return false;
        };
        // Bit `i` is set while the first stretch's cell `i` could be the last move.
        let mut candidates = low_bits(frame.rules.k());
        let stride = frame.stride(direction);
        if frame.rules.has_gravity() {
            for step in Bits(candidates) {
                let above = (first + step * stride).checked_sub(frame.pitch);
                candidates ^= u64::from(above.is_some_and(|bit| self.is_marked(bit))) << step;
            }
        }
        for stretch in stretches {
            for step in 0..frame.rules.k() {
                candidates &= !(u64::from(!lies_in(frame, first + step * stride, stretch)) << step);
            }
            if candidates == 0 {
                break;
            }
        }
        candidates != 0
    }
}

#[inline(always)]
fn lies_in(frame: &Frame, bit: usize, (start, direction): (usize, Direction)) -> bool {
    let offset = bit.wrapping_sub(start);
    let steps = match direction {
        Direction::Right => offset,
        _ => frame.locate(bit).0.wrapping_sub(frame.locate(start).0),
    };
    (steps < frame.rules.k()) & (offset == steps.wrapping_mul(frame.stride(direction)))
}
