//! What the searches remember of a position, found by its key.

use alloc::vec;
use alloc::vec::Vec;

const SLOTS: usize = 1 << 14;

/// Each key has one slot, which holds whatever was put there last.
pub struct Table<T> {
    slots: Vec<(u64, Option<T>)>,
}

impl<T: Copy> Table<T> {
    pub fn new() -> Table<T> {
        Table {
            slots: vec![(0, None); SLOTS],
        }
    }

    pub fn get(&self, key: u64) -> Option<T> {
        let (found, value) = self.slots[key as usize % SLOTS];
        value.filter(|_| found == key)
    }

    pub fn put(&mut self, key: u64, value: T) {
        self.slots[key as usize % SLOTS] = (key, Some(value));
    }
}
