//! The only kernel of an architecture that has no SIMD code of its own.

use super::{Job, Portable, run_on};

/// A SIMD backend that this CPU supports.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Backend {
    Portable,
}

impl Backend {
    #[inline]
    pub fn best() -> Backend {
        Backend::Portable
    }

    #[inline]
    pub fn available() -> impl Iterator<Item = Backend> + Clone {
        [Backend::Portable].into_iter()
    }

    pub fn name(self) -> &'static str {
        "scalar"
    }

    #[inline]
    pub fn run<J: Job>(self, job: J) -> J::Output {
        run_on(Portable, job)
    }
}
