//! Monte Carlo tree search with proofs (MCTS-Solver), for a game of fewer than 256 actions.
//!
//! A *simulation* selects a path down the tree, runs one playout, and backs up the result. A move
//! that ends the game has a certain result, and such *proofs* are backed up as far as they reach.

use super::RatedMove;
use crate::engine::rng::Rng;
use crate::{GameState, Player, Status};
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::iter;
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

    fn ending(self, player: Player) -> Status {
        [Status::Won(!player), Status::Draw, Status::Won(player)][self as usize]
    }

    fn opposite(self) -> Score {
        [Score::Win, Score::Draw, Score::Loss][self as usize]
    }
}

/// A move. Its points and its proof are for the player who makes it.
#[derive(Clone, Copy, Default)]
struct Node {
    action: u8,
    proof: Option<Score>,
    /// This is 0 until the node is expanded. The replies are contiguous.
    reply_count: u8,
    first_reply: u32,
    visits: u32,
    points: u32,
}

impl Node {
    fn new(action: usize) -> Node {
        Node {
            action: action as u8,
            ..Node::default()
        }
    }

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

/// The search of one position. It can be given more simulations at any time.
#[derive(Clone)]
pub struct Tree<G> {
    pub root: G,
    mover: Player,
    nodes: Vec<Node>,
    rng: Rng,
    rollout: fn(&mut G, u64) -> Status,
}

impl<G: GameState> Tree<G> {
    /// `None` if the game is over. The actions for which `loses` is true are never searched.
    pub fn new(
        mut root: G,
        loses: impl Fn(usize) -> bool,
        rollout: fn(&mut G, u64) -> Status,
        seed: u64,
    ) -> Option<Tree<G>> {
        let (mover, mut nodes) = (root.status().to_move()?, Vec::with_capacity(128));
        nodes.push(Node::default());
        nodes.extend(root.legal_actions().map(|action| Node {
            proof: loses(action).then_some(Score::Loss),
            ..Node::new(action)
        }));
        let mut tree = Tree {
            root: root.clone(),
            mover,
            nodes,
            rng: Rng::new(seed),
            rollout,
        };
        tree.link_replies(0, 1, &mut root, mover);
        Some(tree)
    }

    /// Whether only one move is not known to lose.
    pub fn is_forced(&self) -> bool {
        let moves = &self.nodes[self.nodes[0].replies()];
        moves
            .iter()
            .filter(|node| node.proof != Some(Score::Loss))
            .count()
            < 2
    }

    /// Searches until the tree has had this many simulations, or the best `count` moves are proved.
    /// Returns false if `stop` ended it sooner.
    pub fn grow(&mut self, simulations: u64, count: usize, stop: &mut dyn FnMut() -> bool) -> bool {
        let mut game = self.root.clone();
        for simulation in 1..=simulations
            .min(MAX_SIMULATIONS)
            .saturating_sub(self.nodes[0].visits.into())
        {
            if simulation % SIMULATIONS_PER_STOP_CHECK == 0 && stop() {
                return false;
            }
            if self.nodes[0].proof.is_none() {
                self.simulate(0, &mut game, !self.mover);
                continue;
            }
            // The best move is proved, so the search turns to the next that is wanted.
            let mut wanted = self.ranked(0).into_iter().take(count);
            let Some(index) = wanted.find(|&index| self.nodes[index].proof.is_none()) else {
                break;
            };
            if let Ok(undo) = game.apply(self.nodes[index].action.into()) {
                self.simulate(index, &mut game, self.mover);
                self.nodes[0].visits += 1;
                game.revert(undo);
            }
        }
        true
    }

    /// A node's replies, best first. Of moves that all lose, the one that took the longest to refute
    /// is the best hope.
    fn ranked(&self, index: usize) -> Vec<usize> {
        let mut replies = Vec::from_iter(self.nodes[index].replies().rev());
        replies.sort_by_key(|&reply| {
            let node = self.nodes[reply];
            let is = |score| node.proof == Some(score);
            Reverse((is(Score::Win), !is(Score::Loss), node.visits, node.points))
        });
        replies
    }

    /// The best `count` moves. A score is the mean result of its simulations.
    pub fn best_moves(&self, count: usize) -> Vec<RatedMove> {
        let mut ceiling = 1.0_f32;
        let rate = |index: usize| {
            let node = self.nodes[index];
            // A prior of one draw gives a move that has no visit a score too.
            let mean = (node.points + 1) as f32 / (2.0 * (node.visits + 1) as f32);
            let mut rated = match node.proof {
                Some(proof) => {
                    RatedMove::certain(node.action.into(), self.mover, proof.ending(self.mover))
                }
                None => RatedMove::estimated(node.action.into(), mean.min(ceiling)),
            };
            ceiling = ceiling.min(rated.score());
            let line = iter::successors(Some(index), |&index| self.ranked(index).first().copied());
            let is_known = |node: &Node| node.visits > 0 || node.proof.is_some();
            let replies = line
                .skip(1)
                .map(|index| self.nodes[index])
                .take_while(is_known);
            rated
                .line
                .extend(replies.map(|node| usize::from(node.action)));
            rated
        };
        let mut moves = Vec::from_iter(self.ranked(0).into_iter().take(count).map(rate));
        moves.sort_by_key(|rated| Reverse(rated.score().to_bits()));
        moves
    }

    /// One simulation through a node, whose player has just moved to give this game.
    fn simulate(&mut self, index: usize, game: &mut G, player: Player) -> Score {
        if self.should_expand(&self.nodes[index], game.action_count()) {
            let first = self.nodes.len();
            self.nodes.extend(game.legal_actions().map(Node::new));
            self.link_replies(index, first, game, !player);
        }
        let score = if let Some(proof) = self.nodes[index].proof {
            proof
        } else if let Some(reply) = self.select(index)
            && let Ok(undo) = game.apply(self.nodes[reply].action.into())
        {
            let score = self.simulate(reply, game, !player);
            game.revert(undo);
            if self.nodes[reply].proof.is_some() {
                self.prove(index);
            }
            score.opposite()
        } else {
            Score::of((self.rollout)(game, self.rng.number()), player).unwrap_or(Score::Draw)
        };
        let node = &mut self.nodes[index];
        node.visits += 1;
        node.points += score as u32;
        score
    }

    /// The reply with the highest priority, or `None` at a leaf.
    fn select(&self, index: usize) -> Option<usize> {
        let node = self.nodes[index];
        let bonus = Score::Win as u8 as f32 + EXPLORATION * node.visits.isqrt() as f32;
        // No priority is negative, so their bits sort as the floats do.
        node.replies()
            .max_by_key(|&reply| self.nodes[reply].priority(bonus).to_bits())
    }

    /// The fuller the tree, the more visits a node needs before it is expanded. So a long search
    /// keeps room for its best lines.
    fn should_expand(&self, node: &Node, max_replies: usize) -> bool {
        let eighths_full = self.nodes.len() / (MAX_NODES / 8);
        let is_open_leaf = node.reply_count == 0 && node.proof.is_none();
        is_open_leaf
            && node.visits >= 2 << eighths_full
            && self.nodes.len() + max_replies <= MAX_NODES
    }

    /// Makes the nodes from `first` on the replies of a node, and proves those that end the game.
    fn link_replies(&mut self, index: usize, first: usize, game: &mut G, replier: Player) {
        for reply in &mut self.nodes[first..] {
            if let Ok(undo) = game.apply(reply.action.into()) {
                reply.proof = Score::of(game.status(), replier).or(reply.proof);
                game.revert(undo);
            }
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
