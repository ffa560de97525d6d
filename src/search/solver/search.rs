//! Finding a score, by asking one question after another.

use super::checkpoint::{Effort, OutOfNodes};
use super::free::Free;
use super::gravity::Falling;
use super::node::Node;
use crate::engine::bitboard::{Bits, Shape};
use crate::variants::connect_four::look_up;
use crate::{Player, Rules};
use alloc::vec::Vec;

/// On one row, gravity changes nothing.
pub fn pieces_fall(rules: Rules) -> bool {
    rules.has_gravity() && rules.height() > 1
}

enum Way {
    Falling(Falling),
    Free(Free),
}

impl Way {
    fn new(shape: Shape) -> Way {
        let along = |way| Bits(shape.starts[way]).map(move |start| shape.cells_of(1 << start, way));
        let stretches = Vec::from_iter((0..4).flat_map(along));
        if pieces_fall(shape.rules) {
            Way::Falling(Falling::new(shape, &stretches))
        } else {
            Way::Free(Free::new(shape, stretches))
        }
    }
}

pub struct Search<'a> {
    pub shape: Shape,
    root: Node,
    effort: Effort<'a>,
    has_openings: bool,
    /// Made when it is first needed, so that an answer from the table of openings takes no memory.
    way: Option<Way>,
}

impl<'a> Search<'a> {
    pub fn new(shape: Shape, root: Node, effort: Effort<'a>, uses_openings: bool) -> Search<'a> {
        Search {
            shape,
            root,
            effort,
            has_openings: uses_openings && shape.is_connect_four,
            way: None,
        }
    }

    pub fn nodes_left(&self) -> u64 {
        self.effort.nodes_left
    }

    /// The exact score of a position in which nobody has a line.
    pub fn score(&mut self, node: Node) -> Result<i32, OutOfNodes> {
        if let Some(score) = self.opening(node) {
            return Ok(score);
        }
        let (mut least, mut most) = (node.loss_at_once(), node.win_now());
        while least < most {
            let target = self.next_target(node, least, most);
            match self.bound(node, target)? {
                bound if bound >= target => least = bound,
                bound => most = bound,
            }
        }
        Ok(least)
    }

    fn opening(&self, node: Node) -> Option<i32> {
        // The table is the same for either first player, so any name will do for the mover.
        let forecast = self
            .has_openings
            .then(|| look_up(node.state, Player::X))??;
        Some(node.score_of(forecast, Player::X))
    }

    /// A target above `least`, and no more than `most`.
    fn next_target(&self, node: Node, least: i32, most: i32) -> i32 {
        // Under gravity a question costs more the nearer its target is to the score. So once a quick
        // win is ruled out, it asks "is it a win at all?", and steps from each bound that comes back.
        let slow = (node.win_now() + 1) / 2;
        if pieces_fall(self.shape.rules) && -slow <= least && most <= slow {
            return if least > 0 { least + 1 } else { most.min(1) };
        }
        // Halving the range would soon ask about a draw, which searches to the last move. "Is it a
        // win within a few turns?" is far cheaper, so those are asked first.
        let middle = least + (most - least + 1) / 2;
        if middle > 0 {
            middle.max(most / 2 + 1)
        } else {
            middle.min(least / 2)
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
        // A player who has no open stretch at best draws.
        let defender = if target > 0 {
            node.state.theirs
        } else {
            node.state.mine
        };
        if !self.shape.has_line(self.shape.all & !defender) {
            return Ok(0);
        }
        let way = self.way.get_or_insert_with(|| {
            self.effort.memory.begin(self.shape.rules, self.root.key());
            self.effort
                .checkpoint
                .begin(self.shape.rules, self.root.key());
            Way::new(self.shape)
        });
        let question = (node.key(), target);
        if let Some(bound) = self.effort.checkpoint.answer(question) {
            return Ok(bound);
        }
        let bound = match way {
            Way::Falling(falling) => falling.bound(&mut self.effort, node, target),
            Way::Free(free) => free.bound(&mut self.effort, node, target),
        }?;
        self.effort.checkpoint.keep_answer(question, bound);
        Ok(bound)
    }
}
