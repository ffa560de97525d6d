//! 15×15 with k = 5, both known to the compiler.

use super::hash_of;
use super::{EVERY_BYTE, from_bits, standing_of};
use fastrand::Rng;
use noughts::{Cell, Player, Standing, Status, Winner};
use noughts::{GameState, MoveError};

const SIDE: isize = 15;
const K: isize = 5;
const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// How many more of the same mark follow a cell, up to K - 1.
#[inline]
fn repeats(cells: &[Cell], (row, column): (isize, isize), (down, right): (isize, isize)) -> isize {
    let mark = cells[(row * SIDE + column) as usize];
    let same = |steps: &isize| {
        let (row, column) = (row + steps * down, column + steps * right);
        (0..SIDE).contains(&row)
            && (0..SIDE).contains(&column)
            && cells[(row * SIDE + column) as usize] == mark
    };
    (1..K).take_while(same).count() as isize
}

/// Looks in four directions from each mark, and stops at the first line.
pub fn scan(cells: &[Cell]) -> Winner {
    for row in 0..SIDE {
        for column in 0..SIDE {
            let mark = cells[(row * SIDE + column) as usize];
            let wins = |&direction| repeats(cells, (row, column), direction) == K - 1;
            if mark != Cell::Empty && DIRECTIONS.iter().any(wins) {
                return from_bits(mark as u8);
            }
        }
    }
    Winner::Nobody
}

/// Whether a line passes through the cell just played.
#[inline]
pub fn walk(cells: &[Cell], cell: usize) -> bool {
    let place = (cell as isize / SIDE, cell as isize % SIDE);
    DIRECTIONS.iter().any(|&(down, right)| {
        repeats(cells, place, (down, right)) + repeats(cells, place, (-down, -right)) >= K - 1
    })
}

/// Copies the rows into 16 bytes each, so that no line wraps, and ANDs five cells in each direction
/// with no branch.
#[inline]
pub fn padded_scan<T: Copy + Into<u8>>(cells: &[T; 225]) -> Winner {
    let mut padded = [0; 16 * 20];
    for (row, cells) in cells.as_chunks::<15>().0.iter().enumerate() {
        padded[16 * row..][..15].copy_from_slice(&cells.map(T::into));
    }
    let held = |starts: usize, stride: usize| {
        let five = |start: usize| (0..5).fold(3, |held, step| held & padded[start + step * stride]);
        (0..starts).fold(0, |any, start| any | five(start))
    };
    from_bits(held(16 * 15, 1) | held(16 * 11, 15) | held(16 * 11, 16) | held(16 * 11, 17))
}

/// Checks, counts and scans. Unlike the crate, it does not ask whether one move made every line.
#[inline]
pub fn standing(bytes: &[u8; 225]) -> Standing {
    judge(bytes, padded_scan)
}

#[inline]
fn judge(bytes: &[u8; 225], winner: impl Fn(&[u8; 225]) -> Winner) -> Standing {
    if bytes.iter().fold(0, |most, &byte| byte.max(most)) > 2 {
        return Standing::Invalid;
    }
    let count = |bit: u8| bytes.iter().map(|byte| byte >> bit & 1).sum::<u8>().into();
    standing_of([count(0), count(1)], 225, winner(bytes))
}

/// Packs each row into a `u16` a player, eight cells to a multiplication, and ANDs shifted rows.
#[inline]
pub fn bit_rows<T: Copy + Into<u8>>(cells: &[T; 225]) -> Winner {
    winner_of_rows(&rows_of(cells))
}

