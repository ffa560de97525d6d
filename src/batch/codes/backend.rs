//! The interface of a kernel for 3×3 codes.

use crate::batch::Marks;
use crate::{Player, Standing, Winner};

/// Each operation takes two slices of equal length, which must fill at least one block.
pub trait CodeKernel {
    /// Returns whether every code was valid.
    fn winners(&self, codes: &[u16], winners: &mut [Winner]) -> bool;
    fn standings(&self, codes: &[u16], first: Player, standings: &mut [Standing]);
    fn encode(&self, boards: &[[u8; 9]], marks: Marks, codes: &mut [u16]);
}

/// Implements `CodeKernel` for a token that implements `Vector`.
macro_rules! vector_kernel {
    ($token:ty) => {
        const _: () = {
            use $crate::batch::codes::backend::CodeKernel;
            use $crate::batch::codes::vector;
            use $crate::batch::codes::vector::Vector;
            use $crate::engine::simd::Simd;
            use $crate::{Marks, Player, Standing, Winner};

            impl CodeKernel for $token {
                fn winners(&self, codes: &[u16], winners: &mut [Winner]) -> bool {
                    self.enable(
                        #[inline(always)]
                        || vector::winners(*self, codes, winners),
                    )
                }

                fn standings(&self, codes: &[u16], first: Player, standings: &mut [Standing]) {
                    self.enable(
                        #[inline(always)]
                        || vector::standings(*self, codes, first, standings),
                    )
                }

                fn encode(&self, boards: &[[u8; 9]], marks: Marks, codes: &mut [u16]) {
                    Vector::encode(*self, boards, marks, codes)
                }
            }
        };
    };
}
pub(super) use vector_kernel;
