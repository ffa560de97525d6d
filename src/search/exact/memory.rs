//! What is known of the positions that have been searched.
//!
//! An entry holds both of its position's words, and its bucket holds the rules. So a hit is a
//! proof, and two positions that share a bucket can only push one another out.

use super::node::Node;
use crate::Rules;
use crate::cpu::prefetch;
use alloc::vec::Vec;

/// The least and the greatest that a score can be.
pub type Bounds = (i32, i32);

const WAYS: usize = 3;
/// Small enough for the cache, so that an easy position costs little.
const FIRST_BYTES: usize = 64 << 10;

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket {
    positions: [[u64; 2]; WAYS],
    bounds: [[i8; 2]; WAYS],
    /// 0 for an unused entry. The entry with the fewest empty cells is the cheapest to lose.
    cells_left: [u8; WAYS],
    rules: u32,
}

impl Bucket {
    #[inline(always)]
    fn way_of(&self, node: Node) -> Option<usize> {
        self.positions.iter().position(|&[mine, theirs]| {
            (mine ^ node.state.mine) | (theirs ^ node.state.theirs) == 0
        })
    }
}

#[derive(Clone)]
pub struct Memory {
    buckets: Vec<Bucket>,
    most_buckets: usize,
    /// How many more positions may be added before the table grows.
    room: usize,
    rules: u32,
}

impl Memory {
    pub const fn new(most_bytes: usize) -> Memory {
        let buckets = most_bytes / size_of::<Bucket>();
        Memory {
            buckets: Vec::new(),
            most_buckets: if buckets == 0 { 1 } else { buckets },
            room: 0,
            rules: 0,
        }
    }

    pub fn most_bytes(&self) -> usize {
        self.most_buckets * size_of::<Bucket>()
    }

    /// Takes rules of up to 64 cells. Who moved first does not matter to a node.
    pub fn set_rules(&mut self, rules: Rules) {
        let parts = [
            rules.width(),
            rules.height(),
            rules.k(),
            rules.has_gravity().into(),
        ];
        self.rules = u32::from_le_bytes(parts.map(|part| part as u8));
        if self.buckets.is_empty() {
            self.grow();
        }
    }

    /// The old entries are dropped first, so that the ceiling is never passed. Finding them again
    /// costs a fraction of the work that filled the table.
    #[cold]
    fn grow(&mut self) {
        let mut len = (8 * self.buckets.len())
            .max(FIRST_BYTES / size_of::<Bucket>())
            .min(self.most_buckets);
        self.buckets = Vec::new();
        while len > 1 && self.buckets.try_reserve_exact(len).is_err() {
            len /= 2;
            self.most_buckets = len;
        }
        self.buckets.resize(len, Bucket::default());
        self.room = if len == self.most_buckets {
            usize::MAX
        } else {
            WAYS * len
        };
    }

    /// The hash's high bits are the well mixed ones, so it is read as a fraction of the table's
    /// length: a hash of ¼ · 2^64 picks the bucket a quarter of the way along.
    #[inline(always)]
    fn index(&self, node: Node) -> usize {
        let hash = (node.state.mine.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 7
            ^ node.state.mine
            ^ node.state.theirs.rotate_left(29))
        .wrapping_mul(0xbf58_476d_1ce4_e5b9);
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }

    /// Starts fetching a node's bucket from memory.
    #[inline(always)]
    pub fn prefetch(&self, node: Node) {
        prefetch(self.buckets.as_ptr().wrapping_add(self.index(node)));
    }

    #[inline(always)]
    pub fn get(&self, node: Node) -> Option<Bounds> {
        let bucket = &self.buckets[self.index(node)];
        // An unused entry has the words of the empty board.
        let way = bucket
            .way_of(node)
            .filter(|&way| bucket.rules == self.rules && bucket.cells_left[way] != 0)?;
        let [least, most] = bucket.bounds[way];
        Some((least.into(), most.into()))
    }

    #[inline(always)]
    pub fn put(&mut self, node: Node, (least, most): Bounds) {
        if self.room == 0 {
            self.grow();
        }
        let index = self.index(node);
        let bucket = &mut self.buckets[index];
        if bucket.rules != self.rules {
            *bucket = Bucket {
                rules: self.rules,
                ..Bucket::default()
            };
        }
        let way = bucket.way_of(node).unwrap_or_else(|| {
            self.room -= 1;
            (0..WAYS)
                .min_by_key(|&way| bucket.cells_left[way])
                .unwrap_or(0)
        });
        bucket.positions[way] = [node.state.mine, node.state.theirs];
        bucket.bounds[way] = [least as i8, most as i8];
        bucket.cells_left[way] = node.left as u8;
    }
}
