//! Boards of up to 32 a side, as rows.

use super::answer::Answer;
use crate::cpu::Simd;
use crate::rows::{Frame, Rows};
use crate::vocabulary::facts::{BAD_BYTE, FLOATING};
use crate::{Grid, Rules};

/// Each stage is done for this many boards before the next, since a vector that is loaded straight
/// after its parts were stored must wait for them.
const GROUP: usize = 4;

/// Says whether every byte was valid.
#[inline(always)]
pub fn judge<S: Simd, A: Answer>(simd: S, rules: Rules, cells: &[u8], answers: &mut [A]) -> bool {
    let (frame, len) = (&Frame::new(rules), rules.cell_count());
    let (mut group, mut all_valid) = ([Rows::EMPTY; GROUP], true);
    for (index, answers) in answers.chunks_mut(GROUP).enumerate() {
        let (mut faults, group) = ([0; GROUP], &mut group[..answers.len()]);
        for (board, rows) in group.iter_mut().enumerate() {
            let bytes = &cells[(index * GROUP + board) * len..][..len];
            match Grid::from_valid_bytes(rules, bytes) {
                None => (faults[board], all_valid) = (BAD_BYTE, false),
                Some(grid) if A::NEEDS_LEGALITY && grid.has_floating_piece() => {
                    faults[board] = FLOATING
                }
                Some(_) => rows.pack(simd, frame, bytes),
            }
        }
        for (rows, fault) in group.iter_mut().zip(faults) {
            if fault == 0 {
                rows.spread(simd, frame);
            }
        }
        for ((rows, fault), slot) in group.iter().zip(faults).zip(answers) {
            let facts = match fault {
                0 if A::NEEDS_LEGALITY => rows.facts(simd, frame),
                0 => rows.winner(simd, frame) as u8,
                fault => fault,
            };
            *slot = A::of(rules, facts);
        }
    }
    all_valid
}
