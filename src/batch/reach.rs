//! Exact standings, under rules in which the order of the moves matters.
//!
//! Nearly every board is cleared in bulk: by the greedy pass under gravity, and otherwise by having no
//! run that is too long. Only the rest are searched, one by one.

use super::{Kernel, stacks, words};
use crate::engine::bitboard::{Bits, WordsJob};
use crate::{Grid, Rules, Standing, Winner};

impl Kernel {
    #[inline(never)]
    pub(super) fn judge_exactly(self, rules: Rules, cells: &[u8], standings: &mut [Standing]) {
        let len = rules.cell_count();
        for (piece, standings) in standings.chunks_mut(words::MOST_STACKED).enumerate() {
            let cells = &cells[piece * words::MOST_STACKED * len..][..standings.len() * len];
            let doubts = match stacks::suits(rules, standings.len()) {
                true => words::Stacked(cells, standings).run_on(self.0, rules),
                false => self.judge_and_doubt(rules, cells, standings),
            };
            for (word, doubts) in doubts.into_iter().enumerate() {
                for board in Bits(doubts).map(|bit| 64 * word + bit) {
                    if let Some(standing) = standings.get_mut(board)
                        && standing.status().is_some()
                        && let Some(grid) =
                            Grid::from_valid_bytes(rules, &cells[board * len..][..len])
                    {
                        *standing = grid.confirm(*standing);
                    }
                }
            }
        }
    }

    #[inline(never)]
    fn judge_and_doubt(
        self,
        rules: Rules,
        cells: &[u8],
        standings: &mut [Standing],
    ) -> words::Doubts {
        self.judge(rules, cells, standings);
        let mut overlines = [Winner::Both; words::MOST_STACKED];
        let overlines = &mut overlines[..standings.len()];
        if let Some(longer) = rules
            .for_overlines()
            .filter(|_| !rules.has_gravity() && !rules.is_renju())
        {
            self.judge(longer, cells, overlines);
        }
        let mut doubts = words::Doubts::default();
        for (board, &winner) in overlines.iter().enumerate() {
            doubts[board / 64] |= u64::from(winner != Winner::Nobody) << (board % 64);
        }
        doubts
    }
}
