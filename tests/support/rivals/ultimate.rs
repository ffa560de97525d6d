//! Ultimate tic-tac-toe on nine-bit masks, with tables for lines, counts and the nth empty cell.

use super::hash_of;
use fastrand::Rng;
use noughts::{GameState, MoveError};
use noughts::{Player, Status};

#[derive(Clone, Copy)]
struct Entry {
    has_line: bool,
    len: u8,
    /// The cells that would make a line.
    completing: u16,
    members: [u8; 12],
}

static BY_MASK: [Entry; 512] = {
    let mut entries = [Entry {
        has_line: false,
        len: 0,
        completing: 0,
        members: [0; 12],
    }; 512];
    let mut mask = 0;
    while mask < 512 {
        let (entry, mut index) = (&mut entries[mask], 0);
        while index < 9 {
            if mask >> index & 1 == 1 {
                entry.members[entry.len as usize] = index as u8;
                entry.len += 1;
            }
            let missing = super::MASKS[index % 8] & !(mask as u16);
            entry.has_line |= missing == 0;
            entry.completing |= if missing.is_power_of_two() {
                missing
            } else {
                0
            };
            index += 1;
        }
        mask += 1;
    }
    entries
};

#[inline]
fn entry(mask: u16) -> &'static Entry {
    &BY_MASK[usize::from(mask) % 512]
}

#[derive(Clone, Copy)]
pub struct Masks {
    marks: [[u16; 16]; 2],
    /// The cells that may be played in each board: none once it is closed.
    free: [u16; 16],
    won: [u16; 2],
    /// The board that the last move named.
    named: usize,
    /// The sum of the boards' free cells.
    left: u32,
    mover: usize,
}

impl Masks {
    pub fn new() -> Masks {
        let free = std::array::from_fn(|board| if board < 9 { 511 } else { 0 });
        Masks {
            marks: [[0; 16]; 2],
            free,
            won: [0; 2],
            named: 15,
            left: 81,
            mover: 0,
        }
    }

    #[inline]
    fn put(&mut self, board: usize, cell: usize) {
        let (board, mover) = (board % 16, self.mover % 2);
        self.marks[mover][board] |= 1 << cell;
        let wins = entry(self.marks[mover][board]).has_line;
        let free = (self.free[board] ^ 1 << cell) * u16::from(!wins);
        self.left -= u32::from(entry(self.free[board] ^ free).len);
        self.free[board] = free;
        self.won[mover] |= u16::from(wins) << board;
        (self.named, self.mover) = (cell, mover ^ 1);
    }

    #[inline]
    fn can_win(&self, board: usize) -> bool {
        entry(self.marks[self.mover % 2][board % 16]).completing & self.free[board % 16] != 0
    }
}

/// A move is `9 · board + cell`. Playouts take a move that wins the game.
impl GameState for Masks {
    type Undo = Self;

    fn action_count(&self) -> usize {
        81
    }

    #[inline]
    fn legal_actions(&self) -> impl Iterator<Item = usize> {
        let boards = if self.free[self.named % 16] != 0 {
            self.named..self.named + 1
        } else {
            0..9
        };
        boards.flat_map(|board| {
            let cells = entry(self.free[board % 16]);
            cells.members[..cells.len.into()]
                .iter()
                .map(move |&cell| 9 * board + usize::from(cell))
        })
    }

    fn revert(&mut self, before: Self) {
        *self = before;
    }

    fn key(&self) -> u64 {
        hash_of((self.marks, self.named, self.mover))
    }

    #[inline]
    fn apply(&mut self, played: usize) -> Result<Self, MoveError> {
        let before = *self;
        self.put(played / 9, played % 9);
        Ok(before)
    }

    #[inline]
    fn status(&self) -> Status {
        let mover = [Player::X, Player::O][self.mover % 2];
        match self.left {
            _ if entry(self.won[1 - self.mover % 2]).has_line => Status::Won(mover.other()),
            0 => Status::Draw,
            _ => Status::ToMove(mover),
        }
    }

    #[inline]
    fn rollout(&mut self, seed: u64) -> Status {
        let rng = &mut Rng::with_seed(seed);
        if self.status().is_over() {
            return self.status();
        }
        let mut below = |limit: u32| ((u64::from(rng.u32(..)) * u64::from(limit)) >> 32) as usize;
        while self.left > 0 {
            let (deciding, mut board) =
                (entry(self.won[self.mover % 2]).completing, self.named % 16);
            let win = Status::Won([Player::X, Player::O][self.mover % 2]);
            let mut nth;
            if self.free[board] != 0 {
                if (deciding >> board & 1 == 1) & self.can_win(board) {
                    return win;
                }
                nth = below(entry(self.free[board]).len.into());
            } else {
                let deciding = entry(deciding);
                if deciding.members[..deciding.len.into()]
                    .iter()
                    .any(|&board| self.can_win(board.into()))
                {
                    return win;
                }
                (board, nth) = (0, below(self.left));
                while nth >= entry(self.free[board % 16]).len.into() {
                    nth -= usize::from(entry(self.free[board % 16]).len);
                    board += 1;
                }
            }
            self.put(board, entry(self.free[board % 16]).members[nth].into());
        }
        Status::Draw
    }
}
