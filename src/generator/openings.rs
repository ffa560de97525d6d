//! Builds connect four's opening book: the results after eight moves, and by retrograde analysis
//! those of every earlier position.
//!
//! `openings.txt`, which `examples/openings.rs` writes, has a line for each distribution of eight
//! marks among the columns, without mirror images. A line has the seven heights, a space, and a
//! result for each of the 70 colourings. To order those, read the marks column by column from the
//! bottom left, as a binary number with 1 for X. X is to move.
//!
//! | result | meaning |
//! | --- | --- |
//! | `1` to `9`, `a` to `y` | the moves left, in base 36; X wins if that is odd, and O if it is even |
//! | `=` | a draw |
//! | `-` | a player has a line already |

use crate::index::{Columns, DRAW, EMPTY, HEIGHT, MAX_MARKS, PLACES, UNKNOWN, height, place};

const AFTER_EIGHT_MOVES: &str = include_str!("../variants/connect_four/openings.txt");
/// No moves are left, and 0 is even, so the player to move has lost.
const LOST: u8 = 0;
const NOT_VISITED: u8 = u8::MAX;

pub fn table() -> Vec<u8> {
    let mut table = vec![NOT_VISITED; PLACES];
    let colourings = colourings(MAX_MARKS);
    for line in AFTER_EIGHT_MOVES.lines() {
        let (heights, results) = line.split_once(' ').expect("a line has a space");
        let heights = std::array::from_fn(|column| heights.as_bytes()[column] - b'0');
        for (&colouring, result) in colourings.iter().zip(results.chars()) {
            table[place(columns(heights, colouring))] = match result {
                '=' => DRAW,
                '-' => LOST,
                moves => moves.to_digit(36).expect("a result is a digit") as u8,
            };
        }
    }
    for marks in (0..MAX_MARKS).rev() {
        fill_layer(&mut table, marks);
    }
    for entry in &mut table {
        *entry = UNKNOWN.min(*entry);
    }
    table
}

fn fill_layer(table: &mut [u8], marks: usize) {
    for columns in layer(marks) {
        let index = place(columns);
        if table[index] == NOT_VISITED {
            table[index] = match marks {
                7 if first_player_has_line(columns) => LOST,
                _ => best_of_replies(table, columns, marks),
            };
        }
    }
}

/// The entry of a position with no line, by minimax over the entries one move later.
fn best_of_replies(table: &[u8], columns: Columns, marks: usize) -> u8 {
    let (mut fastest_win, mut slowest_loss, mut can_draw) = (u8::MAX, 0, false);
    for column in (0..7).filter(|&column| height(columns[column]) < HEIGHT) {
        let mut after = columns;
        after[column] = after[column] << 1 | u8::from(marks.is_multiple_of(2));
        match table[place(after)] {
            UNKNOWN.. => return UNKNOWN,
            DRAW => can_draw = true,
            moves if moves % 2 == 0 => fastest_win = fastest_win.min(moves + 1),
            moves => slowest_loss = slowest_loss.max(moves + 1),
        }
    }
    match fastest_win {
        u8::MAX if can_draw => DRAW,
        u8::MAX => slowest_loss,
        moves => moves,
    }
}

/// Every position with this many marks, even an unreachable one, since a game may start from any.
fn layer(marks: usize) -> impl Iterator<Item = Columns> {
    let colourings = colourings(marks);
    let coloured = move |heights| {
        Vec::from_iter(
            colourings
                .iter()
                .map(|&colouring| columns(heights, colouring)),
        )
    };
    stackings(marks).into_iter().flat_map(coloured)
}

/// After seven moves a line must be a row or a column, since a diagonal needs ten marks.
fn first_player_has_line(columns: Columns) -> bool {
    let marks = |column: u8| column ^ 1 << height(column);
    let is_at_bottom = |&column: &u8| column != EMPTY && marks(column) >> (height(column) - 1) == 1;
    columns
        .iter()
        .any(|&column| marks(column) >> marks(column).trailing_zeros().min(7) == 0b1111)
        || columns.windows(4).any(|four| four.iter().all(is_at_bottom))
}

/// Every distribution of the marks among seven columns of six cells.
fn stackings(marks: usize) -> Vec<[u8; 7]> {
    // This is stars and bars: seven columns have six dividers, which are arranged among the marks.
    let rows = (0..1_u32 << (marks + 6)).filter(|row| row.count_ones() as usize == marks);
    let heights = |mut row: u32| {
        [0; 7].map(|_| {
            let height = row.trailing_ones();
            row >>= height + 1;
            height as u8
        })
    };
    rows.map(heights)
        .filter(|heights| !heights.contains(&7))
        .collect()
}

/// Each colouring has a bit for each mark, which is set for the first player's.
fn colourings(marks: usize) -> Vec<u32> {
    let is_fair = |bits: &u32| bits.count_ones() as usize == marks.div_ceil(2);
    (0..1 << marks).filter(is_fair).collect()
}

fn columns(heights: [u8; 7], mut colouring: u32) -> Columns {
    let mut columns = [EMPTY; 7];
    for column in (0..7).rev() {
        let lid = 1 << heights[column];
        columns[column] = (lid | (colouring % lid)) as u8;
        colouring /= lid;
    }
    columns
}
