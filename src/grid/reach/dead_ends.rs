//! The states from which a search of stacks has found no way on.

use crate::Rules;

/// A state's key has a field of bits for each column, which counts the moves made there, and a top
/// bit for the end that they were made from. Keys are whole, not hashes, so a state is never taken
/// for another. It may be forgotten, which costs only time.
pub struct DeadEnds<'a> {
    /// 0 is the key of the start, which is never asked about. So it marks an empty slot.
    slots: &'a mut [u64],
    field: u32,
    key: u64,
}

impl<'a> DeadEnds<'a> {
    /// The slots must be zeros. If a key has no room for every column, nothing is remembered.
    pub fn new(rules: Rules, slots: &'a mut [u64]) -> DeadEnds<'a> {
        let field = rules.height().ilog2() + 1;
        let slots = if rules.width() * field as usize <= 63 {
            slots
        } else {
            &mut []
        };
        DeadEnds {
            slots,
            field,
            key: 0,
        }
    }

    pub fn restart(&mut self, from_the_top: bool) {
        self.key = u64::from(from_the_top) << 63;
    }

    pub fn play(&mut self, column: usize) {
        self.key = self.key.wrapping_add(self.one_in(column));
    }

    pub fn undo(&mut self, column: usize) {
        self.key = self.key.wrapping_sub(self.one_in(column));
    }

    /// Remembers that the present state is dead.
    pub fn add(&mut self) {
        if let Some(slot) = self.slots.get_mut(self.place(self.key)) {
            *slot = self.key;
        }
    }

    /// Whether a move in this column is known to lead nowhere.
    pub fn has_after(&self, column: usize) -> bool {
        let key = self.key.wrapping_add(self.one_in(column));
        self.slots.get(self.place(key)) == Some(&key)
    }

    fn one_in(&self, column: usize) -> u64 {
        1_u64.wrapping_shl(self.field * column as u32)
    }

    fn place(&self, key: u64) -> usize {
        let scattered = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        ((scattered * self.slots.len() as u64) >> 32) as usize
    }
}
