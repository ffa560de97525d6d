//! `Solver::forced_win` and the review that rests on it, against brute force.
#![cfg(feature = "search")]

mod support;

use fastrand::Rng;
use noughts::{Cell, Game, Grid, Player, Rules, SolveError, Solver, Status};
use support::matches::one_move_player;
use support::rivals::wins_within;

/// Random moves that do not end the game, in a patch of this many cells a side.
fn crowded(rules: Rules, side: usize, moves: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules.with_first(if rules.is_renju() || rng.bool() {
        Player::X
    } else {
        Player::O
    }));
    let corner = |len: usize, rng: &mut Rng| rng.usize(..=len.saturating_sub(side));
    let (top, left) = (corner(rules.height(), rng), corner(rules.width(), rng));
    for _ in 0..4 * moves {
        let column = left + rng.usize(..side.min(rules.width()));
        let cell = (top + rng.usize(..side.min(rules.height()))) * rules.width() + column;
        let Some(mover) = game
            .status()
            .to_move()
            .filter(|_| game.history().len() < moves)
        else {
            break;
        };
        // A four that is left on the board would make most positions trivial.
        if game.play(game.landing(column).unwrap_or(cell)).is_ok()
            && (game.status().is_over()
                || game.winning_moves(mover).next().is_some() && rng.u8(..8) > 0)
        {
            game.undo();
        }
    }
    game
}

/// Checks that the line is legal and ends in a win within the limit.
fn check_line(game: &Game, attacker: Player, line: &[usize], within: usize) {
    let mut after = game.clone();
    for &cell in line {
        assert!(after.play(cell).is_ok(), "{game}: {line:?}");
    }
    assert_eq!(after.status(), Status::Won(attacker), "{game}: {line:?}");
    assert!(line.len() < 2 * within, "{game}: {line:?}");
}

/// Compares with brute force, and returns whether there was a win.
fn compare(solver: &mut Solver, game: &mut Game, within: usize) -> bool {
    let (rules, found) = (
        game.rules(),
        solver.forced_win(game, within, u64::MAX).unwrap(),
    );
    assert_eq!(
        found.is_some(),
        wins_within(game, within),
        "{rules} within {within}: {game}"
    );
    if let (Some(line), Some(mover)) = (&found, game.status().to_move()) {
        check_line(game, mover, line, within);
        // The first move must win against every reply, and not only against the line's.
        game.play(line[0]).unwrap();
        for reply in Vec::from_iter(game.legal_moves()) {
            game.play(reply).unwrap();
            assert!(wins_within(game, within - 1), "{rules}: {game}");
            game.undo();
        }
        game.undo();
    }
    found.is_some()
}

#[test]
fn it_agrees_with_brute_force_under_many_rules() {
    let (rng, solver) = (&mut Rng::with_seed(1), &mut Solver::new());
    for (name, within, count) in [
        ("4x4,k=3", 4, 100),
        ("connect-four", 5, 200),
        ("7x6,k=4,exact,gravity", 4, 300),
        ("11x7,k=4,gravity", 3, 200),
        ("4x4,k=3,exact", 5, 600),
        ("12x1,k=2,exact", 4, 600),
        ("16x1,k=3,exact", 5, 600),
        ("5x4,k=2,exact", 3, 300),
        ("5x5,k=4,exact", 4, 150),
        ("7x6,k=4", 3, 300),
        ("40x1,k=3", 3, 100),
        ("20x2,k=4", 4, 30),
        ("7x7,k=5", 4, 30),
        ("8x8,k=4,exact", 3, 150),
        ("9x9,k=5", 3, 60),
        ("2x2,k=1", 1, 5),
    ] {
        let (rules, mut wins): (Rules, _) = (name.parse().unwrap(), 0);
        for _ in 0..count {
            let least = if within > 3 && !rules.has_gravity() {
                rules.cell_count().saturating_sub(20)
            } else {
                0
            };
            let mut game = crowded(rules, 40, rng.usize(least..rules.cell_count() * 3 / 4), rng);
            wins += (0..=within)
                .filter(|&within| compare(solver, &mut game, within))
                .count();
        }
        assert!(wins > 0, "{name}");
    }
}

