//! Solving connect four from 14 to 28 moves in. Each solver keeps its table from one position to the
//! next, and starts each pass over them with an empty one.

use crate::inputs;
use crate::timing::{Group, is_measuring};
use connect_four_ai::Position;
use criterion::{BatchSize, Throughput};
use noughts::{Forecast, Game, Player, Rules, Solver};

/// Positions from random games in which nobody gives away a win at once, so few are trivial.
pub fn positions(moves: impl Iterator<Item = usize>) -> Vec<(Game, Position)> {
    let mut rng = inputs::rng();
    let mut attempt = |moves: usize| {
        let (mut game, mut position) = (Game::new(Rules::CONNECT_FOUR), Position::new());
        for _ in 0..moves {
            let safe = position.possible_non_losing_moves();
            let column = rng.choice(Vec::from_iter(
                (0..7).filter(|&column| safe & Position::column_mask(column) != 0),
            ))?;
            game.play_column(column)
                .ok()
                .filter(|status| !status.is_over())?;
            position.play(column);
        }
        Some((game, position))
    };
    moves
        .flat_map(|moves| std::iter::repeat_with(|| attempt(moves)).flatten().next())
        .collect()
}

/// The peer's score: 0 for a draw, and otherwise 22 less the winner's pieces at the end.
pub fn score(forecast: Forecast, moves_played: usize) -> i8 {
    let mover = [Player::X, Player::O][moves_played % 2];
    let pieces = (moves_played + usize::from(forecast.moves_left())).div_ceil(2) as i8;
    match forecast.winner() {
        None => 0,
        Some(winner) if winner == mover => 22 - pieces,
        _ => pieces - 22,
    }
}

pub fn race(group: &mut Group<'_>) {
    // In a test, a few of the later positions will do.
    let positions = if is_measuring() {
        positions((14..29).cycle().take(150))
    } else {
        positions(21..29)
    };
    let ours = |solver: &mut Solver| {
        let solve = |(game, _): &(Game, _)| {
            score(
                solver.forecast(game, u64::MAX).unwrap(),
                game.history().len(),
            )
        };
        Vec::from_iter(positions.iter().map(solve))
    };
    let theirs = |solver: &mut connect_four_ai::Solver| {
        Vec::from_iter(positions.iter().map(|(_, position)| solver.solve(position)))
    };
    assert_eq!(
        ours(&mut Solver::new()),
        theirs(&mut connect_four_ai::Solver::empty())
    );

    group
        .throughput(Throughput::Elements(positions.len() as u64))
        .sample_size(10);
    group.bench_function("forecast", |bencher| {
        bencher.iter_batched_ref(Solver::new, ours, BatchSize::PerIteration)
    });
    group.bench_function("connect-four-ai", |bencher| {
        bencher.iter_batched_ref(
            connect_four_ai::Solver::empty,
            theirs,
            BatchSize::PerIteration,
        )
    });
}
