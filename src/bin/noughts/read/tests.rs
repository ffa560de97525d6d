//! Properties of the reader. They run in process, since they read a great many boards.

use super::*;
use fastrand::Rng;

fn reader(has_k: bool, marks: Marks) -> Reader {
    Reader::new(Options {
        marks,
        size: None,
        has_k,
        codes: false,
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
            let read = reader(!size.is_square(), Marks::default()).board(&format!("{text}\n"));
            // A full board with spaces between its cells may also be a square with empty columns.
            let has_two_readings =
                !cells.contains(&Cell::Empty) && text.lines().all(|line| line.len() == size.height);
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
    let mut reader = reader(false, Marks::default());
    for size in [3, 3, 3, 3, 4, 4, 5].map(Size::square) {
        for clean in forms(&random_board(rng, size), size) {
            for (at, wrong) in (0..clean.len()).flat_map(|at| {
                "XOQb.-+012 /,;|\t\n\"[]é"
                    .chars()
                    .map(move |wrong| (at, wrong))
            }) {
                let (before, after) = (&clean[..at], &clean[at + 1..]);
                for text in [
                    format!("{before}{wrong}{after}"),
                    format!("{before}{wrong}{}", &clean[at..]),
                    format!("{before}{after}"),
                ] {
                    assert!(
                        reader
                            .board(&text)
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
        "X", "o", ".", "-", "0", "1", "-1", "null", " ", "\u{a0}", "\n", "\n", "/", ",", ";", "\t",
        "|", "│", "─", "\"", "'", "[", "]", "\\", "title", "é", "❌", "\u{fe0f}", "\u{feff}",
        "\u{1b}", "XO.", "x,o,b,", "[1,2,0]",
    ];
    let check = |read: Result<'_, Drawing, ReadError>| match read {
        Ok(drawing) => {
            assert!(drawing.size.cells() > 0 && drawing.cells.len() == drawing.size.cells())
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
        let mut reader = reader(rng.bool(), marks.unwrap_or_default());
        reader.options.size = (rng.u8(..4) == 0).then(|| Size {
            width: rng.usize(1..4),
            height: rng.usize(1..4),
        });
        check(reader.board(&text));
        let mut rows = Rows::new(reader);
        for line in text.lines() {
            if let Row::Board(read) = rows.read(1, line) {
                check(read);
            }
        }
    }
}
