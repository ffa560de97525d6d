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

    /// The directions in which the board has room for k in a row.
    #[inline]
    pub fn fitting(rules: Rules) -> impl Iterator<Item = Direction> {
        let (wide, tall) = (rules.width() >= rules.k(), rules.height() >= rules.k());
        let fitting: &[Direction] = match (wide, tall) {
            (true, true) => &Self::ALL,
            (true, false) => &[Self::Right],
            (false, _) => &[Self::Down],
        };
        fitting.iter().copied()
    }

    /// How many rows down and columns right one step goes.
    #[inline(always)]
    pub const fn step(self) -> (isize, isize) {
        match self {
            Self::Right => (0, 1),
            Self::DownLeft => (1, -1),
            Self::Down => (1, 0),
            Self::DownRight => (1, 1),
        }
    }

    /// How far apart neighbouring cells' numbers are.
    #[inline]
    pub const fn stride(self, rules: Rules) -> usize {
        let width = rules.width();
        // Down and left, down, and down and right are one less than the width, it, and one more.
        if matches!(self, Self::Right) {
            1
        } else {
            width + self as usize - 2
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
