//! Reachability in renju: finds an order of moves in which none of Black's is a foul.
//!
//! The game is played backwards, depth first, with randomised restarts. Black's most crowded stones
//! go first, with White's that are furthest from them, so that White's blocks are still there while
//! Black's shapes come apart.
//!
//! The search can prove that there is no order only by trying them all. A *knot*, or deadlock,
//! proves it sooner: a set of black stones, each of which is a foul while all the others are there,
//! whatever else is. One of them was played last, so no game has them. A 3×3 block with no white
//! stone near is a knot.

use super::budget::Budget;
use crate::engine::rng::mix;
use crate::engine::walk::Direction;
use crate::variants::renju::{CELLS, Stones};
use crate::{Cell, Grid, Illegal, Player};

/// What judging one point costs the budget.
const STEPS_PER_POINT: usize = 16;
/// A stone whose foul depends on more undecided stones is released, to bound the recursion.
const MAX_CHOICES: u8 = 32;

/// Orders the stones besides `last`, and writes them in `moves` if it has room.
#[inline(never)]
pub fn order(
    grid: Grid<'_>,
    last: Option<usize>,
    budget: &mut Budget,
    moves: &mut [usize],
) -> Result<(), Illegal> {
    let mut cells = [Cell::Empty; CELLS];
    cells.copy_from_slice(grid.cells);
    last.into_iter().for_each(|last| cells[last] = Cell::Empty);
    let stones = Stones::new(grid.rules, &cells).ok_or(Illegal::Undecided)?;
    let grid = Grid {
        cells: &cells,
        ..grid
    };
    // Black's overline can only have come with the winning move.
    if grid.overlines().any(|line| line.player() == Player::X) {
        return Err(Illegal::Unreachable);
    }
    let (mut tries, mut seed) = (4 * CELLS, 0);
    while !take_back(grid, stones.clone(), tries, seed, budget, moves)? {
        if seed == 0 {
            let kept = budget.set_aside(true);
            let is_knotted = has_knot(grid, &stones, budget);
            budget.put_back(kept);
            if is_knotted == Ok(true) {
                return Err(Illegal::Unreachable);
            }
        }
        (tries, seed) = (tries + tries / 8, mix(seed));
    }
    Ok(())
}

/// Returns whether it found an order within so many tries. Seed 0 adds no noise to the move order.
fn take_back(
    grid: Grid<'_>,
    mut stones: Stones,
    tries: usize,
    seed: u64,
    budget: &mut Budget,
    moves: &mut [usize],
) -> Result<bool, Illegal> {
    let (rules, mut lists, mut lens) = (grid.rules, [[(0, 0); CELLS]; 2], [0; 2]);
    for (cell, player) in marks(grid) {
        let crowding = stones
            .neighbours(cell)
            .map(|count| count * count)
            .iter()
            .sum::<u32>() as i16;
        let noise = ((cell as u64 + 1).pow(2).wrapping_mul(seed) >> 60) as i16;
        let depth = if rules.has_gravity() {
            16 * rules.locate(cell).0 as i16
        } else {
            0
        };
        let lateness = depth
            + noise
            + if player == Player::X {
                -crowding
            } else {
                crowding
            };
        lists[player as usize][lens[player as usize]] = (lateness, cell as u8);
        lens[player as usize] += 1;
    }
    for (list, len) in lists.iter_mut().zip(lens) {
        list[..len].sort_unstable();
    }
    budget.spend(STEPS_PER_POINT * CELLS)?;

    // `path` has, for each turn, how far along its player's list the stone was found.
    let (count, mut path) = (lens[0] + lens[1], [0; CELLS]);
    let mover = |turn: usize| [rules.first(), rules.first().other()][turn % 2];
    let (mut left, mut next) = (count, 0);
    for _ in 0..tries {
        let Some(turn) = left.checked_sub(1) else {
            return Ok(true);
        };
        let list = |player: Player| &lists[player as usize][..lens[player as usize]];
        let (player, mut found) = (mover(turn), None);
        for (index, &(_, cell)) in list(player).iter().enumerate().skip(next) {
            if can_be_last(grid, &stones, cell.into(), player, budget)? {
                found = Some((index, usize::from(cell)));
                break;
            }
        }
        if let Some((index, cell)) = found {
            stones.toggle(cell, player);
            moves
                .get_mut(turn)
                .into_iter()
                .for_each(|slot| *slot = cell);
            (path[turn], left, next) = (index as u8, turn, 0);
        } else if left == count {
            return Err(Illegal::Unreachable);
        } else {
            let (player, index) = (mover(left), usize::from(path[left]));
            stones.toggle(list(player)[index].1.into(), player);
            (left, next) = (left + 1, index + 1);
        }
    }
    Ok(false)
}

