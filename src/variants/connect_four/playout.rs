//! Random games from a position of connect four.

use super::position::{ConnectFour, SHAPE};
use crate::Status;
use crate::engine::bitboard::Playout;
use crate::engine::rng::Random;
use crate::engine::simd::{Job, Simd, run_brief};

impl ConnectFour {
    /// How the game ends if every move is drawn evenly from the legal ones.
    ///
    /// The same seed gives the same result, which is also that of `Game::playout`. Seeds 0, 1, 2… are
    /// as good as any.
    ///
    /// ```
    /// # use noughts::{ConnectFour, Player, Status};
    /// let start = ConnectFour::default();
    /// let wins = (0..10_000).filter(|&seed| start.playout(seed) == Status::Won(Player::X));
    /// assert!((5_400..5_750).contains(&wins.count()));
    /// ```
    #[inline]
    pub fn playout(self, seed: u64) -> Status {
        run_brief(Seeded::<false>(self, seed))
    }

    /// As [`playout`](Self::playout), but the mover takes a winning move if there is one, else blocks
    /// one of the other player's, and only otherwise draws evenly.
    #[inline]
    pub fn tactical_playout(self, seed: u64) -> Status {
        run_brief(Seeded::<true>(self, seed))
    }
}

struct Seeded<const TACTICAL: bool>(ConnectFour, u64);

impl<const TACTICAL: bool> Job for Seeded<TACTICAL> {
    type Output = Status;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Status {
        let Seeded(position, seed) = self;
        let Status::ToMove(mover) = position.status() else {
            return position.status();
        };
        let (state, random) = (position.state(), Random::new(seed));
        Playout::<TACTICAL> {
            state,
            mover,
            random,
        }
        .finish(simd, SHAPE)
    }
}
