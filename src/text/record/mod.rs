//! Records of games. Each notation has a file, which reads and writes it.
//!
//! A notation's reader only finds the moves, and hands each on as a `Move`. `reader` plays them.

mod letters;
mod list;
mod moves;
mod numbers;
mod pairs;
mod psq;
mod reader;
mod sgf;
mod shape;
mod style;
mod writer;

pub use reader::RecordReader;
pub use style::{Counting, Notation, ParseNotationError, Style};
pub use writer::WriteError;
