//! Boards of up to 32 a side, as rows.

use super::answer::Answer;
use crate::cpu::Simd;
use crate::rows::{Frame, Rows, RowsJob};
use crate::vocabulary::facts::{self, BAD_BYTE, FLOATING, WRONG_COUNTS};
use crate::{Grid, Rules};

/// Each stage is done for this many boards before the next, since a vector that is loaded straight
/// after its parts were stored must wait for them.
const GROUP: usize = 4;

/// A board with one of these facts has its answer, whatever lines it has.
const SETTLED: u8 = BAD_BYTE | FLOATING | WRONG_COUNTS;

/// Boards end to end, and a slot for each.
pub struct Boards<'a, A>(pub &'a [u8], pub &'a mut [A]);

impl<A: Answer> RowsJob for Boards<'_, A> {
    /// Whether every byte was valid.
    type Output = bool;

    #[inline(always)]
    fn run<S: Simd>(self, packer: impl Simd, simd: S, frame: &Frame) -> bool {
        let (Boards(cells, answers), rules, len) = (self, frame.rules, frame.rules.cell_count());
        let mut group = [Rows::EMPTY; GROUP];
        let (mut any_facts, mut latest_facts) = (0, 0);
        for (index, answers) in answers.chunks_mut(GROUP).enumerate() {
            let (mut facts, count) = ([0; GROUP], answers.len().min(GROUP));
            // Packing finds a bad byte for almost nothing. But a look at the bytes is quicker than
            // packing, which pays where bad boards come in runs.
            let looks_first =
                latest_facts & BAD_BYTE != 0 || A::NEEDS_LEGALITY && rules.has_gravity();
            for board in 0..count {
                let bytes = &cells[(index * GROUP + board) * len..][..len];
                if looks_first {
                    facts[board] = faults::<A>(rules, bytes);
                }
                if facts[board] == 0 {
                    let census = group[board].pack(packer, frame, bytes);
                    facts[board] = u8::from(census.bad_bytes != 0) * BAD_BYTE;
                    if A::NEEDS_LEGALITY {
                        facts[board] |= facts::of_counts(rules, census.counts);
                    }
                }
            }
            for board in 0..count {
                if facts[board] & SETTLED == 0 {
                    group[board].spread(simd, frame);
                }
            }
            for board in 0..count {
                latest_facts = match facts[board] {
                    settled if settled & SETTLED != 0 => settled,
                    of_counts if A::NEEDS_LEGALITY => group[board].facts(simd, frame, of_counts),
                    _ => group[board].winner(simd, frame) as u8,
                };
                any_facts |= latest_facts;
                answers[board] = A::of(rules, latest_facts);
            }
        }
        any_facts & BAD_BYTE == 0
    }
}

#[inline(always)]
fn faults<A: Answer>(rules: Rules, bytes: &[u8]) -> u8 {
    match Grid::from_valid_bytes(rules, bytes) {
        None => BAD_BYTE,
        Some(grid) => u8::from(A::NEEDS_LEGALITY && grid.has_floating_piece()) * FLOATING,
    }
}
