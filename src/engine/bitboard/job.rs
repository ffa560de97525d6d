//! Running work on words, compiled for each level and for connect four.

use super::Shape;
use crate::Rules;
use crate::engine::simd::{Job, Level, Simd, run_brief};

/// Work on the words of boards under one set of rules.
pub trait WordsJob: Sized {
    type Output;

    fn run<S: Simd>(self, simd: S, shape: &Shape) -> Self::Output;

    /// The board must have at most 64 cells.
    #[inline]
    fn run_on(self, level: Level, rules: Rules) -> Self::Output {
        level.run(Shaped(rules, self))
    }

    /// The same for work on one board, by [`run_brief`].
    #[inline]
    fn run_brief(self, rules: Rules) -> Self::Output {
        run_brief(Shaped(rules, self))
    }
}

struct Shaped<J>(Rules, J);

impl<J: WordsJob> Job for Shaped<J> {
    type Output = J::Output;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> J::Output {
        let Shaped(rules, job) = self;
        rules.specialised(
            Rules::CONNECT_FOUR,
            #[inline(always)]
            |rules| job.run(simd, &Shape::new(rules)),
        )
    }
}
