//! The WebAssembly half. JavaScript has checked that each number is whole, and a board is a byte a cell.

use noughts::{Cell, Difficulty, Grid, Opponent, Player, Position, Rules, Solver, Standing};
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, JsError>;

/// `flags` has 1 for exact length, 2 for gravity and 4 if O moves first.
fn rules(width: usize, height: usize, k: usize, flags: u8) -> Result<Rules> {
    Ok(Rules::new(width, height, k)?
        .with_exact_length_if(flags & 1 != 0)
        .with_gravity_if(flags & 2 != 0)
        .with_first(if flags & 4 != 0 { Player::O } else { Player::X }))
}

/// The player, start, end and step of each winning line.
fn lines_of(grid: Grid<'_>) -> Vec<usize> {
    let mut numbers = Vec::new();
    for line in grid.winning_lines() {
        let player = line.player() as usize;
        numbers.extend([player, line.start(), line.end(), line.step()]);
    }
    numbers
}

/// The winner in the lowest two bits, the standing in the next four, and then a mask of the best 3×3
/// moves. So a board with no line needs no array for its answer.
#[wasm_bindgen]
pub fn judge(width: usize, height: usize, k: usize, flags: u8, cells: &[u8]) -> Result<u32> {
    let grid = Grid::from_bytes(rules(width, height, k, flags)?, cells)?;
    let best_moves = Position::try_from(grid).map_or(0, |position| position.best_moves().mask());
    Ok(grid.winner() as u32 | (grid.standing() as u32) << 2 | u32::from(best_moves) << 6)
}

#[wasm_bindgen]
pub fn lines(width: usize, height: usize, k: usize, flags: u8, cells: &[u8]) -> Result<Vec<usize>> {
    let grid = Grid::from_bytes(rules(width, height, k, flags)?, cells)?;
    Ok(lines_of(grid))
}

#[wasm_bindgen]
pub struct Game(noughts::Game);

#[wasm_bindgen]
impl Game {
    /// An empty `start` is an empty board.
    #[wasm_bindgen(constructor)]
    pub fn new(width: usize, height: usize, k: usize, flags: u8, start: &[u8]) -> Result<Game> {
        let rules = rules(width, height, k, flags)?;
        if start.is_empty() {
            return Ok(Game(noughts::Game::new(rules)));
        }
        noughts::Game::from_grid(Grid::from_bytes(rules, start)?)
            .map(Game)
            .map_err(|reason| JsError::new(&format!("no game reaches this board: {reason}")))
    }

    pub fn play(&mut self, cell: usize) -> Result<()> {
        self.0.play(cell)?;
        Ok(())
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn landing(&self, column: usize) -> Result<usize> {
        Ok(self.0.landing(column)?)
    }

    pub fn standing(&self) -> u8 {
        Standing::from(self.0.status()).into()
    }

    pub fn played(&self) -> usize {
        self.0.history().len()
    }

    pub fn legal_moves(&self) -> Vec<usize> {
        self.0.legal_moves().collect()
    }

    pub fn lines(&self) -> Vec<usize> {
        lines_of(self.0.grid())
    }

    pub fn choose(&self, level: usize, seed: u32) -> Option<usize> {
        let difficulty = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard][level.min(2)];
        Opponent::new(difficulty, self.0.key() ^ u64::from(seed)).choose(&self.0)
    }

    /// For each move its cell, its winner as a cell's byte, and the moves left.
    pub fn forecasts(&self, max_nodes: f64) -> Result<Vec<usize>> {
        let mut numbers = Vec::new();
        for (cell, after) in Solver::new().forecasts(&self.0, max_nodes as u64)? {
            let winner = Cell::from(after.winner()) as usize;
            numbers.extend([cell, winner, after.moves_left().into()]);
        }
        Ok(numbers)
    }
}
