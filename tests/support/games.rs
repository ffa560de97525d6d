//! Seeded random games on boards of any size.

use super::inputs::{COUNT, rng};
use noughts::{Cell, Game, Rules};

/// The moves of whole random games without gravity, at least `COUNT` in all.
pub fn moves(rules: Rules) -> Vec<Vec<usize>> {
    let mut rng = rng();
    let mut games = Vec::new();
    let mut total = 0;
    while total < COUNT {
        let mut moves: Vec<_> = (0..rules.cell_count()).collect();
        rng.shuffle(&mut moves);
        let mut game = Game::new(rules);
        moves.retain(|&cell| game.play(cell).is_ok());
        total += moves.len();
        games.push(moves);
    }
    games
}

/// The board after each move of those games, with the cell just played, shuffled.
pub fn positions(rules: Rules) -> Vec<(Vec<Cell>, usize)> {
    let mut positions = Vec::new();
    for moves in moves(rules) {
        let mut game = Game::new(rules);
        for cell in moves {
            game.play(cell).unwrap();
            positions.push((game.grid().cells().to_vec(), cell));
        }
    }
    rng().shuffle(&mut positions);
    positions.truncate(COUNT);
    positions
}

/// When a board is taken from its game.
#[derive(Clone, Copy)]
pub enum Moment {
    End,
    OneMoveEarlier,
    Any,
}

/// One board, as bytes, from each of `COUNT` random games.
pub fn boards<const CELLS: usize>(rules: Rules, moment: Moment) -> Vec<[u8; CELLS]> {
    let mut rng = rng();
    let board = |_| {
        let mut game = Game::new(rules);
        while !game.status().is_over() {
            let _ = game.play(rng.usize(..CELLS));
        }
        let any = rng.usize(..game.history().len());
        let moves_back = match moment {
            Moment::End => 0,
            Moment::OneMoveEarlier => 1,
            Moment::Any => any,
        };
        for _ in 0..moves_back {
            game.undo();
        }
        std::array::from_fn(|cell| game.grid().cells()[cell].into())
    };
    (0..COUNT).map(board).collect()
}
