//! Ultimate tic-tac-toe: whole random games, and counting the sequences of moves.

use crate::timing::{Group, scaled, time};
use board_game::board::{Board as _, Outcome, Player as Side};
use board_game::games::sttt::{Coord, STTTBoard};
use board_game::util::game_stats::perft_naive;
use noughts::{Player, Status, Ultimate};
use rand::{Rng, SeedableRng, rngs::SmallRng};
use std::hint::black_box;

const DEPTH: u32 = 5;

fn sequences(game: Ultimate, depth: u32) -> u64 {
    match depth {
        1 => game.legal_moves().len() as u64,
        _ => game
            .legal_moves()
            .map(|(board, cell)| sequences(game.play(board, cell).unwrap(), depth - 1))
            .sum(),
    }
}

/// The peer draws the moves, and both must agree on which are legal and on the end.
fn check_agreement(rng: &mut SmallRng) {
    let (mut ours, mut theirs) = (Ultimate::start(Player::X), STTTBoard::default());
    while let Ok(coord) = theirs.random_available_move(rng) {
        let moves = (0..9).flat_map(|board| (0..9).map(move |cell| (board, cell)));
        let is_legal = |&(board, cell): &(usize, usize)| {
            theirs
                .is_available_move(Coord::from_oo(board as u8, cell as u8))
                .unwrap()
        };
        assert!(ours.legal_moves().eq(moves.filter(is_legal)));
        ours = ours.play(coord.om().into(), coord.os().into()).unwrap();
        theirs.play(coord).unwrap();
    }
    let expected = match theirs.outcome() {
        Some(Outcome::WonBy(Side::A)) => Status::Won(Player::X),
        Some(Outcome::WonBy(Side::B)) => Status::Won(Player::O),
        _ => Status::Draw,
    };
    assert_eq!(ours.status(), expected);
}

pub fn race(group: &mut Group<'_>) {
    let (start, rng) = (Ultimate::start(Player::X), &mut SmallRng::seed_from_u64(9));
    (0..scaled(2_000)).for_each(|_| check_agreement(rng));
    let count = sequences(start, DEPTH);
    assert_eq!(count, perft_naive(&STTTBoard::default(), DEPTH));

    // No game is played twice, so a branch predictor cannot learn them.
    let mut seeds = 0..;
    time(group, "playout", 1, || {
        seeds.next().map(|seed| black_box(start).playout(seed))
    });
    time(group, "board-game playout", 1, || {
        let mut board = black_box(STTTBoard::default());
        while let Ok(coord) = board.random_available_move(rng) {
            board.play(coord).unwrap();
        }
        board.outcome()
    });
    time(group, "nth", 1, || {
        let mut game = black_box(start);
        while !game.status().is_over() {
            let mut moves = game.legal_moves();
            let (board, cell) = moves
                .nth(rng.gen_range(0..moves.len() as u32) as usize)
                .unwrap();
            game = game.play(board, cell).unwrap();
        }
        game.status()
    });
    time(group, "sequences", count as usize, || {
        sequences(black_box(start), DEPTH)
    });
    time(group, "board-game sequences", count as usize, || {
        perft_naive(&black_box(STTTBoard::default()), DEPTH)
    });
}
