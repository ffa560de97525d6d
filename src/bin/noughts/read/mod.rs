//! The tolerant reader: text as people write it, to cells. `docs/command.md` gives its rules.
//!
//! It has two parts. `picture` reads one board, however it is drawn or printed. `table` reads a
//! board a line, and settles once which fields hold it. Both put their marks on a `Sheet`.

mod alphabet;
mod error;
mod fields;
mod options;
mod picture;
mod sheet;
mod single;
mod size;
mod table;
#[cfg(test)]
mod tests;
mod titles;
mod value;

pub use alphabet::Alphabet;
pub use error::{NO_BOARD, ReadError, excerpt};
pub use options::{Form, Options};
pub use sheet::Drawing;
pub use single::one_board;
pub use size::Size;
pub use table::{Row, Table};
