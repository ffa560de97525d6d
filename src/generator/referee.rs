//! The rules of 3×3, written to be obviously correct.

use crate::layout::{DESTINATIONS, LINES, PLACE_VALUES};

pub const X: u16 = 1;
pub const O: u16 = 2;

pub type Cells = [u16; 9];

/// The tables hold these as bytes, so the values are those of the library's `Standing`.
#[derive(Clone, Copy)]
pub enum Standing {
    XToMove = 0,
    OToMove = 1,
    XWon = 2,
    OWon = 3,
    Draw = 4,
    WrongCounts = 6,
    BothWon = 7,
    PlayedAfterWin = 8,
    Invalid = 9,
}

pub fn decode(code: u16) -> Cells {
    PLACE_VALUES.map(|place| code / place % 3)
}

fn count(cells: Cells, mark: u16) -> usize {
    cells.iter().filter(|&&cell| cell == mark).count()
}

pub fn has_line(mask: u16) -> bool {
    let holds = |cell: &usize| mask >> cell & 1 == 1;
    LINES.iter().any(|line| line.iter().all(holds))
}

pub fn mask(cells: Cells, player: u16) -> u16 {
    (0..9).map(|i| u16::from(cells[i] == player) << i).sum()
}

/// Bit 0 if X has a line, bit 1 if O has.
pub fn winner(cells: Cells) -> usize {
    usize::from(has_line(mask(cells, X))) | usize::from(has_line(mask(cells, O))) << 1
}

/// How many marks the first player has, and the second.
pub fn counts(cells: Cells, first: u16) -> (usize, usize) {
    (count(cells, first), count(cells, X + O - first))
}

/// Five marks cannot make two lines that share no cell, so on 3×3 the counts settle legality.
pub fn standing_of((firsts, seconds): (usize, usize), winner: usize, first: u16) -> Standing {
    let to_move = match firsts.checked_sub(seconds) {
        Some(0) => first,
        Some(1) => X + O - first,
        _ => return Standing::WrongCounts,
    };
    match (winner, to_move) {
        (0, _) if firsts + seconds == 9 => Standing::Draw,
        (0, X) => Standing::XToMove,
        (0, _) => Standing::OToMove,
        (1, O) => Standing::XWon,
        (2, X) => Standing::OWon,
        (3, _) => Standing::BothWon,
        _ => Standing::PlayedAfterWin,
    }
}

/// The board's code under each symmetry.
pub fn images(cells: Cells) -> [u16; 8] {
    DESTINATIONS.map(|to| {
        (0..9)
            .map(|i| cells[i] * PLACE_VALUES[usize::from(to[i])])
            .sum()
    })
}
