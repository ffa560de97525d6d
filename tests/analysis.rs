//! `Opponent::analyse`, thinking in slices, the weak solve, and `Hard` at connect four.
#![cfg(all(feature = "search", feature = "ultimate"))]

mod support;

use fastrand::Rng;
use noughts::Difficulty::{Easy, Hard};
use noughts::{Game, GameState, Opponent, Player, RatedMove, Rules, Solver, Status, Ultimate};
use support::matches::{after_polls, one_move_player, quiet_opening};
use support::rivals::wins_within;

/// How the game ends, by plain minimax.
fn ending<G: GameState>(game: &mut G) -> Status {
    let Status::ToMove(mover) = game.status() else {
        return game.status();
    };
    let mut best = Status::Won(!mover);
    for action in Vec::from_iter(game.legal_actions()) {
        let undo = game.apply(action).ok().unwrap();
        let after = ending(game);
        game.revert(undo);
        match after {
            Status::Won(winner) if winner == mover => return after,
            Status::Draw => best = after,
            _ => {}
        }
    }
    best
}

/// Checks what holds of every analysis, however soon it was stopped.
fn check(game: &Game, moves: &[RatedMove], count: usize) {
    assert_eq!(moves.is_empty(), game.status().is_over(), "{game}");
    assert!(
        moves.len() <= count && moves.is_sorted_by(|a, b| a.score() >= b.score()),
        "{moves:?}"
    );
    for (index, rated) in moves.iter().enumerate() {
        let mut after = game.clone();
        assert!(
            rated.line().iter().all(|&cell| after.play(cell).is_ok()),
            "{game}: {rated:?}"
        );
        assert!(
            moves[..index]
                .iter()
                .all(|earlier| earlier.cell() != rated.cell()),
            "{moves:?}"
        );
        assert_eq!(
            [0.0, 1.0].contains(&rated.score()),
            rated.proved().and_then(Status::winner).is_some()
        );
        if rated.proved().is_some() && after.status().is_over() {
            assert_eq!(rated.proved(), Some(after.status()), "{game}: {rated:?}");
        }
    }
}

#[test]
fn the_weak_solve_and_a_settled_analysis_agree_with_minimax() {
    let (rng, mut solver, mut opponent) = (
        &mut Rng::with_seed(1),
        Solver::new(),
        Opponent::new(Easy, 1),
    );
    for name in [
        "tic-tac-toe",
        "4x3,k=3",
        "4x4,k=4",
        "5x4,k=4,gravity",
        "connect-four",
    ]
    .repeat(30)
    {
        let rules: Rules = name.parse().unwrap();
        let mut game = quiet_opening(rules, rules.cell_count() - rng.usize(1..9), rng);
        if rules.cell_count() - game.history().len() > 12 {
            continue;
        }
        assert_eq!(
            solver.winner(&game, u64::MAX),
            Ok(ending(&mut game).winner()),
            "{game}"
        );
        let count = [1, 2, usize::MAX][rng.usize(..3)];
        let moves = opponent.analyse(&game, count, || false);
        check(&game, &moves, count);
        assert_eq!(moves.len(), count.min(game.legal_moves().count()));
        assert!(
            opponent.is_settled()
                && solver
                    .best_moves(&game, u64::MAX)
                    .unwrap()
                    .contains(&moves[0].cell())
        );
        for rated in moves {
            game.play(rated.cell()).unwrap();
            assert_eq!(rated.proved(), Some(ending(&mut game)), "{game}");
            assert_eq!(
                rated.line().len(),
                1 + usize::from(solver.forecast(&game, u64::MAX).unwrap().moves_left())
            );
            game.undo();
        }
    }
}

#[test]
fn an_analysis_is_sound_on_any_board_however_soon_it_stops() {
    let (rng, mut opponent, mut proofs) = (&mut Rng::with_seed(2), Opponent::new(Hard, 2), 0);
    for name in [
        "gomoku",
        "renju",
        "renju,gravity",
        "connect-four",
        "7x7,k=4,exact",
        "10x7,k=4,gravity",
        "40x3,k=4",
        "3x3,k=1",
    ] {
        let mut game = quiet_opening(name.parse().unwrap(), rng.usize(..4), rng);
        let mut player = one_move_player(1);
        while let Some(cell) = player(&game).filter(|_| game.history().len() < 40) {
            let count = rng.usize(1..5);
            let moves = opponent.analyse(&game, count, after_polls(rng.u64(..20)));
            check(&game, &moves, count);
            // Brute force can follow a loss in two moves.
            for rated in moves
                .iter()
                .filter(|rated| rated.score() == 0.0 && rated.line().len() == 4)
            {
                game.play(rated.cell()).unwrap();
                assert!(wins_within(&mut game, 2), "{game}");
                game.undo();
                proofs += 1;
            }
            game.play(cell).unwrap();
        }
        assert_eq!(opponent.analyse(&game, 0, || false), []);
    }
    assert!(proofs > 0, "{proofs}");
}

