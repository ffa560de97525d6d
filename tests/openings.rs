//! The table of connect four's openings, and the searches that use it. `benches/peers` also compares
//! every position with another crate's book.
#![cfg(feature = "search")]

mod support;

use noughts::*;
use std::collections::HashSet;
use support::inputs;
use support::reference::PLAYERS;

/// Every way to stack up to eight marks in fair numbers, whether or not play could, by their number.
fn layers(first: Player) -> Vec<Vec<ConnectFour>> {
    let (mut stacks, mut layers) = (HashSet::from([[0_u64; 2]]), Vec::new());
    for marks in 0..=8 {
        let legal = stacks
            .iter()
            .flat_map(|&[x, o]| ConnectFour::from_masks(x, o, first));
        layers.push(Vec::from_iter(legal));
        layers[marks].sort_unstable();
        let add = |[x, o]: [u64; 2]| {
            let tops = (0..7).filter_map(move |column| {
                (0..6)
                    .rev()
                    .map(|row| 1 << (7 * row + column))
                    .find(|bit| (x | o) & bit == 0)
            });
            tops.flat_map(move |bit| [[x | bit, o], [x, o | bit]])
        };
        let is_fair =
            |words: &[u64; 2]| marks < 8 && words.iter().all(|word| word.count_ones() <= 4);
        stacks = stacks.into_iter().flat_map(add).filter(is_fair).collect();
    }
    layers
}

/// Higher is better for the player: a faster win, or a slower loss.
fn worth(forecast: Forecast, player: Player) -> i32 {
    let speed = 50 - i32::from(forecast.moves_left());
    forecast
        .winner()
        .map_or(0, |winner| if winner == player { speed } else { -speed })
}

fn random_opening(rng: &mut fastrand::Rng, moves: usize) -> ConnectFour {
    loop {
        let start = ConnectFour::start(PLAYERS[rng.usize(..2)]);
        if let Ok(position) =
            (0..moves).try_fold(start, |position, _| position.play(rng.usize(..7)))
            && !position.status().is_over()
        {
            return position;
        }
    }
}

#[test]
fn the_first_move_has_its_known_results() {
    for first in PLAYERS {
        let start = ConnectFour::start(first);
        assert_eq!(
            start.opening().unwrap().to_string(),
            format!("{first} wins in 41 moves")
        );
        let (wins, loses) = (Some(first), Some(first.other()));
        let winners =
            std::array::from_fn(|column| start.play(column).unwrap().opening().unwrap().winner());
        assert_eq!(winners, [loses, loses, None, wins, None, loses, loses]);
    }
}

#[test]
fn every_position_has_the_result_of_its_best_move_and_of_its_mirror_image() {
    for position in PLAYERS.into_iter().flat_map(layers).flatten() {
        let forecast = position.opening().unwrap();
        assert_eq!(position.mirrored().opening(), Some(forecast));
        let Status::ToMove(mover) = position.status() else {
            assert_eq!(
                (forecast.winner(), forecast.moves_left()),
                (position.status().winner(), 0)
            );
            continue;
        };
        let after = (0..7)
            .flat_map(|column| position.play(column))
            .flat_map(ConnectFour::opening);
        match after.max_by_key(|&after| worth(after, mover)) {
            Some(best) => assert_eq!(
                (forecast.winner(), forecast.moves_left()),
                (best.winner(), best.moves_left() + 1),
                "{position:?}"
            ),
            None => assert_eq!(position.moves_played(), 8),
        }
    }
}

#[test]
fn a_seeded_sample_is_solved_again() {
    let (mut rng, mut solver) = (inputs::rng(), Solver::new().without_openings());
    let after_eight = layers(Player::O).pop().unwrap();
    for _ in 0..100 {
        let position = after_eight[rng.usize(..after_eight.len())];
        assert_eq!(
            solver.forecast(&position.into(), u64::MAX).ok(),
            position.opening(),
            "{position:?}"
        );
    }
}

#[test]
fn the_solver_needs_no_node_and_hard_keeps_its_result_for_seven_moves() {
    let rng = &mut inputs::rng();
    for round in 0..2_000 {
        let position = random_opening(rng, round % 8);
        let (game, mover) = (Game::from(position), position.status().to_move().unwrap());
        let after = |cell: usize| position.play(cell % 7).unwrap().opening().unwrap();
        let mut solver = Solver::new();
        assert_eq!(solver.forecast(&game, 0).ok(), position.opening());
        assert_eq!(
            solver.forecasts(&game, 0),
            Ok(game.legal_moves().map(|cell| (cell, after(cell))).collect())
        );

        let most = game
            .legal_moves()
            .map(|cell| worth(after(cell), mover))
            .max();
        let best = (0..42).filter(|cell| {
            position.landing(cell % 7) == Some(*cell) && Some(worth(after(*cell), mover)) == most
        });
        assert_eq!(solver.best_moves(&game, 0), Ok(best.collect()));
        let chosen = Opponent::new(Difficulty::Hard, round as u64).choose(&game);
        assert_eq!(chosen.map(|cell| worth(after(cell), mover)), most);
    }
}

#[test]
fn the_table_keeps_its_size() {
    assert_eq!(
        include_bytes!(concat!(env!("OUT_DIR"), "/openings.bin")).len(),
        149_024
    );
}
