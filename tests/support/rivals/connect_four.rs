//! The usual bitboard for 7×6 with k = 4: two `u64`s, padded so that no line wraps.

use super::hash_of;
use super::{EVERY_BYTE, from_bits, standing_of};
use fastrand::Rng;
use noughts::{GameState, MoveError};
use noughts::{Player, Standing, Status, Winner};

/// Whether there are four in a row, where a step is 1, or 1 less than `PITCH`, `PITCH` or 1 more.
#[inline]
fn has_line<const PITCH: u32>(marks: u64) -> bool {
    let fours = |stride: u32| {
        let twos = marks & marks >> stride;
        twos & twos >> (2 * stride)
    };
    fours(1) | fours(PITCH - 1) | fours(PITCH) | fours(PITCH + 1) != 0
}

/// A byte for each row. `None` if a byte is above 2.
#[inline]
fn pack(bytes: &[u8; 42]) -> Option<[u64; 2]> {
    let (mut x, mut o, mut any) = (0, 0, 0);
    for row in 0..6 {
        // Whole words are loaded. The last starts a byte early, to stay within the board.
        let start = (7 * row).min(34);
        let word = u64::from_le_bytes(bytes[start..start + 8].try_into().unwrap());
        let word = word >> (8 * (7 * row - start));
        let gather = |bits: u64| (bits & EVERY_BYTE >> 8).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        x |= gather(word) << (8 * row);
        o |= gather(word >> 1) << (8 * row);
        any |= word;
    }
    (x & o | any & !(3 * EVERY_BYTE) == 0).then_some([x, o])
}

#[inline]
fn winner_of([x, o]: [u64; 2]) -> Winner {
    from_bits(u8::from(has_line::<8>(x)) | u8::from(has_line::<8>(o)) << 1)
}

#[inline]
pub fn winner(bytes: &[u8; 42]) -> Option<Winner> {
    pack(bytes).map(winner_of)
}

/// Checks, packs, counts and scans, and then searches for an order of moves.
pub struct Judge {
    /// For each set of heights, the last search in which it led nowhere. So it is never cleared.
    dead: Vec<u32>,
    search: u32,
}

const FLOOR: u64 = 0x7f << 40;

impl Judge {
    pub fn new() -> Judge {
        Judge {
            dead: vec![0; 7_usize.pow(7)],
            search: 0,
        }
    }

    #[inline]
    pub fn standing(&mut self, bytes: &[u8; 42]) -> Standing {
        let Some(words @ [x, o]) = pack(bytes) else {
            return Standing::Invalid;
        };
        if (x | o) << 8 & !(x | o) & 0xffff_ffff_ffff != 0 {
            return Standing::Floating;
        }
        let counts = words.map(|marks| marks.count_ones() as usize);
        let standing = standing_of(counts, 42, winner_of(words));
        let winners = match standing.status() {
            None => return standing,
            Some(Status::Won(player)) => words[player as usize],
            Some(_) if self.is_built(x, o) => return standing,
            Some(_) => return Standing::Unreachable,
        };
        let (mut tops, mut failure) = (winners & !((x | o) << 8), Standing::PlayedAfterWin);
        while tops != 0 {
            let last = tops & tops.wrapping_neg();
            if !has_line::<8>(winners ^ last) {
                if self.is_built(x & !last, o & !last) {
                    return standing;
                }
                failure = Standing::Unreachable;
            }
            tops ^= last;
        }
        failure
    }

    fn is_built(&mut self, x: u64, o: u64) -> bool {
        self.search += 1;
        self.builds(x, o, FLOOR, 0)
    }

    /// Takes the marks that are still to be played, and the lowest empty cell of each column.
    fn builds(&mut self, mine: u64, theirs: u64, open: u64, heights: usize) -> bool {
        const PLACES: [usize; 8] = [1, 7, 49, 343, 2_401, 16_807, 117_649, 0];
        let mut moves = mine & open;
        if moves == 0 || self.dead[heights] == self.search {
            return mine | theirs == 0;
        }
        while moves != 0 {
            let (cell, bit) = (moves.trailing_zeros(), moves & moves.wrapping_neg());
            let heights = heights + PLACES[cell as usize % 8];
            if self.builds(theirs, mine ^ bit, open ^ bit ^ bit >> 8, heights) {
                return true;
            }
            moves ^= bit;
        }
        self.dead[heights] = self.search;
        false
    }
}

