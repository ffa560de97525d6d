//! Why JSON is no game.

use crate::{MoveError, ParseGameError, ReplayError, RulesError};
use alloc::string::{String, ToString};
use core::error::Error;
use core::fmt;

/// A longer message is cut short, since it may quote any amount of the input.
const MAX_BYTES: usize = 200;

/// Why JSON is no stored [`Game`](crate::Game). Its message is short, and safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JsonError(Cause);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    Malformed(String),
    Rules(RulesError),
    Start(ParseGameError),
    Move(ReplayError),
}

impl JsonError {
    pub(super) fn new(message: impl fmt::Display) -> JsonError {
        let (message, mut safe) = (message.to_string(), String::new());
        for c in message.chars() {
            match c {
                _ if safe.len() > MAX_BYTES => {
                    safe.push('…');
                    break;
                }
                '"' | '\'' | '\\' => safe.push(c),
                _ => safe.extend(c.escape_debug()),
            }
        }
        JsonError(Cause::Malformed(safe))
    }

    /// serde counts lines and columns from the start of the value, so `context` names the place instead.
    pub(super) fn within(context: &str, error: serde_json::Error) -> JsonError {
        let message = error.to_string();
        let cause = message
            .rsplit_once(" at line ")
            .map_or(&message[..], |(cause, _)| cause);
        let cause = cause
            .replace("unknown field", "unknown rule")
            .replace('`', "");
        JsonError::new(format_args!("{context}: {cause}"))
    }

    /// If the rules refused a move: where it stands in the list, from 0, and why.
    pub fn refused_move(&self) -> Option<(usize, MoveError)> {
        match self.0 {
            Cause::Move(error) => Some((error.index(), error.reason())),
            _ => None,
        }
    }

    /// Whether the game was refused only because there is no memory for its board.
    pub fn is_out_of_memory(&self) -> bool {
        self.0 == Cause::Start(ParseGameError::OutOfMemory)
    }
}

impl From<RulesError> for JsonError {
    fn from(error: RulesError) -> JsonError {
        JsonError(Cause::Rules(error))
    }
}

impl From<ParseGameError> for JsonError {
    fn from(error: ParseGameError) -> JsonError {
        JsonError(Cause::Start(error))
    }
}

impl From<ReplayError> for JsonError {
    fn from(error: ReplayError) -> JsonError {
        JsonError(Cause::Move(error))
    }
}

impl fmt::Display for JsonError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Cause::Malformed(message) => f.write_str(message),
            Cause::Rules(error) => error.fmt(f),
            Cause::Start(error @ ParseGameError::OutOfMemory) => error.fmt(f),
            Cause::Start(error) => write!(f, "start: {error}"),
            Cause::Move(error) => error.fmt(f),
        }
    }
}

impl Error for JsonError {}
