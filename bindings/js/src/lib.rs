//! The WebAssembly half. It keeps nothing between calls, so JavaScript has nothing to free: a game
//! is passed in as its rules, its starting board and its moves, and is replayed.
//!
//! Numbers come in as `f64`, since JavaScript would wrap or round them on the way to an integer.

use noughts::{Cell, Difficulty, Game, Grid, Opponent, Player, Position, Rules, Standing};
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, JsError>;

fn whole(number: f64) -> Result<usize> {
    let whole = number as usize;
    if whole as f64 == number {
        Ok(whole)
    } else {
        Err(JsError::new("expected a whole number, from 0 up"))
    }
}

/// The width, height and k, and then 1 or 0 for exact length, gravity and O moving first.
fn rules(numbers: &[f64]) -> Result<Rules> {
    let &[width, height, k, exact, gravity, o_first] = numbers else {
        return Err(JsError::new("rules are six numbers"));
    };
    Ok(Rules::new(whole(width)?, whole(height)?, whole(k)?)?
        .with_exact_length_if(exact == 1.0)
        .with_gravity_if(gravity == 1.0)
        .with_first(if o_first == 1.0 { Player::O } else { Player::X }))
}

/// The winner, the standing, a mask of the best 3×3 moves, and then for each line its player, start,
/// end and step.
#[wasm_bindgen]
pub fn judge(numbers: &[f64], marks: &str) -> Result<Vec<u32>> {
    let cells = marks
        .chars()
        .map(Cell::try_from)
        .collect::<std::result::Result<Vec<_>, _>>()?;
    let grid = Grid::new(rules(numbers)?, &cells)?;
    let best_moves = Position::try_from(grid).map_or(0, |position| position.best_moves().mask());
    let mut answer = vec![
        grid.winner() as u32,
        Standing::from(grid.status()) as u32,
        best_moves.into(),
    ];
    for line in grid.winning_lines() {
        answer.extend(
            [
                line.player() as usize,
                line.start(),
                line.end(),
                line.step(),
            ]
            .map(|part| part as u32),
        );
    }
    Ok(answer)
}

fn replay(numbers: &[f64], start: Option<String>, moves: &[f64]) -> Result<Game> {
    let rules = rules(numbers)?;
    let mut game = start.map_or_else(|| Ok(Game::new(rules)), |text| Game::parse(rules, &text))?;
    for &cell in moves {
        game.play(whole(cell)?)?;
    }
    Ok(game)
}

/// The text of the board after the moves.
#[wasm_bindgen]
pub fn board(rules: &[f64], start: Option<String>, moves: &[f64]) -> Result<String> {
    Ok(replay(rules, start, moves)?.to_string())
}

#[wasm_bindgen]
pub fn legal_moves(rules: &[f64], start: Option<String>, moves: &[f64]) -> Result<Vec<u32>> {
    Ok(replay(rules, start, moves)?
        .legal_moves()
        .map(|cell| cell as u32)
        .collect())
}

#[wasm_bindgen]
pub fn landing(rules: &[f64], start: Option<String>, moves: &[f64], column: f64) -> Result<usize> {
    Ok(replay(rules, start, moves)?.landing(whole(column)?)?)
}

#[wasm_bindgen]
pub fn choose(
    rules: &[f64],
    start: Option<String>,
    moves: &[f64],
    level: usize,
    seed: u32,
) -> Result<Option<usize>> {
    let difficulty = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard][level.min(2)];
    let game = replay(rules, start, moves)?;
    Ok(Opponent::new(difficulty, game.key() ^ u64::from(seed)).choose(&game))
}
