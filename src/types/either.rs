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

impl<L: Iterator, R: Iterator<Item = L::Item>> Iterator for Either<L, R> {
    type Item = L::Item;

    #[inline]
    fn next(&mut self) -> Option<L::Item> {
        either!(self, items => items.next())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        either!(self, items => items.size_hint())
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<L::Item> {
        either!(self, items => items.nth(n))
    }

    #[inline]
    fn count(self) -> usize {
        either!(self, items => items.count())
    }

    #[inline]
    fn fold<B, F: FnMut(B, L::Item) -> B>(self, initial: B, step: F) -> B {
        either!(self, items => items.fold(initial, step))
    }
}
