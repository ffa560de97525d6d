//! One random game from a small game's position.

use super::Small;
use crate::engine::bitboard::{Playout, Shape};
use crate::engine::rng::Random;
use crate::engine::simd::{Job, Simd, run_brief};
use crate::{Player, Status};

impl Small {
    pub fn playout(&self, mover: Player, random: Random) -> Status {
        let state = self.state;
        run_brief(Shaped(
            &self.shape,
            Playout::<false> {
                state,
                mover,
                random,
            },
        ))
    }

    pub fn tactical_playout(&self, mover: Player, random: Random) -> Status {
        let state = self.state;
        run_brief(Shaped(
            &self.shape,
            Playout::<true> {
                state,
                mover,
                random,
            },
        ))
    }
}

struct Shaped<'a, const TACTICAL: bool>(&'a Shape, Playout<TACTICAL>);

impl<const TACTICAL: bool> Job for Shaped<'_, TACTICAL> {
    type Output = Status;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Status {
        let Shaped(shape, playout) = self;
        shape.specialised(
            #[inline(always)]
            |shape| playout.finish(simd, shape),
        )
    }
}
