//! Lazy scans for moves, on the boards that row bitboards do not serve.

use super::Large;
use crate::{Cell, Player};
use alloc::vec;
use alloc::vec::Vec;
use core::iter;
use core::ops::Range;

/// A lazy pass over the cells, or over the columns if the filter is for landing cells.
#[derive(Clone)]
pub struct Scan<'a> {
    pub game: &'a Large,
    pub indexes: Range<usize>,
    pub filter: Filter,
    pub foul_columns: u16,
}

#[derive(Clone, Copy)]
pub enum Filter {
    Empty,
    Winning(Player),
    Column,
    Landing,
    WinningLanding(Player),
    NearLanding(u16),
}

impl Iterator for Scan<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if let Filter::Empty = self.filter {
            return self
                .indexes
                .find(|&cell| self.game.cells[cell] == Cell::Empty);
        }
        // The call takes a copy, so that a caller's loop can keep its iterator in registers.
        let (cell, rest) = self.clone().advanced();
        self.indexes.start = rest;
        cell
    }

    #[inline]
    fn fold<B, F: FnMut(B, usize) -> B>(mut self, initial: B, step: F) -> B {
        let cells = &self.game.cells;
        match self.filter {
            Filter::Empty => self
                .indexes
                .filter(|&cell| cells[cell] == Cell::Empty)
                .fold(initial, step),
            _ => iter::from_fn(|| self.next()).fold(initial, step),
        }
    }
}

impl Scan<'_> {
    /// Returns the next cell, and the index from which the scan goes on.
    fn advanced(self) -> (Option<usize>, usize) {
        let Scan {
            game,
            mut indexes,
            filter,
            foul_columns,
        } = self;
        while let Some(index) = indexes.next() {
            let is_legal = |_: &usize| foul_columns == 0 || foul_columns >> index & 1 == 0;
            let landing = || game.landing(index).filter(is_legal);
            let found = match filter {
                Filter::Winning(player) if !game.may_win_from(index, player) => {
                    indexes.start = index + game.rules.width();
                    None
                }
                Filter::Winning(player) => Some(index).filter(|&cell| game.would_win(cell, player)),
                Filter::WinningLanding(player) => {
                    landing().filter(|&cell| game.would_win(cell, player))
                }
                Filter::NearLanding(distance) => {
                    landing().filter(|&cell| game.is_near_a_column(cell, distance.into()))
                }
                Filter::Column => landing().map(|_| index),
                Filter::Landing | Filter::Empty => landing(),
            };
            if found.is_some() {
                return (found, indexes.start);
            }
        }
        (None, indexes.end)
    }
}

/// A sliding box filter, which finds the cells within `distance` of a mark. Marks are counted as
/// their rows enter and leave the box, so the time does not grow with the distance.
#[derive(Clone)]
pub struct BoxFilter<'a> {
    game: &'a Large,
    distance: usize,
    /// The box is centred on the row before this cell.
    row_end: usize,
    /// Entry `c` counts the marks that lie in the box's rows, to the left of column `c`.
    prefix_sums: Vec<u32>,
}

impl<'a> BoxFilter<'a> {
    pub fn new(game: &'a Large, distance: usize) -> BoxFilter<'a> {
        let prefix_sums = vec![0; game.rules.width() + 1];
        let mut filter = BoxFilter {
            game,
            distance,
            row_end: 0,
            prefix_sums,
        };
        (0..distance).for_each(|row| filter.count_row(row, 1));
        filter
    }

    /// A row that is off the board changes nothing.
    #[inline]
    fn count_row(&mut self, row: usize, change: i32) {
        let cells = self
            .game
            .cells
            .chunks_exact(self.game.rules.width())
            .nth(row);
        let mut marks = 0;
        for (sum, &cell) in self.prefix_sums[1..]
            .iter_mut()
            .zip(cells.unwrap_or_default())
        {
            marks += change * i32::from(cell != Cell::Empty);
            *sum = sum.wrapping_add_signed(marks);
        }
    }

    /// The cells must be asked about in ascending order.
    #[inline(always)]
    pub fn accepts(&mut self, cell: usize) -> bool {
        let (width, distance) = (self.game.rules.width(), self.distance);
        while cell >= self.row_end {
            let row = self.row_end / width;
            self.count_row(row + distance, 1);
            self.count_row(row.wrapping_sub(distance + 1), -1);
            self.row_end += width;
        }
        let column = cell + width - self.row_end;
        self.prefix_sums[width.min(column + distance + 1)]
            > self.prefix_sums[column.saturating_sub(distance)]
    }
}

impl Large {
    /// False if this cell starts a row that has no winning cell. Unless k is 1, a winning cell
    /// touches one of the player's marks, which rules most rows out.
    fn may_win_from(&self, cell: usize, player: Player) -> bool {
        let width = self.rules.width();
        let around =
            &self.cells[cell.saturating_sub(width)..self.cells.len().min(cell + 2 * width)];
        let marks = || around.iter().fold(0, |any, &cell| any | cell as u8);
        self.rules.locate(cell).1 > 0 || self.rules.k() == 1 || marks() & player.mark() as u8 != 0
    }

    /// Under gravity a column's marks reach down to the bottom, so only its top one matters.
    fn is_near_a_column(&self, cell: usize, distance: usize) -> bool {
        let (row, column) = self.rules.locate(cell);
        let columns = column.saturating_sub(distance)..self.room.len().min(column + distance + 1);
        let highest = self.room[columns].iter().copied().fold(u16::MAX, u16::min);
        usize::from(highest) < self.rules.height().min(row + distance + 1)
    }
}
