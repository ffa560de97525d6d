//! Memory with a page on either side that ends the program if it is touched.
#![allow(unsafe_code)]

use std::{ptr, slice};

pub struct GuardedPage {
    start: *mut u8,
    len: usize,
}

impl GuardedPage {
    /// The pages stay mapped until the test ends.
    pub fn new() -> GuardedPage {
        // SAFETY: the mapping is new and three pages long, and only its middle page is opened.
        unsafe {
            let len = libc::sysconf(libc::_SC_PAGESIZE) as usize;
            let private = libc::MAP_PRIVATE | libc::MAP_ANON;
            let pages = libc::mmap(ptr::null_mut(), 3 * len, libc::PROT_NONE, private, -1, 0);
            assert_ne!(pages, libc::MAP_FAILED);
            let start = pages.byte_add(len);
            assert_eq!(
                libc::mprotect(start, len, libc::PROT_READ | libc::PROT_WRITE),
                0
            );
            GuardedPage {
                start: start.cast(),
                len,
            }
        }
    }

    /// Copies the items to the very start of the page, or to its very end.
    pub fn place<T: Copy>(&mut self, items: &[T], at_end: bool) -> &[T] {
        let spare = self.len.checked_sub(size_of_val(items)).unwrap();
        // SAFETY: the items fit in the page, and both of its ends are aligned for any type here.
        unsafe {
            let first = self.start.add(if at_end { spare } else { 0 }).cast::<T>();
            first.copy_from_nonoverlapping(items.as_ptr(), items.len());
            slice::from_raw_parts(first, items.len())
        }
    }
}
