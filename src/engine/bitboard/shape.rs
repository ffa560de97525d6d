//! The masks that a set of rules needs, and line detection by shift-and-AND.

use super::low_bits;
use crate::Rules;
use crate::engine::simd::{Backend, Bitboard, Job, Simd, run_brief};

/// The mask of column 0, indexed by the width less one, for as many rows as fit in 64 bits.
const FIRST_COLUMNS: &[u64; 64] = &{
    let mut columns = [0; 64];
    let mut entry = 0;
    while entry < 64 * 64 {
        let (width, cell) = (entry / 64 + 1, entry % 64);
        columns[width - 1] |= ((cell % width == 0) as u64) << cell;
        entry += 1;
    }
    columns
};

/// One bitboard for each of `Direction::ALL`.
pub type ByDirection<W = u64> = [W; 4];

/// The precomputed masks and shifts for a board of at most 64 cells.
///
/// A direction in which k cells do not fit may need a shift of 64 or more, whose result is
/// arbitrary. No window starts in such a direction, so the result is masked away.
#[derive(Clone, Copy)]
pub struct Shape {
    pub rules: Rules,
    /// Every cell.
    pub all: u64,
    pub first_column: u64,
    /// Under gravity, every cell above the bottom row. Otherwise it is empty.
    pub(super) upper_rows: u64,
    /// Where a window may start.
    pub starts: ByDirection,
    pub strides: [u32; 4],
    /// The shifts that extend runs of one to two, and two to four. Most games need no more.
    first_shifts: [[u32; 4]; 2],
    pub is_connect_four: bool,
}

impl Shape {
    pub const CONNECT_FOUR: &Shape = &Shape::new(Rules::CONNECT_FOUR);

    #[inline(always)]
    pub const fn new(rules: Rules) -> Shape {
        let all = low_bits(rules.cell_count());
        let first_column = FIRST_COLUMNS[(rules.width() - 1) % 64] & all;
        let width = rules.width() as u32;
        // On one column the anti-diagonal's stride must not be 0.
        let strides = [1, if width > 1 { width - 1 } else { 1 }, width, width + 1];
        Shape {
            rules,
            all,
            first_column,
            upper_rows: if rules.has_gravity() {
                all.unbounded_shr(width)
            } else {
                0
            },
            starts: starts_of(rules, first_column, rules.k()),
            strides,
            first_shifts: [shifts(strides, 1, rules.k()), shifts(strides, 2, rules.k())],
            is_connect_four: rules.is_connect_four(),
        }
    }

    /// As `Rules::specialised`, for connect four. The work must not read who moves first.
    #[inline(always)]
    pub fn specialised<T>(&self, work: impl FnOnce(&Shape) -> T) -> T {
        if self.is_connect_four {
            work(Shape::CONNECT_FOUR)
        } else {
            work(self)
        }
    }

    /// As `specialised`, inside a job. A fallback backend gets only the general copy.
    #[inline(always)]
    pub fn specialised_for<S: Simd, T>(&self, work: impl FnOnce(&Shape) -> T) -> T {
        if S::IS_FALLBACK {
            work(self)
        } else {
            self.specialised(work)
        }
    }

    /// The windows that lie wholly among these cells.
    #[inline(always)]
    pub fn within<W: Bitboard>(&self, cells: W) -> ByDirection<W> {
        let mut runs = [cells; 4];
        for (direction, run) in runs.iter_mut().enumerate() {
            *run = self.runs_of_four(cells, direction);
        }
        // Each step doubles the length that is known, until it reaches k.
        let mut len = 4;
        while len < self.rules.k() {
            let shifts = shifts(self.strides, len, self.rules.k());
            for (direction, run) in runs.iter_mut().enumerate() {
                *run = *run & run.shr(shifts[direction]);
            }
            len *= 2;
        }
        for (direction, run) in runs.iter_mut().enumerate() {
            *run = *run & self.starts[direction];
        }
        runs
    }

    /// Where a run of four starts, or of k if that is less, ignoring the board's edges.
    #[inline(always)]
    fn runs_of_four<W: Bitboard>(&self, cells: W, direction: usize) -> W {
        let twos = cells & cells.shr(self.first_shifts[0][direction]);
        twos & twos.shr(self.first_shifts[1][direction])
    }

