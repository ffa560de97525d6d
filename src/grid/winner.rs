//! Finds who has a line on a grid, by the method that suits its size.

use super::view::check_length;
use super::{Grid, GridError};
use crate::engine::bitboard::{BitboardJob, Bits, Shape, pack, union};
use crate::engine::facts;
use crate::engine::method::Method;
use crate::engine::row_bits::{RowBits, RowBitsJob, RowLayout};
use crate::engine::scan::{Found, scan};
use crate::engine::simd::{Lanes, Portable, Simd};
use crate::engine::walk::{Direction, wins_through};
use crate::{Cell, Line, Player, Rules, Winner};

impl<'a> Grid<'a> {
    /// Who has a line, whether or not a game could reach the board.
    ///
    /// It takes time linear in the cells whatever k is. If you know the last move,
    /// [`winner_through`](Self::winner_through) reads far less.
    #[inline]
    pub fn winner(self) -> Winner {
        // Dispatch would cost more than judging connect four does.
        if self.rules.is_connect_four() {
            return BitboardJob::run(WhoHasLine(self.cells), Portable, Shape::CONNECT_FOUR);
        }
        Grid::winner_by_method(self.rules, self.cells)
    }

    /// This takes a grid's fields, because a whole `Grid` would be passed in memory.
    fn winner_by_method(rules: Rules, cells: &[Cell]) -> Winner {
        let grid = Grid { rules, cells };
        if let Some(board) = grid.as_board() {
            return board.winner();
        }
        match rules.method() {
            Method::Tables | Method::WinnerTable | Method::Bitboards => {
                BitboardJob::run_brief(WhoHasLine(cells), rules)
            }
            Method::RowBits => RowBitsJob::run_brief(WhoHasLine(cells), rules),
            Method::Scan => grid.scan(false).winner(),
        }
    }

    /// All the lines, in no order, unless there are more than a legal board can have.
    pub(super) fn few_lines(self) -> Option<[Option<Line>; 4]> {
        let mut found = Found::new(self.rules, self.cells, true);
        let windows = EachWindow(self.cells, &mut |start, direction| {
            found.add(start, direction)
        });
        match self.rules.method() {
            Method::Tables | Method::WinnerTable | Method::Bitboards => {
                BitboardJob::run_brief(windows, self.rules)
            }
            Method::RowBits => RowBitsJob::run_brief(windows, self.rules),
            Method::Scan => found = self.scan(true),
        }
        found.lines()
    }

    /// Finds the winner, and if asked the lines too, unless there are many.
    #[inline(never)]
    pub(super) fn scan(self, lists_lines: bool) -> Found<'a> {
        let mut found = Found::new(self.rules, self.cells, lists_lines);
        scan(&mut found);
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

/// Gathers a board's facts. On row bitboards, the board must have no floating piece.
pub struct Facts<'a>(pub &'a [Cell]);

impl BitboardJob for Facts<'_> {
    type Output = u8;

    #[inline(always)]
    fn run<S: Simd>(self, _: S, shape: &Shape) -> u8 {
        shape.facts(bitboards_of(shape, self.0)).0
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

/// Visits the first cell of each winning window, for as long as the visitor returns true.
pub struct EachWindow<'a>(
    pub &'a [Cell],
    pub &'a mut dyn FnMut(usize, Direction) -> bool,
);

impl BitboardJob for EachWindow<'_> {
    type Output = ();
    const IS_HOT: bool = false;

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
    const IS_HOT: bool = false;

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

impl Grid<'_> {
    /// The last-move check: the player who has a winning line through this cell, if any.
    ///
    /// It reads only the four lines through the cell, at most k cells each way.
    ///
    /// # Errors
    ///
    /// [`GridError::OffBoard`] if there is no such cell.
    ///
    /// ```
    /// # use noughts::{Grid, Player, Rules};
    /// let grid = Grid::from_bytes(Rules::new(5, 1, 2)?, &[1, 1, 2, 0, 1])?;
    /// assert_eq!(grid.winner_through(1)?, Some(Player::X));
    /// assert_eq!(grid.winner_through(4)?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn winner_through(self, cell: usize) -> Result<Option<Player>, GridError> {
        let mark = mark_at(self.cells, cell)?;
        Ok(mark
            .player()
            .filter(|_| wins_through(self.rules, self.cells, cell, mark)))
    }

    /// [`winner_through`](Self::winner_through) for bytes, without checking the whole board.
    /// Outside `cell`, a byte above 2 counts as nobody's mark.
    ///
    /// # Errors
    ///
    /// [`GridError`] for a wrong length, a cell off the board, or a byte above 2 in that cell.
    ///
    /// ```
    /// # use noughts::{Grid, Player, Rules};
    /// let winner = Grid::winner_through_bytes(Rules::new(4, 1, 2)?, &[1, 2, 2, 0], 2)?;
    /// assert_eq!(winner, Some(Player::O));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn winner_through_bytes(
        rules: Rules,
        cells: &[u8],
        cell: usize,
    ) -> Result<Option<Player>, GridError> {
        check_length(rules, cells.len())?;
        let byte = mark_at(cells, cell)?;
        let mark = Cell::from_digit(byte).ok_or(GridError::InvalidByte { cell, byte })?;
        Ok(mark
            .player()
            .filter(|_| wins_through(rules, cells, cell, byte)))
    }
}

fn mark_at<T: Copy>(cells: &[T], cell: usize) -> Result<T, GridError> {
    cells.get(cell).copied().ok_or(GridError::OffBoard {
        cell,
        len: cells.len(),
    })
}
