//! `Game::playout`, against exact odds.
#![cfg(feature = "alloc")]

mod support;

use noughts::*;
use std::collections::HashMap;
use support::{inputs, reference};

const ENDINGS: [Status; 3] = [Status::Won(Player::X), Status::Won(Player::O), Status::Draw];
const PLAYOUTS: u64 = 20_000;

/// The chance of each ending, by trying every game.
fn odds(rules: Rules, cells: &[Cell], known: &mut HashMap<Vec<Cell>, [f64; 3]>) -> [f64; 3] {
    if let Some(&odds) = known.get(cells) {
        return odds;
    }
    let status = reference::status(rules, cells).unwrap();
    let mut chances = ENDINGS.map(|ending| f64::from(ending == status));
    if let Status::ToMove(player) = status {
        let moves = reference::open_cells(rules, cells);
        for &cell in &moves {
            let mut after = cells.to_vec();
            after[cell] = player.into();
            for (chance, later) in chances.iter_mut().zip(odds(rules, &after, known)) {
                *chance += later / moves.len() as f64;
            }
        }
    }
    known.insert(cells.to_vec(), chances);
    chances
}

/// Gives the exact odds.
fn check(game: &mut Game) -> [f64; 3] {
    let expected = odds(game.rules(), game.grid().cells(), &mut HashMap::new());
    let before = (format!("{game:?}"), game.key());
    let results = Vec::from_iter((0..PLAYOUTS).map(|seed| game.playout(seed)));
    assert_eq!((format!("{game:?}"), game.key()), before);

    for (ending, chance) in ENDINGS.into_iter().zip(expected) {
        let count = results.iter().filter(|&&result| result == ending).count() as f64;
        let mean = chance * PLAYOUTS as f64;
        let deviation = (mean * (1.0 - chance)).abs().sqrt();
        assert!(
            (count - mean).abs() <= 4.5 * deviation + 0.01,
            "{count} for {mean}: {game:?}"
        );
    }
    // Only the seed and the cells matter, not the history or earlier playouts.
    let mut copy = Game::from_grid(game.grid()).unwrap();
    assert!(
        (0..100)
            .rev()
            .all(|seed| copy.playout(seed) == results[seed as usize])
    );
    expected
}

#[test]
fn whole_games_have_the_exact_odds() {
    let known = [737.0 / 1260.0, 121.0 / 420.0, 8.0 / 63.0];
    let found = check(&mut Game::new(Rules::TIC_TAC_TOE));
    assert!(
        found
            .iter()
            .zip(known)
            .all(|(found, known)| (found - known).abs() < 1e-9)
    );
    for (width, height, k) in [
        (3, 3, 3),
        (4, 2, 2),
        (5, 2, 3),
        (9, 1, 3),
        (2, 5, 4),
        (1, 1, 1),
    ] {
        for rules in inputs::every_option(Rules::new(width, height, k).unwrap()) {
            check(&mut Game::new(rules));
        }
    }
}

#[test]
fn endgames_have_the_exact_odds_on_both_sides_of_64_cells() {
    let rng = &mut inputs::rng();
    for (width, height, k) in [(7, 6, 4), (8, 8, 5), (32, 2, 4), (13, 5, 5), (9, 9, 5)] {
        let mut open_ended = 0;
        for rules in inputs::every_option(Rules::new(width, height, k).unwrap()) {
            // Avoiding wins leaves many threats for the last moves.
            let mut game = Game::new(rules);
            while game.history().len() + 8 < rules.cell_count() {
                let player = game.status().to_move().unwrap();
                let quiet = game
                    .legal_moves()
                    .filter(|&cell| !game.would_win(cell, player));
                match rng.choice(Vec::from_iter(quiet)) {
                    Some(cell) => drop(game.play(cell)),
                    None => game = Game::new(rules),
                }
            }
            open_ended += u32::from(check(&mut game).iter().all(|&chance| chance < 0.9));
        }
        assert!(open_ended >= 3, "{width}x{height}: {open_ended}");
    }
}

#[test]
fn a_finished_game_gives_its_own_status() {
    let mut game = Game::from_moves(Rules::TIC_TAC_TOE, 0..7).unwrap();
    assert_eq!(game.playout(0), Status::Won(Player::X));
}
