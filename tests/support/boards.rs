//! Seeded boards of every kind that a judge must tell apart, made without the library's help.

use fastrand::Rng;
use noughts::{Cell, Player, Rules};

/// Random cells, games, or lines that meet.
pub fn any(rng: &mut Rng, rules: Rules) -> Vec<Cell> {
    match rng.u8(..4) {
        0 => scattered(rng, rules),
        1 => played(rng, rules),
        _ => lines_through_a_cell(rng, rules),
    }
}

/// Each cell is drawn by itself, so few of these are legal.
pub fn scattered(rng: &mut Rng, rules: Rules) -> Vec<Cell> {
    let (xs, marks) = (rng.u8(..), rng.u8(..));
    let cell = |_| match (rng.u8(..) <= marks, rng.u8(..) <= xs) {
        (false, _) => Cell::Empty,
        (true, true) => Cell::X,
        (true, false) => Cell::O,
    };
    (0..rules.cell_count()).map(cell).collect()
}

/// Any number of random moves, heedless of wins.
pub fn played(rng: &mut Rng, rules: Rules) -> Vec<Cell> {
    let mut cells = vec![Cell::Empty; rules.cell_count()];
    let moves = rng.usize(..cells.len() * 9 / 8 + 2).min(cells.len());
    for turn in 0..moves {
        put_anywhere(
            rng,
            rules,
            &mut cells,
            [rules.first(), rules.first().other()][turn % 2],
        );
    }
    cells
}

/// One to four runs of a player's, of k to 2k cells, through one cell or now and then another. Other
/// marks are added to hold them up, to bury some, and to make that player the last to move.
pub fn lines_through_a_cell(rng: &mut Rng, rules: Rules) -> Vec<Cell> {
    let (width, k) = (rules.width(), rules.k() as isize);
    let mut cells = vec![Cell::Empty; rules.cell_count()];
    let winner = [Player::X, Player::O][rng.usize(..2)];
    let meeting = rng.usize(..cells.len());
    for _ in 0..rng.u8(1..=4) {
        let cell = if rng.u8(..6) == 0 {
            rng.usize(..cells.len())
        } else {
            meeting
        };
        let (down, right) = [(0, 1), (1, 0), (1, 1), (1, -1)][rng.usize(..4)];
        let len = if rng.bool() { k } else { rng.isize(k..=2 * k) };
        let first = -rng.isize(0..len);
        for step in first..first + len {
            let row = (cell / width).wrapping_add_signed(step * down);
            if let Some(cell) = rules.cell(row, (cell % width).wrapping_add_signed(step * right)) {
                cells[cell] = winner.into();
            }
        }
    }
    for cell in width..cells.len() {
        if rules.has_gravity() && cells[cell] == Cell::Empty && cells[cell - width] != Cell::Empty {
            cells[cell] = [Cell::X, Cell::O][(cell % width / 2 + cell / width) % 2];
        }
    }
    let count =
        |player: Player| cells.iter().filter(|&&cell| cell == player.into()).count() as isize;
    let surplus = count(winner) - count(winner.other()) - isize::from(winner == rules.first());
    for _ in 0..surplus.abs() {
        put_anywhere(
            rng,
            rules,
            &mut cells,
            if surplus > 0 { winner.other() } else { winner },
        );
    }
    cells
}

/// Marks an empty cell, if there is one, and lets the mark fall.
fn put_anywhere(rng: &mut Rng, rules: Rules, cells: &mut [Cell], player: Player) {
    let start = rng.usize(..cells.len());
    let mut onwards = (start..cells.len()).chain(0..start);
    let Some(mut cell) = onwards.find(|&cell| cells[cell] == Cell::Empty) else {
        return;
    };
    while rules.has_gravity() && cells.get(cell + rules.width()) == Some(&Cell::Empty) {
        cell += rules.width();
    }
    cells[cell] = player.into();
}
