//! Other ways to get the same answers, each as a good engineer would write it. The benchmarks time
//! them, and `tests/rivals.rs` holds them to the reference.

pub mod connect_four;
pub mod gomoku;
pub mod ultimate;

use super::reference;
use noughts::{Cell, STATES, Standing, Winner};
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::hint::select_unpredictable;

const EVERY_BYTE: u64 = 0x0101_0101_0101_0101;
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

fn hash_of(state: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(state)
}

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

/// The scan that most people write first: peel off the digits, and stop at the first line.
#[inline]
pub fn decode_and_early_exit(mut code: u16) -> Winner {
    let mut cells = [Cell::Empty; 9];
    for cell in &mut cells {
        *cell = [Cell::Empty, Cell::X, Cell::O][usize::from(code % 3)];
        code /= 3;
    }
    early_exit_scan(&cells)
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

/// The table that an engine would keep for itself: a byte for each of the 512 masks.
pub struct MaskTable([u8; 512]);

impl MaskTable {
    pub fn new() -> MaskTable {
        MaskTable(std::array::from_fn(|mask| {
            covers_a_mask(mask as u16).into()
        }))
    }

    #[inline]
    pub fn winner(&self, masks: [u16; 2]) -> Winner {
        let [x, o] = masks.map(|mask| self.0[usize::from(mask) % 512]);
        from_bits(x | o << 1)
    }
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

/// The standing of a game that X began.
#[inline]
pub fn count_and_scan(cells: &[Cell; 9]) -> Standing {
    standing_of_digits(&cells.map(u8::from))
}

/// The same from bytes, which are checked.
#[inline]
pub fn check_count_and_scan(bytes: &[u8; 9]) -> Standing {
    let [first_eight @ .., last] = *bytes;
    let eight = u64::from_le_bytes(first_eight);
    // Adding 125 takes a byte of 3 or more to at least 128.
    let too_high = (eight | eight.wrapping_add(125 * EVERY_BYTE)) & (128 * EVERY_BYTE);
    select_unpredictable(
        (too_high == 0) & (last <= 2),
        standing_of_digits(bytes),
        Standing::Invalid,
    )
}

#[inline]
fn standing_of_digits(digits @ &[first_eight @ .., last]: &[u8; 9]) -> Standing {
    let eight = u64::from_le_bytes(first_eight);
    let count = |bit: u32| {
        ((eight >> bit & EVERY_BYTE).wrapping_mul(EVERY_BYTE) >> 56) as usize
            + usize::from(last >> bit & 1)
    };
    standing_of([count(0), count(1)], 9, scan_bytes(digits))
}

/// For a game that X began, with no branch. It does not ask whether one move made every line.
#[inline]
fn standing_of([xs, os]: [usize; 2], cells: usize, winner: Winner) -> Standing {
    use Standing::*;
    // By X's lead in marks, by whether the board is full, and by the winner.
    static STANDINGS: [[[Standing; 4]; 2]; 3] = [
        [
            [XToMove, PlayedAfterWin, OWon, BothWon],
            [Draw, PlayedAfterWin, OWon, BothWon],
        ],
        [
            [OToMove, XWon, PlayedAfterWin, BothWon],
            [Draw, XWon, PlayedAfterWin, BothWon],
        ],
        [[WrongCounts; 4]; 2],
    ];
    STANDINGS[xs.wrapping_sub(os).min(2)][usize::from(xs + os == cells)][winner as usize]
}

/// Nine letters in either case, each turned into a digit by a table, and then scanned without a
/// branch.
#[inline]
pub fn translate_and_scan(letters: &[u8; 9]) -> Option<Winner> {
    static DIGITS: [u8; 256] = {
        let mut digits = [4; 256];
        digits[b'.' as usize] = 0;
        (digits[b'X' as usize], digits[b'x' as usize]) = (1, 1);
        (digits[b'O' as usize], digits[b'o' as usize]) = (2, 2);
        digits
    };
    let digits = letters.map(|letter| DIGITS[usize::from(letter)]);
    (digits.iter().fold(0, |any, digit| any | digit) < 4).then(|| scan_bytes(&digits))
}

/// The same from text, with or without its slashes.
#[inline]
pub fn parse_and_scan(text: &str) -> Option<Winner> {
    match *text.as_bytes() {
        [a, b, c, d, e, f, g, h, i] | [a, b, c, b'/', d, e, f, b'/', g, h, i] => {
            translate_and_scan(&[a, b, c, d, e, f, g, h, i])
        }
        _ => None,
    }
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

/// Whether the player to move wins within this many of their moves, by plain depth-limited search.
#[cfg(feature = "alloc")]
pub fn wins_within(game: &mut noughts::Game, within: usize) -> bool {
    fn after(
        game: &mut noughts::Game,
        cell: usize,
        ask: impl Fn(&mut noughts::Game) -> bool,
    ) -> bool {
        game.play(cell).unwrap();
        let answer = ask(game);
        game.undo();
        answer
    }
    let Some(mover) = game.status().to_move().filter(|_| within > 0) else {
        return false;
    };
    let every_reply_loses = |game: &mut noughts::Game| {
        let mut replies = Vec::from_iter(game.legal_moves()).into_iter();
        !game.status().is_over()
            && replies.all(|reply| after(game, reply, |game| wins_within(game, within - 1)))
    };
    game.winning_moves(mover).next().is_some()
        || within > 1
            && Vec::from_iter(game.legal_moves())
                .into_iter()
                .any(|cell| after(game, cell, every_reply_loses))
}