/// Seven bits for each column, from the bottom up. Adding a column's lowest bit to its pieces carries
/// into its first empty cell.
#[derive(Clone, Copy)]
pub struct Bitboard<const TACTICAL: bool> {
    /// The pieces of the player to move.
    mine: u64,
    occupied: u64,
    moves: u32,
    is_won: bool,
}

const BOTTOM: u64 = 0x0408_1020_4081;
const BOARD: u64 = BOTTOM * 0b11_1111;

impl<const TACTICAL: bool> Bitboard<TACTICAL> {
    pub const EMPTY: Self = Bitboard {
        mine: 0,
        occupied: 0,
        moves: 0,
        is_won: false,
    };

    /// Checks each move. `None` if one is refused.
    #[inline]
    pub fn from_columns(columns: impl IntoIterator<Item = usize>) -> Option<Self> {
        let mut board = Self::EMPTY;
        for column in columns {
            if column >= 7 || board.is_won || board.landing(column) == 0 {
                return None;
            }
            board.apply(column).ok()?;
        }
        Some(board)
    }

    #[inline]
    fn open(&self) -> u64 {
        (self.occupied + BOTTOM) & BOARD
    }

    #[inline]
    fn landing(&self, column: usize) -> u64 {
        self.open() & 0b11_1111 << (7 * column)
    }

    #[inline]
    fn any_landing(&self, rng: &mut Rng) -> u64 {
        loop {
            let landing = self.landing(((rng.u32(..) as u64 * 7) >> 32) as usize);
            if landing != 0 {
                return landing;
            }
        }
    }

    /// Gives the pieces of the player who moved.
    #[inline]
    fn put(&mut self, piece: u64) -> u64 {
        self.mine ^= self.occupied;
        self.occupied |= piece;
        self.moves += 1;
        self.mine ^ self.occupied
    }

    #[inline]
    fn mover(&self) -> Player {
        [Player::X, Player::O][self.moves as usize % 2]
    }
}

/// The cells, empty or not, where one more piece would make four.
#[inline]
fn threats(pieces: u64) -> u64 {
    let mut cells = pieces << 1 & pieces << 2 & pieces << 3;
    for stride in [6, 7, 8] {
        let (before, after) = (pieces << stride, pieces >> stride);
        cells |= before & before << stride & (before << (2 * stride) | after);
        cells |= after & after >> stride & (after >> (2 * stride) | before);
    }
    cells
}

impl<const TACTICAL: bool> GameState for Bitboard<TACTICAL> {
    type Undo = Self;

    fn action_count(&self) -> usize {
        7
    }

    #[inline]
    fn legal_actions(&self) -> impl Iterator<Item = usize> {
        (0..7).filter(|&column| self.landing(column) != 0)
    }

    fn revert(&mut self, before: Self) {
        *self = before;
    }

    fn key(&self) -> u64 {
        hash_of((self.mine, self.occupied))
    }

    #[inline]
    fn apply(&mut self, column: usize) -> Result<Self, MoveError> {
        let before = *self;
        self.is_won = has_line::<7>(self.put(self.landing(column)));
        Ok(before)
    }

    #[inline]
    fn status(&self) -> Status {
        match self.moves {
            _ if self.is_won => Status::Won(self.mover().other()),
            42 => Status::Draw,
            _ => Status::ToMove(self.mover()),
        }
    }

    #[inline]
    fn rollout(&mut self, seed: u64) -> Status {
        let rng = &mut Rng::with_seed(seed);
        let mut board = *self;
        if !TACTICAL {
            while !board.is_won && board.moves < 42 {
                board.is_won = has_line::<7>(board.put(board.any_landing(rng)));
            }
            return board.status();
        }
        let (mut mine, mut theirs) = (threats(board.mine), threats(board.mine ^ board.occupied));
        while !board.is_won && board.moves < 42 {
            if mine & board.open() != 0 {
                return Status::Won(board.mover());
            }
            let piece = match theirs & board.open() {
                0 => board.any_landing(rng),
                blocks => blocks & blocks.wrapping_neg(),
            };
            (mine, theirs) = (theirs, threats(board.put(piece)));
        }
        board.status()
    }
}
