//! Each cell's rating for each player, which is updated incrementally as moves are made and unmade.
//!
//! A window is *open* to a player if it has none of the other's marks. It is rated by its gaps, and
//! a cell's rating is the sum over the open windows through it. With k = 5:
//!
//! ```text
//! O X X X . .     the two empty cells each have one `four`: X there would lack only the other
//! . X X X . .     the cell after the marks has two, so X there would win in two ways
//! ```

use crate::engine::walk::Direction;
use crate::{Player, Rules};
use alloc::vec;
use alloc::vec::Vec;
use core::ops::{Add, Sub};

/// The weight of a window that has one mark and is far from full.
pub const STEP: i32 = 4;

/// The counts are named for what one more mark would make if k were 5.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub struct Rating {
    pub weight: i32,
    /// The open windows with three gaps.
    pub threes: i32,
    /// The open windows with two gaps.
    pub fours: i32,
    /// The open windows with one gap.
    pub wins: i32,
}

impl Rating {
    fn of_window(marks: usize, k: usize) -> Rating {
        let gaps = k - marks;
        Rating {
            weight: match gaps {
                _ if marks == 0 => 0,
                0..4 => [0, 25, 17, 5][gaps] * STEP,
                _ => STEP + ((marks - 1) * 4 * STEP as usize / k) as i32,
            },
            threes: (gaps == 3).into(),
            fours: (gaps == 2).into(),
            wins: (gaps == 1).into(),
        }
    }
}

/// X's rating, and O's.
#[derive(Clone, Copy, Default)]
struct Pair([Rating; 2]);

impl Pair {
    #[inline(always)]
    fn combine(self, other: Pair, with: impl Fn(i32, i32) -> i32) -> Pair {
        let side = |a: Rating, b: Rating| Rating {
            weight: with(a.weight, b.weight),
            threes: with(a.threes, b.threes),
            fours: with(a.fours, b.fours),
            wins: with(a.wins, b.wins),
        };
        Pair([side(self.0[0], other.0[0]), side(self.0[1], other.0[1])])
    }
}

impl Add for Pair {
    type Output = Pair;

    #[inline(always)]
    fn add(self, other: Pair) -> Pair {
        self.combine(other, i32::add)
    }
}

impl Sub for Pair {
    type Output = Pair;

    #[inline(always)]
    fn sub(self, other: Pair) -> Pair {
        self.combine(other, i32::sub)
    }
}

/// How many marks X and O have in a window.
type Tally = [u16; 2];
/// Under exact length, a player's mark just outside a window adds this to their tally. It exceeds
/// any k, so it closes the window to them, while the other player ignores it.
const ADJOINING: u16 = 2 * Rules::MAX_SIDE as u16;

#[derive(Clone)]
pub struct Ratings {
    rules: Rules,
    /// For each cell, the window that starts there in each direction.
    tallies: Vec<[Tally; 4]>,
    cells: Vec<Pair>,
    total: Pair,
    /// A window's rating by its marks. The last, for a full window, serves for a closed one too.
    by_marks: Vec<Rating>,
    running_sums: Vec<Pair>,
}

impl Ratings {
    /// The ratings of the empty board.
    pub fn new(rules: Rules) -> Ratings {
        let (k, cells) = (rules.k(), rules.cell_count());
        let mut ratings = Ratings {
            rules,
            tallies: vec![[[1, 1]; 4]; cells],
            cells: vec![Pair::default(); cells],
            total: Pair::default(),
            by_marks: Vec::from_iter((0..=k).map(|marks| Rating::of_window(marks, k))),
            running_sums: vec![Pair::default(); rules.width().max(rules.height()) + 1],
        };
        // Every window starts closed, with a rating of 0. They are opened one line at a time.
        for direction in Direction::fitting(rules) {
            for cell in 0..cells {
                if let (0, after) = direction.room(rules, cell)
                    && after + 1 >= k
                {
                    ratings.retally(direction, cell, after + 2 - k, [u16::MAX; 2]);
                }
            }
        }
        ratings
    }

    #[inline(always)]
    pub fn at(&self, cell: usize, player: Player) -> Rating {
        self.cells[cell].0[player as usize]
    }

    /// The sum over all the player's open windows.
    #[inline(always)]
    pub fn total(&self, player: Player) -> Rating {
        self.total.0[player as usize]
    }

    /// Adds a mark if `count` is 1, and takes it back if that is -1.
    pub fn add(&mut self, cell: usize, player: Player, count: i16) {
        let (rules, k) = (self.rules, self.rules.k());
        let change = |unit: u16| {
            let amount = unit.wrapping_mul(count as u16);
            match player {
                Player::X => [amount, 0],
                Player::O => [0, amount],
            }
        };
        for direction in Direction::fitting(rules) {
            let ((before, after), stride) = (direction.room(rules, cell), direction.stride(rules));
            let back = before.min(k - 1);
            let windows = (back + after.min(k - 1) + 2).saturating_sub(k);
            if windows > 0 {
                self.retally(direction, cell - back * stride, windows, change(1));
            }
            if rules.is_exact_for(player) && before >= k {
                self.retally(direction, cell - k * stride, 1, change(ADJOINING));
            }
            if rules.is_exact_for(player) && after >= k {
                self.retally(direction, cell + stride, 1, change(ADJOINING));
            }
        }
    }

    /// Changes the tallies of `count` windows that start at successive cells from `first`.
    ///
    /// This uses prefix sums. With k = 5, the cell at place 6 lies in windows 2 to 6, so its rating
    /// changes by the sum of the first seven windows' changes, less that of the first two.
    fn retally(&mut self, direction: Direction, first: usize, count: usize, change: Tally) {
        let (k, stride) = (self.rules.k(), direction.stride(self.rules));
        let (by_marks, sums) = (&self.by_marks[..=k], &mut self.running_sums[..=count]);
        let rate = |[x, o]: Tally| {
            let side = |own: u16, other: u16| {
                let closed = usize::from(other % ADJOINING) << 16;
                by_marks[(usize::from(own) | closed).min(k)]
            };
            Pair([side(x, o), side(o, x)])
        };
        let mut sum = Pair::default();
        for place in 0..count {
            let tally = &mut self.tallies[first + place * stride][direction as usize];
            let old = *tally;
            *tally = [0, 1].map(|side| old[side].wrapping_add(change[side]));
            sum = sum + rate(*tally) - rate(old);
            sums[place + 1] = sum;
        }
        self.total = self.total + sum;
        for place in 0..count + k - 1 {
            let cell = &mut self.cells[first + place * stride];
            *cell = *cell + sums[count.min(place + 1)] - sums[(place + 1).saturating_sub(k)];
        }
    }
}
