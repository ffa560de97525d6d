//! Maps what was found on a board to its standing, for every board representation.
//!
//! Each method gathers boolean *facts* as the bit flags of a byte, and one table lookup gives the
//! standing. That is branch-free, so a batch of mixed boards costs no more than a uniform one.

use crate::types::{Player, Rules, Standing};

/// With `O_HAS_LINE`, this forms the bits of a `Winner`.
pub const X_HAS_LINE: u8 = 1;
pub const O_HAS_LINE: u8 = 2;
pub const LINES: u8 = X_HAS_LINE | O_HAS_LINE;
/// The players have made an odd number of moves.
pub const ODD: u8 = 4;
/// The first player has neither as many marks as the second nor one more.
pub const WRONG_COUNTS: u8 = 8;
pub const HAS_ROOM: u8 = 16;
/// No single move could have completed every line. It matters only if `is_a_win` holds without it.
pub const PLAYED_ON: u8 = 32;
pub const FLOATING: u8 = 64;
pub const BAD_BYTE: u8 = 128;
/// Any of these flags decides a board's standing, whatever lines it has.
pub const SETTLED: u8 = WRONG_COUNTS | FLOATING | BAD_BYTE;

/// The facts that follow from how many marks X and O have.
#[inline(always)]
pub fn of_counts(rules: Rules, [xs, os]: [usize; 2]) -> u8 {
    let lead = match rules.first() {
        Player::X => xs.wrapping_sub(os),
        Player::O => os.wrapping_sub(xs),
    };
    (u8::from(lead == 1) * ODD)
        | (u8::from(lead > 1) * WRONG_COUNTS)
        | (u8::from(xs + os < rules.cell_count()) * HAS_ROOM)
}

/// The standing, indexed by who moved first and then by the facts.
static STANDINGS: [[Standing; 256]; 2] = {
    let mut standings = [[Standing::Invalid; 256]; 2];
    let mut facts = 0;
    while facts < 256 {
        standings[0][facts] = verdict(Player::X, facts as u8);
        standings[1][facts] = verdict(Player::O, facts as u8);
        facts += 1;
    }
    standings
};

#[inline(always)]
pub fn standing(rules: Rules, facts: u8) -> Standing {
    STANDINGS[rules.first() as usize][usize::from(facts)]
}

#[inline(always)]
pub fn is_a_win(rules: Rules, facts: u8) -> bool {
    matches!(standing(rules, facts), Standing::XWon | Standing::OWon)
}

const fn verdict(first: Player, facts: u8) -> Standing {
    let next = if facts & ODD == 0 {
        first
    } else {
        first.other()
    };
    match (facts & LINES, next) {
        _ if facts & BAD_BYTE != 0 => Standing::Invalid,
        _ if facts & FLOATING != 0 => Standing::Floating,
        _ if facts & WRONG_COUNTS != 0 => Standing::WrongCounts,
        (0, _) if facts & HAS_ROOM == 0 => Standing::Draw,
        (0, Player::X) => Standing::XToMove,
        (0, Player::O) => Standing::OToMove,
        (LINES, _) => Standing::BothWon,
        (X_HAS_LINE, Player::O) if facts & PLAYED_ON == 0 => Standing::XWon,
        (O_HAS_LINE, Player::X) if facts & PLAYED_ON == 0 => Standing::OWon,
        _ => Standing::PlayedAfterWin,
    }
}
