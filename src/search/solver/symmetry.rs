//! Moves that are mirror images of one another.

use super::node::Node;
use crate::Rules;
use crate::engine::bitboard::Bits;

/// Later positions are too rarely symmetric to be worth the look.
const MOST_MARKS: i32 = 6;

/// The moves that a symmetry of the position sends to a lower cell, which is searched instead.
#[inline(always)]
pub fn repeated_moves(rules: Rules, node: Node) -> u64 {
    if rules.cell_count() as i32 - node.left > MOST_MARKS {
        return 0;
    }
    with_lower_images(rules, node)
}

fn with_lower_images(rules: Rules, node: Node) -> u64 {
    let (width, height) = (rules.width(), rules.height());
    // Bit 0 flips left and right, bit 1 top and bottom, and bit 2 swaps rows and columns.
    let symmetries = match (rules.has_gravity(), width == height) {
        (true, _) => 1..2,
        (false, false) => 1..4,
        (false, true) => 1..8,
    };
    let mut repeated = 0;
    for symmetry in symmetries {
        let image = |cell: usize| {
            let (row, column) = rules.locate(cell);
            let column = if symmetry & 1 == 0 {
                column
            } else {
                width - 1 - column
            };
            let row = if symmetry & 2 == 0 {
                row
            } else {
                height - 1 - row
            };
            if symmetry & 4 == 0 {
                row * width + column
            } else {
                column * width + row
            }
        };
        let keeps = |marks: u64| Bits(marks).all(|cell| marks >> image(cell) & 1 == 1);
        if keeps(node.state.mine) && keeps(node.state.theirs) {
            repeated |= Bits(node.state.open)
                .filter(|&cell| image(cell) < cell)
                .map(|cell| 1 << cell)
                .sum::<u64>();
        }
    }
    repeated
}
