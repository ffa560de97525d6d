//! `GameState` on all four games: the published perft counts, and the laws of the trait.
#![cfg(all(feature = "alloc", feature = "ultimate"))]

use fastrand::Rng;
use noughts::{ConnectFour, Game, GameState, Player, Position, Rules, Status, Ultimate};
use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;

fn perft(state: &mut impl GameState, depth: u32) -> u64 {
    let actions = Vec::from_iter(state.legal_actions());
    if depth == 1 {
        return actions.len() as u64;
    }
    let after = |action| {
        let undo = state.apply(action).unwrap();
        let count = perft(state, depth - 1);
        state.revert(undo);
        count
    };
    actions.into_iter().map(after).sum()
}

#[test]
fn the_counts_of_sequences_are_the_published_ones() {
    assert_eq!(perft(&mut Position::default(), 9), 127_872);
    assert_eq!(perft(&mut Game::new(Rules::TIC_TAC_TOE), 9), 127_872);
    assert_eq!(perft(&mut ConnectFour::default(), 7), 823_536);
    assert_eq!(perft(&mut Game::new(Rules::CONNECT_FOUR), 7), 823_536);
    assert_eq!(perft(&mut Ultimate::default(), 4), 55_080);
}

/// Plays random games, and tries every action at every step.
fn check_laws<G: GameState + Eq + Hash + Debug>(start: G, games: u64) {
    let mut by_key = HashMap::new();
    for seed in 0..games {
        let (mut state, mut rng) = (start.clone(), Rng::with_seed(seed));
        loop {
            let (before, legal) = (state.clone(), Vec::from_iter(state.legal_actions()));
            let tried = (0..state.action_count() + 2).chain([usize::MAX]);
            let accepted =
                tried.filter(|&action| state.apply(action).map(|undo| state.revert(undo)).is_ok());
            assert_eq!(Vec::from_iter(accepted), legal, "{before:?}");
            assert_eq!(state.legal_actions().count(), legal.len());
            assert_eq!(
                state.legal_actions().nth(legal.len() / 2),
                legal.get(legal.len() / 2).copied()
            );

            let ending = state.rollout(seed);
            assert!(ending.is_over() && ending == state.rollout(seed));
            assert_eq!(
                (&state, state.key(), state.status()),
                (&before, before.key(), before.status())
            );
            assert_eq!(*by_key.entry(state.key()).or_insert(before), state);
            let Some(action) = rng.choice(legal) else {
                assert_eq!(state.status(), ending);
                break;
            };
            state.apply(action).unwrap();
        }
    }
}

#[test]
fn every_game_keeps_the_laws() {
    check_laws(Position::start(Player::O), 300);
    check_laws(ConnectFour::default(), 100);
    check_laws(Ultimate::default(), 30);
    for rules in [
        "tic-tac-toe",
        "connect-four",
        "5x5,k=3,exact",
        "renju",
        "renju,gravity",
        "9x9,k=4,gravity",
        "35x3,k=3",
    ] {
        check_laws(Game::new(rules.parse().unwrap()), 4);
    }
}

#[test]
fn a_rollout_of_tic_tac_toe_has_the_exact_odds() {
    // Uniform play gives X 737 of 1,260 games, O 363, and 160 draws.
    let count = |wanted| {
        (0..126_000)
            .filter(|&seed| Position::default().rollout(seed) == wanted)
            .count()
    };
    assert!(count(Status::Won(Player::X)).abs_diff(73_700) < 800);
    assert!(count(Status::Draw).abs_diff(16_000) < 550);
}
