//! The solver's transposition table.
//!
//! An entry holds its position's whole key, and its bucket holds the rules. So a hit is a proof,
//! and two positions that share a bucket can only evict one another.
//!
//! The table grows one page at a time by linear hashing, so growing never stalls a search or loses
//! an entry. The low bits of a hash choose the page, and if that page does not exist yet, the top
//! one of those bits is dropped. With five pages:
//!
//! ```text
//! bits    000  001  010  011  100  101  110  111
//! page     0    1    2    3    4    1    2    3      page 5 will take half of page 1
//! ```

use crate::Rules;
use crate::engine::simd::prefetch;
use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

/// A lower and an upper bound on a score.
pub type Bounds = (i32, i32);

/// Positions that share a key must have the same score.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Key {
    /// One for the player to move, and one for the other.
    pub bitboards: [u64; 2],
    /// How many cells are empty.
    pub left: u8,
}

const WAYS: usize = 3;
/// One page is small enough for the cache, so that an easy position costs little.
const PAGE_BUCKETS: usize = 1024;
/// Up to this size, the table grows as soon as it fills.
pub const DEFAULT_BYTES: usize = 16 << 20;
/// Fresh memory is slow to touch, and a larger table is slower to read. So past the default size it
/// grows only for a position whose search has filled it this many times over.
const REFILLS: usize = 4;

/// A three-way set, which fills one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket {
    bitboards: [[u64; 2]; WAYS],
    bounds: [[i8; 2]; WAYS],
    /// This is 0 for an unused entry. The entry with the fewest empty cells is the one replaced.
    cells_left: [u8; WAYS],
    rules: u32,
}

impl Bucket {
    #[inline(always)]
    fn key(&self, way: usize) -> Key {
        Key {
            bitboards: self.bitboards[way],
            left: self.cells_left[way],
        }
    }

    #[inline(always)]
    fn way_of(&self, key: Key) -> Option<usize> {
        (0..WAYS).find(|&way| {
            let Key { bitboards, left } = self.key(way);
            (bitboards[0] ^ key.bitboards[0])
                | (bitboards[1] ^ key.bitboards[1])
                | u64::from(left ^ key.left)
                == 0
        })
    }

    fn keep_if(&mut self, is_kept: impl Fn(Key) -> bool) {
        for way in 0..WAYS {
            if !is_kept(self.key(way)) {
                self.cells_left[way] = 0;
            }
        }
    }
}

type Page = Box<[Bucket]>;

#[derive(Clone)]
pub struct TranspositionTable {
    pages: Vec<Page>,
    /// The bits of a hash that choose a page.
    page_bits: usize,
    max_bytes: usize,
    /// How many more positions may be added before the table is due to grow.
    room: usize,
    rules: u32,
    /// The position being solved, and how many pages of entries have been added for it.
    query: (Key, usize),
}

impl TranspositionTable {
    pub const fn new(max_bytes: usize) -> TranspositionTable {
        TranspositionTable {
            pages: Vec::new(),
            page_bits: 0,
            max_bytes,
            room: WAYS * PAGE_BUCKETS,
            rules: 0,
            query: (
                Key {
                    bitboards: [0; 2],
                    left: 0,
                },
                0,
            ),
        }
    }

    pub fn max_bytes(&self) -> usize {
        self.max_bytes
    }

    /// Starts on a position of up to 64 cells. Who moved first does not affect a node's score.
    pub fn begin(&mut self, rules: Rules, root: Key) {
        let parts = [
            rules.width(),
            rules.height(),
            rules.k(),
            rules.has_gravity().into(),
        ];
        let rules = u32::from_le_bytes(parts.map(|part| part as u8));
        if (self.rules, self.query.0) != (rules, root) {
            (self.rules, self.query) = (rules, (root, 0));
        }
        if self.pages.is_empty() {
            let len = (self.max_bytes / size_of::<Bucket>()).clamp(1, PAGE_BUCKETS);
            self.pages = vec![vec![Bucket::default(); len].into()];
        }
    }

    #[cold]
    fn grow_if_it_pays(&mut self) {
        self.room = WAYS * PAGE_BUCKETS;
        self.query.1 += 1;
        let new = self.pages.len();
        // A page's pointer in the list counts too, and is held twice while the list reallocates.
        let bytes = (new + 1) * (PAGE_BUCKETS * size_of::<Bucket>() + 3 * size_of::<Page>());
        let pays = bytes <= DEFAULT_BYTES || self.query.1 > REFILLS * new;
        let mut page = Vec::new();
        if bytes > self.max_bytes || !pays || page.try_reserve_exact(PAGE_BUCKETS).is_err() {
            return;
        }
        let new_bit = 1 << new.ilog2();
        let moves = |key| hash(key).0 & new_bit != 0;
        for bucket in &mut self.pages[new - new_bit] {
            let mut moved = *bucket;
            moved.keep_if(moves);
            bucket.keep_if(|key| !moves(key));
            page.push(moved);
        }
        self.pages.push(page.into());
        self.page_bits = 2 * new_bit - 1;
    }

    /// A key's page, and its bucket there.
    #[inline(always)]
    fn place(&self, key: Key) -> (usize, usize) {
        let (bits, fraction) = hash(key);
        let page = bits & self.page_bits;
        let page = select_unpredictable(page < self.pages.len(), page, page & self.page_bits >> 1);
        (page, (fraction * self.pages[page].len()) >> 16)
    }

    /// Prefetches a key's bucket.
    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        let (page, index) = self.place(key);
        prefetch(self.pages[page].as_ptr().wrapping_add(index));
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<Bounds> {
        let (page, index) = self.place(key);
        let bucket = &self.pages[page][index];
        let way = bucket.way_of(key).filter(|_| bucket.rules == self.rules)?;
        let [lower, upper] = bucket.bounds[way];
        Some((lower.into(), upper.into()))
    }

    #[inline(always)]
    pub fn put(&mut self, key: Key, (lower, upper): Bounds) {
        if self.room == 0 {
            self.grow_if_it_pays();
        }
        let (page, index) = self.place(key);
        let bucket = &mut self.pages[page][index];
        if bucket.rules != self.rules {
            *bucket = Bucket {
                rules: self.rules,
                ..Bucket::default()
            };
        }
        let way = bucket.way_of(key).unwrap_or_else(|| {
            self.room -= 1;
            (0..WAYS)
                .min_by_key(|&way| bucket.cells_left[way])
                .unwrap_or(0)
        });
        bucket.bitboards[way] = key.bitboards;
        bucket.bounds[way] = [lower as i8, upper as i8];
        bucket.cells_left[way] = key.left;
    }
}

/// Returns the bits that choose a page, and a 16-bit fraction that chooses the bucket in it. Both
/// come from the high half of a product, which is the well-mixed one.
#[inline(always)]
fn hash(key: Key) -> (usize, usize) {
    let (mine, theirs) = (key.bitboards[0], key.bitboards[1] ^ u64::from(key.left));
    let hash = (mine.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 7 ^ mine ^ theirs.rotate_left(29))
        .wrapping_mul(0xbf58_476d_1ce4_e5b9);
    ((hash >> 34) as usize, (hash >> 48) as usize)
}
