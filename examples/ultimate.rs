//! A game of ultimate tic-tac-toe against the computer:
//! `cargo run --release --features search,ultimate --example ultimate -- [easy|medium|hard]`.

use noughts::{Opponent, Player, Status, Ultimate};
use std::hash::{BuildHasher, RandomState};
use std::{env, error::Error, io};

fn main() -> Result<(), Box<dyn Error>> {
    let difficulty = env::args().nth(1).as_deref().unwrap_or("medium").parse()?;
    let mut opponent = Opponent::new(difficulty, RandomState::new().hash_one(()));
    let (mut game, mut typed) = (Ultimate::default(), io::stdin().lines());
    while game.status() == Status::ToMove(Player::X) {
        let boards = game.playable_boards();
        println!("\n{game:#}\n\nYou are X. Type a board of {boards:?} and a cell, 0 to 8:");
        let Some(line) = typed.next() else {
            return Ok(());
        };
        let digits = Vec::from_iter(line?.chars().filter_map(|digit| digit.to_digit(10)));
        let &[board, cell] = &digits[..] else {
            println!("No: a move is two digits, such as 4 0.");
            continue;
        };
        match game.play(board as usize, cell as usize) {
            Ok(after) => game = after,
            Err(error) => println!("No: {error}."),
        }
        if game.status() == Status::ToMove(Player::O)
            && let Some((board, cell)) = opponent.choose_ultimate(game)
        {
            game = game.play(board, cell)?;
            println!("O plays {board} {cell}.");
        }
    }
    println!("\n{game:#}\n\nGame over: {}.", game.status());
    Ok(())
}
