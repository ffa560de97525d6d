//! The rows of both players, and how cells become rows.

use super::Frame;
use crate::Player;
use crate::cpu::{Lanes, Simd, Word};
use crate::words::low_bits;

/// The bytes of 32 rows of 32 bits.
const PLANE: usize = 128;

/// Five planes: empty, X's rows, empty, O's rows, empty. So a look up to 32 rows above or below the
/// board finds no mark. The last 64 bytes are never read; they spare a load its bounds check.
#[repr(align(64))]
pub struct Rows([u8; 5 * PLANE + 64]);

impl Rows {
    pub const EMPTY: Rows = Rows([0; _]);

    /// Takes the board's cells, which must be at least 64.
    #[inline(always)]
    pub fn fill<T: Copy + Into<u8>>(&mut self, simd: impl Simd, frame: &Frame, cells: &[T]) {
        self.pack(simd, frame, cells);
        self.spread(simd, frame);
    }

    /// The first half of `fill`. Each word gets the 64 cells that start at its first row.
    #[inline(always)]
    pub fn pack<T: Copy + Into<u8>>(&mut self, simd: impl Simd, frame: &Frame, cells: &[T]) {
        let Some(last_window) = cells.last_chunk::<64>() else {
            return;
        };
        let (mut word, mut rest) = (0, cells);
        while word < frame.words
            && let Some(window) = rest.first_chunk::<64>()
        {
            self.set(word, simd.pack(&window.map(T::into)));
            (word, rest) = (word + 1, &rest[frame.cells_a_word.min(64)..]);
        }
        // The words that start within the board's last 64 cells are cut from one read of those.
        let [x, o] = simd.pack(&last_window.map(T::into));
        while word < frame.words {
            let skipped = (64 + word * frame.cells_a_word - cells.len()) as u32;
            self.set(word, [x.down(skipped), o.down(skipped)]);
            word += 1;
        }
    }

    #[inline(always)]
    fn set(&mut self, word: usize, [x, o]: [u64; 2]) {
        self.0[place(Player::X, word)..][..8].copy_from_slice(&x.to_le_bytes());
        self.0[place(Player::O, word)..][..8].copy_from_slice(&o.to_le_bytes());
    }

    /// The second half of `fill`. It moves the rows in each word apart, first in halves and then in
    /// quarters. On a board 3 wide, were a word 16 bits:
    ///
    /// ```text
    /// packed      aaabbbcccddd????
    /// halves      aaabbb..cccddd..
    /// quarters    aaa.bbb.ccc.ddd.
    /// ```
    #[inline(always)]
    pub fn spread<S: Simd>(&mut self, simd: S, frame: &Frame) {
        let (half, width) = (frame.cells_a_word / 2, frame.rules.width());
        let (first_half, first_quarters) = (low_bits(half), low_bits(width) * (1 | 1 << 32));
        for word in frame.vectors::<S>() {
            for player in [Player::X, Player::O] {
                let mut rows = self.marks(simd, player, word);
                rows = rows & first_half | rows.up(32 - half as u32) & first_half << 32;
                if frame.pitch == 16 {
                    rows =
                        rows & first_quarters | rows.up(16 - width as u32) & first_quarters << 16;
                }
                rows.store(&mut self.0, place(player, word));
            }
        }
    }

    /// A vector of a player's rows, from this word on.
    #[inline(always)]
    pub(super) fn marks<S: Simd>(&self, simd: S, player: Player, word: usize) -> Lanes<S> {
        Lanes::load(simd, &self.0, place(player, word))
    }

    /// What lies up to 32 rows below those, or above them.
    #[inline(always)]
    pub(super) fn below<S: Simd>(
        &self,
        simd: S,
        frame: &Frame,
        (player, word): (Player, usize),
        rows: isize,
    ) -> Lanes<S> {
        // The clamp changes nothing, but shows the compiler that the load is within bounds.
        let offset = (rows * (frame.pitch / 8) as isize).clamp(-(PLANE as isize), PLANE as isize);
        Lanes::load(
            simd,
            &self.0,
            place(player, word).wrapping_add_signed(offset),
        )
    }

    /// Whether `pack` met a byte above 2.
    #[inline(always)]
    pub fn has_bad_byte<S: Simd>(&self, simd: S, frame: &Frame) -> bool {
        let mut both = Lanes::new(simd, 0);
        for word in frame.vectors::<S>() {
            both = both | self.marks(simd, Player::X, word) & self.marks(simd, Player::O, word);
        }
        both.nonzero() != 0
    }

    /// Whether either player has a mark at this bit.
    #[inline(always)]
    pub(super) fn is_marked(&self, bit: usize) -> bool {
        let byte = |player| self.0[place(player, 0) + bit / 8 % PLANE];
        (byte(Player::X) | byte(Player::O)) >> (bit % 8) & 1 == 1
    }
}

#[inline(always)]
fn place(player: Player, word: usize) -> usize {
    (1 + 2 * player as usize) * PLANE + 8 * (word % 16)
}
