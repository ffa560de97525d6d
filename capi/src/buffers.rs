//! A host's pointer and length, checked as far as they can be.

use crate::codes::{NOUGHTS_ERROR_LENGTH, NOUGHTS_ERROR_POINTER};
use std::mem::MaybeUninit;
use std::ptr::NonNull;
use std::slice;

/// Not null, aligned, and within the address space.
pub struct Buffer<T> {
    start: NonNull<T>,
    len: usize,
}

impl<T> Buffer<T> {
    pub fn new(start: *const T, len: usize) -> Result<Buffer<T>, i32> {
        if len == 0 {
            return Ok(Buffer {
                start: NonNull::dangling(),
                len,
            });
        }
        let start = NonNull::new(start.cast_mut())
            .filter(|start| start.is_aligned())
            .ok_or(NOUGHTS_ERROR_POINTER)?;
        let bytes = len
            .checked_mul(size_of::<T>())
            .filter(|&bytes| isize::try_from(bytes).is_ok());
        match bytes.and_then(|bytes| start.addr().checked_add(bytes)) {
            Some(_) => Ok(Buffer { start, len }),
            None => Err(NOUGHTS_ERROR_LENGTH),
        }
    }

    /// For a buffer that must hold exactly one board.
    pub fn exactly(start: *const T, len: usize, expected: usize) -> Result<Buffer<T>, i32> {
        if len == expected {
            Buffer::new(start, len)
        } else {
            Err(NOUGHTS_ERROR_LENGTH)
        }
    }

    pub fn apart_from<U>(self, other: &Buffer<U>) -> Result<Buffer<T>, i32> {
        let (ours, theirs) = (self.addresses(), other.addresses());
        if ours.start.max(theirs.start) < ours.end.min(theirs.end) {
            Err(NOUGHTS_ERROR_POINTER)
        } else {
            Ok(self)
        }
    }

    fn addresses(&self) -> std::ops::Range<usize> {
        let start = self.start.addr().get();
        start..start + self.len * size_of::<T>()
    }

    /// # Safety
    ///
    /// The memory holds `len` values, and nothing changes them while the slice lives.
    pub unsafe fn input<'a>(&self) -> &'a [T] {
        // SAFETY: `new` checked the pointer and the size, and the caller vouches for the rest.
        unsafe { slice::from_raw_parts(self.start.as_ptr(), self.len) }
    }

    /// # Safety
    ///
    /// The memory has room for `len` values, and nothing else uses it while the slice lives.
    pub unsafe fn output<'a>(self) -> &'a mut [MaybeUninit<T>] {
        // SAFETY: `new` checked the pointer and the size, and the caller vouches for the rest.
        unsafe { slice::from_raw_parts_mut(self.start.as_ptr().cast(), self.len) }
    }

    /// # Safety
    ///
    /// The same as for `output`.
    pub unsafe fn cleared<'a>(self) -> &'a mut [T]
    where
        T: Copy + Default,
    {
        // SAFETY: the caller vouches for the memory. Whatever the host left there, each slot holds
        // a valid `T` once it is filled.
        unsafe {
            let slots = self.output();
            slots.fill(MaybeUninit::new(T::default()));
            &mut *(std::ptr::from_mut(slots) as *mut [T])
        }
    }
}

/// Fills as many slots as there are, and counts every item. No list here has 2^31 items.
pub fn fill<T>(slots: &mut [MaybeUninit<T>], items: impl Iterator<Item = T>) -> i32 {
    let mut count = 0;
    for item in items {
        if let Some(slot) = slots.get_mut(count) {
            slot.write(item);
        }
        count += 1;
    }
    count as i32
}
