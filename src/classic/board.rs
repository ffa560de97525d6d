//! Any arrangement of marks on 3×3, and the ways in and out of its code.

use super::layout::{LINES, PLACE_VALUES, STATES};
use super::tables::ROW_MASKS;
use super::{Moves, Symmetry, winner_bits};
use crate::{BoardError, Cell, InvalidCode, Line, Player, Winner};

/// Any of the 19,683 arrangements of a 3×3 board, legal or not, held as its two-byte code.
///
/// Cells are numbered row by row from 0 at the top left. Boards sort by code. For turns and
/// legality, see [`Position`](crate::Position).
///
/// ```
/// use noughts::{Board, Cell::{Empty, O, X}, Winner};
///
/// let board = Board::from([
///     [X,     X,     X],
///     [O,     O,     Empty],
///     [Empty, Empty, Empty],
/// ]);
/// assert_eq!(board.winner(), Winner::X);
/// assert_eq!(board.code(), 229);
/// assert_eq!(board.to_string(), "XXX/OO./...");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board(pub(super) u16);

impl Board {
    /// The board with no marks.
    pub const EMPTY: Board = Board(0);

    /// The board whose code is the sum of `cell[i] · 3^i`.
    ///
    /// # Errors
    ///
    /// [`InvalidCode`] for a code of [`STATES`] or more.
    #[inline]
    pub const fn from_code(code: u16) -> Result<Board, InvalidCode> {
        if code < STATES {
            Ok(Board(code))
        } else {
            Err(InvalidCode)
        }
    }

    /// The sum of `cell[i] · 3^i`.
    #[inline]
    pub const fn code(self) -> u16 {
        self.0
    }

    /// The board for a code that has cell 0 in its most significant digit.
    ///
    /// # Errors
    ///
    /// [`InvalidCode`] for a code of [`STATES`] or more.
    ///
    /// ```
    /// # use noughts::Board;
    /// assert_eq!(Board::from_code_msb_first(1)?.to_string(), ".../.../..X");
    /// # Ok::<(), noughts::InvalidCode>(())
    /// ```
    #[inline]
    pub const fn from_code_msb_first(code: u16) -> Result<Board, InvalidCode> {
        match Board::from_code(code) {
            Ok(turned) => Ok(turned.transform(Symmetry::Rotate180)),
            Err(error) => Err(error),
        }
    }

    /// The code with cell 0 in its most significant digit.
    #[inline]
    pub const fn code_msb_first(self) -> u16 {
        self.transform(Symmetry::Rotate180).0
    }

    /// The board with these cells, row by row.
    #[inline]
    pub const fn from_cells(cells: [Cell; 9]) -> Board {
        let [a, b, c, d, e, f, g, h, i] = cells;
        Board::from_digits([
            a as u8, b as u8, c as u8, d as u8, e as u8, f as u8, g as u8, h as u8, i as u8,
        ])
    }

    /// The cells, row by row.
    #[inline]
    pub const fn cells(self) -> [Cell; 9] {
        let mut cells = [Cell::Empty; 9];
        let mut cell = 0;
        while cell < 9 {
            cells[cell] = self.at(cell);
            cell += 1;
        }
        cells
    }

    /// The board with these cells, given as 0 for empty, 1 for X and 2 for O.
    ///
    /// # Errors
    ///
    /// [`BoardError::InvalidByte`] for a byte above 2.
    #[inline]
    pub const fn from_bytes(cells: [u8; 9]) -> Result<Board, BoardError> {
        let mut cell = 0;
        while cell < 9 {
            let byte = cells[cell];
            if byte > 2 {
                return Err(BoardError::InvalidByte { cell, byte });
            }
            cell += 1;
        }
        Ok(Board::from_digits(cells))
    }

    /// The board for one mask a player, bit `i` for cell `i`.
    ///
    /// # Errors
    ///
    /// [`BoardError`] if a mask is wider than nine bits, or the two overlap.
    ///
    /// ```
    /// # use noughts::Board;
    /// assert_eq!(Board::from_masks(0b000_000_111, 0b000_011_000)?.code(), 229);
    /// # Ok::<(), noughts::BoardError>(())
    /// ```
    #[inline]
    pub const fn from_masks(x: u16, o: u16) -> Result<Board, BoardError> {
        if x | o > Moves::ALL.mask() {
            let mask = if x > o { x } else { o };
            Err(BoardError::MaskTooWide { mask })
        } else if x & o != 0 {
            let cell = (x & o).trailing_zeros() as usize;
            Err(BoardError::Overlap { cell })
        } else {
            Ok(Board(place_value_sum(x) + 2 * place_value_sum(o)))
        }
    }

