//! Dispatches between the two representations of a game's marks.

use super::large::Large;
use super::small::Small;
use crate::Rules;
use alloc::collections::TryReserveError;

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a small game takes no heap")]
pub enum Store {
    Small(Small),
    Large(Large),
}

/// Runs the same code on either representation. The two have methods of the same names.
macro_rules! on_store {
    ($store:expr, $side:ident => $work:expr) => {
        match $store {
            Store::Small($side) => $work,
            Store::Large($side) => $work,
        }
    };
}
pub(super) use on_store;

impl Store {
    #[inline(always)]
    pub fn new(rules: Rules) -> Store {
        match rules.fits_bitboard() {
            true => Store::Small(Small::new(rules)),
            false => Store::Large(Large::new(rules)),
        }
    }

    #[inline]
    pub fn try_new(rules: Rules) -> Result<Store, TryReserveError> {
        // Both stores handle exact length and gravity, and `Large` handles renju. `Game::play` must
        // refuse whatever a new rule forbids.
        let (_exact_length, _gravity, _renju) = rules.options();
        match rules.fits_bitboard() {
            true => Ok(Store::Small(Small::new(rules))),
            false => Large::try_new(rules).map(Store::Large),
        }
    }
}
