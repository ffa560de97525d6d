//! Whether some order of moves reaches a board, against games that are played.
#![cfg(feature = "grid")]

mod support;

use fastrand::Rng;
use noughts::*;
use support::{inputs, play, reference};

fn falling(width: usize, height: usize, k: usize) -> Rules {
    Rules::new(width, height, k).unwrap().with_gravity()
}

/// The standing that every way of asking gives, after a check of the proof.
#[track_caller]
fn standings(rules: Rules, boards: &[Cell]) -> Vec<Standing> {
    let standing = |cells| {
        let grid = Grid::new(rules, cells).unwrap();
        let standing = grid.standing();
        #[cfg(feature = "alloc")]
        {
            let replayed =
                |moves: Vec<_>| play::replay(rules, &moves, cells).expect("a true proof");
            assert_eq!(
                Standing::from(grid.find_moves().map(replayed)),
                standing,
                "{grid:?}"
            );
        }
        standing
    };
    let expected = Vec::from_iter(boards.chunks(rules.cell_count()).map(standing));
    let bytes = Vec::from_iter(boards.iter().map(|&cell| cell as u8));
    for kernel in Kernel::available() {
        let mut standings = vec![Standing::Invalid; expected.len()];
        kernel
            .grid_standing_batch(rules, &bytes, &mut standings)
            .unwrap();
        assert!(standings == expected, "{kernel}, {rules:?}");
    }
    expected
}

/// Every board with no floating piece on which the counts fit, by X's cells and O's as bits.
fn every_board(rules: Rules) -> Vec<[u32; 2]> {
    let mut boards = vec![[0_u32; 2]];
    for cell in (0..rules.cell_count()).rev() {
        let beneath = cell + rules.width();
        for index in 0..boards.len() {
            let [x, o] = boards[index];
            if !rules.has_gravity() || beneath >= rules.cell_count() || (x | o) >> beneath & 1 == 1
            {
                boards.extend([[x | 1 << cell, o], [x, o | 1 << cell]]);
            }
        }
    }
    boards.retain(|masks| {
        let count = |player: Player| masks[player as usize].count_ones();
        count(rules.first()).wrapping_sub(count(rules.first().other())) <= 1
    });
    boards
}

fn cells_of(rules: Rules, [x, o]: [u32; 2]) -> impl Iterator<Item = Cell> {
    let digit = move |cell| (x >> cell & 1) + 2 * (o >> cell & 1);
    (0..rules.cell_count()).map(move |cell| Cell::try_from(digit(cell) as u8).unwrap())
}

/// Holds every board to the set that play reaches. Says how many are legal, and how many unreachable.
fn check_every_board(rules: Rules) -> [usize; 2] {
    let (reached, boards) = (play::all_boards(rules), every_board(rules));
    let cells = Vec::from_iter(boards.iter().flat_map(|&masks| cells_of(rules, masks)));
    let found = standings(rules, &cells);
    for ((masks, cells), &standing) in boards
        .iter()
        .zip(cells.chunks(rules.cell_count()))
        .zip(&found)
    {
        let expected = match reached.get(masks) {
            Some(&status) => status.into(),
            None => Standing::from(reference::status(rules, cells).and(Err(Illegal::Unreachable))),
        };
        assert_eq!(standing, expected, "{:?}", Grid::new(rules, cells));
    }
    let legal = found
        .iter()
        .filter(|standing| standing.status().is_some())
        .count();
    assert_eq!(legal, reached.len(), "{rules:?}");
    [
        legal,
        found
            .iter()
            .filter(|&&standing| standing == Standing::Unreachable)
            .count(),
    ]
}

#[test]
fn every_board_of_small_rules_under_gravity() {
    let mut unreachable = 0;
    for (width, height) in
        (1..=12).flat_map(|width| (1..=12 / width).map(move |height| (width, height)))
    {
        for k in 1..=width.max(height).min(5) {
            let rules = falling(width, height, k).with_first(reference::PLAYERS[(width + k) % 2]);
            unreachable +=
                check_every_board(rules)[1] + check_every_board(rules.with_exact_length())[1];
        }
    }
    assert!(unreachable > 10_000, "{unreachable}");
}

