//! One board's worth of text, in whichever form it has: marks, a code, moves or a stored game.

use super::error::{Fault, NO_BOARD, Result};
use super::fields::content;
use super::options::{Form, Options};
use super::sheet::Drawing;
use super::size::Size;
use super::{json, moves, picture};
use noughts::{Board, Game, InvalidCode};
use std::rc::Rc;

pub enum Reading {
    Drawn(Drawing),
    /// A game has its own rules, and knows its status.
    Played(Rc<Game>),
}

impl Reading {
    pub fn drawing(&self) -> Option<&Drawing> {
        match self {
            Reading::Drawn(drawing) => Some(drawing),
            Reading::Played(_) => None,
        }
    }

    pub fn size(&self) -> Size {
        match self {
            Reading::Drawn(drawing) => drawing.size,
            Reading::Played(game) => Size {
                width: game.rules().width(),
                height: game.rules().height(),
            },
        }
    }
}

/// A board, and what `--keep` copied from beside it, as a JSON object.
pub struct Record {
    pub board: Reading,
    pub kept: Option<String>,
}

impl Record {
    /// A board with nothing beside it.
    pub fn bare(board: Reading, text: &str, options: &Options) -> Result<Record> {
        match options.keep {
            Some(_) => Err(Fault::new(text, "--keep needs fields beside the board")),
            None => Ok(Record { board, kept: None }),
        }
    }
}

pub fn read(text: &str, form: Form, options: &Options) -> Result<Reading> {
    if let Some(game) = json::stored_game(text) {
        return game;
    }
    match form {
        _ if json::lists_objects(text) => {
            Err(Fault::many_boards(text, "this is a list of objects"))
        }
        Form::Marks => picture::read(text, options).map(Reading::Drawn),
        _ if content(text).is_empty() => Err(Fault::new(text, NO_BOARD)),
        Form::Code => code(content(text)).map(Reading::Drawn),
        Form::Moves {
            rules,
            counted_from,
        } => moves::read(text, rules, counted_from).map(Reading::Played),
    }
}

fn code(text: &str) -> Result<Drawing> {
    // pandas writes whole numbers in this way if their column has a gap.
    let digits = text.strip_suffix(".0").unwrap_or(text);
    match digits.parse().map_or(Err(InvalidCode), Board::from_code) {
        Ok(board) => Ok(Drawing::of(&board.cells(), 3)),
        Err(_) if text.starts_with('[') => Err(Fault::many_boards(text, "this is a list")),
        Err(error) => Err(Fault::quoting(text, format_args!("is an {error}"))),
    }
}

/// The field or key whose name says that it holds a whole board, and in what form.
pub fn by_name(names: &[impl AsRef<str>], form: Form) -> Option<(usize, Form)> {
    let best_first = match form {
        Form::Marks => [("board", form), ("code", Form::Code)],
        Form::Code => [("code", form), ("board", form)],
        Form::Moves { .. } => [("moves", form), ("board", form)],
    };
    best_first.into_iter().find_map(|(wanted, form)| {
        Some((
            names
                .iter()
                .position(|name| name.as_ref().eq_ignore_ascii_case(wanted))?,
            form,
        ))
    })
}
