//! One of two iterators, as one type.

#[derive(Clone)]
pub enum Either<L, R> {
    Left(L),
    Right(R),
}

macro_rules! either {
    ($either:expr, $side:ident => $work:expr) => {
        match $either {
            Either::Left($side) => $work,
            Either::Right($side) => $work,
        }
    };
}

impl<L: Iterator<Item = usize>, R: Iterator<Item = usize>> Iterator for Either<L, R> {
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
