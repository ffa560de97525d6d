//! A handle is a `Box` that the host holds as a pointer.

use crate::buffers::Buffer;
use crate::codes;
use std::mem::MaybeUninit;

/// # Safety
///
/// `slot` has room for one pointer.
pub unsafe fn give<T>(slot: Buffer<*mut T>, value: T) -> Result<i32, i32> {
    // `Box::new` would end the program if it failed. A box of one item has the layout of the item's own.
    let mut boxed = Vec::new();
    boxed.try_reserve_exact(1).map_err(codes::of_allocation)?;
    boxed.push(value);
    // SAFETY: the caller vouches for the room.
    let slots = unsafe { slot.output() };
    slots[0].write(Box::into_raw(boxed.into_boxed_slice()).cast());
    Ok(0)
}

/// # Safety
///
/// `handle` is null or live, and is not used again.
pub unsafe fn free<T>(handle: *mut T) -> Result<i32, i32> {
    Buffer::new(handle, 1)?;
    // SAFETY: a handle comes from `Box::into_raw`, and the caller gives it up.
    drop(unsafe { Box::from_raw(handle) });
    Ok(0)
}

/// # Safety
///
/// `handle` is null or live, and nothing changes it while the result lives.
pub unsafe fn borrow<'a, T>(handle: *const T) -> Result<&'a T, i32> {
    // SAFETY: the caller vouches for the handle.
    Ok(unsafe { &Buffer::new(handle, 1)?.input()[0] })
}

/// # Safety
///
/// `handle` is null or live, and nothing else uses it while the result lives.
pub unsafe fn borrow_mut<'a, T>(handle: *mut T) -> Result<&'a mut T, i32> {
    Buffer::new(handle, 1)?;
    // SAFETY: the pointer is not null, and the caller vouches for the rest.
    Ok(unsafe { &mut *handle })
}

/// Memory that a call will write to, once it is known not to overlap the handle.
pub fn output<H, T>(handle: *const H, start: *mut T, len: usize) -> Result<Buffer<T>, i32> {
    Buffer::new(start, len)?.apart_from(&Buffer::new(handle, 1)?)
}

/// # Safety
///
/// `handle` is null or live, and `start` has room for `len` values. Nothing else changes either while the
/// results live.
pub unsafe fn with_output<'a, H, T>(
    handle: *const H,
    start: *mut T,
    len: usize,
) -> Result<(&'a H, &'a mut [MaybeUninit<T>]), i32> {
    let slots = output(handle, start, len)?;
    // SAFETY: the caller vouches for the handle and the buffer, and they do not overlap.
    unsafe { Ok((borrow(handle)?, slots.output())) }
}
