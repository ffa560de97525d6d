//! `Rules` and `Grid`, against the reference and the known counts.
#![cfg(feature = "grid")]

mod support;

use fastrand::Rng;
use noughts::*;
use support::reference::{self, PLAYERS};
use support::{inputs, play};

fn check(rules: Rules, cells: &[Cell]) {
    let grid = Grid::new(rules, cells).unwrap();
    let runs = reference::runs(rules, cells);
    assert_eq!(grid.winner(), reference::winner(rules, cells), "{grid:?}");
    let expected = play::standing(rules, cells);
    assert_eq!(Standing::from(grid.status()), expected, "{grid:?}");
    assert_eq!(grid.to_string(), reference::text(cells, rules.width()));
    let lines: Vec<_> = grid
        .winning_lines()
        .map(|line| (line.player(), line.cells().collect()))
        .collect();
    assert_eq!(lines, runs, "{grid:?}");

    let bytes: Vec<_> = cells.iter().map(|&cell| cell as u8).collect();
    assert_eq!(Grid::from_bytes(rules, &bytes), Ok(grid));
    let mut standing = [Standing::Invalid];
    rules.standing_batch(&bytes, &mut standing).unwrap();
    assert_eq!(standing, [expected], "{grid:?}");
    let through_bytes = |cell| Grid::winner_through_bytes(rules, &bytes, cell);
    assert!((0..=cells.len()).all(|cell| through_bytes(cell) == grid.winner_through(cell)));

    let mut winners = vec![None; cells.len()];
    for (player, run) in runs {
        run.iter().for_each(|&cell| winners[cell] = Some(player));
    }
    assert!(
        (0..cells.len())
            .map(|cell| grid.winner_through(cell).unwrap())
            .eq(winners),
        "{grid:?}"
    );
}

/// Counts through every way to fill the cells.
fn for_each_board(len: usize, mut visit: impl FnMut(&[Cell])) {
    let mut cells = vec![Cell::Empty; len];
    loop {
        visit(&cells);
        let Some(carry) = cells.iter().position(|&cell| cell != Cell::O) else {
            return;
        };
        cells[..carry].fill(Cell::Empty);
        cells[carry] = if cells[carry] == Cell::X {
            Cell::O
        } else {
            Cell::X
        };
    }
}

#[test]
fn every_board_of_up_to_nine_cells_under_all_rules() {
    for (width, height) in
        (1..=9).flat_map(|width| (1..=9 / width).map(move |height| (width, height)))
    {
        for k in 1..=width.max(height) {
            for rules in inputs::every_option(Rules::new(width, height, k).unwrap()) {
                for_each_board(width * height, |cells| check(rules, cells));
            }
        }
    }
}

#[test]
fn every_3x3_grid_converts_to_the_position_that_the_reference_gives() {
    for code in 0..STATES {
        let cells = reference::cells(code);
        assert_eq!(
            Grid::square(&cells).unwrap().winner(),
            reference::winner_of_code(code)
        );
        for first in PLAYERS {
            let rules = Rules::TIC_TAC_TOE.with_first(first);
            let position = Position::try_from(Grid::new(rules, &cells).unwrap());
            let expected = reference::status(rules, &cells).map_err(PositionError::Illegal);
            assert_eq!(
                position.map(|position| (
                    position.board().code(),
                    position.first(),
                    position.status()
                )),
                expected.map(|status| (code, first, status))
            );
        }
    }
    for rules in [
        Rules::TIC_TAC_TOE.with_gravity(),
        Rules::new(3, 3, 2).unwrap(),
        Rules::new(9, 1, 3).unwrap(),
    ] {
        let grid = Grid::new(rules, &[Cell::Empty; 9]).unwrap();
        assert_eq!(Position::try_from(grid), Err(PositionError::OtherRules));
    }
}