#[test]
fn every_board_of_small_rules_under_exact_length() {
    for (width, height, k) in [
        (3, 3, 1),
        (3, 3, 2),
        (4, 3, 2),
        (3, 4, 3),
        (5, 2, 2),
        (6, 2, 3),
        (1, 11, 2),
    ] {
        let rules = Rules::new(width, height, k).unwrap().with_exact_length();
        check_every_board(rules.with_first(reference::PLAYERS[k % 2]));
    }
    for (width, height, k) in [(4, 4, 2), (4, 4, 3), (5, 3, 2), (5, 3, 3)] {
        check_every_board(falling(width, height, k).with_exact_length());
    }
}

/// The last is John Tromp's count.
#[test]
fn the_published_counts_hold() {
    let legal = |(width, height, k)| check_every_board(falling(width, height, k))[0];
    let counts = [(3, 3, 3), (4, 3, 3), (4, 4, 3), (4, 4, 4)].map(legal);
    assert_eq!(counts, [694, 7_157, 41_750, 161_029]);
}

/// John Tromp's count.
#[test]
fn games_reach_3_945_711_boards_of_5_by_4() {
    let (rules, mut legal) = (falling(5, 4, 4), 0);
    for boards in every_board(rules).chunks(1 << 16) {
        let bytes = boards
            .iter()
            .flat_map(|&masks| cells_of(rules, masks).map(u8::from));
        let mut standings = vec![Standing::Invalid; boards.len()];
        rules
            .standing_batch(&Vec::from_iter(bytes), &mut standings)
            .unwrap();
        legal += standings
            .iter()
            .filter_map(|standing| standing.status())
            .count();
    }
    assert_eq!(legal, 3_945_711);
}

/// A board from a game, on which some of X's marks have changed places with O's.
fn forged(rng: &mut Rng, rules: Rules) -> Vec<Cell> {
    let moves = rng.usize(2..=rules.cell_count().min(42));
    let mut cells = play::random_game(rng, rules, moves, true).cells;
    for _ in 0..rng.usize(1..=4) {
        let [x, o] = [Cell::X, Cell::O].map(|mark| {
            let marks = Vec::from_iter((0..cells.len()).filter(|&cell| cells[cell] == mark));
            rng.choice(marks).unwrap()
        });
        cells.swap(x, o);
    }
    cells
}

#[test]
fn forged_boards_are_told_from_real_ones() {
    let rng = &mut inputs::rng();
    for (width, height, k) in [
        (7, 6, 4),
        (6, 5, 3),
        (3, 12, 4),
        (2, 40, 6),
        (4, 20, 5),
        (5, 40, 4),
    ] {
        for exact in [false, true] {
            let rules = falling(width, height, k).with_exact_length_if(exact);
            let rules = rules.with_first(reference::PLAYERS[usize::from(exact)]);
            let boards = Vec::from_iter((0..1_200).flat_map(|_| forged(rng, rules)));
            let mut seen = [0; 2];
            for (cells, standing) in boards.chunks(width * height).zip(standings(rules, &boards)) {
                if reference::status(rules, cells).is_ok()
                    && let Some(is_reached) = play::reaches(rules, cells, 2_000)
                {
                    assert_eq!(
                        standing.illegal(),
                        (!is_reached).then_some(Illegal::Unreachable)
                    );
                    seen[usize::from(is_reached)] += 1;
                }
            }
            assert!(seen[0] > 3 && seen[1] > 100, "{rules:?}: {seen:?}");
        }
    }
}

#[test]
fn played_boards_of_any_rules_are_proved() {
    let rng = &mut inputs::rng();
    for round in 0..1_000 {
        let rules = inputs::ordered_rules(rng);
        let games = Vec::from_iter((0..4).map(|_| {
            let moves = rng.usize(..2 * rules.cell_count());
            play::random_game(rng, rules, moves, round % 2 == 0)
        }));
        let boards = Vec::from_iter(games.iter().flat_map(|game| game.cells.clone()));
        let expected = Vec::from_iter(games.iter().map(|game| Standing::from(game.status)));
        assert_eq!(standings(rules, &boards), expected, "{rules:?}");
    }
}

