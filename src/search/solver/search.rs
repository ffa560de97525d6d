//! Finds an exact score by a series of null-window searches.

use super::checkpoint::{Context, OutOfNodes};
use super::free::FreeSearch;
use super::gravity::GravitySearch;
use super::node::Node;
use crate::engine::bitboard::{Bits, Shape};
use crate::variants::connect_four::look_up;
use crate::{Player, Rules};
use alloc::vec::Vec;

/// On one row, gravity changes nothing.
pub fn pieces_fall(rules: Rules) -> bool {
    rules.has_gravity() && rules.height() > 1
}

#[derive(Clone, Copy, PartialEq)]
pub enum Precision {
    /// Who wins: a weak solve.
    Winner,
    /// Also how soon: a strong solve.
    Score,
}

impl Precision {
    fn grade(self, score: i32) -> i32 {
        match self {
            Precision::Winner => score.signum(),
            Precision::Score => score,
        }
    }
}

/// A legal move, and the bounds on its score for the player who makes it.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub cell: usize,
    /// Among equals, the lowest comes first.
    pub preference: usize,
    pub lower: i32,
    pub upper: i32,
}

enum Strategy {
    Gravity(GravitySearch),
    Free(FreeSearch),
}

impl Strategy {
    fn new(shape: Shape) -> Strategy {
        let along = |direction| {
            Bits(shape.starts[direction]).map(move |start| shape.cells_of(1 << start, direction))
        };
        let windows = Vec::from_iter((0..4).flat_map(along));
        if pieces_fall(shape.rules) {
            Strategy::Gravity(GravitySearch::new(shape, &windows))
        } else {
            Strategy::Free(FreeSearch::new(shape, windows))
        }
    }
}

pub struct Search<'a> {
    pub shape: Shape,
    root: Node,
    context: Context<'a>,
    has_openings: bool,
    /// This is made on first use, so that an answer from the opening book allocates nothing.
    strategy: Option<Strategy>,
}

