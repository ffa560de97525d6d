//! What must hold for any bytes that the command is given. A seeded test and the fuzzer share this.

use crate::read::{self, Form, Format, Row, Settings};
use clap::ValueEnum;
use noughts::PartialRules;
use noughts::text::{Counting, Style};

/// The two bytes choose the options.
pub fn check([kind, extra]: [u8; 2], file: &[u8]) {
    let (kind, extra) = (usize::from(kind), usize::from(extra));
    let form = [Form::Marks, Form::Moves, Form::Marks, Form::Code][kind % 4];
    let size = [None, Some((3, 3)), None, Some((4, 3))][kind / 4 % 4];
    let pick = |lists: &[&str], index: usize| lists.get(index).map(|list| list.to_string());
    let settings = Settings {
        rules: PartialRules {
            width: size.map(|(width, _)| width),
            height: size.map(|(_, height)| height),
            k: (size.is_some() || kind & 16 != 0).then_some(3),
            gravity: (kind & 32 != 0).then_some(true),
            ..PartialRules::default()
        },
        symbols: ["", "", "", "R,é,"][kind / 64].parse().unwrap_or_default(),
        by_column: extra % 16 == 15,
        form,
        style: match form {
            Form::Moves => Counting::FromOne.into(),
            _ => Style::new(),
        },
        format: Format::value_variants()
            .iter()
            .rev()
            .nth(31 - extra / 8)
            .copied(),
        columns: pick(&["2..3", "board", "3..1,id"], 15 - extra % 16),
        keep: pick(&["1", "id,2"], 7 - extra / 4 % 8),
        ..Settings::default()
    };
    let rows = std::cell::Cell::new(0);
    let check_row = &mut |row: Row<'_>| {
        rows.set(rows.get() + usize::from(!matches!(row, Row::Note(..))));
        match row {
            Row::Board { board, kept, .. } => {
                let (grid, rules) = (board.grid, board.grid.rules());
                let reader = noughts::text::PictureReader::new();
                let again = reader
                    .with_size(rules.width(), rules.height())
                    .read(&grid.to_string());
                assert_eq!(again.unwrap().cells(), grid.cells());
                assert_eq!(kept.is_empty(), settings.keep.is_none());
            }
            Row::Bad(problem) | Row::Last(problem) => {
                let message = problem.to_string();
                assert!(
                    message.len() < 1_500 && !message.contains(char::is_control),
                    "{message:?}"
                );
                assert!((1..=file.len() + 2).contains(&problem.line), "{message}");
            }
            Row::Note(_, what) => assert!(!what.contains(char::is_control)),
        }
        Ok(())
    };
    read::one_board(file, &settings, check_row).unwrap();
    assert_eq!(rows.take(), 1, "{}", file.escape_ascii());
    read::each_row(file, &settings, check_row).unwrap();
    assert!(rows.get() > 0);
}
