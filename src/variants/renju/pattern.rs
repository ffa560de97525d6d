//! The patterns that a stone can make in one line, for five in a row. `build.rs` shares this file.
//!
//! The five cells on each side of the stone are the digits of a base-3 index: 0 if empty, 1 for the
//! player's own stone, and 2 for the other's or the edge. The outermost two come last, since they
//! matter only where five must be exact. So the first 3⁸ indexes serve where it need not be.
//!
//! ```text
//! line      .    O    .    X    .   [X]   X    .    .    .    .
//! place     3⁸   1    3    9    27   0    81  243  729  2187  3⁹
//! index     2·1 + 9 + 81 = 92, an open three, whose point is one step back
//! ```

/// The place value of each cell, from five steps before the stone to five after.
pub const PLACES: [u16; 11] = [6561, 1, 3, 9, 27, 0, 81, 243, 729, 2187, 19683];
#[allow(dead_code, reason = "only the search uses it")]
pub const FREE_LINES: usize = 3_usize.pow(8);

/// The patterns, from weakest to strongest. Each is named for its stones, and one more stone makes
/// the next of its kind. An *open* pattern can grow into a four with two ways to win.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// There is no room for five.
    Dead,
    /// Six or more, where five must be exact.
    Overline,
    One,
    OpenOne,
    Two,
    OpenTwo,
    /// It can become an open three in three ways or more.
    WideTwo,
    Three,
    OpenThree,
    /// It can become an open four at either end.
    WideThree,
    Four,
    OpenFour,
    /// Two fours in one line, such as `X.XXX.X`.
    TwoFours,
    Five,
}

/// An entry of a table: a pattern in the low four bits. For an open or a wide three, the high bits
/// say where the first point that makes it an open four lies, counted from three steps back.
#[derive(Clone, Copy)]
pub struct Entry(pub u8);

impl Entry {
    #[inline(always)]
    pub const fn pattern(self) -> Pattern {
        use Pattern::*;
        match self.0 % 16 {
            0 => Dead,
            1 => Overline,
            2 => One,
            3 => OpenOne,
            4 => Two,
            5 => OpenTwo,
            6 => WideTwo,
            7 => Three,
            8 => OpenThree,
            9 => WideThree,
            10 => Four,
            11 => OpenFour,
            12 => TwoFours,
            _ => Five,
        }
    }
}
