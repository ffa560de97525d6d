//! A winning line, as a host sees it.

use noughts::{Cell, Line};

/// A winning run: the cells start, start + step, and so on up to end.
#[repr(C)]
pub struct NoughtsLine {
    /// NOUGHTS_X or NOUGHTS_O.
    pub player: u32,
    /// The lowest-numbered cell.
    pub start: u32,
    /// The highest-numbered cell.
    pub end: u32,
    /// The distance between neighbouring cells' numbers; at least 1.
    pub step: u32,
}

impl From<Line> for NoughtsLine {
    fn from(line: Line) -> NoughtsLine {
        NoughtsLine {
            player: Cell::from(line.player()) as u32,
            start: line.start() as u32,
            end: line.end() as u32,
            step: line.step() as u32,
        }
    }
}
