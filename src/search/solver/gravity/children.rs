//! Expands all of a position's moves at once, one in each SIMD lane.

use super::follow_up::FollowUp;
use super::ordering;
use super::threats::Threatened;
use crate::engine::bitboard::{Bits, Shape};
use crate::engine::simd::{Bitboard, Lanes, Simd};
use crate::search::solver::node::{Node, safe_moves, symmetric_duplicates};
use crate::search::solver::table::{Key, TranspositionTable};
use alloc::vec;
use alloc::vec::Vec;
use core::ops::{ControlFlow, Range};

/// The most lanes that a vector has here.
const MAX_LANES: usize = 4;

/// A position in which the mover neither wins nor loses immediately.
#[derive(Clone, Copy)]
pub struct SearchNode {
    pub position: Threatened,
    pub left: i32,
    /// The moves worth trying.
    pub choices: u64,
    pub reduced_key: [u64; 2],
}

impl SearchNode {
    #[inline(always)]
    pub fn node(&self) -> Node {
        Node {
            state: self.position.state,
            left: self.left,
        }
    }

    #[inline(always)]
    pub fn key(&self) -> Option<Key> {
        (!self.position.is_forced()).then_some(Key {
            bitboards: self.reduced_key,
            left: self.left as u8,
        })
    }
}

/// What a `SearchNode` needs beyond its parent.
#[derive(Clone, Copy, Default)]
struct Child {
    mark: u64,
    their_threats: u64,
    choices: u64,
    reduced_key: [u64; 2],
}

/// The move stack. Each ply, identified by its count of empty cells, has its own slots.
pub struct Children {
    slots: Vec<Child>,
    /// Each child's priority packed above its slot's index, or 0 once that child is taken.
    ranks: Vec<u32>,
    cell_priorities: [u16; 64],
    /// Rows 0, 2, 4… from the top.
    even_rows: u64,
}

impl Children {
    pub fn new(shape: &Shape, windows: &[u64]) -> Children {
        let rules = shape.rules;
        let rows = (0..rules.height()).step_by(2);
        let len = first_slot(shape, rules.cell_count() as i32 + 1);
        Children {
            slots: vec![Child::default(); len],
            ranks: vec![0; len],
            cell_priorities: ordering::of_cells(shape, windows),
            even_rows: rows
                .map(|row| shape.top_row() << (row * rules.width()))
                .sum(),
        }
    }

    /// Returns the children's slots, or breaks with a score that needs no search.
    #[inline(always)]
    pub fn list<S: Simd>(
        &mut self,
        simd: S,
        shape: &Shape,
        table: &TranspositionTable,
        parent: &SearchNode,
        target: i32,
    ) -> ControlFlow<i32, Range<usize>> {
        const { assert!(S::LANES <= MAX_LANES) };
        let (position, left) = (parent.position, parent.left - 1);
        let mut choices = parent.choices & !symmetric_duplicates(shape.rules, parent.node());
        let first = first_slot(shape, parent.left);
        let (listed, mut next) = (first..first + choices.count_ones() as usize, first);
        while choices != 0 {
            let marks = take_lowest_bits(simd, &mut choices);
            let (is_move, child) = (!marks.zero_mask(), position.after(shape, marks));
            let replies = safe_moves(shape, child.state.open, child.their_threats);
            if (replies.zero_mask() & is_move).nonzero() != 0 {
                return ControlFlow::Break(parent.node().win_now() - 1);
            }
            let holds = FollowUp::new(shape, self.even_rows, child, left).holds(shape) & is_move;
            for lane in Bits(holds.nonzero().into()) {
                let child = position.after(shape, marks.to_array()[lane % 8]);
                let score = FollowUp::new(shape, self.even_rows, child, left)
                    .score(shape, child.empty(shape));
                if score >= target {
                    return ControlFlow::Break(score);
                }
            }
            let reduced_key = child.reduced_key(shape);
            if target <= 0 && (reduced_key.my_live_cells.zero_mask() & is_move).nonzero() != 0 {
                return ControlFlow::Break(0);
            }

            // All waiting moves are equivalent, so only the first is kept.
            let waits = replies & reduced_key.waits;
            let replies = (replies ^ waits & waits.minus_one()).to_array();
            let priorities =
                ordering::of_threats(shape, position, child, reduced_key.their_threats).to_array();
            let (marks, threats) = (marks.to_array(), child.their_threats.to_array());
            let mine = reduced_key.bitboards[0].to_array();
            let theirs = reduced_key.bitboards[1].to_array();
            let slots = &mut self.slots[next..next + S::LANES];
            let ranks = &mut self.ranks[next..next + S::LANES];
            for lane in 0..S::LANES {
                let reduced_key = [mine[lane], theirs[lane]];
                table.prefetch(Key {
                    bitboards: reduced_key,
                    left: left as u8,
                });
                slots[lane] = Child {
                    mark: marks[lane],
                    their_threats: threats[lane],
                    choices: replies[lane],
                    reduced_key,
                };
                let of_cell = self.cell_priorities[marks[lane].trailing_zeros() as usize % 64];
                ranks[lane] =
                    (priorities[lane] as u32 + u32::from(of_cell)) << 16 | (next + lane) as u32;
            }
            next += S::LANES;
        }
        ControlFlow::Continue(listed)
    }

    #[inline(always)]
    pub fn get(&self, shape: &Shape, parent: &SearchNode, slot: usize) -> SearchNode {
        let Child {
            mark,
            their_threats,
            choices,
            reduced_key,
        } = self.slots[slot];
        SearchNode {
            position: Threatened {
                state: parent.position.state.after(shape, mark),
                my_threats: parent.position.their_threats & !mark,
                their_threats,
            },
            left: parent.left - 1,
            choices,
            reduced_key,
        }
    }

    /// The slot of the best of these children that has not been taken yet.
    #[inline(always)]
    pub fn take_best(&mut self, listed: Range<usize>) -> usize {
        let best = self.ranks[listed]
            .iter()
            .fold(0, |best, &rank| best.max(rank));
        let slot = usize::from(best as u16);
        self.ranks[slot] = 0;
        slot
    }
}

#[inline(always)]
fn first_slot(shape: &Shape, left: i32) -> usize {
    left as usize * shape.rules.width().next_multiple_of(MAX_LANES)
}

/// Moves the lowest set bits into one lane each. Lanes for which there is no bit get 0.
#[inline(always)]
fn take_lowest_bits<S: Simd>(simd: S, bits: &mut u64) -> Lanes<S> {
    let mut rest = Lanes::new(simd, *bits);
    for step in 1..=S::LANES {
        // `x & (x - 1)` clears the lowest bit. Lane n does that n times, and else subtracts 0.
        let mut ones = [1; 8];
        ones[..step].fill(0);
        rest = rest & rest.minus(Lanes::from_array(simd, ones));
        *bits &= bits.wrapping_sub(1);
    }
    rest & !rest.minus_one()
}
