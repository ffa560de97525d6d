//! Detects dead draws: games in which no sequence of legal moves gives anybody a line.
//!
//! The players may cooperate, and any earlier win is a win too. So a game is alive exactly when one
//! player can be given every gap of some window that has none of the other's marks. With free
//! placement that needs only enough moves.
//!
//! Under gravity it is a scheduling problem. Call a move outside the window a *filler*. The player
//! must play each gap on their own turn, after the fillers beneath it, and the other player can
//! play nothing but fillers. Fillers come from beneath the gaps, from the other columns, and from
//! above the gaps that are already played. Here X needs `a` and `b`, and it is X's turn:
//!
//! ```text
//! X X a b      X plays `a`, O must play the only filler, and X wins at `b`. If that filler were
//! O O X .      already played, O would have nothing to play but a gap.
//! ```

use super::walk::Direction;
use crate::{Cell, Player, Rules};

/// A game that is not over.
#[derive(Clone, Copy)]
pub struct Unfinished<'a> {
    pub rules: Rules,
    pub cells: &'a [Cell],
    pub mover: Player,
    /// How many cells are empty.
    pub empty: usize,
}

/// An empty cell of a window, as the numbers of empty cells below it and above it.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    below: u16,
    above: u16,
}

impl Unfinished<'_> {
    /// `gaps` is a buffer with room for k.
    pub fn is_dead(self, gaps: &mut [Gap]) -> bool {
        !Direction::fitting(self.rules).any(|direction| {
            let mut lines = direction
                .lines(self.rules)
                .filter(|&(_, len)| len >= self.rules.k());
            lines.any(|(start, len)| {
                [Player::X, Player::O]
                    .into_iter()
                    .any(|player| self.can_win_in_line(player, start, direction, len, gaps))
            })
        })
    }

    /// Slides a window along one line, counting the cells of each kind in it.
    fn can_win_in_line(
        self,
        player: Player,
        start: usize,
        direction: Direction,
        len: usize,
        gaps: &mut [Gap],
    ) -> bool {
        let (k, stride) = (self.rules.k(), direction.stride(self.rules));
        let at = |step: usize| (step < len).then(|| self.cells[start + step * stride]);
        let moves_left = (self.empty + usize::from(player == self.mover)) / 2;
        // A window that has the same gaps as one that just failed would fail too.
        let (mut counts, mut has_new_gaps) = ([0; 3], true);
        for last in 0..len {
            let (entering, leaving) = (self.cells[start + last * stride], at(last.wrapping_sub(k)));
            counts[entering as usize] += 1;
            leaving
                .into_iter()
                .for_each(|cell| counts[cell as usize] -= 1);
            has_new_gaps |= entering == Cell::Empty || leaving == Some(Cell::Empty);
            let gap_count = counts[Cell::Empty as usize];
            let is_open = gap_count + counts[player.mark() as usize] == k;
            let is_overline = || {
                self.rules.is_exact_for(player)
                    && [leaving, at(last + 1)].contains(&Some(player.mark()))
            };
            if is_open && gap_count <= moves_left && has_new_gaps && !is_overline() {
                let window = (last + 1 - k..=last).map(|step| start + step * stride);
                if !self.rules.has_gravity() || self.can_schedule(player, window, direction, gaps) {
                    return true;
                }
                has_new_gaps = false;
            }
        }
        false
    }

    /// Whether, under gravity, the player can be given every gap of this window.
    fn can_schedule(
        self,
        player: Player,
        window: impl Iterator<Item = usize>,
        direction: Direction,
        gaps: &mut [Gap],
    ) -> bool {
        let mut count = 0;
        for cell in window.filter(|&cell| self.cells[cell] == Cell::Empty) {
            gaps[count] = self.gap_at(cell);
            count += 1;
        }
        let gaps = &mut gaps[..count];
        let parity = usize::from(player != self.mover);
        let column_len = |gap: &Gap| usize::from(gap.below + 1 + gap.above);
        if direction == Direction::Down {
            // The gaps are stacked, so the fillers between them must come from other columns.
            return gaps.last().is_some_and(|lowest| {
                let wait = (usize::from(lowest.below) + parity) % 2;
                wait + count - 1 <= self.empty - column_len(lowest)
            });
        }
        let in_other_columns = self.empty - gaps.iter().map(column_len).sum::<usize>();
        let beneath: usize = gaps.iter().map(|gap| usize::from(gap.below)).sum();
        let start = Schedule {
            earliest: parity,
            needed: 0,
            available: in_other_columns + beneath,
        };
        if direction != Direction::Right {
            return start.can_finish_in_some_order(gaps, beneath);
        }
        // In a row every gap frees as many fillers, so the one with the fewest beneath goes first.
        gaps.sort_unstable_by_key(|gap| gap.below);
        gaps.iter()
            .try_fold(start, |schedule, &gap| schedule.after(gap))
            .is_some()
    }

    fn gap_at(self, cell: usize) -> Gap {
        // A binary search finds the lowest empty cell of the column.
        let (row, column) = self.rules.locate(cell);
        let (mut empty, mut taken) = (row, self.rules.height());
        while taken - empty > 1 {
            let middle = empty.midpoint(taken);
            match self.cells[middle * self.rules.width() + column] {
                Cell::Empty => empty = middle,
                _ => taken = middle,
            }
        }
        Gap {
            below: (empty - row) as u16,
            above: row as u16,
        }
    }
}

/// The state between two gaps. Each field counts fillers from the start.
#[derive(Clone, Copy)]
struct Schedule {
    /// The fewest after which it is again the player's turn. Every second count from there is too.
    earliest: usize,
    /// Those beneath the gaps that have been played.
    needed: usize,
    /// Those that can be played before another gap is.
    available: usize,
}

impl Schedule {
    /// Plays a gap as early as possible. `None` if the fillers run out first.
    fn after(self, gap: Gap) -> Option<Schedule> {
        let needed = self.needed + usize::from(gap.below);
        let played = self.earliest + needed.saturating_sub(self.earliest).next_multiple_of(2);
        (played <= self.available).then_some(Schedule {
            earliest: played + 1,
            needed,
            available: self.available + usize::from(gap.above),
        })
    }

    /// A depth-first search over the orders of a diagonal's gaps, which have `beneath` fillers
    /// beneath them in all.
    ///
    /// No order needs more than one further filler for each gap that is left, so the search ends
    /// once those are available. A diagonal's gaps free 0, 1, 2… fillers or more, so only orders
    /// that start with its few highest can fail, and the search barely branches.
    fn can_finish_in_some_order(self, gaps: &mut [Gap], beneath: usize) -> bool {
        let has_enough = self.earliest.max(beneath + 1) + gaps.len() <= self.available + 1;
        if has_enough || gaps.is_empty() {
            return true;
        }
        (0..gaps.len()).rev().any(|index| {
            gaps.swap(0, index);
            let finishes = self
                .after(gaps[0])
                .is_some_and(|next| next.can_finish_in_some_order(&mut gaps[1..], beneath));
            gaps.swap(0, index);
            finishes
        })
    }
}
