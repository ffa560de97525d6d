//! The opening book: perfect play in the first eight moves, from a table that `build.rs` writes.

use super::index::{Columns, DRAW, EMPTY, HEIGHT, MAX_MARKS, PLACES, UNKNOWN, place};
use super::position::{ConnectFour, SHAPE};
use crate::engine::bitboard::State;
use crate::{Forecast, Player, Status};
use core::hint::select_unpredictable;

const WIDTH: usize = SHAPE.rules.width();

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
    (marks <= MAX_MARKS).then(|| forecast_at(place(columns_of(state, marks)), marks, mover))?
}

/// Each move of an unfinished game, and the forecast after it, if the book has them all.
#[cfg(feature = "search")]
pub fn look_up_moves(state: State, mover: Player) -> Option<alloc::vec::Vec<(usize, Forecast)>> {
    use super::index::{Side, height, place_of};
    let marks = state.occupied().count_ones() as usize;
    let columns @ [a, b, c, d, e, f, g] = (marks < MAX_MARKS).then(|| columns_of(state, marks))?;
    // A full column is left as it is, and skipped below.
    let play = |column: u8| match height(column) {
        HEIGHT => column,
        _ => column << 1 | u8::from(marks.is_multiple_of(2)),
    };
    let (left, right) = (Side::new([a, b, c]), Side::new([g, f, e]));
    let places = [
        place_of(Side::new([play(a), b, c]), d, right),
        place_of(Side::new([a, play(b), c]), d, right),
        place_of(Side::new([a, b, play(c)]), d, right),
        place_of(left, play(d), right),
        place_of(left, d, Side::new([g, f, play(e)])),
        place_of(left, d, Side::new([g, play(f), e])),
        place_of(left, d, Side::new([play(g), f, e])),
    ];
    let mut forecasts = alloc::vec::Vec::with_capacity(WIDTH);
    for column in 0..WIDTH {
        if let Some(row) = (HEIGHT - 1).checked_sub(height(columns[column])) {
            let forecast = forecast_at(places[column], marks + 1, mover.other())?;
            forecasts.push((row * WIDTH + column, forecast));
        }
    }
    Some(forecasts)
}

/// Builds all the columns at once, a row at a time from the bottom, with one in each byte.
#[inline(always)]
fn columns_of(state: State, marks: usize) -> Columns {
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;
    // The product has seven copies of the row, end to end, so its bit 8c is bit c of copy c.
    let to_bytes =
        |cells: u64, row| ((cells >> (WIDTH * row) & 0x7f) * 0x0408_1020_4081) & LOW_BITS;
    let firsts = select_unpredictable(marks.is_multiple_of(2), state.mine, state.theirs);
    let mut columns = LOW_BITS * u64::from(EMPTY);
    for row in (0..HEIGHT).rev() {
        // Adding a column to itself shifts it, which makes room for the new mark.
        columns += (columns & (to_bytes(state.occupied(), row) * 0xff)) + to_bytes(firsts, row);
    }
    let [columns @ .., _] = columns.to_le_bytes();
    columns
}

#[inline(always)]
fn forecast_at(place: usize, marks: usize, mover: Player) -> Option<Forecast> {
    let moves = OPENINGS[place];
    let winner = select_unpredictable(moves % 2 == 1, mover, mover.other());
    let draw = Forecast::new(None, (SHAPE.rules.cell_count() - marks) as u8);
    let win = Forecast::new(Some(winner), moves);
    (moves != UNKNOWN).then_some(select_unpredictable(moves == DRAW, draw, win))
}
