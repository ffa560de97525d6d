//! A perfect hash of positions with up to eight marks, by ranking. `build.rs` shares this file.
//!
//! The book stores no keys, since it has an index for every stacking and colouring of the marks.
//! Positions are ordered by four things, so an index is a sum of the counts of earlier positions:
//!
//! ```text
//! . . . O . . .     the greater side, from the edge in    heights 0 1 2
//! . . O X . . .     the middle column                     height 3
//! . X X O . . X     the lesser side, from the edge in     heights 1 0 0
//!                   the colours, in that order, upwards   X XO OXO X = 1 10 010 1
//! ```
//!
//! Neither side is left or right, so mirror images share an index unless their heights match.

use core::hint::select_unpredictable;

pub const MAX_MARKS: usize = 8;
/// The entry of a position that is drawn.
pub const DRAW: u8 = 43;
/// The entry of a position that `openings.txt` does not yet settle.
pub const UNKNOWN: u8 = 44;

/// Each column from the left, as a sentinel 1 and then a bit for each mark from the bottom up. The
/// first player's marks are 1, so `0b1_10` is the first player's mark under the second's.
pub type Columns = [u8; 7];
pub const EMPTY: u8 = 1;

pub const HEIGHT: usize = 6;
/// How many sides have up to eight marks, and up to four, which is the most for the lesser side.
const SIDES: usize = side_rank([MAX_MARKS + 1, 0, 0]);
const LESSER_SIDES: usize = side_rank([MAX_MARKS / 2 + 1, 0, 0]);
/// The ways to choose the first player's half of the marks, indexed by the number of marks.
const COLOURINGS: [usize; MAX_MARKS + 1] = [1, 1, 2, 3, 6, 10, 20, 35, 70];

/// For each byte, how many lower ones have as many bits set.
static COLOUR_RANKS: [u8; 256] = {
    let (mut ranks, mut seen, mut byte) = ([0; 256], [0; 9], 0_usize);
    while byte < 256 {
        ranks[byte] = seen[byte.count_ones() as usize];
        seen[byte.count_ones() as usize] += 1;
        byte += 1;
    }
    ranks
};

/// The indexes that lower sides take, by the other four columns' marks and the lesser side.
static BEFORE_LESSER: [[u16; LESSER_SIDES + 1]; MAX_MARKS + 1] = {
    let (mut before, mut entry) = ([[0; LESSER_SIDES + 1]; MAX_MARKS + 1], 0);
    while entry < (MAX_MARKS + 1) * LESSER_SIDES {
        let (others, side) = (entry / LESSER_SIDES, entry % LESSER_SIDES);
        let marks = others + marks_in(side);
        let places = if marks <= MAX_MARKS {
            COLOURINGS[marks]
        } else {
            0
        };
        before[others][side + 1] = before[others][side] + places as u16;
        entry += 1;
    }
    before
};

/// How many indexes the lower pairs take, by the greater side and the middle column's height.
static BEFORE_GREATER: [u32; SIDES * (HEIGHT + 1) + 1] = {
    let (mut before, mut entry) = ([0; SIDES * (HEIGHT + 1) + 1], 0);
    while entry + 1 < before.len() {
        let (side, middle) = (entry / (HEIGHT + 1), entry % (HEIGHT + 1));
        let marks = marks_in(side) + middle;
        let lesser_sides = if side < LESSER_SIDES {
            side + 1
        } else {
            LESSER_SIDES
        };
        let places = if marks <= MAX_MARKS {
            BEFORE_LESSER[marks][lesser_sides]
        } else {
            0
        };
        before[entry + 1] = before[entry] + places as u32;
        entry += 1;
    }
    before
};

pub const PLACES: usize = BEFORE_GREATER[SIDES * (HEIGHT + 1)] as usize;

/// A position's index. The first player must have as many marks as the second, or one more.
pub fn place([a, b, c, middle, e, f, g]: Columns) -> usize {
    place_of(Side::new([a, b, c]), middle, Side::new([g, f, e]))
}

/// Three columns. A move changes only one side, so the other's summary can be used again.
#[derive(Clone, Copy)]
pub struct Side {
    rank: usize,
    /// The columns' marks, concatenated under one sentinel.
    colours: usize,
}

impl Side {
    /// The columns are given from the edge inwards.
    #[inline(always)]
    pub fn new([a, b, c]: [u8; 3]) -> Side {
        Side {
            rank: side_rank([height(a), height(b), height(c)]),
            colours: stacked(stacked(a.into(), b.into()), c.into()),
        }
    }
}

#[inline(always)]
pub fn place_of(left: Side, middle: u8, right: Side) -> usize {
    let (greater, lesser) = (
        select_unpredictable(left.rank >= right.rank, left, right),
        select_unpredictable(left.rank >= right.rank, right, left),
    );
    let inner = stacked(greater.colours, middle.into());
    let colours = stacked(inner, lesser.colours);
    BEFORE_GREATER[greater.rank * (HEIGHT + 1) + height(middle)] as usize
        + usize::from(BEFORE_LESSER[log2(inner)][lesser.rank])
        + usize::from(COLOUR_RANKS[colours ^ 1 << log2(colours)])
}

/// The sentinel's position. Setting the lowest bit changes nothing, but rules out a panic.
#[inline(always)]
const fn log2(marks: usize) -> usize {
    (marks | 1).ilog2() as usize
}

#[inline(always)]
pub const fn height(column: u8) -> usize {
    log2(column as usize)
}

/// Concatenates two columns.
#[inline(always)]
const fn stacked(lower: usize, upper: usize) -> usize {
    ((lower - 1) << log2(upper)) + upper
}

/// Ranks three heights in the combinatorial number system: by their sum, then that of the last two,
/// then the last, as in 000, 100, 010, 001, 200, 110… Each term counts the sides that come earlier
/// for one of those reasons.
#[inline(always)]
const fn side_rank([a, b, c]: [usize; 3]) -> usize {
    let (three, two) = (a + b + c, b + c);
    three * (three + 1) * (three + 2) / 6 + two * (two + 1) / 2 + c
}

const fn marks_in(side: usize) -> usize {
    let mut marks = 0;
    while side_rank([marks + 1, 0, 0]) <= side {
        marks += 1;
    }
    marks
}
