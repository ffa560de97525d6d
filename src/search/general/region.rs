//! Crops a huge board to the part near the marks, so that it costs no more than a large one.
//!
//! Rows and columns that are far from every mark are dropped. What is left is a smaller board, with
//! a wall wherever something was dropped, so that no line runs across the join.

use crate::{Cell, Game, Rules};
use alloc::vec;
use alloc::vec::Vec;

/// Marks are included, the latest first, for as long as the region stays within this many cells.
const MAX_CELLS: usize = 1 << 17;
/// A four is made within two cells of its player's marks. So a VCF of eight fours, with its last
/// move and the blocks, stays within this distance of the marks that it starts from.
const MARGIN: usize = 20;

#[derive(Clone)]
pub struct Region {
    /// The game's rules, on the smaller board.
    pub rules: Rules,
    whole: Rules,
    /// The game's row for each row here, or `None` for a wall.
    rows: Vec<Option<u16>>,
    columns: Vec<Option<u16>>,
}

impl Region {
    pub fn of(game: &Game) -> Option<Region> {
        let (whole, cells) = (game.rules(), game.grid().cells());
        // `Ratings` handles exact length, and `Board` gravity. Fouls are excluded only at the root.
        let (_exact_length, _gravity, _renju) = whole.options();
        let margin = if cells.len() <= MAX_CELLS {
            MARGIN.max(whole.k())
        } else {
            MARGIN
        };
        let (mut rows, mut columns) = (Axis::new(whole.height()), Axis::new(whole.width()));
        let marks = (0..cells.len()).filter(|&cell| cells[cell] != Cell::Empty);
        let first_move = marks.clone().next().is_none().then(|| middle(game));
        for cell in game.history().rev().chain(marks).chain(first_move) {
            // One more mark adds at most its own line, two margins and a wall.
            let most = |axis: &Axis| axis.is_kept.len().min(axis.len + 2 * margin + 2);
            if most(&rows) * most(&columns) > MAX_CELLS {
                break;
            }
            let (row, column) = whole.locate(cell);
            rows.keep_near(row, margin);
            columns.keep_near(column, margin);
        }
        let (rows, columns) = (rows.lines(), columns.lines());
        let k = whole.k().min(rows.len().max(columns.len()));
        let rules = whole.resized(columns.len(), rows.len(), k)?;
        Some(Region {
            rules,
            whole,
            rows,
            columns,
        })
    }

    /// The game's cell for a cell of the region, or `None` in a wall.
    pub fn in_game(&self, cell: usize) -> Option<usize> {
        let (row, column) = self.rules.locate(cell);
        self.whole
            .cell(self.rows[row]?.into(), self.columns[column]?.into())
    }
}

/// The central move of an empty board.
pub fn middle(game: &Game) -> usize {
    let (width, height) = (game.rules().width(), game.rules().height());
    game.landing(width / 2)
        .unwrap_or(height / 2 * width + width / 2)
}

/// The rows, or the columns.
struct Axis {
    has_mark: Vec<bool>,
    is_kept: Vec<bool>,
    /// An upper bound on the lines that are kept and the walls between them.
    len: usize,
}

impl Axis {
    fn new(len: usize) -> Axis {
        Axis {
            has_mark: vec![false; len],
            is_kept: vec![false; len],
            len: 0,
        }
    }

    fn keep_near(&mut self, line: usize, margin: usize) {
        if !core::mem::replace(&mut self.has_mark[line], true) {
            let near = line.saturating_sub(margin)..self.is_kept.len().min(line + margin + 1);
            let near = &mut self.is_kept[near];
            let added = near.iter().filter(|&&is_kept| !is_kept).count();
            self.len += added + usize::from(added == near.len());
            near.fill(true);
        }
    }

    fn lines(&self) -> Vec<Option<u16>> {
        let mut lines = Vec::new();
        for line in (0..self.is_kept.len()).filter(|&line| self.is_kept[line]) {
            if !lines.is_empty() && !self.is_kept[line - 1] {
                lines.push(None);
            }
            lines.push(Some(line as u16));
        }
        lines
    }
}
