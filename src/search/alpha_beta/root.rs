//! The root driver. It plays a VCF if there is one. Otherwise it sets aside the moves that allow
//! one, and searches the rest by iterative deepening with aspiration windows.
//!
//! All its progress is in a [`Root`], so a search that was stopped goes on at the same root move.
//! The transposition table then leads it quickly back to where it was.

use super::search::{Engine, PLY, Search, Stopped, WIN, WON, late_move_reduction};
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

const MAX_DEPTH: i32 = 63 * PLY;
/// How many moves are checked for allowing a VCF, unless more are wanted.
const MAX_CONSIDERED: usize = 256;
const MAX_LINE: usize = 32;

#[derive(Clone, Copy)]
pub struct RootMove {
    pub cell: usize,
    /// The latest value found. Past the moves that are wanted, it is only an upper bound.
    pub value: i32,
}

#[derive(Clone)]
pub struct Root {
    /// However a search ends, the best so far are first.
    pub moves: Vec<RootMove>,
    /// The places in `moves` that are wanted and can still change (multi-PV).
    open: Range<usize>,
    /// How many of the moves are searched.
    searched: usize,
    /// The work for each of the two VCF steps, which could take any time on a crowded board.
    vcf_work: u64,
    stage: Stage,
}

#[derive(Clone)]
enum Stage {
    OwnVcf,
    /// `moves[..next]` have been checked for allowing a VCF, and that may go on until `max_work`.
    Safety {
        next: usize,
        max_work: u64,
    },
    Deepening(Iteration),
}

/// One pass over the moves from `place` on, to find the best of them.
#[derive(Clone)]
struct Iteration {
    depth: i32,
    place: usize,
    width: i32,
    window: Range<i32>,
    next: usize,
    best: i32,
}

impl Iteration {
    fn new(depth: i32, place: usize, guess: i32, width: i32) -> Iteration {
        let window = (guess - width).max(-WIN)..(guess + width).min(WIN);
        Iteration {
            depth,
            place,
            width,
            window,
            next: place,
            best: -WIN,
        }
    }
}

impl Root {
    /// To find the best `count` of these legal moves, which come best first. None may win at once.
    pub fn new(cells: impl Iterator<Item = usize>, count: usize, vcf_work: u64) -> Root {
        let moves = Vec::from_iter(cells.map(|cell| RootMove { cell, value: 0 }));
        Root {
            open: 0..count.min(moves.len()),
            searched: moves.len(),
            moves,
            vcf_work,
            stage: Stage::OwnVcf,
        }
    }

    /// Whether a pass has finished. Until then, a move that is not won or lost has the value 0.
    pub fn has_values(&self) -> bool {
        matches!(&self.stage, Stage::Deepening(pass) if pass.depth > PLY || pass.place > self.open.start)
    }

    /// Whether more work could not change the first move, though it might change its value.
    pub fn is_decided(&self) -> bool {
        self.open.is_empty() || self.searched < 2
    }
}

