//! Who has won on words, and whether a game can reach them.

use super::shape::{ByDirection, any};
use super::{Shape, Words};
use crate::{Illegal, Status, Winner};
use core::array;

impl Shape {
    #[inline]
    pub fn winner(&self, Words([x, o]): Words) -> Winner {
        winner_of(self.winning(x), self.winning(o))
    }

    /// What `Grid::status` documents.
    #[inline(always)]
    pub fn status(&self, words @ Words([x, o]): Words) -> Result<Status, Illegal> {
        let occupied = words.occupied();
        let covered = self.supporting(occupied);
        if covered & !occupied != 0 {
            return Err(Illegal::Floating);
        }
        let counts = [x.count_ones() as usize, o.count_ones() as usize];
        let (xs, os) = (self.winning(x), self.winning(o));
        self.rules.status_from(counts, winner_of(xs, os), || {
            self.in_all(array::from_fn(|way| xs[way] | os[way])) & !covered != 0
        })
    }

    /// The cells that all the stretches share. Each round takes one stretch from every direction,
    /// with no branch on which have any, so most boards need one round.
    #[inline(always)]
    fn in_all(&self, mut stretches: ByDirection) -> u64 {
        let mut shared = self.all;
        while any(stretches) && shared != 0 {
            for (way, rest) in stretches.iter_mut().enumerate() {
                let lowest = *rest & rest.wrapping_neg();
                shared &= if lowest == 0 {
                    u64::MAX
                } else {
                    self.cells_of(self.rules.k(), 1, way).wrapping_mul(lowest)
                };
                *rest ^= lowest;
            }
        }
        shared
    }
}

#[inline(always)]
fn winner_of(xs: ByDirection, os: ByDirection) -> Winner {
    Winner::from_bits(u8::from(any(xs)) | u8::from(any(os)) << 1)
}
