//! Where a mark may go, and where one would win.

use super::shape::{ByDirection, Shape, union};
use core::array;

impl Shape {
    /// The empty cells that the rules let a mark go in.
    #[inline]
    pub fn open_cells(&self, occupied: u64) -> u64 {
        let empty = self.all & !occupied;
        empty & !self.resting_on(empty)
    }

    /// The open cells change by these when a mark is added or taken back.
    #[inline(always)]
    pub fn opened_and_closed_by(&self, mark: u64) -> u64 {
        mark | self.resting_on(mark)
    }

    /// The cells that lie just above these. Without gravity, none.
    #[inline(always)]
    pub fn resting_on(&self, cells: u64) -> u64 {
        cells.wrapping_shr(self.rules.width() as u32) & self.upper_rows
    }

    #[inline]
    pub fn top_row(&self) -> u64 {
        u64::MAX >> (64 - self.rules.width())
    }

    /// A quick look at the first four cells of each stretch. False only if the marks have no line.
    #[inline(always)]
    pub fn may_have_line(&self, marks: u64) -> bool {
        // A branch for each direction keeps the compiler from using SSE2's slow variable shifts.
        (0..4).any(|way| self.runs_of_four(marks, way) & self.starts[way] != 0)
    }

    /// Kept out of line, so that the loops which rarely need it keep their registers.
    #[inline(never)]
    pub fn has_line(&self, marks: u64) -> bool {
        union(self.winning(marks)) != 0
    }

    /// The cells, other than these marks, where one more would win. Some may be the opponent's.
    #[inline(always)]
    pub fn completing(&self, marks: u64) -> u64 {
        let one_short = self.one_short(self.rules.k(), marks);
        self.spread(self.unless_too_long(one_short, marks)) & !marks
    }

    /// The stretches of which these marks fill all but one cell. `k` is that of the rules: a caller
    /// that has it as a constant gets the loops unrolled.
    #[inline(always)]
    pub fn one_short(&self, k: usize, marks: u64) -> ByDirection {
        // Going along every stretch at once, keep those with no gap so far and those with one.
        array::from_fn(|way| {
            let (mut no_gap, mut one_gap) = (self.starts[way], 0);
            for step in 0..k as u32 {
                let held = marks.wrapping_shr(step * self.strides[way]);
                one_gap = one_gap & held | no_gap & !held;
                no_gap &= held;
            }
            one_gap
        })
    }

    /// Every cell of these stretches.
    #[inline(always)]
    pub fn spread(&self, stretches: ByDirection) -> u64 {
        (0..4).fold(0, |cells, way| cells | self.cells_of(stretches[way], way))
    }
}
