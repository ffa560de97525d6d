//! A cell's *kind* for one player: the best two of the four patterns that a stone there would make.

use super::weights::{EVALUATION, MOVE_ORDER};
use crate::variants::renju::pattern::Pattern::*;
use crate::variants::renju::pattern::{Entry, Pattern};

/// The best pattern in the high four bits, and the second in the low. So kinds sort by the best.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Kind(u8);

impl Kind {
    /// The kind of a cell that is taken or off the board.
    pub const NONE: Kind = Kind(0);
    /// Under renju, an overline spoils whatever else Black's stone makes, short of five.
    const SPOILT: Kind = Kind(Overline as u8 * 17);

    /// The lowest kind that has this pattern.
    pub const fn least_with(pattern: Pattern) -> Kind {
        Kind((pattern as u8) << 4)
    }

    /// Takes 4-bit counters of the cell's four patterns, as sums of `one_of`. The highest set bit
    /// shows the best pattern, and with that one subtracted it shows the second.
    #[inline(always)]
    pub fn of(patterns: u64, has_fouls: bool) -> Kind {
        let highest = |counts: u64| (counts | 1).ilog2() as u8 / 4;
        let best = highest(patterns);
        let kind = Kind(best << 4 | highest(patterns - one_of(best)));
        match has_fouls && patterns & (15 * one_of(Overline as u8)) != 0 && best != Five as u8 {
            true => Kind::SPOILT,
            false => kind,
        }
    }

    #[inline(always)]
    pub const fn second(self) -> Pattern {
        Entry(self.0).pattern()
    }

    /// The row and the column of this kind's weights. The tables merge `Dead` with `Overline`, and
    /// everything from `OpenFour` up.
    pub const fn weight_index(self) -> [usize; 2] {
        const INDEXES: [usize; 16] = [0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 10];
        [INDEXES[self.0 as usize >> 4], INDEXES[self.0 as usize % 16]]
    }

    /// False only if the move is certainly not a foul.
    #[inline(always)]
    pub fn may_be_foul(self) -> bool {
        self.second() >= OpenThree || self == Kind::SPOILT || self >= Kind::least_with(TwoFours)
    }
}

/// A count of one for the pattern in the low four bits of an entry.
#[inline(always)]
pub fn one_of(entry: u8) -> u64 {
    1 << (entry % 16 * 4)
}

/// What a move threatens. The cells that make each are counted in one byte of a `u64`.
#[derive(Clone, Copy)]
pub enum Threat {
    Five,
    /// Two ways to make five.
    OpenFour,
    FourAndThree,
    /// Any move that must be answered at once, including those above.
    Four,
    TwoThrees,
    /// A move that is probably forbidden to Black.
    Foul,
}

/// SWAR totals over a player's cells: the counts of threats, and two evaluations in one `u64`.
#[derive(Clone, Copy, Default)]
pub struct Sums([u64; 2]);

impl Sums {
    const fn new(threats: u64, [to_move, waiting]: [i16; 2]) -> Sums {
        Sums([threats, (to_move as i64 + ((waiting as i64) << 32)) as u64])
    }

    #[inline(always)]
    pub fn replace(&mut self, old: Sums, new: Sums) {
        self.0 =
            [0, 1].map(|word| self.0[word].wrapping_add(new.0[word].wrapping_sub(old.0[word])));
    }

    #[inline(always)]
    pub fn count(self, threat: Threat) -> u8 {
        (self.0[0] >> (8 * threat as u32)) as u8
    }

    /// The evaluations with and without the move. A negative low half borrows from the high one.
    #[inline(always)]
    pub fn evaluation(self) -> [i32; 2] {
        [
            self.0[1] as i32,
            (self.0[1].wrapping_add(1 << 31) >> 32) as i32,
        ]
    }
}

/// A kind's threats and weights. Each pair is for when its player is to move, and is not.
#[derive(Clone, Copy)]
pub struct Traits {
    pub sums: Sums,
    pub order_score: [i16; 2],
}

pub struct AllTraits([Traits; 256]);

impl AllTraits {
    #[inline(always)]
    pub fn of(&self, kind: Kind) -> &Traits {
        &self.0[usize::from(kind.0)]
    }
}

pub static WITHOUT_FOULS: AllTraits = all_traits(false);
/// The traits for Black in renju.
pub static WITH_FOULS: AllTraits = all_traits(true);

const fn all_traits(has_fouls: bool) -> AllTraits {
    let mut all = [Traits {
        sums: Sums([0; 2]),
        order_score: [0; 2],
    }; 256];
    let mut kind = 0;
    while kind < all.len() {
        let best = Entry(kind as u8 >> 4).pattern();
        let second = Entry(kind as u8).pattern();
        if second as u8 <= best as u8 {
            all[kind] = traits(best, second, has_fouls);
        }
        kind += 1;
    }
    AllTraits(all)
}

const fn traits(best: Pattern, second: Pattern, has_fouls: bool) -> Traits {
    const fn one(threat: Threat) -> u64 {
        1 << (8 * threat as u32)
    }
    let threats = match (best, second, has_fouls) {
        (Five, ..) => one(Threat::Five),
        (TwoFours, _, true)
        | (_, Four | OpenFour, true)
        | (OpenThree | WideThree, OpenThree | WideThree, true)
        | (Overline, Overline, true) => {
            // Black would rather not have such a cell, and White need not block it.
            return Traits {
                sums: Sums::new(one(Threat::Foul), [-8, -8]),
                order_score: [1, 1],
            };
        }
        (OpenFour | TwoFours, ..) | (Four, Four, _) => one(Threat::OpenFour) + one(Threat::Four),
        (Four, OpenThree | WideThree, _) => one(Threat::FourAndThree) + one(Threat::Four),
        (Four, ..) => one(Threat::Four),
        (OpenThree | WideThree, OpenThree | WideThree, _) => one(Threat::TwoThrees),
        _ => 0,
    };
    let [best, second] = Kind((best as u8) << 4 | second as u8).weight_index();
    Traits {
        sums: Sums::new(
            threats,
            [EVALUATION[0][best][second], EVALUATION[1][best][second]],
        ),
        order_score: [MOVE_ORDER[0][best][second], MOVE_ORDER[1][best][second]],
    }
}
