//! A transposition table with one entry for each index, which is always replaced.

use alloc::vec;
use alloc::vec::Vec;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub value: i32,
    pub depth: u8,
    /// The best move, if any was good enough to record. It is below 2^22 − 1.
    pub best: Option<usize>,
    /// Whether `value` is a lower bound on the true value, an upper bound, or both and so exact.
    pub is_lower: bool,
    pub is_upper: bool,
}

/// A slot is a key and a packed entry. Plain integers let the allocator zero the table lazily.
#[derive(Clone)]
pub struct Table(Vec<[u64; 2]>);

impl Table {
    pub const UNALLOCATED: Table = Table(Vec::new());
    pub const SLOT_BYTES: usize = size_of::<[u64; 2]>();

    /// Allocates the table, unless it has this many slots already. That must be a power of two.
    pub fn allocated(&mut self, slots: usize) -> &mut Table {
        if self.0.len() != slots {
            self.0 = Vec::new();
            self.0 = vec![[0; 2]; slots];
        }
        self
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let [stored_key, bits] = self.0[key as usize & (self.0.len() - 1)];
        (stored_key == key).then_some(Entry {
            value: bits as i32,
            depth: (bits >> 32) as u8,
            is_lower: bits >> 40 & 1 == 1,
            is_upper: bits >> 41 & 1 == 1,
            best: ((bits >> 42) as usize).checked_sub(1),
        })
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let bits = u64::from(entry.value as u32)
            | u64::from(entry.depth) << 32
            | u64::from(entry.is_lower) << 40
            | u64::from(entry.is_upper) << 41
            | entry.best.map_or(0, |cell| cell as u64 + 1) << 42;
        let index = key as usize & (self.0.len() - 1);
        self.0[index] = [key, bits];
    }
}
