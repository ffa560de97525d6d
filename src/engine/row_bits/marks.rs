//! Both players' row bitboards, and packing cells into them.

use super::RowLayout;
use crate::engine::bitboard::low_bits;
use crate::engine::simd::{Bitboard, Lanes, Simd, prefetch};
use crate::{Cell, Player};

/// The bytes of 32 rows of 32 bits.
const PLANE: usize = 128;

/// The prefetch distance in bytes. Boards are usually contiguous, so the next ones are fetched
/// while this one is judged.
const AHEAD: usize = 2048;

/// A board's marks, as five planes: empty, X's rows, empty, O's rows, empty. So a load up to 32
/// rows off the board finds no mark. The last 64 bytes are padding, which saves bounds checks.
#[repr(align(64))]
pub struct RowBits([u8; 5 * PLANE + 64]);

/// The counts that are gathered while a board is packed.
#[derive(Clone, Copy, Default)]
pub struct Census {
    /// How many marks X and O have.
    pub counts: [usize; 2],
    /// Non-zero if some byte is above 2.
    pub bad_bytes: u64,
}

impl RowBits {
    pub const EMPTY: RowBits = RowBits([0; _]);

    /// Packs one board, and returns how many marks X and O have.
    #[inline(always)]
    pub fn fill(
        &mut self,
        packer: impl Simd,
        simd: impl Simd,
        layout: &RowLayout,
        cells: &[Cell],
    ) -> [usize; 2] {
        // A vector load of several recent stores stalls, since the CPU cannot forward them. A narrow
        // board has so few words that it is faster to spread each one before it is stored.
        let (cells, is_narrow) = (&cells[..layout.rules.cell_count()], layout.pitch == 16);
        let arrange = |rows| {
            if is_narrow {
                spread(layout, rows)
            } else {
                rows
            }
        };
        let census = self.pack_with(packer, layout, cells, arrange);
        if !is_narrow {
            self.spread(simd, layout);
        }
        census.counts
    }

    /// Packs a board of at least 64 cells. Each word gets the cells of its rows with no gaps
    /// between them, so `spread` must be called next.
    #[inline(always)]
    pub fn pack(&mut self, simd: impl Simd, layout: &RowLayout, bytes: &[u8]) -> Census {
        self.pack_with(simd, layout, bytes, |rows| rows)
    }

    #[inline(always)]
    fn pack_with<T: Copy + Into<u8>>(
        &mut self,
        simd: impl Simd,
        layout: &RowLayout,
        cells: &[T],
        arrange: impl Fn(u64) -> u64,
    ) -> Census {
        let mut census = Census::default();
        let Some(last_start) = cells.len().checked_sub(64) else {
            return census;
        };
        for word in 0..layout.words {
            // Near the end, the board's last 64 cells are read, and the earlier ones shifted out.
            let wanted = word * layout.cells_per_word;
            let start = wanted.min(last_start);
            let window = &cells[start..start + 64].as_chunks::<64>().0[0];
            prefetch(window.as_ptr().wrapping_add(AHEAD));
            let [x, o] = simd.pack(&window.map(T::into), wanted - start + layout.cells_per_word);
            census.bad_bytes |= x & o;
            for (player, marks) in [(Player::X, x), (Player::O, o)] {
                let marks =
                    marks.unbounded_shr((wanted - start) as u32) & low_bits(layout.cells_per_word);
                self.0[place(player, word)..][..8].copy_from_slice(&arrange(marks).to_le_bytes());
                census.counts[player as usize] += marks.count_ones() as usize;
            }
        }
        census
    }

    /// Spreads the rows of a packed board apart, a vector at a time.
    #[inline(always)]
    pub fn spread<S: Simd>(&mut self, simd: S, layout: &RowLayout) {
        for word in layout.vectors::<S>() {
            for player in [Player::X, Player::O] {
                let rows = spread(layout, self.marks(simd, player, word));
                rows.store(&mut self.0, place(player, word));
            }
        }
    }

    /// A vector of a player's rows, from this word on.
    #[inline(always)]
    pub(super) fn marks<S: Simd>(&self, simd: S, player: Player, word: usize) -> Lanes<S> {
        Lanes::load(simd, &self.0, place(player, word))
    }

    /// The same vector, offset by up to 32 rows down or up.
    #[inline(always)]
    pub(super) fn below<S: Simd>(
        &self,
        simd: S,
        layout: &RowLayout,
        (player, word): (Player, usize),
        rows: isize,
    ) -> Lanes<S> {
        // The clamp changes nothing, but shows the compiler that the load is within bounds.
        let offset = (rows * (layout.pitch / 8) as isize).clamp(-(PLANE as isize), PLANE as isize);
        Lanes::load(
            simd,
            &self.0,
            place(player, word).wrapping_add_signed(offset),
        )
    }

    /// The bits of one word at which either player has a mark.
    #[inline(always)]
    pub(super) fn marked(&self, word: usize) -> u64 {
        let bits = |player| u64::from_le_bytes(self.0.as_chunks().0[place(player, word) / 8]);
        bits(Player::X) | bits(Player::O)
    }

    /// Adds or removes a mark.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(super) fn toggle(&mut self, player: Player, bit: usize) {
        let word = &mut self.0.as_chunks_mut().0[place(player, bit / 64) / 8];
        *word = (u64::from_le_bytes(*word) ^ 1 << (bit % 64)).to_le_bytes();
    }

    /// Whether either player has a mark at this bit.
    #[inline(always)]
    pub(super) fn is_marked(&self, bit: usize) -> bool {
        self.marked(bit / 64) >> (bit % 64) & 1 == 1
    }
}

/// Spreads the rows in a word apart, first by halves and then by quarters, like a parallel bit
/// deposit. On a board 3 wide, if a word were 16 bits:
///
/// ```text
/// packed      aaabbbcccddd....
/// halves      aaabbb..cccddd..
/// quarters    aaa.bbb.ccc.ddd.
/// ```
#[inline(always)]
fn spread<W: Bitboard>(layout: &RowLayout, rows: W) -> W {
    let (half, width) = (layout.cells_per_word / 2, layout.rules.width());
    let (first_half, first_quarters) = (low_bits(half), low_bits(width) * (1 | 1 << 32));
    let halves = rows & first_half | rows.shl(32 - half as u32) & first_half << 32;
    match layout.pitch {
        16 => halves & first_quarters | halves.shl(16 - width as u32) & first_quarters << 16,
        _ => halves,
    }
}

#[inline(always)]
fn place(player: Player, word: usize) -> usize {
    (1 + 2 * player as usize) * PLANE + 8 * (word % 16)
}
