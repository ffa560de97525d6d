//! The moves of a large game, in order.

use super::Large;
use crate::engine::row_bits::{CellSet, EmptyCells, NearMarks, RowBitsJob, WinningCells};
use crate::types::Either::{Left, Right};
use crate::types::Method;
use crate::{Cell, Player, Rules, Status};
use alloc::vec;
use alloc::vec::Vec;

impl Large {
    #[inline]
    pub fn legal_moves(&self, status: Status) -> impl Iterator<Item = usize> + Clone {
        if self.rules.method() == Method::RowBits && !self.rules.has_gravity() && !status.is_over()
        {
            Left(self.allowed(EmptyCells(&self.cells).run_brief(self.rules), status))
        } else {
            Right(self.scan_for_moves(status))
        }
    }

    #[inline(always)]
    fn allowed(&self, mut cells: CellSet, status: Status) -> CellSet {
        if self.stones().is_some() {
            self.each_foul(status, &mut |cell| cells.remove(cell));
        }
        cells
    }

    /// Kept out of line, so that other rules pay only for a branch.
    #[cold]
    fn each_foul(&self, status: Status, visit: &mut dyn FnMut(usize)) {
        if let (Some(stones), Status::ToMove(Player::X)) = (self.stones(), status) {
            stones.forbidden().for_each(visit);
        }
    }

    /// Renju comes here only under gravity, or once it is over.
    #[inline]
    fn scan_for_moves(&self, status: Status) -> impl Iterator<Item = usize> + Clone {
        if status.is_over() || !self.rules.has_gravity() {
            let cells = if status.is_over() {
                &[]
            } else {
                &self.cells[..]
            };
            return Left((0..cells.len()).filter(|&cell| cells[cell] == Cell::Empty));
        }
        let mut foul_columns = 0_u16;
        if self.stones().is_some() {
            self.each_foul(status, &mut |cell| {
                let column = self.rules.locate(cell).1;
                foul_columns |= u16::from(self.landing(column) == Some(cell)) << column;
            });
        }
        let is_allowed =
            move |&column: &usize| foul_columns == 0 || foul_columns >> column & 1 == 0;
        Right(
            (0..self.room.len())
                .filter(is_allowed)
                .filter_map(|column| self.landing(column)),
        )
    }

    #[inline]
    pub fn winning_cells(&self, player: Player) -> impl Iterator<Item = usize> + Clone {
        if self.rules.method() == Method::RowBits {
            Left(WinningCells(&self.cells, player).run_brief(self.rules))
        } else {
            Right(self.scan_for_winning_cells(player))
        }
    }

    #[inline]
    fn scan_for_winning_cells(&self, player: Player) -> impl Iterator<Item = usize> + Clone {
        // Unless k is 1, such a cell touches one of the player's marks. That rules most rows out.
        let (width, height) = (self.rules.width(), self.rules.height());
        let is_near_marks = move |row: &usize| {
            let around = &self.cells[row.saturating_sub(1) * width..height.min(row + 2) * width];
            self.rules.k() == 1
                || around.iter().fold(0, |any, &cell| any | cell as u8) & player.mark() as u8 != 0
        };
        let cells = (0..height)
            .filter(is_near_marks)
            .flat_map(move |row| row * width..(row + 1) * width);
        cells.filter(move |&cell| self.would_win(cell, player))
    }

    #[inline]
    pub fn winning_moves(
        &self,
        is_over: bool,
        player: Player,
    ) -> impl Iterator<Item = usize> + Clone {
        if is_over || self.rules.has_gravity() {
            // A winning move is never a foul, so White's moves serve for both.
            let status = if is_over {
                Status::Draw
            } else {
                Status::ToMove(Player::O)
            };
            Left(
                self.scan_for_moves(status)
                    .filter(move |&cell| self.would_win(cell, player)),
            )
        } else {
            Right(self.winning_cells(player))
        }
    }

    #[inline]
    pub fn moves_near(
        &self,
        status: Status,
        distance: usize,
    ) -> impl Iterator<Item = usize> + Clone {
        let distance = distance.min(Rules::MAX_SIDE);
        if status.is_over() || self.rules.has_gravity() {
            Left(
                self.scan_for_moves(status)
                    .filter(move |&cell| self.is_near_a_column(cell, distance)),
            )
        } else if self.rules.method() == Method::RowBits {
            Right(Left(self.allowed(
                NearMarks(&self.cells, distance).run_brief(self.rules),
                status,
            )))
        } else {
            Right(Right(self.scan_for_moves_near(distance)))
        }
    }

    /// Under gravity a column's marks reach down to the bottom, so only the top one matters.
    #[inline]
    fn is_near_a_column(&self, cell: usize, distance: usize) -> bool {
        let (row, column) = self.rules.locate(cell);
        let columns = column.saturating_sub(distance)..self.room.len().min(column + distance + 1);
        let highest = self.room[columns]
            .iter()
            .fold(u16::MAX, |least, &room| least.min(room));
        usize::from(highest) < self.rules.height().min(row + distance + 1)
    }

    /// A square window passes over the board, and its marks are counted as they enter and leave. So
    /// the time does not grow with the distance.
    #[inline]
    fn scan_for_moves_near(&self, distance: usize) -> impl Iterator<Item = usize> + Clone {
        let (width, height) = (self.rules.width(), self.rules.height());
        let mut by_column: Vec<u32> = vec![0; width];
        let count_row = move |by_column: &mut [u32], row: Option<usize>, change: i32| {
            let cells = row
                .filter(|&row| row < height)
                .map_or(&[][..], |row| &self.cells[row * width..]);
            for (count, &cell) in by_column.iter_mut().zip(cells) {
                *count = count.wrapping_add_signed(change * i32::from(cell != Cell::Empty));
            }
        };
        (0..distance).for_each(|row| count_row(&mut by_column, Some(row), 1));
        let (mut row, mut column, mut in_window) = (0, 0, 0);
        (0..self.cells.len()).filter(move |&cell| {
            if column == 0 {
                count_row(&mut by_column, Some(row + distance), 1);
                count_row(&mut by_column, row.checked_sub(distance + 1), -1);
                in_window = by_column.iter().take(distance).sum();
            }
            in_window += by_column.get(column + distance).unwrap_or(&0);
            in_window -= column
                .checked_sub(distance + 1)
                .map_or(0, |left| by_column[left]);
            (row, column) = if column + 1 == width {
                (row + 1, 0)
            } else {
                (row, column + 1)
            };
            in_window > 0 && self.cells[cell] == Cell::Empty
        })
    }
}
