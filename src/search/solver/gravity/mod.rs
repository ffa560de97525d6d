//! The search under gravity.
//!
//! A node first looks at all its `children` at once. Often one of them answers the question with no
//! search: the reply cannot stop a win, or a `follow_up` holds, or its `essence` is in the table.
//! Otherwise they are searched in order of `merit`.

mod children;
mod essence;
mod follow_up;
mod ordering;
mod threats;

use super::checkpoint::{Effort, OutOfNodes, Progress, answer};
use super::node::{Node, safe_moves};
use crate::engine::bitboard::Shape;
use crate::engine::simd::{Job, Simd, run_brief};
use crate::types::COMPILES_TWICE;
use children::{Children, Visit};
use core::ops::ControlFlow;
use threats::Threatened;

pub struct Falling {
    shape: Shape,
    children: Children,
}

impl Falling {
    pub fn new(shape: Shape, stretches: &[u64]) -> Falling {
        Falling {
            shape,
            children: Children::new(&shape, stretches),
        }
    }

    /// The mover must not have a win at once.
    pub fn bound(
        &mut self,
        effort: &mut Effort<'_>,
        node: Node,
        target: i32,
    ) -> Result<i32, OutOfNodes> {
        let position = Threatened::new(&self.shape, node.state);
        let choices = safe_moves(&self.shape, node.state.open, position.their_threats);
        if choices == 0 {
            return Ok(node.loss_at_once());
        }
        let root = Visit {
            position,
            left: node.left,
            choices,
            essence: position.essence(&self.shape).words,
        };
        // A node has too few children to fill the widest vectors.
        run_brief(Question(
            Walk {
                falling: self,
                effort,
            },
            root,
            target,
        ))
    }
}

struct Question<'a, 'b>(Walk<'a, 'b>, Visit, i32);

impl Job for Question<'_, '_> {
    type Output = Result<i32, OutOfNodes>;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let Question(mut walk, root, target) = self;
        if COMPILES_TWICE && walk.falling.shape.is_connect_four {
            walk.visit::<_, true>(simd.narrow(), &root, target)
        } else {
            walk.visit::<_, false>(simd.narrow(), &root, target)
        }
    }
}

struct Walk<'a, 'b> {
    falling: &'a mut Falling,
    effort: &'a mut Effort<'b>,
}

/// Connect four has a search of its own, with every mask and shift as a constant.
#[inline(always)]
fn known<const IS_CONNECT_FOUR: bool>(shape: &Shape) -> &Shape {
    if IS_CONNECT_FOUR {
        Shape::CONNECT_FOUR
    } else {
        shape
    }
}

impl Walk<'_, '_> {
    /// A recursive call cannot be inlined, so each one enters the level anew.
    #[inline(always)]
    fn visit<S: Simd, const IS_CONNECT_FOUR: bool>(
        &mut self,
        simd: S,
        visit: &Visit,
        target: i32,
    ) -> Result<i32, OutOfNodes> {
        simd.enable(
            #[inline(always)]
            || {
                let progress = self.effort.enter(visit.node(), target)?;
                if visit.left <= 2 {
                    return Ok(0);
                }
                let stored = visit.key().and_then(
                    #[inline(always)]
                    |key| self.effort.memory.get(key),
                );
                let bounds = stored.unwrap_or(visit.node().widest_bounds());
                if let Some(bound) = answer(bounds, target) {
                    return Ok(bound);
                }
                let bound = self.best_of::<S, IS_CONNECT_FOUR>(simd, visit, target, progress)?;
                if let Some(key) = visit.key() {
                    self.effort.learn(key, bounds, target, bound);
                }
                Ok(bound)
            },
        )
    }

    #[inline(always)]
    fn best_of<S: Simd, const IS_CONNECT_FOUR: bool>(
        &mut self,
        simd: S,
        parent: &Visit,
        target: i32,
        progress: Progress,
    ) -> Result<i32, OutOfNodes> {
        let Falling { shape, children } = self.falling;
        let (shape, memory) = (known::<IS_CONNECT_FOUR>(shape), &self.effort.memory);
        let listed = match children.list(simd, shape, memory, parent, target) {
            ControlFlow::Break(score) => return Ok(score),
            ControlFlow::Continue(listed) => listed,
        };
        if listed.len() > 1 {
            for slot in listed.clone() {
                if let Some(key) = children.get(shape, parent, slot).key()
                    && let Some((_, most)) = memory.get(key)
                    && -most >= target
                {
                    return Ok(-most);
                }
            }
        }
        for _ in 0..progress.moves_done {
            children.take_best(listed.clone());
        }
        let mut best = progress.best;
        for moves_done in progress.moves_done..listed.len() {
            let Falling { shape, children } = self.falling;
            let slot = children.take_best(listed.clone());
            let child = children.get(known::<IS_CONNECT_FOUR>(shape), parent, slot);
            let Ok(reply) = self.visit::<S, IS_CONNECT_FOUR>(simd, &child, 1 - target) else {
                return Err(self.effort.suspend(
                    parent.node(),
                    target,
                    Progress { moves_done, best },
                ));
            };
            best = best.max(-reply);
            if best >= target {
                break;
            }
        }
        Ok(best)
    }
}