#[test]
fn the_shortest_slices_reach_the_proof_of_one_call() {
    for name in [
        "gomoku",
        "renju",
        "connect-four",
        "10x7,k=4,gravity",
        "24x24,k=5",
    ] {
        let (rng, mut compared) = (&mut Rng::with_seed(3), 0);
        while compared < 3 {
            let (mut game, mut player) = (
                quiet_opening(name.parse().unwrap(), 6, rng),
                one_move_player(rng.u64(..)),
            );
            while let Some(cell) = player(&game).filter(|_| game.history().len() < 50) {
                game.play(cell).unwrap();
            }
            (0..11).for_each(|_| _ = game.undo());
            let (mut whole, mut sliced, mut polls) =
                (Opponent::new(Hard, 1), Opponent::new(Hard, 1), 0);
            let proved = whole.analyse(&game, 1, || (polls += 1, polls > 200).1)[0].proved();
            if whole.is_settled() && proved.is_some() && polls > 5 {
                assert!(
                    (0..2 * polls).any(|_| (
                        sliced.analyse(&game, 1, || true),
                        sliced.is_settled()
                    )
                        .1),
                    "{game}"
                );
                let last = sliced.analyse(&game, 1, || panic!("it is settled"));
                assert_eq!(
                    (last[0].proved(), sliced.choose_until(&game, || true)),
                    (proved, Some(last[0].cell())),
                    "{game}"
                );
                compared += 1;
            }
        }
    }
}

fn random_ultimate(moves: usize, rng: &mut Rng) -> Ultimate {
    let play = |game: Ultimate, _| {
        rng.choice(game.legal_moves())
            .map_or(game, |(board, cell)| game.play(board, cell).unwrap())
    };
    (0..moves).fold(Ultimate::default(), play)
}

#[test]
fn slices_of_ultimate_add_up_exactly() {
    let game = random_ultimate(10, &mut Rng::with_seed(4));
    let (mut whole, mut sliced) = (Opponent::new(Hard, 1), Opponent::new(Hard, 1));
    // A slice of one poll has 127 simulations, and 127 polls of one call have 127 · 128 − 1.
    let last = (0..128)
        .map(|_| sliced.analyse_ultimate(game, 3, || true))
        .last()
        .unwrap();
    let once = whole.analyse_ultimate(game, 3, after_polls(127));
    assert!(!whole.is_settled() && !sliced.is_settled());
    assert!(
        last.iter()
            .zip(&once)
            .all(|(a, b)| a.line() == b.line() && (a.score() - b.score()).abs() < 0.001),
        "{last:?} {once:?}"
    );
}

#[test]
fn a_settled_analysis_of_ultimate_agrees_with_minimax() {
    let (rng, mut opponent, mut proofs) = (&mut Rng::with_seed(5), Opponent::new(Hard, 1), 0);
    for _ in 0..200 {
        let game = random_ultimate(56, rng);
        let moves = opponent.analyse_ultimate(game, 3, after_polls(20));
        assert_eq!(moves.len(), game.legal_moves().count().min(3));
        for rated in moves.iter().filter(|_| opponent.is_settled()) {
            let play = |game: Ultimate, action: &usize| game.play(action / 9, action % 9);
            assert!(rated.line().iter().try_fold(game, play).is_ok());
            assert_eq!(
                rated.proved(),
                Some(ending(&mut play(game, &rated.cell()).unwrap()))
            );
            proofs += 1;
        }
    }
    assert!(proofs > 100, "{proofs}");
}

#[test]
fn hard_never_worsens_its_result_at_connect_four() {
    let (rng, mut solver) = (&mut Rng::with_seed(6), Solver::new());
    let only_one_wins = Game::from_columns(Rules::CONNECT_FOUR, [3, 3, 3, 3, 3, 5, 5, 5]).unwrap();
    assert_eq!(
        Opponent::new(Hard, 1)
            .choose(&only_one_wins)
            .map(|cell| cell % 7),
        Some(5)
    );
    for seed in 0..6 {
        let (mut game, mut opponent) = (
            quiet_opening(Rules::CONNECT_FOUR, 8, rng),
            Opponent::new(Hard, seed),
        );
        let winner: Option<Player> = solver.winner(&game, 0).unwrap();
        while let Some(cell) = opponent.choose(&game) {
            game.play(cell).unwrap();
            assert_eq!(solver.winner(&game, u64::MAX), Ok(winner), "{game}");
        }
    }
}
