//! What a scan has found so far.

use crate::engine::walk::{Direction, Run};
use crate::grid::last_move::wins_along;
use crate::{Cell, Grid, Line, Winner};

/// At most four lines meet in a cell, so no legal board has more.
const MAX_LINES: usize = 4;

pub struct Found {
    /// The bits of the players who are known to have a line.
    players: u8,
    /// The bits of the players whose lines would still be news.
    pub wanted: u8,
    /// Every line so far, with the direction in which it was found. `None` if the lines are not
    /// wanted, or there are too many.
    lines: Option<[Option<(Line, Direction)>; MAX_LINES]>,
}

impl Found {
    pub const WINNER_ONLY: Found = Found {
        players: 0,
        wanted: Winner::Both as u8,
        lines: None,
    };
    pub const WITH_LINES: Found = Found {
        players: 0,
        wanted: Winner::Both as u8,
        lines: Some([None; MAX_LINES]),
    };

    #[inline]
    pub fn winner(&self) -> Winner {
        Winner::from_bits(self.players)
    }

    /// All the lines, in no order, unless there are more than `MAX_LINES`.
    #[inline]
    pub fn lines(&self) -> Option<[Option<Line>; MAX_LINES]> {
        Some(self.lines?.map(|found| found.map(|(line, _)| line)))
    }

    /// Walks the run through a cell, and notes it if it wins.
    #[inline]
    pub fn walk(&mut self, grid: Grid<'_>, cell: usize, direction: Direction) {
        let mark = grid.cells[cell];
        if self.is_news(mark, cell, direction)
            && wins_along(grid.rules, grid.cells, cell, mark, direction)
        {
            self.note(grid, cell, direction);
        }
    }

    /// Notes a run that is known to win. Says whether any more lines are wanted.
    #[inline]
    pub fn add(&mut self, grid: Grid<'_>, cell: usize, direction: Direction) -> bool {
        if self.is_news(grid.cells[cell], cell, direction) {
            self.note(grid, cell, direction);
        }
        self.lines.is_some()
    }

    #[inline]
    fn is_news(&self, mark: Cell, cell: usize, direction: Direction) -> bool {
        mark as u8 & self.wanted != 0 && !self.has_line_through(cell, direction)
    }

    #[inline]
    fn note(&mut self, grid: Grid<'_>, cell: usize, direction: Direction) {
        self.players |= grid.cells[cell] as u8;
        self.keep_line(grid, cell, direction);
        if self.lines.is_none() {
            self.wanted &= !self.players;
        }
    }

    /// A long line is met many times, and must be measured only once.
    fn has_line_through(&self, cell: usize, direction: Direction) -> bool {
        let mut lines = self.lines.iter().flatten().flatten();
        lines.any(|&(line, along)| along == direction && line.steps_to(cell).is_some())
    }

    fn keep_line(&mut self, grid: Grid<'_>, cell: usize, direction: Direction) {
        let mark = grid.cells[cell];
        let (Some(lines), Some(player)) = (&mut self.lines, mark.player()) else {
            return;
        };
        let holds = |cell: usize| grid.cells[cell] == mark;
        let line = Run::through(grid.rules, cell, direction, usize::MAX, holds).line_of(player);
        // Under k = 1 a lone cell is the same line in several directions.
        match lines
            .iter_mut()
            .find(|slot| slot.is_none_or(|(kept, _)| kept == line))
        {
            Some(slot) => *slot = Some((line, direction)),
            None => self.lines = None,
        }
    }
}
