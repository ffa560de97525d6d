//! Decides whether a move of Black's is a foul.
//!
//! The table settles everything but a double three. A three counts only if Black could legally make
//! it a straight four, so each such point is judged recursively, with the first stone in place:
//!
//! ```text
//! . . . . . X
//! . . . . X X     `a` makes two threes, across and down. But the one across can grow only at `b`,
//! . . . . X X     since White is too near its other end, and `b` would make two fours. So that three
//! O . X X a b     is false, and `a` is allowed.
//! ```

use super::pattern::Entry;
use super::pattern::Pattern::*;
use super::stones::{STRIDES, Stones};
use crate::Player;
use core::fmt;

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Allowed,
    Wins,
    Foul(Foul),
}

impl Stones {
    /// The foul that a black stone in this cell is, or would be.
    #[inline]
    pub fn foul(&self, cell: usize) -> Option<Foul> {
        self.foul_noting(cell, &mut |_| {})
    }

    /// As `foul`, but it reports each further point that it judges to `note`.
    #[inline]
    pub fn foul_noting(&self, cell: usize, note: &mut dyn FnMut(usize)) -> Option<Foul> {
        let entries = self.entries(cell);
        match verdict_from_patterns(entries)
            .unwrap_or_else(|| self.check_threes_on_copy(cell, entries, note))
        {
            Verdict::Foul(foul) => Some(foul),
            Verdict::Allowed | Verdict::Wins => None,
        }
    }

    /// The empty cells that are forbidden to Black, ascending.
    #[cfg_attr(
        not(feature = "alloc"),
        allow(dead_code, reason = "only games list them")
    )]
    pub fn forbidden(&self) -> impl Iterator<Item = usize> {
        self.foul_candidates()
            .filter(|&cell| self.foul(cell).is_some())
    }

    #[inline(never)]
    fn check_threes_on_copy(
        &self,
        cell: usize,
        entries: [Entry; 4],
        note: &mut dyn FnMut(usize),
    ) -> Verdict {
        let mut copy = self.clone();
        if copy.has(cell, Player::X) {
            copy.toggle(cell, Player::X);
        }
        copy.check_threes(cell, entries, note)
    }

    /// Each recursive call adds a stone that makes a straight four, so the board bounds the depth.
    fn check_threes(
        &mut self,
        cell: usize,
        entries: [Entry; 4],
        note: &mut dyn FnMut(usize),
    ) -> Verdict {
        let mut real = 0;
        let mut unknown = entries.iter().filter(|&&entry| is_a_three(entry)).count();
        self.toggle(cell, Player::X);
        for (entry, stride) in entries.into_iter().zip(STRIDES) {
            if is_a_three(entry) && real < 2 && real + unknown >= 2 {
                let first = isize::from(entry.0 >> 4) - 3;
                let points = [first, first + 4]
                    .into_iter()
                    .take(1 + usize::from(entry.pattern() == WideThree));
                let mut points = points.map(|steps| cell.wrapping_add_signed(steps * stride));
                real +=
                    usize::from(points.any(|point| self.judge(point, note) == Verdict::Allowed));
                unknown -= 1;
            }
        }
        self.toggle(cell, Player::X);
        match real {
            0 | 1 => Verdict::Allowed,
            _ => Verdict::Foul(Foul::DoubleThree),
        }
    }

    fn judge(&mut self, point: usize, note: &mut dyn FnMut(usize)) -> Verdict {
        note(point);
        let entries = self.entries(point);
        verdict_from_patterns(entries).unwrap_or_else(|| self.check_threes(point, entries, note))
    }
}

fn is_a_three(entry: Entry) -> bool {
    matches!(entry.pattern(), OpenThree | WideThree)
}

/// The verdict, or `None` if it depends on whether two threes are real.
#[inline(always)]
fn verdict_from_patterns(entries: [Entry; 4]) -> Option<Verdict> {
    // Each pattern adds to its own 4-bit counter, so that one sum covers all four lines.
    const THREE: u16 = 1;
    const FOUR: u16 = 1 << 4;
    const OVERLINE: u16 = 1 << 8;
    const FIVE: u16 = 1 << 12;
    let count = |entry: Entry| match entry.pattern() {
        OpenThree | WideThree => THREE,
        Four | OpenFour => FOUR,
        TwoFours => 2 * FOUR,
        Overline => OVERLINE,
        Five => FIVE,
        _ => 0,
    };
    match entries.into_iter().map(count).sum::<u16>() {
        FIVE.. => Some(Verdict::Wins),
        OVERLINE.. => Some(Verdict::Foul(Foul::Overline)),
        sum if sum >= 2 * FOUR => Some(Verdict::Foul(Foul::DoubleFour)),
        sum if sum % FOUR >= 2 * THREE => None,
        _ => Some(Verdict::Allowed),
    }
}

/// Why renju forbids a move to Black. The first that applies is given, and a move that makes
/// exactly five is never one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours, which may lie in one line. A *four* is four stones that one more would make
    /// exactly five. A *straight four* has two such points, and counts once.
    DoubleFour,
    /// Two threes. A *three* is three stones that one more would make a straight four, if that
    /// stone would neither make five nor be forbidden itself.
    DoubleThree,
}

impl Foul {
    /// `overline`, `double_four` or `double_three`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double_four",
            Self::DoubleThree => "double_three",
        }
    }
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overline => "an overline",
            Self::DoubleFour => "a double four",
            Self::DoubleThree => "a double three",
        })
    }
}
