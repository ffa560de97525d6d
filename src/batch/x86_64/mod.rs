//! x86-64, where the CPU is asked at run time which kernels it can run.
#![allow(unsafe_code)]

mod avx2;
mod avx512;
mod encode;

use super::backend::Backend;
use super::scalar::SCALAR;
use once_cell::race::OnceRef;

cpufeatures::new!(has_avx512, "avx512f", "avx512bw");
cpufeatures::new!(has_avx2, "avx2");

pub static BACKENDS: &[&Backend] = &[&AVX512, &AVX2, &SCALAR];

static AVX512: Backend = Backend {
    name: "avx512bw",
    is_supported: has_avx512::get,
    block: avx512::BLOCK,
    narrower: &AVX2,
    winners: avx512::winners,
    standings: avx512::standings,
    encode: encode::encode,
};

static AVX2: Backend = Backend {
    name: "avx2",
    is_supported: has_avx2::get,
    block: avx2::BLOCK,
    narrower: &SCALAR,
    winners: avx2::winners,
    standings: avx2::standings,
    encode: encode::encode,
};

#[inline]
pub fn best() -> &'static Backend {
    static BEST: OnceRef<'static, Backend> = OnceRef::new();
    BEST.get_or_init(|| {
        let supported = BACKENDS.iter().find(|backend| (backend.is_supported)());
        supported.map_or(&SCALAR, |backend| backend)
    })
}
