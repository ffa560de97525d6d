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

    pub fn nodes_left(&self) -> u64 {
        self.context.nodes_left
    }

    /// The exact score of a position in which nobody has a line.
    pub fn score(&mut self, node: Node) -> Result<i32, OutOfNodes> {
        if let Some(score) = self.opening(node) {
            return Ok(score);
        }
        let (mut lower, mut upper) = (node.loss_at_once(), node.win_now());
        while lower < upper {
            let target = self.next_target(node, lower, upper);
            match self.bound(node, target)? {
                bound if bound >= target => lower = bound,
                bound => upper = bound,
            }
        }
        Ok(lower)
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
        if self.shape.completing(node.state.mine) & node.state.open != 0 {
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
