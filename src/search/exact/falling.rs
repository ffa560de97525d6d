//! What the search knows of games with gravity.

use super::node::Node;
use crate::words::{Bits, Shape, union};

pub struct Falling {
    /// Rows 1, 3, 5… from the top. A column whose open cell is in one has an even number left.
    odd_rows: u64,
    /// For each cell, how many stretches pass through it.
    stretches_through: [u8; 64],
}

impl Falling {
    pub fn new(shape: &Shape, stretches: &[u64]) -> Falling {
        let mut stretches_through = [0; 64];
        for cell in stretches.iter().flat_map(|&stretch| Bits(stretch)) {
            stretches_through[cell] += 1;
        }
        let rows = (1..shape.rules.height()).step_by(2);
        let odd_rows = rows
            .map(|row| shape.top_row() << (row * shape.rules.width()))
            .sum();
        Falling {
            odd_rows,
            stretches_through,
        }
    }

    /// The most that the mover can score, if a simple plan shows that it is no win. The other player
    /// would win at `threats`.
    ///
    /// When every column has an even number of cells left, the other player can answer each move in
    /// the same column. The mover then gets only the odd rows, and nothing above a threat in an even
    /// one. Without a line from those cells the mover at best draws, and loses if the other has one.
    #[inline(always)]
    pub fn ceiling(&self, shape: &Shape, node: Node, threats: u64) -> Option<i32> {
        if node.state.open & !self.odd_rows != 0 {
            return None;
        }
        let (mut unreached, mut above) = (0, threats & !self.odd_rows);
        while above != 0 {
            above = shape.resting_on(above);
            unreached |= above;
        }
        let has_line = |marks| union(shape.within(marks)) != 0;
        if has_line(node.state.mine | self.odd_rows & !node.state.theirs & !unreached) {
            return None;
        }
        Some(-i32::from(has_line(
            node.state.theirs | !self.odd_rows & !node.state.mine,
        )))
    }

    /// The more threats a move leaves the better, and then the more central.
    #[inline(always)]
    pub fn merit(&self, cell: u32, threats: u64) -> u32 {
        threats.count_ones() << 8 | u32::from(self.stretches_through[cell as usize % 64])
    }
}
