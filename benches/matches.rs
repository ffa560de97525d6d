//! The levels of `Opponent` against one another, and the nodes that the solver needs.

#[path = "../tests/support/mod.rs"]
mod support;
mod timing;

use noughts::Difficulty::{Easy, Hard, Medium};
use noughts::{Difficulty, Game, Opponent, Rules, Solver};
use std::cell::RefCell;
use std::time::{Duration, Instant};
use support::matches::{one_move_player, share_of_points};

fn main() {
    let games = if timing::is_measuring() { 200 } else { 2 };
    for (name, rules) in [
        ("connect four", Rules::CONNECT_FOUR),
        ("gomoku", Rules::GOMOKU),
    ] {
        let hard_times = &RefCell::new(Vec::new());
        let level = |difficulty: Difficulty| {
            move |seed| {
                let mut opponent = Opponent::new(difficulty, seed);
                move |game: &Game| {
                    let (start, cell) = (Instant::now(), opponent.choose(game));
                    hard_times
                        .borrow_mut()
                        .extend(cell.filter(|_| difficulty == Hard).map(|_| start.elapsed()));
                    cell
                }
            }
        };
        for (pairing, share) in [
            (
                "medium against easy",
                share_of_points(rules, games, level(Medium), level(Easy)),
            ),
            (
                "hard against medium",
                share_of_points(rules, games, level(Hard), level(Medium)),
            ),
            (
                "hard against one move ahead",
                share_of_points(rules, games, level(Hard), one_move_player),
            ),
        ] {
            println!(
                "{name}, {pairing}: {:.1}% of the points in {games} games",
                100.0 * share
            );
        }
        let times = hard_times.borrow();
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        println!(
            "{name}, hard: {mean:.1?} a move, and at most {:.1?}",
            times.iter().max().unwrap()
        );
    }
    for (width, height, k) in [(5, 5, 4), (6, 5, 4), (6, 6, 4), (6, 6, 5)] {
        let (game, mut solver) = (
            Game::new(Rules::new(width, height, k).unwrap()),
            Solver::new(),
        );
        let (start, forecast) = (Instant::now(), solver.forecast(&game, u64::MAX).unwrap());
        println!(
            "{width}×{height}, k = {k}: {forecast}, {} nodes, {:.1?}",
            solver.nodes(),
            start.elapsed()
        );
    }
}
