//! Properties of the reader. They run in process, since they read a great many boards.

use super::sheet::Drawing;
use super::*;
use fastrand::Rng;
use noughts::{Cell, Rules};

fn drawing(text: &str, options: &Options) -> Result<Drawing, ReadError> {
    one_board(text, options).map(|record| match record.board {
        Reading::Drawn(drawing) => drawing,
        Reading::Played(game) => Drawing::of(game.grid().cells(), game.rules().width()),
    })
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
            let options = Options {
                has_k: !size.is_square(),
                ..Options::default()
            };
            let read = drawing(&format!("{text}\n"), &options);
            // A full board with spaces between its cells may also be a square with empty columns.
            let has_two_readings =
                !cells.contains(&Cell::Empty) && size.height.abs_diff(2 * size.width) <= 1;
            match read {
                Ok(drawing) => assert!(drawing.size == size && drawing.cells == cells, "{text}"),
                Err(error) => assert!(has_two_readings, "{error} in\n{text}"),
            }
        }
    }
}

#[test]
fn one_wrong_character_never_gives_another_size() {
    let rng = &mut Rng::with_seed(2);
    let options = Options::default();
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
                    assert!(
                        drawing(&text, &options)
                            .ok()
                            .is_none_or(|drawing| drawing.size == size),
                        "{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn any_text_gives_a_whole_board_or_a_short_clean_message() {
    let pieces = [
        "X",
        "o",
        ".",
        "-",
        "0",
        "1",
        "-1",
        "null",
        " ",
        "\u{a0}",
        "\n",
        "\n",
        "/",
        ",",
        ";",
        "\t",
        "|",
        "│",
        "─",
        "\"",
        "'",
        "[",
        "]",
        "\\",
        "title",
        "é",
        "❌",
        "\u{fe0f}",
        "\u{feff}",
        "\u{1b}",
        "XO.",
        "x,o,b,",
        "[1,2,0]",
        "(",
        ")",
        "{",
        "}",
        "=",
        ":",
        "“",
        "”",
        "1.",
        "1 2 3",
        "a,b,c",
        "board",
        "id",
        "||",
        "---",
        "@relation",
        "@attribute ",
        "%",
        "```",
        "@data",
        "a1",
        "b2",
        "\\n",
        "XO.XO....",
        "{\"board\":",
        "\"XO.XO....\"",
        "0,1,2,3,4,5,6,7,8",
    ];
    let check = |read: Result<Record, ReadError>| match read {
        Ok(Record { board, kept }) => {
            let cells = board.size().cells();
            assert!(
                cells > 0
                    && board
                        .drawing()
                        .is_none_or(|drawing| drawing.cells.len() == cells)
            );
            assert!(
                kept.is_none_or(|kept| serde_json::from_str::<serde_json::Value>(&kept).is_ok())
            );
        }
        Err(error) => {
            assert!(error.to_string().len() < 400 && !error.to_string().contains(char::is_control))
        }
    };
    let rng = &mut Rng::with_seed(3);
    for _ in 0..100_000 {
        let alphabet: Vec<_> = (0..6).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        let text: String = (0..rng.usize(..24))
            .map(|_| alphabet[rng.usize(..6)])
            .collect();
        let marks = rng
            .choice(["", "", "❌,é,", "title,x,-1"])
            .and_then(|marks| marks.parse().ok());
        let moves = Form::Moves {
            rules: Rules::TIC_TAC_TOE,
            counted_from: 1,
        };
        let options = Options {
            marks: marks.unwrap_or_default(),
            size: (rng.u8(..4) == 0).then(|| Size {
                width: rng.usize(1..4),
                height: rng.usize(1..4),
            }),
            has_k: rng.bool(),
            form: [Form::Marks, Form::Marks, Form::Marks, Form::Code, moves][rng.usize(..5)],
            columns: ["2..3", "board", "3..1,title"]
                .get(rng.usize(..12))
                .map(|list| list.to_string()),
            keep: ["1", "id,2"]
                .get(rng.usize(..8))
                .map(|list| list.to_string()),
        };
        check(one_board(&text, &options));
        let Ok(()) = each_row(&mut Input::new(text.as_bytes()), &options, |row| {
            match row {
                Row::Board { record, .. } => check(Ok(record)),
                Row::Bad(error) => check(Err(error)),
                Row::Skipped { .. } => {}
            }
            Ok::<_, std::convert::Infallible>(())
        });
    }
}
