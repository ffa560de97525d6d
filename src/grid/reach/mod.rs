//! Reachability: whether some order of moves gives a board whose counts and lines are legal.
//!
//! With free placement and no exact length, any order that ends on a winning cell will do. Three
//! rules can rule out every order:
//!
//! - **Gravity.** Each column must be built from the bottom, and the players must take turns. That
//!   is NP-hard on wide boards. `greedy` settles nearly all boards of up to 64 cells, and `gravity`
//!   searches the rest. Where that is slow on a board as small as connect four's, `sweep` takes
//!   over.
//! - **Exact length.** A run longer than k, an *overline*, must have been built without ever being k
//!   long. `overlines` searches for a way to do that.
//! - **Renju.** None of Black's moves may have been a foul. `renju` searches for such an order.
//!
//! A move that could have won is set aside first, and the rest, which have no line, are ordered.
//! The searches are complete, so one that runs out of orders has proved that there is none.

mod budget;
mod gravity;
mod greedy;
mod overlines;
mod renju;
mod stacks;
mod sweep;

use super::Grid;
use crate::engine::bitboard::BitboardJob;
use crate::{Illegal, Line, Standing, Winner};
use budget::Budget;

impl Grid<'_> {
    /// This is out of line, so that rules which need no search pay only for a branch.
    #[inline(never)]
    pub(super) fn searched_standing(self) -> Standing {
        if self.suits_greedy_pass()
            && let Some(standing) = greedy::Judge(self.cells).run_brief(self.rules)
        {
            return standing;
        }
        self.confirm(self.composed_standing())
    }

    fn suits_greedy_pass(self) -> bool {
        self.rules.has_gravity() && self.rules.fits_bitboard()
    }

    /// The exact standing of a board, given its standing as a composed position.
    pub(crate) fn confirm(self, composed: Standing) -> Standing {
        let (exact_length, gravity, renju) = self.rules.options();
        let is_in_doubt = composed.status().is_some()
            && (gravity || renju || exact_length && self.who_has_overline() != Winner::Nobody);
        match is_in_doubt.then(|| self.find_order(&mut [])) {
            Some(Err(reason)) => reason.into(),
            _ if renju => self.unless_black_is_stuck(composed),
            _ => composed,
        }
    }

    /// `moves` has a slot for each mark, or none if only the answer is wanted. Under gravity or
    /// renju all are filled. Otherwise only each player's last few are, and the other marks may
    /// come in any order.
    #[inline]
    pub(super) fn find_order(self, moves: &mut [usize]) -> Result<(), Illegal> {
        if self.suits_greedy_pass() && greedy::FindOrder(self.cells, moves).run_brief(self.rules) {
            return Ok(());
        }
        self.search(moves)
    }

    /// Tries each move that could have won. Each may use half of the budget that is left.
    fn search(self, moves: &mut [usize]) -> Result<(), Illegal> {
        let (mut budget, overlines) = (Budget::new(self), self.who_has_overline());
        let has_overline = overlines != Winner::Nobody;
        // A column grows one mark at a time, so a vertical run cannot get past k.
        let is_upright = |line: Line| line.step() == self.rules.width();
        if has_overline && self.rules.has_gravity() && self.overlines().any(is_upright) {
            return Err(Illegal::Unreachable);
        }
        let lines = self.few_lines().unwrap_or_default();
        if lines[0].is_none() {
            return self.order_before(None, overlines, &mut budget, moves);
        }
        let (mut lasts, mut reason) = (self.last_moves(&lines).peekable(), Illegal::Unreachable);
        while let Some(last) = lasts.next() {
            if has_overline && !self.can_take_back(last, |_| true, &mut budget)? {
                continue;
            }
            let kept = budget.set_aside(lasts.peek().is_some());
            match self.order_before(Some(last), overlines, &mut budget, moves) {
                Ok(()) => {
                    moves.last_mut().into_iter().for_each(|slot| *slot = last);
                    return Ok(());
                }
                Err(Illegal::Unreachable) => {}
                Err(undecided) => reason = undecided,
            }
            budget.put_back(kept);
        }
        Err(reason)
    }

    /// Orders the marks besides `last`, among which nobody has a line.
    fn order_before(
        self,
        last: Option<usize>,
        overlines: Winner,
        budget: &mut Budget,
        moves: &mut [usize],
    ) -> Result<(), Illegal> {
        if self.rules.is_renju() {
            return renju::order(self, last, budget, moves);
        }
        match (self.rules.has_gravity(), overlines != Winner::Nobody) {
            (false, _) => overlines::order(self, last, overlines, budget, moves),
            (true, false) if sweep::can_hold(self.rules) => {
                match gravity::order(self, last, false, &mut Budget::before_a_sweep(), moves) {
                    Err(Illegal::Undecided) if sweep::order(self, last, moves) => Ok(()),
                    answer => answer.or(Err(Illegal::Unreachable)),
                }
            }
            (true, has_overline) => gravity::order(self, last, has_overline, budget, moves),
        }
    }
}
