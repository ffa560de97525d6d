//! A grid taken apart into its rows, columns and diagonals.

use super::Grid;
use crate::Cell;
use crate::types::Direction;

impl Grid<'_> {
    /// Each row from the top, left to right.
    ///
    /// ```
    /// # use noughts::{Grid, Rules};
    /// fn text(line: impl Iterator<Item = noughts::Cell>) -> String {
    ///     line.map(char::from).collect()
    /// }
    ///
    /// let grid = Grid::from_bytes(Rules::new(3, 2, 2)?, &[1, 2, 0, 0, 1, 2])?;
    /// assert!(grid.rows().map(text).eq(["XO.", ".XO"]));
    /// assert!(grid.columns().map(text).eq(["X.", "OX", ".O"]));
    /// assert!(grid.diagonals().map(text).eq(["XX", "OO", "O.", ".X"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rows(self) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = Cell>> {
        self.cells
            .chunks(self.rules.width())
            .map(|row| row.iter().copied())
    }

    /// Each column from the left, top to bottom.
    pub fn columns(self) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = Cell>> {
        (0..self.rules.width()).map(move |top| self.onwards_from(top, Direction::Down))
    }

    /// Each diagonal at least k long, top to bottom: those that run down to the right, then those
    /// that run down to the left, each kind in order of its first cell.
    ///
    /// On N×N with k = N these are the two long ones, also when N is 1.
    pub fn diagonals(self) -> impl Iterator<Item = impl ExactSizeIterator<Item = Cell>> {
        let (width, height) = (self.rules.width(), self.rules.height());
        [(Direction::DownRight, 0), (Direction::DownLeft, width - 1)]
            .into_iter()
            .flat_map(move |(direction, side)| {
                let starts = (0..width).chain((1..height).map(move |row| row * width + side));
                starts.map(move |start| self.onwards_from(start, direction))
            })
            .filter(move |diagonal| diagonal.len() >= self.rules.k())
    }

    fn onwards_from(
        self,
        start: usize,
        direction: Direction,
    ) -> impl ExactSizeIterator<Item = Cell> {
        let (_, after) = direction.room(self.rules, start);
        let stride = direction.stride(self.rules);
        (0..after + 1).map(move |step| self.cells[start + step * stride])
    }
}
