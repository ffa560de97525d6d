//! All that is said about one board.

use crate::advice::Advice;
use crate::read::{Board, Kept};
use noughts::text::{Counting, Notation};
use noughts::{Illegal, Standing, Status, Winner};

pub const STATUS_NAMES: [&str; 6] = [
    "x_to_move",
    "o_to_move",
    "x_won",
    "o_won",
    "draw",
    "illegal",
];

pub fn status_index(status: Result<Status, Illegal>) -> usize {
    status.map_or(STATUS_NAMES.len() - 1, |status| {
        Standing::from(status) as usize
    })
}

pub struct Verdict<'a> {
    pub board: Board<'a>,
    pub winner: Winner,
    pub status: Result<Status, Illegal>,
    pub advice: Advice,
    pub kept: &'a Kept<'a>,
}

impl Verdict<'_> {
    /// The move to a cell, as the input would write it. Past the notation's letters, its number.
    pub fn name(&self, cell: usize) -> String {
        let Board { grid, style, .. } = self.board;
        (style.name_move(grid.rules(), cell)).unwrap_or_else(|_| cell.to_string())
    }

    pub fn names_are_cells(&self) -> bool {
        let Board { grid, style, .. } = self.board;
        let by_default = !grid.rules().has_gravity();
        style
            .notation()
            .map_or(by_default, |notation| notation == Notation::Cells)
            && style.counting() != Some(Counting::FromOne)
    }
}
