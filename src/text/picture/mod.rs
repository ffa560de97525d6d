//! The parser for pictures of boards.
//!
//! | step | file |
//! | --- | --- |
//! | read bare letters or digits at once | `plain` |
//! | drop titles, captions, fences and quotes | `surround` |
//! | find the rows of a printed list | `brackets` |
//! | or those of a drawing, without its `labels` and `dividers` | `drawing` |
//! | settle what the marks mean, and the board's shape | `builder` |

mod board;
mod brackets;
mod builder;
mod dividers;
mod drawing;
mod fields;
mod labels;
mod plain;
mod reader;
mod surround;
mod symbols;

pub use board::Picture;
pub use reader::PictureReader;
pub use symbols::Symbols;
pub(super) use symbols::player_named;
