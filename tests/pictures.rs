//! Pictures of boards. `cases/` has many more, which `command.rs` reads.
#![cfg(feature = "alloc")]

use fastrand::Rng;
use noughts::text::{Picture, PictureReader, Remedy, Symbols};
use noughts::{Cell, Game, GridError, ParseGameError, Rules};

#[derive(Clone, Copy, PartialEq)]
struct Size {
    width: usize,
    height: usize,
}

impl Size {
    fn square(side: usize) -> Size {
        Size {
            width: side,
            height: side,
        }
    }

    fn of(picture: &Picture) -> Size {
        Size {
            width: picture.width(),
            height: picture.height(),
        }
    }

    fn is_square(self) -> bool {
        self.width == self.height
    }
}

fn random_board(rng: &mut Rng, Size { width, height }: Size) -> Vec<Cell> {
    let kinds = [
        &[Cell::Empty, Cell::X, Cell::O][..],
        &[Cell::X, Cell::O],
        &[Cell::Empty, Cell::Empty, Cell::Empty, Cell::X],
    ][rng.usize(..3)];
    (0..width * height)
        .map(|_| kinds[rng.usize(..kinds.len())])
        .collect()
}

/// The board in every form. Flat forms, and those that blanks make unclear, are for squares only.
fn forms(cells: &[Cell], size: Size) -> Vec<String> {
    let write = |marks: [&str; 3], between: &str, [before, after]: [&str; 2], row_break: &str| {
        let row = |row: &[Cell]| {
            let marks: Vec<_> = row.iter().map(|&cell| marks[cell as usize]).collect();
            format!("{before}{}{after}", marks.join(between))
        };
        cells
            .chunks(size.width)
            .map(row)
            .collect::<Vec<_>>()
            .join(row_break)
    };
    let (plain, blank, bare) = ([".", "X", "O"], [" ", "X", "O"], ["", ""]);
    let rule = format!("+{}", "---+".repeat(size.width));
    let padding = vec!["     "; size.width].join("|");
    let letters = Vec::from_iter(('a'..).take(size.width).map(String::from)).join(" ");
    let numbered = |rows: String| {
        Vec::from_iter(
            (1..)
                .zip(rows.lines())
                .map(|(number, row)| format!("{number}{row}")),
        )
        .join("\n")
    };
    let mut forms = vec![
        write(plain, "", bare, "/"),
        write(["-", "x", "o"], "", bare, "\n"),
        write(["_", "X", "O"], " ", bare, "\n"),
        write(plain, "", bare, ","),
        write(["", "X", "O"], ",", bare, "\n"),
        write(["", "X", "O"], "\t", bare, "\n"),
        write(["\"\"", "\"X\"", "\"O\""], ";", bare, "\n"),
        write(["0", "1", "-1"], " ", bare, "\n"),
        write(plain, "|", bare, "\n"),
        format!(
            "{rule}\n{}\n{rule}",
            write(blank, " | ", ["| ", " |"], &format!("\n{rule}\n"))
        ),
        format!("[{}]", write(["0", "1", "2"], ", ", ["[", "]"], ",\n ")),
        format!(
            "[{}]",
            write(["null", "\"X\"", "\"O\""], ",", ["[", "]"], ",")
        ),
        format!("[{}]", write(blank, "", ["\"", "\""], ", ")),
        write(["0.0", "1.0", "-1.0"], ",", bare, "\n"),
        format!(
            "tensor([{}], dtype=float32)",
            write(["0.", "1.", "2."], ", ", ["[", "]"], ",\n  ")
        ),
        format!(
            "board = [\n{}\n];",
            write(["' '", "'X'", "'O'"], ", ", ["  (", ")"], ",\n")
        ),
        format!("{{{}}}", write(["‘.’", "‘x’", "‘o’"], ",", ["{", "}"], ",")),
        write(["⬜", "❌", "⭕\u{fe0f}"], "", bare, "\n"),
        write(blank, " || ", ["| ", " |"], "\n-----\n"),
        write(
            blank,
            "  |  ",
            ["  ", "  "],
            &format!("\n{}\n{padding}\n", padding.replace(' ', "_")),
        ),
        write(plain, " ", ["| ", " |"], "\n"),
        format!("{letters}\n{}", write(plain, " ", bare, "\n")),
        format!(
            "  {letters}\n{}",
            numbered(write(plain, " ", [" ", ""], "\n"))
        ),
        format!(
            "   {letters}\n{}",
            numbered(write(blank, " | ", [" | ", " |"], "\n"))
        ),
        format!("Position after the end\n\n{}", write(plain, "", bare, "\n")),
        format!("{}\nX to move", write(plain, " ", bare, "\n")),
        write(plain, " ", ["> ", ""], "\r\n"),
        write(plain, "", bare, "\\n"),
    ];
    if size.is_square() {
        forms.extend([
            write(plain, "", bare, ""),
            write(plain, "", bare, " "),
            write(blank, "", bare, "\n"),
            write(["b", "x", "o"], ",", bare, ","),
            write(["0", "1", "2"], "", bare, ""),
            write(
                blank,
                " | ",
                [" ", " "],
                &format!("\n{}\n", &rule[1..rule.len() - 1]),
            ),
            format!("[{}]", write(["None", "'X'", "'O'"], ", ", bare, ", ")),
        ]);
    }
    forms
}