#[test]
fn legal_boards_have_the_known_counts() {
    for (width, height, k, expected) in [
        (4, 3, 3, 111_973),
        (4, 4, 3, 6_036_001),
        (4, 4, 4, 9_722_011),
    ] {
        let rules = Rules::new(width, height, k).unwrap();
        let mut legal = 0;
        for_each_board(width * height, |cells| {
            legal += u32::from(Grid::new(rules, cells).unwrap().status().is_ok())
        });
        assert_eq!(legal, expected, "{rules:?}");
    }
}

/// Draws a run of about k from anywhere, as far as the edge. With `wraps` it goes on round the
/// edge, as it would in a flat array, which must not count.
fn draw_run(rng: &mut Rng, rules: Rules, cells: &mut [Cell]) {
    let (down, right) = [(0, 1), (1, 0), (1, 1), (1, -1)][rng.usize(..4)];
    let (mark, wraps) = (PLAYERS[rng.usize(..2)].into(), rng.u8(..4) == 0);
    let k = rules.k();
    let row = rng.usize(
        ..=rules
            .height()
            .saturating_sub(down * k)
            .min(rules.height() - 1),
    );
    let column = rng.usize(..rules.width()) as isize;
    for step in 0..rng.usize(k - 1..=k + 1) {
        let column = column + right * step as isize;
        let cell = ((row + down * step) * rules.width()).wrapping_add_signed(column);
        if cell < cells.len() && (wraps || (0..rules.width() as isize).contains(&column)) {
            cells[cell] = mark;
        }
    }
}

#[test]
fn runs_near_k_are_judged_on_both_sides_of_every_block_size() {
    let rng = &mut inputs::rng();
    let mut winners = [0; 4];
    for _ in 0..6_000 {
        let rules = inputs::random_rules(rng, 20_000);
        let mut cells = vec![Cell::Empty; rules.cell_count()];
        if rng.u8(..4) == 0 {
            // Nearly all one mark: long runs everywhere, and most of them just too short.
            let gaps = rng.usize(2..=rules.k() + 1);
            cells.fill_with(|| {
                if rng.usize(..gaps) == 0 {
                    Cell::O
                } else {
                    Cell::X
                }
            });
        }
        (0..rng.usize(1..6)).for_each(|_| draw_run(rng, rules, &mut cells));
        check(rules, &cells);
        winners[Grid::new(rules, &cells).unwrap().winner() as usize] += 1;
    }
    assert!(winners.iter().all(|&count| count > 300), "{winners:?}");
}

#[test]
fn a_lone_line_is_found_wherever_it_lies() {
    for (width, height, k) in [
        (15, 15, 5),
        (8, 8, 5),
        (64, 1, 33),
        (2, 32, 9),
        (7, 6, 4),
        (17, 17, 17),
        (33, 29, 13),
        (270, 15, 14),
    ] {
        let rules = Rules::new(width, height, k).unwrap();
        for start in 0..width * height {
            for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                let at = |step: usize| {
                    rules.cell(
                        start / width + down * step,
                        (start % width).checked_add_signed(right * step as isize)?,
                    )
                };
                let Some(line) = (0..k).map(at).collect::<Option<Vec<_>>>() else {
                    continue;
                };
                let mut cells = vec![Cell::Empty; width * height];
                line.iter().for_each(|&cell| cells[cell] = Cell::O);
                assert_eq!(
                    Grid::new(rules, &cells).unwrap().winner(),
                    Winner::O,
                    "{line:?}"
                );
                cells[line[start % k]] = Cell::X;
                assert_eq!(
                    Grid::new(rules, &cells).unwrap().winner(),
                    Winner::Nobody,
                    "{line:?}"
                );
            }
        }
    }
}

#[test]
fn the_largest_board_is_judged() {
    let mut cells = vec![Cell::Empty; 4096 * 4096];
    (1..=4096).for_each(|row| cells[row * 4095] = Cell::O);
    let grid = Grid::square(&cells).unwrap();
    assert_eq!(grid.winner(), Winner::O);
    assert_eq!(grid.winner_through(4095), Ok(Some(Player::O)));
    assert!(
        grid.winning_lines()
            .map(|line| (line.start(), line.end()))
            .eq([(4095, 4095 * 4096)])
    );
}

