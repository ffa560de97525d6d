//! The levels of an opponent, and their names.

use core::error::Error;
use core::fmt;
use core::str::FromStr;

/// How well an [`Opponent`](super::Opponent) plays. Needs the `search` feature.
///
/// At ultimate the levels differ instead in how long they search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Difficulty {
    /// Builds lines and takes a win, but looks no further, and blocks only about half the time.
    Easy,
    /// Takes a win, blocks one, and otherwise plays the cell that looks best now.
    Medium,
    /// Plays perfectly where the solver finishes in its budget, and elsewhere looks well ahead.
    Hard,
}

const NAMES: [&str; 3] = ["easy", "medium", "hard"];

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(NAMES[*self as usize])
    }
}

/// Reads what `Display` writes, in either case.
impl FromStr for Difficulty {
    type Err = ParseDifficultyError;

    fn from_str(text: &str) -> Result<Difficulty, ParseDifficultyError> {
        let mut levels = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].into_iter();
        let found = levels.find(|&level| NAMES[level as usize].eq_ignore_ascii_case(text));
        found.ok_or(ParseDifficultyError(()))
    }
}

/// Text that names no [`Difficulty`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParseDifficultyError(());

impl fmt::Display for ParseDifficultyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a difficulty is easy, medium or hard")
    }
}

impl Error for ParseDifficultyError {}
