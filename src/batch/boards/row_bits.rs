//! Judges boards of up to 32 a side as row bitboards.

use super::answer::{Answer, BadBoards};
use crate::Grid;
use crate::engine::facts;
use crate::engine::facts::{BAD_BYTE, FLOATING, SETTLED};
use crate::engine::row_bits::{RowBits, RowBitsJob, RowLayout};
use crate::engine::simd::Simd;

/// Each stage runs on this many boards before the next starts, to avoid store-forwarding stalls.
const GROUP: usize = 4;

/// Boards end to end, and a slot for each.
pub struct Boards<'a, A>(pub &'a [u8], pub &'a mut [A]);

impl<A: Answer> RowBitsJob for Boards<'_, A> {
    type Output = BadBoards;

    #[inline(always)]
    fn run<S: Simd>(self, packer: impl Simd, simd: S, layout: &RowLayout) -> BadBoards {
        let (Boards(cells, answers), rules) = (self, layout.rules);
        let (len, total) = (rules.cell_count(), answers.len());
        let (mut group, mut bad) = ([RowBits::EMPTY; GROUP], BadBoards::default());
        let mut answer = |board: usize, facts: u8| {
            if !A::NEEDS_LEGALITY {
                bad.note(board, facts);
            }
            answers[board] = A::of(rules, facts);
        };
        let mut first = 0;
        while first < total {
            let (mut facts, count) = ([0; GROUP], (total - first).min(GROUP));
            for board in 0..count {
                let bytes = &cells[(first + board) * len..][..len];
                facts[board] = pack::<A>(packer, layout, bytes, &mut group[board]);
            }
            for rows in &mut group[..count] {
                rows.spread(simd, layout);
            }
            for board in 0..count {
                let facts = match facts[board] {
                    settled if settled & SETTLED != 0 => settled,
                    of_counts if A::NEEDS_LEGALITY => group[board].facts(simd, layout, of_counts),
                    _ => group[board].winner(simd, layout) as u8,
                };
                answer(first + board, facts);
            }
            first += count;
        }
        bad
    }
}

/// Packs a board, and returns the facts that do not depend on lines.
#[inline(always)]
fn pack<A: Answer>(packer: impl Simd, layout: &RowLayout, bytes: &[u8], rows: &mut RowBits) -> u8 {
    if A::NEEDS_LEGALITY
        && layout.rules.has_gravity()
        && let Some(grid) = Grid::from_valid_bytes(layout.rules, bytes)
        && grid.has_floating_piece()
    {
        return FLOATING;
    }
    let census = rows.pack(packer, layout, bytes);
    let of_counts = if A::NEEDS_LEGALITY {
        facts::of_counts(layout.rules, census.counts)
    } else {
        0
    };
    of_counts | (u8::from(census.bad_bytes != 0) * BAD_BYTE)
}
