//! A move as a parser finds it, before the rules have checked it.

use crate::text::error::Result;
use crate::{Player, Rules};

/// Renju lets a player pass, but a `Game` cannot hold one.
pub const PASS_IN_PLAY: &str = "a pass before the end of a record is not supported";

pub struct Move<'t> {
    pub written: &'t str,
    /// Whose move the record says it is.
    pub player: Option<Player>,
    pub target: Target,
}

#[derive(Clone, Copy)]
pub enum Target {
    Cell(usize),
    Column(usize),
    OffBoard,
}

impl Target {
    /// Both count from 0 at the top left. `None` stands for a number below that.
    pub fn at(rules: Rules, row: Option<usize>, column: Option<usize>) -> Target {
        let cell = (row.zip(column)).and_then(|(row, column)| rules.cell(row, column));
        cell.map_or(Target::OffBoard, Target::Cell)
    }
}

/// A callback for each move, so that a record which is far too long stops at its first bad move.
pub type Take<'a, 't> = &'a mut dyn FnMut(Move<'t>) -> Result<()>;

/// Parses digits alone. A number too large for any board saturates.
pub fn number(word: &str) -> Option<usize> {
    let digit = |byte: u8| byte.is_ascii_digit().then(|| usize::from(byte - b'0'));
    let mut digits = word.bytes().map(digit);
    digits.try_fold(None, |sum: Option<usize>, digit| {
        Some(Some(
            sum.unwrap_or(0).saturating_mul(10).saturating_add(digit?),
        ))
    })?
}
