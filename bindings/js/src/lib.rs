//! The WebAssembly half. JavaScript has checked that each number is whole, and a board is a byte a cell.
//!
//! Each feature makes a module of its own, so that those who only judge need not download the searches.
#![cfg_attr(target_family = "wasm", no_std)]

extern crate alloc;

#[cfg(any(feature = "judging", feature = "searching"))]
mod convert;
#[cfg(feature = "judging")]
mod judging;
#[cfg(feature = "searching")]
mod searching;
#[cfg(feature = "searching")]
mod ultimate;
#[cfg(feature = "unpacking")]
mod unpacking;

/// The standard library's allocator and its messages for panics would add 7 KB to the download.
#[cfg(target_family = "wasm")]
mod runtime {
    use lol_alloc::{FreeListAllocator, LockedAllocator};

    /// It joins the pages that it frees, so boards that grow do not add up.
    #[global_allocator]
    static ALLOCATOR: LockedAllocator<FreeListAllocator> =
        LockedAllocator::new(FreeListAllocator::new());

    #[panic_handler]
    fn trap(_: &core::panic::PanicInfo<'_>) -> ! {
        core::arch::wasm32::unreachable()
    }
}
