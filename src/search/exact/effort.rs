//! What every search spends, and where it keeps what it learns.

use super::memory::{Bounds, Key, Memory};

/// So many take well under a millisecond.
const NODES_A_LOOK: u64 = 128;

/// A search that runs out of nodes stores nothing on its way up.
pub struct OutOfNodes;

pub struct Effort<'a> {
    pub memory: &'a mut Memory,
    pub nodes_left: u64,
    /// Ends the search as if it had run out of nodes.
    pub stop: &'a mut dyn FnMut() -> bool,
}

impl Effort<'_> {
    #[inline(always)]
    pub fn count_node(&mut self) -> Result<(), OutOfNodes> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(OutOfNodes)?;
        match self.nodes_left.is_multiple_of(NODES_A_LOOK) && (self.stop)() {
            true => Err(OutOfNodes),
            false => Ok(()),
        }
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
