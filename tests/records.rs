//! Records of games, against writers that share nothing with the library's.
#![cfg(feature = "alloc")]

use fastrand::Rng;
use noughts::text::{Counting, Notation, RecordReader, Remedy, Style, TextError, WriteError};
use noughts::{Game, MoveError, Player, Rules, Status};

fn random_game(rng: &mut Rng) -> Game {
    let (width, height) = (rng.usize(1..=25), rng.usize(1..=25));
    let rules = match rng.u8(..5) {
        0 => Rules::TIC_TAC_TOE,
        1 => Rules::CONNECT_FOUR,
        2 => Rules::GOMOKU,
        _ => (Rules::new(width, height, width.min(4)).unwrap()).with_gravity_if(rng.bool()),
    };
    let mut game = Game::new(rules.with_first([Player::X, Player::O][rng.usize(..2)]));
    for _ in 0..rng.usize(..40) {
        if let Some(cell) = rng.choice(Vec::from_iter(game.legal_moves())) {
            game.play(cell).unwrap();
        }
    }
    game
}

fn history(game: Result<Game, TextError>) -> Result<Vec<usize>, TextError> {
    game.map(|game| game.history().collect())
}

fn gomoku(text: &str, style: impl Into<Style>) -> Result<Vec<usize>, TextError> {
    history(Game::from_record(Rules::GOMOKU, text, style))
}

/// The game in many spellings of a notation, counted from 1.
fn spellings(game: &Game, notation: Notation) -> Vec<String> {
    let (width, height) = (game.rules().width(), game.rules().height());
    let letter = |index: usize| char::from(b'a' + index as u8);
    let each = |write: &dyn Fn(usize, usize, usize) -> String| {
        let player = |cell: usize| game.grid().cells()[cell] as usize - 1;
        Vec::from_iter(
            game.history()
                .map(|cell| write(player(cell), cell / width, cell % width)),
        )
    };
    let plain = each(&|player, row, column| match notation {
        Notation::Cells => (row * width + column + 1).to_string(),
        Notation::Columns => (column + 1).to_string(),
        Notation::Pairs => format!("{},{}", row + 1, column + 1),
        Notation::Letters => format!("{}{}", letter(column), height - row),
        Notation::LettersWithoutI => format!(
            "{}{}",
            letter(column + usize::from(column > 7)),
            height - row
        ),
        Notation::Sgf => format!(";{}[{}{}]", ["B", "W"][player], letter(column), letter(row)),
        _ => format!("{},{},{}\r\n", column + 1, row + 1, 37 * row),
    });
    let named = |names: [&str; 2], [open, between, close]: [&str; 3]| {
        let players = each(&|player, _, _| names[player].into());
        let both = players.iter().zip(&plain);
        Vec::from_iter(both.map(|(name, it)| format!("{open}{name}{between}{it}{close}")))
    };
    match notation {
        Notation::Sgf => vec![
            format!("(;SZ[{width}:{height}]{})", plain.concat()),
            format!(
                "\u{feff}( ;C[a \\] ;B[aa\\])]\n{}\n)\n",
                plain.join("C[x]\n")
            ),
            format!("(;GM[4]({})(;B[zz]))", plain.concat()),
        ],
        Notation::Psq => vec![format!(
            "Piskvorky {width}x{height}, 1:1, 0\r\n{}a.zip\r\n-1\r\n1,Final",
            plain.concat()
        )],
        _ => vec![
            plain.join(" "),
            plain.join("\r\n").to_uppercase(),
            plain.join("; "),
            named(["X", "O"], ["", " ", ""]).join(", "),
            named(["black", "White"], ["", ": ", ""]).join("\n"),
            format!("[{}]", named(["B", "W"], ["[\"", "\",\"", "\"]"]).join(",")),
        ],
    }
}

#[test]
fn every_spelling_gives_the_game_and_its_shape_never_another() {
    let (rng, mut by_shape) = (&mut Rng::with_seed(1), 0);
    for _ in 0..1_000 {
        let game = random_game(rng);
        let (rules, moves) = (game.rules(), Ok(Vec::from_iter(game.history())));
        for &notation in Notation::ALL {
            if notation == Notation::Columns && !rules.has_gravity() {
                continue;
            }
            for text in spellings(&game, notation) {
                let style = Style::from(Counting::FromOne);
                let read = |style| history(Game::from_record(rules, &text, style));
                assert_eq!(read(style.with_notation(notation)), moves, "{text}");
                // These may look the same as the notation that is usual there.
                let must_be_asked_for = notation == Notation::LettersWithoutI
                    || (matches!(notation, Notation::Cells | Notation::Pairs)
                        && rules.has_gravity());
                match read(style) {
                    _ if must_be_asked_for => {}
                    Err(error) => assert_eq!(error.remedy(), Some(Remedy::Notation), "{text}"),
                    read => {
                        assert_eq!(read, moves, "{text}");
                        by_shape += 1;
                    }
                }
            }
        }
    }
    assert!(by_shape > 15_000, "{by_shape}");
}

#[test]
fn whatever_is_written_reads_back() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..2_000 {
        let game = random_game(rng);
        for &notation in Notation::ALL {
            let counting = [Counting::FromZero, Counting::FromOne][rng.usize(..2)];
            let style = Style::from(notation).with_counting(counting);
            match game.record(style) {
                Ok(text) => assert_eq!(
                    history(Game::from_record(game.rules(), &text, style)),
                    Ok(game.history().collect()),
                    "{text}"
                ),
                Err(error) => assert_eq!(
                    (notation, error),
                    (Notation::Columns, WriteError::NoGravity)
                ),
            }
            assert_eq!(notation.to_string().parse(), Ok(notation));
        }
    }
}

