//! Any architecture that has no folder of its own.

use super::{Job, Portable, run_on};

/// A level that this CPU has.
#[derive(Clone, Copy)]
pub enum Level {
    Portable,
}

impl Level {
    #[inline]
    pub fn best() -> Level {
        Level::Portable
    }

    #[inline]
    pub fn available() -> impl Iterator<Item = Level> + Clone {
        [Level::Portable].into_iter()
    }

    pub fn name(self) -> &'static str {
        "scalar"
    }

    #[inline]
    pub fn run<J: Job>(self, job: J) -> J::Output {
        run_on(Portable, job)
    }
}
