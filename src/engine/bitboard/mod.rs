//! Bitboards: one `u64` for each player, on up to 64 cells, under any rules.
//!
//! Bit `i` is cell `i`, with no padding between rows, so every shape of up to 64 cells fits. A
//! *window* is k cells in a line, and is identified by its lowest cell. Shifting right by a
//! direction's stride moves each cell onto the one before it, so the AND of k shifts has a bit for
//! each window that a player fills. That also finds runs that wrap around the edge, so the result
//! is masked to where a window may start. On 4×3 with k = 3, going right:
//!
//! ```text
//! marks      & >> 1 & >> 2    may start    filled windows
//! . . X X    . . 1 1          1 1 . .      . . . .
//! X X X .    1 . . .          1 1 . .      1 . . .
//! . X . .    . . . .          1 1 . .      . . . .
//! ```

mod bits;
mod legality;
mod moves;
mod pack;
mod playout;
mod shape;

pub use bits::{Bits, low_bits};
pub use moves::State;
pub use pack::{load_u64, pack, unpack};
pub use playout::playout;
pub use shape::{BitboardJob, ByDirection, Shape, union};
