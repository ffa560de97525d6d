//! Larger boards: the scan, the last-move check and `Game`.

#[path = "../tests/support/mod.rs"]
mod support;
mod timing;

use criterion::Criterion;
use noughts::{Cell, Game, Grid, Rules, Standing, Winner};
use std::hint::black_box;
use support::games::{self, Moment};
use support::inputs;
use support::rivals::{connect_four, gomoku};
use timing::{Group, group, time, time_each, time_games};

fn judging(group: &mut Group<'_>, boards: &[[u8; 225]]) {
    let rules = black_box(Rules::GOMOKU);
    let boards = Vec::from_iter(
        boards
            .iter()
            .map(|bytes| bytes.map(|byte| Cell::try_from(byte).unwrap())),
    );
    time_each(group, "winner", &boards, |cells| {
        Grid::new(rules, cells).map(Grid::winner).ok()
    });
    time_each(group, "status", &boards, |cells| {
        Grid::new(rules, cells).map(Grid::status).ok()
    });
    time_each(group, "padded scan", &boards, gomoku::padded_scan);
    time_each(group, "cell-by-cell scan", &boards, |cells| {
        gomoku::scan(cells)
    });
}

fn standings<const CELLS: usize>(
    group: &mut Group<'_>,
    rules: Rules,
    boards: &[[u8; CELLS]],
    rival: impl Fn(&[u8; CELLS]) -> Standing,
) {
    let mut standings = vec![Standing::Invalid; boards.len()];
    time(group, "standing_batch", boards.len(), || {
        black_box(rules).standing_batch(boards.as_flattened(), black_box(&mut standings))
    });
    time_each(group, "rival standing", boards, rival);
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
            gomoku::walk(cells, cell)
        },
    );
    let game = Game::new(Rules::GOMOKU);
    time(group, "clone", 1, || game.clone());
}

/// The seeds never repeat, so a branch predictor cannot learn the games.
fn playouts(group: &mut Group<'_>) {
    let (mut game, mut rng) = (Game::new(black_box(Rules::GOMOKU)), inputs::rng());
    time(group, "playout", 1, || game.playout(rng.u64(..)));
    time(group, "shuffle and walk", 1, || gomoku::playout(&mut rng).0);
    time(group, "nth legal move", 1, || {
        let mut game = game.clone();
        while !game.status().is_over() {
            let cell = game
                .legal_moves()
                .nth(rng.usize(..225 - game.history().len()));
            game.play(cell.unwrap()).unwrap();
        }
        game.status()
    });
}

/// Each player fills a row from the left, so every move has a long run to measure.
fn long_runs(group: &mut Group<'_>, side: usize) {
    let rules = Rules::square(side).unwrap();
    let moves = Vec::from_iter((0..side - 1).flat_map(|column| [column, side + column]));
    let play = |game: &mut Game, _, cell| game.play(cell).is_ok_and(|status| status.is_over());
    time_games(
        group,
        &format!("long runs {side}"),
        &[moves],
        || Game::new(rules),
        play,
    );
}

fn scaling(group: &mut Group<'_>) {
    for side in [10, 1000] {
        time_play(group, &format!("play {side}"), Rules::square(side).unwrap());
    }
    long_runs(group, 100);
    long_runs(group, 1000);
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
    for (name, moment) in [
        ("any", Moment::Any),
        ("earlier", Moment::OneMoveEarlier),
        ("end", Moment::End),
    ] {
        let boards = games::boards(Rules::GOMOKU, moment);
        let mut on_gomoku = group(&mut criterion, &format!("gomoku {name}"));
        judging(&mut on_gomoku, &boards);
        standings(&mut on_gomoku, Rules::GOMOKU, &boards, gomoku::standing);
        on_gomoku.finish();
        let boards = games::boards(Rules::CONNECT_FOUR, moment);
        let on_connect_four = &mut group(&mut criterion, &format!("connect four {name}"));
        standings(
            on_connect_four,
            Rules::CONNECT_FOUR,
            &boards,
            connect_four::standing,
        );
    }
    playouts(&mut group(&mut criterion, "gomoku games"));
    playing(&mut group(&mut criterion, "gomoku moves"));
    scaling(&mut group(&mut criterion, "scaling"));
    criterion.final_summary();
}
