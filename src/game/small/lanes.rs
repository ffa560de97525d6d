//! Many random playouts at once, with one bitboard game in each SIMD lane.
//!
//! Every lane takes the same steps, with masks in place of branches:
//!
//! 1. Draw any cell, or under gravity any column. If it is taken or full, the step changes nothing,
//!    so the moves that are made are drawn evenly from the legal ones.
//! 2. Play it, and look for a line.
//! 3. If the game has ended, count it and go back to the start.
//!
//! Each lane has a quota of games, and plays on uncounted once it is met. Stopping when the total
//! is reached would cut off the games still in play, which are the long ones, and so bias the
//! tally. Every backend has 16 logical lanes, each with its own generator, so a seed gives the same
//! tally at any vector width.

use super::Small;
use crate::Player;
use crate::engine::bitboard::{Shape, State, union};
use crate::engine::rng::Rng;
use crate::engine::simd::{Backend, Bitboard, Job, Lanes, Simd};

const LANES: usize = 16;

impl Small {
    /// Whether lanes beat a loop of single games. They need enough games to fill them, and enough
    /// open cells that rejection sampling seldom fails.
    #[inline]
    pub fn suits_lanes(&self, count: u32) -> bool {
        let rules = self.shape.rules;
        let empty = rules.cell_count() - self.state.occupied().count_ones() as usize;
        count >= LANES as u32
            && empty * if rules.has_gravity() { 4 } else { 2 } >= rules.cell_count()
    }

    /// How many of the games X and O win.
    #[inline]
    pub fn wins_in_lanes(&self, backend: Backend, count: u32, rng: Rng) -> [u32; 2] {
        let [mine, theirs] = backend.run(Playouts(self, count, rng));
        match self.mover {
            Player::X => [mine, theirs],
            Player::O => [theirs, mine],
        }
    }
}

struct Playouts<'a>(&'a Small, u32, Rng);

impl Job for Playouts<'_> {
    /// The wins of the player to move, and of the other.
    type Output = [u32; 2];

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> [u32; 2] {
        let Playouts(small, count, mut rng) = self;
        small.shape.specialised_for::<S, _>(
            #[inline(always)]
            |shape| {
                let mut wins = [0; 2];
                // A step is one long dependency chain, so two vectors are interleaved.
                for first in (0..LANES).step_by(2 * S::LANES) {
                    let mut a = Games::new(simd, small.state, first, count, &mut rng);
                    let mut b = Games::new(simd, small.state, first + S::LANES, count, &mut rng);
                    while (a.quota | b.quota).nonzero() != 0 {
                        let (for_a, for_b) = (a.next_number(), b.next_number());
                        a.step(shape, small.state, for_a.shr(32));
                        b.step(shape, small.state, for_b.shr(32));
                        a.step(shape, small.state, for_a);
                        b.step(shape, small.state, for_b);
                    }
                    a.add_wins_to(&mut wins);
                    b.add_wins_to(&mut wins);
                }
                wins
            },
        )
    }
}

struct Games<S: Simd> {
    state: State<Lanes<S>>,
    /// All ones where it is the turn of the player who did not start.
    is_reply: Lanes<S>,
    /// How many more games count.
    quota: Lanes<S>,
    wins: Lanes<S>,
    wins_by_reply: Lanes<S>,
    generator: [Lanes<S>; 2],
}

impl<S: Simd> Games<S> {
    #[inline(always)]
    fn new(simd: S, start: State, first_lane: usize, count: u32, rng: &mut Rng) -> Self {
        let mut columns = [[0; 8]; 3];
        for lane in 0..S::LANES {
            let quota = (u64::from(count) + (first_lane + lane) as u64) / LANES as u64;
            // The generator must not start from all zeros.
            let bitboards = [quota, rng.number() | 1, rng.number()];
            for (column, word) in columns.iter_mut().zip(bitboards) {
                column[lane] = word;
            }
        }
        let zero = Lanes::new(simd, 0);
        Games {
            state: State {
                mine: zero.splat(start.mine),
                theirs: zero.splat(start.theirs),
                open: zero.splat(start.open),
            },
            is_reply: zero,
            quota: Lanes::from_array(simd, columns[0]),
            wins: zero,
            wins_by_reply: zero,
            generator: [
                Lanes::from_array(simd, columns[1]),
                Lanes::from_array(simd, columns[2]),
            ],
        }
    }

    /// Vigna's xorshift128+, which unlike `Rng` needs no 64-bit multiplication.
    #[inline(always)]
    fn next_number(&mut self) -> Lanes<S> {
        let [older, newer] = self.generator;
        let mixed = older ^ older.shl(23);
        self.generator = [newer, mixed ^ mixed.shr(18) ^ newer ^ newer.shr(5)];
        older.plus(newer)
    }

    /// The low 32 bits of `rng` choose the move.
    #[inline(always)]
    fn step(&mut self, shape: &Shape, start: State, rng: Lanes<S>) {
        let State { mine, theirs, open } = self.state;
        let (choices, cells_of_choice_0) = shape.choices();
        let choice = rng.times(choices as u32).shr(32);
        let mark = open & open.splat(cells_of_choice_0).shl_each(choice);
        let (mine, open) = (mine | mark, open ^ shape.opened_and_closed_by(mark));

        // A mask of all ones is -1, so subtracting it counts one.
        let no_line = union(shape.winning(mine)).zero_mask();
        let counts = !self.quota.zero_mask();
        let (is_win, goes_on) = (counts & !no_line, no_line & !open.zero_mask());
        self.wins = self.wins.minus(is_win);
        self.wins_by_reply = self.wins_by_reply.minus(is_win & self.is_reply);
        self.quota = self.quota.plus(counts & !goes_on);

        let has_moved = !mark.zero_mask();
        let swap = (mine ^ theirs) & has_moved;
        self.is_reply = (self.is_reply ^ has_moved) & goes_on;
        self.state = State {
            mine: (mine ^ swap) & goes_on | !goes_on & start.mine,
            theirs: (theirs ^ swap) & goes_on | !goes_on & start.theirs,
            open: open & goes_on | !goes_on & start.open,
        };
    }

    #[inline(always)]
    fn add_wins_to(&self, totals: &mut [u32; 2]) {
        for (total, wins) in totals
            .iter_mut()
            .zip([self.wins.minus(self.wins_by_reply), self.wins_by_reply])
        {
            *total += wins.to_array().iter().sum::<u64>() as u32;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    #[test]
    fn every_level_gives_the_same_tally() {
        let plain = |width, height, k| Rules::new(width, height, k).unwrap();
        let exact = plain(8, 8, 5).with_exact_length();
        for rules in [
            Rules::CONNECT_FOUR,
            Rules::TIC_TAC_TOE,
            exact,
            exact.with_gravity(),
            plain(64, 1, 3),
        ] {
            for count in [16, 17, 31, 1_000] {
                let wins = |backend| {
                    Small::new(rules).wins_in_lanes(backend, count, Rng::new(count.into()))
                };
                assert_ne!(wins(Backend::Portable), [0; 2]);
                assert!(
                    Backend::available().all(|backend| wins(backend) == wins(Backend::Portable))
                );
            }
        }
    }
}
