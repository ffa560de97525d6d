//! The least that a game on words must keep from move to move.

use super::Shape;
use crate::engine::simd::Word;

/// A position from the side of the player to move. It is cheap to copy. In a vector, each lane has
/// a game of its own.
#[derive(Clone, Copy)]
pub struct State<W = u64> {
    pub mine: W,
    pub theirs: W,
    /// The empty cells that the rules let a mark go in.
    pub open: W,
}

#[cfg(feature = "alloc")]
impl State {
    #[inline(always)]
    pub fn new(shape: &Shape, words: [u64; 2], mover: crate::Player) -> State {
        State {
            mine: words[mover as usize],
            theirs: words[mover.other() as usize],
            open: shape.open_cells(words[0] | words[1]),
        }
    }

    /// Before the other player made this mark.
    #[inline(always)]
    pub fn before(self, shape: &Shape, mark: u64) -> State {
        State {
            mine: self.theirs ^ mark,
            theirs: self.mine,
            open: self.open ^ shape.opened_and_closed_by(mark),
        }
    }
}

impl<W: Word> State<W> {
    #[inline(always)]
    pub fn occupied(self) -> W {
        self.mine | self.theirs
    }

    /// After the mover marks an open cell, given as its bit. With no bit, they pass.
    #[inline(always)]
    pub fn after(self, shape: &Shape, mark: W) -> State<W> {
        State {
            mine: self.theirs,
            theirs: self.mine | mark,
            open: self.open ^ shape.opened_and_closed_by(mark),
        }
    }
}
