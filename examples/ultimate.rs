//! A Monte Carlo tree search to start a bot from, and a game against it:
//! `cargo run --release --features ultimate --example ultimate -- [ultimate|connect-four|gomoku]`.

use noughts::{Game, MoveError, Player, Rules, Status, Ultimate};
use std::{env, fmt::Display, io, ops::Range};

/// What the search needs of a game.
trait Searchable: Clone + Display {
    const MOVE: &str;

    fn status(&self) -> Status;
    fn moves(&self) -> Vec<usize>;
    fn play(&mut self, played: usize) -> Result<(), MoveError>;
    fn playout(&mut self, seed: u64) -> Status;
}

impl Searchable for Game {
    const MOVE: &str = "a column if pieces fall, or else a cell, counted from 0";

    fn status(&self) -> Status {
        Game::status(self)
    }

    /// Wins and blocks come before all else. Without gravity, only cells near the marks are worth
    /// a try.
    fn moves(&self) -> Vec<usize> {
        let (rules, mover) = (self.rules(), self.status().to_move().unwrap_or(Player::X));
        let mut cells = Vec::from_iter(
            self.winning_moves(mover)
                .chain(self.winning_moves(mover.other()))
                .take(1),
        );
        if cells.is_empty() && !rules.has_gravity() {
            cells.extend(self.moves_near(1));
        }
        if cells.is_empty() {
            cells.extend(self.legal_moves());
        }
        let choices = if rules.has_gravity() {
            rules.width()
        } else {
            rules.cell_count()
        };
        cells.into_iter().map(|cell| cell % choices).collect()
    }

    fn play(&mut self, played: usize) -> Result<(), MoveError> {
        let play = if self.rules().has_gravity() {
            Game::play_column
        } else {
            Game::play
        };
        play(self, played).map(drop)
    }

    fn playout(&mut self, seed: u64) -> Status {
        self.tactical_playout(seed)
    }
}

impl Searchable for Ultimate {
    const MOVE: &str = "a board and a cell, each 0 to 8, such as 40";

    fn status(&self) -> Status {
        Ultimate::status(*self)
    }

    fn moves(&self) -> Vec<usize> {
        self.legal_moves()
            .map(|(board, cell)| 10 * board + cell)
            .collect()
    }

    fn play(&mut self, played: usize) -> Result<(), MoveError> {
        Ultimate::play(*self, played / 10, played % 10).map(|next| *self = next)
    }

    fn playout(&mut self, seed: u64) -> Status {
        self.tactical_playout(seed)
    }
}

#[derive(Default)]
struct Node {
    played: usize,
    children: Range<usize>,
    visits: f32,
    /// For the player who moved here: 1 for each win and ½ for each draw.
    points: f32,
}

impl Node {
    /// High for a move that has done well, and for one that has hardly been tried.
    fn appeal(&self, curiosity: f32) -> f32 {
        if self.visits == 0.0 {
            return f32::INFINITY;
        }
        self.points / self.visits + (curiosity / self.visits).sqrt()
    }
}

/// Goes down by the most appealing moves, plays one game from there, and credits the path.
fn explore(tree: &mut Vec<Node>, index: usize, game: &mut impl Searchable, seed: u64) -> Status {
    let result = match game.status() {
        Status::ToMove(mover) if tree[index].visits > 0.0 => {
            if tree[index].children.is_empty() {
                let first = tree.len();
                tree.extend(game.moves().into_iter().map(|played| Node {
                    played,
                    ..Node::default()
                }));
                tree[index].children = first..tree.len();
            }
            let curiosity = tree[index].visits.ln();
            let child = best_child(tree, index, |child| child.appeal(curiosity));
            game.play(tree[child].played).expect("the move is legal");
            let result = explore(tree, child, game, seed);
            tree[child].points += result
                .winner()
                .map_or(0.5, |winner| f32::from(winner == mover));
            result
        }
        _ => game.playout(seed),
    };
    tree[index].visits += 1.0;
    result
}

fn best_child(tree: &[Node], index: usize, merit: impl Fn(&Node) -> f32) -> usize {
    let merits = tree[index]
        .children
        .clone()
        .map(|child| (child, merit(&tree[child])));
    merits
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .expect("the game goes on")
        .0
}

/// The move that was explored most.
fn choose(game: &impl Searchable, playouts: u64) -> usize {
    let (mut tree, mut scratch) = (vec![Node::default()], game.clone());
    for seed in 0..playouts {
        scratch.clone_from(game);
        explore(&mut tree, 0, &mut scratch, seed);
    }
    tree[best_child(&tree, 0, |child| child.visits)].played
}

fn play_against<G: Searchable>(mut game: G) -> io::Result<()> {
    let mut typed = io::stdin().lines();
    while let Status::ToMove(player) = game.status() {
        let played = if player == Player::X {
            println!("\n{game:#}\n\nYou are X. Type {}:", G::MOVE);
            let Some(line) = typed.next() else {
                return Ok(());
            };
            line?.replace(' ', "").parse().unwrap_or(usize::MAX)
        } else {
            choose(&game, 100_000)
        };
        match game.play(played) {
            Ok(()) => println!("{player} plays {played:02}."),
            Err(error) => println!("No: {error}."),
        }
    }
    println!("\n{game:#}\n\nGame over: {}.", game.status());
    Ok(())
}

fn main() -> io::Result<()> {
    match env::args().nth(1).as_deref() {
        None | Some("ultimate") => play_against(Ultimate::start(Player::X)),
        Some("connect-four") => play_against(Game::new(Rules::CONNECT_FOUR)),
        Some("gomoku") => play_against(Game::new(Rules::GOMOKU)),
        Some(_) => Err(io::Error::other(
            "the games are ultimate, connect-four and gomoku",
        )),
    }
}

#[test]
fn the_search_beats_a_player_who_picks_at_random() {
    fn wins(start: impl Searchable) -> usize {
        let mut rng = fastrand::Rng::with_seed(1);
        let wins_as = |&searcher: &Player| {
            let mut game = start.clone();
            while let Status::ToMove(player) = game.status() {
                let played = if player == searcher {
                    choose(&game, 500)
                } else {
                    rng.choice(game.moves()).unwrap()
                };
                game.play(played).unwrap();
            }
            game.status() == Status::Won(searcher)
        };
        [Player::X, Player::O]
            .repeat(10)
            .into_iter()
            .filter(wins_as)
            .count()
    }
    let found = [
        wins(Ultimate::default()),
        wins(Game::new(Rules::CONNECT_FOUR)),
        wins(Game::new(Rules::GOMOKU)),
    ];
    assert!(found.iter().all(|&wins| wins >= 18), "{found:?}");
}
