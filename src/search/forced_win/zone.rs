//! Relevance zones, which spare the defender from trying every cell of the board.
//!
//! The defender first passes. If the attacker then wins, the same proof answers every move that
//! does not touch it. The cells that touch it are its *zone*: those that the attacker plays or
//! threatens, and those that would give the defender a line of their own in time.
//!
//! ```text
//! . a X X X b . .     After a pass X plays `b`, and then wins at `a` or after `b`. So O need try
//! O O O c d . . .     only those three, and `c` and `d`, each of which makes a four.
//! ```
//!
//! A proof after a pass may hold further passes, which are numbered from 1. Each stands for one
//! unknown mark, so an outer pass must allow for the defender's windows with more gaps.

use super::board::Board;
use alloc::vec::Vec;

#[derive(Clone, Default)]
pub struct Zones {
    /// How many passes lie between the root and the current node.
    pub passes: usize,
    /// A cell, or `None` for the whole board, and the innermost pass whose zone it is in. It is in
    /// the zones of the passes outside that one too.
    pub entries: Vec<(Option<u32>, u32)>,
}

impl Zones {
    pub fn add(&mut self, cell: usize) {
        if self.passes > 0 {
            self.entries.push((Some(cell as u32), self.passes as u32));
        }
    }

    /// For a proof that depends on one of renju's fouls, which any mark might change.
    pub fn add_whole_board(&mut self) {
        if self.passes > 0 {
            self.entries.push((None, self.passes as u32));
        }
    }

    /// Adds the windows that the defender, who is to move, could win in after the unknown marks.
    pub fn add_counterattacks(&mut self, board: &Board) {
        for gaps in 2..=self.passes + 1 {
            let pass = (self.passes + 2 - gaps) as u32;
            if !board.lists(gaps) {
                return self.entries.push((None, pass));
            }
            board.each_gap(board.mover, gaps, |cell| {
                self.entries.push((Some(cell as u32), pass))
            });
        }
    }

    /// The zone of the pass that has just been taken back, whose entries begin at `start`.
    pub fn of_last_pass(&self, start: usize) -> impl Iterator<Item = Option<u32>> {
        let entries = self.entries[start..].iter();
        entries
            .filter(|(_, pass)| *pass as usize > self.passes)
            .map(|&(cell, _)| cell)
    }

    /// Closes that pass's zone, and keeps its cells for the passes outside it.
    pub fn close_last_pass(&mut self, start: usize) {
        for (_, pass) in &mut self.entries[start..] {
            *pass = (self.passes as u32).min(*pass);
        }
        if self.passes == 0 {
            self.entries.truncate(start);
        }
    }
}
