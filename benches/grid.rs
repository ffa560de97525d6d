//! Larger boards: the scan, the last-move check and `Game`.

#[path = "../tests/support/mod.rs"]
mod support;
mod timing;

use criterion::Criterion;
use noughts::{Cell, Game, Grid, Rules, Winner};
use std::hint::black_box;
use std::time::{Duration, Instant};
use support::{inputs, rivals::Gomoku};
use timing::{Group, group, time, time_each};

fn judging(group: &mut Group<'_>) {
    let rules = black_box(Rules::GOMOKU);
    // One array, so that the boards stream from memory in order.
    let fixed = |(cells, last): (Vec<Cell>, usize)| (cells.try_into().unwrap(), last);
    let positions: Vec<([Cell; 225], usize)> =
        inputs::positions(rules).into_iter().map(fixed).collect();
    time_each(group, "winner", &positions, |(cells, _)| {
        Grid::new(rules, cells).map(Grid::winner).ok()
    });
    time_each(group, "cell-by-cell scan", &positions, |(cells, _)| {
        Gomoku::scan(cells)
    });
    time_each(group, "winner_through", &positions, |(cells, last)| {
        Grid::new(rules, cells).ok()?.winner_through(*last).ok()
    });
    time_each(group, "walk", &positions, |(cells, last)| {
        Gomoku::walk(cells, *last)
    });
}

#[inline(never)]
fn play_out<B>(
    board: &mut B,
    moves: &[usize],
    ends_game: impl Fn(&mut B, usize, usize) -> bool,
) -> Option<usize> {
    (0..moves.len()).find(|&turn| ends_game(board, turn, moves[turn]))
}

/// Times whole games, leaving out the time that `reset` takes.
fn time_games<B>(
    group: &mut Group<'_>,
    name: &str,
    rules: Rules,
    reset: impl Fn() -> B,
    play: impl Fn(&mut B, usize, usize) -> bool,
) {
    let games = inputs::games(rules);
    let moves = games.iter().map(Vec::len).sum::<usize>();
    let one_game = |moves: &Vec<usize>| {
        let mut board = black_box(reset());
        let start = Instant::now();
        black_box(play_out(&mut board, moves, &play));
        start.elapsed()
    };
    let all_games = || games.iter().map(one_game).sum::<Duration>();
    group.throughput(criterion::Throughput::Elements(moves as u64));
    group.bench_function(name, |bencher| {
        bencher.iter_custom(|times| (0..times).map(|_| all_games()).sum::<Duration>())
    });
}

fn time_play(group: &mut Group<'_>, name: &str, rules: Rules) {
    let play = |game: &mut Game, _, cell| game.play(cell).is_ok_and(|status| status.is_over());
    time_games(group, name, rules, || Game::new(rules), play);
}

fn playing(group: &mut Group<'_>) {
    time_play(group, "play", Rules::GOMOKU);
    let store_and_walk = |cells: &mut [Cell; 225], turn: usize, cell: usize| {
        cells[cell] = [Cell::X, Cell::O][turn % 2];
        Gomoku::walk(cells, cell)
    };
    time_games(
        group,
        "store and walk",
        Rules::GOMOKU,
        || [Cell::Empty; 225],
        store_and_walk,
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
