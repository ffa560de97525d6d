//! The solver's null-window search under gravity.
//!
//! A node first expands all its `children` at once. One of them often gives a cutoff with no
//! search: the reply cannot stop a win, a `follow_up` strategy holds, or its `reduced_key` is in
//! the table (an enhanced transposition cutoff). Otherwise they are searched by their `ordering`.

mod children;
mod follow_up;
mod ordering;
mod reduced_key;
mod threats;

use super::checkpoint::{Context, OutOfNodes, Progress, answer};
use super::node::{Node, safe_moves};
use crate::engine::bitboard::Shape;
use crate::engine::simd::{Job, Simd, run_brief};
use children::{Children, SearchNode};
use core::ops::ControlFlow;
use threats::Threatened;

pub struct GravitySearch {
    shape: Shape,
    children: Children,
}

impl GravitySearch {
    pub fn new(shape: Shape, windows: &[u64]) -> GravitySearch {
        GravitySearch {
            shape,
            children: Children::new(&shape, windows),
        }
    }

    /// A null-window search. The mover must not have an immediate win.
    pub fn bound(
        &mut self,
        context: &mut Context<'_>,
        node: Node,
        target: i32,
    ) -> Result<i32, OutOfNodes> {
        let position = Threatened::new(&self.shape, node.state);
        let choices = safe_moves(&self.shape, node.state.open, position.their_threats);
        if choices == 0 {
            return Ok(node.loss_at_once());
        }
        let root = SearchNode {
            position,
            left: node.left,
            choices,
            reduced_key: position.reduced_key(&self.shape).bitboards,
        };
        // A node has too few children to fill the widest vectors.
        run_brief(Query(
            Negamax {
                search: self,
                context,
            },
            root,
            target,
        ))
    }
}

struct Query<'a, 'b>(Negamax<'a, 'b>, SearchNode, i32);

impl Job for Query<'_, '_> {
    type Output = Result<i32, OutOfNodes>;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let Query(mut negamax, root, target) = self;
        if negamax.search.shape.is_connect_four {
            negamax.visit::<_, true>(simd.narrow(), &root, target)
        } else {
            negamax.visit::<_, false>(simd.narrow(), &root, target)
        }
    }
}

struct Negamax<'a, 'b> {
    search: &'a mut GravitySearch,
    context: &'a mut Context<'b>,
}

/// Connect four has its own copy of the search, with every mask and shift a constant.
#[inline(always)]
fn known<const IS_CONNECT_FOUR: bool>(shape: &Shape) -> &Shape {
    if IS_CONNECT_FOUR {
        Shape::CONNECT_FOUR
    } else {
        shape
    }
}

impl Negamax<'_, '_> {
    /// A recursive call cannot be inlined, so each one enters the SIMD backend again.
    #[inline(always)]
    fn visit<S: Simd, const IS_CONNECT_FOUR: bool>(
        &mut self,
        simd: S,
        visit: &SearchNode,
        target: i32,
    ) -> Result<i32, OutOfNodes> {
        simd.enable(
            #[inline(always)]
            || {
                let progress = self.context.enter(visit.node(), target)?;
                if visit.left <= 2 {
                    return Ok(0);
                }
                let stored = visit.key().and_then(
                    #[inline(always)]
                    |key| self.context.table.get(key),
                );
                let bounds = stored.unwrap_or(visit.node().widest_bounds());
                if let Some(bound) = answer(bounds, target) {
                    return Ok(bound);
                }
                let bound = self.best_of::<S, IS_CONNECT_FOUR>(simd, visit, target, progress)?;
                if let Some(key) = visit.key() {
                    self.context.store(key, bounds, target, bound);
                }
                Ok(bound)
            },
        )
    }

    #[inline(always)]
    fn best_of<S: Simd, const IS_CONNECT_FOUR: bool>(
        &mut self,
        simd: S,
        parent: &SearchNode,
        target: i32,
        progress: Progress,
    ) -> Result<i32, OutOfNodes> {
        let GravitySearch { shape, children } = self.search;
        let (shape, table) = (known::<IS_CONNECT_FOUR>(shape), &self.context.table);
        let listed = match children.list(simd, shape, table, parent, target) {
            ControlFlow::Break(score) => return Ok(score),
            ControlFlow::Continue(listed) => listed,
        };
        if listed.len() > 1 {
            for slot in listed.clone() {
                if let Some(key) = children.get(shape, parent, slot).key()
                    && let Some((_, upper)) = table.get(key)
                    && -upper >= target
                {
                    return Ok(-upper);
                }
            }
        }
        for _ in 0..progress.moves_done {
            children.take_best(listed.clone());
        }
        let mut best = progress.best;
        for moves_done in progress.moves_done..listed.len() {
            let GravitySearch { shape, children } = self.search;
            let slot = children.take_best(listed.clone());
            let child = children.get(known::<IS_CONNECT_FOUR>(shape), parent, slot);
            let Ok(reply) = self.visit::<S, IS_CONNECT_FOUR>(simd, &child, 1 - target) else {
                return Err(self.context.suspend(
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
