//! Perfect play, against plain minimax.
#![cfg(all(feature = "book", feature = "grid"))]

mod support;

use noughts::{Board, Cell, Player, Position, STATES, Status};
use std::collections::HashMap;
use support::reference::{self, PLAYERS, Solution};

#[test]
fn every_position_matches_minimax() {
    for first in PLAYERS {
        let mut solved = HashMap::new();
        reference::minimax(first, [Cell::Empty; 9], &mut solved);
        assert_eq!(solved.len(), 5_478);
        for (cells, solution) in solved {
            let position = Position::new(Board::from_cells(cells), first).unwrap();
            let ours = Solution {
                winner: position.forecast().winner(),
                moves_left: position.forecast().moves_left(),
                best_moves: position.best_moves().iter().collect(),
            };
            assert_eq!(ours, solution, "{position:?}");
        }
    }
}

#[test]
fn forecasts_have_the_known_counts() {
    let forecasts = || {
        (0..STATES)
            .flat_map(Position::from_bits)
            .map(Position::forecast)
    };
    let count = |winner| {
        forecasts()
            .filter(|forecast| forecast.winner() == winner)
            .count()
    };
    assert_eq!(
        [Some(Player::X), None, Some(Player::O)].map(count),
        [2_936, 1_068, 1_474]
    );
}

#[test]
fn no_sequence_of_replies_beats_the_book() {
    fn explore(position: Position, book: Player) {
        assert_ne!(position.status(), Status::Won(book.other()), "{position:?}");
        let moves = if position.status() == Status::ToMove(book) {
            position.best_moves()
        } else {
            position.legal_moves()
        };
        assert_eq!(moves.is_empty(), position.status().is_over());
        moves
            .iter()
            .for_each(|cell| explore(position.play(cell).unwrap(), book));
    }
    for first in PLAYERS {
        PLAYERS
            .into_iter()
            .for_each(|book| explore(Position::start(first), book));
    }
}
