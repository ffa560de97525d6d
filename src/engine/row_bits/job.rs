//! Running work on rows, compiled for each level and for the usual sizes.

use super::Frame;
use crate::Rules;
use crate::engine::simd::{Job, Level, Simd, run_brief};
use crate::types::COMPILES_TWICE;

/// Work on the rows of boards under one set of rules.
pub trait RowsJob: Sized {
    type Output;

    /// `packer` is the widest that the level has, and `simd` is as wide as suits the board.
    fn run<S: Simd>(self, packer: impl Simd, simd: S, frame: &Frame) -> Self::Output;

    /// The rules must be those of `Method::Rows`.
    #[inline]
    fn run_on(self, level: Level, rules: Rules) -> Self::Output {
        level.run(Framed(rules, self))
    }

    /// The same for work on one board, by [`run_brief`].
    #[inline]
    fn run_brief(self, rules: Rules) -> Self::Output {
        run_brief(Framed(rules, self))
    }
}

struct Framed<J>(Rules, J);

impl<J: RowsJob> Job for Framed<J> {
    type Output = J::Output;

    /// On small boards, counting loops and fetching masks can take as long as the work itself. So
    /// five in a row on up to 16×16 is compiled by itself, as exactly one vector of four words, and
    /// gomoku once more with every measure as a constant.
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> J::Output {
        let Framed(rules, job) = self;
        if !COMPILES_TWICE || rules.width().max(rules.height()) > 16 || rules.k() != 5 {
            return job.run(simd, simd, &Frame::new(rules));
        }
        rules.specialised(
            Rules::GOMOKU,
            #[inline(always)]
            |rules| job.run(simd, simd.narrow(), &Frame::of_four_words(rules)),
        )
    }
}
