//! The numbers that cross the boundary. Hosts are compiled against them, so none ever changes.
#![allow(dead_code, reason = "some exist only for the header")]

/// ======== WINNERS AND MARKS ========
/// Who has a line, from the functions named has_won or winner. Never compare one with a status.
///
/// Winner: neither player has a line. Also an empty cell.
pub const NOUGHTS_NOBODY: i32 = 0;
/// Winner: X alone has a line. Also X's mark.
pub const NOUGHTS_X: i32 = 1;
/// Winner: O alone has a line. Also O's mark.
pub const NOUGHTS_O: i32 = 2;
/// Winner: both players have a line.
pub const NOUGHTS_BOTH: i32 = 3;

/// ======== STATUSES ========
/// Where a game stands, from the functions named status and from playing in a NoughtsGame.
/// These are not winners: NOUGHTS_X_WON is 2, which as a winner would be NOUGHTS_O.
///
/// Status: it is X's turn.
pub const NOUGHTS_X_TO_MOVE: i32 = 0;
/// Status: it is O's turn.
pub const NOUGHTS_O_TO_MOVE: i32 = 1;
/// Status: X has won.
pub const NOUGHTS_X_WON: i32 = 2;
/// Status: O has won.
pub const NOUGHTS_O_WON: i32 = 3;
/// Status: the board is full and nobody has won.
pub const NOUGHTS_DRAW: i32 = 4;

/// ======== STANDINGS ========
/// From the functions named standing_batch: a status, or one of these.
///
/// Standing: a piece has an empty cell beneath it.
pub const NOUGHTS_STANDING_FLOATING: i32 = 5;
/// Standing: the numbers of marks do not fit whoever moved first.
pub const NOUGHTS_STANDING_WRONG_COUNTS: i32 = 6;
/// Standing: both players have a line.
pub const NOUGHTS_STANDING_BOTH_WON: i32 = 7;
/// Standing: play went on after the game was won.
pub const NOUGHTS_STANDING_PLAYED_AFTER_WIN: i32 = 8;
/// Standing: a code or a byte is out of range.
pub const NOUGHTS_STANDING_INVALID: i32 = 9;
/// Standing: under gravity, exact length or renju, no order of moves gives the board.
pub const NOUGHTS_STANDING_UNREACHABLE: i32 = 10;
/// Standing: the search for an order of moves reached its limit, so the board may or may not be legal.
pub const NOUGHTS_STANDING_UNDECIDED: i32 = 11;

/// ======== FLAGS ========
/// Join them with |.
///
/// Flag: a run longer than k does not win.
pub const NOUGHTS_EXACT_LENGTH: u32 = 1;
/// Flag: pieces fall towards the last row.
pub const NOUGHTS_GRAVITY: u32 = 2;
/// Flag, for ultimate alone: a game that ends with no line goes to whoever won more boards.
pub const NOUGHTS_MOST_BOARDS_WINS: u32 = 4;
/// Flag: X has the limits of Black in renju. The board must be 15 by 15, with k = 5.
pub const NOUGHTS_RENJU: u32 = 8;
/// Flag, and part of a position: O moved first.
pub const NOUGHTS_O_FIRST: u32 = 32768;

/// ======== FOULS ========
/// Why renju forbids a move to Black.
///
/// The move is not forbidden.
pub const NOUGHTS_NO_FOUL: i32 = 0;
/// Six or more in a row.
pub const NOUGHTS_OVERLINE: i32 = 1;
/// Two fours.
pub const NOUGHTS_DOUBLE_FOUR: i32 = 2;
/// Two threes.
pub const NOUGHTS_DOUBLE_THREE: i32 = 3;

/// ======== DIFFICULTIES ========
///
/// Builds lines, but often fails to block.
pub const NOUGHTS_EASY: u32 = 0;
/// Always takes a win, and otherwise blocks one.
pub const NOUGHTS_MEDIUM: u32 = 1;
/// Perfect where it can be, and elsewhere looks well ahead.
pub const NOUGHTS_HARD: u32 = 2;

/// ======== VERDICTS ========
/// On a move, from noughts_solver_review.
///
/// It kept the result of perfect play, though perhaps more slowly.
pub const NOUGHTS_SOUND: u8 = 0;
/// It gave away a win or a draw.
pub const NOUGHTS_MISTAKE: u8 = 1;
/// Neither is proved.
pub const NOUGHTS_UNSOLVED: u8 = 2;

/// ======== ANALYSIS ========
/// In place of a status, where no result is proved.
pub const NOUGHTS_NOT_PROVED: i32 = -1;
/// The most moves that a NoughtsVariation holds.
pub const NOUGHTS_MAX_VARIATION: usize = 64;

