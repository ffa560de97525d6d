//! The rules of turns, which are the same however a board is held.

use super::{Illegal, Player, Rules, Status, Winner};

impl Rules {
    /// The status of a board with no floating piece, given how many marks X and O have.
    #[inline(always)]
    pub(crate) fn status_from(
        self,
        counts: [usize; 2],
        winner: Winner,
        one_move_made_every_line: impl FnOnce() -> bool,
    ) -> Result<Status, Illegal> {
        let [xs, os] = counts;
        let (firsts, seconds) = if self.first() == Player::X {
            (xs, os)
        } else {
            (os, xs)
        };
        let to_move = match firsts.wrapping_sub(seconds) {
            0 => self.first(),
            1 => self.first().other(),
            _ => return Err(Illegal::WrongCounts),
        };
        let moved_last = to_move.other();
        match winner {
            Winner::Nobody if xs + os == self.cell_count() => Ok(Status::Draw),
            Winner::Nobody => Ok(Status::ToMove(to_move)),
            _ if winner == moved_last.into() && one_move_made_every_line() => {
                Ok(Status::Won(moved_last))
            }
            Winner::Both => Err(Illegal::BothWon),
            _ => Err(Illegal::PlayedAfterWin),
        }
    }
}