/// A renju board that is full but for one patch, so that brute force can search it deeply.
fn renju_patch(rules: Rules, rng: &mut Rng) -> Game {
    let filler = |cell: usize| [Cell::X, Cell::O][(cell % 15 / 2 + cell / 15) % 2];
    let (mut cells, side) = (Vec::from_iter((0..225).map(filler)), rng.usize(6..9));
    let gaps = rng.usize(3..22) as f32 / (side * side) as f32;
    for cell in (0..side * side).map(|place| 48 + place / side * 15 + place % side) {
        cells[cell] = if rng.f32() < gaps {
            Cell::Empty
        } else {
            [Cell::X, Cell::X, Cell::O][rng.usize(..3)]
        };
    }
    // Some of Black's stones on the far edges become White's, until the counts fit.
    for cell in (0..15).chain(210..225).step_by(2).take(rng.usize(..15)) {
        cells[cell] = Cell::O;
    }
    let game = Game::from_grid(Grid::new(rules, &cells).unwrap()).ok();
    game.filter(|game| !game.status().is_over())
        .unwrap_or_else(|| renju_patch(rules, rng))
}

#[test]
fn it_agrees_with_brute_force_at_renju() {
    let (rng, solver, mut wins) = (&mut Rng::with_seed(2), &mut Solver::new(), 0);
    for _ in 0..400 {
        let mut game = renju_patch(Rules::RENJU, rng);
        wins += (1..=4)
            .filter(|&within| compare(solver, &mut game, within))
            .count();
    }
    for rules in [Rules::RENJU, Rules::RENJU.with_gravity()] {
        for _ in 0..12 {
            let mut game = crowded(rules, 7, rng.usize(10..30), rng);
            wins += usize::from(compare(solver, &mut game, 3));
        }
    }
    assert!(wins > 100, "{wins}");
}

/// On up to 64 cells the solver is a second reference, which reaches far deeper than brute force.
#[test]
fn long_wins_agree_with_the_solver() {
    let (rng, solver, mut longest) = (&mut Rng::with_seed(3), &mut Solver::new(), 0);
    for name in ["7x7,k=5", "8x8,k=5", "8x5,k=4"] {
        for _ in 0..60 {
            let rules: Rules = name.parse().unwrap();
            let game = crowded(
                rules,
                8,
                rng.usize(rules.cell_count() / 4..rules.cell_count() / 2),
                rng,
            );
            let (Ok(forecast), Some(mover)) =
                (solver.forecast(&game, 100_000), game.status().to_move())
            else {
                continue;
            };
            let moves = usize::from(forecast.moves_left()).div_ceil(2);
            let fewest = (forecast.winner() == Some(mover)).then_some(moves);
            for within in fewest.map_or([4, 6], |moves| [moves - 1, moves]) {
                if let Ok(line) = solver.forced_win(&game, within, 300_000) {
                    assert_eq!(
                        line.is_some(),
                        fewest == Some(within),
                        "{name} within {within}: {game}"
                    );
                    line.inspect(|line| check_line(&game, mover, line, within));
                    longest = longest.max(fewest.unwrap_or(0));
                }
            }
        }
    }
    assert!(longest > 5, "{longest}");
}

fn played_out(rules: Rules, seed: u64) -> Game {
    let (mut game, mut player) = (
        crowded(rules, 5, 4, &mut Rng::with_seed(seed)),
        one_move_player(seed),
    );
    while let Some(cell) = player(&game).filter(|_| game.history().len() < 60) {
        game.play(cell).unwrap();
    }
    game
}