#[test]
fn any_board_splits_into_its_lines() {
    let rng = &mut inputs::rng();
    for (width, height) in (1..=6).flat_map(|width| (1..=6).map(move |height| (width, height))) {
        let cells: Vec<_> = (0..width * height)
            .flat_map(|_| Cell::try_from(rng.u8(..3)))
            .collect();
        // Cells with the same key lie on one line.
        let lines_by = |key: &dyn Fn(usize, usize) -> usize| {
            let key = |cell: usize| key(cell / width, cell % width);
            let firsts =
                (0..cells.len()).filter(|&cell| (0..cell).all(|earlier| key(earlier) != key(cell)));
            let line = |first| {
                (0..cells.len())
                    .filter(|&cell| key(cell) == key(first))
                    .map(|cell| cells[cell])
                    .collect()
            };
            firsts.map(line).collect::<Vec<Vec<_>>>()
        };
        for k in 1..=width.max(height) {
            let grid = Grid::new(Rules::new(width, height, k).unwrap(), &cells).unwrap();
            assert!(grid.rows().map(Vec::from_iter).eq(lines_by(&|row, _| row)));
            assert!(
                grid.columns()
                    .map(Vec::from_iter)
                    .eq(lines_by(&|_, column| column))
            );
            let mut diagonals = [
                lines_by(&|row, column| 9 + row - column),
                lines_by(&|row, column| row + column),
            ]
            .concat();
            diagonals.retain(|diagonal| diagonal.len() >= k);
            assert!(grid.diagonals().map(Vec::from_iter).eq(diagonals));
        }
    }
}

#[test]
fn errors_name_the_value_and_the_limit() {
    let rules = |width, height, k| Rules::new(width, height, k).unwrap_err().to_string();
    assert_eq!(rules(0, 3, 3), "width 0 is outside 1 to 4096");
    assert_eq!(rules(3, 4097, 3), "height 4097 is outside 1 to 4096");
    assert_eq!(rules(7, 6, 8), "k = 8 is outside 1 to 7, the longer side");
    assert_eq!(rules(7, 6, 0), "k = 0 is outside 1 to 7, the longer side");
    assert_eq!(
        Rules::square(usize::MAX),
        Err(RulesError::Width(usize::MAX))
    );
    assert_eq!(Rules::square(65_536 + 3), Err(RulesError::Width(65_539)));
    assert_eq!(Rules::GOMOKU.cell(usize::MAX, usize::MAX), None);
    assert_eq!(Rules::GOMOKU.cell(0, 15), None);
    assert_eq!(Rules::GOMOKU.coordinates(225), None);

    let bytes = |bytes| {
        Grid::from_bytes(Rules::square(2).unwrap(), bytes)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(bytes(&[0; 5]), "5 cells given, but the board has 4");
    assert_eq!(
        bytes(&[0, 2, 3, 9]),
        "cell 2: invalid cell value 3: expected 0, 1 or 2"
    );
    for len in [0, 8, 10, 4097 * 4097] {
        assert_eq!(
            Grid::square(&vec![Cell::X; len]),
            Err(GridError::NotSquare { len })
        );
    }
    let through = |bytes, cell| Grid::winner_through_bytes(Rules::square(2).unwrap(), bytes, cell);
    assert_eq!(through(&[1, 9, 9, 9], 0), Ok(None));
    assert_eq!(
        through(&[1, 9, 9, 9], 1),
        Err(GridError::InvalidByte { cell: 1, byte: 9 })
    );
    assert_eq!(
        through(&[1], 0),
        Err(GridError::WrongLength {
            len: 1,
            expected: 4
        })
    );
    let grid = Grid::square(&[Cell::X]).unwrap();
    for cell in [1, usize::MAX] {
        assert_eq!(
            grid.winner_through(cell),
            Err(GridError::OffBoard { cell, len: 1 })
        );
        assert_eq!(grid.get(cell), None);
    }
}
