//! Ultimate tic-tac-toe. A game crosses as its text.

use crate::convert::{Result, bad_move, refusal};
use crate::searching::{now, numbers_of_moves, opponent, resume};
use noughts::{Board, Player, Standing, Ultimate};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Nine(Ultimate);

#[wasm_bindgen]
impl Nine {
    pub fn start(x_is_first: bool, most_boards_wins: bool) -> Nine {
        let game = Ultimate::start(if x_is_first { Player::X } else { Player::O });
        Nine(match most_boards_wins {
            true => game.with_most_boards_winning(),
            false => game,
        })
    }

    pub fn parse(text: &str) -> Result<Nine> {
        text.parse().map(Nine).map_err(refusal)
    }

    pub fn play(&mut self, board: usize, cell: usize) -> Result<()> {
        self.0 = self.0.play(board, cell).map_err(bad_move)?;
        Ok(())
    }

    pub fn text(&self) -> String {
        self.0.to_string()
    }

    pub fn standing(&self) -> u8 {
        Standing::from(self.0.status()).into()
    }

    pub fn is_dead_draw(&self) -> bool {
        self.0.is_dead_draw()
    }

    /// The cells of each board, and then those of the overview.
    pub fn cells(&self) -> Vec<u8> {
        let boards = (0..9)
            .filter_map(|board| self.0.board(board))
            .chain([self.0.overview()]);
        boards.flat_map(Board::cells).map(u8::from).collect()
    }

    /// `9 · board + cell` for each.
    pub fn legal_moves(&self) -> Vec<usize> {
        self.0
            .legal_moves()
            .map(|(board, cell)| 9 * board + cell)
            .collect()
    }

    pub fn choose(&self, level: usize, seed: u32, deadline: Option<f64>) -> Option<usize> {
        let chosen = match deadline {
            Some(deadline) => resume((level, seed, self.0.key()), |opponent| {
                opponent.choose_ultimate_until(self.0, || now() >= deadline)
            }),
            None => opponent(level, seed, self.0.key()).choose_ultimate(self.0),
        };
        chosen.map(|(board, cell)| 9 * board + cell)
    }

    pub fn analyse(&self, level: usize, seed: u32, deadline: f64, count: usize) -> Vec<f64> {
        numbers_of_moves(resume((level, seed, self.0.key()), |opponent| {
            opponent.analyse_ultimate(self.0, count, || now() >= deadline)
        }))
    }
}