impl<'a> Search<'a> {
    pub fn new(shape: Shape, root: Node, context: Context<'a>, uses_openings: bool) -> Search<'a> {
        Search {
            shape,
            root,
            context,
            has_openings: uses_openings && shape.is_connect_four,
            strategy: None,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.context.budget.spent
    }

    /// The exact score of a position in which nobody has a line.
    pub fn score(&mut self, node: Node) -> Result<i32, OutOfNodes> {
        self.graded_score(node, Precision::Score)
    }

    /// A position's score, or only its sign.
    pub fn graded_score(&mut self, node: Node, precision: Precision) -> Result<i32, OutOfNodes> {
        let exact = self.opening(node).map(|score| (score, score));
        let (mut lower, mut upper) = exact.unwrap_or((node.loss_at_once(), node.win_now()));
        while precision.grade(lower) < precision.grade(upper) {
            let target = self.next_target(node, lower, upper);
            match self.bound(node, target)? {
                bound if bound >= target => lower = bound,
                bound => upper = bound,
            }
        }
        Ok(precision.grade(lower))
    }

    /// Narrows the candidates' bounds, best first, until the first `count` are known to be the best
    /// and are known to this precision. All its progress is in those bounds.
    pub fn rank(
        &mut self,
        candidates: &mut [Candidate],
        count: usize,
        precision: Precision,
    ) -> Result<(), OutOfNodes> {
        let (root, grade) = (self.root, |score| precision.grade(score));
        for candidate in &mut *candidates {
            let after = root.after(&self.shape, candidate.cell as u32);
            let (lower, upper) = match self.opening(after) {
                _ if self.winning_moves(root) >> candidate.cell & 1 == 1 => {
                    (root.win_now(), root.win_now())
                }
                Some(score) => (-score, -score),
                None => (
                    root.loss_at_once(),
                    self.opening(root)
                        .unwrap_or(i32::MAX)
                        .min(root.win_now() - 1),
                ),
            };
            (candidate.lower, candidate.upper) =
                (candidate.lower.max(lower), candidate.upper.min(upper));
        }
        loop {
            candidates
                .sort_by_key(|each| (-grade(each.upper), -grade(each.lower), each.preference));
            // A move that cannot beat this many others need not be known exactly.
            let mut lowers = Vec::from_iter(candidates.iter().map(|each| each.lower));
            lowers.sort_unstable();
            let to_beat = lowers[lowers.len().saturating_sub(count)];
            let mut best = candidates.iter_mut().take(count);
            let Some(open) = best.find(|each| grade(each.lower) < grade(each.upper)) else {
                return Ok(());
            };
            let target =
                self.next_target(root, to_beat.clamp(open.lower, open.upper - 1), open.upper);
            match -self.bound(root.after(&self.shape, open.cell as u32), 1 - target)? {
                bound if bound >= target => open.lower = bound,
                bound => open.upper = bound,
            }
        }
    }

    /// Appends the moves of perfect play from a position with this score.
    pub fn extend_line(
        &mut self,
        mut node: Node,
        mut score: i32,
        line: &mut Vec<usize>,
    ) -> Result<(), OutOfNodes> {
        while node.left > 0 {
            if let Some(cell) = Bits(self.winning_moves(node)).next() {
                line.push(cell);
                break;
            }
            // A block is tried first, so that a loser is not seen to ignore a threat.
            let blocks = self.shape.completing(node.state.theirs) & node.state.open;
            for cell in Bits(blocks).chain(Bits(node.state.open & !blocks)) {
                let after = node.after(&self.shape, cell as u32);
                if -self.bound(after, 1 - score)? >= score {
                    line.push(cell);
                    (node, score) = (after, -score);
                    break;
                }
            }
        }
        Ok(())
    }

    fn winning_moves(&self, node: Node) -> u64 {
        self.shape.completing(node.state.mine) & node.state.open
    }

    fn opening(&self, node: Node) -> Option<i32> {
        // The book is the same for either first player, so the mover can be called X.
        let forecast = self
            .has_openings
            .then(|| look_up(node.state, Player::X))??;
        Some(node.score_of(forecast, Player::X))
    }

    /// The next target, which is above `lower` and at most `upper`.
    fn next_target(&self, node: Node, lower: i32, upper: i32) -> i32 {
        // Under gravity a search costs more the nearer its target is to the score. So once a quick
        // win is ruled out, it tests for any win, and then steps from each bound that comes back.
        let slow = (node.win_now() + 1) / 2;
        if pieces_fall(self.shape.rules) && -slow <= lower && upper <= slow {
            return if lower > 0 { lower + 1 } else { upper.min(1) };
        }
        // Bisection would soon test for a draw, which searches to the last move. Testing for a win
        // within a few turns is far cheaper, so those tests come first.
        let middle = lower + (upper - lower + 1) / 2;
        if middle > 0 {
            middle.max(upper / 2 + 1)
        } else {
            middle.min(lower / 2)
        }
    }

    /// A bound on the score of a position in which nobody has a line.
    pub fn bound(&mut self, node: Node, target: i32) -> Result<i32, OutOfNodes> {
        if let Some(score) = self.opening(node) {
            return Ok(score);
        }
        if node.left == 0 {
            return Ok(0);
        }
        if self.winning_moves(node) != 0 {
            return Ok(node.win_now());
        }
        // A player who has no open window can at best draw.
        let defender = if target > 0 {
            node.state.theirs
        } else {
            node.state.mine
        };
        if !self.shape.has_line(self.shape.all & !defender) {
            return Ok(0);
        }
        let strategy = self.strategy.get_or_insert_with(|| {
            self.context.table.begin(self.shape.rules, self.root.key());
            self.context
                .checkpoint
                .begin(self.shape.rules, self.root.key());
            Strategy::new(self.shape)
        });
        let query = (node.key(), target);
        if let Some(bound) = self.context.checkpoint.answer(query) {
            return Ok(bound);
        }
        let bound = match strategy {
            Strategy::Gravity(search) => search.bound(&mut self.context, node, target),
            Strategy::Free(search) => search.bound(&mut self.context, node, target),
        }?;
        self.context.checkpoint.keep_answer(query, bound);
        Ok(bound)
    }
}
