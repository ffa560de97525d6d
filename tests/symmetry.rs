//! The eight symmetries, against turning and flipping coordinates.
#![cfg(feature = "grid")]

mod support;

use noughts::{Board, Player, Position, STATES, Symmetry};
use std::collections::HashSet;
use support::reference;

fn destination(by: Symmetry, cell: usize) -> usize {
    let (row, column) = (cell / 3, cell % 3);
    let (row, column) = match by {
        Symmetry::Identity => (row, column),
        Symmetry::Rotate90 => (column, 2 - row),
        Symmetry::Rotate180 => (2 - row, 2 - column),
        Symmetry::Rotate270 => (2 - column, row),
        Symmetry::FlipLeftRight => (row, 2 - column),
        Symmetry::FlipTopBottom => (2 - row, column),
        Symmetry::FlipDiagonal => (column, row),
        Symmetry::FlipAntiDiagonal => (2 - column, 2 - row),
    };
    row * 3 + column
}

#[test]
fn the_eight_form_a_group() {
    let then = |first: Symmetry, second: Symmetry| {
        let agrees = |both: &Symmetry| {
            (0..9).all(|cell| both.cell(cell) == second.cell(first.cell(cell).unwrap()))
        };
        let matches: Vec<_> = Symmetry::ALL.into_iter().filter(agrees).collect();
        assert_eq!(matches.len(), 1);
        matches[0]
    };
    for a in Symmetry::ALL {
        assert_eq!(
            [then(a, Symmetry::Identity), then(Symmetry::Identity, a)],
            [a; 2]
        );
        assert_eq!(
            [then(a, a.inverse()), then(a.inverse(), a)],
            [Symmetry::Identity; 2]
        );
        for (b, c) in Symmetry::ALL
            .into_iter()
            .flat_map(|b| Symmetry::ALL.map(|c| (b, c)))
        {
            assert_eq!(then(then(a, b), c), then(a, then(b, c)));
        }
        assert!((0..9).all(|cell| a.cell(cell) == Some(destination(a, cell))));
        assert_eq!([a.cell(9), a.cell(usize::MAX)], [None; 2]);
    }
}

#[test]
fn every_board_is_moved_and_made_canonical() {
    for board in (0..STATES).flat_map(Board::from_code) {
        let cells = reference::cells(board.code());
        let images = Symmetry::ALL.map(|by| {
            let mut moved = cells;
            (0..9).for_each(|cell| moved[destination(by, cell)] = cells[cell]);
            assert_eq!(board.transform(by).cells(), moved);
            (reference::code(&moved), by)
        });
        let (least, by) = board.canonical();
        assert_eq!(Some((least.code(), by)), images.into_iter().min());
    }
}

#[test]
fn there_are_765_legal_boards_up_to_symmetry() {
    let legal = (0..STATES).flat_map(Position::from_bits);
    let classes: HashSet<_> = legal
        .map(|position| position.board().canonical().0)
        .collect();
    let is_over = |board: &&Board| {
        Position::new(**board, Player::X)
            .unwrap()
            .status()
            .is_over()
    };
    assert_eq!(
        (classes.len(), classes.iter().filter(is_over).count()),
        (765, 138)
    );
}
