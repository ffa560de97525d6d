//! Chooses the representation in which a board is judged.

use crate::Rules;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// The 3×3 lookup tables answer everything.
    Tables,
    /// The 3×3 tables find the winner, and bitboards check legality.
    WinnerTable,
    /// The board fits in one `u64` for each player.
    Bitboards,
    /// Each row fits in one `u32` for each player.
    RowBits,
    /// The cells are scanned as bytes, which works for any rules.
    Scan,
}

impl Rules {
    /// The fastest method that is correct for these rules.
    #[inline]
    pub(crate) const fn method(self) -> Method {
        // Only the scan calls `wins_with`, so it must take any new rule that the others ignore.
        // No run on 3×3 is too long for exact length, and renju always fits in row bitboards.
        let (_exact_length, gravity, _renju) = self.options();
        match (self.width(), self.height(), self.k(), gravity) {
            (3, 3, 3, false) => Method::Tables,
            (3, 3, 3, true) => Method::WinnerTable,
            _ if self.cell_count() <= u64::BITS as usize => Method::Bitboards,
            (..=32, ..=32, ..) => Method::RowBits,
            _ => Method::Scan,
        }
    }

    #[inline]
    pub(crate) const fn fits_bitboard(self) -> bool {
        !matches!(self.method(), Method::RowBits | Method::Scan)
    }

    /// Compiles `work` twice: for any rules, and with those of `named` as constants, which unrolls
    /// its loops and folds its masks. The closure must be `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn specialised<T>(self, named: Rules, work: impl FnOnce(Rules) -> T) -> T {
        let named = named.with_first(self.first());
        if self == named {
            work(named)
        } else {
            work(self)
        }
    }
}
