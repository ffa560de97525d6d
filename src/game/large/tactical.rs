//! Tactical (heavy) playouts on a large board, in which the mover takes a win or else blocks one.
//!
//! No winning move has to be played. A player with one *threat*, a legal move that would win, is
//! blocked at once, and a player with two has won. So before each move the mover has no threat, and
//! any that they have after it lies on a line through that move, or just above it.

use super::playout::Sampler;
use super::{Large, Lines};
use crate::engine::rng::Rng;
use crate::engine::walk::{Direction, Run, wins_along};
use crate::{Player, Status};

#[derive(Clone, Copy, PartialEq)]
pub enum Threats {
    None,
    One(usize),
    Several,
}

impl Threats {
    #[inline(always)]
    pub fn and(self, cell: usize) -> Threats {
        match self {
            Threats::None => Threats::One(cell),
            _ if self == Threats::One(cell) => self,
            _ => Threats::Several,
        }
    }
}

impl Large {
    #[inline]
    pub fn tactical_playout(&mut self, mover: Player, rng: Rng) -> Status {
        if self.threats_of(mover) != Threats::None {
            return Status::Won(mover);
        }
        let (rules, threats) = (self.rules, self.threats_of(mover.other()));
        match &self.lines {
            Lines::WindowCounts(fives) if !rules.has_gravity() && !rules.has_exact_length() => {
                self.play_on_copy(fives, threats, mover, rng)
            }
            _ => self.play_and_restore(mover, rng, |game, mover, sampler| {
                game.play_in_place(threats, mover, sampler)
            }),
        }
    }

    #[inline]
    fn threats_of(&self, player: Player) -> Threats {
        match &self.lines {
            Lines::WindowCounts(fives) if !fives[player as usize].has_four() => Threats::None,
            _ => self
                .winning_moves(player)
                .take(2)
                .fold(Threats::None, Threats::and),
        }
    }

    fn play_in_place(
        &mut self,
        mut threats: Threats,
        mut mover: Player,
        sampler: &mut Sampler,
    ) -> Status {
        for _ in 0..sampler.empty_cells {
            let cell = match threats {
                Threats::Several => None,
                Threats::One(cell) if self.is_forbidden(cell, mover) => None,
                Threats::One(cell) => Some(sampler.choose(self, cell)),
                Threats::None => sampler.next(self, mover),
            };
            let Some(cell) = cell else {
                let is_drawn = mover == Player::X && self.black_is_stuck();
                return if is_drawn {
                    Status::Draw
                } else {
                    Status::Won(mover.other())
                };
            };
            self.put(cell, mover);
            let above = cell
                .checked_sub(self.rules.width())
                .filter(|_| self.rules.has_gravity());
            if above.is_some_and(|above| self.would_win(above, mover.other())) {
                return Status::Won(mover.other());
            }
            threats = match above {
                Some(above) if self.would_win(above, mover) => Threats::One(above),
                _ => Threats::None,
            };
            for direction in Direction::fitting(self.rules) {
                threats = self
                    .threats_beside_run(cell, direction)
                    .fold(threats, Threats::and);
            }
            mover = mover.other();
        }
        Status::Draw
    }

    /// A new threat along a line must be at an end of the run that the mark has joined.
    #[inline(always)]
    fn threats_beside_run(&self, cell: usize, direction: Direction) -> impl Iterator<Item = usize> {
        let (rules, mark) = (self.rules, self.cells[cell]);
        let run = Run::through(rules, cell, direction, rules.k(), |cell| {
            self.cells[cell] == mark
        });
        let ((before, after), stride) = (direction.room(rules, cell), direction.stride(rules));
        let ends = [
            (run.before < before).then(|| cell - (run.before + 1) * stride),
            (run.after < after).then(|| cell + (run.after + 1) * stride),
        ];
        let wins = move |&end: &usize| {
            self.is_open(end) && wins_along(rules, &self.cells, end, mark, direction)
        };
        ends.into_iter().flatten().filter(wins)
    }
}