/// ======== STYLES ========
/// How a record is written: a notation, joined by | with a counting. Either may be left out. Reading then
/// goes by the text's shape, and refuses plain numbers. Writing gives columns under gravity and otherwise
/// cells, counted from 0.
///
/// Notation: each cell's number.
pub const NOUGHTS_CELLS: u32 = 1;
/// Notation: under gravity, each column, as in 4453.
pub const NOUGHTS_COLUMNS: u32 = 2;
/// Notation: a row and a column from the top left, as in 7,8.
pub const NOUGHTS_PAIRS: u32 = 3;
/// Notation: as in h8, with a1 at the bottom left.
pub const NOUGHTS_LETTERS: u32 = 4;
/// Notation: the same with no column I.
pub const NOUGHTS_LETTERS_WITHOUT_I: u32 = 5;
/// Notation: the Smart Game Format.
pub const NOUGHTS_SGF: u32 = 6;
/// Notation: Gomocup's .psq.
pub const NOUGHTS_PSQ: u32 = 7;
/// Counting: the first cell, row or column is 0.
pub const NOUGHTS_FROM_ZERO: u32 = 256;
/// Counting: it is 1.
pub const NOUGHTS_FROM_ONE: u32 = 512;

/// ======== ERRORS ========
/// All are negative. Later releases may add more.
///
/// A code is 19683 or more.
pub const NOUGHTS_ERROR_INVALID_CODE: i32 = -1;
/// A pointer or handle is null or misaligned, or two buffers overlap.
pub const NOUGHTS_ERROR_POINTER: i32 = -2;
/// A length does not fit the board, or is more than memory can hold.
pub const NOUGHTS_ERROR_LENGTH: i32 = -3;
/// A cell holds a byte above 2.
pub const NOUGHTS_ERROR_INVALID_CELL: i32 = -4;
/// A side is outside 1 to 4096, k is outside 1 to the longer side, or a flag is unknown or does not fit them.
pub const NOUGHTS_ERROR_RULES: i32 = -5;
/// The board has no such cell or column.
pub const NOUGHTS_ERROR_OFF_BOARD: i32 = -6;
/// The cell holds a mark.
pub const NOUGHTS_ERROR_TAKEN: i32 = -7;
/// The game is won or drawn.
pub const NOUGHTS_ERROR_GAME_OVER: i32 = -8;
/// No game reaches the board: a piece has an empty cell beneath it.
pub const NOUGHTS_ERROR_FLOATING: i32 = -9;
/// No game reaches the board: the numbers of marks do not fit whoever moved first.
pub const NOUGHTS_ERROR_WRONG_COUNTS: i32 = -10;
/// No game reaches the board: both players have a line.
pub const NOUGHTS_ERROR_BOTH_WON: i32 = -11;
/// No game reaches the board: play went on after it was won.
pub const NOUGHTS_ERROR_PLAYED_AFTER_WIN: i32 = -12;
/// A refusal that has no code of its own.
pub const NOUGHTS_ERROR_OTHER: i32 = -13;
/// The bytes for X, O and empty do not all differ, or one is above 255.
pub const NOUGHTS_ERROR_MARKS: i32 = -14;
/// Under gravity, the cell beneath is empty.
pub const NOUGHTS_ERROR_IN_AIR: i32 = -15;
/// The column has no empty cell.
pub const NOUGHTS_ERROR_COLUMN_FULL: i32 = -16;
/// A column was named in a game without gravity.
pub const NOUGHTS_ERROR_NO_GRAVITY: i32 = -17;
/// The game has no move to take back.
pub const NOUGHTS_ERROR_NOTHING_TO_UNDO: i32 = -18;
/// A difficulty is none of the three.
pub const NOUGHTS_ERROR_DIFFICULTY: i32 = -19;
/// A player is neither NOUGHTS_X nor NOUGHTS_O.
pub const NOUGHTS_ERROR_PLAYER: i32 = -20;
/// The board has more than 64 cells, which is too many to solve.
pub const NOUGHTS_ERROR_TOO_LARGE: i32 = -21;
/// Games with exact length cannot be solved.
pub const NOUGHTS_ERROR_EXACT_LENGTH: i32 = -22;
/// The search reached its limit of nodes.
pub const NOUGHTS_ERROR_OUT_OF_NODES: i32 = -23;
/// No game reaches the board: no order of moves gives it.
pub const NOUGHTS_ERROR_UNREACHABLE: i32 = -24;
/// The search for an order of moves reached its limit, so the board may or may not be legal.
pub const NOUGHTS_ERROR_UNDECIDED: i32 = -25;
/// In renju, the move is forbidden to Black.
pub const NOUGHTS_ERROR_FORBIDDEN: i32 = -26;
/// In ultimate, the last move named another board.
pub const NOUGHTS_ERROR_WRONG_BOARD: i32 = -27;
/// In ultimate, the board is won or full.
pub const NOUGHTS_ERROR_CLOSED_BOARD: i32 = -28;
/// Text is not what it should be, or has two readings. The call's message says which.
pub const NOUGHTS_ERROR_TEXT: i32 = -29;
/// A style is unknown, or its notation cannot hold this game.
pub const NOUGHTS_ERROR_STYLE: i32 = -30;
/// There is no memory for a game, or for a handle.
pub const NOUGHTS_ERROR_OUT_OF_MEMORY: i32 = -31;
