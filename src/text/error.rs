//! The errors of the text readers, with their positions.

use super::size::Size;
use crate::types::Excerpt;
use crate::{Illegal, MoveError, Player, Rules, RulesError};
use core::error::Error;
use core::fmt::{self, Display};

/// Why text is not a valid board or game, and where. Its message is short, and safe for a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextError {
    line: usize,
    column: usize,
    pub(super) cause: Cause,
}

/// The setting that would let a refused text be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// [`PictureReader::with_symbols`](super::PictureReader::with_symbols).
    Symbols,
    /// [`PictureReader::with_size`](super::PictureReader::with_size), or rules of another size.
    Size,
    /// [`PictureReader::with_any_shape`](super::PictureReader::with_any_shape).
    AnyShape,
    /// [`Style::with_notation`](super::Style::with_notation).
    Notation,
    /// [`Style::with_counting`](super::Style::with_counting).
    Counting,
    /// The text seems to hold several boards or games, which must be read one at a time.
    OneAtATime,
    /// A named [`game`](crate::PartialRules::game) among the rules that are given.
    Game,
}

impl TextError {
    pub(super) fn at(line: usize, column: usize, cause: Cause) -> TextError {
        TextError {
            line,
            column,
            cause,
        }
    }

    /// The line of the text, from 1.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The character within that line, from 1.
    pub const fn column(&self) -> usize {
        self.column
    }

    /// The message alone, without the position or the remedy.
    pub fn cause(&self) -> impl Display {
        &self.cause
    }

    /// The setting that might resolve the error, if there is one.
    pub fn remedy(&self) -> Option<Remedy> {
        match self.cause {
            Cause::Unclear(_, _, remedy) => Some(remedy),
            Cause::InvalidMark { .. } => Some(Remedy::Symbols),
            Cause::NoSquare(_) | Cause::TwoSizes(..) => Some(Remedy::Size),
            Cause::Unusual(_) => Some(Remedy::AnyShape),
            _ => None,
        }
    }

    /// Whether the text was refused only because there is no memory for its board.
    pub fn is_out_of_memory(&self) -> bool {
        self.cause == Cause::OutOfMemory
    }

    /// If the rules refused a move: where it stands in the record, from 0, and why.
    pub fn refused_move(&self) -> Option<(usize, MoveError)> {
        match self.cause {
            Cause::Refused(_, index, reason) => Some((index, reason)),
            _ => None,
        }
    }
}

impl Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let advice = match self.remedy() {
            Some(Remedy::Size) => "; give the board's size",
            Some(Remedy::AnyShape) => "; give its size, if that is meant",
            Some(Remedy::Notation) => "; name the notation",
            Some(Remedy::Counting) => "; say whether moves count from 0 or 1",
            Some(Remedy::Game) => "; name the game, if it is another",
            Some(Remedy::Symbols | Remedy::OneAtATime) | None => "",
        };
        let (line, column, cause) = (self.line, self.column, self.cause);
        write!(f, "line {line}, column {column}: {cause}{advice}")
    }
}

