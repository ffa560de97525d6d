//! Boards, their text, and a game in play.

use crate::convert::{self, Result, rules};
use noughts::text::PictureReader;
use noughts::{Grid, Position, Rules, Standing};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn implied_k(width: usize, height: usize) -> Option<usize> {
    Rules::implied_k(width, height)
}

/// The cells, and then the width in two bytes, low first. With a width of 0, the text gives the size.
#[wasm_bindgen]
pub fn read_picture(text: &str, width: usize, height: usize) -> Result<Vec<u8>> {
    let picture = match width {
        0 => PictureReader::new().with_any_shape().read(text)?,
        _ => PictureReader::new().with_size(width, height).read(text)?,
    };
    let cells = picture.cells().iter().map(|&cell| cell.into());
    Ok(cells
        .chain((picture.width() as u16).to_le_bytes())
        .collect())
}

#[wasm_bindgen]
pub fn write_picture(width: usize, height: usize, cells: &[u8]) -> Result<String> {
    Ok(Grid::from_bytes(Rules::new(width, height, 1)?, cells)?.to_string())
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
        convert::game(rules(width, height, k, flags)?, start).map(Game)
    }

    pub fn play(&mut self, cell: usize, may_forfeit: bool) -> Result<()> {
        match may_forfeit {
            true => self.0.play_or_forfeit(cell)?,
            false => self.0.play(cell)?,
        };
        Ok(())
    }

    pub fn forbidden_moves(&self) -> Vec<usize> {
        self.0.forbidden_moves().collect()
    }

    pub fn foul(&self, cell: usize) -> Option<u8> {
        self.0.foul(cell).map(|foul| foul as u8)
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
}
