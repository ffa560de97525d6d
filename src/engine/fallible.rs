//! Fallible allocation, which returns an error where the standard kind would abort.

use alloc::boxed::Box;
use alloc::collections::TryReserveError;
use alloc::vec::Vec;

#[inline]
pub fn try_with_capacity<T>(len: usize) -> Result<Vec<T>, TryReserveError> {
    let mut items = Vec::new();
    items.try_reserve_exact(len)?;
    Ok(items)
}

#[inline]
pub fn try_filled<T: Clone>(item: T, len: usize) -> Result<Vec<T>, TryReserveError> {
    let mut items = try_with_capacity(len)?;
    items.resize(len, item);
    Ok(items)
}

/// `Box::try_new` is unstable, so this goes through a `Vec`.
#[inline]
pub fn try_box<T, const N: usize>(array: [T; N]) -> Result<Box<[T; N]>, TryReserveError> {
    let mut items = try_with_capacity(N)?;
    items.extend(array);
    Ok(items
        .try_into()
        .unwrap_or_else(|_| unreachable!("the list has the array's length")))
}

#[inline]
pub fn try_collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, TryReserveError> {
    let mut all = try_with_capacity(items.len())?;
    all.extend(items);
    Ok(all)
}

/// A copy with the same capacity.
pub fn try_copy<T: Copy>(items: &Vec<T>) -> Result<Vec<T>, TryReserveError> {
    let mut copy = try_with_capacity(items.capacity())?;
    copy.extend_from_slice(items);
    Ok(copy)
}
