//! A vectorised environment for reinforcement learning: many games under the same rules, stepped at
//! once. `games` checks each step, `classic` and `bytes` hold the boards, and `rival` plays the
//! other side.
//!
//! | file | job |
//! | --- | --- |
//! | `rival` | the other player, if the caller plays only one side |
//! | `steps` | `Games`: checks a step, and keeps its results |
//! | `classic`, `words`, `bytes` | hold the boards: 3×3, up to 64 cells, and any |
//! | `boards` | what those three have in common |
//! | `bits` | turns masks into bools |

mod bits;
mod boards;
mod bytes;
mod classic;
mod error;
mod games;
#[cfg(feature = "search")]
mod rival;

pub use error::GamesError;
pub use games::{Games, Snapshot};
#[cfg(feature = "search")]
pub use rival::Rival;
