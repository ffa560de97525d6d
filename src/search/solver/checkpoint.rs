//! Where a search stood when it ran out of nodes, so that the next call goes on from exactly there.
//!
//! The transposition table alone cannot promise progress. Walking back down to the frontier may take all
//! of a small budget, and a small table forgets subtrees faster than they are finished.

use super::memory::Key;
use crate::Rules;
use alloc::vec::Vec;

/// A position, by its exact key, and the score that a null-window search asks about.
pub type Question = (Key, i32);

/// How far a node has got through its moves, whose order depends on the question alone.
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
    /// The top-level questions that have been answered, about the root and its children.
    answers: Vec<(Question, i32)>,
    /// The nodes that were being searched, the deepest first.
    path: Vec<(Question, Progress)>,
}

impl Checkpoint {
    pub const fn new() -> Checkpoint {
        Checkpoint {
            root: None,
            answers: Vec::new(),
            path: Vec::new(),
        }
    }

    /// Forgets everything, unless it is about this position.
    pub fn begin(&mut self, rules: Rules, root: Key) {
        if self.root.replace((rules, root)) != Some((rules, root)) {
            self.answers.clear();
            self.path.clear();
        }
    }

    pub fn answer(&self, question: Question) -> Option<i32> {
        let found = self.answers.iter().find(|(asked, _)| *asked == question);
        found.map(|&(_, bound)| bound)
    }

    pub fn keep_answer(&mut self, question: Question, bound: i32) {
        self.answers.push((question, bound));
        self.path.clear();
    }

    #[inline(always)]
    pub fn has_path(&self) -> bool {
        !self.path.is_empty()
    }

    /// The progress of the next node on the path. If the search has turned off the path, that is dropped.
    #[cold]
    pub fn resume(&mut self, question: Question) -> Option<Progress> {
        let next = self.path.pop_if(|(asked, _)| *asked == question);
        if next.is_none() {
            self.path.clear();
        }
        next.map(|(_, progress)| progress)
    }

    /// Each node calls this on the way up from where the nodes ran out.
    #[cold]
    pub fn suspend(&mut self, question: Question, progress: Progress) {
        self.path.push((question, progress));
    }
}
