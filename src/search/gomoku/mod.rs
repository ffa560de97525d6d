//! `Hard`'s search for five in a row without gravity: gomoku, with or without exact length, and renju.
//!
//! It knows the pattern that a stone would make in each line of each empty cell, from the same tables
//! that referee renju. So threats are counted, not searched for.
//!
//! | file | job |
//! | --- | --- |
//! | `kinds`, `weights` | what a cell's two best patterns threaten, and what they are worth |
//! | `board` | plays moves, and keeps every cell's patterns |
//! | `order` | lists the moves, the most promising first |
//! | `fours`, `search` | search: for a win by fours, and for the best position |
//! | `memory` | what has been found, from one move to the next |
//! | `root` | chooses the move |

mod board;
mod fours;
mod kinds;
mod memory;
mod order;
mod root;
mod search;
mod weights;

pub use board::suits;
pub use memory::Memory;
pub use root::best_move;
