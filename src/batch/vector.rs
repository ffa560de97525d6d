//! The stages that an architecture provides, from which `method` builds every operation.
#![allow(unsafe_code)]

/// `code * RECIPROCAL_20 >> 20` is `code / 27` for codes up to 19,683. It is even, so that NEON,
/// whose multiplication doubles, can use half of it.
pub const RECIPROCAL_20: u16 = 38_838;
/// `rows * RECIPROCAL_16 >> 16` is `rows / 27` for `rows` up to 729. It is even too.
pub const RECIPROCAL_16: u16 = 2_428;

/// The bottom row of an invalid code: one more than any real row.
pub const NO_ROW: u8 = 27;

/// A byte for each of a row's 27 values, padded with zeros to fill two 16-byte registers.
pub type RowTable = [u8; 32];

/// A register with a byte for each of `N` boards. The boards may lie in any order, as long as
/// `store` undoes what `split_rows` did.
///
/// # Safety
///
/// Every method needs the CPU features of the type that implements it.
pub trait Vector<const N: usize>: Copy {
    /// A block of codes.
    type Codes;
    /// One row of each board, in the form that `look_up` takes.
    type Row: Copy;

    unsafe fn load(codes: &[u16; N]) -> Self::Codes;

    /// The top, middle and bottom rows. For an invalid code the bottom row is `NO_ROW`, and the
    /// others may be anything.
    unsafe fn split_rows(codes: Self::Codes) -> [Self::Row; 3];

    unsafe fn row_as_bytes(row: Self::Row) -> Self;

    unsafe fn look_up(table: &RowTable, row: Self::Row) -> Self;

    /// Two bytes for each board, one from each table, laid out in whatever way `join` reads.
    #[inline(always)]
    unsafe fn look_up_pair([low, high]: &[RowTable; 2], row: Self::Row) -> [Self; 2] {
        // SAFETY: the caller vouches for the CPU.
        unsafe { [Self::look_up(low, row), Self::look_up(high, row)] }
    }

    /// `low + 2 * high`, for pairs of 0 and 1.
    unsafe fn join(pair: [Self; 2]) -> Self;

    /// The entry for each index below 16, and 0 for any other.
    unsafe fn look_up_16(table: &[u8; 16], index: Self) -> Self;

    /// Writes `N` bytes, which need no alignment.
    unsafe fn store(self, slots: *mut u8);

    unsafe fn splat(byte: u8) -> Self;
    unsafe fn and(self, other: Self) -> Self;
    unsafe fn min(self, other: Self) -> Self;
    unsafe fn max(self, other: Self) -> Self;
    unsafe fn wrapping_add(self, other: Self) -> Self;
    /// 255 where the bytes are equal, and 0 elsewhere.
    unsafe fn equals(self, other: Self) -> Self;
    unsafe fn contains(self, byte: u8) -> bool;
}
