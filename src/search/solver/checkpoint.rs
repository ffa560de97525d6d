//! A search's budget, and the checkpoint from which the next call resumes when that runs out.
//!
//! The transposition table alone cannot guarantee progress. Walking back down to the frontier may
//! take all of a small budget, and a small table evicts subtrees faster than they are finished.

use super::node::Node;
use super::table::{Bounds, Key, TranspositionTable};
use crate::Rules;
use alloc::vec::Vec;

/// A position's exact key, and the target of a null-window search.
pub type Query = (Key, i32);

/// How far a node has got through its moves, whose order depends on the query alone.
#[derive(Clone, Copy)]
pub struct Progress {
    pub moves_done: usize,
    pub best: i32,
}

impl Progress {
    pub const NONE: Progress = Progress {
        moves_done: 0,
        best: i32::MIN,
    };
}

#[derive(Clone)]
pub struct Checkpoint {
    root: Option<(Rules, Key)>,
    /// The top-level queries that have been answered, about the root and its children.
    answers: Vec<(Query, i32)>,
    /// The nodes that were being searched, the deepest first.
    path: Vec<(Query, Progress)>,
}

impl Checkpoint {
    pub const fn new() -> Checkpoint {
        Checkpoint {
            root: None,
            answers: Vec::new(),
            path: Vec::new(),
        }
    }

    /// Clears the checkpoint, unless it is for this position.
    pub fn begin(&mut self, rules: Rules, root: Key) {
        if self.root.replace((rules, root)) != Some((rules, root)) {
            self.answers.clear();
            self.path.clear();
        }
    }

    pub fn answer(&self, query: Query) -> Option<i32> {
        let found = self.answers.iter().find(|(asked, _)| *asked == query);
        found.map(|&(_, bound)| bound)
    }

    pub fn keep_answer(&mut self, query: Query, bound: i32) {
        self.answers.push((query, bound));
        self.path.clear();
    }

    #[inline(always)]
    pub fn has_path(&self) -> bool {
        !self.path.is_empty()
    }

    /// The progress of the next node on the saved path, which is dropped once it is left.
    #[cold]
    pub fn resume(&mut self, query: Query) -> Option<Progress> {
        let next = self.path.pop_if(|(asked, _)| *asked == query);
        if next.is_none() {
            self.path.clear();
        }
        next.map(|(_, progress)| progress)
    }

    /// Each node calls this while the search unwinds.
    #[cold]
    pub fn suspend(&mut self, query: Query, progress: Progress) {
        self.path.push((query, progress));
    }
}

/// This many nodes take well under a millisecond.
const NODES_PER_STOP_CHECK: u64 = 128;

/// A search that runs out of nodes stores only its path while it unwinds.
pub struct OutOfNodes;

pub struct Budget<'a> {
    pub spent: u64,
    max_nodes: u64,
    /// Ends the search as if it had run out of nodes.
    stop: &'a mut dyn FnMut() -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(max_nodes: u64, stop: &'a mut dyn FnMut() -> bool) -> Budget<'a> {
        Budget {
            spent: 0,
            max_nodes,
            stop,
        }
    }

    /// Counts a node. The first is never refused by `stop`, so every call makes progress.
    #[inline(always)]
    pub fn spend(&mut self) -> Result<(), OutOfNodes> {
        if self.spent == self.max_nodes {
            return Err(OutOfNodes);
        }
        self.spent += 1;
        match self.spent.is_multiple_of(NODES_PER_STOP_CHECK) && (self.stop)() {
            true => Err(OutOfNodes),
            false => Ok(()),
        }
    }
}

pub struct Context<'a> {
    pub table: &'a mut TranspositionTable,
    pub checkpoint: &'a mut Checkpoint,
    pub budget: Budget<'a>,
}

impl Context<'_> {
    /// Counts a node, unless an earlier call counted it and was cut short there.
    #[inline(always)]
    pub fn enter(&mut self, node: Node, target: i32) -> Result<Progress, OutOfNodes> {
        if self.checkpoint.has_path()
            && let Some(progress) = self.checkpoint.resume((node.key(), target))
        {
            return Ok(progress);
        }
        self.budget.spend().map(|()| Progress::NONE)
    }

    /// Records how far a node had got when its child ran out of nodes.
    #[inline(always)]
    pub fn suspend(&mut self, node: Node, target: i32, progress: Progress) -> OutOfNodes {
        self.checkpoint.suspend((node.key(), target), progress);
        OutOfNodes
    }

    /// Tightens a position's bounds in the transposition table by a search's result.
    #[inline(always)]
    pub fn store(&mut self, key: Key, (lower, upper): Bounds, target: i32, bound: i32) {
        let is_reached = bound >= target;
        let bounds = if is_reached {
            (bound, upper)
        } else {
            (lower, bound)
        };
        self.table.put(key, bounds);
    }
}

/// The result of a null-window search, if these bounds already decide it.
#[inline(always)]
pub fn answer((lower, upper): Bounds, target: i32) -> Option<i32> {
    if lower >= target {
        Some(lower)
    } else {
        (upper < target).then_some(upper)
    }
}
