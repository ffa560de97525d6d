//! What the command line tells the reader.

use super::alphabet::Alphabet;
use super::size::Size;
use noughts::Rules;

#[derive(Clone, Default)]
pub struct Options {
    pub marks: Alphabet,
    /// As the cells are written: under `--by-column`, a row of text is a column of the board.
    pub size: Option<Size>,
    /// With k given, an oblong or tiny board is taken to be meant.
    pub has_k: bool,
    pub form: Form,
    /// The text of `--columns`.
    pub columns: Option<String>,
    /// The text of `--keep`.
    pub keep: Option<String>,
}

/// What stands for a board.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Form {
    #[default]
    Marks,
    Code,
    Moves {
        rules: Rules,
        counted_from: usize,
    },
}
