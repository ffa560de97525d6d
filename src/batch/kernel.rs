//! The choice between kernels.

use crate::{BatchError, Winner};
use core::{fmt, hash};

/// What a kernel's file provides.
pub(super) struct Backend {
    pub name: &'static str,
    pub is_supported: fn() -> bool,
    /// Fills a slice as long as the codes, and says whether all of them were valid. It may be
    /// called only if `is_supported` returned true.
    pub judge: unsafe fn(&[u16], &mut [Winner]) -> bool,
}

/// Fastest first.
static BACKENDS: &[&Backend] = &[
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    &super::avx512::BACKEND,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    &super::avx2::BACKEND,
    #[cfg(all(
        target_arch = "aarch64",
        target_feature = "neon",
        target_endian = "little"
    ))]
    &super::neon::BACKEND,
    &super::scalar::BACKEND,
];

/// One way to judge a batch, known to run on this CPU.
///
/// [`has_won_batch`](crate::has_won_batch) picks the best. This type lets a test or a benchmark
/// reach the others.
///
/// ```
/// use noughts::{Kernel, Winner};
///
/// for kernel in Kernel::available() {
///     let mut winners = [Winner::Nobody; 100];
///     kernel.has_won_batch(&[229; 100], &mut winners)?;
///     assert_eq!(winners, [Winner::X; 100], "{}", kernel.name());
/// }
/// # Ok::<(), noughts::BatchError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Kernel(&'static Backend);

impl Kernel {
    /// The fastest kernel that this CPU has. On x86-64 the first call chooses it for good.
    #[inline]
    pub fn best() -> Kernel {
        let choose = || {
            Kernel::available()
                .next()
                .map_or(&super::scalar::BACKEND, |best| best.0)
        };
        #[cfg(target_arch = "x86_64")]
        {
            use once_cell::race::OnceRef;
            static BEST: OnceRef<'static, Backend> = OnceRef::new();
            Kernel(BEST.get_or_init(choose))
        }
        #[cfg(not(target_arch = "x86_64"))]
        Kernel(choose())
    }

    /// Every kernel that this CPU has, fastest first. The scalar one is always there, and last.
    #[inline]
    pub fn available() -> impl Iterator<Item = Kernel> + Clone {
        let supported = BACKENDS.iter().filter(|backend| (backend.is_supported)());
        supported.map(|backend| Kernel(backend))
    }

    /// A name for logs, such as `avx512bw`, `avx2`, `neon` or `scalar`. Kernels may come and go.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// [`has_won_batch`](crate::has_won_batch) on this kernel.
    ///
    /// # Errors
    ///
    /// The same as [`has_won_batch`](crate::has_won_batch).
    #[inline]
    #[allow(unsafe_code)]
    pub fn has_won_batch(self, codes: &[u16], winners: &mut [Winner]) -> Result<(), BatchError> {
        // SAFETY: a `Kernel` holds only the scalar backend or one that `available` found supported.
        super::checked(codes, winners, |codes, winners| unsafe {
            (self.0.judge)(codes, winners)
        })
    }
}

impl fmt::Debug for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Kernel").field(&self.name()).finish()
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl PartialEq for Kernel {
    fn eq(&self, other: &Kernel) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Kernel {}

impl hash::Hash for Kernel {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}
