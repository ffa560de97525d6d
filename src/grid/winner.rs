//! The scan of a whole board, in time linear in its cells whatever k is.
//!
//! X is 1 and O is 2, so the AND of some cells is a player's bit if that player holds them all,
//! and 0 otherwise. The windows and the anchors do that to arrays of bytes, which the compiler
//! vectorises. They serve boards with a side over 32; smaller ones are packed into words or rows.

use super::Grid;
use crate::engine::bitboard::{BitboardJob, Bits, Shape, pack, union};
use crate::engine::facts;
use crate::engine::row_bits::{RowBits, RowBitsJob, RowLayout};
use crate::engine::scan::{Found, anchors, windows};
use crate::engine::simd::{Lanes, Portable, Simd};
use crate::engine::walk::Direction;
use crate::types::{COMPILES_TWICE, Method};
use crate::{Cell, Line, Player, Rules, Winner};

/// The windows read each cell k times, so beyond this the anchors are faster.
const LONGEST_WINDOW: usize = 12;

impl Grid<'_> {
    /// Who has a line, whether or not a game could reach the board.
    ///
    /// It takes time linear in the cells whatever k is. If you know the last move,
    /// [`winner_through`](Self::winner_through) reads far less.
    #[inline]
    pub fn winner(self) -> Winner {
        // Choosing a method and a level would cost more than judging connect four does.
        if COMPILES_TWICE && self.rules.is_connect_four() {
            return BitboardJob::run(WhoHasLine(self.cells), Portable, Shape::CONNECT_FOUR);
        }
        Grid::winner_by_method(self.rules, self.cells)
    }

    /// A whole grid would be passed in memory, which every caller would have to fill first.
    fn winner_by_method(rules: Rules, cells: &[Cell]) -> Winner {
        let grid = Grid { rules, cells };
        // In WebAssembly words judge 3×3 too, which keeps the table of winners out of the download.
        if !cfg!(target_family = "wasm")
            && let Some(board) = grid.as_board()
        {
            return board.winner();
        }
        match rules.method() {
            Method::Tables | Method::WinnerTable | Method::Bitboards => {
                BitboardJob::run_brief(WhoHasLine(cells), rules)
            }
            Method::RowBits => RowBitsJob::run_brief(WhoHasLine(cells), rules),
            Method::Scan => grid.scan_for_winner(),
        }
    }

    /// All the lines, in no order, unless there are more than a legal board can have.
    #[inline]
    pub(super) fn few_lines(self) -> Option<[Option<Line>; 4]> {
        let mut found = Found::WITH_LINES;
        let windows = EachWindow(self.cells, &mut |start, direction| {
            found.add(self, start, direction)
        });
        match self.rules.method() {
            Method::Tables | Method::WinnerTable | Method::Bitboards => {
                BitboardJob::run_brief(windows, self.rules)
            }
            Method::RowBits => RowBitsJob::run_brief(windows, self.rules),
            Method::Scan => found = self.scan_for_lines(),
        }
        found.lines()
    }

    #[inline(never)]
    fn scan_for_winner(self) -> Winner {
        self.scan(Found::WINNER_ONLY).winner()
    }

    /// The winner, and the lines if they are few.
    pub(super) fn scan_for_lines(self) -> Found {
        self.scan(Found::WITH_LINES)
    }

    #[inline(always)]
    fn scan(self, mut found: Found) -> Found {
        let (rules, k) = (self.rules, self.rules.k());
        // Where only a full line wins, the anchors are faster for any k: most runs end at once.
        if k <= LONGEST_WINDOW && k < rules.width().max(rules.height()) {
            windows::scan(self, &mut found);
        } else {
            anchors::scan(self, &mut found);
        }
        found
    }
}

pub struct WhoHasLine<'a>(pub &'a [Cell]);

impl BitboardJob for WhoHasLine<'_> {
    type Output = Winner;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S, shape: &Shape) -> Winner {
        // Where a vector has two lanes, both players are judged at once.
        let ([x, o], mut bits) = (bitboards_of(shape, self.0), 0);
        for player in (0..2).step_by(S::LANES) {
            let marks = Lanes::from_array(simd, [[x, o][player], o, 0, 0, 0, 0, 0, 0]);
            bits |= union(shape.winning(marks)).nonzero() << player;
        }
        Winner::from_bits(bits)
    }
}

impl RowBitsJob for WhoHasLine<'_> {
    type Output = Winner;

    #[inline(always)]
    fn run<S: Simd>(self, packer: impl Simd, simd: S, layout: &RowLayout) -> Winner {
        let mut rows = RowBits::EMPTY;
        rows.fill(packer, simd, layout, self.0);
        rows.winner(simd, layout)
    }
}

/// On rows, the board must have no floating piece.
pub struct Facts<'a>(pub &'a [Cell]);

impl BitboardJob for Facts<'_> {
    type Output = u8;

    #[inline(always)]
    fn run<S: Simd>(self, _: S, shape: &Shape) -> u8 {
        shape.facts(bitboards_of(shape, self.0))
    }
}

impl RowBitsJob for Facts<'_> {
    type Output = u8;

    #[inline(always)]
    fn run<S: Simd>(self, packer: impl Simd, simd: S, layout: &RowLayout) -> u8 {
        let mut rows = RowBits::EMPTY;
        let counts = rows.fill(packer, simd, layout, self.0);
        rows.facts(simd, layout, facts::of_counts(layout.rules, counts))
    }
}

/// Visits the first cell of each winning stretch, for as long as the visitor returns true.
pub struct EachWindow<'a>(
    pub &'a [Cell],
    pub &'a mut dyn FnMut(usize, Direction) -> bool,
);

impl BitboardJob for EachWindow<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, _: S, shape: &Shape) {
        let (_, windows) = shape.lines(bitboards_of(shape, self.0));
        for (direction, &starts) in windows.iter().enumerate() {
            if !Bits(starts).all(|start| self.1(start, Direction::ALL[direction])) {
                return;
            }
        }
    }
}

impl RowBitsJob for EachWindow<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, packer: impl Simd, simd: S, layout: &RowLayout) {
        let mut rows = RowBits::EMPTY;
        rows.fill(packer, simd, layout, self.0);
        let winner = rows.winner(simd, layout) as u8;
        for player in [Player::X, Player::O] {
            if winner & player.mark() as u8 != 0 {
                for (bit, direction) in rows.windows(simd, layout, player) {
                    if !self.1(layout.cell(bit), direction) {
                        return;
                    }
                }
            }
        }
    }
}

/// The slicing changes nothing, but makes the length a constant wherever the rules are.
#[inline(always)]
fn bitboards_of(shape: &Shape, cells: &[Cell]) -> [u64; 2] {
    pack(&cells[..shape.rules.cell_count()])
}
