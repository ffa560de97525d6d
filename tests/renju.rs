//! Renju, against a plain recursive referee.
#![cfg(feature = "alloc")]

mod support;

use noughts::text::Notation;
use noughts::*;
use support::play::{self, Table};
use support::{boards, inputs, reference, renju};

const RENJU: Rules = Rules::RENJU;

fn from_cells(cells: &[Cell]) -> Game {
    Game::from_grid(Grid::new(RENJU, cells).unwrap()).unwrap()
}

fn cell(name: &str) -> usize {
    let game = Game::from_record(Rules::GOMOKU, name, Notation::Letters).unwrap();
    game.history().next().unwrap()
}

/// These stones of each player's, and as many more of White's, far from them, as Black has more.
fn board(black: &str, white: &str) -> Vec<Cell> {
    let mut cells = vec![Cell::Empty; 225];
    let (black, white) = (black.split_whitespace(), white.split_whitespace());
    let spare = (0..15).step_by(2).chain((210..225).step_by(2));
    let spare = spare.take(black.clone().count() - white.clone().count());
    white
        .map(cell)
        .chain(spare)
        .for_each(|cell| cells[cell] = Cell::O);
    black.map(cell).for_each(|cell| cells[cell] = Cell::X);
    cells
}

#[test]
fn each_clause_of_the_rule() {
    use Foul::*;
    for (black, white, expected) in [
        ("f8 g8 h6 h7", "", Some(DoubleThree)),
        ("e8 g8 h5 h7", "", Some(DoubleThree)),
        // One three is blocked, or has no room to become straight.
        ("f8 g8 h6 h7", "i8", None),
        ("f8 g8 h6 h7", "d8 j8", None),
        ("e8 f8 g8 h6 h7", "", None),
        ("e8 f8 g8 h5 h6 h7", "d8 h4", Some(DoubleFour)),
        ("e8 g8 i8 k8", "", Some(DoubleFour)),
        ("d8 e8 f8 j8 k8 l8", "", Some(DoubleFour)),
        ("e8 f8 g8 i8 j8", "", Some(Overline)),
        // Five wins, whatever else it makes.
        ("e8 f8 g8 i8 j8 h4 h5 h6 h7", "", None),
        // What could only grow to six is no four.
        ("e8 f8 g8 j8 h5 h6 h7", "d8", None),
        // The only point of the three across would also make five.
        ("f8 i8 h7 h9 g4 g5 g6 g7", "", None),
    ] {
        let cells = board(black, white);
        assert_eq!(renju::foul(&mut cells.clone(), 112), expected, "{black}");
        assert_eq!(from_cells(&cells).foul(112), expected, "{black}");
    }
}

#[test]
fn crowded_positions_have_the_references_fouls() {
    let (rng, mut seen, mut nested) = (&mut inputs::rng(), [0; 3], 0);
    for round in 0..20_000 {
        let mut cells = match round {
            0 => reference::parse(inputs::NESTED_THREES),
            _ => renju::crowded(rng),
        };
        let (mut game, expected) = (from_cells(&cells), renju::fouls(&cells));
        let found = game
            .forbidden_moves()
            .map(|cell| (cell, game.foul(cell).unwrap()));
        assert_eq!(Vec::from_iter(found), expected, "{game}");
        for &(cell, foul) in &expected {
            assert_eq!(game.play(cell), Err(MoveError::Forbidden));
            let mut calls = 0;
            renju::foul_counting(&mut cells, cell, &mut calls);
            (seen[foul as usize], nested) =
                (seen[foul as usize] + 1, nested + u32::from(calls > 6));
        }
        if round % 16 == 0 {
            let is_allowed = |cell: &usize| expected.iter().all(|foul| foul.0 != *cell);
            let allowed = reference::open_cells(RENJU, &cells)
                .into_iter()
                .filter(is_allowed);
            assert!(game.legal_moves().eq(allowed.clone()) && game.moves_near(15).eq(allowed));
            assert!((0..=225).all(|cell| game.foul(cell).is_none() == is_allowed(&cell)));
        }
    }
    assert!(
        seen.iter().all(|&count| count > 2_000) && nested > 1_000,
        "{seen:?}, {nested}"
    );
}

