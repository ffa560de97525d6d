//! A position under gravity, with each player's threats.

use crate::engine::bitboard::{Shape, State};
use crate::engine::simd::Bitboard;

/// In a vector, each lane has a position of its own.
#[derive(Clone, Copy)]
pub struct Threatened<W = u64> {
    pub state: State<W>,
    /// The empty cells where the player to move would win. None is open.
    pub my_threats: W,
    pub their_threats: W,
}

impl Threatened {
    pub fn new(shape: &Shape, state: State) -> Threatened {
        Threatened {
            state,
            my_threats: shape.completing(state.mine) & !state.theirs,
            their_threats: shape.completing(state.theirs) & !state.mine,
        }
    }

    /// Makes the move in each lane. Only the mover's own threats need recomputing.
    #[inline(always)]
    pub fn after<W: Bitboard>(self, shape: &Shape, marks: W) -> Threatened<W> {
        let state = State {
            mine: marks.splat(self.state.mine),
            theirs: marks.splat(self.state.theirs),
            open: marks.splat(self.state.open),
        };
        let state = state.after(shape, marks);
        Threatened {
            state,
            my_threats: !marks & self.their_threats,
            their_threats: shape.completing(state.theirs) & !state.mine,
        }
    }

    /// Whether the mover must block.
    #[inline(always)]
    pub fn is_forced(self) -> bool {
        self.their_threats & self.state.open != 0
    }
}

impl<W: Bitboard> Threatened<W> {
    #[inline(always)]
    pub fn empty(self, shape: &Shape) -> W {
        !self.state.occupied() & shape.all
    }
}
