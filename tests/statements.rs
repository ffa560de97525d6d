//! Whatever an input states is applied or refused, and never skipped. `cases/statements.jsonl` is model-labelled.
#![cfg(feature = "cli")]

#[path = "support/command.rs"]
mod command;
mod support;

use command::{args_of, cases, with_file};
use fastrand::Rng;
use noughts::text::{Counting, Notation, Picture, Style};
use noughts::{Game, MoveError, ParseGameError, Player, Rules, Status};
use serde_json::{Value, json};
use support::reference;

#[test]
fn inputs_that_state_their_own_rules() {
    for case in cases(include_str!("cases/statements.jsonl")) {
        let run = with_file(&args_of(&case), case["text"].as_str().unwrap());
        let each =
            |key| Value::from_iter(run.objects().iter().filter_map(|row| row.get(key).cloned()));
        if case["boards"] == json!([null]) || (case["or_refused"] == true && run.status != 0) {
            assert_eq!((run.status, each("board")), (1, json!([])), "{case}");
        } else {
            assert_eq!(
                (run.status, &each("board")),
                (0, &case["boards"]),
                "{case}\n{}",
                run.err
            );
            assert!(
                case.get("statuses")
                    .is_none_or(|all| *all == each("status")),
                "{case}\n{}",
                run.out
            );
        }
        let says = |key: &str| case[key].as_str().map(|words| run.err.contains(words));
        assert!(
            says("says") != Some(false) && says("never_says") != Some(true),
            "{case}\n{}",
            run.err
        );
    }
}

fn random_rules(rng: &mut Rng) -> Rules {
    let (width, height) = (rng.usize(3..=9), rng.usize(3..=9));
    let rules = match rng.u8(..8) {
        0 => Rules::RENJU,
        1 => Rules::CONNECT_FOUR,
        2 => Rules::GOMOKU,
        3 => Rules::TIC_TAC_TOE,
        _ => Rules::new(width, height, rng.usize(3..=width.max(height))).unwrap(),
    };
    let rules = rules
        .with_exact_length_if(rng.u8(..4) == 0)
        .with_gravity_if(rng.u8(..4) == 0);
    rules.with_first([Player::X, Player::O][rng.usize(..2)])
}

fn random_game(rng: &mut Rng) -> Game {
    let mut game = Game::new(random_rules(rng));
    for _ in 0..rng.usize(3..60) {
        if let Some(cell) = rng.choice(Vec::from_iter(game.legal_moves())) {
            game.play(cell).unwrap();
        }
    }
    game
}

