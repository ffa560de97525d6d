//! One Monte Carlo tree search, for the crate's boards and for their rivals.

use fastrand::Rng;
use noughts::{GameState, MoveError, Player, Status};
use std::ops::Range;

#[derive(Clone, Default)]
struct Node {
    played: u16,
    /// How many of the children have been visited. They are tried in order.
    tried: u16,
    children: Range<u32>,
    visits: f32,
    /// For the player who moved here: 1 for each win and ½ for each draw.
    points: f32,
    /// What choosing among children needs, kept up so that it takes no division.
    mean: f32,
    uncertainty: f32,
}

/// Keeps its memory from one search to the next.
#[derive(Default)]
pub struct Search {
    tree: Vec<Node>,
    path: Vec<(usize, Player)>,
}

impl Search {
    /// The move that was tried most.
    pub fn choose<B: GameState>(&mut self, root: &B, simulations: usize, rng: &mut Rng) -> usize {
        self.tree.clear();
        self.tree.push(Node::default());
        let mut board = root.clone();
        for _ in 0..simulations {
            board.clone_from(root);
            self.descend(&mut board);
            let winner = board.rollout(rng.u64(..)).winner();
            self.tree[0].visits += 1.0;
            for (index, mover) in self.path.drain(..) {
                let node = &mut self.tree[index];
                node.visits += 1.0;
                node.points += winner.map_or(0.5, |winner| f32::from(winner == mover));
                (node.mean, node.uncertainty) =
                    (node.points / node.visits, node.visits.sqrt().recip());
            }
        }
        let Range { start, end } = self.tree[0].children;
        let children = self.tree[start as usize..end as usize].iter();
        children
            .max_by(|a, b| a.visits.total_cmp(&b.visits))
            .unwrap()
            .played
            .into()
    }

    /// Follows the moves with the best UCB1 scores to a node that has not been visited.
    #[inline]
    fn descend(&mut self, board: &mut impl GameState) {
        let mut index = 0;
        while let Status::ToMove(mover) = board.status()
            && self.tree[index].visits > 0.0
        {
            if self.tree[index].children.is_empty() {
                let first = self.tree.len() as u32;
                board.legal_actions().for_each(|played| {
                    self.tree.push(Node {
                        played: played as u16,
                        ..Node::default()
                    })
                });
                self.tree[index].children = first..self.tree.len() as u32;
            }
            index = self.next_child(index);
            board.apply(self.tree[index].played.into()).unwrap();
            self.path.push((index, mover));
        }
    }

    #[inline(never)]
    fn next_child(&mut self, parent: usize) -> usize {
        let node = &mut self.tree[parent];
        let (first, len) = (node.children.start as usize, node.children.len());
        if usize::from(node.tried) < len {
            node.tried += 1;
            return first + usize::from(node.tried) - 1;
        }
        // Scores are not negative, so their bits sort as they do, and the maximum takes no branch.
        let exploration = node.visits.ln().sqrt();
        let rank = |(index, child): (usize, &Node)| {
            u64::from((child.mean + exploration * child.uncertainty).to_bits()) << 32 | index as u64
        };
        let best = self.tree[first..first + len]
            .iter()
            .enumerate()
            .map(rank)
            .max();
        first + best.unwrap() as u32 as usize
    }
}

/// One of the crate's games, with tactical playouts. With `NEAR`, only the moves within two cells
/// of a mark are tried.
pub struct Tactical<G, const NEAR: bool = false>(pub G);

impl<G: Clone, const NEAR: bool> Clone for Tactical<G, NEAR> {
    fn clone(&self) -> Self {
        Tactical(self.0.clone())
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

/// Implements `GameState` for a `Tactical` game, given how it lists its moves.
macro_rules! tactical_bot {
    ($game:ty, $near:literal, |$state:ident| $actions:expr) => {
        impl GameState for Tactical<$game, $near> {
            type Undo = <$game as GameState>::Undo;

            #[inline]
            fn status(&self) -> Status {
                GameState::status(&self.0)
            }

            fn action_count(&self) -> usize {
                self.0.action_count()
            }

            #[inline]
            fn legal_actions(&self) -> impl Iterator<Item = usize> {
                let $state = &self.0;
                $actions
            }

            #[inline(always)]
            fn apply(&mut self, action: usize) -> Result<Self::Undo, MoveError> {
                self.0.apply(action)
            }

            fn revert(&mut self, undo: Self::Undo) {
                self.0.revert(undo);
            }

            fn key(&self) -> u64 {
                GameState::key(&self.0)
            }

            #[inline]
            fn rollout(&mut self, seed: u64) -> Status {
                self.0.tactical_playout(seed)
            }
        }
    };
}
tactical_bot!(noughts::ConnectFour, false, |game| game.legal_actions());
#[cfg(feature = "alloc")]
tactical_bot!(noughts::Game, false, |game| game.legal_actions());
#[cfg(feature = "alloc")]
tactical_bot!(noughts::Game, true, |game| game.moves_near(2));
#[cfg(feature = "ultimate")]
tactical_bot!(noughts::Ultimate, false, |game| game.legal_actions());

/// The same positions on two boards that list their moves in the same order: the start, and then
/// after every other move of a game that the search plays with little thought.
pub fn roots<A: GameState, B: GameState>(
    mut ours: A,
    mut theirs: B,
    count: usize,
    rng: &mut Rng,
) -> (Vec<A>, Vec<B>) {
    let (start, mut roots) = ((ours.clone(), theirs.clone()), (Vec::new(), Vec::new()));
    while roots.0.len() < count {
        roots.0.push(ours.clone());
        roots.1.push(theirs.clone());
        for _ in 0..2 {
            let played = Search::default().choose(&ours, 300, rng);
            assert!(ours.legal_actions().eq(theirs.legal_actions()));
            theirs.apply(played).unwrap();
            ours.apply(played).unwrap();
            assert_eq!(ours.status(), theirs.status());
            if ours.status().is_over() {
                (ours, theirs) = start.clone();
            }
        }
    }
    roots
}

/// Gomoku starts from the centre, since no move is near the marks of an empty board.
pub fn centred<B: GameState>(mut board: B) -> B {
    board.apply(112).unwrap();
    board
}
