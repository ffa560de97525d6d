//! Larger boards: the scan, the last-move check and `Game`.

#[path = "../tests/support/mod.rs"]
mod support;
mod timing;

use criterion::Criterion;
use noughts::{Cell, Game, Grid, Rules, Winner};
use std::hint::black_box;
use support::{games, inputs, rivals::Gomoku};
use timing::{Group, group, time, time_each, time_games};

fn judging(group: &mut Group<'_>) {
    let rules = black_box(Rules::GOMOKU);
    // One array, so that the boards stream from memory in order.
    let fixed = |(cells, _): (Vec<Cell>, usize)| cells.try_into().unwrap();
    let positions: Vec<[Cell; 225]> = games::positions(rules).into_iter().map(fixed).collect();
    time_each(group, "winner", &positions, |cells| {
        Grid::new(rules, cells).map(Grid::winner).ok()
    });
    time_each(group, "cell-by-cell scan", &positions, |cells| {
        Gomoku::scan(cells)
    });
}

fn time_play(group: &mut Group<'_>, name: &str, rules: Rules) {
    let play = |game: &mut Game, _, cell| game.play(cell).is_ok_and(|status| status.is_over());
    time_games(group, name, &games::moves(rules), || Game::new(rules), play);
}

fn playing(group: &mut Group<'_>) {
    let rules = black_box(Rules::GOMOKU);
    time_play(group, "play", rules);
    let (games, empty) = (games::moves(rules), || [Cell::Empty; 225]);
    time_games(
        group,
        "winner_through",
        &games,
        empty,
        |cells, turn, cell| {
            cells[cell] = [Cell::X, Cell::O][turn % 2];
            matches!(
                Grid::new(rules, cells).and_then(|grid| grid.winner_through(cell)),
                Ok(Some(_))
            )
        },
    );
    time_games(
        group,
        "store and walk",
        &games,
        empty,
        |cells, turn, cell| {
            cells[cell] = [Cell::X, Cell::O][turn % 2];
            Gomoku::walk(cells, cell)
        },
    );
    let game = Game::new(Rules::GOMOKU);
    time(group, "clone", 1, || game.clone());
}

fn scaling(group: &mut Group<'_>) {
    for side in [10, 1000] {
        time_play(group, &format!("play {side}"), Rules::square(side).unwrap());
    }
    for side in [1024, 4096] {
        let mut rng = inputs::rng();
        let random = (0..side * side)
            .map(|_| [Cell::X, Cell::O][rng.usize(..2)])
            .collect();
        for (name, k, cells) in [
            ("k=5", 5, inputs::drawn_square(side)),
            ("k=half", side / 2, random),
            ("near misses", side / 2, inputs::near_misses(side, side / 2)),
        ] {
            let grid = Grid::new(Rules::new(side, side, k).unwrap(), &cells).unwrap();
            assert_eq!(grid.winner(), Winner::Nobody);
            time(group, &format!("{name} {side}"), cells.len(), || {
                black_box(grid).winner()
            });
        }
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    judging(&mut group(&mut criterion, "gomoku boards"));
    playing(&mut group(&mut criterion, "gomoku moves"));
    scaling(&mut group(&mut criterion, "scaling"));
    criterion.final_summary();
}
