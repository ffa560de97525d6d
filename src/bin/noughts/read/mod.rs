//! The tolerant reader: text as people write it, to cells. `docs/command.md` gives its rules.
//!
//! It has two parts. `picture` reads one board, however it is drawn or printed. `table` reads a
//! board a line, and settles once which fields hold it. Both put their marks on a `Sheet`. `heading`
//! says which lines are neither, and `value` chooses among a picture, a code and a list of `moves`.

mod alphabet;
mod error;
mod fields;
mod heading;
mod input;
mod json;
mod kept;
mod looks;
mod moves;
mod options;
mod picture;
mod plain;
mod quotes;
mod sheet;
mod single;
mod size;
mod table;
#[cfg(test)]
mod tests;
mod value;

pub use alphabet::Alphabet;
pub use error::{ReadError, excerpt};
pub use input::Input;
pub use options::{Form, Options};
pub use single::one_board;
pub use size::Size;
pub use table::{Row, each_row};
pub use value::{Reading, Record};
