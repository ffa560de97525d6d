//! Tables: a board in some of each row's fields, and labels in the others.

mod arff;
mod dialect;
mod layout;
mod names;
mod rows;

pub use arff::{is_arff, read_header as read_arff_header};
pub use dialect::{Dialect, is_rule};
pub use names::{Header, is_cell_name};
pub use rows::Table;
