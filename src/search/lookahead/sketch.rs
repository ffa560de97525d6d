//! A copy of the cells to try moves on, and what a move there would gain.

use crate::vocabulary::Direction;
use crate::{Cell, Game, Player, Rules};
use alloc::vec::Vec;

/// The worth of a stretch that has one mark and is far from full.
pub const STEP: i32 = 8;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub cell: u32,
    pub row: u16,
    pub column: u16,
    /// For each player: how much a mark here adds to their stretches and takes from the other's.
    pub gains: [i32; 2],
    pub wins: [bool; 2],
}

pub struct Sketch {
    pub rules: Rules,
    pub cells: Vec<Cell>,
}

impl Sketch {
    pub fn of(game: &Game) -> Sketch {
        Sketch {
            rules: game.rules(),
            cells: game.grid().cells().to_vec(),
        }
    }

    /// The playable cells within two steps of a cell, or under gravity within two columns.
    pub fn near(&self, cell: usize, mut visit: impl FnMut(usize)) {
        let (width, height) = (self.rules.width(), self.rules.height());
        if self.rules.has_gravity() {
            let column = cell % width;
            for column in column.saturating_sub(2)..width.min(column + 3) {
                // The empty cells of a column come first, so halving finds the last of them.
                let (mut empty, mut filled) = (0, height);
                while empty < filled {
                    let row = empty.midpoint(filled);
                    if self.cells[row * width + column] == Cell::Empty {
                        empty = row + 1;
                    } else {
                        filled = row;
                    }
                }
                if let Some(row) = empty.checked_sub(1) {
                    visit(row * width + column);
                }
            }
            return;
        }
        for direction in Direction::ALL {
            let ((before, after), stride) = (
                direction.room(self.rules, cell),
                direction.stride(self.rules),
            );
            let first = cell - before.min(2) * stride;
            let line = (0..=before.min(2) + after.min(2)).map(|steps| first + steps * stride);
            line.filter(|&cell| self.cells[cell] == Cell::Empty)
                .for_each(&mut visit);
        }
    }

    /// Slides a window of k along each line through an empty cell.
    pub fn rate(&self, cell: usize) -> Candidate {
        let (rules, k) = (self.rules, self.rules.k());
        let (row, column) = rules.locate(cell);
        let mut rated = Candidate {
            cell: cell as u32,
            row: row as u16,
            column: column as u16,
            gains: [0; 2],
            wins: [false; 2],
        };
        for direction in Direction::fitting(rules) {
            let ((before, after), stride) = (direction.room(rules, cell), direction.stride(rules));
            let at = |place: usize| self.cells[cell - before * stride + place * stride];
            let (first, last) = (before.saturating_sub(k - 1), before + after.min(k - 1));
            let mut counts = [0; 3];
            for end in first..=last {
                counts[at(end) as usize] += 1;
                let Some(start) = (end + 1).checked_sub(k).filter(|&start| start >= first) else {
                    continue;
                };
                for player in [Player::X, Player::O] {
                    let (mark, own) = (player.mark(), counts[player.mark() as usize]);
                    let is_too_long = || {
                        (start > 0 && at(start - 1) == mark)
                            || (end < before + after && at(end + 1) == mark)
                    };
                    if counts[player.other().mark() as usize] == 0
                        && !(rules.has_exact_length() && is_too_long())
                    {
                        rated.gains[player as usize] += worth(own + 1, k) - worth(own, k);
                        rated.gains[player.other() as usize] += worth(own, k);
                        rated.wins[player as usize] |= own + 1 == k;
                    }
                }
                counts[at(start) as usize] -= 1;
            }
        }
        rated
    }

    /// Whether a mark in one cell can change the rating of the other.
    pub fn share_a_stretch(&self, a: &Candidate, b: &Candidate) -> bool {
        let (rows, columns) = (a.row.abs_diff(b.row), a.column.abs_diff(b.column));
        let reach = self.rules.k() + usize::from(self.rules.has_exact_length());
        (rows == 0 || columns == 0 || rows == columns) && usize::from(rows.max(columns)) < reach
    }
}

/// The worth of an open stretch that holds this many of one player's marks.
fn worth(marks: usize, k: usize) -> i32 {
    match k - marks {
        _ if marks == 0 => 0,
        gaps @ 0..4 => [400, 120, 40, 6][gaps] * STEP,
        _ => STEP + (marks * 4 * STEP as usize / k) as i32,
    }
}
