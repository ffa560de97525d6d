//! The board that is being scanned, and what has been found so far.

use crate::engine::walk::{Direction, Run, wins_along};
use crate::{Cell, Line, Rules, Winner};

/// At most four lines meet in a cell, so no legal board has more.
const MAX_LINES: usize = 4;

pub struct Found<'a> {
    pub rules: Rules,
    pub cells: &'a [Cell],
    /// The bits of the players who are known to have a line.
    players: u8,
    /// The bits of the players whose lines are still being looked for.
    pub wanted: u8,
    /// Every line so far, with the direction in which it was found. `None` if the lines are not
    /// wanted, or there are too many.
    lines: Option<[Option<(Line, Direction)>; MAX_LINES]>,
}

impl<'a> Found<'a> {
    #[inline]
    pub fn new(rules: Rules, cells: &'a [Cell], lists_lines: bool) -> Found<'a> {
        Found {
            rules,
            cells,
            players: 0,
            wanted: Winner::Both as u8,
            lines: lists_lines.then_some([None; MAX_LINES]),
        }
    }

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
    pub fn walk(&mut self, cell: usize, direction: Direction) {
        let mark = self.cells[cell];
        if self.is_news(mark, cell, direction)
            && wins_along(self.rules, self.cells, cell, mark, direction)
        {
            self.note(cell, direction);
        }
    }

    /// Records a run that is known to win. Returns whether more lines are wanted.
    #[inline]
    pub fn add(&mut self, cell: usize, direction: Direction) -> bool {
        if self.is_news(self.cells[cell], cell, direction) {
            self.note(cell, direction);
        }
        self.lines.is_some()
    }

    #[inline]
    fn is_news(&self, mark: Cell, cell: usize, direction: Direction) -> bool {
        mark as u8 & self.wanted != 0 && !self.has_line_through(cell, direction)
    }

    #[inline]
    fn note(&mut self, cell: usize, direction: Direction) {
        self.players |= self.cells[cell] as u8;
        self.keep_line(cell, direction);
        if self.lines.is_none() {
            self.wanted &= !self.players;
        }
    }

    /// A long line is met many times, and must be measured only once.
    fn has_line_through(&self, cell: usize, direction: Direction) -> bool {
        let mut lines = self.lines.iter().flatten().flatten();
        lines.any(|&(line, along)| along == direction && line.steps_to(cell).is_some())
    }

    fn keep_line(&mut self, cell: usize, direction: Direction) {
        let mark = self.cells[cell];
        let (Some(lines), Some(player)) = (&mut self.lines, mark.player()) else {
            return;
        };
        let holds = |cell: usize| self.cells[cell] == mark;
        let line = Run::through(self.rules, cell, direction, usize::MAX, holds).line_of(player);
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
