//! How often the search for an order of moves reaches its limit, and how long it can take.

#[path = "../tests/support/mod.rs"]
mod support;
mod timing;

use noughts::{Cell, Grid, Rules, Standing};
use std::hint::black_box;
use std::time::{Duration, Instant};
use support::{inputs, play, reference};
use timing::scaled;

fn judge(rules: Rules, cells: &[Cell]) -> (Standing, Duration) {
    let (grid, start) = (Grid::new(rules, cells).unwrap(), Instant::now());
    (black_box(grid).standing(), start.elapsed())
}

/// Judges boards from games, and prints how many are undecided.
fn count(name: &str, games: impl Iterator<Item = (Rules, play::Table)>) {
    let (mut boards, mut undecided, mut time) = (0, 0, Duration::ZERO);
    for (rules, game) in games {
        let (standing, taken) = judge(rules, &game.cells);
        assert!([Standing::Undecided, game.status.into()].contains(&standing));
        (boards, time) = (boards + 1, time + taken);
        undecided += u32::from(standing == Standing::Undecided);
    }
    println!(
        "{name}: {undecided} of {boards} undecided, {:.1?} a board",
        time / boards
    );
}

fn main() {
    for (name, gravity, exact) in [
        ("gravity", true, false),
        ("exact length", false, true),
        ("both", true, true),
    ] {
        let rng = &mut inputs::rng();
        let games = (0..).filter_map(|round| {
            let rules = inputs::ordered_rules(rng);
            let moves = rng.usize(..2 * rules.cell_count());
            (rules.has_gravity() == gravity && rules.has_exact_length() == exact)
                .then(|| (rules, play::random_game(rng, rules, moves, round % 2 == 0)))
        });
        count(name, games.take(scaled(1_000_000)));
    }

    for (width, height) in [(4, 256), (4, 1024), (12, 4096), (scaled(4096), 4096)] {
        let (rng, rules) = (
            &mut inputs::rng(),
            Rules::new(width, height, height).unwrap().with_gravity(),
        );
        let game = |_| (rules, play::random_game(rng, rules, usize::MAX, false));
        let games = scaled(4_096_000).div_ceil(rules.cell_count());
        count(&format!("full {width}×{height}"), (0..games).map(game));
    }

    let hard = inputs::HARD_CONNECT_FOUR.map(|text| (Rules::CONNECT_FOUR, text));
    let at_the_limit = (
        Rules::new(8, 8, 5).unwrap().with_gravity(),
        inputs::UNDECIDED,
    );
    for (rules, text) in hard.into_iter().chain([at_the_limit]) {
        let mut times = [(); 21].map(|()| judge(rules, &reference::parse(text)).1);
        times.sort();
        println!("{text}: {:.2?}", times[10]);
    }
}
