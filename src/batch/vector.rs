//! The stages that an architecture provides, from which `codes` builds every operation.

use super::Marks;

/// `code * RECIPROCAL_20 >> 20` is `code / 27` for codes up to 19,683. It is even, so that NEON,
/// whose multiplication doubles, can use half of it.
pub const RECIPROCAL_20: u16 = 38_838;
/// `rows * RECIPROCAL_16 >> 16` is `rows / 27` for `rows` up to 729. It is even too.
pub const RECIPROCAL_16: u16 = 2_428;

/// The bottom row of an invalid code: one more than any real row.
pub const NO_ROW: u8 = 27;

/// A byte for each of a row's 27 values, padded with zeros to fill two 16-byte registers.
pub type RowTable = [u8; 32];

/// A level's token, as a way to work on `N` boards at once.
pub trait Vector<const N: usize>: Copy {
    /// A register with a byte for each board. The boards may lie in any order, as long as
    /// `in_order` undoes what `split_rows` did.
    type Bytes: Copy;
    /// One row of each board, in the form that `look_up` takes.
    type Row: Copy;

    /// The top, middle and bottom rows. For an invalid code the bottom row is `NO_ROW`, and the
    /// others may be anything.
    fn split_rows(self, codes: &[u16; N]) -> [Self::Row; 3];

    fn row_as_bytes(self, row: Self::Row) -> Self::Bytes;

    fn look_up(self, table: &RowTable, row: Self::Row) -> Self::Bytes;

    /// Two bytes for each board, one from each table, laid out in whatever way `join` reads.
    #[inline(always)]
    fn look_up_pair(self, [low, high]: &[RowTable; 2], row: Self::Row) -> [Self::Bytes; 2] {
        [self.look_up(low, row), self.look_up(high, row)]
    }

    /// `low + 2 * high`, for pairs of 0 and 1.
    fn join(self, pair: [Self::Bytes; 2]) -> Self::Bytes;

    /// The entry for each index below 16, and 0 for any other.
    fn look_up_16(self, table: &[u8; 16], index: Self::Bytes) -> Self::Bytes;

    fn in_order(self, bytes: Self::Bytes) -> [u8; N];

    fn splat(self, byte: u8) -> Self::Bytes;
    fn and(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn min(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn max(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    /// The sums wrap.
    fn add(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    /// 255 where the bytes are equal, and 0 elsewhere.
    fn equals(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn contains(self, bytes: Self::Bytes, byte: u8) -> bool;

    /// Takes two slices of one length, which is at least `N`.
    fn encode(self, boards: &[[u8; 9]], marks: Marks, codes: &mut [u16]);
}
