//! The two outputs of a batch, winners and standings, behind one trait.

use crate::batch::{BatchError, Kernel};
use crate::engine::facts;
use crate::engine::facts::BAD_BYTE;
use crate::{Player, Rules, Standing, Winner};

/// Counts the boards with a byte above 2, which a winner, unlike a standing, cannot report.
#[derive(Clone, Copy, Default)]
pub struct BadBoards {
    first: usize,
    count: usize,
}

impl BadBoards {
    /// The boards must be noted in order.
    #[inline(always)]
    pub fn note(&mut self, board: usize, facts: u8) {
        if self.count == 0 {
            self.first = board;
        }
        self.count += usize::from(facts & BAD_BYTE != 0);
    }

    #[inline]
    pub fn into_result(self) -> Result<(), BatchError> {
        match self {
            BadBoards { count: 0, .. } => Ok(()),
            BadBoards { first, count } => Err(BatchError::InvalidBoards { first, count }),
        }
    }
}

pub trait Answer: Copy {
    /// Whether the answer needs the facts about legality too.
    const NEEDS_LEGALITY: bool;

    fn of(rules: Rules, facts: u8) -> Self;

    /// Answers for 3×3 codes. Returns false if an invalid code must be reported separately.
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
