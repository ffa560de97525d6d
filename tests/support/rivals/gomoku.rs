//! 15×15 with k = 5, both known to the compiler.

use super::{from_bits, status_of};
use noughts::{Cell, Player, Standing, Status, Winner};

const SIDE: isize = 15;
const K: isize = 5;
const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// How many more of the same mark follow a cell, up to K - 1.
#[inline]
fn repeats(cells: &[Cell], (row, column): (isize, isize), (down, right): (isize, isize)) -> isize {
    let mark = cells[(row * SIDE + column) as usize];
    let same = |steps: &isize| {
        let (row, column) = (row + steps * down, column + steps * right);
        (0..SIDE).contains(&row)
            && (0..SIDE).contains(&column)
            && cells[(row * SIDE + column) as usize] == mark
    };
    (1..K).take_while(same).count() as isize
}

/// Looks in four directions from each mark, and stops at the first line.
pub fn scan(cells: &[Cell]) -> Winner {
    for row in 0..SIDE {
        for column in 0..SIDE {
            let mark = cells[(row * SIDE + column) as usize];
            let wins = |&direction| repeats(cells, (row, column), direction) == K - 1;
            if mark != Cell::Empty && DIRECTIONS.iter().any(wins) {
                return from_bits(mark as u8);
            }
        }
    }
    Winner::Nobody
}

/// Whether a line passes through the cell just played.
#[inline]
pub fn walk(cells: &[Cell], cell: usize) -> bool {
    let place = (cell as isize / SIDE, cell as isize % SIDE);
    DIRECTIONS.iter().any(|&(down, right)| {
        repeats(cells, place, (down, right)) + repeats(cells, place, (-down, -right)) >= K - 1
    })
}

/// Copies the rows into 16 bytes each, so that no line wraps, and ANDs five cells in each direction
/// with no branch.
#[inline]
pub fn padded_scan<T: Copy + Into<u8>>(cells: &[T; 225]) -> Winner {
    let mut padded = [0; 16 * 20];
    for (row, cells) in cells.as_chunks::<15>().0.iter().enumerate() {
        padded[16 * row..][..15].copy_from_slice(&cells.map(T::into));
    }
    let held = |starts: usize, stride: usize| {
        let five = |start: usize| (0..5).fold(3, |held, step| held & padded[start + step * stride]);
        (0..starts).fold(0, |any, start| any | five(start))
    };
    from_bits(held(16 * 15, 1) | held(16 * 11, 15) | held(16 * 11, 16) | held(16 * 11, 17))
}

/// Checks, counts and scans. Unlike the crate, it does not ask whether one move made every line.
#[inline]
pub fn standing(bytes: &[u8; 225]) -> Standing {
    if bytes.iter().fold(0, |most, &byte| byte.max(most)) > 2 {
        return Standing::Invalid;
    }
    let count = |bit: u8| bytes.iter().map(|byte| byte >> bit & 1).sum::<u8>().into();
    status_of([count(0), count(1)], 225, padded_scan(bytes)).into()
}

/// A random game from the empty board, which shuffles the cells as it goes.
pub fn playout(rng: &mut fastrand::Rng) -> (Status, [Cell; 225]) {
    let mut cells = [Cell::Empty; 225];
    let mut order: [u8; 225] = std::array::from_fn(|cell| cell as u8);
    for turn in 0..225 {
        order.swap(turn, rng.usize(turn..225));
        let (cell, player) = (usize::from(order[turn]), [Player::X, Player::O][turn % 2]);
        cells[cell] = player.into();
        if walk(&cells, cell) {
            return (Status::Won(player), cells);
        }
    }
    (Status::Draw, cells)
}
