//! Other ways to get the same answers, each as a good engineer would write it. The benchmarks time
//! them, and `tests/rivals.rs` holds them to the reference.

pub mod connect_four;
pub mod gomoku;

use super::reference;
use noughts::{Cell, Illegal, Player, STATES, Standing, Status, Winner};
use std::collections::HashMap;

const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];
const MASKS: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

#[inline]
fn from_bits(bits: u8) -> Winner {
    match bits & 3 {
        0 => Winner::Nobody,
        1 => Winner::X,
        2 => Winner::O,
        _ => Winner::Both,
    }
}

/// Stops at the first line, so where both players have one it names only one of them.
#[inline]
pub fn early_exit_scan(cells: &[Cell; 9]) -> Winner {
    for [a, b, c] in LINES {
        if cells[a] != Cell::Empty && cells[a] == cells[b] && cells[b] == cells[c] {
            return from_bits(cells[a] as u8);
        }
    }
    Winner::Nobody
}

#[inline]
pub fn branch_free_scan(cells: &[Cell; 9]) -> Winner {
    scan_bytes(&cells.map(u8::from))
}

#[inline]
fn scan_bytes(cells: &[u8; 9]) -> Winner {
    let held = |[a, b, c]: [usize; 3]| cells[a] & cells[b] & cells[c];
    from_bits(LINES.into_iter().fold(0, |bits, line| bits | held(line)))
}

#[inline]
pub fn decode_and_scan(code: u16) -> Winner {
    scan_bytes(&[1, 3, 9, 27, 81, 243, 729, 2187, 6561].map(|place| (code / place % 3) as u8))
}

#[inline]
fn covers_a_mask(held: u16) -> bool {
    MASKS
        .iter()
        .fold(false, |any, &line| any | (held & line == line))
}

#[inline]
pub fn eight_masks([x, o]: [u16; 2]) -> Winner {
    from_bits(u8::from(covers_a_mask(x)) | u8::from(covers_a_mask(o)) << 1)
}

/// One bit for each of the 512 masks.
pub struct BitTable([u64; 8]);

impl BitTable {
    pub fn new() -> BitTable {
        let word = |word: usize| {
            (0..64)
                .map(|bit| u64::from(covers_a_mask((word * 64 + bit) as u16)) << bit)
                .sum()
        };
        BitTable(std::array::from_fn(word))
    }

    #[inline]
    pub fn winner(&self, [x, o]: [u16; 2]) -> Winner {
        let bit = |mask: u16| (self.0[usize::from(mask) / 64 % 8] >> (mask % 64) & 1) as u8;
        from_bits(bit(x) | bit(o) << 1)
    }
}

/// Splits nine marks into their rows, columns and diagonals, and compares each with a full line.
#[inline]
pub fn string_split(text: &str) -> Winner {
    let lines = LINES.map(|line| line.map(|cell| text.as_bytes()[cell]));
    from_bits(u8::from(lines.contains(b"XXX")) | u8::from(lines.contains(b"OOO")) << 1)
}

/// Whether a line passes through the cell just played.
#[inline]
pub fn last_move(cells: &[Cell; 9], cell: usize) -> bool {
    let held = |a: usize, b: usize, c: usize| cells[a] as u8 & cells[b] as u8 & cells[c] as u8;
    let (left, top) = (cell / 3 * 3, cell % 3);
    let lines = held(left, left + 1, left + 2)
        | held(top, top + 3, top + 6)
        | (held(0, 4, 8) * u8::from(cell.is_multiple_of(4)))
        | (held(2, 4, 6) * u8::from(matches!(cell, 2 | 4 | 6)));
    lines != 0
}

/// The status of a game that X began.
#[inline]
pub fn count_and_scan(cells: &[Cell; 9]) -> Result<Status, Illegal> {
    let count = |mark| cells.iter().filter(|&&cell| cell == mark).count();
    status_of([count(Cell::X), count(Cell::O)], 9, branch_free_scan(cells))
}