#[test]
fn boards_round_trip_through_every_form() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..2_000 {
        let size = if rng.bool() {
            Size::square(rng.usize(3..8))
        } else {
            Size {
                width: rng.usize(3..8),
                height: rng.usize(3..8),
            }
        };
        let cells = random_board(rng, size);
        for text in forms(&cells, size) {
            let reader = match size.is_square() {
                true => PictureReader::new(),
                false => PictureReader::new().with_any_shape(),
            };
            let read = reader.read(&format!("{text}\n"));
            // A full board with spaces between its cells may also be a square with empty columns.
            let has_two_readings =
                !cells.contains(&Cell::Empty) && size.height.abs_diff(2 * size.width) <= 1;
            match read {
                Ok(read) => assert!(Size::of(&read) == size && read.cells() == cells, "{text}"),
                Err(error) => assert!(has_two_readings, "{error} in\n{text}"),
            }
        }
    }
}

#[test]
fn one_wrong_character_never_gives_another_size() {
    let rng = &mut Rng::with_seed(2);
    for size in [3, 3, 3, 3, 4, 4, 5].map(Size::square) {
        for clean in forms(&random_board(rng, size), size) {
            for (at, right, wrong) in clean.char_indices().flat_map(|(at, right)| {
                "XOQb.-+012 /,;|\t\n\"[]é"
                    .chars()
                    .map(move |wrong| (at, right, wrong))
            }) {
                let (before, after) = (&clean[..at], &clean[at + right.len_utf8()..]);
                for text in [
                    format!("{before}{wrong}{after}"),
                    format!("{before}{wrong}{}", &clean[at..]),
                    format!("{before}{after}"),
                ] {
                    let read = text.parse::<Picture>().ok();
                    assert!(read.is_none_or(|read| Size::of(&read) == size), "{text}");
                }
            }
        }
    }
}

#[test]
fn any_text_gives_a_board_that_reads_back_or_a_short_clean_message() {
    let pieces = "X~o~.~-~0~1~-1~null~ ~\u{a0}~\n~\n~\r~/~,~;~\t~|~│~─~\"~'~[~]~\\~title~é~❌~\u{fe0f}~\
        \u{feff}~\u{1b}~XO.~x,o,b,~[1,2,0]~(~)~{~}~=~:~“~”~1.~1 2 3~a,b,c~||~---~```~> ~\\n~\\u274c~XO.XO....";
    let pieces = Vec::from_iter(pieces.split('~'));
    let rng = &mut Rng::with_seed(3);
    let mut boards = 0;
    for _ in 0..200_000 {
        let alphabet = [(); 6].map(|()| pieces[rng.usize(..pieces.len())]);
        let text = String::from_iter((0..rng.usize(..24)).map(|_| alphabet[rng.usize(..6)]));
        let symbols = ["", "", "❌,é,", "title,x,-1"][rng.usize(..4)].parse();
        let reader = PictureReader::new().with_symbols(symbols.unwrap_or_default());
        let reader = match rng.u8(..3) {
            0 => reader.with_size(rng.usize(..4), rng.usize(..4)),
            1 => reader.with_any_shape(),
            _ => reader,
        };
        match reader.read(&text) {
            Ok(picture) => {
                let again = PictureReader::new().with_size(picture.width(), picture.height());
                for written in [format!("{picture}"), format!("{picture:#}")] {
                    assert_eq!(again.read(&written).as_ref(), Ok(&picture), "{text}");
                }
                boards += 1;
            }
            Err(error) => {
                let message = error.to_string();
                assert!(message.len() < 400 && !message.contains(char::is_control));
            }
        }
    }
    assert!(boards > 1_000, "{boards}");
}

