//! Safe methods on a token, written in its level's intrinsics.

/// Rust lets a `#[target_feature]` function call its intrinsics with no `unsafe`, but a trait's
/// safe method cannot be such a function. This wraps each body in one, and calls it on the
/// strength of the token. The bodies cannot name `self`.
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
pub(crate) use token_methods;
