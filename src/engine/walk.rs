//! The four directions of a line, and walking along them from a cell.

use crate::types::{Line, Player, Rules};
use core::hint::select_unpredictable;

/// Each direction runs towards higher cell numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Right,
    DownLeft,
    Down,
    DownRight,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Self::Right, Self::DownLeft, Self::Down, Self::DownRight];

    /// The directions in which k cells fit on the board.
    #[inline]
    pub fn fitting(rules: Rules) -> impl Iterator<Item = Direction> {
        let (wide, tall) = (rules.width() >= rules.k(), rules.height() >= rules.k());
        let fitting: &[Direction] = match (wide, tall) {
            (true, true) => &Self::ALL,
            (true, false) => &[Self::Right],
            (false, _) => &[Self::Down],
        };
        fitting.iter().copied()
    }

    /// The first cell and the length of each whole line in this direction.
    pub fn lines(self, rules: Rules) -> impl Iterator<Item = (usize, usize)> {
        // Each line starts on the top edge or on a side.
        let width = rules.width();
        let side = if self == Self::DownLeft { width - 1 } else { 0 };
        let edges = (0..width).chain((1..rules.height()).map(move |row| row * width + side));
        edges.filter_map(move |start| match self.room(rules, start) {
            (0, after) => Some((start, after + 1)),
            _ => None,
        })
    }

    /// How many rows down and columns right one step goes.
    #[inline(always)]
    pub const fn step(self) -> (isize, isize) {
        match self {
            Self::Right => (0, 1),
            Self::DownLeft => (1, -1),
            Self::Down => (1, 0),
            Self::DownRight => (1, 1),
        }
    }

    /// How far apart neighbouring cells' numbers are.
    #[inline]
    pub const fn stride(self, rules: Rules) -> usize {
        let width = rules.width();
        // The three downward directions have strides of width − 1, width and width + 1.
        if matches!(self, Self::Right) {
            1
        } else {
            width + self as usize - 2
        }
    }

    /// How many cells lie before and after a cell, up to the edges of the board.
    #[inline]
    pub fn room(self, rules: Rules, cell: usize) -> (usize, usize) {
        let (above, left) = rules.locate(cell);
        let (below, right) = (rules.height() - 1 - above, rules.width() - 1 - left);
        match self {
            Self::Right => (left, right),
            Self::DownLeft => (above.min(right), below.min(left)),
            Self::Down => (above, below),
            Self::DownRight => (above.min(left), below.min(right)),
        }
    }
}

/// A maximal run of like cells along one direction, measured from one of its cells.
#[derive(Clone, Copy)]
pub struct Run {
    cell: usize,
    stride: usize,
    /// How many of the run's cells come before the one that it was measured from.
    pub before: usize,
    pub after: usize,
}

impl Run {
    /// Walks at most `limit` steps each way from a cell, while its neighbours `belong`.
    #[inline(always)]
    pub fn through(
        rules: Rules,
        cell: usize,
        direction: Direction,
        limit: usize,
        belongs: impl Fn(usize) -> bool,
    ) -> Run {
        let ((before, after), stride) = (direction.room(rules, cell), direction.stride(rules));
        let backwards = |steps: &usize| belongs(cell - (steps + 1) * stride);
        let forwards = |steps: &usize| belongs(cell + (steps + 1) * stride);
        Run {
            cell,
            stride,
            before: (0..before.min(limit)).take_while(backwards).count(),
            after: (0..after.min(limit)).take_while(forwards).count(),
        }
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.before + 1 + self.after
    }

    #[inline]
    pub fn line_of(self, player: Player) -> Line {
        let start = self.cell - self.before * self.stride;
        Line::new(player, start, self.stride, self.len())
    }
}

/// Whether a cell, taken to hold `mark`, lies in a run of winning length.
pub fn wins_through<T: Copy + Eq + Into<u8>>(
    rules: Rules,
    cells: &[T],
    cell: usize,
    mark: T,
) -> bool {
    // The directions are written out, so that each walk is compiled for its own.
    wins_along(rules, cells, cell, mark, Direction::Right)
        || wins_along(rules, cells, cell, mark, Direction::Down)
        || wins_along(rules, cells, cell, mark, Direction::DownRight)
        || wins_along(rules, cells, cell, mark, Direction::DownLeft)
}

#[inline(always)]
pub fn wins_along<T: Copy + Eq + Into<u8>>(
    rules: Rules,
    cells: &[T],
    cell: usize,
    mark: T,
    direction: Direction,
) -> bool {
    let (before, after) = direction.room(rules, cell);
    let (k, stride) = (rules.k(), direction.stride(rules) as isize);
    // From k = 4, a winning run extends two cells on at least one side. Testing that with one
    // branch ends most calls here, and avoids the walk's mispredictions.
    let goes_on = |room: usize, stride: isize| {
        let stride = select_unpredictable(room >= 2, stride, 0);
        let holds = |offset| cells[cell.wrapping_add_signed(offset)] == mark;
        u8::from(room >= 2) & u8::from(holds(stride)) & u8::from(holds(2 * stride))
    };
    if (k >= 4 && goes_on(before, -stride) + goes_on(after, stride) == 0) || before + 1 + after < k
    {
        return false;
    }
    // k steps each way are enough to tell exactly k from more.
    let run = Run::through(rules, cell, direction, k, |cell| cells[cell] == mark);
    rules.wins_with(run.len(), mark)
}
