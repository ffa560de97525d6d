//! A game in the terminal: `cargo run --release --features search --example play -- connect-four hard`.

use noughts::{Cell, Difficulty, Game, MoveError, Opponent, Player, Rules, Status};
use std::hash::{BuildHasher, RandomState};
use std::{env, io, process};

fn main() -> io::Result<()> {
    let (mut rules, mut difficulty) = (Rules::TIC_TAC_TOE, Difficulty::Hard);
    for arg in env::args().skip(1) {
        match (arg.parse(), arg.parse::<Rules>()) {
            (Ok(level), _) => difficulty = level,
            (_, Ok(named)) if named.width() <= 26 && named.first() == Player::X => rules = named,
            _ => {
                eprintln!(
                    "usage: play [tic-tac-toe|connect-four|gomoku|renju|9x9,k=5] [easy|medium|hard]"
                );
                process::exit(2);
            }
        }
    }
    let mut opponent = Opponent::new(difficulty, RandomState::new().hash_one(0));
    let (mut game, mut typed) = (Game::new(rules), io::stdin().lines());
    let example = if rules.has_gravity() {
        "a column, such as d"
    } else {
        "a cell, such as b2"
    };
    while !game.status().is_over() {
        draw(&game);
        println!("You are X. Type {example}, or undo:");
        let Some(line) = typed.next() else {
            return Ok(());
        };
        match line?.trim().to_lowercase().as_str() {
            "undo" => {
                game.undo();
                game.undo();
            }
            name => match play(&mut game, name) {
                Ok(_) => {
                    if let Some(cell) = opponent.choose(&game) {
                        game.play(cell).map_err(io::Error::other)?;
                    }
                }
                Err(error) => println!("No: {error}."),
            },
        }
    }
    draw(&game);
    match game.status().winner() {
        Some(Player::X) => println!("Game over: you have won."),
        _ => println!("Game over: {}.", game.status()),
    }
    Ok(())
}

fn play(game: &mut Game, name: &str) -> Result<Status, MoveError> {
    let column = ('a'..='z')
        .position(|letter| name.starts_with(letter))
        .ok_or(MoveError::OffBoard)?;
    if game.rules().has_gravity() && name.len() == 1 {
        return game.play_column(column);
    }
    let row = name[1..]
        .trim()
        .parse::<usize>()
        .ok()
        .and_then(|row| row.checked_sub(1));
    game.play(
        row.and_then(|row| game.rules().cell(row, column))
            .ok_or(MoveError::OffBoard)?,
    )
}

/// Brackets mark the winning line, or else the last move.
fn draw(game: &Game) {
    let mut marked = Vec::from_iter(game.grid().winning_lines().flat_map(|line| line.cells()));
    marked.extend(game.history().next_back());
    let width = game.rules().width();
    let letters = String::from_iter(('a'..).take(width).map(|letter| format!("  {letter}")));
    println!("\n  {letters}");
    for (row, cells) in game.grid().cells().chunks(width).enumerate() {
        let show = |(column, mark): (usize, &Cell)| {
            if marked.contains(&(row * width + column)) {
                format!("[{mark}]")
            } else {
                format!(" {mark} ")
            }
        };
        println!(
            "{:>2} {}",
            row + 1,
            String::from_iter(cells.iter().enumerate().map(show))
        );
    }
}