#[test]
fn black_needs_exactly_five_and_white_five_or_more() {
    let rng = &mut inputs::rng();
    let boards = Vec::from_iter((0..3_000).map(|_| boards::any(rng, RENJU)));
    let expected = Vec::from_iter(boards.iter().map(|cells| reference::winner(RENJU, cells)));
    let differs = |rules| {
        boards
            .iter()
            .zip(&expected)
            .filter(|&(cells, &winner)| reference::winner(rules, cells) != winner)
            .count()
    };
    assert!(differs(Rules::GOMOKU) > 100 && differs(Rules::GOMOKU.with_exact_length()) > 100);
    let bytes = Vec::from_iter(boards.concat().into_iter().map(u8::from));
    for kernel in Kernel::available() {
        let mut winners = vec![Winner::Both; boards.len()];
        kernel
            .grid_winner_batch(RENJU, &bytes, &mut winners)
            .unwrap();
        assert!(winners == expected, "{kernel}");
    }
    for (cells, winner) in boards.iter().zip(expected) {
        let (grid, runs) = (
            Grid::new(RENJU, cells).unwrap(),
            reference::runs(RENJU, cells),
        );
        assert_eq!(grid.winner(), winner);
        assert!(
            grid.winning_lines()
                .map(|line| (line.player(), line.cells().collect()))
                .eq(runs.clone())
        );
        let through = |cell| {
            runs.iter()
                .find(|run| run.1.contains(&cell))
                .map(|run| run.0)
        };
        assert!((0..225).all(|cell| grid.winner_through(cell) == Ok(through(cell))));
        if let Err(reason) = reference::status(RENJU, cells) {
            assert_eq!(grid.status(), Err(reason));
        }
    }
}

/// Plays a game in a part of the board, so that fouls are common, and checks each step.
fn crowded_game(rng: &mut fastrand::Rng, rules: Rules) -> Game {
    let (mut game, mut table, side) = (Game::new(rules), Table::new(rules), rng.usize(5..=15));
    for _ in 0..rng.usize(..600) {
        let Status::ToMove(mover) = game.status() else {
            break;
        };
        // White stays out of the way more often than not.
        let side = if mover == Player::O && rng.u8(..3) > 0 {
            15
        } else {
            side
        };
        let cell = 15 * (14 - rng.usize(..side)) + rng.usize(..side);
        let (cell, wins) = (
            game.landing(cell % 15).unwrap_or(cell),
            Vec::from_iter(game.winning_moves(mover)),
        );
        if wins.contains(&cell) && rng.u8(..8) > 0 {
            continue;
        }
        assert_eq!(
            game.play(cell).is_ok(),
            table.play(cell),
            "{game:?}, {cell}"
        );
        assert_eq!(game.status(), table.status, "{game:?}");
        assert!(
            wins.contains(&cell) == game.status().winner().is_some()
                || game.grid().winner() == Winner::Nobody
        );
    }
    game
}

#[test]
fn played_boards_are_proved_under_every_option() {
    let rng = &mut inputs::rng();
    for rules in inputs::every_option(RENJU) {
        let count = if rules == RENJU { 3_000 } else { 200 };
        let games = Vec::from_iter((0..count).map(|_| crowded_game(rng, rules)));
        for game in &games {
            let moves = game
                .grid()
                .find_moves()
                .unwrap_or_else(|reason| panic!("{reason}: {game:?}"));
            assert_eq!(
                play::replay(rules, &moves, game.grid().cells()),
                Some(game.status())
            );
        }
        let bytes = Vec::from_iter(
            games
                .iter()
                .flat_map(|game| game.grid().cells())
                .map(|&cell| cell as u8),
        );
        let mut standings = vec![Standing::Invalid; count];
        rules.standing_batch(&bytes, &mut standings).unwrap();
        assert!(
            standings
                .into_iter()
                .eq(games.iter().map(|game| game.status().into()))
        );
    }
}

