//! Any arrangement of marks on 3×3, and the conversions to and from its code.

use super::layout::{LINES, PLACE_VALUES, STATES};
use super::lookup::winner_or_nobody;
use super::tables::{CODES_OF_MASKS, ROW_MASKS};
use super::{Moves, has_won};
use crate::{Cell, InvalidCode, InvalidValue, Line, Player, Winner};
use core::error::Error;
use core::fmt;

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
    pub const fn code(self) -> u16 {
        self.0
    }

    /// The board with these cells, row by row.
    #[inline]
    pub const fn from_cells(cells: [Cell; 9]) -> Board {
        let [a, b, c, d, e, f, g, h, i] = cells;
        Board(encode([
            a as u8, b as u8, c as u8, d as u8, e as u8, f as u8, g as u8, h as u8, i as u8,
        ]))
    }

    /// The cells, row by row.
    #[inline]
    pub const fn cells(self) -> [Cell; 9] {
        let mut cells = [Cell::Empty; 9];
        let mut cell = 0;
        while let Some(mark) = self.get(cell) {
            cells[cell] = mark;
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
        Ok(Board(encode(cells)))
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
        let (xs, os) = (x as usize, o as usize);
        if xs < CODES_OF_MASKS.len() && xs & os == 0 && os < CODES_OF_MASKS.len() {
            Ok(Board(CODES_OF_MASKS[xs] + 2 * CODES_OF_MASKS[os]))
        } else {
            Err(BoardError::in_masks(x, o))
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
        digit(self.0, cell)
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
        // A board's code is always valid, but the compiler cannot know that.
        // A branch that is never taken costs less than `has_won`'s clamp.
        if self.0 < STATES {
            winner_or_nobody(has_won(self.0))
        } else {
            invalid_winner()
        }
    }

    /// Every finished line, in order of `(start, end)`.
    pub fn winning_lines(self) -> impl Iterator<Item = Line> + Clone {
        let (x, o) = (self.mask(Player::X), self.mask(Player::O));
        let holds = |marks: u16, [a, b, c]: [usize; 3]| marks >> a & marks >> b & marks >> c & 1;
        // Finding all the finished lines first, as bits, avoids unpredictable branches.
        let finished = (0..8).map(|line| (holds(x, LINES[line]) | holds(o, LINES[line])) << line);
        Moves(finished.sum()).into_iter().map(move |line| {
            let [a, b, _] = LINES[line];
            let player = [Player::O, Player::X][usize::from(x >> a & 1)];
            Line::new(player, a, b - a, 3)
        })
    }

    /// The same board with X and O exchanged.
    #[cfg(feature = "book")]
    #[inline]
    pub(super) const fn swap_players(self) -> Board {
        let code_of = &CODES_OF_MASKS;
        Board(
            code_of[self.mask(Player::O) as usize % 512]
                + 2 * code_of[self.mask(Player::X) as usize % 512],
        )
    }

    /// Each row's three digits, as a number below 27.
    #[inline]
    pub(super) const fn rows(self) -> [usize; 3] {
        let code = self.0 as usize;
        // The bottom row is below 27 anyway. Saying so spares each table a bounds check.
        let bottom = if code / 729 < 27 { code / 729 } else { 26 };
        [code % 27, code / 27 % 27, bottom]
    }
}

#[cold]
#[inline]
const fn invalid_winner() -> Winner {
    Winner::Nobody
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

/// Why bytes or masks are not a valid [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardError {
    /// A byte is above 2.
    InvalidByte {
        /// The first such cell.
        cell: usize,
        /// What it holds.
        byte: u8,
    },
    /// A mask has a bit set above the ninth.
    MaskTooWide {
        /// That mask.
        mask: u16,
    },
    /// Both masks claim a cell.
    Overlap {
        /// The first such cell.
        cell: usize,
    },
}

impl BoardError {
    #[cold]
    #[inline]
    const fn in_masks(x: u16, o: u16) -> BoardError {
        if x | o > Moves::ALL.mask() {
            let mask = if x > o { x } else { o };
            BoardError::MaskTooWide { mask }
        } else {
            let cell = (x & o).trailing_zeros() as usize;
            BoardError::Overlap { cell }
        }
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::InvalidByte { cell, byte } => {
                write!(f, "cell {cell}: {}", InvalidValue::cell_byte(byte))
            }
            Self::MaskTooWide { mask } => write!(f, "mask {mask:#x} is above the limit, 0x1ff"),
            Self::Overlap { cell } => write!(f, "cell {cell} is in both masks"),
        }
    }
}

impl Error for BoardError {}

/// The code of nine digits, each 0 to 2.
#[inline]
pub const fn encode([first_eight @ .., last]: [u8; 9]) -> u16 {
    // Multiplying by the bytes 27, 9, 3, 1 makes each byte a weighted sum of four cells:
    //
    //     byte 3 = cell 0 + 3 · cell 1 + 9 · cell 2 + 27 · cell 3
    //     byte 7 = cell 4 + 3 · cell 5 + 9 · cell 6 + 27 · cell 7
    //
    // No sum passes 80, so nothing carries. A second product gives `byte 3 + 81 · byte 7`.
    const FOUR_PLACES: u64 = u32::from_be_bytes([1, 3, 9, 27]) as u64;
    let sums = u64::from_le_bytes(first_eight).wrapping_mul(FOUR_PLACES) >> 24 & 0xff_0000_00ff;
    (sums.wrapping_mul(1 << 48 | 81 << 16) >> 48) as u16 + 6561 * last as u16
}

/// `number / 3^cell % 3`, or `None` for a cell above 8.
///
/// Dividing by `3^(cell + 1)` moves the wanted digit to just after the point, and the 32-bit
/// product keeps only that fraction. Three times the fraction has the digit as its whole part. For
/// cell 3 of 229: 229 / 81 is 2.83, and 3 × 0.83 is 2.48, so the digit is 2.
#[inline]
pub const fn digit(number: u16, cell: usize) -> Option<Cell> {
    const RECIPROCALS: [u32; 9] = {
        let mut reciprocals = [0; 9];
        let mut cell = 0;
        while cell < 9 {
            reciprocals[cell] = u32::MAX / (3 * PLACE_VALUES[cell] as u32) + 1;
            cell += 1;
        }
        reciprocals
    };
    if cell >= 9 {
        return None;
    }
    let fraction = RECIPROCALS[cell].wrapping_mul(number as u32);
    Cell::from_digit(((fraction as u64 * 3) >> 32) as u8)
}
