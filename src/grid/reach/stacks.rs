//! The state of the search under gravity: each column's progress, and the move ordering.
//!
//! The best move is in the column with the most marks left, so that all finish together. A column
//! whose next two marks are both the mover's gets a bonus. Another column must supply the move
//! between them, so they are best played while many can.

use super::budget::Budget;
use crate::{Cell, Grid, Illegal, Rules};

/// Up to this width, reading every column costs about as much as a move.
pub const NARROW: usize = 64;

#[derive(Clone, Copy, Default)]
pub struct Stack {
    height: u16,
    /// How many of its marks have not been assigned a turn.
    left: u16,
    /// The next mark's priority: positive for X's, negative for O's, and 0 if there is none.
    priority: i16,
}

/// A game can be ordered by building it from the bottom, or by taking it back from the top.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Bottom,
    Top,
}

/// A move's ordering key: its priority, and then how soon its column follows the previous move's.
/// Higher is tried earlier, and 0 stands for no move.
pub type Rank = i32;

fn rank(priority: i16, distance: usize) -> Rank {
    i32::from(priority) * Rules::MAX_SIDE as i32 - distance as i32
}

pub struct Stacks<'a> {
    grid: Grid<'a>,
    stacks: &'a mut [Stack],
    /// The columns of the latest moves, in a ring buffer whose length is a power of two.
    path: &'a mut [u16],
    end: End,
    /// How many marks there are, and how many of them have a turn.
    pub marks: usize,
    pub depth: usize,
    /// These give each column a random bonus, which is below `spread`.
    seed: u64,
    spread: u64,
    /// Upper bounds on X's priorities and O's, outside the last move's column, which is read first.
    /// A scan of a wide board stops on meeting the bound.
    ceilings: [i16; 2],
}