#[test]
fn the_cause_is_found_wherever_it_lies() {
    let exact = |width, height, k| Rules::new(width, height, k).unwrap().with_exact_length();
    for (rules, text) in [
        // The first mark lies on the second.
        (
            Rules::CONNECT_FOUR,
            "......./......./......./......./X....../O......",
        ),
        // Every stack starts with the second player's mark, on a board too wide to remember states.
        (
            falling(40, 2, 40),
            &format!(
                "{}/{}{}",
                "X".repeat(30) + &".".repeat(10),
                "O".repeat(30),
                ".".repeat(10)
            ),
        ),
        // A stack of four was once a stack of three.
        (exact(5, 4, 3).with_gravity(), "X..../X..../XO.../XO.O."),
        // Only one cell lies in both of X's threes, and without it the four is a three as well.
        (exact(6, 5, 3), "..XXXX/.XX.../X.X.../OO.OO./OO.O.."),
    ] {
        let cells = reference::parse(text);
        assert_eq!(standings(rules, &cells), [Standing::Unreachable], "{text}");
    }
}

/// Boards that are blocked far from either end, and their neighbours, on which a search is slow.
#[test]
fn connect_four_is_decided_however_hard_the_board() {
    let (rng, rules) = (&mut inputs::rng(), Rules::CONNECT_FOUR);
    let mut boards = Vec::new();
    for text in inputs::HARD_CONNECT_FOUR {
        let mut cells = reference::parse(text);
        for _ in 0..150 {
            boards.extend(&cells);
            let hard = std::mem::replace(&mut cells, reference::parse(text));
            for _ in 0..rng.usize(1..=2) {
                cells.swap(rng.usize(..42), rng.usize(..42));
            }
            if reference::status(rules, &cells).is_err() {
                cells = hard;
            }
        }
    }
    let mut seen = [0; 2];
    for (cells, standing) in boards.chunks(42).zip(standings(rules, &boards)) {
        let is_reached = play::reaches(rules, cells, usize::MAX).unwrap();
        assert_eq!(
            standing.illegal(),
            (!is_reached).then_some(Illegal::Unreachable)
        );
        seen[usize::from(is_reached)] += 1;
    }
    assert!(seen[0] > 100 && seen[1] > 20, "{seen:?}");
}

#[test]
fn past_the_limit_there_is_no_guess() {
    let (rules, cells) = (falling(8, 8, 5), reference::parse(inputs::UNDECIDED));
    assert_eq!(standings(rules, &cells), [Standing::Undecided]);
    assert_eq!(play::reaches(rules, &cells, usize::MAX), Some(false));
    assert_eq!(
        Standing::Undecided.to_string(),
        "undecided: the search for an order of moves reached its limit"
    );

    // Each player fills a row, which is one long overline.
    let rows = |width| {
        let rules = Rules::new(width, 3, 5).unwrap().with_exact_length();
        standings(
            rules,
            &[Cell::X, Cell::O, Cell::Empty]
                .map(|mark| vec![mark; width])
                .concat(),
        )
    };
    assert_eq!(
        [rows(2_048), rows(2_049)],
        [[Standing::XToMove], [Standing::Undecided]]
    );
}

#[test]
fn long_games_on_wide_and_tall_boards_are_proved() {
    let rng = &mut inputs::rng();
    for (width, height) in [
        (2, 4096),
        (3, 200),
        (8, 300),
        (64, 64),
        (65, 65),
        (300, 200),
        (4096, 2),
        (4096, 12),
    ] {
        for exact in [false, true] {
            let rules =
                falling(width, height, if exact { 12 } else { 40 }).with_exact_length_if(exact);
            let game = play::random_game(rng, rules, usize::MAX, true);
            assert_eq!(
                standings(rules, &game.cells),
                [game.status.into()],
                "{rules:?}"
            );
        }
    }
}

#[test]
#[cfg(feature = "alloc")]
fn a_game_may_start_from_a_board_that_no_game_reaches() {
    let text = "......./......./......./......./X....../O......";
    let mut game = Game::parse(Rules::CONNECT_FOUR, text).unwrap();
    assert_eq!(game.play_column(0), Ok(Status::ToMove(Player::O)));
    assert_eq!(game.grid().status(), Err(Illegal::Unreachable));
    assert_eq!(Game::from_grid(game.grid()).as_ref(), Ok(&game));
    assert_eq!(ConnectFour::try_from(&game).map(Game::from), Ok(game));
}
