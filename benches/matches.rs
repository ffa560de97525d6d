//! The levels of `Opponent` against one another, and the nodes that the solver needs.

#[path = "../tests/support/mod.rs"]
mod support;
mod timing;

use noughts::Difficulty::{Easy, Hard, Medium};
use noughts::{Difficulty, Game, Opponent, Rules, Solver, Ultimate};
use std::cell::RefCell;
use std::time::{Duration, Instant};
use support::matches::{
    beginner, one_move_player, share_at_ultimate, share_blocked_by_easy, share_of_points,
};

const GAMES: [(&str, Rules); 3] = [
    ("3×3", Rules::TIC_TAC_TOE),
    ("connect four", Rules::CONNECT_FOUR),
    ("gomoku", Rules::GOMOKU),
];

fn ultimate(games: u64) {
    let [easy, medium, hard] = [Easy, Medium, Hard].map(|difficulty| Some((difficulty, 1)));
    for (name, games, players) in [
        ("a random player against easy", 10 * games, [None, easy]),
        ("medium against easy", games, [medium, easy]),
        ("hard against medium", games, [hard, medium]),
        (
            "ten times the effort against hard",
            games / 5,
            [Some((Hard, 10)), hard],
        ),
    ] {
        println!(
            "ultimate, {name}: {:.1}%",
            100.0 * share_at_ultimate(games, players)
        );
    }
    let start = Instant::now();
    Opponent::new(Hard, 1).choose_ultimate(Ultimate::default());
    println!("ultimate, hard's first move: {:.1?}", start.elapsed());
}

/// `Hard` on a clock against `Hard` at its usual effort, and how often the first polls its `stop`.
fn on_a_clock(games: u64, limit: Duration) {
    let waits = &RefCell::new(Vec::new());
    let clocked = |seed| {
        let mut opponent = Opponent::new(Hard, seed);
        move |game: &Game| {
            let (start, mut last_poll) = (Instant::now(), Instant::now());
            opponent.choose_until(game, || {
                waits.borrow_mut().push(last_poll.elapsed());
                last_poll = Instant::now();
                start.elapsed() >= limit
            })
        }
    };
    let usual = |seed| {
        let mut opponent = Opponent::new(Hard, seed);
        move |game: &Game| opponent.choose(game)
    };
    let share = 100.0 * share_of_points(Rules::GOMOKU, games, clocked, usual);
    let mut waits = waits.take();
    waits.sort_unstable();
    let [median, rare] = [500, 999].map(|per_mille| waits[waits.len() * per_mille / 1000]);
    println!("gomoku, hard at {limit:?} a move against hard: {share:.1}%");
    println!("gomoku, waits between polls: median {median:.1?}, 99.9th percentile {rare:.1?}");
}

fn main() {
    let games = if timing::is_measuring() { 200 } else { 2 };
    for (name, rules) in GAMES {
        let say = |what: &str, share: f64| println!("{name}, {what}: {:.1}%", 100.0 * share);
        let hard_times = &RefCell::new(Vec::new());
        let level = |difficulty: Difficulty, effort: u32| {
            move |seed| {
                let mut opponent = Opponent::new(difficulty, seed).with_effort(effort);
                move |game: &Game| {
                    let (start, cell) = (Instant::now(), opponent.choose(game));
                    if cell.is_some() && (difficulty, effort) == (Hard, 1) {
                        hard_times.borrow_mut().push(start.elapsed());
                    }
                    cell
                }
            }
        };
        let [easy, medium, hard] = [Easy, Medium, Hard].map(|difficulty| level(difficulty, 1));
        say(
            "threats that easy blocks",
            share_blocked_by_easy(rules, 10 * games),
        );
        say(
            "a beginner against easy",
            share_of_points(rules, 10 * games, beginner, easy),
        );
        say(
            "medium against easy",
            share_of_points(rules, games, medium, easy),
        );
        say(
            "hard against medium",
            share_of_points(rules, games, hard, medium),
        );
        say(
            "hard against one move ahead",
            share_of_points(rules, games, hard, one_move_player),
        );
        let times = hard_times.take();
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let longest = times.iter().max().unwrap();
        println!("{name}, hard: {mean:.1?} a move, and at most {longest:.1?}");
        if timing::is_measuring() {
            let share = share_of_points(rules, games / 2, level(Hard, 10), hard);
            say("ten times the effort against hard", share);
        }
    }
    on_a_clock(games / 2, Duration::from_millis(timing::scaled(50) as u64));
    ultimate(games);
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
