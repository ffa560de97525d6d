//! The constants that `build.rs` shares with the library, so this file imports nothing.

/// The number of 3×3 boards. Codes run from 0 to `STATES - 1`.
pub const STATES: u16 = 19_683;

/// What a position's bits add to its code if O moved first.
pub const O_MOVED_FIRST: u16 = 1 << 15;

/// The length of the table of standings, which is indexed by a position's bits.
pub const STANDINGS_LEN: usize = (O_MOVED_FIRST + STATES) as usize + 1;

/// The byte in which `Result<Winner, InvalidCode>` stores its error.
pub const INVALID_WINNER: u8 = 4;

/// The place value of each cell's digit in a code.
pub const PLACE_VALUES: [u16; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];

/// The eight lines, in order of their first and then their last cell.
pub const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [0, 3, 6],
    [0, 4, 8],
    [1, 4, 7],
    [2, 4, 6],
    [2, 5, 8],
    [3, 4, 5],
    [6, 7, 8],
];

/// Where each symmetry sends each cell, in the order of `Symmetry::ALL`.
pub const DESTINATIONS: [[u8; 9]; 8] = [
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
    [2, 5, 8, 1, 4, 7, 0, 3, 6],
    [8, 7, 6, 5, 4, 3, 2, 1, 0],
    [6, 3, 0, 7, 4, 1, 8, 5, 2],
    [2, 1, 0, 5, 4, 3, 8, 7, 6],
    [6, 7, 8, 3, 4, 5, 0, 1, 2],
    [0, 3, 6, 1, 4, 7, 2, 5, 8],
    [8, 5, 2, 7, 4, 1, 6, 3, 0],
];
