//! A row's answer depends on that row and the header alone. The command's reader runs in process here.
#![cfg(feature = "cli")]

#[allow(dead_code, unused_imports, reason = "the command uses the rest")]
#[path = "../src/bin/noughts/read/mod.rs"]
mod read;

use fastrand::Rng;
use noughts::text::{Counting, Notation, Style};
use noughts::{Game, Rules};
use read::{Form, Row, Settings};
use std::collections::BTreeMap;

/// By line: the board and its rules. Rows that are errors or titles have no entry.
fn answers(file: &str, settings: &Settings) -> BTreeMap<usize, String> {
    let mut answers = BTreeMap::new();
    let sink = &mut |row: Row<'_>| {
        if let Row::Board { line, board, .. } = row {
            answers.insert(line, format!("{} {}", board.grid, board.grid.rules()));
        }
        Ok(())
    };
    read::each_row(file.as_bytes(), settings, sink).unwrap();
    answers
}

fn random_game(rng: &mut Rng, side: usize) -> Game {
    let mut game = Game::new(Rules::square(side).unwrap());
    for _ in 0..rng.usize(1..=side * side) {
        if let Some(cell) = rng.choice(Vec::from_iter(game.legal_moves())) {
            game.play(cell).unwrap();
        }
    }
    game
}

fn cells(game: &Game, marks: [&str; 3], between: &str) -> String {
    Vec::from_iter(game.grid().cells().iter().map(|&cell| marks[cell as usize])).join(between)
}

fn moves(game: &Game, notation: Notation, between: &str) -> String {
    game.record(Style::from(notation).with_counting(Counting::FromOne))
        .unwrap()
        .replace(' ', between)
}

type Writer = fn(&Game) -> String;

const LETTERS: [&str; 3] = [".", "X", "O"];
const BOARDS: [(&str, Writer); 16] = [
    ("", |game| game.to_string()),
    ("", |game| cells(game, [" ", "X", "O"], "")),
    ("", |game| cells(game, ["b", "x", "o"], ",") + ",won"),
    ("", |game| cells(game, ["0", "1", "-1"], ";")),
    ("", |game| cells(game, LETTERS, " ") + " open"),
    ("", |game| {
        format!("[{}]", cells(game, ["0", "1", "2"], ","))
    }),
    ("", |game| format!(r#"{{"id":1,"board":"{game}"}}"#)),
    ("", |game| game.to_json()),
    ("", |game| game.record(Notation::Sgf).unwrap()),
    ("id,board\n", |game| {
        format!("7,{}", cells(game, [" ", "X", "O"], ""))
    }),
    ("id, board, k\n", |game| format!("7, {game}, 3")),
    ("id,state\n", |game| format!("7,\"{game}\"")),
    ("state,result\n", |game| format!("{game},\"a, b\"")),
    ("c0,c1,c2,c3,c4,c5,c6,c7,c8,winner\n", |game| {
        cells(game, ["", "x", "o"], ",") + ",x"
    }),
    ("| # | board |\n|---|---|\n", |game| {
        format!("| 1 | {game} |")
    }),
    (
        "@relation g\n@attribute id numeric\n@attribute board string\n@data\n",
        |game| format!("1,'{game}'"),
    ),
];
const GAMES: [(&str, Writer); 7] = [
    ("", |game| moves(game, Notation::Cells, ",")),
    ("", |game| moves(game, Notation::Cells, "") + " -2"),
    ("", |game| moves(game, Notation::Pairs, " ")),
    ("", |game| moves(game, Notation::Letters, " ")),
    ("", |game| {
        format!(r#"{{"moves":[{}]}}"#, moves(game, Notation::Cells, ","))
    }),
    ("id,moves,X,O\n", |game| {
        format!("1,\"{}\",Ann,Bob", moves(game, Notation::Cells, ","))
    }),
    ("id,m1,m2,m3,m4,m5,m6,m7,m8,m9\n", |game| {
        format!("1,{}", moves(game, Notation::Cells, ","))
    }),
];

fn spoilt(rng: &mut Rng, row: &str) -> String {
    let (before, after) = row.split_at(rng.usize(..row.len()));
    match rng.u8(..4) {
        0 => before.into(),
        1 => format!("{before}{}", &after[1..]),
        2 => format!(
            "{before}{}{after}",
            rng.choice(["?", "\"", ",", "\t", ";", "X", "[", " ", "\0"])
                .unwrap()
        ),
        _ => rng.choice(["?", "timeout", "{", "7", ""]).unwrap().into(),
    }
}

#[test]
fn adding_removing_or_spoiling_other_rows_changes_no_answer() {
    let (rng, mut compared) = (&mut Rng::with_seed(1), 0);
    let of_moves = Settings {
        form: Form::Moves,
        style: Counting::FromOne.into(),
        ..Settings::default()
    };
    for (settings, kinds) in [(Settings::default(), &BOARDS[..]), (of_moves, &GAMES)] {
        for round in 0..500 * kinds.len() {
            let (header, write) = kinds[round % kinds.len()];
            let mut random_row = || {
                let side = if rng.u8(..6) == 0 { 4 } else { 3 };
                let game = random_game(rng, side);
                match rng.u8(..6) {
                    0 | 1 => (spoilt(rng, &write(&game)), false),
                    // SGF may have any text in a comment, so a damaged game ends only where another begins.
                    2 if header.is_empty() && !write(&game).starts_with("(;") => {
                        (kinds[rng.usize(..5)].1(&game), true)
                    }
                    _ => (write(&game), true),
                }
            };
            let rows = [(); 5].map(|()| random_row());
            let file = header.to_string()
                + &String::from_iter(rows.iter().map(|(row, _)| format!("{row}\n")));
            let (together, first_line) = (answers(&file, &settings), header.lines().count() + 1);
            for (line, (row, _)) in (first_line..)
                .zip(&rows)
                .filter(|(_, (_, is_clean))| *is_clean)
            {
                let alone = answers(&format!("{header}{row}\n"), &settings);
                assert_eq!(
                    together.get(&line),
                    alone.get(&first_line),
                    "line {line} of\n{file}"
                );
                compared += alone.len();
            }
        }
    }
    assert!(compared > 30_000, "{compared}");
}