impl<'a> Stacks<'a> {
    /// Measures the columns without `last`. `stacks` must be zeroed, with one for each column.
    pub fn new(
        grid: Grid<'a>,
        last: Option<usize>,
        stacks: &'a mut [Stack],
        path: &'a mut [u16],
    ) -> Stacks<'a> {
        let stacks = &mut stacks[..grid.rules.width()];
        let rows = grid.cells.rchunks_exact(stacks.len());
        for row in rows.take_while(|row| row.iter().any(|&cell| cell != Cell::Empty)) {
            for (stack, &cell) in stacks.iter_mut().zip(row) {
                stack.height += u16::from(cell != Cell::Empty);
            }
        }
        if let Some(last) = last {
            stacks[grid.rules.locate(last).1].height -= 1;
        }
        Stacks {
            grid,
            marks: stacks.iter().map(|stack| usize::from(stack.height)).sum(),
            stacks,
            path,
            end: End::Top,
            depth: 0,
            seed: 0,
            spread: 0,
            ceilings: [0; 2],
        }
    }

    /// How many of the latest moves can be taken back.
    pub fn undo_limit(&self) -> usize {
        self.path.len() - 1
    }

    /// `prefer` must be called next.
    pub fn restart(&mut self, end: End) {
        (self.end, self.depth) = (end, 0);
        for stack in self.stacks.iter_mut() {
            stack.left = stack.height;
        }
    }

    /// Gives the columns new bonuses, and returns how many it read.
    pub fn prefer(&mut self, seed: u64, spread: usize) -> usize {
        (self.seed, self.spread, self.ceilings) = (seed, spread as u64, [0; 2]);
        for column in 0..self.stacks.len() {
            self.set_left(column, self.stacks[column].left);
            self.raise_ceiling(column);
        }
        self.stacks.len()
    }

    /// The mover's best column that ranks below `tried`, and how many columns were read.
    #[inline]
    pub fn best_below(&mut self, tried: Rank) -> (Option<usize>, usize) {
        let mover = (self.turn() + self.grid.rules.first() as usize) % 2;
        let (width, start, ceiling) = (self.stacks.len(), self.last_column(), self.ceilings[mover]);
        let (earlier, later) = self.stacks.split_at(start);
        let (mut best, mut highest, mut visited) = (0, 0, 0);
        for stack in later.iter().chain(earlier) {
            let priority = stack.priority * [1, -1][mover];
            let rank = rank(priority, visited);
            best = best.max(if rank < tried { rank } else { 0 });
            (highest, visited) = (highest.max(priority), visited + 1);
            if priority >= ceiling && rank < tried {
                highest = ceiling;
                break;
            }
        }
        self.ceilings[mover] = highest;
        let column = start + best.wrapping_neg() as usize % Rules::MAX_SIDE;
        let laps = if column < width { 0 } else { width };
        ((best > 0).then_some(column - laps), visited)
    }

    pub fn rank_of(&self, column: usize) -> Rank {
        let start = self.last_column();
        let laps = if column < start { self.stacks.len() } else { 0 };
        rank(self.stacks[column].priority.abs(), column + laps - start)
    }

    /// Gives the column's next mark the next turn, and writes that in `moves` if it has room.
    #[inline]
    pub fn play(&mut self, column: usize, moves: &mut [usize]) {
        let (left, before) = (self.stacks[column].left, self.last_column());
        if let Some(slot) = moves.get_mut(self.turn()) {
            *slot = self.next_cell(column, left);
        }
        if column != before {
            self.raise_ceiling(before);
        }
        self.set_left(column, left - 1);
        self.path[self.depth & self.undo_limit()] = column as u16;
        self.depth += 1;
    }

    /// Takes back the last move, and returns its column.
    pub fn undo(&mut self) -> usize {
        let column = self.last_column();
        self.set_left(column, self.stacks[column].left + 1);
        self.raise_ceiling(column);
        self.depth -= 1;
        column
    }

    /// Whether nobody has a line once the column's next mark is added, or taken back.
    pub fn leaves_no_line(&self, column: usize, budget: &mut Budget) -> Result<bool, Illegal> {
        let (grid, cell) = (self.grid, self.next_cell(column, self.stacks[column].left));
        let is_there = |cell: usize| {
            let (row, column) = grid.rules.locate(cell);
            let Stack { height, left, .. } = self.stacks[column];
            let built = if self.end == End::Top {
                left
            } else {
                height - left
            };
            grid.rules.height() - row <= usize::from(built)
        };
        if self.end == End::Top {
            return grid.can_take_back(cell, is_there, budget);
        }
        let runs = grid.runs_through(cell, is_there, budget)?;
        Ok(!runs
            .iter()
            .any(|run| grid.rules.wins_with(run.len(), grid.cells[cell])))
    }

    fn last_column(&self) -> usize {
        let before = self.depth.checked_sub(1);
        before.map_or(0, |depth| self.path[depth & self.undo_limit()].into())
    }

    fn turn(&self) -> usize {
        match self.end {
            End::Bottom => self.depth,
            End::Top => self.marks - 1 - self.depth,
        }
    }

    /// The cell of the mark that is next in a column while `left` have no turn.
    fn next_cell(&self, column: usize, left: u16) -> usize {
        let level = match self.end {
            End::Bottom => self.stacks[column].height - left,
            End::Top => left - 1,
        };
        (self.grid.rules.height() - 1 - usize::from(level)) * self.stacks.len() + column
    }

    #[inline]
    fn set_left(&mut self, column: usize, left: u16) {
        let mark = |left| self.grid.cells[self.next_cell(column, left)];
        let mut priority = 0;
        if left > 0 {
            // On a wide board the bonus is needless, and would stop scans from ending early.
            let is_a_pair = self.stacks.len() <= NARROW && left > 1 && mark(left) == mark(left - 1);
            let noise = self.seed.wrapping_mul((column as u64 + 1).pow(2)) >> 32;
            priority =
                2 * left as i16 + 3 * i16::from(is_a_pair) + ((noise * self.spread) >> 32) as i16;
            priority *= if mark(left) == Cell::X { 1 } else { -1 };
        }
        (self.stacks[column].left, self.stacks[column].priority) = (left, priority);
    }

    fn raise_ceiling(&mut self, column: usize) {
        let ([x, o], priority) = (self.ceilings, self.stacks[column].priority);
        self.ceilings = [x.max(priority), o.max(-priority)];
    }
}
