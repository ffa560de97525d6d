//! Moving between arrays and vector registers without pointers.
#![allow(unsafe_code)]

/// A type that is nothing but its bytes.
///
/// # Safety
///
/// It has no padding, and any bytes make a valid value.
pub unsafe trait Plain: Copy {}

// SAFETY: an integer has no padding and no invalid value.
unsafe impl Plain for u8 {}
// SAFETY: as for `u8`.
unsafe impl Plain for u16 {}
// SAFETY: as for `u8`.
unsafe impl Plain for u64 {}
// SAFETY: an array has no padding between its items.
unsafe impl<T: Plain, const N: usize> Plain for [T; N] {}

/// The same bytes as another type. Between an array and a vector, this is one load or store.
#[inline(always)]
pub fn cast<From: Plain, To: Plain>(value: From) -> To {
    const { assert!(size_of::<From>() == size_of::<To>()) };
    // SAFETY: the sizes are equal, every byte of `From` is initialised, and any bytes make a `To`.
    unsafe { core::mem::transmute_copy(&value) }
}
