//! What went wrong, and where.

use std::fmt::{self, Display};

pub const NO_BOARD: &str = "no board in the input";

pub type Result<T, E = Fault> = std::result::Result<T, E>;

/// A problem at a slice of the text. Lines and columns are counted only once there is one.
pub struct Fault {
    address: usize,
    message: String,
}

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

    /// `text` is what the fault's slice was cut from. A fault in an unescaped copy has no column.
    pub fn locate(self, text: &str, first_line: usize) -> ReadError {
        let before = text.get(..self.address.wrapping_sub(text.as_ptr().addr()));
        ReadError {
            line: first_line + before.unwrap_or_default().matches('\n').count(),
            column: before
                .map(|before| 1 + before.chars().rev().take_while(|&c| c != '\n').count()),
            message: self.message,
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
