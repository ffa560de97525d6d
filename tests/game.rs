//! `Game`, against the reference, the scan and the last-move check.
#![cfg(feature = "alloc")]

mod support;

use noughts::*;
use std::collections::HashSet;
use support::inputs;
use support::reference::{self, PLAYERS};

/// Holds everything that a game says to what its cells imply.
fn check(game: &Game, cells: &[Cell]) {
    let rules = game.rules();
    assert_eq!(game.grid().cells(), cells);
    assert_eq!(
        Ok(game.status()),
        reference::status(rules, cells),
        "{game:?}"
    );
    assert_eq!(Ok(game.status()), game.grid().status(), "{game:?}");
    if let Some(last) = game.history().next_back() {
        assert_eq!(
            game.grid().winner_through(last),
            Ok(game.grid().winner().player())
        );
    }
    let mut playable: Vec<_> = (0..cells.len())
        .filter(|&cell| cells[cell] == Cell::Empty)
        .collect();
    if rules.has_gravity() {
        playable.retain(|cell| cells.get(cell + rules.width()) != Some(&Cell::Empty));
        playable.sort_by_key(|cell| cell % rules.width());
    }
    playable.retain(|_| !game.status().is_over());
    assert!(game.legal_moves().eq(playable), "{game:?}");
}

#[test]
fn everything_agrees_after_each_play_and_undo() {
    let rng = &mut inputs::rng();
    let mut wins = 0;
    for _ in 0..600 {
        let rules = inputs::random_rules(rng, 400);
        let mut game = Game::new(rules);
        let mut cells = vec![Cell::Empty; rules.cell_count()];
        let mut history = Vec::new();
        for _ in 0..2 * cells.len() {
            if let (Status::ToMove(player), 1..) = (game.status(), rng.u8(..6)) {
                let cell = rng.choice(game.legal_moves().collect::<Vec<_>>()).unwrap();
                let foreseen = game.would_win(cell, player);
                assert_eq!(game.play(cell), Ok(game.status()));
                assert_eq!(foreseen, game.status() == Status::Won(player));
                wins += u32::from(foreseen);
                cells[cell] = player.into();
                history.push(cell);
            } else {
                assert_eq!(
                    game.undo(),
                    history.pop().inspect(|&cell| cells[cell] = Cell::Empty)
                );
            }
            check(&game, &cells);
            assert!(game.history().eq(history.iter().copied()));
        }
        check(&Game::from_grid(game.grid()).unwrap(), &cells);
    }
    assert!(wins > 1_000, "{wins}");
}

#[test]
fn long_runs_are_measured_across_words_in_every_direction() {
    let rng = &mut inputs::rng();
    for (width, height) in [
        (62, 62),
        (63, 63),
        (64, 64),
        (65, 66),
        (200, 129),
        (127, 200),
    ] {
        let side = usize::min(width, height);
        let strides = [(0, 1), (0, width), (0, width + 1), (width - 1, width - 1)];
        for (start, stride) in strides.repeat(40) {
            let len = if rng.bool() {
                side
            } else {
                rng.usize(14..=side)
            };
            let plain = Rules::new(width, height, (len + rng.usize(..3) - 1).min(side)).unwrap();
            let rules = if rng.bool() {
                plain
            } else {
                plain.with_exact_length()
            };
            let mut run: Vec<_> = (0..side)
                .map(|step| start + step * stride)
                .skip(rng.usize(..=side - len))
                .take(len)
                .collect();
            // The middle comes last, so that no earlier move wins.
            let middle = run.remove(rng.usize(2..len - 2));
            let mut game = Game::new(rules);
            for &cell in &run {
                game.play(cell).unwrap();
                let mut anywhere = std::iter::repeat_with(|| rng.usize(..width * height));
                anywhere.find(|cell| {
                    *cell != middle && !run.contains(cell) && game.play(*cell).is_ok()
                });
            }
            let wins = len == rules.k() || (len > rules.k() && !rules.has_exact_length());
            assert_eq!(
                game.play(middle) == Ok(Status::Won(Player::X)),
                wins,
                "{rules:?}, {len}"
            );
        }
    }
}

