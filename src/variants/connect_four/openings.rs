//! The opening book: perfect play in the first eight moves, from a table that `build.rs` writes.

use super::index::{Columns, DRAW, EMPTY, MAX_MARKS, PLACES, UNKNOWN, place};
use super::position::{ConnectFour, SHAPE};
use crate::engine::bitboard::{Bits, State};
use crate::{Forecast, Player, Status};

/// For each position, the moves until it is won, or else `DRAW`. The winner moves last, so an odd
/// number is a win for the player to move.
static OPENINGS: &[u8; PLACES] = include_bytes!(concat!(env!("OUT_DIR"), "/openings.bin"));

impl ConnectFour {
    /// The result of perfect play, by one index into a table. `None` after more than eight moves.
    /// Needs the `openings` feature, which `search` turns on.
    ///
    /// ```
    /// use noughts::{ConnectFour, Player};
    ///
    /// let start = ConnectFour::start(Player::X);
    /// assert_eq!(start.opening().unwrap().to_string(), "X wins in 41 moves");
    ///
    /// let wins = |&column: &usize| {
    ///     start.play(column).is_ok_and(|after| after.opening().unwrap().winner() == Some(Player::X))
    /// };
    /// assert!(start.legal_columns().into_iter().filter(wins).eq([3]));
    /// ```
    pub fn opening(self) -> Option<Forecast> {
        match self.status() {
            Status::ToMove(mover) => look_up(self.state(), mover),
            over => (self.moves_played() <= MAX_MARKS).then_some(Forecast::new(over.winner(), 0)),
        }
    }
}

/// Looks up a position in which nobody has a line.
pub fn look_up(state: State, mover: Player) -> Option<Forecast> {
    let marks = state.occupied().count_ones() as usize;
    if marks > MAX_MARKS {
        return None;
    }
    let firsts = if marks.is_multiple_of(2) {
        state.mine
    } else {
        state.theirs
    };
    let mut columns: Columns = [EMPTY; _];
    // With the bits reversed, the cells come from the bottom up.
    for cell in Bits(state.occupied().reverse_bits()).map(|bit| 63 - bit) {
        let column = &mut columns[cell % SHAPE.rules.width()];
        *column = *column << 1 | (firsts >> cell & 1) as u8;
    }
    match OPENINGS[place(columns)] {
        UNKNOWN => None,
        DRAW => Some(Forecast::new(
            None,
            (SHAPE.rules.cell_count() - marks) as u8,
        )),
        moves if moves % 2 == 1 => Some(Forecast::new(Some(mover), moves)),
        moves => Some(Forecast::new(Some(mover.other()), moves)),
    }
}
