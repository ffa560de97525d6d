//! Safe wrappers for intrinsics: vector casts, feature-gated methods and prefetch.
#![allow(unsafe_code)]

/// Plain old data: a type that is nothing but its bytes.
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

/// Defines a token's safe methods in its backend's intrinsics. A `#[target_feature]` function may
/// call intrinsics without `unsafe`, but a safe trait method cannot have that attribute. So each
/// body is wrapped in such a function, which the token makes safe to call. Bodies cannot use
/// `self`.
macro_rules! token_methods {
    (Avx512; $($methods:tt)*) => { token_methods!(@ Avx512, "avx512bw"; $($methods)*); };
    (Avx2; $($methods:tt)*) => { token_methods!(@ Avx2, "avx2"; $($methods)*); };
    (Sse2; $($methods:tt)*) => { token_methods!(@ Portable, "sse2"; $($methods)*); };
    (Neon; $($methods:tt)*) => { token_methods!(@ Neon, "neon"; $($methods)*); };
    (@ $token:ident, $feature:literal; $(
        $(#[doc = $doc:literal])*
        fn $name:ident(self $(, $argument:ident: $type:ty)*) $(-> $output:ty)? $body:block
    )*) => {$(
        $(#[doc = $doc])*
        #[inline(always)]
        #[allow(unsafe_code)]
        fn $name(self $(, $argument: $type)*) $(-> $output)? {
            #[inline]
            #[deny(unsafe_code)]
            #[target_feature(enable = $feature)]
            fn with_feature($($argument: $type),*) $(-> $output)? $body
            let _proof: $crate::engine::simd::$token = self;
            // SAFETY: the token proves that the CPU has the feature.
            unsafe { with_feature($($argument),*) }
        }
    )*};
}

/// Defines the methods that apply one intrinsic to two vectors, from a list of `name = intrinsic`.
macro_rules! binary_methods {
    ($token:ident, $vector:ty; $($name:ident = $intrinsic:ident),+) => {
        token_methods! {
            $token;
            $(fn $name(self, a: $vector, b: $vector) -> $vector { $intrinsic(a, b) })+
        }
    };
}
pub(crate) use binary_methods;
pub(crate) use token_methods;

/// Prefetches the cache line at an address, which need not be valid. It does nothing off x86-64.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub fn prefetch<T>(address: *const T) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    // SAFETY: this is compiled only with SSE, and a prefetch is a hint that reads nothing.
    unsafe {
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
}
