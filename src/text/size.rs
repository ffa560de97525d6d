//! A board's width and height.

use crate::Rules;
use core::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub const fn new(width: usize, height: usize) -> Size {
        Size { width, height }
    }

    pub fn of(rules: Rules) -> Size {
        Size::new(rules.width(), rules.height())
    }

    pub fn cells(self) -> usize {
        self.width.saturating_mul(self.height)
    }

    pub fn is_too_large(self) -> bool {
        self.width.max(self.height) > Rules::MAX_SIDE
    }

    /// The board's size, if these rows are the wanted size or, with none wanted, a square. A single
    /// row may be cut up to fit: nine cells in a line are 3×3.
    #[inline]
    pub fn fitted(self, wanted: Option<Size>) -> Option<Size> {
        let square = || Size::new(self.cells().isqrt(), self.cells().isqrt());
        let wanted = wanted.unwrap_or_else(square);
        (self == wanted || (self.height == 1 && self.width == wanted.cells())).then_some(wanted)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
