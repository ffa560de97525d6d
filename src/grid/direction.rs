//! The four ways that a line can run.

use super::Rules;

/// Forwards is always towards higher cell numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Right,
    DownLeft,
    Down,
    DownRight,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Self::Right, Self::DownLeft, Self::Down, Self::DownRight];

    /// How far apart neighbouring cells' numbers are.
    #[inline]
    pub const fn stride(self, rules: Rules) -> usize {
        match self {
            Self::Right => 1,
            Self::DownLeft => rules.width() - 1,
            Self::Down => rules.width(),
            Self::DownRight => rules.width() + 1,
        }
    }

    /// The length of the longest line that runs this way.
    #[inline]
    pub fn longest(self, rules: Rules) -> usize {
        match self {
            Self::Right => rules.width(),
            Self::Down => rules.height(),
            Self::DownLeft | Self::DownRight => rules.width().min(rules.height()),
        }
    }

    /// How many cells lie before and after a cell, up to the edges of the board.
    #[inline]
    pub fn room(self, rules: Rules, cell: usize) -> (usize, usize) {
        let (above, left) = rules.locate(cell);
        let (below, right) = (rules.height() - 1 - above, rules.width() - 1 - left);
        match self {
            Self::Right => (left, right),
            Self::DownLeft => (above.min(right), below.min(left)),
            Self::Down => (above, below),
            Self::DownRight => (above.min(left), below.min(right)),
        }
    }
}