#[inline]
fn rows_of<T: Copy + Into<u8>>(cells: &[T; 225]) -> [[u16; 20]; 2] {
    let mut rows = [[0; 20]; 2];
    for (row, cells) in cells.as_chunks::<15>().0.iter().enumerate() {
        let word = |cells: &[T; 8]| u64::from_le_bytes(cells.map(T::into));
        let (left, right) = (
            word(cells.first_chunk().unwrap()),
            word(cells.last_chunk().unwrap()),
        );
        let gather =
            |bits: u64| ((bits & EVERY_BYTE).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u16;
        rows[0][row] = gather(left) | gather(right) << 7;
        rows[1][row] = gather(left >> 1) | gather(right >> 1) << 7;
    }
    rows
}

#[inline]
fn winner_of_rows([xs, os]: &[[u16; 20]; 2]) -> Winner {
    let has_line = |rows: &[u16; 20]| {
        let fives = |top: usize| {
            let [a, b, c, d, e] = std::array::from_fn(|down| rows[top + down]);
            let twos = a & a >> 1;
            twos & twos >> 2 & a >> 4
                | a & b & c & d & e
                | a & b >> 1 & c >> 2 & d >> 3 & e >> 4
                | a & b << 1 & c << 2 & d << 3 & e << 4
        };
        u8::from((0..16).fold(0, |any, top| any | fives(top)) != 0)
    };
    from_bits(has_line(xs) | has_line(os) << 1)
}

/// As `standing`, on bit rows.
#[inline]
pub fn standing_by_rows(bytes: &[u8; 225]) -> Standing {
    judge(bytes, bit_rows)
}

/// A `u16` for every row, column and diagonal of each player. It is copied for a playout, and never
/// undone. A tactical one tries only moves near the marks, and keeps track of threats.
#[derive(Clone, Copy)]
pub struct BitLines<const TACTICAL: bool> {
    /// By player, direction and line. A cell's bit is its row in a column, and otherwise its column.
    lines: [[[u16; 32]; 4]; 2],
    /// The empty cells come first, each as `16 · row + column`.
    empty: [u8; 256],
    /// Where each cell is in that list.
    places: [u8; 256],
    left: usize,
    is_won: bool,
    /// For each player, the cells that would win, as rows of bits.
    threats: [[u16; 16]; 2],
    threat_counts: [u8; 2],
}

const LANES: u64 = 0x0001_0001_0001_0001;

#[inline]
fn lines_through(row: usize, column: usize) -> [usize; 4] {
    [row, column, row + column, 15 + column - row]
}

impl<const TACTICAL: bool> BitLines<TACTICAL> {
    pub fn new() -> Self {
        BitLines {
            lines: [[[0; 32]; 4]; 2],
            empty: std::array::from_fn(|cell| (cell / 15 * 16 + cell % 15) as u8),
            places: std::array::from_fn(|bit| (bit / 16 * 15 + bit % 16) as u8),
            left: 225,
            is_won: false,
            threats: [[0; 16]; 2],
            threat_counts: [0; 2],
        }
    }

    #[inline]
    fn mover(&self) -> usize {
        (225 - self.left) % 2
    }

    /// Takes a cell off the list and marks it. Gives the mover's four lines through it, side by side.
    #[inline(always)]
    fn put(&mut self, place: u8) -> u64 {
        let (bit, mover) = (self.empty[usize::from(place)], self.mover());
        self.left -= 1;
        let last = self.empty[self.left % 256];
        (
            self.empty[usize::from(place)],
            self.places[usize::from(last)],
        ) = (last, place);
        let (row, column) = (usize::from(bit / 16), usize::from(bit % 16));
        let mut four = 0;
        for (way, line) in lines_through(row, column).into_iter().enumerate() {
            let marks = &mut self.lines[mover][way][line];
            *marks |= 1 << if way == 1 { row } else { column };
            four |= u64::from(*marks) << (16 * way);
        }
        if TACTICAL {
            self.update_threats(mover, row, column, four);
        }
        four
    }

    /// New threats lie on the four lines through the last move.
    #[inline(always)]
    fn update_threats(&mut self, mover: usize, row: usize, column: usize, marks: u64) {
        if self.threat_counts != [0; 2] {
            for player in 0..2 {
                self.threat_counts[player] -= (self.threats[player][row] >> column & 1) as u8;
                self.threats[player][row] &= !(1 << column);
            }
        }
        let (twos, either) = (marks & marks >> 1, marks | marks >> 1);
        let three_of_four = twos & either >> 2 | either & twos >> 2;
        let starts = (three_of_four & marks >> 4 | twos & twos >> 2) & (0x7ff * LANES);
        if starts == 0 {
            return;
        }
        let pairs = starts | starts << 1;
        let mut gaps = (pairs | pairs << 2 | starts << 4) & !marks;
        while gaps != 0 {
            let (way, along) = (
                gaps.trailing_zeros() / 16,
                gaps.trailing_zeros() as usize % 16,
            );
            gaps &= gaps - 1;
            let (row, column) = match way {
                0 => (row, along),
                1 => (along, column),
                2 => ((row + column).wrapping_sub(along), along),
                _ => ((row + along).wrapping_sub(column), along),
            };
            if row < 15
                && (self.lines[1 - mover][0][row] | self.threats[mover][row]) >> column & 1 == 0
            {
                self.threats[mover][row] |= 1 << column;
                self.threat_counts[mover] += 1;
            }
        }
    }
}

#[inline]
fn has_five(lines: u64) -> bool {
    let twos = lines & lines >> 1;
    twos & twos >> 2 & lines >> 4 != 0
}

impl<const TACTICAL: bool> GameState for BitLines<TACTICAL> {
    type Undo = Self;

    fn action_count(&self) -> usize {
        225
    }

    #[inline]
    fn legal_actions(&self) -> impl Iterator<Item = usize> {
        let marked = |row: usize| self.lines[0][0][row] | self.lines[1][0][row];
        (0..15_usize).flat_map(move |row| {
            let mut cells = 0x7fff & !marked(row);
            if TACTICAL {
                let near = (row.saturating_sub(2)..row + 3).fold(0, |near, row| near | marked(row));
                cells &= near | near << 1 | near << 2 | near >> 1 | near >> 2;
            }
            std::iter::from_fn(move || {
                let column = cells.trailing_zeros() as usize;
                cells &= cells.checked_sub(1)?;
                Some(15 * row + column)
            })
        })
    }

    fn revert(&mut self, before: Self) {
        *self = before;
    }

    fn key(&self) -> u64 {
        hash_of(self.lines)
    }

    #[inline]
    fn apply(&mut self, cell: usize) -> Result<Self, MoveError> {
        let before = *self;
        self.is_won = has_five(self.put(self.places[(cell + cell / 15) % 256]));
        Ok(before)
    }

    #[inline]
    fn status(&self) -> Status {
        let mover = [Player::X, Player::O][self.mover()];
        match self.left {
            _ if self.is_won => Status::Won(mover.other()),
            0 => Status::Draw,
            _ => Status::ToMove(mover),
        }
    }

    /// It plays on this very board, which the search copies afresh for each simulation.
    #[inline]
    fn rollout(&mut self, seed: u64) -> Status {
        let rng = &mut Rng::with_seed(seed);
        while !self.is_won && self.left > 0 {
            let mover = self.mover();
            if TACTICAL && self.threat_counts != [0; 2] {
                if self.threat_counts[mover] > 0 {
                    return Status::Won([Player::X, Player::O][mover]);
                }
                let threats = &self.threats[1 - mover];
                let row = threats.iter().position(|&cells| cells != 0).unwrap();
                self.put(self.places[(16 * row + threats[row].trailing_zeros() as usize) % 256]);
            } else {
                let lines = self.put(((rng.u32(..) as u64 * self.left as u64) >> 32) as u8);
                self.is_won = !TACTICAL && has_five(lines);
            }
        }
        self.status()
    }
}
