//! Ultimate tic-tac-toe against a Monte Carlo tree search:
//! `cargo run --release --features ultimate --example ultimate`.

use noughts::{Player, Status, Ultimate};
use std::io;
use std::ops::Range;

struct Node {
    game: Ultimate,
    played: (usize, usize),
    children: Range<usize>,
    visits: f32,
    /// For the player who moved here: 1 for each win and ½ for each draw.
    points: f32,
}

impl Node {
    fn new(game: Ultimate, played: (usize, usize)) -> Node {
        Node {
            game,
            played,
            children: 0..0,
            visits: 0.0,
            points: 0.0,
        }
    }

    /// High for a move that has done well, and for one that has hardly been tried.
    fn appeal(&self, parent_visits: f32) -> f32 {
        if self.visits == 0.0 {
            return f32::INFINITY;
        }
        self.points / self.visits + (parent_visits.ln() / self.visits).sqrt()
    }
}

/// Goes down by the most appealing moves, plays one random game from there, and credits the path.
fn explore(tree: &mut Vec<Node>, index: usize, seed: u64) -> Status {
    let Node { game, visits, .. } = tree[index];
    let result = match game.status() {
        Status::ToMove(mover) if visits > 0.0 => {
            if tree[index].children.is_empty() {
                let first = tree.len();
                let child =
                    |(board, cell)| Some(Node::new(game.play(board, cell).ok()?, (board, cell)));
                tree.extend(game.legal_moves().filter_map(child));
                tree[index].children = first..tree.len();
            }
            let by_appeal =
                |a: &usize, b: &usize| tree[*a].appeal(visits).total_cmp(&tree[*b].appeal(visits));
            let child = tree[index]
                .children
                .clone()
                .max_by(by_appeal)
                .expect("the game goes on");
            let result = explore(tree, child, seed);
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

/// The move that was explored most, or `None` once the game is over.
fn choose(game: Ultimate, playouts: u64) -> Option<(usize, usize)> {
    let mut tree = vec![Node::new(game, (0, 0))];
    for number in 0..playouts {
        explore(&mut tree, 0, game.key().wrapping_add(number));
    }
    let children = &tree[tree[0].children.clone()];
    children
        .iter()
        .max_by(|a, b| a.visits.total_cmp(&b.visits))
        .map(|child| child.played)
}

fn main() -> io::Result<()> {
    let (mut game, mut typed) = (Ultimate::start(Player::X), io::stdin().lines());
    while let Status::ToMove(player) = game.status() {
        let played = if player == Player::X {
            println!("\n{game:#}\n\nBoards won: {}", game.overview());
            println!(
                "You are X. Type a board among {:?} and a cell, each 0 to 8:",
                game.playable_boards()
            );
            let Some(line) = typed.next() else {
                return Ok(());
            };
            let line = line?;
            let digits = Vec::from_iter(line.chars().filter_map(|digit| digit.to_digit(10)));
            <[u32; 2]>::try_from(digits)
                .ok()
                .map(|[board, cell]| (board as usize, cell as usize))
        } else {
            choose(game, 100_000).inspect(|(board, cell)| println!("O plays {board} {cell}."))
        };
        match played.map(|(board, cell)| game.play(board, cell)) {
            Some(Ok(next)) => game = next,
            Some(Err(error)) => println!("No: {error}."),
            None => println!("Type two digits, such as 4 0."),
        }
    }
    println!("\n{game:#}\n\nGame over: {}.", game.status());
    Ok(())
}

#[test]
fn the_search_beats_random_play() {
    let mut rng = fastrand::Rng::with_seed(1);
    let wins = |first: &Player| {
        let mut game = Ultimate::start(*first);
        while let Status::ToMove(player) = game.status() {
            let played = if player == Player::X {
                choose(game, 500)
            } else {
                rng.choice(game.legal_moves())
            };
            game = played
                .and_then(|(board, cell)| game.play(board, cell).ok())
                .unwrap();
        }
        game.status() == Status::Won(Player::X)
    };
    assert!(
        [Player::X, Player::O]
            .repeat(20)
            .into_iter()
            .filter(wins)
            .count()
            >= 38
    );
}
