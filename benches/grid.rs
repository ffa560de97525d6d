//! Larger boards: batches, one board, the last-move check and `Game`.

#[path = "../tests/support/mod.rs"]
mod support;
mod timing;

use criterion::Criterion;
use noughts::GameState;
use noughts::{Cell, Game, Grid, Kernel, Rules, Standing, Winner};
use std::cell::RefCell;
use std::hint::black_box;
use support::games::{self, Moment};
use support::inputs::{self, COUNT};
use support::rivals::{connect_four, gomoku};
use timing::{Group, group, is_measuring, scaled, time, time_each, time_games};

fn batches(group: &mut Group<'_>, rules: Rules, bytes: &[u8]) {
    let (rules, count) = (black_box(rules), bytes.len() / rules.cell_count());
    let (mut standings, mut winners) =
        (vec![Standing::Invalid; count], vec![Winner::Nobody; count]);
    for kernel in Kernel::available() {
        time(group, kernel.name(), count, || {
            kernel.grid_standing_batch(rules, bytes, black_box(&mut standings))
        });
    }
    time(group, "winner_batch", count, || {
        rules.winner_batch(bytes, black_box(&mut winners))
    });
    time(group, "reading", count, || {
        black_box(bytes).iter().fold(0, |any, byte| any | byte)
    });
}

fn on_connect_four(group: &mut Group<'_>, bytes: &[u8]) {
    let (rules, (boards, _)) = (black_box(Rules::CONNECT_FOUR), bytes.as_chunks());
    let judge = RefCell::new(connect_four::Judge::new());
    time_each(group, "rival standing", boards, |bytes| {
        judge.borrow_mut().standing(bytes)
    });
    time_each(group, "standing", boards, |bytes| {
        Grid::from_bytes(rules, bytes).map(Grid::standing).ok()
    });
    time_each(group, "winner", boards, |bytes| {
        Grid::from_bytes(rules, bytes).map(Grid::winner).ok()
    });
    time_each(group, "rival winner", boards, connect_four::winner);
}

fn on_gomoku(group: &mut Group<'_>, bytes: &[u8]) {
    let (rules, (boards, _)) = (black_box(Rules::GOMOKU), bytes.as_chunks());
    time_each(group, "rival standing", boards, gomoku::standing);
    time_each(
        group,
        "rival rows standing",
        boards,
        gomoku::standing_by_rows,
    );
    let boards = Vec::from_iter(
        boards
            .iter()
            .map(|bytes| bytes.map(|byte| Cell::try_from(byte).unwrap())),
    );
    time_each(group, "winner", &boards, |cells| {
        Grid::new(rules, cells).map(Grid::winner).ok()
    });
    time_each(group, "padded scan", &boards, gomoku::padded_scan);
    time_each(group, "bit rows", &boards, gomoku::bit_rows);
    time_each(
        group,
        "cell-by-cell scan",
        &boards[..boards.len() / 8],
        |cells| gomoku::scan(cells),
    );
}

fn time_play(group: &mut Group<'_>, name: &str, rules: Rules) {
    let play = |game: &mut Game, _, cell| game.play(cell).is_ok_and(|status| status.is_over());
    time_games(
        group,
        name,
        &games::moves(rules, scaled(COUNT)),
        || Game::new(rules),
        play,
    );
}

fn playing(group: &mut Group<'_>) {
    let rules = black_box(Rules::GOMOKU);
    time_play(group, "play", rules);
    let (games, empty) = (games::moves(rules, scaled(COUNT)), || [Cell::Empty; 225]);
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
        "bit lines",
        &games,
        gomoku::BitLines::<false>::new,
        |lines, _, cell| {
            let _ = lines.apply(cell);
            lines.status().is_over()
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
}

/// Each column fills with one player's pieces to one short of k, so every move lengthens a long run.
fn long_runs(group: &mut Group<'_>, side: usize) {
    let rules = Rules::square(side).unwrap().with_gravity();
    let columns = Vec::from_iter(
        (0..side)
            .step_by(2)
            .flat_map(|left| [left, left + 1].repeat(side - 1)),
    );
    let play = |game: &mut Game, _, column| game.play_column(column).unwrap().is_over();
    time_games(
        group,
        &format!("long runs {side}"),
        &[columns],
        || Game::new(rules),
        play,
    );
}

fn scaling(group: &mut Group<'_>) {
    let [small, large] = if is_measuring() {
        [1024, 4096]
    } else {
        [40, 80]
    };
    for side in [10, small] {
        time_play(group, &format!("play {side}"), Rules::square(side).unwrap());
    }
    long_runs(group, small / 4);
    for side in [small, large] {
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
    for (when, moment) in [("in play", Moment::InPlay), ("finished", Moment::End)] {
        let mut run = |name: &str, rules, rivals: fn(&mut Group<'_>, &[u8])| {
            let bytes = games::boards(rules, moment, scaled(COUNT));
            let group = &mut group(&mut criterion, &format!("{name} {when}"));
            batches(group, rules, &bytes);
            rivals(group, &bytes);
        };
        run("connect four", Rules::CONNECT_FOUR, on_connect_four);
        run("gomoku", Rules::GOMOKU, on_gomoku);
        for side in [8, 11, 19].into_iter().filter(|_| moment == Moment::InPlay) {
            run(
                &format!("{side}x{side}"),
                Rules::new(side, side, 5).unwrap(),
                |_, _| {},
            );
        }
    }
    playing(&mut group(&mut criterion, "gomoku moves"));
    scaling(&mut group(&mut criterion, "scaling"));
    criterion.final_summary();
}