#[test]
fn a_board_that_needs_a_foul_is_unreachable() {
    let block = "g7 g8 g9 h7 h8 h9 i7 i8 i9";
    for (black, white, is_reached) in [
        ("e8 f8 g8 h8 i8 j8", "", false),
        // The middle stone may have come first.
        ("f8 g8 h8 h7 h6", "", true),
        (block, "", false),
        (&format!("{block} a4 b12 o5 n11 d3 m3"), "", false),
        (block, "f7 g6", true),
    ] {
        let cells = board(black, white);
        let grid = Grid::new(RENJU, &cells).unwrap();
        let expected = if is_reached {
            Standing::XToMove
        } else {
            Standing::Unreachable
        };
        assert_eq!(grid.standing(), expected, "{black}; {white}");
    }
}

/// Few enough stones for every order of them to be played.
#[test]
fn small_composed_boards_agree_with_play() {
    let (rng, mut seen) = (&mut inputs::rng(), [0; 2]);
    while seen[0] < 20 {
        let names = Vec::from_iter(
            (0..16).map(|index| format!("{}{}", ["g", "h", "i", "j"][index % 4], 6 + index / 4)),
        );
        let mut order = Vec::from_iter(names.iter().map(String::as_str));
        order.sort_by_cached_key(|name| rng.u8(..4) + 2 * u8::from(name.contains(['j', '9'])));
        let count = rng.usize(6..=8);
        let cells = board(
            &order[..count].join(" "),
            &order[count..][..rng.usize(..2)].join(" "),
        );
        let grid = Grid::new(RENJU, &cells).unwrap();
        let is_reached = play::reaches(RENJU, &cells, usize::MAX).unwrap();
        assert_eq!(
            grid.status().err(),
            (!is_reached).then_some(Illegal::Unreachable),
            "{grid}"
        );
        seen[usize::from(is_reached)] += 1;
    }
    assert!(seen[1] > 20, "{seen:?}");
}

#[test]
fn a_foul_ends_a_record_as_a_loss() {
    let record = "f8 a1 g8 a3 h7 a5 h6 a7 h8";
    let mut game = Game::from_record(RENJU, record, Notation::Letters).unwrap();
    assert_eq!(
        (game.status(), game.forfeit()),
        (Status::Won(Player::O), Some(Foul::DoubleThree))
    );
    assert_eq!(game.record(Notation::Letters).unwrap(), record);
    let moves = Vec::from_iter(game.history());
    let (early, late) = moves.split_at(2);
    let resumed =
        |late: &[usize]| Game::from_moves(Rules::RENJU, early.iter().copied())?.with_moves(late);
    assert_eq!(resumed(late).map(|game| game.forfeit()), Ok(game.forfeit()));
    assert_eq!(
        resumed(&[late, &[0]].concat()).unwrap_err().index(),
        moves.len() - 1
    );
    assert_eq!((game.undo(), game.forfeit()), (Some(112), None));
    assert_eq!(game.status(), Status::ToMove(Player::X));

    let error = Game::from_record(RENJU, &format!("{record} a9"), Notation::Letters).unwrap_err();
    assert!(
        error
            .to_string()
            .ends_with("cannot be move 9: the move is forbidden to Black"),
        "{error}"
    );
}

/// A full board with no line, but for Black's last move and White's before it. Black's is an overline.
fn all_but_two_moves() -> Vec<Cell> {
    let rng = &mut inputs::rng();
    loop {
        let mut cells = inputs::drawn_square(15);
        cells[..7].copy_from_slice(&reference::parse("XXX.XXO"));
        cells[224] = Cell::Empty;
        for _ in 0..rng.usize(..4) {
            cells[rng.usize(7..224)] = Cell::O;
        }
        if reference::status(RENJU, &cells) == Ok(Status::ToMove(Player::O))
            && renju::foul(&mut cells, 3).is_some()
        {
            return cells;
        }
    }
}

