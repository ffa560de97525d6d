//! One Monte Carlo tree search, for the crate's boards and for their rivals.

use fastrand::Rng;
use noughts::{Player, Status};
use std::ops::Range;

/// What the search asks of a board. It copies the root's for each simulation.
pub trait Board: Clone {
    /// The moves worth trying in a game that is not over.
    fn list_moves(&self, add: impl FnMut(usize));
    fn play(&mut self, listed: usize);
    fn status(&self) -> Status;
    fn playout(&mut self, rng: &mut Rng) -> Status;
}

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
    doubt: f32,
}

/// Keeps its memory from one search to the next.
#[derive(Default)]
pub struct Search {
    tree: Vec<Node>,
    path: Vec<(usize, Player)>,
}

impl Search {
    /// The move that was tried most.
    pub fn choose<B: Board>(&mut self, root: &B, simulations: usize, rng: &mut Rng) -> usize {
        self.tree.clear();
        self.tree.push(Node::default());
        let mut board = root.clone();
        for _ in 0..simulations {
            board.clone_from(root);
            self.descend(&mut board);
            let winner = board.playout(rng).winner();
            self.tree[0].visits += 1.0;
            for (index, mover) in self.path.drain(..) {
                let node = &mut self.tree[index];
                node.visits += 1.0;
                node.points += winner.map_or(0.5, |winner| f32::from(winner == mover));
                (node.mean, node.doubt) = (node.points / node.visits, node.visits.sqrt().recip());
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

    /// Follows the most appealing moves to a node that has not been visited.
    #[inline]
    fn descend(&mut self, board: &mut impl Board) {
        let mut index = 0;
        while let Status::ToMove(mover) = board.status()
            && self.tree[index].visits > 0.0
        {
            if self.tree[index].children.is_empty() {
                let first = self.tree.len() as u32;
                board.list_moves(|played| {
                    self.tree.push(Node {
                        played: played as u16,
                        ..Node::default()
                    })
                });
                self.tree[index].children = first..self.tree.len() as u32;
            }
            index = self.next_child(index);
            board.play(self.tree[index].played.into());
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
        // Appeals are not negative, so their bits sort as they do, and the maximum takes no branch.
        let curiosity = node.visits.ln().sqrt();
        let rank = |(index, child): (usize, &Node)| {
            u64::from((child.mean + curiosity * child.doubt).to_bits()) << 32 | index as u64
        };
        let best = self.tree[first..first + len]
            .iter()
            .enumerate()
            .map(rank)
            .max();
        first + best.unwrap() as u32 as usize
    }
}

/// A `Game`. With `NEAR`, only the moves within two cells of a mark are tried.
#[cfg(feature = "alloc")]
pub struct Ours<const TACTICAL: bool, const NEAR: bool = false>(pub noughts::Game);

#[cfg(feature = "alloc")]
impl<const TACTICAL: bool, const NEAR: bool> Clone for Ours<TACTICAL, NEAR> {
    fn clone(&self) -> Self {
        Ours(self.0.clone())
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

#[cfg(feature = "alloc")]
impl<const TACTICAL: bool, const NEAR: bool> Board for Ours<TACTICAL, NEAR> {
    #[inline]
    fn list_moves(&self, add: impl FnMut(usize)) {
        if NEAR {
            self.0.moves_near(2).for_each(add)
        } else {
            self.0.legal_moves().for_each(add)
        }
    }

    #[inline(always)]
    fn play(&mut self, cell: usize) {
        self.0.play(cell).unwrap();
    }

    #[inline]
    fn status(&self) -> Status {
        self.0.status()
    }

    #[inline]
    fn playout(&mut self, rng: &mut Rng) -> Status {
        if TACTICAL {
            self.0.tactical_playout(rng.u64(..))
        } else {
            self.0.playout(rng.u64(..))
        }
    }
}

/// A `ConnectFour`, whose moves are columns.
#[derive(Clone, Default)]
pub struct Compact<const TACTICAL: bool>(noughts::ConnectFour);

impl<const TACTICAL: bool> Board for Compact<TACTICAL> {
    #[inline]
    fn list_moves(&self, add: impl FnMut(usize)) {
        self.0.legal_columns().into_iter().for_each(add);
    }

    #[inline(always)]
    fn play(&mut self, column: usize) {
        self.0 = self.0.play(column).unwrap();
    }

    #[inline]
    fn status(&self) -> Status {
        self.0.status()
    }

    #[inline]
    fn playout(&mut self, rng: &mut Rng) -> Status {
        if TACTICAL {
            self.0.tactical_playout(rng.u64(..))
        } else {
            self.0.playout(rng.u64(..))
        }
    }
}

/// A move is `9 · board + cell`. Playouts take a move that wins the game.
#[cfg(feature = "ultimate")]
impl Board for noughts::Ultimate {
    #[inline]
    fn list_moves(&self, mut add: impl FnMut(usize)) {
        self.legal_moves()
            .for_each(|(board, cell)| add(9 * board + cell));
    }

    #[inline(always)]
    fn play(&mut self, played: usize) {
        *self = noughts::Ultimate::play(*self, played / 9, played % 9).unwrap();
    }

    #[inline]
    fn status(&self) -> Status {
        noughts::Ultimate::status(*self)
    }

    #[inline]
    fn playout(&mut self, rng: &mut Rng) -> Status {
        self.tactical_playout(rng.u64(..))
    }
}

/// The same positions on two boards that list their moves in the same order: the start, and then
/// after every other move of a game that the search plays with little thought.
pub fn roots<A: Board, B: Board>(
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
            let (played, mut moves) = (Search::default().choose(&ours, 300, rng), [vec![], vec![]]);
            ours.list_moves(|listed| moves[0].push(listed));
            theirs.list_moves(|listed| moves[1].push(listed));
            assert_eq!(moves[0].len(), moves[1].len());
            theirs.play(
                moves[1][moves[0]
                    .iter()
                    .position(|&listed| listed == played)
                    .unwrap()],
            );
            ours.play(played);
            assert_eq!(ours.status(), theirs.status());
            if ours.status().is_over() {
                (ours, theirs) = start.clone();
            }
        }
    }
    roots
}

/// Gomoku starts from the centre, since no move is near the marks of an empty board.
pub fn centred<B: Board>(mut board: B) -> B {
    board.play(112);
    board
}