#[test]
fn would_win_sees_either_players_threats_in_any_empty_cell() {
    let rng = &mut inputs::rng();
    for _ in 0..200 {
        let rules = inputs::random_rules(rng, 100);
        let mut game = Game::new(rules);
        while let Some(cell) = rng
            .choice(game.legal_moves().collect::<Vec<_>>())
            .filter(|_| rng.u8(..40) > 0)
        {
            game.play(cell).unwrap();
        }
        for (cell, player) in
            (0..rules.cell_count()).flat_map(|cell| PLAYERS.map(|player| (cell, player)))
        {
            let mut cells = game.grid().cells().to_vec();
            let was_empty = std::mem::replace(&mut cells[cell], player.into()) == Cell::Empty;
            let wins = reference::runs(rules, &cells)
                .iter()
                .any(|run| run.1.contains(&cell));
            assert_eq!(
                game.would_win(cell, player),
                was_empty && wins,
                "{game:?}, {cell}"
            );
        }
        assert!(!game.would_win(usize::MAX, Player::X));
    }
}

/// How many positions there are after each number of moves. Each must be legal to `Grid` too.
fn positions_by_move(rules: Rules) -> impl Iterator<Item = usize> {
    let successors = |games: &HashSet<Game>| {
        let mut next = HashSet::new();
        for game in games {
            for cell in game.legal_moves() {
                let mut game = game.clone();
                assert_eq!(game.play(cell).ok(), game.grid().status().ok());
                next.insert(game);
            }
        }
        next
    };
    let mut games = HashSet::new();
    (0..=rules.cell_count()).map(move |moves| {
        games = if moves == 0 {
            HashSet::from([Game::new(rules)])
        } else {
            successors(&games)
        };
        games.len()
    })
}

#[test]
fn play_reaches_the_known_numbers_of_positions() {
    let counts = Vec::from_iter(positions_by_move(Rules::CONNECT_FOUR).take(9));
    assert_eq!(
        counts,
        [1, 7, 49, 238, 1_120, 4_263, 16_422, 54_859, 184_275]
    );
    assert_eq!(
        positions_by_move(Rules::square(4).unwrap().with_gravity()).sum::<usize>(),
        161_029
    );
    assert_eq!(
        positions_by_move(Rules::new(4, 3, 3).unwrap()).sum::<usize>(),
        111_973
    );
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    fn refuses(game: &mut Game, cell: usize, error: MoveError) {
        let before = format!("{game:?}");
        assert_eq!(game.play(cell), Err(error));
        assert_eq!(format!("{game:?}"), before);
    }
    let game = &mut Game::new(Rules::square(2).unwrap().with_gravity());
    refuses(game, 4, MoveError::OffBoard);
    refuses(game, usize::MAX, MoveError::OffBoard);
    refuses(game, 0, MoveError::InAir);
    game.play(2).unwrap();
    refuses(game, 2, MoveError::Taken);
    game.play(0).unwrap();
    let landings = [0, 1, 2].map(|column| game.landing(column));
    assert_eq!(
        landings,
        [Err(MoveError::ColumnFull), Ok(3), Err(MoveError::OffBoard)]
    );
    assert_eq!(game.play(3), Ok(Status::Won(Player::X)));
    refuses(game, 1, MoveError::GameOver);
    assert_eq!(
        Game::new(Rules::GOMOKU).landing(0),
        Err(MoveError::NoGravity)
    );
}

#[test]
fn a_game_from_a_grid_ends_and_undoes_from_there() {
    let grid = |cells| Grid::from_bytes(Rules::TIC_TAC_TOE, cells).unwrap();
    assert_eq!(Game::from_grid(grid(&[1; 9])), Err(Illegal::WrongCounts));
    let mut game = Game::from_grid(grid(&[1, 2, 1, 1, 2, 2, 2, 1, 0]))
        .unwrap()
        .clone();
    assert_eq!(game.play(8), Ok(Status::Draw));
    assert_eq!([game.undo(), game.undo()], [Some(8), None]);
    assert_eq!(game.status(), Status::ToMove(Player::X));
}
