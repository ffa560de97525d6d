//! One random game on a large board.

use super::Large;
use crate::random::Random;
use crate::rows::{Playout, RowsJob};
use crate::vocabulary::Method;
use crate::{Cell, Player, Status};

impl Large {
    #[inline]
    pub fn playout(&mut self, mover: Player, random: Random) -> Status {
        let rules = self.rules;
        if rules.method() == Method::Rows && !rules.has_gravity() && !rules.has_exact_length() {
            return Playout(&self.cells, mover, random).run_brief(rules);
        }
        self.trying(mover, random, |game, mut mover, draw| {
            for _ in 0..draw.empty_cells {
                let cell = draw.next(game);
                if game.put(cell, mover) && game.wins(cell, mover) {
                    return Status::Won(mover);
                }
                mover = mover.other();
            }
            Status::Draw
        })
    }

    /// Lets a game be played on this very board, and then takes back every mark.
    #[inline(always)]
    pub(super) fn trying(
        &mut self,
        mover: Player,
        random: Random,
        play: impl FnOnce(&mut Large, Player, &mut Draw) -> Status,
    ) -> Status {
        let start = self.history.len();
        if !self.rules.has_gravity() {
            self.list_empty_cells();
        }
        let mut draw = Draw {
            random,
            empty_cells: self.longest_history - start,
            drawn: start,
            has_chosen: false,
        };
        let status = play(self, mover, &mut draw);
        // A cell that was chosen, and not drawn, may be anywhere in the list.
        let end = if draw.has_chosen {
            self.history.len()
        } else {
            draw.drawn
        };
        for index in start..end {
            self.take(self.history_at(index));
        }
        self.history.truncate(start);
        status
    }

    /// Every cell is written and only an empty one is kept, which needs no unpredictable branch.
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

/// The history has spare room for exactly the empty cells. Without gravity they are listed there,
/// and shuffled a move at a time. With it, the moves are added there as they are made.
pub struct Draw {
    random: Random,
    /// How many there were at the start.
    pub empty_cells: usize,
    /// Where the cells that have been drawn end.
    drawn: usize,
    has_chosen: bool,
}

impl Draw {
    /// Any legal move, of which there must be one.
    #[inline(always)]
    pub fn next(&mut self, game: &mut Large) -> usize {
        loop {
            if game.rules.has_gravity() {
                let Some(cell) = game.landing(self.random.below(game.room.len())) else {
                    continue;
                };
                game.history.push(cell as u32);
                self.drawn += 1;
                return cell;
            }
            let drawn = self.drawn + self.random.below(game.longest_history - self.drawn);
            game.history.swap(self.drawn, drawn);
            let cell = game.history_at(self.drawn);
            self.drawn += 1;
            if !self.has_chosen || game.cells[cell] == Cell::Empty {
                return cell;
            }
        }
    }

    /// Notes a move that is made without a draw.
    #[inline(always)]
    pub fn choose(&mut self, game: &mut Large, cell: usize) -> usize {
        if game.rules.has_gravity() {
            game.history.push(cell as u32);
        }
        self.has_chosen = true;
        cell
    }
}
