//! The root driver. It plays a VCF if there is one. Otherwise it drops the moves that allow one,
//! and searches the rest by iterative deepening with aspiration windows.

use super::search::{Engine, PLY, Search, Stopped, WIN, WON, late_move_reduction};
use alloc::vec::Vec;
use core::ops::Range;

const MAX_DEPTH: i32 = 63 * PLY;
/// How many moves are checked for allowing a VCF.
const MAX_CONSIDERED: usize = 256;

/// Limits on an engine's work.
pub struct Budget {
    /// For each of the two VCF steps, which could take any time on a board crowded with fours.
    pub vcf: u64,
    /// For the whole search, though alpha-beta always gets at least half of this.
    pub total: u64,
}

pub struct Choice {
    pub cell: usize,
    /// The value of the deepest iteration that finished.
    pub value: Option<i32>,
    /// Whether more work could not change the choice.
    pub is_final: bool,
}

impl<E: Engine> Search<'_, E> {
    /// Chooses among the legal `moves`, which come best first. Nobody may have a win at once.
    pub fn choose(&mut self, mut moves: Vec<usize>, budget: Budget) -> Option<Choice> {
        let mut value = None;
        // However the search ends, the best move so far is first.
        let is_final = self.sort(&mut moves, &mut value, budget).is_ok();
        moves.first().map(|&cell| Choice {
            cell,
            value,
            is_final,
        })
    }

    fn sort(
        &mut self,
        moves: &mut Vec<usize>,
        value: &mut Option<i32>,
        budget: Budget,
    ) -> Result<(), Stopped> {
        if let Some(vcf) = self.shortest_vcf(budget.vcf)?
            && let Some(index) = moves.iter().position(|&cell| cell == vcf.cell)
        {
            moves.swap(0, index);
            *value = Some(WIN - 2 * i32::from(vcf.fours));
            return Ok(());
        }
        self.keep_safest(moves, budget.vcf)?;
        self.max_work = budget
            .total
            .max(self.engine.work().saturating_add(budget.total / 2));

        let mut guess: i32 = 0;
        for depth in (PLY..MAX_DEPTH).step_by(PLY as usize) {
            if moves.len() < 2 || guess.abs() > WON {
                break;
            }
            let mut width = if depth < 3 * PLY {
                WIN
            } else {
                E::ASPIRATION_WINDOW
            };
            loop {
                let (alpha, beta) = ((guess - width).max(-WIN), (guess + width).min(WIN));
                guess = self.search_root(moves, depth, alpha..beta)?;
                if alpha < guess && guess < beta {
                    break;
                }
                width = if guess.abs() > WON {
                    2 * WIN
                } else {
                    width.saturating_mul(3).min(2 * WIN)
                };
            }
            *value = Some(guess);
        }
        Ok(())
    }

    /// Keeps the moves that leave the other player no VCF, or else those that leave the longest.
    fn keep_safest(&mut self, moves: &mut Vec<usize>, max_work: u64) -> Result<(), Stopped> {
        const SAFE: u8 = u8::MAX;
        let limit = self.engine.work().saturating_add(max_work);
        let (mut kept, mut safest) = (0, 0);
        for index in 0..moves.len().min(MAX_CONSIDERED) {
            if safest == SAFE && kept == E::ROOT_MOVES {
                break;
            }
            let share = limit.saturating_sub(self.engine.work()) / 4;
            let vcf = self.after(moves[index], |search| search.shortest_vcf(share))?;
            let safety = vcf.map_or(SAFE, |vcf| vcf.fours);
            if safety > safest {
                (kept, safest) = (0, safety);
            }
            if safety == safest {
                moves.swap(kept, index);
                kept += 1;
            }
        }
        moves.truncate(kept.min(E::ROOT_MOVES));
        Ok(())
    }

    /// Returns the best value, and moves each new best move to the front.
    fn search_root(
        &mut self,
        moves: &mut [usize],
        depth: i32,
        mut window: Range<i32>,
    ) -> Result<i32, Stopped> {
        let mut best = -WIN;
        for index in 0..moves.len() {
            // Late-move pruning applies only once some move is known not to lose.
            if best >= window.end || best >= -WON && index as i32 >= 6 + depth / 2 {
                break;
            }
            let reduction = (index > 0).then(|| late_move_reduction(depth, index as i32));
            let value = self.try_move(moves[index], depth - PLY, reduction, window.clone())?;
            // If every move loses, the last iteration's choice stays, as it hides the loss longest.
            if value > window.start && value >= -WON {
                moves[..=index].rotate_right(1);
            }
            (best, window.start) = (best.max(value), window.start.max(value));
        }
        Ok(best)
    }
}