fn marks(grid: Grid<'_>) -> impl Iterator<Item = (usize, Player)> {
    (grid.cells.iter().enumerate()).filter_map(|(cell, mark)| Some((cell, mark.player()?)))
}

#[inline]
fn can_be_last(
    grid: Grid<'_>,
    stones: &Stones,
    cell: usize,
    player: Player,
    budget: &mut Budget,
) -> Result<bool, Illegal> {
    let is_there = |cell| stones.has(cell, Player::X) || stones.has(cell, Player::O);
    let above = cell.checked_sub(grid.rules.width());
    budget.spend(1)?;
    if !stones.has(cell, player) || grid.rules.has_gravity() && above.is_some_and(is_there) {
        return Ok(false);
    }
    match player {
        Player::X => Ok(!is_foul(stones, cell, budget, &mut |_| {})?),
        Player::O => {
            Ok(!grid.rules.has_exact_length() || grid.can_take_back(cell, is_there, budget)?)
        }
    }
}

/// Reports to `note` the cell, and each further point that the answer depends on.
fn is_foul(
    stones: &Stones,
    cell: usize,
    budget: &mut Budget,
    note: &mut dyn FnMut(usize),
) -> Result<bool, Illegal> {
    let mut points = 1;
    note(cell);
    let foul = stones.foul_noting(cell, &mut |point| {
        points += 1;
        note(point);
    });
    budget.spend(STEPS_PER_POINT * points)?;
    Ok(foul.is_some())
}

/// A fixed-point iteration: starts with all of Black's stones, and releases each that could be
/// played after the rest. Whatever is never released is a knot.
fn has_knot(grid: Grid<'_>, stones: &Stones, budget: &mut Budget) -> Result<bool, Illegal> {
    let mut knot = Knot {
        grid,
        stones: stones.clone(),
        is_loose: core::array::from_fn(|cell| grid.cells[cell] == Cell::O),
    };
    loop {
        let (mut held, mut let_go) = (false, false);
        for (cell, _) in marks(grid) {
            if !knot.is_loose[cell] {
                knot.is_loose[cell] = knot.may_be_allowed(cell, MAX_CHOICES, budget)?;
                (held, let_go) = (held || !knot.is_loose[cell], let_go || knot.is_loose[cell]);
            }
        }
        if !let_go {
            return Ok(held);
        }
    }
}

struct Knot<'a> {
    grid: Grid<'a>,
    stones: Stones,
    /// The stones that may or may not be there. Until one is decided, it is assumed to be.
    is_loose: [bool; CELLS],
}

impl Knot<'_> {
    /// Whether some subset of the loose stones allows this one. Only the stones that the referee
    /// reads can change its answer, so it branches on one of those.
    fn may_be_allowed(
        &mut self,
        cell: usize,
        choices: u8,
        budget: &mut Budget,
    ) -> Result<bool, Illegal> {
        let mut relevant = None;
        let mut note = |point| relevant = relevant.or_else(|| self.loose_near(point));
        if choices == 0 || !is_foul(&self.stones, cell, budget, &mut note)? {
            return Ok(true);
        }
        let Some((loose, player)) = relevant else {
            return Ok(false);
        };
        self.is_loose[loose] = false;
        self.stones.toggle(loose, player);
        let without = self.may_be_allowed(cell, choices - 1, budget)?;
        self.stones.toggle(loose, player);
        let either = without || self.may_be_allowed(cell, choices - 1, budget)?;
        self.is_loose[loose] = true;
        Ok(either)
    }

    /// A loose stone within five steps of a point, along any line.
    fn loose_near(&self, point: usize) -> Option<(usize, Player)> {
        let rules = self.grid.rules;
        let mut cells = Direction::ALL.into_iter().flat_map(|direction| {
            let ((before, after), stride) = (direction.room(rules, point), direction.stride(rules));
            (point - before.min(5) * stride..=point + after.min(5) * stride).step_by(stride)
        });
        let loose = cells.find(|&cell| self.is_loose[cell])?;
        Some((loose, self.grid.cells[loose].player()?))
    }
}
