//! What `Difficulty::Hard` promises where the solver does not finish. `cases/tactics.jsonl` is
//! model-labelled.
#![cfg(feature = "search")]

mod support;

use fastrand::Rng;
use noughts::*;
use serde_json::Value;
use std::collections::HashSet;
use support::inputs;

const MOST_FOURS: u8 = 8;

fn hard(game: &Game, seed: u64) -> usize {
    Opponent::new(Difficulty::Hard, seed).choose(game).unwrap()
}

/// Whether the mover wins by at most so many fours, found by trying every legal move.
fn wins_by_fours(game: &mut Game, fours: u8, failed: &mut HashSet<(u64, u8)>) -> bool {
    let Some(mover) = game.status().to_move() else {
        return false;
    };
    if game.winning_moves(mover).next().is_some() {
        return true;
    }
    if fours == 0 || !failed.insert((game.key(), fours)) {
        return false;
    }
    Vec::from_iter(game.legal_moves()).into_iter().any(|cell| {
        game.play(cell).unwrap();
        let block = game.winning_moves(mover).next();
        let wins = block.is_some_and(|block| {
            game.winning_moves(mover.other()).next().is_none() && {
                game.play(block).unwrap();
                let wins = wins_by_fours(game, fours - 1, failed);
                game.undo();
                wins
            }
        });
        game.undo();
        wins
    })
}

fn fewest_fours(game: &Game) -> Option<u8> {
    let (mut game, mut failed) = (game.clone(), HashSet::new());
    (0..=MOST_FOURS).find(|&fours| wins_by_fours(&mut game, fours, &mut failed))
}

fn after(game: &Game, cell: usize) -> Game {
    let mut game = game.clone();
    game.play(cell).unwrap();
    game
}

/// Rules that the solver refuses, and how many random moves give them some tactics.
fn unsolved_rules() -> [(Rules, usize); 6] {
    let plain = |width, height, k| Rules::new(width, height, k).unwrap();
    [
        (plain(9, 9, 5), 34),
        (plain(10, 9, 5).with_exact_length(), 38),
        (plain(11, 6, 4), 14),
        (plain(9, 9, 6).with_first(Player::O), 44),
        (plain(12, 7, 4).with_gravity(), 24),
        (Rules::CONNECT_FOUR.with_exact_length(), 16),
    ]
}

/// Endless positions in which neither player can win at once.
fn quiet_positions(rules: Rules, moves: usize, rng: &mut Rng) -> impl Iterator<Item = Game> {
    let is_quiet = |game: &Game| {
        let has_no_win = |player| game.winning_moves(player).next().is_none();
        !game.status().is_over() && has_no_win(Player::X) && has_no_win(Player::O)
    };
    let position = move || {
        (0..moves + rng.usize(..2)).try_fold(Game::new(rules), |game, _| {
            let mut cells = Vec::from_iter(game.legal_moves());
            rng.shuffle(&mut cells);
            cells
                .into_iter()
                .map(|cell| after(&game, cell))
                .find(is_quiet)
        })
    };
    std::iter::repeat_with(position).flatten()
}

/// Hard attacks, and the other player blocks each four. It must win within so many fours.
fn check_attack(mut game: Game, fours: u8) {
    let (start, mover) = (game.clone(), game.status().to_move().unwrap());
    for _ in 0..=fours {
        if game.play(hard(&game, 0)) == Ok(Status::Won(mover)) {
            return;
        }
        let block = game.winning_moves(mover).next();
        game.play(block.unwrap_or_else(|| panic!("no four from {start:?}")))
            .unwrap();
    }
    panic!("more than {fours} fours from {start:?}");
}

#[test]
fn it_wins_by_the_fewest_fours() {
    let mut longest = 0;
    for (rules, moves) in unsolved_rules() {
        let rng = &mut inputs::rng();
        let won = quiet_positions(rules, moves, rng).filter_map(|game| {
            let fours = fewest_fours(&game).filter(|&fours| fours >= 3)?;
            Some((game, fours))
        });
        for (game, fours) in won.take(25) {
            check_attack(game, fours);
            longest = longest.max(fours);
        }
    }
    assert_eq!(longest, MOST_FOURS);
}

#[test]
fn it_leaves_no_win_by_fours_that_some_move_prevents() {
    for (rules, moves) in unsolved_rules() {
        let leaves_win = |game: &Game, cell| fewest_fours(&after(game, cell)).is_some();
        let is_in_danger = |game: &Game| {
            fewest_fours(game).is_none()
                && leaves_win(game, game.legal_moves().next().unwrap())
                && game.legal_moves().any(|cell| !leaves_win(game, cell))
        };
        let rng = &mut inputs::rng();
        for game in quiet_positions(rules, moves, rng)
            .filter(is_in_danger)
            .take(8)
        {
            assert!(!leaves_win(&game, hard(&game, 0)), "{game:?}");
        }
    }
}

fn cases() -> impl Iterator<Item = (Value, Vec<usize>)> {
    include_str!("cases/tactics.jsonl").lines().map(|line| {
        let case: Value = serde_json::from_str(line).unwrap();
        let moves = serde_json::from_value(case["moves"].clone()).unwrap();
        (case, moves)
    })
}

#[test]
fn it_plays_the_good_move_of_each_case() {
    for (case, moves) in cases() {
        let game = Game::from_moves(Rules::GOMOKU, moves).unwrap();
        for seed in 0..4 {
            let cell = Value::from(hard(&game, seed));
            assert!(
                case["good"].as_array().unwrap().contains(&cell),
                "{cell} in {case}"
            );
        }
    }
}

#[test]
fn far_moves_on_a_huge_board_hide_no_win() {
    let rules = Rules::new(1000, 1000, 5).unwrap();
    let (_, moves) = cases().next().unwrap();
    let fours = fewest_fours(&Game::from_moves(Rules::GOMOKU, moves.clone()).unwrap()).unwrap();
    let moved = moves.iter().map(|cell| cell / 15 * 1000 + cell % 15);
    let far = (1..=6).map(|step| step * 150_150);
    check_attack(Game::from_moves(rules, moved.chain(far)).unwrap(), fours);
}

/// Black has two open twos, which would meet at h8. White has a blocked three that points there.
const TRAP: &str = "f8 j10 g8 k11 h6 l12 h7 d10 m13 e5 a1 j4";

#[test]
fn in_renju_white_forces_black_onto_a_forbidden_point() {
    let record = format!("{TRAP} o1");
    let mut game = Game::from_record(Rules::RENJU, &record, text::Notation::Letters).unwrap();
    game.play(hard(&game, 0)).unwrap();
    assert!(
        game.winning_moves(Player::O).eq([112]) && game.foul(112).is_some(),
        "{game:#}"
    );
    game.play(hard(&game, 0)).unwrap();
    assert_eq!(game.play(hard(&game, 0)), Ok(Status::Won(Player::O)));
}

#[test]
fn in_renju_black_sees_that_coming() {
    let game = Game::from_record(Rules::RENJU, TRAP, text::Notation::Letters).unwrap();
    let is_trapped = |cell| {
        let game = after(&game, cell);
        game.legal_moves().any(|four| {
            let game = after(&game, four);
            game.winning_moves(Player::O)
                .any(|block| game.foul(block).is_some())
        })
    };
    assert!(game.legal_moves().filter(|&cell| is_trapped(cell)).count() > 150);
    assert!((0..4).all(|seed| !is_trapped(hard(&game, seed))));
}