    /// The cells that a player holds, bit `i` for cell `i`.
    #[inline]
    pub const fn mask(self, player: Player) -> u16 {
        let [top, middle, bottom] = self.rows();
        let both = ROW_MASKS[0][top] | ROW_MASKS[1][middle] | ROW_MASKS[2][bottom];
        (both >> (16 * player as u32)) as u16
    }

    /// What a cell holds, or `None` for a cell above 8.
    #[inline]
    pub const fn get(self, cell: usize) -> Option<Cell> {
        if cell < 9 { Some(self.at(cell)) } else { None }
    }

    /// This board with one cell replaced, whoever's turn it is, or `None` for a cell above 8.
    #[inline]
    #[must_use]
    pub const fn with(self, cell: usize, mark: Cell) -> Option<Board> {
        let Some(old) = self.get(cell) else {
            return None;
        };
        let place = PLACE_VALUES[cell];
        Some(Board(self.0 - old as u16 * place + mark as u16 * place))
    }

    /// The cells with no mark.
    #[inline]
    pub const fn empty_cells(self) -> Moves {
        Moves(Moves::ALL.mask() ^ self.mask(Player::X) ^ self.mask(Player::O))
    }

    /// Who has a line.
    #[inline]
    pub const fn winner(self) -> Winner {
        Winner::from_bits(winner_bits(self.0))
    }

    /// Every finished line, in order of `(start, end)`.
    pub fn winning_lines(self) -> impl Iterator<Item = Line> + Clone {
        let cells = self.cells();
        LINES.into_iter().filter_map(move |[a, b, c]| {
            let player = cells[a].player()?;
            (cells[a] == cells[b] && cells[b] == cells[c]).then(|| Line::new(player, a, b - a, 3))
        })
    }

    /// The same board with X and O exchanged.
    #[cfg(feature = "book")]
    #[inline]
    pub(super) const fn swap_players(self) -> Board {
        Board(place_value_sum(self.mask(Player::O)) + 2 * place_value_sum(self.mask(Player::X)))
    }

    /// Each row's three digits, as a number below 27.
    #[inline]
    pub(super) const fn rows(self) -> [usize; 3] {
        let code = self.0 as usize;
        [code % 27, code / 27 % 27, code / 729]
    }

    /// `code / 3^cell % 3`, without dividing: as a 32-bit fraction, `code / 3^(cell + 1)` has the
    /// wanted digit first after the point.
    #[inline]
    const fn at(self, cell: usize) -> Cell {
        const RECIPROCALS: [u32; 9] = {
            let mut reciprocals = [0; 9];
            let mut cell = 0;
            while cell < 9 {
                reciprocals[cell] = u32::MAX / (3 * PLACE_VALUES[cell] as u32) + 1;
                cell += 1;
            }
            reciprocals
        };
        let fraction = RECIPROCALS[cell].wrapping_mul(self.0 as u32);
        match (fraction as u64 * 3) >> 32 {
            0 => Cell::Empty,
            1 => Cell::X,
            _ => Cell::O,
        }
    }

    /// One multiplication sums four digits, each times its place value, into byte 3 of the
    /// product, and the next four into byte 7. No sum passes 80, so no byte carries.
    #[inline]
    const fn from_digits([first_eight @ .., last]: [u8; 9]) -> Board {
        const PLACES: u64 = u32::from_be_bytes([1, 3, 9, 27]) as u64;
        let sums = u64::from_le_bytes(first_eight).wrapping_mul(PLACES);
        let (low, high) = (sums >> 24 & 0xff, sums >> 56);
        Board((low + 81 * high + 6561 * last as u64) as u16)
    }
}

/// The code of the board that has an X in each cell of a nine-bit mask.
#[inline]
const fn place_value_sum(mask: u16) -> u16 {
    const ROW: [u16; 8] = [0, 1, 3, 4, 9, 10, 12, 13];
    let mask = mask as usize;
    ROW[mask & 7] + 27 * ROW[mask >> 3 & 7] + 729 * ROW[mask >> 6 & 7]
}

impl From<[Cell; 9]> for Board {
    #[inline]
    fn from(cells: [Cell; 9]) -> Board {
        Board::from_cells(cells)
    }
}

impl From<[[Cell; 3]; 3]> for Board {
    #[inline]
    fn from([[a, b, c], [d, e, f], [g, h, i]]: [[Cell; 3]; 3]) -> Board {
        Board::from_cells([a, b, c, d, e, f, g, h, i])
    }
}

impl From<Board> for [Cell; 9] {
    #[inline]
    fn from(board: Board) -> [Cell; 9] {
        board.cells()
    }
}

impl TryFrom<u16> for Board {
    type Error = InvalidCode;

    #[inline]
    fn try_from(code: u16) -> Result<Board, InvalidCode> {
        Board::from_code(code)
    }
}

impl From<Board> for u16 {
    #[inline]
    fn from(board: Board) -> u16 {
        board.code()
    }
}