#[test]
fn the_text_of_rules_reads_back_and_anything_else_is_refused() {
    let rng = &mut Rng::with_seed(1);
    for rules in (0..2_000).map(|_| random_rules(rng)) {
        assert_eq!(rules.to_string().parse(), Ok(rules));
        assert_eq!(
            rules.to_string().to_uppercase().replace(',', " , ").parse(),
            Ok(rules)
        );
    }
    for (text, rules) in [
        ("tic-tac-toe", Rules::TIC_TAC_TOE),
        (
            "connect-four,first=O",
            Rules::CONNECT_FOUR.with_first(Player::O),
        ),
        ("gomoku,exact", Rules::GOMOKU.with_exact_length()),
        ("renju,gravity", Rules::RENJU.with_gravity()),
        ("7x6,k=4", Rules::new(7, 6, 4).unwrap()),
    ] {
        assert_eq!((text.parse(), rules.to_string()), (Ok(rules), text.into()));
    }
    for (text, cause) in [
        ("", "invalid game"),
        ("chess\x1b", r"invalid game 'chess\u{1b}'"),
        ("9x9", "needs k"),
        ("9x9,k=10", "outside 1 to 9"),
        ("5000x9,k=5", "outside 1 to 4096"),
        ("9x9,k=4,k=5", "invalid rule 'k=5'"),
        ("gomoku,k=4", "invalid rule 'k=4'"),
        ("gomoku,", "invalid rule ''"),
        ("gomoku,first=Ann", "invalid rule 'first=Ann'"),
    ] {
        let error = text.parse::<Rules>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

/// The same rules by their parts, and as text.
fn spellings(rules: Rules) -> [Vec<(&'static str, Value)>; 2] {
    let parts = vec![
        (
            "size",
            json!(format!("{}x{}", rules.width(), rules.height())),
        ),
        ("k", json!(rules.k())),
        ("exact", json!(rules.has_exact_length())),
        ("gravity", json!(rules.has_gravity())),
        ("renju", json!(rules.is_renju())),
        ("first", json!(rules.first())),
    ];
    [parts, vec![("game", json!(rules.to_string()))]]
}

/// A game in each place where rules can stand beside it.
fn files(game: &Game, stated: &[(&str, Value)]) -> Vec<String> {
    let text = |value: &Value| value.as_str().map_or(value.to_string(), String::from);
    let each = |write: &dyn Fn(&str, String) -> String| {
        String::from_iter(stated.iter().map(|(name, value)| write(name, text(value))))
    };
    let keys = String::from_iter(
        stated
            .iter()
            .map(|(name, value)| format!("{name:?}:{value},")),
    );
    let (names, fields) = (
        each(&|name, _| format!("{name},")),
        each(&|_, value| format!("{value:?},")),
    );
    let record = game.record(Counting::FromZero).unwrap();
    vec![
        format!(r#"{{{keys}"moves":"{record}"}}"#),
        format!(r#"{{{keys}"games":[{{"moves":"{record}"}}]}}"#),
        format!("{names}moves\n{fields}{record}\n"),
        format!(
            "{}\n{record}\n",
            each(&|name, value| format!("[{name} {value:?}]\n"))
        ),
        format!(r#"{{{keys}"board":"{game}"}}"#),
        format!("{names}board\n{fields}{game}\n"),
        format!(
            "{}{game}\n",
            each(&|name, value| format!("{name}: {value}\n"))
        ),
    ]
}

#[test]
fn stated_rules_are_applied_and_an_option_that_disagrees_is_named() {
    let rng = &mut Rng::with_seed(2);
    for game in (0..30).map(|_| random_game(rng)) {
        let rules = game.rules();
        let status = match rules.is_renju() {
            true => Ok(game.status()),
            false => reference::status(rules, game.grid().cells()),
        };
        let other_k = (rules.k() - 1).to_string();
        for (index, file) in spellings(rules)
            .iter()
            .flat_map(|stated| files(&game, stated).into_iter().enumerate())
        {
            let args: &[&str] = if index < 4 {
                &["--moves-from", "0"]
            } else {
                &[]
            };
            let run = with_file(args, &file);
            let answer = &run.objects()[0];
            assert_eq!(
                json!([answer["board"], answer["status"]]),
                json!([game.to_string(), status.unwrap()]),
                "{file}\n{}",
                run.err
            );
            let run = with_file(&[args, &["-k", &other_k]].concat(), &file);
            let both = format!("states k = {}, but -k gives k = {other_k}", rules.k());
            assert!(
                run.status == 1 && run.err.contains(&both),
                "{file}\n{}",
                run.err
            );
        }
    }
}

#[test]
fn whose_turn_it_is_says_who_began_or_is_refused() {
    let even = "XO./.../...";
    for file in [
        format!(r#"{{"board":"{even}","turn":"O"}}"#),
        format!("board,to_move\n{even},o"),
        format!("O to move\n{even}"),
        format!("{even}\nIt is White's turn."),
        format!("Next player: O\n{even}"),
        "(;SZ[3]AB[aa]AW[ba]PL[W])".into(),
    ] {
        assert_eq!(
            with_file(&[], &file).objects()[0]["status"],
            "o_to_move",
            "{file}"
        );
        let run = with_file(&["--first", "x"], &file);
        assert!(
            run.err.contains("O to move, but --first gives X first"),
            "{file}: {}",
            run.err
        );
    }
    for (args, file) in [
        (&[][..], r#"{"board":"X../.../...","turn":"X"}"#),
        (&["--moves-from", "0"], r#"{"moves":[4],"turn":"X"}"#),
        (&["--moves-from", "0"], "4 0 8\nX to move"),
        (&[], r#"{"board":"X../.../...","k":3,"K":2}"#),
        (&[], r#"{"board":"X../.../...","board":"O../.../..."}"#),
        (&[], r#"{"board":"XO./.../...","moves":[4,8]}"#),
        (
            &["--moves-from", "0"],
            r#"{"board":"XO./.../...","moves":[4,8]}"#,
        ),
        (&["--moves-from", "0"], "start,moves\nXO./.../...,4 8"),
        (&["--moves-from", "0"], "Opening: 0 1\n4 8"),
        (&["--moves-from", "0"], "4 8\nand then 5"),
    ] {
        assert_eq!(with_file(args, file).status, 1, "{file}");
    }
    let in_colours = with_file(
        &["--marks", "R,Y,."],
        r#"{"board":"Y../.../...","first":"Y"}"#,
    );
    assert_eq!(in_colours.objects()[0]["status"], "x_to_move");
    let picture: Picture = format!("O to move\n{even}").parse().unwrap();
    assert!(picture.grid(Rules::TIC_TAC_TOE).is_err());
    assert!(
        picture
            .grid(Rules::TIC_TAC_TOE.with_first(Player::O))
            .is_ok()
    );
    assert!(Game::parse(Rules::TIC_TAC_TOE, &format!("O to move\n{even}")).is_err());
}

#[test]
fn a_record_names_its_rules_so_that_it_is_not_taken_for_freestyle() {
    // Black's last move makes six in a row.
    let moves = "d5 a1 e5 a3 f5 a5 h5 a7 i5 a9 g5";
    for (rules, status) in [
        (Rules::RENJU, "o_won"),
        (Rules::GOMOKU.with_exact_length(), "o_to_move"),
        (Rules::GOMOKU, "x_won"),
    ] {
        let game = Game::from_record(rules, moves, Notation::Letters).unwrap();
        for text in [Notation::Sgf, Notation::Psq].map(|notation| game.record(notation).unwrap()) {
            assert_eq!(
                with_file(&["-k", "5"], &text).objects()[0]["status"],
                status,
                "{text}"
            );
            let as_freestyle = Game::from_record(Rules::GOMOKU, &text, Style::new());
            assert_eq!(as_freestyle.is_ok(), rules == Rules::GOMOKU, "{text}");
        }
    }
    for (args, text, cause) in [
        (
            &["--game", "gomoku"][..],
            "(;RU[Renju];B[hh])",
            "renju, but --game gomoku",
        ),
        (
            &["--game", "renju"],
            "(;RU[Gomoku];B[hh])",
            "but --game renju",
        ),
        (&["-k", "5"], "(;RU[Caro];B[hh])", "found 'Caro'"),
        (
            &["-k", "5"],
            "(;GM[1]RU[Japanese];B[hh])",
            "name that with --game",
        ),
        (&["-k", "5"], "(;B[hh]PL[B];B[ii])", "not supported"),
        (
            &["-k", "5"],
            "Piskvorky 15x15\n1,1,0\n-1\n1,Caro",
            "not supported",
        ),
        (
            &["-k", "5", "--moves-from", "0"],
            "Piskvorky 15x15\n1,1,0",
            "give --moves-from 1",
        ),
        (&["-k", "5"], "Piskvorky 15x15\n1,1,0\n2 2 0", "line 3"),
    ] {
        let run = with_file(args, text);
        assert!(
            run.status == 1 && run.err.contains(cause),
            "{text}: {}",
            run.err
        );
    }
}

#[test]
fn a_comment_in_another_charset_swallows_no_move() {
    // In Shift JIS these are 表 and 評, whose second bytes are those of a backslash and a bracket.
    for comment in [b"\x95\\", b"\x95]"] {
        let record = |charset: &[u8]| {
            [
                b"(;SZ[3]",
                charset,
                b"\n;B[aa]C[",
                comment,
                b"];W[bb]\n;B[cc])",
            ]
            .concat()
        };
        for args in [&[][..], &["--lines"]] {
            assert_eq!(
                with_file(args, record(b"CA[Shift_JIS]")).boards(),
                json!(["X../.O./..X"])
            );
            let run = with_file(args, record(b""));
            assert!(
                run.status == 1 && run.err.contains("save it as UTF-8"),
                "{}",
                run.err
            );
        }
        let as_latin_1 = String::from_iter(record(b"CA[Shift_JIS]").into_iter().map(char::from));
        assert!(Game::from_record(Rules::TIC_TAC_TOE, &as_latin_1, Style::new()).is_err());
    }
    let decoded = "(;SZ[3]CA[Shift_JIS];B[aa]C[表\\]];W[bb])";
    assert_eq!(with_file(&[], decoded).boards(), json!(["X../.O./..."]));
}

#[test]
fn annotations_leave_the_moves_as_they_are() {
    let rng = &mut Rng::with_seed(3);
    for game in (0..300).map(|_| random_game(rng)) {
        let (rules, style) = (
            game.rules(),
            Style::from(Notation::Letters).with_counting(Counting::FromOne),
        );
        let names = Vec::from_iter(
            game.history()
                .map(|cell| style.name_move(rules, cell).unwrap()),
        );
        let turns = (1..)
            .zip(names.chunks(2))
            .map(|(number, turn)| format!("{number}. {}\n", turn.join(" ")));
        let objects = game.history().enumerate().map(|(index, cell)| {
            let player = game.grid().cells()[cell] as u8;
            json!({"no": index + 1, "player": player, "row": cell / rules.width() + 1, "col": cell % rules.width() + 1, "note": "a \"}"})
        });
        let numbers = Vec::from_iter(game.history().map(|cell| format!("{}.0", cell + 1)));
        for (text, notation) in [
            (
                format!(
                    "[Event \"Café 1-0\"]\n\n{} 1/2-1/2",
                    String::from_iter(turns)
                ),
                Notation::Letters,
            ),
            (
                format!(
                    "Round 5\n{} pass pass\nBlack wins in 9 moves",
                    names.join(" ")
                ),
                Notation::Letters,
            ),
            (Value::from_iter(objects).to_string(), Notation::Pairs),
            (
                format!("[{}, -1.0, -1]", numbers.join(", ")),
                Notation::Cells,
            ),
        ] {
            let read = Game::from_record(rules, &text, style.with_notation(notation)).unwrap();
            assert!(read.history().eq(game.history()), "{text}");
        }
    }
    for (text, cause) in [
        (
            "1. h8 i9 3. a1",
            "column 10: expected move numbers that count up from 1, found '3.'",
        ),
        ("1. 2. 3.", "'1.' has no move after it"),
        ("1. 7 8\n2. 9 10", "name the notation"),
        ("5 -1 6", "column 3: expected a move, found '-1'"),
        ("[FEN \"15/15/7x7\"]\nh8", "sets up a board"),
        ("[Note \"é\"] 1. h8 h8", "column 18: 'h8' cannot be move 2"),
        (
            r#"[{"row":1,"col":1,"player":"Ann"},{"row":2,"col":1,"player":"Ann"}]"#,
            "same player",
        ),
        (
            r#"[{"row":1,"col":1,"no":2},{"row":2,"col":1,"no":1}]"#,
            "count up by one",
        ),
        (r#"[{"x":1,"y":1}]"#, "a row and a column"),
    ] {
        let error = Game::from_record(Rules::GOMOKU, text, Counting::FromOne)
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_stored_game_opens_alike_in_the_library_and_the_command() {
    let rules = r#""rules":{"width":3,"height":3,"k":3}"#;
    for (others, board) in [
        (
            r#""moves":[4],"id":7,"players":["Ann","Bob"],"first":"Ann""#,
            Some(".../.X./..."),
        ),
        (r#""board":"XO./.../...""#, Some("XO./.../...")),
        (r#""moves":[],"board":"XO./.../...""#, Some("XO./.../...")),
        (
            r#""start":"XO./.../...","moves":[4],"board":"XO./.X./...""#,
            Some("XO./.X./..."),
        ),
        (
            r#""start":"","moves":[4],"turn":"O","game":"tic-tac-toe""#,
            Some(".../.X./..."),
        ),
        (r#""moves":[4],"board":"XO./.../...""#, None),
        (r#""moves":[4],"initial":[[1,2,0],[0,0,0],[0,0,0]]"#, None),
        (r#""moves":[4],"moves":[0]"#, None),
        (r#""moves":[4],"k":2"#, None),
        (r#""moves":[4],"turn":"X""#, None),
        (r#""moves":[4],"stat":"\u001b""#, None),
        (r#""history":[4]"#, None),
        (r#""moves":[4,4]"#, None),
    ] {
        let json = format!("{{{rules},{others}}}");
        let game = Game::from_json(&json).ok().map(|game| game.to_string());
        assert_eq!(game.as_deref(), board, "{json}");
        assert_eq!(
            with_file(&[], &json).objects()[0]["board"].as_str(),
            board,
            "{json}"
        );
    }
    let refusal = |json: &str| Game::from_json(json).unwrap_err();
    let ParseGameError::Move(refused) = refusal(r#"{"rules":"gomoku","moves":[4,4]}"#) else {
        panic!("the second move is to a taken cell");
    };
    assert_eq!((refused.index(), refused.reason()), (1, MoveError::Taken));
    assert!(
        refusal(r#"{"rules":{"\u001b":1}}"#)
            .to_string()
            .contains(r"\u{1b}")
    );
    assert!(serde_json::from_str::<Game>(&format!(r#"{{{rules},"moves":[],"id":7}}"#)).is_err());
    let foul = Game::from_record(
        Rules::RENJU,
        "f8 a1 g8 a3 h7 a5 h6 a7 h8",
        Notation::Letters,
    )
    .unwrap();
    assert_eq!(
        Game::from_json(&foul.to_json()).unwrap().status(),
        Status::Won(Player::O)
    );
}

#[test]
fn an_option_is_named_only_if_it_reads_the_input() {
    let connect_four = ".......\n".repeat(5) + "..YRR..";
    for (args, text, advice, options) in [
        (
            &[][..],
            "4453",
            "--game connect-four --moves-from 0 or 1",
            "--game connect-four --moves-from 1",
        ),
        (
            &["--game", "gomoku"],
            "h8 i9 h9",
            "--moves-from 1",
            "--moves-from 1",
        ),
        (
            &["--lines", "--game", "connect-four"],
            "id,moves,result\n1,4457,x",
            "--moves-from 1",
            "--moves-from 1",
        ),
        (
            &["--lines", "--game", "connect-four"],
            "3,3,0,4",
            "--moves-from 0",
            "--moves-from 0",
        ),
        (&["-k", "3"], "...\n...\nRY.", "--marks", "--marks R,Y,."),
        (&[], "19000", "--code", "--code"),
        (
            &[],
            &connect_four,
            "--marks says what the symbols mean, and -k",
            "--marks R,Y,. -k 4",
        ),
        (
            &["--lines"],
            "red,blue,red,,,,,,",
            "--marks",
            "--marks red,blue,",
        ),
        (
            &["--lines"],
            ",,,,,,,,\nx,,,,,,,,",
            "--marks X,O,",
            "--marks X,O,",
        ),
        (&[], "XO..\n....\n....", "-k", "-k 3"),
        (&[], "XO..........", "--size and -k", "--size 4x3 -k 3"),
        (
            &[],
            "X..\n...\n...\n\nX..\n.O.\n...",
            "--lines --format pictures",
            "--lines --format pictures",
        ),
        (&[], "(;SZ[3];B[aa])(;SZ[3];B[bb])", "--lines", "--lines"),
        (
            &[],
            r#"{"state":"X........"}"#,
            "--columns",
            "--columns state",
        ),
    ] {
        let run = with_file(args, text);
        assert!(
            run.status == 1 && run.err.contains(advice),
            "{text}: {}",
            run.err
        );
        let run = with_file(&[args, &Vec::from_iter(options.split(' '))].concat(), text);
        assert_eq!(run.status, 0, "{text}: {}", run.err);
    }
    let many_titles = "a title\n".repeat(1_001) + "X........";
    for (args, bytes, cause) in [
        (&[][..], &b"XQ.\n.O.\n..Z"[..], "invalid mark 'Q'"),
        (
            &["--lines"],
            b"id,length,width\n1,5.1,3.5",
            "does not show where",
        ),
        (&[], br#"{"name":"Ann"}"#, "no key"),
        (
            &["--lines"],
            b"PK\x03\x04\x14\0\x06\0\x08\0\n\xff\xfe4\n",
            "binary",
        ),
        (&[], b"X\0O\0.\0.\0.\0.\0.\0.\0.\0", "binary"),
        (
            &["--lines"],
            b"X........\nX........\n\0\0\0\n",
            "line 3, column 1: this is binary",
        ),
        (&["--lines"], many_titles.as_bytes(), "limit of 1000"),
        (&["-k", "5"], b"(;SZ[53];B[aa])", "limit of 52"),
        (&["-k", "5"], b"Piskvorky 5000x5000, 1:1, 0", "1 to 4096"),
    ] {
        let run = with_file(args, bytes);
        assert!(
            run.status == 1 && run.err.contains(cause) && !run.err.contains("--"),
            "{cause}: {}",
            run.err
        );
    }
}
