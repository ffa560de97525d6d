//! Random playouts on a large board.

use super::Large;
use crate::engine::method::Method;
use crate::engine::rng::Rng;
use crate::engine::row_bits::{Playout, RowBitsJob};
use crate::{Cell, Player, Status};

impl Large {
    #[inline]
    pub fn playout(&mut self, mover: Player, rng: Rng) -> Status {
        let rules = self.rules;
        let (exact_length, gravity, renju) = rules.options();
        if rules.method() == Method::RowBits && !(exact_length || gravity || renju) {
            return Playout(&self.cells, mover, rng).run_brief(rules);
        }
        self.play_and_restore(mover, rng, |game, mut mover, sampler| {
            for _ in 0..sampler.empty_cells {
                let Some(cell) = sampler.next(game, mover) else {
                    return Status::Draw;
                };
                if game.put(cell, mover) && game.wins(cell, mover) {
                    return Status::Won(mover);
                }
                mover = mover.other();
            }
            Status::Draw
        })
    }

    /// Plays a game in place, and then unmakes every move.
    #[inline(always)]
    pub(super) fn play_and_restore(
        &mut self,
        mover: Player,
        rng: Rng,
        play: impl FnOnce(&mut Large, Player, &mut Sampler) -> Status,
    ) -> Status {
        let start = self.history.len();
        if !self.rules.has_gravity() {
            self.list_empty_cells();
        }
        let mut sampler = Sampler {
            rng,
            empty_cells: self.longest_history - start,
            sampled: start,
            has_chosen: false,
        };
        let status = play(self, mover, &mut sampler);
        // A cell that was chosen deliberately, and not sampled, may be anywhere in the list.
        let end = if sampler.has_chosen {
            self.history.len()
        } else {
            sampler.sampled
        };
        for index in start..end {
            self.take(self.history_at(index));
        }
        self.history.truncate(start);
        status
    }

    /// A branch-free filter: every cell is written, but the index advances only past an empty one.
    fn list_empty_cells(&mut self) {
        let mut next = self.history.len();
        self.history.resize(self.longest_history, 0);
        for (cell, &mark) in self.cells.iter().enumerate() {
            let Some(slot) = self.history.get_mut(next) else {
                return;
            };
            *slot = cell as u32;
            next += usize::from(mark == Cell::Empty);
        }
    }
}

/// Samples legal moves with no allocation. The history has capacity for a full board, so the part
/// after the real moves has one free place for each empty cell.
///
/// Without gravity, the empty cells are listed there for a lazy Fisher–Yates shuffle:
///
/// ```text
/// | real moves | sampled | left to pick from |
/// ```
///
/// With gravity, a column is picked by rejection sampling, and its landing cell is appended. Either
/// way, `play_and_restore` then finds there every cell that it must clear.
pub struct Sampler {
    rng: Rng,
    /// How many cells were empty at the start.
    pub empty_cells: usize,
    /// Where the cells that have been sampled end.
    sampled: usize,
    /// Whether `choose` has filled a cell, which is still listed among those left.
    has_chosen: bool,
}

impl Sampler {
    /// A uniform legal move. There must be an empty cell, so `None` means that all are fouls.
    #[inline(always)]
    pub fn next(&mut self, game: &mut Large, mover: Player) -> Option<usize> {
        loop {
            let cell = self.any_open(game);
            if !game.is_forbidden(cell, mover) {
                return Some(cell);
            }
            self.sampled -= 1;
            if game.rules.has_gravity() {
                game.history.pop();
            }
            if game.black_is_stuck() {
                return None;
            }
        }
    }

    #[inline(always)]
    fn any_open(&mut self, game: &mut Large) -> usize {
        loop {
            if game.rules.has_gravity() {
                let Some(cell) = game.landing(self.rng.below(game.room.len())) else {
                    continue;
                };
                game.history.push(cell as u32);
                self.sampled += 1;
                return cell;
            }
            let sampled = self.sampled + self.rng.below(game.longest_history - self.sampled);
            game.history.swap(self.sampled, sampled);
            let cell = game.history_at(self.sampled);
            self.sampled += 1;
            if !self.has_chosen || game.cells[cell] == Cell::Empty {
                return cell;
            }
        }
    }

    /// Records a move that was chosen deliberately.
    #[inline(always)]
    pub fn choose(&mut self, game: &mut Large, cell: usize) -> usize {
        if game.rules.has_gravity() {
            game.history.push(cell as u32);
        }
        self.has_chosen = true;
        cell
    }
}
