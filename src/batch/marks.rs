//! Maps the caller's bytes to marks.

use crate::Cell;

/// What [`Marks::to_digits`] writes for an invalid byte.
const NO_DIGIT: u8 = u8::MAX;

/// Which bytes stand for X, O and empty.
///
/// ```
/// use noughts::Marks;
///
/// let mut cells = *b"RY_R?";
/// Marks::new(b'R', b'Y', b'_').unwrap().to_digits(&mut cells);
/// assert_eq!(cells, [1, 2, 0, 1, 255]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marks {
    x: u8,
    o: u8,
    empty: u8,
}

impl Marks {
    /// 1 for X, 2 for O and 0 for empty, as everywhere else in this crate.
    pub const DIGITS: Marks = Marks {
        x: 1,
        o: 2,
        empty: 0,
    };
    /// 1 for X, −1 (the byte 255) for O and 0 for empty.
    pub const SIGNED: Marks = Marks {
        x: 1,
        o: 255,
        empty: 0,
    };
    /// `X`, `O` and `.`, in upper case only.
    pub const LETTERS: Marks = Marks {
        x: b'X',
        o: b'O',
        empty: b'.',
    };

    /// Any three bytes. `None` unless they all differ.
    pub const fn new(x: u8, o: u8, empty: u8) -> Option<Marks> {
        if x != o && x != empty && o != empty {
            Some(Marks { x, o, empty })
        } else {
            None
        }
    }

    /// The byte that stands for X, O or empty.
    #[inline]
    pub const fn byte(self, cell: Cell) -> u8 {
        match cell {
            Cell::Empty => self.empty,
            Cell::X => self.x,
            Cell::O => self.o,
        }
    }

    /// Rewrites the cells of any number of boards, of any size, as 0, 1 and 2. Any other byte
    /// becomes 255, which every call refuses.
    pub fn to_digits(self, cells: &mut [u8]) {
        for cell in cells {
            *cell = self.digit(*cell);
        }
    }

    /// This is branch-free arithmetic, so that a loop over it vectorises.
    #[inline]
    pub(crate) fn digit(self, byte: u8) -> u8 {
        let (is_x, is_o) = (byte == self.x, byte == self.o);
        let is_mark = is_x | is_o | (byte == self.empty);
        u8::from(is_x) | u8::from(is_o) << 1 | (u8::from(!is_mark) * NO_DIGIT)
    }
}

/// [`Marks::DIGITS`].
impl Default for Marks {
    fn default() -> Marks {
        Marks::DIGITS
    }
}
