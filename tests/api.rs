//! The conveniences of the API: borrowing, operators, switches and error sources.
#![cfg(feature = "search")]

use noughts::{
    BatchError, ConnectFour, Game, Illegal, MoveError, ParseGameError, Player, PositionError,
};
use noughts::{Rules, SolveError, Solver, Status, Tally, has_won_batch};
use std::error::Error;

#[test]
fn a_game_can_be_changed_while_one_of_its_iterators_is_in_scope() {
    for text in ["connect-four", "gomoku", "40x40,k=4", "40x40,k=4,gravity"] {
        let mut game = Game::new(text.parse().unwrap());
        if let Some(cell) = game.legal_moves().next() {
            game.play(cell).unwrap();
        }
        if let Some(cell) = game.moves_near(1).next() {
            game.play(cell).unwrap();
        }
        if let Some(cell) = game.history().next() {
            assert_eq!(game.play(cell), Err(MoveError::Taken));
        }
        assert_eq!(game.history().len(), 2);
    }
    let mut game = Game::from_moves(Rules::TIC_TAC_TOE, [0, 3, 1, 4]).unwrap();
    if let Some(cell) = game.winning_moves(Player::X).next() {
        game.play(cell).unwrap();
    }
    assert_eq!(game.status(), Status::Won(Player::X));
}

#[test]
fn a_false_flag_turns_its_rule_off() {
    let plain = Rules::new(7, 6, 4).unwrap();
    assert_eq!(Rules::CONNECT_FOUR.with_gravity_if(false), plain);
    let exact = Rules::CONNECT_FOUR.with_exact_length();
    assert_eq!(exact.with_exact_length_if(false), Rules::CONNECT_FOUR);
    assert_eq!(exact.with_gravity_if(false), plain.with_exact_length());
    assert_eq!(Rules::RENJU.with_renju_if(false), Ok(Rules::GOMOKU));
}

#[test]
fn tallies_add_and_saturate() {
    let mut game = Game::new(Rules::TIC_TAC_TOE);
    let (a, b) = (game.playouts(100, 1), game.playouts(50, 2));
    assert_eq!((a + b).games(), 150);
    assert_eq!(
        (a + b).wins(!Player::X),
        a.wins(Player::O) + b.wins(Player::O)
    );
    assert_eq!([a, b].into_iter().sum::<Tally>(), a + b);

    let mut won = Game::from_moves(Rules::TIC_TAC_TOE, [0, 3, 1, 4, 2]).unwrap();
    let most = won.playouts(u32::MAX, 0) + a;
    assert_eq!((most.wins(Player::X), most.games()), (u32::MAX, u32::MAX));
}

#[test]
fn the_solver_takes_any_closure_as_its_stop() {
    let (game, mut solver) = (Game::new(Rules::new(6, 6, 5).unwrap()), Solver::new());
    let mut polls = 0;
    let stopped = solver.forecast_until(&game, u64::MAX, || {
        polls += 1;
        polls == 3
    });
    assert_eq!((stopped, polls), (Err(SolveError::OutOfNodes), 3));
    let by_reference: &mut dyn FnMut() -> bool = &mut || true;
    assert!(
        solver
            .best_moves_until(&game, u64::MAX, by_reference)
            .is_err()
    );
}

#[test]
fn an_error_that_wraps_another_gives_it_as_its_source() {
    fn source<T: Error + Copy + 'static>(error: &dyn Error) -> Option<T> {
        error.source()?.downcast_ref().copied()
    }
    let replay = Game::from_moves(Rules::TIC_TAC_TOE, [4, 4]).unwrap_err();
    assert_eq!(source(&replay), Some(MoveError::Taken));
    let parse: ParseGameError = Game::parse(Rules::TIC_TAC_TOE, "XX./.../...").unwrap_err();
    assert_eq!(source(&parse), Some(Illegal::WrongCounts));
    let masks: PositionError = ConnectFour::from_masks(1, 0, Player::X).unwrap_err();
    assert_eq!(source(&masks), Some(Illegal::Floating));
    let batch = has_won_batch(&[0], &mut []).unwrap_err();
    assert_eq!(source(&batch).map(BatchError::UnequalLengths), Some(batch));
    let record = Game::from_record(Rules::GOMOKU, "h8 h8", noughts::text::Style::new());
    assert_eq!(source(&record.unwrap_err()), Some(MoveError::Taken));
}