impl<E: Engine> Search<'_, E> {
    /// The two VCF steps.
    pub fn prepare(&mut self, root: &mut Root) -> Result<(), Stopped> {
        if let Stage::OwnVcf = root.stage {
            if let Some(vcf) = self.shortest_vcf(root.vcf_work)?
                && let Some(index) = root.moves.iter().position(|listed| listed.cell == vcf.cell)
            {
                root.moves[..=index].rotate_right(1);
                root.moves[0].value = WIN - 2 * i32::from(vcf.fours);
                root.open.start = 1;
            }
            let max_work = self.engine.work().saturating_add(root.vcf_work);
            root.stage = Stage::Safety {
                next: root.open.start,
                max_work,
            };
        }
        let Stage::Safety { next, max_work } = &mut root.stage else {
            return Ok(());
        };
        let wanted = E::ROOT_MOVES.max(root.open.end);
        while !root.open.is_empty() && *next < root.moves.len().min(MAX_CONSIDERED.max(wanted)) {
            if root.moves[..*next]
                .iter()
                .filter(|listed| listed.value >= 0)
                .count()
                == wanted
            {
                break;
            }
            let limit = self.engine.work() + max_work.saturating_sub(self.engine.work()) / 4;
            let vcf = self.after(root.moves[*next].cell, |search| search.shortest_vcf(limit))?;
            let value = vcf.map_or(0, |vcf| 1 + 2 * i32::from(vcf.fours) - WIN);
            root.moves[*next].value = value;
            let place = root.moves[..*next].partition_point(|listed| listed.value >= value);
            root.moves[place..=*next].rotate_right(1);
            *next += 1;
        }
        // The moves that are searched are the safe ones, or else those that lose the slowest.
        root.moves.truncate(*next);
        let safest = root
            .moves
            .get(root.open.start)
            .map_or(0, |listed| listed.value);
        root.searched = root
            .moves
            .partition_point(|listed| listed.value >= safest)
            .min(wanted);
        root.open.end = root.open.end.min(root.searched);
        root.stage = Stage::Deepening(Iteration::new(PLY, root.open.start, 0, WIN));
        Ok(())
    }

    /// Searches ever deeper, until each move that is wanted wins or loses.
    pub fn deepen(&mut self, root: &mut Root) -> Result<(), Stopped> {
        while let Stage::Deepening(pass) = &mut root.stage
            && !root.open.is_empty()
        {
            self.finish_pass(&mut root.moves[..root.searched], pass)?;
            let Iteration {
                mut depth,
                mut place,
                best,
                ..
            } = *pass;
            root.moves[place].value = best;
            if best <= pass.window.start || best >= pass.window.end {
                let width = if best.abs() > WON {
                    2 * WIN
                } else {
                    pass.width.saturating_mul(3)
                };
                if pass.width < 2 * WIN {
                    *pass = Iteration::new(depth, place, best, width.min(2 * WIN));
                    continue;
                }
            }
            if best < -WON {
                root.open.end = place;
            } else if best > WON && place == root.open.start {
                root.open.start += 1;
            }
            place += 1;
            if place >= root.open.end {
                // A later search can find more in a move than the one that passed it over.
                root.moves[..root.open.end].sort_by_key(|listed| Reverse(listed.value));
                (depth, place) = (depth + PLY, root.open.start);
            }
            if depth >= MAX_DEPTH {
                root.open.end = 0;
            }
            let guess = root.moves.get(place).map_or(0, |listed| listed.value);
            let width = if depth < 3 * PLY {
                WIN
            } else {
                E::ASPIRATION_WINDOW
            };
            *pass = Iteration::new(depth, place, guess, width);
        }
        Ok(())
    }

    /// Moves each new best move to the pass's place.
    fn finish_pass(&mut self, moves: &mut [RootMove], pass: &mut Iteration) -> Result<(), Stopped> {
        while pass.next < moves.len() && pass.best < pass.window.end {
            // Late-move pruning applies only once some move is known not to lose.
            let rank = (pass.next - pass.place) as i32;
            if pass.best >= -WON && rank >= 6 + pass.depth / 2 {
                break;
            }
            let alpha = pass.window.start.max(pass.best);
            let reduction = (rank > 0).then(|| late_move_reduction(pass.depth, rank));
            let value = self.try_move(
                moves[pass.next].cell,
                pass.depth - PLY,
                reduction,
                alpha..pass.window.end,
            )?;
            // If every move loses, the last iteration's choice stays, as it hides the loss longest.
            let is_best = value > alpha && value >= -WON;
            if is_best || rank > 0 {
                moves[pass.next].value = value;
            }
            if is_best {
                moves[pass.place..=pass.next].rotate_right(1);
            }
            (pass.best, pass.next) = (pass.best.max(value), pass.next + 1);
        }
        Ok(())
    }

    /// The principal variation of a root move, from the table, and from VCF searches where that ends.
    pub fn line(&mut self, first: usize) -> Vec<usize> {
        let (mut line, mut undos) = (Vec::from([first]), Vec::from([self.engine.play(first)]));
        while line.len() < MAX_LINE {
            let mover = self.engine.mover();
            if let Some(cell) = self.engine.winning_cell(mover) {
                line.push(cell);
                break;
            }
            let next = (self.engine.winning_cell(!mover))
                .or_else(|| Some(self.quick_vcf().ok()??.cell))
                .or_else(|| self.probe()?.best);
            let Some(cell) = next.filter(|&cell| self.engine.allows(cell)) else {
                break;
            };
            line.push(cell);
            undos.push(self.engine.play(cell));
        }
        undos
            .into_iter()
            .rev()
            .for_each(|undo| self.engine.undo(undo));
        line
    }
}
