//! Reduces a position to what still matters, so that equivalent positions share a key.
//!
//! A window is *live* for a player who could still be the first to win by it. It is dead if it
//! holds a mark of the other player's. It is dead if it holds one of the player's own threats,
//! since playing that cell wins anyway. And it is dead above a threat that both players share,
//! since whoever is to move when that cell opens wins there.
//!
//! The rest of the game depends only on the live windows and the threats. So a mark in no live
//! window loses its colour. A column with no threat and no empty cell of a live window offers only
//! waiting moves, so it loses its height: the count of empty cells says how many those are. With k
//! = 4, only two rows and the diagonals are live here:
//!
//! ```text
//! position    reduced
//! . . . .     . . . .
//! X . . .     X . . .
//! X O X O     - O X -
//! O X O X     O - - X
//! ```

use super::threats::Threatened;
use crate::engine::bitboard::{Shape, union};
use crate::engine::simd::Bitboard;

pub struct ReducedKey<W> {
    /// Each player's live marks and threats. The open cell of a column that matters is set in both
    /// bitboards, which no mark can be. Bits below it are thus marks, and bits above it threats.
    /// That hides a threat in the open cell itself, so a position with a forced move has no key.
    pub bitboards: [W; 2],
    /// The cells of the mover's live windows, and their threats.
    pub my_live_cells: W,
    /// The other player's threats, less those that the game cannot reach.
    pub their_threats: W,
    /// The open cells of the columns that offer only waiting moves.
    pub waits: W,
}

impl<W: Bitboard> Threatened<W> {
    #[inline(always)]
    pub fn reduced_key(self, shape: &Shape) -> ReducedKey<W> {
        let Threatened {
            state,
            my_threats,
            their_threats,
        } = self;
        let empty = self.empty(shape);
        let in_reach = empty & !shape.and_above(shape.resting_on(my_threats & their_threats));
        let (my_threats, their_threats) = (my_threats & in_reach, their_threats & in_reach);
        let mine = in_windows(shape, state.mine | in_reach ^ my_threats);
        let theirs = in_windows(shape, state.theirs | in_reach ^ their_threats);
        let open =
            state.open & shape.and_below((mine | theirs) & empty | my_threats | their_threats);
        ReducedKey {
            bitboards: [
                mine & state.mine | my_threats | open,
                theirs & state.theirs | their_threats | open,
            ],
            my_live_cells: mine | my_threats,
            their_threats,
            waits: state.open ^ open,
        }
    }
}

/// The cells that lie in some window made wholly of these cells.
#[inline(always)]
fn in_windows<W: Bitboard>(shape: &Shape, cells: W) -> W {
    let mut windows = shape.within(cells);
    for (direction, windows) in windows.iter_mut().enumerate() {
        *windows = shape.cells_of(*windows, direction);
    }
    union(windows)
}
