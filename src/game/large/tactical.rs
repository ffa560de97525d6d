//! Tactical (heavy) playouts on a large board, in which the mover takes a win or else blocks one.
//!
//! No winning move has to be played. A player with one *threat*, a legal move that would win, is
//! blocked at once, and a player with two has won. So before each move the mover has no threat, and
//! any that they have after it lies on a line through that move, or just above it.

use super::playout::Sampler;
use super::window_counts::WindowCounts;
use super::{Large, Lines};
use crate::engine::rng::Rng;
use crate::engine::walk::{Direction, Run, wins_along};
use crate::{Cell, Player, Rules, Status};
use core::hint::select_unpredictable;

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

impl Large {
    /// Plays out a game in which the mover has no threat, and the other player has `threats`.
    pub(super) fn play_on_copy(
        &self,
        fives: &[WindowCounts; 2],
        threats: Threats,
        mover: Player,
        rng: Rng,
    ) -> Status {
        let (mut mine, mut theirs) = (fives[mover as usize], fives[mover.other() as usize]);
        let sides = (&mut mine, &mut theirs);
        let moves_to_win = if self.rules.width().max(self.rules.height()) < 16 {
            Square::<16, 256>::new(self).play(sides, threats, rng)
        } else {
            Square::<32, 1024>::new(self).play(sides, threats, rng)
        };
        match moves_to_win {
            None => Status::Draw,
            Some(moves) => Status::Won(select_unpredictable(moves % 2 == 1, mover, mover.other())),
        }
    }
}

/// The fast path of the tactical playout, for five in a row without gravity or exact length. It
/// plays on a copy of the window counts, which show each threat at no extra cost.
///
/// The cells are copied into a padded mailbox board with a side of 16 or 32, whose cells off the
/// board are taken. So a cell's row and column are its high and low bits, any few random bits name
/// a cell, and a step off any edge lands on a taken one.
struct Square<const SIDE: usize, const CELLS: usize> {
    /// Only whether a cell is empty matters.
    cells: [Cell; CELLS],
    width: usize,
    empty: usize,
}

impl<const SIDE: usize, const CELLS: usize> Square<SIDE, CELLS> {
    #[inline(always)]
    fn new(game: &Large) -> Self {
        let mut cells = [Cell::X; CELLS];
        game.rules.specialised(
            Rules::GOMOKU,
            #[inline(always)]
            |rules| {
                let rows = game.cells[..rules.cell_count()].chunks_exact(rules.width());
                for (copy, row) in cells.as_chunks_mut::<SIDE>().0.iter_mut().zip(rows) {
                    copy[..row.len()].copy_from_slice(row);
                }
            },
        );
        Square {
            cells,
            width: game.rules.width(),
            empty: game.longest_history - game.history.len(),
        }
    }

    /// How many moves pass until a player has two threats, or `None` for a draw.
    #[inline(always)]
    fn play<'a>(
        &mut self,
        mut sides: (&'a mut WindowCounts, &'a mut WindowCounts),
        threats: Threats,
        mut rng: Rng,
    ) -> Option<usize> {
        let mut moves = 0;
        match threats {
            Threats::None => {}
            Threats::One(cell) => {
                let cell = cell / self.width * SIDE + cell % self.width;
                if self.mark_and_block(cell, &mut sides, &mut moves) {
                    return Some(moves);
                }
            }
            Threats::Several => return Some(0),
        }
        while moves < self.empty {
            // Rejection sampling would be an unpredictable branch. So many cells are sampled and
            // filtered without branches, and few of those are taken before their turn comes.
            let (mut picked, mut len) = ([0; 32], 0);
            for _ in 0..4 {
                let mut bits = rng.number();
                for _ in 0..64 / CELLS.ilog2() {
                    let cell = bits as usize % CELLS;
                    picked[len % 32] = cell as u16;
                    len += usize::from(self.cells[cell] == Cell::Empty);
                    bits /= CELLS as u64;
                }
            }
            for &cell in &picked[..len] {
                let cell = usize::from(cell) % CELLS;
                if self.cells[cell] == Cell::Empty
                    && self.mark_and_block(cell, &mut sides, &mut moves)
                {
                    return Some(moves);
                }
            }
        }
        None
    }

    /// Plays a cell, and then every forced block. Returns whether the last move made two threats.
    #[inline(always)]
    fn mark_and_block<'a>(
        &mut self,
        mut cell: usize,
        (mine, theirs): &mut (&'a mut WindowCounts, &'a mut WindowCounts),
        moves: &mut usize,
    ) -> bool {
        loop {
            let place = (cell / SIDE % SIDE, cell % SIDE);
            self.cells[cell % CELLS] = Cell::X;
            *moves += 1;
            let (has_four, _) = mine.add(place);
            core::mem::swap(mine, theirs);
            if !has_four {
                return false;
            }
            let mut threats = Threats::None;
            for ((down, right), steps) in theirs.open_fours(mine, place) {
                let stride = (down * SIDE as isize + right) as usize;
                let first = cell.wrapping_sub(steps.wrapping_mul(stride));
                threats = self
                    .gap(first, stride)
                    .map_or(threats, |gap| threats.and(gap));
            }
            match threats {
                Threats::None => return false,
                Threats::One(gap) => cell = gap,
                Threats::Several => return true,
            }
        }
    }

    /// The empty cell of a window that has four marks, unless its fifth is off the board.
    #[inline(always)]
    fn gap(&self, first: usize, stride: usize) -> Option<usize> {
        let mut gap = CELLS;
        for steps in 0..5 {
            let cell = first.wrapping_add(stride.wrapping_mul(steps)) % CELLS;
            gap = select_unpredictable(self.cells[cell] == Cell::Empty, cell, gap);
        }
        (gap < CELLS).then_some(gap)
    }
}
