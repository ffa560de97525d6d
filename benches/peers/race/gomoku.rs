//! The last-move check after each move of random games.

use crate::games;
use crate::timing::{Group, play_out, scaled, time_games};
use figrid_board::board::Board;
use noughts::{Cell, Grid, Rules};
use std::hint::black_box;

pub fn race(group: &mut Group<'_>) {
    let rules = black_box(Rules::GOMOKU);
    let empty = || [Cell::Empty; 225];
    let ours = |cells: &mut [Cell; 225], turn: usize, cell: usize| {
        cells[cell] = [Cell::X, Cell::O][turn % 2];
        matches!(
            Grid::new(rules, cells).and_then(|grid| grid.winner_through(cell)),
            Ok(Some(_))
        )
    };
    // Only the stone is stored: `make_move` also updates an evaluator, which the check ignores.
    let theirs = |board: &mut Board, turn: usize, cell: usize| {
        [&mut board.black, &mut board.white][turn % 2].set(cell);
        board.check_win(cell)
    };
    let games = games::moves(rules, scaled(65_536));
    for moves in &games {
        assert_eq!(
            play_out(&mut empty(), moves, ours),
            play_out(&mut Board::new(), moves, theirs)
        );
    }
    time_games(group, "winner_through", &games, empty, ours);
    time_games(group, "figrid-board", &games, Board::new, theirs);
}
