//! Renju: the moves that are forbidden to Black.
//!
//! The `pattern` that a stone makes in one line is one lookup in a table that `build.rs` writes.
//! `stones` holds a board so that those indexes are cheap, and `referee` combines the four lines.

pub mod pattern;
mod referee;
mod stones;

pub use referee::Foul;
pub use stones::{CELLS, Stones};

use crate::types::RenjuTable;
use crate::{Rules, RulesError};
use pattern::PLACES;

pub static TABLE: RenjuTable = RenjuTable {
    entries: *include_bytes!(concat!(env!("OUT_DIR"), "/exact_lines.bin")),
    indexes: {
        let (mut indexes, mut entry) = ([0; _], 0);
        while entry < indexes.len() * PLACES.len() {
            let (bits, cell) = (entry / PLACES.len(), entry % PLACES.len());
            indexes[bits] += (bits >> cell & 1) as u16 * PLACES[cell];
            entry += 1;
        }
        indexes
    },
};

impl Rules {
    /// The tournament form of gomoku, on 15×15, without its opening protocols. X is Black.
    ///
    /// White wins with five or more in a row. Black wins with exactly five, and otherwise may not
    /// make a [`Foul`](crate::Foul). If Black has no other move the game is a draw, since the Renju
    /// International Federation lets a player pass.
    pub const RENJU: Rules = Rules::GOMOKU.with_renju_table(Some(&TABLE));

    /// These rules, with renju's limits on X turned on if `flag` is true, and off if it is false.
    ///
    /// # Errors
    ///
    /// [`RulesError::Renju`] if the flag is set, unless the board is 15×15 and k is 5.
    ///
    /// ```
    /// # use noughts::{Rules, RulesError};
    /// assert_eq!(Rules::new(15, 15, 5)?.with_renju_if(true), Ok(Rules::RENJU));
    /// assert_eq!(Rules::new(19, 19, 5)?.with_renju_if(true), Err(RulesError::Renju));
    /// # Ok::<(), RulesError>(())
    /// ```
    #[inline]
    pub const fn with_renju_if(self, flag: bool) -> Result<Rules, RulesError> {
        match (flag, self.width(), self.height(), self.k()) {
            (false, ..) => Ok(self.with_renju_table(None)),
            (true, 15, 15, 5) => Ok(self.with_renju_table(Some(&TABLE))),
            (true, ..) => Err(RulesError::Renju),
        }
    }
}