    /// A quick filter that tests the first four cells of each window. It has no false negatives,
    /// and is exact for k = 4. A `const fn` cannot call trait methods, so this does its own shifts.
    #[inline(always)]
    pub const fn may_have_line(&self, marks: u64) -> bool {
        let mut direction = 0;
        // A branch for each direction keeps the compiler from using SSE2's slow variable shifts.
        while direction < 4 {
            let twos = marks & marks.wrapping_shr(self.first_shifts[0][direction]);
            if twos & twos.wrapping_shr(self.first_shifts[1][direction]) & self.starts[direction]
                != 0
            {
                return true;
            }
            direction += 1;
        }
        false
    }

    /// The winning windows that these marks fill.
    #[inline(always)]
    pub fn winning<W: Bitboard>(&self, marks: W) -> ByDirection<W> {
        self.unless_too_long(self.within(marks), marks)
    }

    /// Under exact length, drops each window that has one of the marks just before or after it.
    #[inline(always)]
    pub fn unless_too_long<W: Bitboard>(
        &self,
        mut windows: ByDirection<W>,
        marks: W,
    ) -> ByDirection<W> {
        if self.rules.has_exact_length() {
            let has_next = starts_of(self.rules, self.first_column, 2);
            for (direction, starts) in windows.iter_mut().enumerate() {
                let stride = self.strides[direction];
                let preceded = (marks & has_next[direction]).shl(stride);
                let followed = marks.shr(stride) & has_next[direction];
                let to_last_cell = (self.rules.k() as u32 - 1) * stride;
                *starts = *starts & !preceded & !followed.shr(to_last_cell);
            }
        }
        windows
    }

    /// Expands windows that share a direction into all their cells, by doubling as `within` does.
    #[inline(always)]
    pub fn cells_of<W: Bitboard>(&self, windows: W, direction: usize) -> W {
        let twos = windows | windows.shl(self.first_shifts[0][direction]);
        let (mut cells, mut len) = (twos | twos.shl(self.first_shifts[1][direction]), 4);
        while len < self.rules.k() {
            cells = cells | cells.shl(shifts(self.strides, len, self.rules.k())[direction]);
            len *= 2;
        }
        cells
    }

    /// The cells directly below these. Without gravity there are none.
    #[inline(always)]
    pub fn supporting<W: Bitboard>(&self, cells: W) -> W {
        (cells & self.upper_rows).shl(self.rules.width() as u32 % 64)
    }
}

#[inline(always)]
pub fn union<W: Bitboard>([a, b, c, d]: ByDirection<W>) -> W {
    a | b | c | d
}

/// The shifts that extend runs of `len` to twice that, or to k if that is less.
#[inline(always)]
const fn shifts([a, b, c, d]: [u32; 4], len: usize, k: usize) -> [u32; 4] {
    let steps = if k < 2 * len {
        k.saturating_sub(len)
    } else {
        len
    } as u32;
    [a * steps, b * steps, c * steps, d * steps]
}

/// Where `len` cells in a line may start, in the order of `Direction::ALL`.
#[inline(always)]
const fn starts_of(rules: Rules, first_column: u64, len: usize) -> ByDirection {
    let left_columns = first_column * low_bits((rules.width() + 1).saturating_sub(len));
    let top_rows = low_bits((rules.height() + 1).saturating_sub(len) * rules.width());
    let top_left = left_columns & top_rows;
    [left_columns, top_left << (len - 1), top_rows, top_left]
}

/// Work on bitboards, which is compiled for each SIMD backend.
pub trait BitboardJob: Sized {
    type Output;
    /// Whether a second copy, specialised for connect four, is worth its build time.
    const IS_HOT: bool = true;

    fn run<S: Simd>(self, simd: S, shape: &Shape) -> Self::Output;

    /// Runs the job on a backend. The board must have at most 64 cells.
    #[inline]
    fn run_on(self, backend: Backend, rules: Rules) -> Self::Output {
        backend.run(WithShape(rules, self))
    }

    /// Runs a job on a single board, by [`run_brief`].
    #[inline]
    fn run_brief(self, rules: Rules) -> Self::Output {
        run_brief(WithShape(rules, self))
    }
}

struct WithShape<J>(Rules, J);

impl<J: BitboardJob> Job for WithShape<J> {
    type Output = J::Output;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> J::Output {
        let WithShape(rules, job) = self;
        if S::IS_FALLBACK || !J::IS_HOT {
            return job.run(simd, &Shape::new(rules));
        }
        rules.specialised(
            Rules::CONNECT_FOUR,
            #[inline(always)]
            |rules| job.run(simd, &Shape::new(rules)),
        )
    }
}
