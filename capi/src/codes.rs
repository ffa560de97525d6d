//! The numbers that cross the boundary. Hosts are compiled against them, so none ever changes.
#![allow(dead_code, reason = "some exist only for the header")]

use noughts::{
    Foul, GridError, Illegal, MoveError, ParseGameError, Player, PositionError, Rules, SolveError,
    Standing, Status,
};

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

/// ======== ERRORS ========
/// All are negative. Later releases may add more.
///
/// A code is 19683 or more.
pub const NOUGHTS_ERROR_INVALID_CODE: i32 = -1;
/// A pointer or handle is null or misaligned, or two buffers overlap.
pub const NOUGHTS_ERROR_POINTER: i32 = -2;
/// A length does not fit the board, or is more than memory can hold.
pub const NOUGHTS_ERROR_LENGTH: i32 = -3;
/// A cell holds a byte above 2, or a board's text has something that is no mark.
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

/// Lets a function's body use `?` on error codes.
#[inline]
pub fn answer(body: impl FnOnce() -> Result<i32, i32>) -> i32 {
    body().unwrap_or_else(|error| error)
}

pub fn first_player(flags: u32) -> Player {
    if flags & NOUGHTS_O_FIRST == 0 {
        Player::X
    } else {
        Player::O
    }
}

pub fn rules(width: u32, height: u32, k: u32, flags: u32) -> Result<Rules, i32> {
    let has = |wanted| flags & wanted != 0;
    if has(!(NOUGHTS_EXACT_LENGTH | NOUGHTS_GRAVITY | NOUGHTS_RENJU | NOUGHTS_O_FIRST)) {
        return Err(NOUGHTS_ERROR_RULES);
    }
    Ok(Rules::new(width as usize, height as usize, k as usize)
        .and_then(|rules| rules.with_renju_if(has(NOUGHTS_RENJU)))
        .map_err(|_| NOUGHTS_ERROR_RULES)?
        .with_exact_length_if(has(NOUGHTS_EXACT_LENGTH))
        .with_gravity_if(has(NOUGHTS_GRAVITY))
        .with_first(first_player(flags)))
}

pub fn flags(rules: Rules) -> u32 {
    (u32::from(rules.has_exact_length()) * NOUGHTS_EXACT_LENGTH)
        | (u32::from(rules.has_gravity()) * NOUGHTS_GRAVITY)
        | (u32::from(rules.is_renju()) * NOUGHTS_RENJU)
        | (u32::from(rules.first() == Player::O) * NOUGHTS_O_FIRST)
}

pub fn player(mark: u32) -> Result<Player, i32> {
    match mark as i32 {
        NOUGHTS_X => Ok(Player::X),
        NOUGHTS_O => Ok(Player::O),
        _ => Err(NOUGHTS_ERROR_PLAYER),
    }
}

pub fn of_status(status: Status) -> i32 {
    Standing::from(status) as i32
}

pub fn of_foul(foul: Option<Foul>) -> i32 {
    match foul {
        None => NOUGHTS_NO_FOUL,
        Some(Foul::Overline) => NOUGHTS_OVERLINE,
        Some(Foul::DoubleFour) => NOUGHTS_DOUBLE_FOUR,
        Some(Foul::DoubleThree) => NOUGHTS_DOUBLE_THREE,
    }
}

pub fn of_illegal(reason: Illegal) -> i32 {
    match reason {
        Illegal::Floating => NOUGHTS_ERROR_FLOATING,
        Illegal::WrongCounts => NOUGHTS_ERROR_WRONG_COUNTS,
        Illegal::BothWon => NOUGHTS_ERROR_BOTH_WON,
        Illegal::PlayedAfterWin => NOUGHTS_ERROR_PLAYED_AFTER_WIN,
        Illegal::Unreachable => NOUGHTS_ERROR_UNREACHABLE,
        Illegal::Undecided => NOUGHTS_ERROR_UNDECIDED,
        _ => NOUGHTS_ERROR_OTHER,
    }
}

pub fn of_position_error(error: PositionError) -> i32 {
    match error {
        PositionError::InvalidCode => NOUGHTS_ERROR_INVALID_CODE,
        PositionError::Illegal(reason) => of_illegal(reason),
        _ => NOUGHTS_ERROR_OTHER,
    }
}

pub fn of_move_error(error: MoveError) -> i32 {
    match error {
        MoveError::GameOver => NOUGHTS_ERROR_GAME_OVER,
        MoveError::OffBoard => NOUGHTS_ERROR_OFF_BOARD,
        MoveError::Taken => NOUGHTS_ERROR_TAKEN,
        MoveError::InAir => NOUGHTS_ERROR_IN_AIR,
        MoveError::ColumnFull => NOUGHTS_ERROR_COLUMN_FULL,
        MoveError::NoGravity => NOUGHTS_ERROR_NO_GRAVITY,
        MoveError::Forbidden => NOUGHTS_ERROR_FORBIDDEN,
        _ => NOUGHTS_ERROR_OTHER,
    }
}

pub fn of_grid_error(error: GridError) -> i32 {
    match error {
        GridError::WrongLength { .. } => NOUGHTS_ERROR_LENGTH,
        GridError::InvalidByte { .. } => NOUGHTS_ERROR_INVALID_CELL,
        GridError::OffBoard { .. } => NOUGHTS_ERROR_OFF_BOARD,
        _ => NOUGHTS_ERROR_OTHER,
    }
}

pub fn of_parse_error(error: ParseGameError) -> i32 {
    match error {
        ParseGameError::RowLength { .. } | ParseGameError::WrongLength { .. } => {
            NOUGHTS_ERROR_LENGTH
        }
        ParseGameError::Illegal(reason) => of_illegal(reason),
        _ => NOUGHTS_ERROR_INVALID_CELL,
    }
}

pub fn of_solve_error(error: SolveError) -> i32 {
    match error {
        SolveError::TooLarge => NOUGHTS_ERROR_TOO_LARGE,
        SolveError::ExactLength => NOUGHTS_ERROR_EXACT_LENGTH,
        SolveError::OutOfNodes => NOUGHTS_ERROR_OUT_OF_NODES,
        _ => NOUGHTS_ERROR_OTHER,
    }
}