#[test]
fn errors_give_the_place_and_the_remedy() {
    for (text, place, remedy) in [
        ("XO.\n.Q.\n...", (2, 2), Some(Remedy::Symbols)),
        (
            "Title\r\n> XO.\r\n> .Q.\r\n> ...",
            (3, 4),
            Some(Remedy::Symbols),
        ),
        ("❌⭕.\\n.Q.\\n...", (1, 7), Some(Remedy::Symbols)),
        ("XO.\r.X\r...", (2, 1), None),
        ("XO..X.O.", (1, 1), Some(Remedy::Size)),
        ("XO../..../....", (1, 1), Some(Remedy::AnyShape)),
        ("XO.......\nXO.......", (1, 1), Some(Remedy::OneAtATime)),
    ] {
        let error = text.parse::<Picture>().unwrap_err();
        let found = ((error.line(), error.column()), error.remedy());
        assert_eq!(found, (place, remedy), "{error}");
    }
    let fields = "x,o,b,b,q,b,b,b,b".split(',');
    let error = PictureReader::new().read_fields(fields).unwrap_err();
    assert_eq!(
        (error.column(), error.cause().to_string()),
        (5, "invalid mark 'q': expected X, O or empty".into())
    );
}

#[test]
fn labels_may_skip_i_at_any_width() {
    for width in 9..=25 {
        let letters = ('A'..='Z').filter(|&letter| letter != 'I').take(width);
        let labels = String::from_iter(letters.map(|letter| format!(" {letter}")));
        let rows = (1..=width)
            .rev()
            .map(|row| format!("{row:2}{}\n", " .".repeat(width)));
        let picture: Picture = format!("  {labels}\n{}  {labels}", String::from_iter(rows))
            .parse()
            .unwrap();
        assert_eq!(picture.cells(), vec![Cell::Empty; width * width]);
    }
}

#[test]
fn symbols_mind_case_only_if_they_must() {
    let read = |[x, o, empty]: [&str; 3], text| {
        let reader = PictureReader::new().with_symbols(Symbols::new(x, o, empty).unwrap());
        reader.read(text).unwrap().to_string()
    };
    assert_eq!(read(["Red", "re", ""], "RED,re,\n,,\n,,"), "XO./.../...");
    assert_eq!(read(["Ä", "ß", "s"], "äÄßSsssss"), "XXO/.../...");
    assert_eq!(read(["O", "o", "."], "Oo......."), "XO./.../...");
    for [x, o, empty] in [["x", "x", "."], ["", "o", "."], ["x", "o", "|"]] {
        assert!(Symbols::new(x, o, empty).is_err());
    }
}

#[test]
fn a_picture_is_viewed_only_under_rules_of_its_shape() {
    let picture = PictureReader::new()
        .with_any_shape()
        .read("XO../....")
        .unwrap();
    let other = GridError::OtherShape {
        width: 4,
        height: 2,
    };
    assert_eq!(picture.grid(Rules::new(2, 4, 2).unwrap()), Err(other));
    assert_eq!(picture.turned_left().to_string(), "../../O./X.");
    for (width, height) in [(0, 0), (usize::MAX, usize::MAX), (4097, 1)] {
        let reader = PictureReader::new().with_size(width, height);
        assert!(reader.read("").is_err() && reader.read(&".".repeat(4097)).is_err());
    }
}

#[test]
fn a_game_starts_from_any_picture_and_ignores_white_space_in_its_own_form() {
    for text in [
        "x\t. .\r. o .\n\n. . .",
        "X . ./.O.\n..\u{2003}.",
        "X|.|.\n-+-+-\n.|O|.\n-+-+-\n.|.|.",
    ] {
        assert_eq!(
            Game::parse(Rules::TIC_TAC_TOE, text).unwrap().to_string(),
            "X../.O./..."
        );
    }
    let unclear = Game::parse(Rules::TIC_TAC_TOE, "X0X0X0000");
    assert!(matches!(unclear, Err(ParseGameError::Text(_))));
}
