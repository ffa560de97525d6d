//! Boards of up to 32 a side, as rows.

use super::answer::Answer;
use crate::cpu::{Simd, prefetch};
use crate::rows::{Frame, Rows};
use crate::vocabulary::facts::{BAD_BYTE, FLOATING};
use crate::{Grid, Rules};

/// Each stage is done for this many boards before the next, since a vector that is loaded straight
/// after its parts were stored must wait for them.
const GROUP: usize = 4;

/// How many bytes ahead to fetch, so that memory is read while earlier boards are judged.
const AHEAD: usize = 2048;

/// Says whether every byte was valid.
#[inline(always)]
pub fn judge<S: Simd, A: Answer>(simd: S, rules: Rules, cells: &[u8], answers: &mut [A]) -> bool {
    let (frame, len) = (&Frame::new(rules), rules.cell_count());
    let mut group = [Rows::EMPTY; GROUP];
    let (mut any_facts, mut latest_facts) = (0, 0);
    for (index, answers) in answers.chunks_mut(GROUP).enumerate() {
        let (mut facts, count) = ([0; GROUP], answers.len().min(GROUP));
        // Packing finds a bad byte for almost nothing. But a look at the bytes is quicker than
        // packing, which pays where bad boards come in runs.
        let looks_first = latest_facts & BAD_BYTE != 0 || A::NEEDS_LEGALITY && rules.has_gravity();
        for board in 0..count {
            let bytes = &cells[(index * GROUP + board) * len..][..len];
            if looks_first {
                facts[board] = faults::<A>(rules, bytes);
            }
            if facts[board] == 0 {
                group[board].pack(simd, frame, bytes);
                for word in 0..frame.words {
                    prefetch(bytes.as_ptr().wrapping_add(AHEAD + word * frame.cells_a_word));
                }
            }
        }
        for board in 0..count {
            if facts[board] == 0 {
                facts[board] = u8::from(group[board].has_bad_byte(simd, frame)) * BAD_BYTE;
                group[board].spread(simd, frame);
            }
        }
        for board in 0..count {
            latest_facts = match facts[board] {
                0 if A::NEEDS_LEGALITY => group[board].facts(simd, frame),
                0 => group[board].winner(simd, frame) as u8,
                fault => fault,
            };
            any_facts |= latest_facts;
            answers[board] = A::of(rules, latest_facts);
        }
    }
    any_facts & BAD_BYTE == 0
}

#[inline(always)]
fn faults<A: Answer>(rules: Rules, bytes: &[u8]) -> u8 {
    match Grid::from_valid_bytes(rules, bytes) {
        None => BAD_BYTE,
        Some(grid) => u8::from(A::NEEDS_LEGALITY && grid.has_floating_piece()) * FLOATING,
    }
}
