//! Files of boards. The library reads each board or record, and this finds where they are.
//!
//! `head` reads what stands above the first row, and decides the format once. After that a row is
//! either read or an error in its place. `docs/command.md` gives the rules.

mod file;
mod head;
mod heading;
mod input;
mod json;
mod plain;
mod row;
mod settings;
mod stored;
mod table;
mod values;

pub use file::{each_row, one_board};
pub use row::{Board, Kept, Problem, Row, excerpt};
pub use settings::{Form, Format, Settings};
