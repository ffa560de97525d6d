//! The tables that `build.rs` writes. Each is its own static, so the linker drops unused ones.

use super::layout::{STANDINGS_LEN, STATES};
use crate::{InvalidCode, Standing, Winner};

macro_rules! generated {
    ($name:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $name, ".rs"))
    };
}

/// Views a generated file's bytes as a table, so that the compiler need not parse an array.
macro_rules! from_bytes {
    ($name:literal) => {
        // SAFETY: this runs at compile time, and the compiler rejects a static that has the wrong
        // size or holds an invalid value of an enum.
        unsafe { core::mem::transmute(*include_bytes!(concat!(env!("OUT_DIR"), "/", $name))) }
    };
}

/// The winner of each board, indexed by code. The extra entry answers for every invalid code.
#[allow(unsafe_code, clippy::missing_transmute_annotations)]
pub static WINNERS: [Result<Winner, InvalidCode>; STATES as usize + 1] = from_bytes!("winners.bin");

// Rust does not promise a layout for `Result`, so the build fails if it is not the expected one.
const _: () = assert!(matches!(
    (
        WINNERS[0],
        WINNERS[13],
        WINNERS[26],
        WINNERS[715],
        WINNERS[STATES as usize]
    ),
    (
        Ok(Winner::Nobody),
        Ok(Winner::X),
        Ok(Winner::O),
        Ok(Winner::Both),
        Err(InvalidCode)
    )
));

/// The standing of each position, indexed by its bits. The entry after each first player's last
/// code answers for every invalid code.
#[allow(unsafe_code, clippy::missing_transmute_annotations)]
pub static STANDINGS: [Standing; STANDINGS_LEN] = from_bytes!("standings.bin");

/// 1 for each position from which nobody can win, indexed as `STANDINGS` is.
pub static DEAD_DRAWS: [u8; STANDINGS_LEN] =
    *include_bytes!(concat!(env!("OUT_DIR"), "/dead_draws.bin"));

/// Whether a player's mask holds a line.
pub static HAS_LINE: [bool; 512] = generated!("has_line");

/// The code of the board with an X in each of a mask's cells.
pub static CODES_OF_MASKS: [u16; 512] = generated!("codes_of_masks");

/// The other cells with which a player's mask would hold a line.
#[cfg(feature = "ultimate")]
pub static COMPLETING: [u16; 512] = generated!("completing");

/// A mask's cells in ascending order, padded with 9s.
pub static CELLS_IN_ORDER: [[u8; 9]; 512] = generated!("cells_in_order");

/// A mask's population count, for which baseline x86-64 has no instruction.
pub static SIZES: [u8; 512] = generated!("sizes");

/// X's cells in the low 16 bits and O's in the high, indexed by row and then by its three digits.
pub static ROW_MASKS: [[u32; 27]; 3] = generated!("row_masks");

/// What a row adds to the code under each symmetry, indexed by row and then by its three digits.
pub static ROW_IMAGES: [[[u16; 8]; 27]; 3] = generated!("row_images");

/// A perfect hash map from the canonical code of each unfinished game that X began.
/// `generator/book.rs` describes an entry.
#[cfg(feature = "book")]
pub static BOOK: phf::Map<u16, u16> = generated!("book");

/// The inverse image of some cells of one row, indexed by symmetry, row and those cells.
#[cfg(feature = "book")]
pub static MOVES_BACK: [[[u16; 8]; 3]; 8] = generated!("moves_back");

/// The tables that fit in vector registers. `batch/codes/vector.rs` explains them.
#[allow(dead_code, reason = "some targets have no vector kernel")]
pub mod registers {
    /// The lines that a row leaves open, indexed by row, player and the row's three digits.
    pub const OPEN_LINES: [[[u8; 32]; 2]; 3] = generated!("open_lines");

    /// What a row adds to the tally, indexed by who moved first and the row's three digits.
    pub const ROW_TALLIES: [[u8; 32]; 2] = generated!("row_tallies");

    /// Four times the phase of the game, indexed by the tally plus 8.
    pub const PHASES: [u8; 16] = generated!("phases");

    /// The standing, indexed by who moved first and then by four times the phase plus the winner.
    pub const VERDICTS: [[u8; 16]; 2] = generated!("verdicts");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_keep_their_published_sizes() {
        assert_eq!(size_of_val(&WINNERS), 19_684);
        assert_eq!(size_of_val(&STANDINGS), 52_452);
        assert_eq!(size_of_val(&DEAD_DRAWS), 52_452);
        assert_eq!(size_of_val(&HAS_LINE), 512);
        assert_eq!(size_of_val(&CODES_OF_MASKS), 1_024);
        #[cfg(feature = "ultimate")]
        assert_eq!(size_of_val(&COMPLETING), 1_024);
        assert_eq!(size_of_val(&CELLS_IN_ORDER), 4_608);
        assert_eq!(size_of_val(&SIZES), 512);
        assert_eq!(size_of_val(&ROW_MASKS), 324);
        assert_eq!(size_of_val(&ROW_IMAGES), 1_296);
        use registers::*;
        assert_eq!(
            size_of_val(&(OPEN_LINES, ROW_TALLIES, PHASES, VERDICTS)),
            304
        );
    }

    #[test]
    #[cfg(feature = "book")]
    fn the_book_keeps_its_published_size() {
        assert_eq!(size_of_val(&MOVES_BACK), 384);
        assert_eq!(BOOK.len(), 765 - 138);
        assert_eq!(size_of_val(BOOK.entries) + size_of_val(BOOK.disps), 3_516);
    }
}
