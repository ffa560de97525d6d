//! A winning run of cells.

use super::Player;

/// The greatest width or height of a board.
#[cfg(any(feature = "grid", feature = "serde"))]
pub const MAX_SIDE: usize = 4096;

/// A maximal winning run: five in a row under k = 4 is one `Line`, and so is one cell under k = 1.
///
/// Lines sort by `(start, end)`, the order in which `winning_lines` gives them.
///
/// ```
/// use noughts::{Board, Player};
///
/// let board: Board = "OOX/.X./X..".parse()?;
/// let line = board.winning_lines().next().unwrap();
/// assert_eq!((line.player(), line.start(), line.end()), (Player::X, 2, 6));
/// assert!(line.cells().eq([2, 4, 6]));
/// # Ok::<(), noughts::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line {
    start: u32,
    end: u32,
    step: u16,
    player: Player,
}

impl Line {
    /// The run of `len` cells, at least one, that lie `step` apart.
    pub(crate) const fn new(player: Player, start: usize, step: usize, len: usize) -> Line {
        Line {
            start: start as u32,
            end: (start + step * (len - 1)) as u32,
            // A single cell has no direction, and must equal itself however it was found.
            step: if len == 1 { 1 } else { step as u16 },
            player,
        }
    }

    /// Whose line it is.
    pub const fn player(self) -> Player {
        self.player
    }

    /// The lowest-numbered cell.
    pub const fn start(self) -> usize {
        self.start as usize
    }

    /// The highest-numbered cell, which is part of the line.
    pub const fn end(self) -> usize {
        self.end as usize
    }

    /// Every cell, from `start` to `end`.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone {
        (self.start()..self.end() + 1).step_by(self.step())
    }

    /// The difference between neighbouring cells' numbers: 1 along a row, and for a single cell.
    pub const fn step(self) -> usize {
        self.step as usize
    }

    /// How many steps a cell lies from the start and from the end, if it is on the line.
    #[inline]
    #[cfg(feature = "grid")]
    pub(crate) fn steps_to(self, cell: usize) -> Option<(usize, usize)> {
        let (cell, step) = (cell as u32, u32::from(self.step));
        let (before, after) = (cell.checked_sub(self.start)?, self.end.checked_sub(cell)?);
        (before % step == 0).then(|| ((before / step) as usize, (after / step) as usize))
    }
}
