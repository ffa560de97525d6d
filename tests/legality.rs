//! `Grid::status` and `Rules::standing_batch`, on boards that come from play.
#![cfg(feature = "grid")]

mod support;

use fastrand::Rng;
use noughts::*;
use support::{inputs, play, reference};

fn standings(rules: Rules, bytes: &[u8]) -> Vec<Standing> {
    let mut standings = vec![Standing::Floating; bytes.len() / rules.cell_count()];
    rules.standing_batch(bytes, &mut standings).unwrap();
    standings
}

#[test]
fn under_gravity_the_winning_piece_is_on_top() {
    let tall = format!("{}OOXO.../XXXX..O", "......./".repeat(18));
    for (rules, text) in [
        (
            Rules::CONNECT_FOUR,
            "......./......./......./......./OOXO.../XXXX..O",
        ),
        (Rules::TIC_TAC_TOE.with_gravity(), "O../OXO/XXX"),
        (Rules::new(7, 20, 4).unwrap().with_gravity(), &tall),
    ] {
        let cells = reference::parse(text);
        let status = |rules| Grid::new(rules, &cells).unwrap().status();
        assert_eq!(status(rules), Err(Illegal::PlayedAfterWin));
        let without_gravity = Rules::new(rules.width(), rules.height(), rules.k()).unwrap();
        assert_eq!(status(without_gravity), Ok(Status::Won(Player::X)));
    }
}

/// The last boards of a random game that goes on for four moves after it is won.
fn overplayed(rng: &mut Rng, rules: Rules) -> Vec<Vec<Cell>> {
    let mut boards = vec![vec![Cell::Empty; rules.cell_count()]];
    let (mut cells, mut mover, mut moves_over) = (boards[0].clone(), rules.first(), 0);
    while let Some(cell) = rng
        .choice(reference::open_cells(rules, &cells))
        .filter(|_| moves_over <= 4)
    {
        cells[cell] = mover.into();
        mover = mover.other();
        moves_over +=
            u32::from(moves_over > 0 || reference::winner(rules, &cells) != Winner::Nobody);
        boards.push(cells.clone());
    }
    boards.split_off(boards.len().saturating_sub(7))
}

#[test]
fn games_that_go_on_after_a_win_are_judged_on_both_sides_of_64_cells() {
    let rng = &mut inputs::rng();
    for (width, height, k) in [
        (3, 3, 3),
        (7, 6, 4),
        (8, 8, 4),
        (8, 8, 5),
        (32, 2, 3),
        (13, 5, 4),
        (9, 9, 3),
        (15, 15, 5),
        (20, 14, 4),
    ] {
        for rules in inputs::every_option(Rules::new(width, height, k).unwrap()) {
            let boards: Vec<_> = (0..60).flat_map(|_| overplayed(rng, rules)).collect();
            let mut expected: Vec<_> = boards
                .iter()
                .map(|cells| play::standing(rules, cells))
                .collect();
            assert!(expected.contains(&Standing::PlayedAfterWin));
            for (cells, &expected) in boards.iter().zip(&expected) {
                let grid = Grid::new(rules, cells).unwrap();
                assert_eq!(Standing::from(grid.status()), expected, "{grid:?}");
                let lines = grid
                    .winning_lines()
                    .map(|line| (line.player(), line.cells().collect()));
                assert!(lines.eq(reference::runs(rules, cells)), "{grid:?}");
            }
            let mut bytes: Vec<_> = boards.concat().into_iter().map(u8::from).collect();
            for _ in 0..20 {
                let cell = rng.usize(..bytes.len());
                bytes[cell] = rng.u8(3..);
                expected[cell / rules.cell_count()] = Standing::Invalid;
            }
            assert_eq!(standings(rules, &bytes), expected, "{rules:?}");
        }
    }
}

#[test]
fn any_bad_byte_in_any_cell_makes_a_board_invalid() {
    for (width, height) in [(2, 2), (3, 3), (7, 6), (8, 8), (13, 5)] {
        let rules = Rules::new(width, height, 2).unwrap();
        for cell in 0..rules.cell_count() {
            let board =
                |byte| (0..rules.cell_count()).map(move |at| if at == cell { byte } else { 0 });
            let bytes: Vec<_> = (3..=255).flat_map(board).collect();
            assert_eq!(standings(rules, &bytes), [Standing::Invalid; 253]);
        }
    }
}
