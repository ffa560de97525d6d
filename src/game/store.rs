//! The seam between the two ways to hold a game's marks.

use super::large::Large;
use super::small::Small;
use crate::Rules;
use crate::vocabulary::Method;

/// One thing for a small board, and another for a large one.
#[derive(Clone)]
pub enum BySize<S, L> {
    Small(S),
    Large(L),
}

pub type Store = BySize<Small, Large>;

/// Runs the same code on whichever side is there. The two have methods of the same names.
macro_rules! either {
    ($by_size:expr, $side:ident => $work:expr) => {
        match $by_size {
            BySize::Small($side) => $work,
            BySize::Large($side) => $work,
        }
    };
}
pub(super) use either;

impl Store {
    #[inline(always)]
    pub fn new(rules: Rules) -> Store {
        match rules.method() {
            Method::Tables | Method::WinnerTable | Method::Words => {
                BySize::Small(Small::new(rules))
            }
            Method::Rows | Method::Scan => BySize::Large(Large::new(rules)),
        }
    }
}

impl<S: Iterator<Item = usize>, L: Iterator<Item = usize>> Iterator for BySize<S, L> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        either!(self, cells => cells.next())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        either!(self, cells => cells.size_hint())
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<usize> {
        either!(self, cells => cells.nth(n))
    }

    #[inline]
    fn count(self) -> usize {
        either!(self, cells => cells.count())
    }

    #[inline]
    fn fold<B, F: FnMut(B, usize) -> B>(self, initial: B, step: F) -> B {
        either!(self, cells => cells.fold(initial, step))
    }
}
