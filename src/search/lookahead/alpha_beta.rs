//! Alpha-beta over the most promising cells, following forced moves to their end.

use super::sketch::{Candidate, Sketch};
use crate::random::Random;
use crate::{Cell, Game, Player};
use alloc::vec::Vec;
use core::ops::Range;

/// Above any sum of stretches. A later win is worth a little less.
const WIN: i32 = 1 << 29;
const MOST_PLIES: i32 = 32;
const MOST_BREADTH: usize = 12;

#[derive(Clone, Copy)]
pub struct Effort {
    /// How many moves ahead to look, not counting forced ones.
    pub depth: u32,
    /// How many cells to try at each node below the first.
    pub breadth: usize,
    /// Moves whose values differ by less than this are taken as equal.
    pub tolerance: i32,
    /// Whether to look on through forced replies at the end of a line.
    pub sees_threats: bool,
}

/// A deeper search is given up once the work passes this. Work is counted so as to follow time:
/// rating a cell adds k, and copying eight cells' ratings adds 1.
const WORK_LIMIT: u64 = 400_000;

pub struct Lookahead {
    sketch: Sketch,
    effort: Effort,
    /// The candidates of every node on the path, end to end.
    candidates: Vec<Candidate>,
    work: u64,
}

impl Lookahead {
    /// The mover's choice, or `None` if no playable cell is near the marks.
    pub fn choose(
        game: &Game,
        mover: Player,
        effort: Effort,
        random: &mut Random,
    ) -> Option<usize> {
        let mut search = Lookahead::new(game, effort);
        let root = 0..search.candidates.len();
        let mut moves = Vec::from_iter(search.candidates.iter().map(|&candidate| {
            let luck = random.below(effort.tolerance as usize) as i32;
            (candidate, luck)
        }));
        bring_forward(&mut moves, MOST_BREADTH, |(candidate, luck)| {
            promise(candidate, mover) + luck
        });
        moves.truncate(MOST_BREADTH);
        // Each depth puts its best move first, where the next tries it first.
        for depth in 0..effort.depth {
            let (mut best, mut best_value) = (0, -WIN - 1);
            for (index, &(candidate, luck)) in moves.iter().enumerate() {
                let window = best_value - luck..WIN;
                let Some(value) =
                    search.try_move(root.clone(), candidate, mover, (depth, 0), window)
                else {
                    return moves
                        .get(best)
                        .map(|(candidate, _)| candidate.cell as usize);
                };
                if value + luck > best_value {
                    (best, best_value) = (index, value + luck);
                }
            }
            // When every move loses, the last depth's choice at least delays it.
            if best_value < -WIN / 2 && depth > 0 {
                break;
            }
            moves.get_mut(..=best)?.rotate_right(1);
            if best_value > WIN / 2 {
                break;
            }
        }
        moves.first().map(|(candidate, _)| candidate.cell as usize)
    }

    /// Starts from the cells near the latest marks, and on an empty board from those in the middle.
    fn new(game: &Game, effort: Effort) -> Lookahead {
        let (sketch, rules) = (Sketch::of(game), game.rules());
        let marked = (0..rules.cell_count()).filter(|&cell| sketch.cells[cell] != Cell::Empty);
        let middle = rules.height() / 2 * rules.width() + rules.width() / 2;
        let is_empty = marked.clone().next().is_none();
        let centres = game
            .history()
            .rev()
            .chain(marked)
            .chain(is_empty.then_some(middle));
        let mut cells = Vec::new();
        for centre in centres.take((2_048 / rules.k()).clamp(2, 256)) {
            sketch.near(centre, |cell| cells.push(cell));
        }
        cells.sort_unstable();
        cells.dedup();
        let candidates = cells.into_iter().map(|cell| sketch.rate(cell)).collect();
        Lookahead {
            sketch,
            effort,
            candidates,
            work: 0,
        }
    }

