//! A game in the terminal against the book: `cargo run --example play`.

use noughts::{Cell, Player, Position, Status};
use std::io;

fn main() -> io::Result<()> {
    let mut position = Position::start(Player::X);
    let mut typed = io::stdin().lines();
    while let Status::ToMove(player) = position.status() {
        let cell = if player == Player::X {
            draw(position);
            println!(
                "With perfect play, {}. Your move (0 to 8)?",
                position.forecast()
            );
            let Some(line) = typed.next() else {
                return Ok(());
            };
            line?.trim().parse().ok()
        } else {
            position.best_moves().iter().next()
        };
        match cell.map(|cell| position.play(cell)) {
            Some(Ok(next)) => position = next,
            Some(Err(error)) => println!("No: {error}."),
            None => println!("Type the number of a cell."),
        }
    }
    draw(position);
    println!("Game over: {}.", position.status());
    Ok(())
}

/// Shows each empty cell's number.
fn draw(position: Position) {
    println!();
    for (cell, mark) in position.board().cells().into_iter().enumerate() {
        let end = if cell % 3 == 2 { "\n" } else { "" };
        match mark {
            Cell::Empty => print!(" {cell}{end}"),
            mark => print!(" {mark}{end}"),
        }
    }
}
