//! Asking for memory before it is needed.

/// Starts fetching the cache line at an address, which need not be valid. Only x86-64 does anything.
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
