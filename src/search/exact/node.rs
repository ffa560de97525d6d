//! A position as the search sees it, and its moves in order.

use crate::words::{Shape, State, pack};
use crate::{Game, Player};

/// A position, from the side of the player to move.
///
/// A *score* is 0 for a draw. A win scores 1 on the winner's last possible move, and 1 more for each
/// of their turns sooner. A loss scores the negative of the other player's win.
#[derive(Clone, Copy)]
pub struct Node {
    pub state: State,
    /// How many cells are empty.
    pub left: i32,
}

impl Node {
    pub fn of(shape: &Shape, game: &Game, mover: Player) -> Node {
        let state = State::new(shape, pack(game.grid().cells()), mover);
        Node {
            state,
            left: (shape.all & !state.occupied()).count_ones() as i32,
        }
    }

    #[inline(always)]
    pub fn after(self, shape: &Shape, cell: u32) -> Node {
        Node {
            state: self.state.after(shape, 1 << cell),
            left: self.left - 1,
        }
    }

    /// The score for winning with this very move.
    #[inline(always)]
    pub fn win_now(self) -> i32 {
        (self.left + 1) >> 1
    }

    /// The score for losing to the reply.
    #[inline(always)]
    pub fn loss_at_once(self) -> i32 {
        -(self.left >> 1)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Move {
    /// The empty cells where the mover would win after this move.
    pub threats: u64,
    pub merit: u32,
    pub cell: u32,
}

/// Adds a move to the first `len` of a list, which stay in order of merit, best first.
#[inline(always)]
pub fn insert(list: &mut [Move], len: usize, new: Move) {
    let mut slot = len;
    while slot > 0 && list[slot - 1].merit < new.merit {
        list[slot] = list[slot - 1];
        slot -= 1;
    }
    list[slot] = new;
}