    /// The value of a move to its player, as a change from now. `None` once the work runs out.
    fn try_move(
        &mut self,
        listed: Range<usize>,
        played: Candidate,
        mover: Player,
        (depth, ply): (u32, i32),
        window: Range<i32>,
    ) -> Option<i32> {
        if self.work > WORK_LIMIT {
            return None;
        }
        let (cell, gain) = (played.cell as usize, played.gains[mover as usize]);
        self.sketch.cells[cell] = mover.mark();
        let next = self.list_after(listed, played);
        let reply = self.value(
            next.clone(),
            mover.other(),
            (depth, ply + 1),
            gain - window.end..gain - window.start,
        );
        self.candidates.truncate(next.start);
        self.sketch.cells[cell] = Cell::Empty;
        // A win is a win, whatever was gained on the way.
        reply.map(|reply| {
            if reply.abs() > WIN / 2 {
                -reply
            } else {
                gain - reply
            }
        })
    }

    /// Lists the candidates again, rating only those that the move changed or brought in.
    fn list_after(&mut self, listed: Range<usize>, played: Candidate) -> Range<usize> {
        let (start, sketch) = (self.candidates.len(), &self.sketch);
        self.work += listed.len() as u64 / 8;
        for index in listed {
            let candidate = self.candidates[index];
            if !sketch.share_a_stretch(&candidate, &played) {
                self.candidates.push(candidate);
            } else if candidate.cell != played.cell {
                self.candidates.push(sketch.rate(candidate.cell as usize));
                self.work += sketch.rules.k() as u64;
            }
        }
        sketch.near(played.cell as usize, |cell| {
            if self.candidates[start..]
                .iter()
                .all(|listed| listed.cell as usize != cell)
            {
                self.candidates.push(sketch.rate(cell));
                self.work += sketch.rules.k() as u64;
            }
        });
        start..self.candidates.len()
    }

    fn value(
        &mut self,
        listed: Range<usize>,
        mover: Player,
        (depth, ply): (u32, i32),
        window: Range<i32>,
    ) -> Option<i32> {
        let candidates = &mut self.candidates[listed.clone()];
        if candidates
            .iter()
            .any(|candidate| candidate.wins[mover as usize])
        {
            return Some(WIN - ply);
        }
        let forced = candidates
            .iter()
            .find(|candidate| candidate.wins[mover.other() as usize]);
        if let Some(&block) = forced.filter(|_| self.effort.sees_threats && ply < MOST_PLIES) {
            return self.try_move(listed, block, mover, (depth, ply), window);
        }
        if depth == 0 || candidates.is_empty() {
            // The search stops here, just as it is the mover's turn. Counting their best move in full
            // would favour whoever happens to move last, since the reply takes back about as much.
            // So it counts half: a best gain of 120 is worth 60.
            return Some(
                candidates
                    .iter()
                    .map(|candidate| candidate.gains[mover as usize] / 2)
                    .max()
                    .unwrap_or(0),
            );
        }
        let breadth = self.effort.breadth.min(candidates.len());
        bring_forward(candidates, breadth, |candidate| promise(candidate, mover));
        let mut best = -WIN;
        for index in listed.start..listed.start + breadth {
            let window = window.start.max(best)..window.end;
            if window.is_empty() {
                break;
            }
            best = best.max(self.try_move(
                listed.clone(),
                self.candidates[index],
                mover,
                (depth - 1, ply),
                window,
            )?);
        }
        Some(best)
    }
}

/// A cell is promising if it gains much for the mover, or would for the other player.
fn promise(candidate: &Candidate, mover: Player) -> i32 {
    candidate.gains[mover as usize] + candidate.gains[mover.other() as usize] * 3 / 4
}

/// Puts the `count` best items first, in order. For so few, a whole sort is not worth its code.
fn bring_forward<T>(items: &mut [T], count: usize, merit: impl Fn(&T) -> i32) {
    for place in 0..count.min(items.len()) {
        let best = (place..items.len()).max_by_key(|&index| merit(&items[index]));
        items.swap(place, best.unwrap_or(place));
    }
}
