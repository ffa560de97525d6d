//! The search itself.

use super::falling::Falling;
use super::memory::Memory;
use super::node::{Move, Node, insert};
use super::survey::{is_surveyed, survey};
use super::symmetry;
use crate::Rules;
use crate::vocabulary::COMPILES_TWICE;
use crate::words::{Bits, Shape};
use alloc::{vec, vec::Vec};

pub struct OutOfNodes;

/// Stands for a k that has no search compiled for it, and is read from the rules. Only that search
/// surveys the stretches.
const ANY_K: usize = 0;
/// Stands for connect four itself, whose search has every mask and shift as a constant.
const CONNECT_FOUR: usize = 1;

#[inline(always)]
fn known<const K: usize>(shape: &Shape) -> &Shape {
    match K {
        CONNECT_FOUR => &const { Shape::new(Rules::CONNECT_FOUR) },
        _ => shape,
    }
}

pub struct Search<'a> {
    pub shape: Shape,
    memory: &'a mut Memory,
    /// The cells of each stretch.
    stretches: Vec<u64>,
    falling: Falling,
    /// The moves of every node on the path, end to end, so that no node clears a list of its own.
    moves: Vec<Move>,
    pub nodes_left: u64,
}

impl Search<'_> {
    pub fn new(shape: Shape, memory: &mut Memory, max_nodes: u64) -> Search<'_> {
        let rules = shape.rules;
        let along = |way| Bits(shape.starts[way]).map(move |start| shape.cells_of(1 << start, way));
        let stretches = Vec::from_iter((0..4).flat_map(along));
        let (cells, falling) = (rules.cell_count(), Falling::new(&shape, &stretches));
        let moves = vec![
            Move::default();
            cells
                * if rules.has_gravity() {
                    rules.width()
                } else {
                    cells
                }
        ];
        Search {
            shape,
            memory,
            stretches,
            falling,
            moves,
            nodes_left: max_nodes,
        }
    }

    /// The exact score of a position in which nobody has a line.
    pub fn score(&mut self, node: Node) -> Result<i32, OutOfNodes> {
        let (mut least, mut most) = (node.loss_at_once(), node.win_now());
        while least < most {
            // Halving the range would soon ask "is it a win at all?", which searches to the last
            // move. "Is it a win within a few turns?" is far cheaper, so those are asked first.
            let middle = least + (most - least + 1) / 2;
            let target = if middle > 0 {
                middle.max(most / 2 + 1)
            } else {
                middle.min(least / 2)
            };
            match self.bound(node, target)? {
                bound if bound >= target => least = bound,
                bound => most = bound,
            }
        }
        Ok(least)
    }

    /// A bound on the score of a position in which nobody has a line.
    pub fn bound(&mut self, node: Node, target: i32) -> Result<i32, OutOfNodes> {
        if node.left == 0 {
            return Ok(0);
        }
        if self.shape.completing(node.state.mine) & node.state.open != 0 {
            return Ok(node.win_now());
        }
        let threats = self.shape.completing(node.state.theirs) & !node.state.mine;
        // A player who has no open stretch at best draws.
        let defender = if target > 0 {
            node.state.theirs
        } else {
            node.state.mine
        };
        if !self.shape.has_line(self.shape.all & !defender) {
            return Ok(0);
        }
        let rules = self.shape.rules;
        // On one row, gravity changes nothing.
        let falls = rules.has_gravity() && rules.height() > 1;
        match (is_surveyed(rules), rules.k()) {
            _ if COMPILES_TWICE && self.shape.is_connect_four => {
                self.visit::<true, CONNECT_FOUR>(node, threats, target, 0)
            }
            (false, 4) => self.visit::<true, 4>(node, threats, target, 0),
            (false, _) => self.visit::<true, 5>(node, threats, target, 0),
            _ if falls => self.visit::<true, ANY_K>(node, threats, target, 0),
            _ => self.visit::<false, ANY_K>(node, threats, target, 0),
        }
    }

    /// The mover cannot win at once, and the other player would win at `threats`. This node's moves
    /// may be listed from `first` on. A search that runs out of nodes stores nothing on its way up.
    fn visit<const GRAVITY: bool, const K: usize>(
        &mut self,
        node: Node,
        threats: u64,
        target: i32,
        first: usize,
    ) -> Result<i32, OutOfNodes> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(OutOfNodes)?;
        let choices = safe_moves(known::<K>(&self.shape), node, threats);
        if choices == 0 {
            return Ok(node.loss_at_once());
        }
        if node.left <= 2 {
            return Ok(0);
        }
        let (mut least, mut most) = (node.loss_at_once() + 1, node.win_now() - 1);
        if let Some(bounds) = self.memory.get(node) {
            (least, most) = bounds;
        }
        if least >= target || most < target {
            return Ok(if least >= target { least } else { most });
        }

        let bound = match self.list_moves::<GRAVITY, K>(node, choices, target, first) {
            Some((count, unlisted)) => self
                .best_of::<GRAVITY, K>(node, first..first + count, target)?
                .max(unlisted),
            // The attacker cannot win in time.
            None if target > 0 => target - 1,
            None => target,
        };
        self.memory.put(
            node,
            if bound >= target {
                (bound, most)
            } else {
                (least, bound)
            },
        );
        Ok(bound)
    }

    /// Lists the moves worth trying, best first. `None` if the survey answers the question alone.
    ///
    /// It gives how many moves there are, and a score to assume for those that were left out. Say
    /// the question is "can I win within three turns?". The survey drops a cell that helps only a
    /// slower win. If every listed move fails, the answer is no, but that slower win may still be
    /// there. So the caller may conclude only "below the target", however badly those moves did.
    #[inline(always)]
    fn list_moves<const GRAVITY: bool, const K: usize>(
        &mut self,
        node: Node,
        mut choices: u64,
        target: i32,
        first: usize,
    ) -> Option<(usize, i32)> {
        let shape = known::<K>(&self.shape);
        let k = match K {
            ANY_K | CONNECT_FOUR => shape.rules.k(),
            k => k,
        };
        let is_forced = choices.is_power_of_two();
        let survey = if K != ANY_K || is_forced {
            None
        } else {
            Some(survey(&self.stretches, node, target, GRAVITY)?)
        };
        if let Some(survey) = &survey {
            choices &= survey.useful;
        }
        if shape.rules.cell_count() as i32 - node.left <= symmetry::MOST_MARKS && !is_forced {
            choices &= !symmetry::repeated_moves(shape.rules, node);
        }
        let mut count = 0;
        for cell in Bits(choices) {
            let child = node.after(shape, cell as u32);
            self.memory.prefetch(child);
            let threats =
                shape.with_gaps(shape.nearly_full(k, child.state.theirs)) & !child.state.occupied();
            let merit = match &survey {
                Some(survey) if GRAVITY => threats.count_ones() << 26 | survey.weights[cell],
                Some(survey) => survey.weights[cell],
                None => self.falling.merit(cell as u32, threats),
            };
            insert(
                &mut self.moves[first..],
                count,
                Move {
                    threats,
                    merit,
                    cell: cell as u32,
                },
            );
            count += 1;
        }
        Some((
            count,
            if survey.is_some() && !GRAVITY {
                target - 1
            } else {
                i32::MIN
            },
        ))
    }

    #[inline(always)]
    fn best_of<const GRAVITY: bool, const K: usize>(
        &mut self,
        node: Node,
        listed: core::ops::Range<usize>,
        target: i32,
    ) -> Result<i32, OutOfNodes> {
        let shape = known::<K>(&self.shape);
        // Some move may be known to be good enough, which spares every search here.
        for &Move { threats, cell, .. } in &self.moves[listed.clone()] {
            let child = node.after(shape, cell);
            if safe_moves(shape, child, threats) == 0 {
                return Ok(-child.loss_at_once());
            }
            if GRAVITY
                && target <= 1
                && let Some(most) = self.falling.ceiling(shape, child, threats)
                && -most >= target
            {
                return Ok(-most);
            }
        }
        for listed in &self.moves[listed.clone()] {
            if let Some((_, most)) = self.memory.get(node.after(shape, listed.cell))
                && -most >= target
            {
                return Ok(-most);
            }
        }
        let mut best = i32::MIN;
        for index in listed.clone() {
            let Move { threats, cell, .. } = self.moves[index];
            let child = node.after(known::<K>(&self.shape), cell);
            best = best.max(-self.visit::<GRAVITY, K>(child, threats, 1 - target, listed.end)?);
            if best >= target {
                break;
            }
        }
        Ok(best)
    }
}

/// The moves after which the other player cannot win at once.
#[inline(always)]
fn safe_moves(shape: &Shape, node: Node, threats: u64) -> u64 {
    let forced = node.state.open & threats;
    let choices = match forced {
        0 => node.state.open,
        _ if forced.is_power_of_two() => forced,
        _ => 0,
    };
    choices & !shape.supporting(threats)
}
