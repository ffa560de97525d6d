//! Rules as masks, and the stretches that a player fills.

use crate::Rules;
use crate::vocabulary::Direction;
use core::array;

/// By width less one: the cells of column 0, for as many rows as a word has room for.
static FIRST_COLUMNS: [u64; 64] = {
    let mut columns = [0; 64];
    let mut entry = 0;
    while entry < 64 * 64 {
        let (width, cell) = (entry / 64 + 1, entry % 64);
        columns[width - 1] |= ((cell % width == 0) as u64) << cell;
        entry += 1;
    }
    columns
};

/// A word for each of `Direction::ALL`.
pub type ByDirection = [u64; 4];

/// The masks for rules of at most 64 cells.
///
/// Shifts wrap, since a direction in which the board has no room can have a stride of 64 or more.
/// No stretch starts in such a direction, so whatever the shift gives is masked away.
#[derive(Clone, Copy)]
pub struct Shape {
    pub rules: Rules,
    /// Every cell.
    pub all: u64,
    pub first_column: u64,
    /// Under gravity, the cells that have another below them. Otherwise none.
    pub(super) upper_rows: u64,
    /// Where a stretch may start.
    pub starts: ByDirection,
    pub strides: [u32; 4],
    /// What takes runs of one to two, and two to four. Most games need no more.
    first_shifts: [[u32; 4]; 2],
}

impl Shape {
    #[inline(always)]
    pub fn new(rules: Rules) -> Shape {
        let all = low_bits(rules.cell_count());
        let first_column = FIRST_COLUMNS[(rules.width() - 1) % 64] & all;
        let strides = Direction::ALL.map(|direction| direction.stride(rules) as u32);
        Shape {
            rules,
            all,
            first_column,
            upper_rows: if rules.has_gravity() {
                all.unbounded_shr(rules.width() as u32)
            } else {
                0
            },
            starts: starts_of(rules, first_column, rules.k()),
            strides,
            first_shifts: [1, 2].map(|len| shifts(strides, len, rules.k())),
        }
    }

    /// The stretches that lie wholly among these cells.
    #[inline(always)]
    pub fn within(&self, cells: u64) -> ByDirection {
        // Each step doubles the length that is known, until it reaches k.
        let mut runs: ByDirection = array::from_fn(|way| self.runs_of_four(cells, way));
        let mut len = 4;
        while len < self.rules.k() {
            let shifts = shifts(self.strides, len, self.rules.k());
            runs = array::from_fn(|way| extend(runs[way], shifts[way]));
            len *= 2;
        }
        array::from_fn(|way| runs[way] & self.starts[way])
    }

    /// Where four of these cells in a row start, or k if that is fewer, heedless of the edges.
    #[inline(always)]
    pub(super) fn runs_of_four(&self, cells: u64, way: usize) -> u64 {
        extend(
            extend(cells, self.first_shifts[0][way]),
            self.first_shifts[1][way],
        )
    }

    /// The stretches with which these marks win.
    #[inline(always)]
    pub fn winning(&self, marks: u64) -> ByDirection {
        self.unless_too_long(self.within(marks), marks)
    }

    /// Under exact length, drops the stretches that have one of the marks just before or after.
    #[inline(always)]
    pub fn unless_too_long(&self, stretches: ByDirection, marks: u64) -> ByDirection {
        if !self.rules.has_exact_length() {
            return stretches;
        }
        let has_next = starts_of(self.rules, self.first_column, 2);
        array::from_fn(|way| {
            let stride = self.strides[way];
            let preceded = (marks & has_next[way]).wrapping_shl(stride);
            let followed = marks.wrapping_shr(stride) & has_next[way];
            let to_last_cell = (self.rules.k() as u32 - 1) * stride;
            stretches[way] & !preceded & !followed.wrapping_shr(to_last_cell)
        })
    }

    /// Every cell of these stretches of `k`, which all run one way.
    #[inline(always)]
    pub fn cells_of(&self, k: usize, stretches: u64, way: usize) -> u64 {
        let steps = 0..k as u32;
        steps.fold(0, |cells, step| {
            cells | stretches.wrapping_shl(step * self.strides[way])
        })
    }

    /// The cells that lie just below these. Without gravity, none.
    #[inline(always)]
    pub fn supporting(&self, cells: u64) -> u64 {
        (cells & self.upper_rows).wrapping_shl(self.rules.width() as u32)
    }
}

#[inline(always)]
pub fn any([a, b, c, d]: ByDirection) -> bool {
    a | b | c | d != 0
}

#[inline(always)]
fn extend(runs: u64, shift: u32) -> u64 {
    runs & runs.wrapping_shr(shift)
}

/// The shifts that take runs of `len` to twice that, or to k if that is less.
#[inline(always)]
fn shifts(strides: [u32; 4], len: usize, k: usize) -> [u32; 4] {
    let steps = k.saturating_sub(len).min(len) as u32;
    strides.map(|stride| stride * steps)
}

/// Where `len` cells in a line may start.
#[inline]
fn starts_of(rules: Rules, first_column: u64, len: usize) -> ByDirection {
    let room = |side: usize| (side + 1).saturating_sub(len);
    let left_columns = first_column * low_bits(room(rules.width()));
    let top_rows = low_bits(room(rules.height()) * rules.width());
    Direction::ALL.map(|direction| match direction {
        Direction::Right => left_columns,
        Direction::DownLeft => (left_columns & top_rows) << (len - 1),
        Direction::Down => top_rows,
        Direction::DownRight => left_columns & top_rows,
    })
}

#[inline]
fn low_bits(count: usize) -> u64 {
    !u64::MAX.unbounded_shl(count as u32)
}