/// The search skips the replies outside a relevance zone. Here every reply is really played, at each
/// turn of wins that are too long for brute force.
#[test]
fn no_reply_escapes_a_long_win() {
    let (rng, mut solver, mut replies) = (&mut Rng::with_seed(4), Solver::new(), 0);
    for name in ["renju", "gomoku", "renju", "gomoku,exact", "9x9,k=4,exact"].repeat(12) {
        let mut game = crowded(name.parse().unwrap(), 7, rng.usize(8..26), rng);
        let (Some(attacker), Ok(Some(line))) =
            (game.status().to_move(), solver.forced_win(&game, 7, 3_000))
        else {
            continue;
        };
        check_line(&game, attacker, &line, 7);
        for (turn, &cell) in line.iter().enumerate() {
            for reply in Vec::from_iter(game.legal_moves().filter(|_| turn % 2 == 1)) {
                assert_eq!(game.play(reply), Ok(Status::ToMove(attacker)), "{game}");
                let rest = solver.forced_win(&game, (line.len() - turn) / 2, 100_000);
                assert_ne!(rest, Ok(None), "{name}: {game}");
                replies += u32::from(rest.is_ok());
                game.undo();
            }
            game.play(cell).unwrap();
        }
    }
    assert!(replies > 5_000, "{replies}");
}

#[test]
fn slices_of_any_size_give_the_answer_of_one_call() {
    for (rules, seed) in [
        (Rules::GOMOKU, 1),
        (Rules::RENJU, 2),
        (Rules::CONNECT_FOUR, 3),
    ] {
        let mut game = played_out(rules, seed);
        for _ in 0..8 {
            game.undo();
            let (whole, mut solver) = (Solver::new().forced_win(&game, 4, u64::MAX), Solver::new());
            let mut slices =
                std::iter::repeat_with(|| solver.forced_win(&game, 4, 1)).take(5_000_000);
            assert_eq!(
                slices.find(|slice| *slice != Err(SolveError::OutOfNodes)),
                Some(whole)
            );
        }
    }
}

#[test]
fn marks_far_apart_on_a_huge_board_are_all_seen() {
    let side = 1_000;
    let far = (0..20).flat_map(|step| {
        [
            (50 * step + 9) * side + 40 * step,
            (50 * step + 30) * side + 7,
        ]
    });
    let fork = [
        500,
        30,
        501,
        60,
        side + 502,
        90,
        2 * side + 502,
        9 * side + 900,
    ];
    let moves = fork.into_iter().map(|cell| cell + 10 * side).chain(far);
    for rules in ["1000x1000,k=5", "1000x1000,k=5,exact"] {
        let (game, mut solver) = (
            Game::from_moves(rules.parse().unwrap(), moves.clone()).unwrap(),
            Solver::new(),
        );
        assert_eq!(solver.forced_win(&game, 2, 1_000), Ok(None));
        let line = solver
            .forced_win(&game, usize::MAX, 10_000)
            .unwrap()
            .unwrap();
        check_line(&game, Player::X, &line, 3);
    }
}

#[test]
fn a_review_gives_real_lines_and_proves_its_mistakes() {
    let (mut solver, mut found) = (Solver::new(), [0; 2]);
    for (seed, name) in
        (0..).zip(["gomoku", "renju", "9x9,k=4,exact", "10x8,k=4,gravity"].repeat(2))
    {
        let mut game = played_out(name.parse().unwrap(), seed);
        for played in solver.review(&game, 3_000).unwrap().iter().rev() {
            if let Some(line) = played.allowed_win() {
                check_line(&game, !played.player(), line, 12);
                found[0] += 1;
            }
            game.undo();
            if let Some(line) = played.missed_win() {
                check_line(&game, played.player(), line, 12);
                found[1] += 1;
            }
            let is_proved = played.missed_win().is_some() && played.proved().is_some();
            assert_eq!(played.is_mistake() == Some(true), is_proved, "{game}");
        }
    }
    assert!(found[0] > 5 && found[1] > 2, "{found:?}");
}
