//! Prints the tables of `noughts/classic` as JSON: the eight lines, and a digit for each mask.

use noughts::Board;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let lines = Vec::from_iter(Board::from_masks(0x1ff, 0)?.winning_lines());
    let mut first_lines = String::new();
    for mask in 0..512 {
        let first = Board::from_masks(mask, 0)?.winning_lines().next();
        let place = lines.iter().position(|&line| Some(line) == first);
        first_lines += &place.unwrap_or(lines.len()).to_string();
    }
    let cells = Vec::from_iter(lines.iter().map(|line| Vec::from_iter(line.cells())));
    println!(r#"{{ "LINES": {cells:?}, "FIRST_LINES": {first_lines:?} }}"#);
    Ok(())
}