#[test]
fn letters_that_skip_i_are_never_given_another_result() {
    let (rng, mut refused) = (&mut Rng::with_seed(3), 0);
    for _ in 0..20_000 {
        // A crowded patch around column I, so that lines often cross it.
        let mut game = Game::new(Rules::GOMOKU);
        for _ in 0..rng.usize(..30) {
            let _ = game.play(15 * rng.usize(..2) + rng.usize(5..12));
        }
        let text = game.record(Notation::LettersWithoutI).unwrap();
        match Game::from_record(Rules::GOMOKU, &text, Style::new()) {
            Ok(read) => assert_eq!(read.status(), game.status(), "{text}"),
            Err(error) => {
                assert_eq!(error.remedy(), Some(Remedy::Notation), "{text}");
                refused += 1;
            }
        }
    }
    assert!((20..2_000).contains(&refused), "{refused}");
    assert_eq!(gomoku("h8 k9", Style::new()), Ok(vec![112, 100]));
    assert_eq!(
        gomoku("h8 p1", Notation::LettersWithoutI),
        Ok(vec![112, 224])
    );
}

#[test]
fn errors_give_the_place_and_the_cause() {
    for (text, message) in [
        (
            "h8 i9\nh8",
            "line 2, column 1: 'h8' cannot be move 3: the cell is taken",
        ),
        (
            "h8 i9 resign",
            "column 7: 'resign' is not a letter and a number",
        ),
        (
            "h8 p9",
            "column 4: 'p9' is off the board, unless the letters skip I",
        ),
        ("B h8 B i9", "column 8: 'i9' cannot be move 2: O is to move"),
        ("X 1 O", "column 5: expected a move, found 'O'"),
        (
            "1 2 99999999999999999999999",
            "cannot be move 3: the move is off the board",
        ),
        (
            "7,8 6,9 16,3",
            "column 9: '16,3' cannot be move 3: the move is off",
        ),
        ("7,8 6,9 5", "column 9: '5' is only half of a pair"),
        ("7\n6,9\n5,10", "column 1: '7' is only half of a pair"),
        (
            "7,8",
            "may be two cells, or a row and a column; name the notation",
        ),
        ("[1, 2, 3", "has an unmatched bracket or quote"),
        ("1,,2,3", "column 4: '2' follows a move that is missing"),
        (
            "[[1,1,3,7],[4,5,6]]",
            "'4' shows that this is a list of games",
        ),
        ("[[\"h8\",\"i9\"],[\"a1\"]]", "list of games"),
        (
            "(;B[hh];B[ii])",
            "column 11: 'ii' cannot be move 2: O is to move",
        ),
        ("(;B[hh];W[ii]", "cut short"),
        ("(;B[hh];W[];B[ii])", "is not supported"),
        (
            "h8 pass i9",
            "column 4: a pass before the end of a record is not supported",
        ),
        ("(;GM[11];B[hh])", "another game"),
        (
            "(;SZ[19];B[hh])",
            "a 19x19 board, but the rules have a 15x15",
        ),
        ("(;B[hh])(;B[ii])", "column 9: '(;B[ii])' follows the game"),
        ("(;B[hh];AW[ii])", "set up after the first move"),
        ("(;AB[aa:cc])", "no game starts from these stones"),
        (
            "Piskvorky 20x20, 1:1, 0\n1,1,0",
            "a 20x20 board, but the rules have a 15x15",
        ),
        (
            "Piskvorky 15x15\n1,1,0\n2,x,0\n",
            "line 3, column 1: '2,x,0' is not",
        ),
        (
            "Piskvorky 15x15\n1,1,0\n22\n3,3,0",
            "line 3, column 1: '22' is not",
        ),
    ] {
        let error = gomoku(text, Counting::FromOne).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
    let refused = gomoku("0 1 0", Counting::FromZero).unwrap_err();
    assert_eq!(refused.refused_move(), Some((2, MoveError::Taken)));
    let uncounted = gomoku("0 1", Style::new()).unwrap_err();
    assert_eq!(uncounted.remedy(), Some(Remedy::Counting));
}

#[test]
fn only_sgf_holds_a_starting_board() {
    let mut game = Game::parse(Rules::TIC_TAC_TOE, "XX./O../...").unwrap();
    game.play(2).unwrap();
    let text = game.record(Notation::Sgf).unwrap();
    assert_eq!(text, "(;FF[4]GM[4]SZ[3]AB[aa][ba]AW[ab];W[ca])");
    assert_eq!(game.record(Notation::Cells), Err(WriteError::HasStart));

    let mut reader = RecordReader::new(Rules::TIC_TAC_TOE, Counting::FromZero);
    let (read, style) = reader.read(&text).unwrap();
    assert!(*read == game && read.history().eq([2]));
    assert_eq!(style.notation(), Some(Notation::Sgf));
    assert!(reader.read("4 4").is_err());
    let next = reader.read("").unwrap().0;
    assert_eq!(
        (next.to_string(), next.status()),
        (".../.../...".into(), Status::ToMove(Player::X))
    );
}

#[test]
fn a_move_with_no_name_is_an_error() {
    let wide = Rules::new(60, 1, 5).unwrap();
    for (notation, letters) in [
        (Notation::Letters, 26),
        (Notation::LettersWithoutI, 25),
        (Notation::Sgf, 52),
    ] {
        let name = |cell| Style::from(notation).name_move(wide, cell);
        assert!(name(letters - 1).is_ok());
        assert_eq!(name(letters), Err(WriteError::OutOfLetters));
        assert_eq!(name(usize::MAX), Err(WriteError::OffBoard));
    }
}
