//! What searches have found of positions. It is kept from one move to the next.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

/// 4 MiB.
const SLOTS: usize = 1 << 19;

#[derive(Clone, Copy)]
pub struct Finding {
    pub value: i16,
    pub depth: u8,
    /// 0 if no move was good enough to name.
    pub best: u16,
    /// Whether the true value is no less than `value`, and no more.
    pub is_least: bool,
    pub is_most: bool,
}

/// A slot is one word: the top 28 bits of the key, and then the finding. Each key has one slot.
#[derive(Clone)]
pub struct Memory(Vec<u64>);

const FINDING_BITS: u32 = 36;

impl Memory {
    pub const fn new() -> Memory {
        Memory(Vec::new())
    }

    /// Must come before any other use.
    pub fn allocate(&mut self) {
        if self.0.is_empty() {
            self.0 = vec![0; SLOTS];
        }
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Finding> {
        let slot = self.0[key as usize % SLOTS];
        ((slot ^ key) >> FINDING_BITS == 0).then_some(Finding {
            value: slot as i16,
            depth: (slot >> 16) as u8,
            best: (slot >> 24) as u16 % 1024,
            is_least: slot >> 34 & 1 == 1,
            is_most: slot >> 35 & 1 == 1,
        })
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, finding: Finding) {
        self.0[key as usize % SLOTS] = key >> FINDING_BITS << FINDING_BITS
            | u64::from(finding.value as u16)
            | u64::from(finding.depth) << 16
            | u64::from(finding.best) << 24
            | u64::from(finding.is_least) << 34
            | u64::from(finding.is_most) << 35;
    }
}

impl fmt::Debug for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Memory").finish_non_exhaustive()
    }
}