/// The same from bytes, which are checked.
#[inline]
pub fn check_count_and_scan(bytes: &[u8; 9]) -> Standing {
    if bytes.iter().fold(0, |most, &byte| byte.max(most)) > 2 {
        return Standing::Invalid;
    }
    let count = |bit: u8| bytes.iter().map(|byte| byte >> bit & 1).sum::<u8>().into();
    status_of([count(0), count(1)], 9, scan_bytes(bytes)).into()
}

/// Nine letters, each turned into a digit by a table, and then scanned without a branch.
#[inline]
pub fn translate_and_scan(letters: &[u8; 9]) -> Option<Winner> {
    static DIGITS: [u8; 256] = {
        let mut digits = [4; 256];
        (
            digits[b'.' as usize],
            digits[b'X' as usize],
            digits[b'O' as usize],
        ) = (0, 1, 2);
        digits
    };
    let digits = letters.map(|letter| DIGITS[usize::from(letter)]);
    (digits.iter().fold(0, |any, digit| any | digit) < 4).then(|| scan_bytes(&digits))
}

#[inline]
fn status_of([xs, os]: [usize; 2], cells: usize, winner: Winner) -> Result<Status, Illegal> {
    if xs != os && xs != os + 1 {
        return Err(Illegal::WrongCounts);
    }
    match winner {
        Winner::Both => Err(Illegal::BothWon),
        Winner::X if xs > os => Ok(Status::Won(Player::X)),
        Winner::O if xs == os => Ok(Status::Won(Player::O)),
        Winner::X | Winner::O => Err(Illegal::PlayedAfterWin),
        Winner::Nobody if xs + os == cells => Ok(Status::Draw),
        Winner::Nobody => Ok(Status::ToMove(if xs == os { Player::X } else { Player::O })),
    }
}

#[inline]
pub fn match_then_scan(text: &str) -> Option<Winner> {
    let mut cells = [Cell::Empty; 9];
    let mut slots = cells.iter_mut();
    for byte in text.bytes() {
        let mark = match byte {
            b'X' | b'x' => Cell::X,
            b'O' | b'o' => Cell::O,
            b'.' => Cell::Empty,
            b'/' => continue,
            _ => return None,
        };
        *slots.next()? = mark;
    }
    slots.next().is_none().then(|| early_exit_scan(&cells))
}

pub fn hash_map() -> HashMap<u16, Winner> {
    (0..STATES)
        .map(|code| (code, reference::winner_of_code(code)))
        .collect()
}

/// The map that `phf_codegen` would write, built in memory.
pub fn phf_map<V: Copy>(entries: &[(u16, V)]) -> phf::Map<u16, V> {
    let keys: Vec<_> = entries.iter().map(|entry| entry.0).collect();
    let hash = phf_generator::generate_hash(&keys);
    let entries: Vec<_> = hash.map.iter().map(|&index| entries[index]).collect();
    phf::Map {
        key: hash.key,
        disps: hash.disps.leak(),
        entries: entries.leak(),
    }
}

/// A best move for the player who holds `mine`, and its score: 10 less the moves to a win, the
/// negative of that for a loss, or 0. The centre is tried first, then the corners.
pub fn alpha_beta(
    mine: u16,
    theirs: u16,
    depth: i8,
    mut alpha: i8,
    beta: i8,
) -> (Option<usize>, i8) {
    if covers_a_mask(theirs) {
        return (None, depth - 10);
    }
    if mine | theirs == 0o777 {
        return (None, 0);
    }
    let mut best = None;
    for cell in [4, 0, 2, 6, 8, 1, 3, 5, 7] {
        if (mine | theirs) >> cell & 1 == 0 {
            let score = -alpha_beta(theirs, mine | 1 << cell, depth + 1, -beta, -alpha).1;
            if score > alpha {
                (best, alpha) = (Some(cell), score);
            }
            if alpha >= beta {
                break;
            }
        }
    }
    (best, alpha)
}
