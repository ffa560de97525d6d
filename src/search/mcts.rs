//! Monte Carlo tree search with proofs (MCTS-Solver), since ultimate has no good evaluation.
//!
//! A *simulation* selects a path down the tree, runs one playout, and backs up the result. A move
//! that ends the game has a certain result, and such *proofs* are backed up as far as they reach.

use crate::engine::rng::Rng;
use crate::{Player, Status, Ultimate};
use alloc::vec::Vec;
use core::ops::Range;

/// The tree takes at most 8 MiB, and 12 MiB while its list grows to that.
const MAX_NODES: usize = 1 << 19;
/// Past this, a node's points might overflow.
const MAX_SIMULATIONS: u64 = 1 << 30;
const SIMULATIONS_PER_STOP_CHECK: u64 = 128;
/// The exploration constant, which was tuned by matches against a UCB1 search.
const EXPLORATION: f32 = 0.2;

/// A result, whose value is the points that it earns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Score {
    Loss,
    Draw,
    Win,
}

impl Score {
    fn of(status: Status, player: Player) -> Option<Score> {
        match status {
            Status::ToMove(_) => None,
            Status::Draw => Some(Score::Draw),
            Status::Won(winner) if winner == player => Some(Score::Win),
            Status::Won(_) => Some(Score::Loss),
        }
    }

    fn opposite(self) -> Score {
        [Score::Win, Score::Draw, Score::Loss][self as usize]
    }
}

/// A move. Its points and its proof are for the player who makes it.
#[derive(Clone, Copy, Default)]
struct Node {
    board: u8,
    cell: u8,
    proof: Option<Score>,
    /// This is 0 until the node is expanded. The replies are contiguous.
    reply_count: u8,
    first_reply: u32,
    visits: u32,
    points: u32,
}

impl Node {
    fn replies(&self) -> Range<usize> {
        let first = self.first_reply as usize;
        first..first + usize::from(self.reply_count)
    }

    /// An upper confidence bound: the mean score, as if one more visit had earned the bonus. So it
    /// is high for a move that has done well, and for one that has hardly been tried.
    fn priority(&self, bonus: f32) -> f32 {
        match self.proof {
            Some(Score::Loss) => 0.0,
            _ => (self.points as f32 + bonus) / (self.visits + 1) as f32,
        }
    }
}

struct Tree<'a> {
    nodes: Vec<Node>,
    rng: &'a mut Rng,
}

/// The best of some legal moves. It ends early if `stop` is true or the result is proved.
pub fn best_move(
    game: Ultimate,
    moves: &[(usize, usize)],
    simulations: u64,
    rng: &mut Rng,
    stop: &mut dyn FnMut() -> bool,
) -> Option<(usize, usize)> {
    let mover = game.status().to_move()?;
    let nodes = Vec::with_capacity(128);
    let mut tree = Tree { nodes, rng };
    tree.nodes.push(Node::default());
    tree.expand(0, game, mover, moves.iter().copied());
    for simulation in 1..=simulations.min(MAX_SIMULATIONS) {
        let is_settled = moves.len() < 2 || tree.nodes[0].proof.is_some();
        if is_settled || simulation % SIMULATIONS_PER_STOP_CHECK == 0 && stop() {
            break;
        }
        tree.simulate(0, game, mover.other());
    }
    // Of moves that all lose, the one that took the longest to refute is the best hope.
    let rank = |node: &&Node| {
        let is = |score| node.proof == Some(score);
        (is(Score::Win), !is(Score::Loss), node.visits, node.points)
    };
    let best = tree.nodes[tree.nodes[0].replies()]
        .iter()
        .max_by_key(rank)?;
    Some((best.board.into(), best.cell.into()))
}

impl Tree<'_> {
    /// One simulation through a node, whose player has just moved to give this game.
    fn simulate(&mut self, index: usize, game: Ultimate, player: Player) -> Score {
        if self.should_expand(&self.nodes[index]) {
            self.expand(index, game, player.other(), game.legal_moves());
        }
        let score = (self.nodes[index].proof)
            .or_else(|| self.select_reply(index, game, player.other()))
            .or_else(|| Score::of(game.tactical_playout(self.rng.number()), player))
            .unwrap_or(Score::Draw);
        let node = &mut self.nodes[index];
        node.visits += 1;
        node.points += score as u32;
        score
    }

    /// Simulates the best reply, and returns the score for this node. `None` at a leaf.
    fn select_reply(&mut self, index: usize, game: Ultimate, replier: Player) -> Option<Score> {
        let node = self.nodes[index];
        let bonus = Score::Win as u8 as f32 + EXPLORATION * node.visits.isqrt() as f32;
        // No priority is negative, so their bits sort as the floats do.
        let priority = |&reply: &usize| self.nodes[reply].priority(bonus).to_bits();
        let reply = node.replies().max_by_key(priority)?;
        let Node { board, cell, .. } = self.nodes[reply];
        let score = self.simulate(reply, game.play(board.into(), cell.into()).ok()?, replier);
        if self.nodes[reply].proof.is_some() {
            self.prove(index);
        }
        Some(score.opposite())
    }

    /// The fuller the tree, the more visits a node needs before it is expanded. So a long search
    /// keeps room for its best lines.
    fn should_expand(&self, node: &Node) -> bool {
        let eighths_full = self.nodes.len() / (MAX_NODES / 8);
        let is_open_leaf = node.reply_count == 0 && node.proof.is_none();
        is_open_leaf && node.visits >= 2 << eighths_full && self.nodes.len() + 81 <= MAX_NODES
    }

    fn expand(
        &mut self,
        index: usize,
        game: Ultimate,
        replier: Player,
        moves: impl Iterator<Item = (usize, usize)>,
    ) {
        let first = self.nodes.len();
        for (board, cell) in moves {
            let after = game.play(board, cell).ok();
            self.nodes.push(Node {
                board: board as u8,
                cell: cell as u8,
                proof: after.and_then(|after| Score::of(after.status(), replier)),
                ..Node::default()
            });
        }
        // Ties go to the last, so this keeps a short search from favouring one corner.
        let replies = &mut self.nodes[first..];
        replies.rotate_left(self.rng.below(replies.len()));
        let reply_count = replies.len() as u8;
        let node = &mut self.nodes[index];
        (node.first_reply, node.reply_count) = (first as u32, reply_count);
        self.prove(index);
    }

    /// A move is proved once one reply is known to win, or all are known.
    fn prove(&mut self, index: usize) {
        let mut proofs = self.nodes[index]
            .replies()
            .map(|reply| self.nodes[reply].proof);
        let best = proofs.clone().max().flatten();
        if best == Some(Score::Win) || proofs.all(|proof| proof.is_some()) {
            self.nodes[index].proof = best.map(Score::opposite);
        }
    }
}
