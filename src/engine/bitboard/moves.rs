//! Move generation and threat detection on bitboards.

use super::shape::{ByDirection, Shape};
#[cfg(feature = "alloc")]
use super::union;
use crate::engine::simd::Bitboard;

impl Shape {
    /// The empty cells where the rules allow a mark.
    #[inline]
    pub const fn open_cells(&self, occupied: u64) -> u64 {
        let empty = self.all & !occupied;
        empty & !(empty.unbounded_shr(self.rules.width() as u32) & self.upper_rows)
    }

    /// The bits to XOR into the open cells when this mark is added or removed.
    #[inline(always)]
    pub fn opened_and_closed_by<W: Bitboard>(&self, mark: W) -> W {
        mark | self.resting_on(mark)
    }

    /// The cells directly above these. Without gravity there are none.
    #[inline(always)]
    pub fn resting_on<W: Bitboard>(&self, cells: W) -> W {
        cells.shr(self.rules.width() as u32 % 64) & self.upper_rows
    }

    /// Upward Kogge–Stone fill: these cells, and all those above them in their columns.
    #[inline(always)]
    pub fn and_above<W: Bitboard>(&self, mut cells: W) -> W {
        let mut shift = self.rules.width();
        while shift < self.rules.cell_count() {
            cells = cells | cells.shr(shift as u32);
            shift *= 2;
        }
        cells
    }

    /// Downward Kogge–Stone fill, which may run past the last row.
    #[cfg(feature = "search")]
    #[inline(always)]
    pub fn and_below<W: Bitboard>(&self, mut cells: W) -> W {
        let mut shift = self.rules.width();
        while shift < self.rules.cell_count() {
            cells = cells | cells.shl(shift as u32);
            shift *= 2;
        }
        cells
    }

    #[inline]
    pub const fn top_row(&self) -> u64 {
        u64::MAX >> (64 - self.rules.width())
    }

    /// The number of actions, and the cells that action 0 may take. An action is a cell, or under
    /// gravity a column, and shifting that mask left by it gives its own cells.
    #[inline(always)]
    pub fn choices(&self) -> (usize, u64) {
        if self.rules.has_gravity() {
            (self.rules.width(), self.first_column)
        } else {
            (self.rules.cell_count(), 1)
        }
    }

    /// Keeps the cells that are in one column, which must exist.
    #[inline(always)]
    pub const fn in_column(&self, cells: u64, column: usize) -> u64 {
        cells & self.first_column << column
    }

    /// Bit `c` is set if any of these cells is in column `c`.
    #[inline(always)]
    pub fn columns_of(&self, cells: u64) -> u64 {
        self.and_above(cells) & self.top_row()
    }

    /// Dilation: these cells, and all those within `distance` rows and columns of one.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub fn around(&self, mut cells: u64, distance: usize) -> u64 {
        let (width, height) = (self.rules.width(), self.rules.height());
        let later_columns = self.all & !self.first_column;
        for _ in 0..distance.min(width - 1) {
            cells |= cells << 1 & later_columns | (cells & later_columns) >> 1;
        }
        for _ in 0..distance.min(height - 1) {
            cells |= cells << width & self.all | cells >> width;
        }
        cells
    }

    /// This is out of line, so that the loops which rarely need it keep their registers.
    #[cfg(feature = "alloc")]
    #[inline(never)]
    pub fn has_line(&self, marks: u64) -> bool {
        union(self.winning(marks)) != 0
    }

    /// As `has_line`, but faster when there is seldom a line.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub fn is_won_by(&self, marks: u64) -> bool {
        if self.is_connect_four {
            union(self.winning(marks)) != 0
        } else {
            self.may_have_line(marks) && self.has_line(marks)
        }
    }

    /// The threats: cells where one more mark would win. The opponent may already hold some.
    #[inline(always)]
    pub fn completing<W: Bitboard>(&self, marks: W) -> W {
        let nearly_full = self.nearly_full(marks);
        self.with_gaps(self.unless_too_long(nearly_full, marks)) & !marks
    }

    /// The windows in which these marks fill every cell, or all but one.
    ///
    /// For a given length, `full` has a bit wherever that many marks start, and `nearly` wherever
    /// they start with at most one gap. A window twice as long has at most one gap if one half is
    /// full and the other nearly full. In a row, with k = 4:
    ///
    /// ```text
    /// marks         X X . X . .
    /// full, 2       1 0 0 0 0 0
    /// nearly, 2     1 1 1 1 0 0
    /// nearly, 4     1 0 0 0 0 0     a full pair at 0, and a nearly full one two cells on
    /// ```
    ///
    /// Any k is reached by double-and-add on its binary digits: 5 is 1, 2, 4, 5.
    #[inline(always)]
    fn nearly_full<W: Bitboard>(&self, marks: W) -> ByDirection<W> {
        let (k, mut windows) = (self.rules.k(), [marks; 4]);
        for (direction, starts) in windows.iter_mut().enumerate() {
            let (mut full, mut nearly, mut len) =
                (marks, marks.splat(u64::MAX), self.strides[direction]);
            for bit in (0..k.ilog2()).rev() {
                nearly = full & nearly.shr(len) | nearly & full.shr(len);
                full = full & full.shr(len);
                len *= 2;
                if k >> bit & 1 == 1 {
                    nearly = nearly & marks.shr(len) | full;
                    full = full & marks.shr(len);
                    len += self.strides[direction];
                }
            }
            *starts = nearly & self.starts[direction];
        }
        windows
    }

    /// The cells where these windows may have their gap. The caller removes the occupied ones.
    #[inline(always)]
    fn with_gaps<W: Bitboard>(&self, [right, down_left, down, down_right]: ByDirection<W>) -> W {
        // Under gravity, a vertical window can have its gap only at the top, where it starts.
        let in_columns = if self.rules.has_gravity() {
            down
        } else {
            self.cells_of(down, 2)
        };
        self.cells_of(right, 0)
            | self.cells_of(down_left, 1)
            | in_columns
            | self.cells_of(down_right, 3)
    }
}

/// A position from the side of the player to move. In a vector, each lane has its own game.
#[derive(Clone, Copy)]
pub struct State<W = u64> {
    pub mine: W,
    pub theirs: W,
    /// The empty cells where the rules allow a mark.
    pub open: W,
}

#[cfg(feature = "alloc")]
impl State {
    #[inline(always)]
    pub fn new(shape: &Shape, bitboards: [u64; 2], mover: crate::Player) -> State {
        State {
            mine: bitboards[mover as usize],
            theirs: bitboards[mover.other() as usize],
            open: shape.open_cells(bitboards[0] | bitboards[1]),
        }
    }

    /// Unmakes the other player's last move, which is given as its bit.
    #[inline(always)]
    pub fn before(self, shape: &Shape, mark: u64) -> State {
        State {
            mine: self.theirs ^ mark,
            theirs: self.mine,
            open: self.open ^ shape.opened_and_closed_by(mark),
        }
    }
}

impl<W: Bitboard> State<W> {
    #[inline(always)]
    pub fn occupied(self) -> W {
        self.mine | self.theirs
    }

    /// Makes a move, which is given as the bit of an open cell. A mark of 0 passes.
    #[inline(always)]
    pub fn after(self, shape: &Shape, mark: W) -> State<W> {
        State {
            mine: self.theirs,
            theirs: self.mine | mark,
            open: self.open ^ shape.opened_and_closed_by(mark),
        }
    }
}
