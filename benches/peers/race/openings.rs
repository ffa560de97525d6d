//! Our table of openings against the book of `connect-four-ai`, and the time that each crate takes to
//! score every column of a position.

use crate::solver::{positions, score};
use crate::timing::{Group, scaled, time};
use connect_four_ai::Position;
use noughts::{ConnectFour, Game, Solver};
use std::collections::HashSet;
use std::hint::black_box;
use std::time::Instant;

/// Each unfinished position of up to eight moves must have the same score in both.
fn compare_books() {
    let book = connect_four_ai::Solver::new().opening_book.unwrap();
    let (mut unseen, mut seen) = (
        vec![(ConnectFour::default(), Position::new())],
        HashSet::new(),
    );
    let mut after_eight = HashSet::new();
    while let Some((ours, theirs)) = unseen.pop() {
        let moves = ours.moves_played();
        assert_eq!(
            Some(score(ours.opening().unwrap(), moves)),
            book.get(&theirs),
            "{ours}"
        );
        if moves == 8 {
            after_eight.insert(ours.min(ours.mirrored()));
            continue;
        }
        for column in ours.legal_columns() {
            let (after, mut theirs) = (ours.play(column).unwrap(), theirs);
            if !after.status().is_over() && seen.insert(after) {
                theirs.play(column);
                unseen.push((after, theirs));
            }
        }
    }
    assert_eq!(after_eight.len(), 91_295);
}

fn our_scores(solver: &mut Solver, game: &Game) -> [Option<i8>; 7] {
    let mut scores = [None; 7];
    for (cell, after) in solver.forecasts(game, u64::MAX).unwrap() {
        scores[cell % 7] = Some(-score(after, game.history().len() + 1));
    }
    scores
}

/// Positions whose every move is in both books, on solvers that are used again and again.
pub fn race_warm(group: &mut Group<'_>) {
    let openings = Vec::from_iter(positions((0..scaled(4_096)).map(|index| index % 8)));
    let (mut ours, mut theirs) = (Solver::new(), connect_four_ai::Solver::new());
    for (game, position) in &openings {
        assert_eq!(
            our_scores(&mut ours, game),
            theirs.get_all_move_scores(position)
        );
    }
    time(group, "forecasts", openings.len(), || {
        for (game, _) in &openings {
            black_box(&ours.forecasts(game, 0));
        }
    });
    time(group, "connect-four-ai", openings.len(), || {
        for (_, position) in &openings {
            black_box(&theirs.get_all_move_scores(position));
        }
    });
}

/// The peer takes seconds just past its book, which is too long for criterion's many samples. So each
/// position is timed once, by a new solver, and only if the command line asks for `openings`.
pub fn race() {
    compare_books();
    let is_asked_for = std::env::args().any(|arg| arg == "openings");
    let (depths, count): (&[_], _) = match is_asked_for {
        true => (&[0, 4, 8, 12, 16], 20),
        false => (&[0, 4, 24], 2),
    };
    for &moves in depths {
        let mut seconds = [0.0; 2];
        for (game, position) in positions(std::iter::repeat_n(moves, count)) {
            let (mut ours, mut theirs) = (Solver::new(), connect_four_ai::Solver::new());
            let start = Instant::now();
            let our_scores = our_scores(&mut ours, &game);
            let between = Instant::now();
            let their_scores = theirs.get_all_move_scores(&position);
            seconds[1] += between.elapsed().as_secs_f64();
            seconds[0] += (between - start).as_secs_f64();
            assert_eq!(our_scores, their_scores);
        }
        if is_asked_for {
            let [ours, theirs] = seconds.map(|total| 1e6 * total / count as f64);
            println!(
                "| {moves} | {ours:.1} µs | {theirs:.1} µs | {:.2} |",
                theirs / ours
            );
        }
    }
}
