//! `Position` as a `GameState`. It is here because hashing and rollouts need `engine`.

use crate::engine::rng::{Rng, mix};
use crate::{GameState, MoveError, MovesIter, Position, Status};

#[allow(
    refining_impl_trait,
    reason = "the state can be changed while this iterator is in scope"
)]
impl GameState for Position {
    type Undo = Position;

    #[inline]
    fn status(&self) -> Status {
        Position::status(*self)
    }

    #[inline]
    fn action_count(&self) -> usize {
        9
    }

    #[inline]
    fn legal_actions(&self) -> MovesIter {
        self.legal_moves().iter()
    }

    #[inline(always)]
    fn apply(&mut self, action: usize) -> Result<Position, MoveError> {
        Ok(core::mem::replace(self, self.play(action)?))
    }

    #[inline]
    fn revert(&mut self, before: Position) {
        *self = before;
    }

    #[inline]
    fn key(&self) -> u64 {
        mix(self.to_bits().into())
    }

    #[inline]
    fn rollout(&mut self, seed: u64) -> Status {
        let (mut position, mut fraction) = (*self, Rng::new(seed).fraction());
        loop {
            let moves = position.legal_moves();
            match moves
                .nth(fraction.next_digit(moves.len()))
                .map(|cell| position.play(cell))
            {
                Some(Ok(after)) => position = after,
                _ => return position.status(),
            }
        }
    }
}
