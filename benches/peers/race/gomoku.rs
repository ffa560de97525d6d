//! The last-move check, on the board after each move of random games.

use crate::inputs;
use crate::timing::{Group, time_each};
use figrid_board::board::Board;
use noughts::{Cell, Game, Grid, Rules};
use std::hint::black_box;

pub fn race(group: &mut Group<'_>) {
    let rules = black_box(Rules::GOMOKU);
    let through = |(cells, last): &([Cell; 225], usize)| {
        Grid::new(rules, cells)
            .and_then(|grid| grid.winner_through(*last))
            .is_ok_and(|winner| winner.is_some())
    };
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for moves in inputs::games(rules) {
        let (mut game, mut board) = (Game::new(rules), Board::new());
        for cell in moves {
            game.play(cell).unwrap();
            board.make_move(cell);
            let position = (game.grid().cells().try_into().unwrap(), cell);
            assert_eq!(through(&position), board.check_win(cell));
            ours.push(position);
            theirs.push((board.clone(), cell));
        }
    }
    inputs::rng().shuffle(&mut ours);
    inputs::rng().shuffle(&mut theirs);
    time_each(group, "winner_through", &ours, through);
    time_each(group, "figrid-board", &theirs, |(board, last)| {
        board.check_win(*last)
    });
}
