//! `Opponent` at ultimate tic-tac-toe, against a full search of the endings.
#![cfg(all(feature = "search", feature = "ultimate"))]

mod support;

use noughts::Difficulty::{Easy, Hard, Medium};
use noughts::{Game, Opponent, Player, Rules, Status, Ultimate};
use support::{inputs, matches::share_at_ultimate};

/// Each unfinished position of some random games, under both tie-breaks and with either player first.
fn positions(games: usize) -> Vec<Ultimate> {
    let (mut rng, mut positions) = (inputs::rng(), Vec::new());
    let o_first = Ultimate::start(Player::O);
    for mut game in [Ultimate::default(), o_first.with_most_boards_winning()].repeat(games / 2) {
        while let Some((board, cell)) = rng.choice(game.legal_moves()) {
            positions.push(game);
            game = game.play(board, cell).unwrap();
        }
    }
    positions
}

fn after(game: Ultimate, (board, cell): (usize, usize)) -> Ultimate {
    game.play(board, cell).unwrap()
}

/// 1 if the player wins within so many moves, −1 if they lose, and otherwise 0.
fn value(game: Ultimate, player: Player, moves: u32) -> i32 {
    let values = game
        .legal_moves()
        .map(|played| value(after(game, played), player, moves - 1));
    match game.status() {
        Status::Won(winner) => 2 * i32::from(winner == player) - 1,
        Status::ToMove(mover) if moves > 0 && mover == player => values.max().unwrap(),
        Status::ToMove(_) if moves > 0 => values.min().unwrap(),
        _ => 0,
    }
}

#[test]
fn a_win_is_taken_and_none_is_given_away_even_with_no_time() {
    let mut seen = [0; 3];
    for game in positions(60) {
        let mover = game.status().to_move().unwrap();
        let best = value(game, mover, 2);
        let is_sharp = game
            .legal_moves()
            .any(|played| value(after(game, played), mover, 1) != 0);
        if !is_sharp {
            continue;
        }
        seen[(best + 1) as usize] += 1;
        for difficulty in [Easy, Medium, Hard] {
            let chosen = Opponent::new(difficulty, game.key()).choose_ultimate_until(game, || true);
            if difficulty != Easy || best == 1 {
                assert_eq!(
                    value(after(game, chosen.unwrap()), mover, 1),
                    best,
                    "{game}"
                );
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn hard_plays_an_ending_perfectly_and_stops_when_it_is_proved() {
    let cells_left = |game: &Ultimate| {
        let empty = |board| game.board(board).unwrap().empty_cells().len();
        game.open_boards().into_iter().map(empty).sum::<usize>()
    };
    let endings = Vec::from_iter(
        positions(100)
            .into_iter()
            .filter(|game| cells_left(game) <= 9),
    );
    assert!(endings.len() > 100);
    for game in endings {
        let mover = game.status().to_move().unwrap();
        let chosen = Opponent::new(Hard, 1).choose_ultimate_until(game, || false);
        assert_eq!(
            value(after(game, chosen.unwrap()), mover, 9),
            value(game, mover, 9),
            "{game}"
        );
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let [easy, medium, hard] = [Easy, Medium, Hard].map(|difficulty| Some((difficulty, 1)));
    let shares = [
        (60, [easy, None]),
        (40, [medium, easy]),
        (6, [hard, medium]),
    ];
    let shares = shares.map(|(games, players)| share_at_ultimate(games, players));
    assert!(shares.iter().all(|&share| share > 0.7), "{shares:?}");
}

#[test]
fn only_hard_asks_the_clock_and_never_after_it_has_stopped() {
    for (difficulty, wanted) in [(Easy, 0), (Medium, 0), (Hard, 500)] {
        let mut calls = 0;
        Opponent::new(difficulty, 1).choose_ultimate_until(Ultimate::default(), || {
            calls += 1;
            calls >= 500
        });
        assert_eq!(calls, wanted);
    }
}

#[test]
fn a_long_search_keeps_to_the_limit_on_memory() {
    let counted = allocation_counter::measure(|| {
        let mut opponent = Opponent::new(Hard, 1).with_effort(20);
        opponent.choose(&Game::from_moves(Rules::GOMOKU, [112, 113]).unwrap());
        assert!(opponent.choose_ultimate(Ultimate::default()).is_some());
    });
    assert!(
        (4 << 20..=16 << 20).contains(&counted.bytes_max),
        "{counted:?}"
    );
}
