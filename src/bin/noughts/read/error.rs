//! What went wrong, and where.

use std::fmt::{self, Display};

pub const NO_BOARD: &str = "no board in the input";

pub type Result<T, E = Fault> = std::result::Result<T, E>;

/// A problem at a slice of the text. Lines and columns are counted only once there is one.
pub struct Fault {
    address: usize,
    message: String,
}

const GIVE_LINES: &str = "; for one board a line, give --lines";

impl Fault {
    pub fn new(at: &str, message: impl Display) -> Fault {
        Fault {
            address: at.as_ptr().addr(),
            message: message.to_string(),
        }
    }

    /// A message that begins with the offending text.
    pub fn quoting(at: &str, rest: impl Display) -> Fault {
        Fault::new(at, format_args!("'{}' {rest}", excerpt(at, 24)))
    }

    /// The text seems to hold several boards where one is expected.
    pub fn many_boards(at: &str, evidence: impl Display) -> Fault {
        Fault::new(at, format_args!("{evidence}{GIVE_LINES}"))
    }

    pub fn without_advice(mut self) -> Fault {
        if let Some(evidence) = self.message.strip_suffix(GIVE_LINES) {
            self.message = format!("{evidence}, where one board is expected");
        }
        self
    }

    pub fn within(mut self, context: impl Display) -> Fault {
        self.message = format!("{context}: {}", self.message);
        self
    }

    /// `text` is what the fault's slice was cut from. A fault in an unescaped copy has no column.
    pub fn locate(self, text: &str, start: Place) -> ReadError {
        let before = text.get(..self.address.wrapping_sub(text.as_ptr().addr()));
        let place = start.after(before.unwrap_or_default());
        ReadError {
            line: place.line,
            column: before.map(|_| place.column),
            message: self.message,
        }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// Both count from 1.
#[derive(Clone, Copy)]
pub struct Place {
    pub line: usize,
    column: usize,
}

impl Place {
    pub fn line(line: usize) -> Place {
        Place { line, column: 1 }
    }

    pub fn after(self, text: &str) -> Place {
        let (column, last_line) = match text.rsplit_once('\n') {
            Some((_, last_line)) => (1, last_line),
            None => (self.column, text),
        };
        Place {
            line: self.line + text.matches('\n').count(),
            column: column + last_line.chars().count(),
        }
    }
}

pub struct ReadError {
    pub line: usize,
    column: Option<usize>,
    message: String,
}

impl ReadError {
    pub fn on_line(line: usize, message: impl Display) -> ReadError {
        ReadError {
            line,
            column: None,
            message: message.to_string(),
        }
    }

    pub fn no_board() -> ReadError {
        ReadError::on_line(1, NO_BOARD)
    }

    pub fn add(&mut self, more: impl Display) {
        self.message += &more.to_string();
    }
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        if let Some(column) = self.column {
            write!(f, ", column {column}")?;
        }
        write!(f, ": {}", self.message)
    }
}

/// Users' text made safe for a terminal, and cut short.
pub fn excerpt(text: &str, most_chars: usize) -> String {
    match text.char_indices().nth(most_chars) {
        Some((cut, _)) => format!("{}…", text[..cut].escape_debug()),
        None => text.escape_debug().to_string(),
    }
}
