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
    assert!(game.legal_moves().eq(playable.clone()), "{game:?}");
    assert_eq!(game.legal_moves().count(), playable.len());
    for n in [0, 1, playable.len() / 2, playable.len(), 70, usize::MAX] {
        let (mut ours, mut expected) = (game.legal_moves(), playable.iter().copied());
        assert_eq!(
            (ours.nth(n), ours.next()),
            (expected.nth(n), expected.next())
        );
    }
    assert_eq!(game.key(), Game::from_grid(game.grid()).unwrap().key());
    for player in PLAYERS {
        let bits =
            (0..cells.len().min(64)).map(|cell| u64::from(cells[cell] == player.into()) << cell);
        assert_eq!(game.mask(player), (cells.len() <= 64).then(|| bits.sum()));
    }
}

#[test]
fn everything_agrees_after_each_play_and_undo() {
    let rng = &mut inputs::rng();
    let mut wins = 0;
    for rules in inputs::rules_around_64_cells(rng, 600, 400) {
        let mut game = Game::new(rules);
        let mut cells = vec![Cell::Empty; rules.cell_count()];
        let mut history = Vec::new();
        for _ in 0..2 * cells.len() {
            if let (Status::ToMove(player), 1..) = (game.status(), rng.u8(..6)) {
                let cell = rng.choice(game.legal_moves().collect::<Vec<_>>()).unwrap();
                let foreseen = game.would_win(cell, player);
                let played = if rules.has_gravity() && rng.bool() {
                    game.play_column(cell % rules.width())
                } else {
                    game.play(cell)
                };
                assert_eq!(played, Ok(game.status()));
                assert_eq!(game.status().winner(), foreseen.then_some(player));
                assert_eq!(game.status().to_move().is_none(), game.status().is_over());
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
        check(&Game::from_moves(rules, history).unwrap(), &cells);
        let flat = game.to_string().replace('/', "").to_lowercase();
        for text in [
            game.to_string(),
            format!("{game:#}\n").replace('\n', "\r\n"),
            flat,
        ] {
            check(&Game::parse(rules, &text).unwrap(), &cells);
        }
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
fn threats_and_open_stretches_are_seen_for_either_player() {
    let rng = &mut inputs::rng();
    let (mut threats, mut dead_ends) = (0, 0);
    let fives = [(15, 15), (16, 16), (20, 20), (21, 9), (32, 8), (7, 32)];
    let fives =
        fives.map(|(width, height)| inputs::every_option(Rules::new(width, height, 5).unwrap()));
    for rules in [
        inputs::rules_around_64_cells(rng, 1_500, 130),
        fives.concat(),
    ]
    .concat()
    {
        let mut game = Game::new(rules);
        while let Some(cell) = rng
            .choice(game.legal_moves().collect::<Vec<_>>())
            .filter(|_| rng.usize(..40.max(rules.cell_count() / 2)) > 0)
        {
            game.play(cell).unwrap();
        }
        let cells = game.grid().cells();
        for player in PLAYERS {
            let wins = |&cell: &usize| {
                let mut cells = cells.to_vec();
                let was_empty = std::mem::replace(&mut cells[cell], player.into()) == Cell::Empty;
                was_empty
                    && reference::runs(rules, &cells)
                        .iter()
                        .any(|run| run.1.contains(&cell))
            };
            let expected = Vec::from_iter((0..cells.len()).filter(wins));
            assert_eq!(
                Vec::from_iter(game.winning_cells(player)),
                expected,
                "{game:?}"
            );
            for cell in (0..cells.len() + 70).chain([usize::MAX]) {
                assert_eq!(
                    game.would_win(cell, player),
                    expected.contains(&cell),
                    "{game:?}, {cell}"
                );
            }
            let playable = game.legal_moves().filter(|cell| expected.contains(cell));
            assert!(game.winning_moves(player).eq(playable), "{game:?}");
            threats += expected.len();

            // A window is open if filling every empty cell would make a line of k or more.
            let fill = |&cell| {
                if cell == player.other().into() {
                    Cell::Empty
                } else {
                    player.into()
                }
            };
            let plain = Rules::new(rules.width(), rules.height(), rules.k()).unwrap();
            let is_open =
                !reference::runs(plain, &Vec::from_iter(cells.iter().map(fill))).is_empty();
            assert_eq!(game.has_open_stretch(player), is_open, "{game:?}");
            dead_ends += u32::from(!is_open);
        }
    }
    assert!(threats > 1_000 && dead_ends > 300, "{threats} {dead_ends}");
}

#[test]
fn moves_near_the_marks_come_in_the_order_of_legal_moves() {
    let rng = &mut inputs::rng();
    for rules in inputs::rules_around_64_cells(rng, 600, 1_200) {
        let mut game = Game::new(rules);
        for _ in 0..4 {
            let place = |cell| rules.coordinates(cell).unwrap();
            for distance in [0, 1, 2, rng.usize(..40), 31, 32, usize::MAX] {
                let is_near = |a, b| {
                    place(a)
                        .0
                        .abs_diff(place(b).0)
                        .max(place(a).1.abs_diff(place(b).1))
                        <= distance
                };
                let near = game
                    .legal_moves()
                    .filter(|&cell| game.history().any(|mark| is_near(cell, mark)));
                let expected = Vec::from_iter(near);
                assert_eq!(
                    Vec::from_iter(game.moves_near(distance)),
                    expected,
                    "{game:?}, {distance}"
                );
                assert_eq!(game.moves_near(distance).count(), expected.len());
                assert_eq!(game.moves_near(distance).last(), expected.last().copied());
            }
            for _ in 0..game.history().count() + 1 {
                if let Some(cell) = rng.choice(Vec::from_iter(game.legal_moves())) {
                    game.play(cell).unwrap();
                }
            }
        }
    }
}

#[test]
fn a_list_of_columns_is_played_as_play_column_would() {
    let (rng, mut outcomes) = (&mut inputs::rng(), HashSet::new());
    let mut all_rules = inputs::rules_around_64_cells(rng, 400, 100);
    all_rules.extend(inputs::every_option(Rules::CONNECT_FOUR).repeat(20));
    for rules in all_rules.repeat(20) {
        let bad = [rules.width(), 64, 256, usize::MAX][rng.usize(..4)];
        let len = rng.usize(..rules.cell_count() + 3);
        let columns = Vec::from_iter((0..len).map(|_| {
            if rng.u8(..100) == 0 {
                bad
            } else {
                rng.usize(..rules.width())
            }
        }));
        let mut expected = Game::new(rules);
        let refusal = columns.iter().enumerate().find_map(|(index, &column)| {
            Some((index, column, expected.play_column(column).err()?))
        });
        match Game::from_columns(rules, columns.clone()) {
            Ok(mut game) => {
                assert_eq!(
                    (refusal, format!("{game:?}")),
                    (None, format!("{expected:?}"))
                );
                check(&game, expected.grid().cells());
                game.reset();
                check(&game, Game::new(rules).grid().cells());
            }
            Err(error) => assert_eq!(
                Some((error.index(), error.cell(), error.reason())),
                refusal,
                "{rules:?}: {columns:?}"
            ),
        }
        outcomes.insert(refusal.map(|refusal| refusal.2));
    }
    assert_eq!(outcomes.len(), 5);

    let mut read = 0;
    let error =
        Game::from_columns(Rules::CONNECT_FOUR, (0..7).cycle().inspect(|_| read += 1)).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the move at index 22, to column 1: the game is over"
    );
    assert!(read <= 43, "{read}");
}

#[test]
fn a_copy_into_another_game_is_whole_and_its_own() {
    let rng = &mut inputs::rng();
    let mut all_rules = inputs::rules_around_64_cells(rng, 60, 300);
    all_rules.extend([Rules::GOMOKU, Rules::GOMOKU.with_gravity()]);
    let mut copy = Game::default();
    // Each set of rules comes twice, so that the memory is reused once.
    for rules in all_rules.into_iter().flat_map(|rules| [rules; 2]) {
        let mut game = Game::new(rules);
        for turn in 0..rng.usize(..12) {
            if let Some(cell) = rng.choice(Vec::from_iter(game.legal_moves())) {
                game.play(cell).unwrap();
            }
            if turn == 2 {
                game = Game::from_grid(game.grid()).unwrap();
            }
        }
        copy.clone_from(&game);
        assert_eq!(
            (format!("{copy:?}"), copy.key()),
            (format!("{game:?}"), game.key())
        );
        while let Some(cell) = rng.choice(Vec::from_iter(game.legal_moves())) {
            assert_eq!(copy.play(cell), game.play(cell));
        }
        game.reset();
        assert_eq!(game.history().len(), 0);
        check(&game, game.grid().cells());
    }
}

#[test]
fn every_position_makes_the_game_of_its_board() {
    for position in (0..=u16::MAX).flat_map(Position::from_bits) {
        let game = Game::from_position(position);
        assert_eq!(
            game.rules(),
            Rules::TIC_TAC_TOE.with_first(position.first())
        );
        check(&game, &position.board().cells());
        for cell in position.legal_moves() {
            assert_eq!(
                game.clone().play(cell),
                position.play(cell).map(Position::status)
            );
        }
    }
}

#[test]
fn runs_that_are_one_short_of_a_large_k_do_not_win() {
    // Each column fills to one below the top with one player's pieces, so only the last move wins.
    for side in [64, 65, 130] {
        let columns = (0..side - 1)
            .step_by(2)
            .flat_map(|left| [left, left + 1].repeat(side - 1));
        let mut game =
            Game::from_columns(Rules::square(side).unwrap().with_gravity(), columns).unwrap();
        assert!(game.winning_moves(Player::O).eq((1..side).step_by(2)));
        assert_eq!(game.play_column(2), Ok(Status::Won(Player::X)));
    }
}

#[test]
fn a_player_is_read_from_its_name() {
    assert_eq!(
        ["X", "x", "O", "o"].map(str::parse),
        [Player::X, Player::X, Player::O, Player::O].map(Ok)
    );
    for text in ["", ".", "0", " X", "XO"] {
        assert_eq!(
            text.parse::<Player>().unwrap_err().to_string(),
            format!("invalid player '{text}': expected X or O")
        );
    }
}

/// How many positions there are after each number of moves. Each must be legal to `Grid` too.
fn positions_by_move(rules: Rules) -> impl Iterator<Item = usize> {
    games_by_move(rules).map(|games| games.len())
}

fn games_by_move(rules: Rules) -> impl Iterator<Item = HashSet<Game>> {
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
        games.clone()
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
fn keys_do_not_collide_and_are_mixed_in_every_bit() {
    for (rules, moves) in [
        (Rules::square(4).unwrap().with_gravity(), 16),
        (Rules::new(9, 8, 4).unwrap(), 3),
    ] {
        let games = games_by_move(rules).take(moves + 1).flatten();
        let keys = Vec::from_iter(games.map(|game| game.key()));
        assert!(keys.len() > 160_000);
        assert_eq!(HashSet::<&u64>::from_iter(&keys).len(), keys.len());
        // Any 16 bits should fill as many of 65,536 slots as random numbers would.
        let expected = 65_536.0 * (1.0 - (-(keys.len() as f64) / 65_536.0).exp());
        for shift in (0..=48).step_by(8) {
            let slots = HashSet::<u16>::from_iter(keys.iter().map(|key| (key >> shift) as u16));
            assert!(
                (slots.len() as f64 - expected).abs() < 400.0,
                "{}",
                slots.len()
            );
        }
    }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    fn refuses(game: &mut Game, cell: usize, error: MoveError) {
        let before = format!("{game:?}");
        assert_eq!(game.play(cell), Err(error));
        assert_eq!(format!("{game:?}"), before);
    }
    for width in [2, 32, 33] {
        let game = &mut Game::new(Rules::new(width, 2, 2).unwrap().with_gravity());
        refuses(game, 2 * width, MoveError::OffBoard);
        refuses(game, usize::MAX, MoveError::OffBoard);
        refuses(game, 0, MoveError::InAir);
        game.play(width).unwrap();
        refuses(game, width, MoveError::Taken);
        game.play(0).unwrap();
        for (column, error) in [
            (0, MoveError::ColumnFull),
            (width, MoveError::OffBoard),
            (usize::MAX, MoveError::OffBoard),
        ] {
            assert_eq!(
                (game.landing(column), game.play_column(column)),
                (Err(error), Err(error))
            );
        }
        assert_eq!(game.landing(1), Ok(width + 1));
        assert_eq!(game.play_column(1), Ok(Status::Won(Player::X)));
        refuses(game, 1, MoveError::GameOver);
        assert_eq!(
            (game.landing(1), game.play_column(1)),
            (Ok(1), Err(MoveError::GameOver))
        );
    }
    for rules in [Rules::TIC_TAC_TOE, Rules::GOMOKU] {
        assert_eq!(Game::new(rules).play_column(0), Err(MoveError::NoGravity));
    }
}

#[test]
fn a_bad_list_or_text_names_its_fault() {
    let error = Game::from_moves(Rules::TIC_TAC_TOE, 0..).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the move at index 7, to cell 7: the game is over"
    );
    for (text, message) in [
        ("", "line 1, column 1: no board in the text"),
        ("X../...", "line 1, column 1: the board is 3x2, not 3x3"),
        (
            "X./..../...",
            "line 1, column 1: row 1 has 2 cells, but the board is 3 wide",
        ),
        (
            "X.../..../....",
            "line 1, column 1: the board is 4x3, not 3x3",
        ),
        (
            "X..\n.é.\n...",
            "line 2, column 2: invalid mark 'é': expected X, O or empty",
        ),
        (
            "O../.../...",
            "no game reaches this board: the numbers of marks do not fit whoever moved first",
        ),
    ] {
        assert_eq!(
            Game::parse(Rules::TIC_TAC_TOE, text)
                .unwrap_err()
                .to_string(),
            message
        );
    }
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
