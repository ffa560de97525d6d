//! Listing renju's forbidden cells, against a plain recursive referee.

#[path = "../tests/support/mod.rs"]
mod support;
mod timing;

use criterion::Criterion;
use noughts::{Cell, Game, Grid, Rules};
use std::hint::black_box;
use support::{inputs, matches, reference, renju};
use timing::{Group, group, scaled, time_each};

/// Positions with Black to move after 20 to 60 moves, from games between players who look one move ahead.
fn middle_games(count: usize) -> Vec<Game> {
    let (rng, mut positions) = (&mut inputs::rng(), Vec::new());
    while positions.len() < count {
        let (mut game, mut player) = (
            Game::new(Rules::RENJU),
            matches::one_move_player(rng.u64(..)),
        );
        while game.history().len() < 4 {
            let _ = game.play(15 * rng.usize(5..10) + rng.usize(5..10));
        }
        while let Some(cell) = player(&game).filter(|_| game.history().len() <= 60) {
            if game.history().len() >= 20 && game.history().len() % 2 == 0 {
                positions.push(game.clone());
            }
            game.play(cell).unwrap();
        }
    }
    rng.shuffle(&mut positions);
    positions
}

fn race(group: &mut Group<'_>, games: &[Game]) {
    time_each(group, "forbidden_moves", games, |game| {
        game.forbidden_moves().sum::<usize>()
    });
    for (name, filters) in [("plain referee", false), ("filtered referee", true)] {
        time_each(group, name, games, |game| {
            let mut cells: [Cell; 225] = game.grid().cells().try_into().unwrap();
            let is_forbidden = |&cell: &usize| {
                cells[cell] == Cell::Empty
                    && (!filters || may_be_foul(&cells, cell))
                    && renju::foul(&mut cells, cell).is_some()
            };
            (0..225).filter(is_forbidden).sum::<usize>()
        });
    }
}

/// Whether two lines through a cell each have two black stones within four steps, or one has three.
fn may_be_foul(cells: &[Cell; 225], cell: usize) -> bool {
    let (row, column) = ((cell / 15) as isize, (cell % 15) as isize);
    let is_black = |row, column| {
        (0..15).contains(&row)
            && (0..15).contains(&column)
            && cells[(15 * row + column) as usize] == Cell::X
    };
    let count = |(down, right): (isize, isize)| {
        (-4..5)
            .filter(|steps| is_black(row + steps * down, column + steps * right))
            .count()
    };
    [(0, 1), (1, 0), (1, 1), (1, -1)]
        .map(count)
        .iter()
        .map(|stones| stones.saturating_sub(1))
        .sum::<usize>()
        >= 2
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let games = middle_games(scaled(4096));
    race(&mut group(&mut criterion, "renju"), &games);
    time_each(
        &mut group(&mut criterion, "renju"),
        "standing",
        &games,
        |game| game.grid().standing(),
    );
    let cells = reference::parse(inputs::NESTED_THREES);
    let nested = Game::from_grid(Grid::new(Rules::RENJU, black_box(&cells)).unwrap()).unwrap();
    race(&mut group(&mut criterion, "nested threes"), &[nested]);
    criterion.final_summary();
}
