//! Writes one move, or a whole record.

use super::numbers::Numbers;
use super::style::{Notation, Style};
use super::{letters, pairs, psq, sgf, shape};
use crate::{Game, Rules};
use alloc::string::{String, ToString};
use core::error::Error;
use core::fmt;

impl Style {
    /// The move to a cell, as this style writes it.
    ///
    /// ```
    /// use noughts::Rules;
    /// use noughts::text::{Counting, Notation, Style};
    ///
    /// assert_eq!(Style::from(Notation::Letters).name_move(Rules::GOMOKU, 112)?, "h8");
    /// assert_eq!(Style::from(Counting::FromOne).name_move(Rules::CONNECT_FOUR, 38)?, "4");
    /// # Ok::<(), noughts::text::WriteError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`WriteError`] if the board has no such cell, or the notation no name for it.
    pub fn name_move(self, rules: Rules, cell: usize) -> Result<String, WriteError> {
        let name = match self.notation_under(rules) {
            _ if cell >= rules.cell_count() => return Err(WriteError::OffBoard),
            Notation::Columns if !rules.has_gravity() => return Err(WriteError::NoGravity),
            Notation::Cells | Notation::Columns => {
                Some(self.numbers(rules).number_of(cell).to_string())
            }
            Notation::Pairs => Some(pairs::name(rules, cell, self.numbers(rules).first)),
            Notation::Letters => letters::name(rules, cell, letters::WITH_I),
            Notation::LettersWithoutI => letters::name(rules, cell, letters::WITHOUT_I),
            Notation::Sgf => sgf::name(rules, cell),
            Notation::Psq => Some(psq::name(rules, cell, self.first_in_psq())),
        };
        name.ok_or(WriteError::OutOfLetters)
    }

    fn notation_under(self, rules: Rules) -> Notation {
        self.notation().unwrap_or(shape::of_plain_numbers(rules))
    }

    fn numbers(self, rules: Rules) -> Numbers {
        Numbers {
            rules,
            are_columns: self.notation_under(rules) == Notation::Columns,
            first: self.counting().map_or(0, |counting| counting as usize),
        }
    }
}

impl Game {
    /// The game's moves as text, which [`from_record`](Self::from_record) reads back.
    ///
    /// # Errors
    ///
    /// [`WriteError`] if the notation cannot hold this game.
    pub fn record(&self, style: impl Into<Style>) -> Result<String, WriteError> {
        let (style, rules): (Style, _) = (style.into(), self.rules());
        let between = match style.notation_under(rules) {
            Notation::Sgf => return sgf::write(self).ok_or(WriteError::OutOfLetters),
            _ if self.starting_cells().is_some() => return Err(WriteError::HasStart),
            Notation::Psq => return Ok(psq::write(self, style.first_in_psq())),
            Notation::Columns if style.numbers(rules).may_run_together() => "",
            _ => " ",
        };
        let mut text = String::new();
        for cell in self.history() {
            text += if text.is_empty() { "" } else { between };
            text += &style.name_move(rules, cell)?;
        }
        Ok(text)
    }
}

/// Why a move or a game cannot be written in some [`Notation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WriteError {
    /// The board has no such cell.
    OffBoard,
    /// Columns name moves only under gravity.
    NoGravity,
    /// A move is past the 26th letter, or the 25th without I, or in SGF a side is over 52.
    OutOfLetters,
    /// The game began from a board with marks, which only SGF can hold.
    HasStart,
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OffBoard => "the move is off the board",
            Self::NoGravity => "columns name moves only under gravity",
            Self::OutOfLetters => "the board is too large for this notation's letters",
            Self::HasStart => "the game began from a board with marks, which only SGF can hold",
        })
    }
}

impl Error for WriteError {}
