//! The two things that a batch of boards can be asked for.

use super::Kernel;
use crate::vocabulary::facts::{self, BAD_BYTE};
use crate::{Player, Rules, Standing, Winner};

pub trait Answer: Copy {
    /// Whether it takes more facts than who has a line, and whether a byte is bad.
    const NEEDS_LEGALITY: bool;

    fn of(rules: Rules, facts: u8) -> Self;

    /// Answers for 3×3 codes, and says whether all were valid if the answers cannot.
    fn of_codes(kernel: Kernel, codes: &[u16], first: Player, answers: &mut [Self]) -> bool;
}

impl Answer for Winner {
    const NEEDS_LEGALITY: bool = false;

    #[inline(always)]
    fn of(_: Rules, facts: u8) -> Winner {
        Winner::from_bits(if facts & BAD_BYTE == 0 { facts } else { 0 })
    }

    #[inline]
    fn of_codes(kernel: Kernel, codes: &[u16], _: Player, winners: &mut [Winner]) -> bool {
        kernel.winners(codes, winners)
    }
}

impl Answer for Standing {
    const NEEDS_LEGALITY: bool = true;

    #[inline(always)]
    fn of(rules: Rules, facts: u8) -> Standing {
        facts::standing(rules, facts)
    }

    #[inline]
    fn of_codes(kernel: Kernel, codes: &[u16], first: Player, standings: &mut [Standing]) -> bool {
        kernel.standing_batch(codes, first, standings).is_ok()
    }
}
