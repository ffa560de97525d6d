//! What every search spends, and where it keeps what it learns.

use super::checkpoint::{Checkpoint, Progress};
use super::memory::{Bounds, Key, Memory};
use super::node::Node;

/// So many take well under a millisecond.
const NODES_A_LOOK: u64 = 128;

/// A search that runs out of nodes stores only its path on the way up.
pub struct OutOfNodes;

pub struct Effort<'a> {
    pub memory: &'a mut Memory,
    pub checkpoint: &'a mut Checkpoint,
    pub nodes_left: u64,
    /// Ends the search as if it had run out of nodes.
    pub stop: &'a mut dyn FnMut() -> bool,
}

impl Effort<'_> {
    /// Counts a node, unless an earlier call counted it and was cut short there.
    #[inline(always)]
    pub fn enter(&mut self, node: Node, target: i32) -> Result<Progress, OutOfNodes> {
        if self.checkpoint.has_path()
            && let Some(progress) = self.checkpoint.resume((node.key(), target))
        {
            return Ok(progress);
        }
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(OutOfNodes)?;
        match self.nodes_left.is_multiple_of(NODES_A_LOOK) && (self.stop)() {
            true => Err(OutOfNodes),
            false => Ok(Progress::NONE),
        }
    }

    /// Notes how far a node had got when its child ran out of nodes.
    #[inline(always)]
    pub fn suspend(&mut self, node: Node, target: i32, progress: Progress) -> OutOfNodes {
        self.checkpoint.suspend((node.key(), target), progress);
        OutOfNodes
    }

    /// Narrows a position's bounds by the answer to a question.
    #[inline(always)]
    pub fn learn(&mut self, key: Key, (least, most): Bounds, target: i32, bound: i32) {
        let is_reached = bound >= target;
        let bounds = if is_reached {
            (bound, most)
        } else {
            (least, bound)
        };
        self.memory.put(key, bounds);
    }
}

/// The answer to a question, if these bounds give it.
#[inline(always)]
pub fn answer((least, most): Bounds, target: i32) -> Option<i32> {
    if least >= target {
        Some(least)
    } else {
        (most < target).then_some(most)
    }
}
