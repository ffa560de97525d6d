//! A board's width and height.

use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub fn square(side: usize) -> Size {
        Size {
            width: side,
            height: side,
        }
    }

    pub fn is_square(self) -> bool {
        self.width == self.height
    }

    pub fn cells(self) -> usize {
        self.width * self.height
    }

    /// The board's size, if these rows are the wanted size or, with none wanted, a square. A single
    /// row may be cut up to fit: nine cells in a line are 3×3.
    pub fn fitted(self, wanted: Option<Size>) -> Option<Size> {
        let wanted = wanted.unwrap_or_else(|| Size::square(self.cells().isqrt()));
        (self == wanted || (self.height == 1 && self.width == wanted.cells())).then_some(wanted)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
