//! A position as the solver sees it, its scores, and its symmetries.

use super::table::{Bounds, Key};
use crate::engine::bitboard::{Bits, Shape, State, pack};
use crate::engine::simd::Bitboard;
use crate::{Forecast, Game, Player, Rules};

/// A position, from the side of the player to move.
///
/// A *score* is 0 for a draw. A win scores 1 on the winner's last possible move, and 1 more for
/// each of their turns sooner. A loss scores the negative of the other player's win.
#[derive(Clone, Copy)]
pub struct Node {
    pub state: State,
    /// How many cells are empty.
    pub left: i32,
}

impl Node {
    pub fn of(shape: &Shape, game: &Game, mover: Player) -> Node {
        let state = State::new(shape, pack(game.grid().cells()), mover);
        Node {
            state,
            left: (shape.all & !state.occupied()).count_ones() as i32,
        }
    }

    #[inline(always)]
    pub fn after(self, shape: &Shape, cell: u32) -> Node {
        Node {
            state: self.state.after(shape, 1 << cell),
            left: self.left - 1,
        }
    }

    /// A key that no other position has.
    #[inline(always)]
    pub fn key(self) -> Key {
        Key {
            bitboards: [self.state.mine, self.state.theirs],
            left: self.left as u8,
        }
    }

    /// The score for winning with this very move.
    #[inline(always)]
    pub fn win_now(self) -> i32 {
        (self.left + 1) >> 1
    }

    /// The score for losing to the next reply.
    #[inline(always)]
    pub fn loss_at_once(self) -> i32 {
        -(self.left >> 1)
    }

    /// The best score means a win with this move, so 1 move is left. One point less means a win on
    /// the mover's next turn, 3 moves from now. Likewise the worst score means a loss in 2 moves,
    /// and one point more a loss in 4.
    pub fn forecast_of(self, score: i32, mover: Player) -> Forecast {
        let (winner, moves_left) = match score {
            0 => (None, self.left),
            1.. => (Some(mover), 1 + 2 * (self.win_now() - score)),
            _ => (Some(mover.other()), 2 + 2 * (score - self.loss_at_once())),
        };
        Forecast::new(winner, moves_left as u8)
    }

    /// The reverse of `forecast_of`.
    pub fn score_of(self, forecast: Forecast, mover: Player) -> i32 {
        let points = (self.left - i32::from(forecast.moves_left())) / 2 + 1;
        match forecast.winner() {
            None => 0,
            Some(winner) if winner == mover => points,
            Some(_) => -points,
        }
    }

    /// The bounds on the score of a mover who neither wins nor loses immediately.
    #[inline(always)]
    pub fn widest_bounds(self) -> Bounds {
        (self.loss_at_once() + 1, self.win_now() - 1)
    }
}

/// The non-losing moves: those after which the other player cannot win at once at `threats`.
#[inline(always)]
pub fn safe_moves<W: Bitboard>(shape: &Shape, open: W, threats: W) -> W {
    let blocks = open & threats;
    let can_block_all = (blocks & blocks.minus_one()).zero_mask();
    (blocks | open & blocks.zero_mask()) & can_block_all & !shape.supporting(threats)
}

/// Later positions are too rarely symmetric to be worth checking.
const MAX_MARKS: i32 = 6;

/// The moves that a symmetry of the position maps to a lower cell, which is searched instead.
#[inline(always)]
pub fn symmetric_duplicates(rules: Rules, node: Node) -> u64 {
    if rules.cell_count() as i32 - node.left > MAX_MARKS {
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