#[test]
fn the_game_is_drawn_if_every_move_of_blacks_is_a_foul() {
    let mut game = from_cells(&all_but_two_moves());
    let results =
        Vec::from_iter((0..40).flat_map(|seed| [game.playout(seed), game.tactical_playout(seed)]));
    assert!(results.contains(&Status::Draw) && !results.contains(&Status::Won(Player::X)));
    assert_eq!(game.play(224), Ok(Status::Draw));
    assert_eq!(
        (
            game.legal_moves().count(),
            game.forbidden_moves().count(),
            game.forfeit()
        ),
        (0, 0, None)
    );
    assert_eq!(from_cells(game.grid().cells()).status(), Status::Draw);

    let (cells, mut standing) = (all_but_two_moves(), [Standing::Invalid]);
    let bytes = Vec::from_iter(cells.iter().map(|&cell| cell as u8));
    RENJU
        .play_batch(&bytes, &[224], &mut [0; 225], &mut standing)
        .unwrap();
    let mut saved = Games::new(RENJU, 1, 0).unwrap().snapshot().unwrap();
    saved.observation = Vec::from_iter(
        cells
            .iter()
            .flat_map(|&cell| [cell == Cell::O, cell == Cell::X]),
    );
    let mut games = Games::restore(RENJU, saved).unwrap();
    #[cfg(feature = "search")]
    let mut one_by_one = games.try_clone().unwrap();
    games.step(&[224]).unwrap();
    assert_eq!(
        (standing, games.rewards(), games.ended()),
        ([Standing::Draw], &[0.0][..], &[true][..])
    );
    assert_eq!(games.final_boards().unwrap(), game.grid().cells());
    #[cfg(feature = "search")]
    {
        noughts::Rival::new(None, None)
            .step(&mut one_by_one, &[224], || false)
            .unwrap();
        assert_eq!(
            (one_by_one.rewards(), one_by_one.ended()),
            (&[0.0][..], &[true][..])
        );
    }
}

#[test]
fn playouts_keep_to_the_rule() {
    // White's four can be blocked only at h8, which is forbidden.
    let mut game = from_cells(&board("f8 g8 h6 h7 m13", "i9 j10 k11 l12"));
    assert!(game.winning_moves(Player::O).eq([112]) && game.forbidden_moves().eq([112]));
    assert!((0..100).all(|seed| game.tactical_playout(seed) == Status::Won(Player::O)));

    let rng = &mut inputs::rng();
    for rules in [RENJU, RENJU.with_gravity()] {
        let by_table = (0..2_000).filter(|_| {
            play::random_game(rng, rules, usize::MAX, false).status == Status::Won(Player::X)
        });
        let (expected, mut game) = (by_table.count() as u32, Game::new(rules));
        let wins = game.playouts(2_000, 1).wins(Player::X);
        assert!(wins.abs_diff(expected) < 120, "{wins}, {expected}");
        assert_eq!(
            (game.history().len(), game.legal_moves().count()),
            (0, if rules.has_gravity() { 15 } else { 225 })
        );
    }
}

#[test]
fn the_history_of_a_game_that_a_foul_ended_replays() {
    let mut game = Game::from_moves(RENJU, [110, 0, 111, 30, 127, 60, 142, 90]).unwrap();
    assert_eq!(game.play_or_forfeit(112), Ok(Status::Won(Player::O)));
    let again = Game::from_moves(RENJU, game.history()).unwrap();
    assert_eq!(
        (again.status(), again.forfeit()),
        (game.status(), Some(Foul::DoubleThree))
    );
    let played_on = Game::from_moves(RENJU, game.history().chain([1])).unwrap_err();
    assert_eq!(
        (played_on.index(), played_on.reason()),
        (8, MoveError::Forbidden)
    );
}

#[test]
#[cfg(feature = "search")]
fn no_level_plays_a_foul_under_gravity() {
    use noughts::{Difficulty, Opponent};
    let (rules, rng) = (RENJU.with_gravity(), &mut inputs::rng());
    let mut games =
        vec![Game::from_columns(rules, [5, 5, 3, 10, 7, 3, 10, 3, 9, 9, 3, 7]).unwrap()];
    while games.len() < 12 {
        let mut game = Game::new(rules);
        while !game.status().is_over() && game.legal_moves().count() == 15 {
            game.play_column(rng.usize(3..11)).unwrap();
        }
        games.extend((game.status() == Status::ToMove(Player::X)).then_some(game));
    }
    for (seed, game) in (0..).zip(&games) {
        for level in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let cell = Opponent::new(level, seed).choose(game).unwrap();
            assert_eq!(
                renju::foul(&mut game.grid().cells().to_vec(), cell),
                None,
                "{game:?}"
            );
        }
    }
}
