//! Row bitboards: one integer for each row and player, on up to 32 a side, under any rules.
//!
//! A row takes 16 bits if the board is at most 16 wide, and otherwise 32. Bit `c` is column `c`.
//! The rows are contiguous, so one load fills a vector with many of them: a whole 15×15 board on
//! AVX2. A shift then finds every cell's neighbour in its row, and a load from one row later finds
//! the neighbour below. The rows around the board are empty.
//!
//! A *window* is k cells in a line, and is identified by its top or leftmost cell. The windows that
//! a player fills are found from the far end backwards. Going down and right, with k = 3:
//!
//! ```text
//!            A: loaded    B: one row    C: two rows    (C >> 1 & B)    filled windows:
//! marks      as it is     later         later                          that >> 1 & A
//! X . X .    1 . 1 .      . 1 . 1       . 1 1 .        . 1 . .         1 . . .
//! . X . X    . 1 . 1      . 1 1 .       . . . .        . . . .         . . . .
//! . X X .    . 1 1 .      . . . .       . . . .        . . . .         . . . .
//! ```
//!
//! A shift moves whole 64-bit lanes, and so carries bits from one row into the next. As with
//! bitboards, the result is masked to the columns where a window may start.

mod layout;
mod marks;
#[cfg(feature = "alloc")]
mod moves;
#[cfg(feature = "alloc")]
mod playout;
mod windows;

pub use layout::{RowBitsJob, RowLayout};
pub use marks::RowBits;
#[cfg(feature = "alloc")]
pub use {
    moves::{CellSet, EmptyCells, NearMarks, WinningCells},
    playout::Playout,
};