impl Error for TextError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match &self.cause {
            Cause::Rules(error) => Some(error),
            Cause::Refused(_, _, reason) => Some(reason),
            Cause::Start(reason) => Some(reason),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    Said(&'static str),
    /// The offending text, and the rest of the sentence.
    Quoting(Excerpt, &'static str),
    Unclear(Excerpt, &'static str, Remedy),
    NoBoard,
    TooLarge,
    /// The row and the column count cells from 1.
    InvalidMark {
        found: Excerpt,
        row: usize,
        column: usize,
    },
    RowLength {
        row: usize,
        len: usize,
        width: usize,
    },
    OtherSize {
        found: Size,
        wanted: Size,
    },
    NoSquare(usize),
    Unusual(Size),
    /// The size if spaces are cells, and the size if they separate cells.
    TwoSizes(Size, Size),
    /// What was expected, and what was found.
    Expected(&'static str, Excerpt),
    Rules(RulesError),
    OutOfMemory,
    /// A move, its index, and what is wrong with it.
    Refused(Excerpt, usize, MoveError),
    OutOfTurn(Excerpt, usize, Player),
    Start(Illegal),
}

impl Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Said(sentence) => f.write_str(sentence),
            Self::Quoting(text, rest) | Self::Unclear(text, rest, _) => write!(f, "{text} {rest}"),
            Self::NoBoard => f.write_str("no board in the text"),
            Self::TooLarge => write!(f, "a side is over the limit of {} cells", Rules::MAX_SIDE),
            Self::InvalidMark { found, .. } => {
                write!(f, "invalid mark {found}: expected X, O or empty")
            }
            Self::RowLength { row, len, width } => {
                let cells = if len == 1 { "cell" } else { "cells" };
                write!(
                    f,
                    "row {row} has {len} {cells}, but the board is {width} wide"
                )
            }
            Self::OtherSize { found, wanted } if found.height == 1 => {
                let (found, wanted) = (found.cells(), wanted.cells());
                write!(f, "there are {found} cells, but the board has {wanted}")
            }
            Self::OtherSize { found, wanted } => write!(f, "the board is {found}, not {wanted}"),
            Self::Expected(expected, found) => write!(f, "expected {expected}, found {found}"),
            Self::Rules(error) => error.fmt(f),
            Self::OutOfMemory => f.write_str("there is not enough memory for the board"),
            Self::NoSquare(cells) => write!(f, "expected a square board, found {cells} cells"),
            Self::Unusual(size) => write!(f, "expected a square of at least 3x3, found {size}"),
            Self::TwoSizes(as_cells, between) => write!(
                f,
                "spaces as cells make this {as_cells}, and between cells {between}"
            ),
            Self::Refused(text, index, reason) => {
                write!(f, "{text} cannot be move {}: {reason}", index + 1)
            }
            Self::OutOfTurn(text, index, mover) => {
                write!(f, "{text} cannot be move {}: {mover} is to move", index + 1)
            }
            Self::Start(reason) => write!(f, "no game starts from these stones: {reason}"),
        }
    }
}

pub type Result<T, E = Fault> = core::result::Result<T, E>;

/// An error at a slice of the text, whose line and column are computed only when reported.
#[derive(Clone, Copy)]
pub struct Fault {
    address: usize,
    pub cause: Cause,
}

impl Fault {
    pub fn new(at: &str, cause: Cause) -> Fault {
        Fault {
            address: at.as_ptr().addr(),
            cause,
        }
    }

    pub fn said(at: &str, sentence: &'static str) -> Fault {
        Fault::new(at, Cause::Said(sentence))
    }

    pub fn quoting(at: &str, rest: &'static str) -> Fault {
        Fault::new(at, Cause::Quoting(Excerpt::of(at), rest))
    }

    pub fn expected(expected: &'static str, found: &str) -> Fault {
        Fault::new(found, Cause::Expected(expected, Excerpt::of(found)))
    }

    /// Returns a closure for `map_err`.
    pub fn of_rules(at: &str) -> impl Fn(RulesError) -> Fault {
        move |error| Fault::new(at, Cause::Rules(error))
    }

    pub fn unclear(at: &str, rest: &'static str, remedy: Remedy) -> Fault {
        Fault::new(at, Cause::Unclear(Excerpt::of(at), rest, remedy))
    }

    /// What comes before the fault, if its slice was cut from this text.
    pub fn before<'t>(&self, text: &'t str) -> Option<&'t str> {
        text.get(..self.address.wrapping_sub(text.as_ptr().addr()))
    }

    #[cold]
    pub fn locate(self, text: &str) -> TextError {
        let (mut line, mut column, mut last) = (1, 1, ' ');
        for c in self.before(text).unwrap_or_default().chars() {
            match (core::mem::replace(&mut last, c), c) {
                ('\r', '\n') => {}
                (_, '\r' | '\n') => (line, column) = (line + 1, 1),
                _ => column += 1,
            }
        }
        TextError::at(line, column, self.cause)
    }
}
