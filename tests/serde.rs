//! The stored forms. Users keep these bytes, so an expectation here never changes.
#![cfg(all(feature = "serde", feature = "grid"))]

mod support;

use noughts::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{from_str, json};
use std::fmt::Debug;
use support::{inputs, reference};

#[track_caller]
fn pinned<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    value: T,
    json: &str,
    binary: &[u8],
) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(postcard::to_allocvec(&value).unwrap(), binary);
    assert_eq!(from_str::<T>(json).unwrap(), value);
    assert_eq!(postcard::from_bytes::<T>(binary).unwrap(), value);
}

#[track_caller]
fn variants<T: Serialize + DeserializeOwned + PartialEq + Debug, const N: usize>(
    values: [T; N],
    names: [&str; N],
) {
    for (index, (value, name)) in (0..).zip(values.into_iter().zip(names)) {
        pinned(value, &format!("\"{name}\""), &[index]);
    }
}

fn round_trips<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    assert_eq!(
        from_str::<T>(&serde_json::to_string(&value).unwrap()).unwrap(),
        value
    );
    assert_eq!(
        postcard::from_bytes::<T>(&postcard::to_allocvec(&value).unwrap()).unwrap(),
        value
    );
}

#[test]
fn the_forms_are_pinned() {
    let board = Board::from_code(229).unwrap();
    pinned(board, r#""XXX/OO./...""#, &[229, 1]);
    pinned(
        Position::new(board, Player::X).unwrap(),
        r#"{"board":"XXX/OO./...","first":"X"}"#,
        &[229, 1, 0],
    );
    pinned(
        Rules::CONNECT_FOUR.with_first(Player::O),
        r#"{"width":7,"height":6,"k":4,"exact_length":false,"gravity":true,"first":"O"}"#,
        &[7, 6, 4, 0, 1, 1],
    );
    pinned(
        board.winning_lines().next().unwrap(),
        r#"{"player":"X","start":0,"end":2,"step":1}"#,
        &[0, 0, 2, 1],
    );
    pinned(InvalidCode, "null", &[]);

    let (x, o) = (Player::X, Player::O);
    variants([x, o], ["X", "O"]);
    variants([Cell::Empty, Cell::X, Cell::O], [".", "X", "O"]);
    variants(
        [Winner::Nobody, Winner::X, Winner::O, Winner::Both],
        ["nobody", "X", "O", "both"],
    );
    variants(
        [
            Status::ToMove(x),
            Status::ToMove(o),
            Status::Won(x),
            Status::Won(o),
            Status::Draw,
        ],
        ["x_to_move", "o_to_move", "x_won", "o_won", "draw"],
    );
    variants(
        [
            Illegal::Floating,
            Illegal::WrongCounts,
            Illegal::BothWon,
            Illegal::PlayedAfterWin,
            Illegal::Unreachable,
            Illegal::Undecided,
        ],
        [
            "floating",
            "wrong_counts",
            "both_won",
            "played_after_win",
            "unreachable",
            "undecided",
        ],
    );
    {
        use Standing::*;
        variants(
            [
                XToMove,
                OToMove,
                XWon,
                OWon,
                Draw,
                Floating,
                WrongCounts,
                BothWon,
                PlayedAfterWin,
                Invalid,
                Unreachable,
                Undecided,
            ],
            [
                "x_to_move",
                "o_to_move",
                "x_won",
                "o_won",
                "draw",
                "floating",
                "wrong_counts",
                "both_won",
                "played_after_win",
                "invalid",
                "unreachable",
                "undecided",
            ],
        );
    }
    use MoveError::*;
    let reasons = [
        GameOver,
        OffBoard,
        Taken,
        InAir,
        ColumnFull,
        NoGravity,
        WrongBoard,
        ClosedBoard,
        Forbidden,
    ];
    variants(reasons, reasons.map(MoveError::name));
    variants(
        reasons,
        [
            "game_over",
            "off_board",
            "taken",
            "in_air",
            "column_full",
            "no_gravity",
            "wrong_board",
            "closed_board",
            "forbidden",
        ],
    );
}

#[test]
fn values_round_trip() {
    (0..STATES).flat_map(Board::from_code).for_each(round_trips);
    (0..=u16::MAX)
        .flat_map(Position::from_bits)
        .for_each(round_trips);
    let rng = &mut inputs::rng();
    for _ in 0..100 {
        let rules = inputs::random_rules(rng, 200);
        round_trips(rules);
        Grid::new(rules, &vec![Cell::O; rules.cell_count()])
            .unwrap()
            .winning_lines()
            .for_each(round_trips);
    }
}

#[test]
fn every_board_is_read_from_arrays_and_codes() {
    for code in 0..STATES {
        let cells = reference::cells(code);
        let with_nulls = cells.map(Cell::player);
        for form in [
            json!(cells),
            json!(with_nulls),
            json!(with_nulls.as_chunks::<3>().0),
            json!(code),
        ] {
            assert_eq!(serde_json::from_value::<Board>(form).unwrap().code(), code);
        }
    }
    assert_eq!(
        from_str::<Rules>(r#"{"width":15,"height":15,"k":5}"#).unwrap(),
        Rules::GOMOKU
    );
}

#[test]
fn a_line_is_read_exactly_if_some_board_has_it() {
    let rng = &mut inputs::rng();
    let mut verdicts = [0; 2];
    for _ in 0..5_000 {
        let mut up_to = |bits: u32| {
            let bits = rng.u32(..=bits);
            rng.i64(0..1 << bits)
        };
        let (start, step, steps) = (up_to(25), 1 + up_to(13), up_to(13));
        let end = start + step * steps;
        let has_it = |width: i64| {
            [(0, 1), (1, -1), (1, 0), (1, 1)]
                .into_iter()
                .any(|(down, right)| {
                    (steps == 0 || down * width + right == step)
                        && (0..width).contains(&(start % width + right * steps))
                        && end / width < 4096
                })
        };
        let line = json!({"player": "X", "start": start, "end": end, "step": step});
        let is_read = from_str::<Line>(&line.to_string()).is_ok();
        assert_eq!(is_read, (1..=4096).any(has_it), "{line}");
        verdicts[usize::from(is_read)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 500), "{verdicts:?}");
}

#[test]
fn no_bad_value_comes_into_being() {
    #[track_caller]
    fn refused<T: DeserializeOwned + Debug>(json: serde_json::Value, cause: &str) {
        let message = from_str::<T>(&json.to_string()).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    let row = ["X", "O", "."];
    refused::<Board>(json!("XXX/OO./..Q"), "column 11: invalid mark 'Q'");
    for code in [19_683, 65_536 + 229, -1] {
        refused::<Board>(json!(code), "0 to 19682");
    }
    for shape in [
        json!([]),
        json!(vec!["X"; 8]),
        json!(vec!["X"; 10]),
        json!([row, row]),
        json!([row, row, row, row]),
        json!([row, row, "X", "O", "."]),
        json!([["X", "O"], ["X", "O", ".", "."], row]),
        json!([[row, row, row]]),
    ] {
        refused::<Board>(shape, "9 marks, or 3 rows of 3");
    }
    refused::<Board>(json!(vec![0; 9]), "expected a mark");
    refused::<Board>(json!(vec!["XO"; 9]), "expected a mark");
    refused::<Position>(
        json!({"board": "XXX/.../...", "first": "X"}),
        "no game reaches",
    );
    refused::<Rules>(
        json!({"width": 4097, "height": 3, "k": 3}),
        "4097 is outside",
    );
    refused::<Rules>(
        json!({"width": 3, "height": 3, "k": 3, "gravty": true}),
        "unknown field",
    );
    for (start, end, step) in [
        (2, 0, 1),
        (0, 2, 0),
        (0, 3, 2),
        (0, 5000, 1),
        (0, 5000, 5000),
        (u32::MAX, u32::MAX, 1),
    ] {
        refused::<Line>(
            json!({"player": "X", "start": start, "end": end, "step": step}),
            "line",
        );
    }
    for code in STATES..=u16::MAX {
        assert!(postcard::from_bytes::<Board>(&postcard::to_allocvec(&code).unwrap()).is_err());
    }
}

#[cfg(feature = "alloc")]
mod game {
    use super::*;

    const RULES: &str =
        r#""rules":{"width":3,"height":3,"k":3,"exact_length":false,"gravity":false,"first":"X"}"#;

    #[test]
    fn the_form_is_pinned() {
        let game = Game::from_moves(Rules::TIC_TAC_TOE, [4, 0]).unwrap();
        pinned(
            game,
            &format!(r#"{{{RULES},"moves":[4,0]}}"#),
            &[3, 3, 3, 0, 0, 0, 0, 2, 4, 0],
        );
        let mut game = Game::parse(Rules::TIC_TAC_TOE, ".../.X./...").unwrap();
        game.play(0).unwrap();
        let reordered = format!(r#"{{"moves":[0],"start":".../.X./...",{RULES}}}"#);
        assert_eq!(from_str::<Game>(&reordered).unwrap(), game);
        pinned(
            game,
            &format!(r#"{{{RULES},"start":".../.X./...","moves":[0]}}"#),
            &[&[3, 3, 3, 0, 0, 0, 1, 11][..], b".../.X./...", &[1, 0]].concat(),
        );
    }

    #[test]
    fn the_history_and_the_starting_board_are_kept() {
        let rng = &mut inputs::rng();
        for rules in inputs::rules_around_64_cells(rng, 300, 300) {
            let mut game = Game::new(rules);
            while let Some(cell) = rng
                .choice(Vec::from_iter(game.legal_moves()))
                .filter(|_| rng.u8(..30) > 0)
            {
                game.play(cell).unwrap();
                if rng.u8(..20) == 0 {
                    game = Game::from_grid(game.grid()).unwrap();
                }
            }
            let read: [Game; 2] = [
                from_str(&serde_json::to_string(&game).unwrap()).unwrap(),
                postcard::from_bytes(&postcard::to_allocvec(&game).unwrap()).unwrap(),
            ];
            assert!(
                read.iter()
                    .all(|read| *read == game && read.history().eq(game.history()))
            );
        }
    }

    #[test]
    fn a_tampered_save_names_its_fault() {
        for (fields, cause) in [
            (
                r#""moves":[4,0,4]"#,
                "index 2, to cell 4: the cell is taken",
            ),
            (
                r#""moves":[9]"#,
                "index 0, to cell 9: the move is off the board",
            ),
            (
                r#""start":"XXX/OO./...","moves":[8]"#,
                "index 0, to cell 8: the game is over",
            ),
            (
                r#""start":"XX./.../...","moves":[]"#,
                "start: no game reaches",
            ),
            (r#""start":"X.","moves":[]"#, "but the board has 9"),
            (r#""mvoes":[4]"#, "unknown field"),
        ] {
            let message = from_str::<Game>(&format!("{{{RULES},{fields}}}"))
                .unwrap_err()
                .to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}

#[test]
#[cfg(all(feature = "ultimate", feature = "search"))]
fn ultimate_and_difficulty_are_pinned() {
    let text = format!("....X....{} 4 O most-boards", "/.........".repeat(8));
    let game = Ultimate::start(Player::X)
        .with_most_boards_winning()
        .play(0, 4)
        .unwrap();
    pinned(
        game,
        &format!("{text:?}"),
        &[&[text.len() as u8], text.as_bytes()].concat(),
    );
    assert!(from_str::<Ultimate>(&format!("{:?}", text.replace(" 4 ", " 5 "))).is_err());
    variants(
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard],
        ["easy", "medium", "hard"],
    );
}

#[test]
#[cfg(feature = "book")]
fn forecasts_are_pinned_and_checked() {
    let forecast = |text: &str| {
        Position::new(text.parse().unwrap(), Player::X)
            .unwrap()
            .forecast()
    };
    pinned(
        forecast("XO./.../..."),
        r#"{"winner":"X","moves_left":5}"#,
        &[1, 0, 5],
    );
    pinned(
        forecast(".../.../..."),
        r#"{"winner":null,"moves_left":9}"#,
        &[0, 9],
    );
    for (text, cause) in [
        (r#"{"moves_left":65}"#, "at most 64"),
        (r#"{"winer":"X","moves_left":5}"#, "unknown field"),
    ] {
        assert!(
            from_str::<Forecast>(text)
                .unwrap_err()
                .to_string()
                .contains(cause)
        );
    }
}

#[test]
#[cfg(feature = "alloc")]
fn a_stored_game_may_start_from_a_board_that_no_game_reaches() {
    let rules = r#"{"width":3,"height":3,"k":3,"exact_length":false,"gravity":true,"first":"X"}"#;
    let save = format!(r#"{{"rules":{rules},"start":".../X../O..","moves":[0]}}"#);
    let game: Game = serde_json::from_str(&save).unwrap();
    assert_eq!(game.grid().status(), Err(Illegal::Unreachable));
    assert_eq!(serde_json::to_string(&game).unwrap(), save);
}
