//! Judges and plays tic-tac-toe, connect four, gomoku, renju, and any other game of k in a row.
//!
//! All 19,683 boards of 3×3 are judged when the crate is built, so [`has_won`] is one array index.
//! Larger boards use the CPU's vectors. No function panics, nothing needs `std`, and only the
//! searches, `text` and a `Game` of over 64 cells use the heap.
//!
//! Cells are numbered row by row from 0 at the top left, and hold 0 for empty, 1 for X or 2 for O.
//! A 3×3 board's *code* is the sum of `cell[i] · 3^i`.
//!
//! # One board
//!
//! [`Board`] is any arrangement of marks. [`Position`] is one that a game can reach.
//!
//! ```
//! use noughts::{Board, Illegal, Player, Position, Winner, has_won};
//!
//! // X X X
//! // O O .
//! // . . .
//! assert_eq!(has_won(229), Ok(Winner::X));
//!
//! let board: Board = "XXX/.../...".parse()?;
//! assert_eq!(board.winner(), Winner::X);
//! assert_eq!(Position::new(board, Player::X), Err(Illegal::WrongCounts));
//! # Ok::<(), noughts::ParseBoardError>(())
//! ```
//!
//! # In a service
//!
//! The batch functions use the CPU's vector instructions, chosen at run time. A bad board costs
//! only its own slot. For other sizes there are [`Rules::winner_batch`] and
//! [`Rules::standing_batch`].
//!
//! ```
//! use noughts::{Marks, Player, Standing::*, encode_batch, standing_batch};
//!
//! let stored = [*b"XXXOO....", *b"XOXXOOOXX", *b"OO.......", *b"corrupted"];
//! let (mut codes, mut standings) = ([0; 4], [Invalid; 4]);
//! encode_batch(&stored, Marks::LETTERS, &mut codes)?;
//! standing_batch(&codes, Player::X, &mut standings)?;
//! assert_eq!(standings, [XWon, Draw, WrongCounts, Invalid]);
//! # Ok::<(), noughts::LengthError>(())
//! ```
//!
//! # In an engine that keeps its own board
//!
//! [`Grid`] views your cells under any [`Rules`]. For a 3×3 bitboard there is [`has_line`].
//!
//! ```
//! use noughts::{Grid, Player, Rules};
//!
//! let cells = [
//!     0, 1, 1, 1,
//!     0, 2, 2, 0,
//! ];
//! let grid = Grid::from_bytes(Rules::new(4, 2, 3)?, &cells)?;
//! let last_move = 2;
//! assert_eq!(grid.winner_through(last_move)?, Some(Player::X));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # In a game
//!
//! `Game` checks each move, knows its status without a scan, and can undo. For a bot it lists the
//! moves that win or are near the marks, and plays random games. [`ConnectFour`] is that one game in
//! 16 bytes.
//!
//! ```
//! # #[cfg(feature = "alloc")] {
//! use noughts::{Game, Player, Rules, Status};
//!
//! let mut game = Game::new(Rules::CONNECT_FOUR);
//! for column in [3, 4, 3, 4, 3, 4, 3] {
//!     game.play_column(column)?;
//! }
//! assert_eq!(game.status(), Status::Won(Player::X));
//! # }
//! # Ok::<(), noughts::MoveError>(())
//! ```
//!
//! # Features
//!
//! | feature | default | adds |
//! | --- | --- | --- |
//! | `alloc` | yes | `Game`, `Games`, and `text`, which reads pictures of boards and reads and writes records of games |
//! | `book` | yes | perfect play on 3×3: `Position::best_moves` and `Position::forecast` |
//! | `openings` | no | perfect play in connect four's first eight moves: `ConnectFour::opening` |
//! | `search` | no | `Solver`, for perfect play on up to 64 cells, `Opponent` and `Rival`, for any board, and `openings` |
//! | `ultimate` | no | `Ultimate`: nine boards in one game. With `search`, `Opponent` plays it |
//! | `serde` | no | `Serialize` and `Deserialize` |
//! | `json` | no | `Game::from_json` and `to_json`, with `serde` |
//! | `cli` | no | the `noughts` command |
#![no_std]

// No object may pass 32,767 bytes there, and the table of standings does. Nor do cells' numbers fit.
#[cfg(target_pointer_width = "16")]
compile_error!("noughts needs a target whose pointers are at least 32 bits wide");

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/legality.md")]
struct Legality;

#[cfg(feature = "alloc")]
extern crate alloc;

mod batch;
mod classic;
mod engine;
#[cfg(feature = "alloc")]
mod env;
#[cfg(feature = "alloc")]
mod game;
#[cfg(feature = "grid")]
mod grid;
#[doc(hidden)]
pub mod internals;
#[cfg(feature = "search")]
mod search;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "alloc")]
pub mod text;
mod types;
mod variants;

pub use batch::{
    BatchError, Kernel, LengthError, Marks, encode_batch, has_won_batch, standing_batch,
};
pub use classic::{
    Board, BoardError, Moves, MovesIter, ParseBoardError, Position, STATES, Symmetry, has_line,
    has_won, standing,
};
#[cfg(any(feature = "book", feature = "openings"))]
pub use types::Forecast;
pub use types::{
    Cell, Illegal, InvalidCode, InvalidValue, Line, MoveError, Player, PositionError, Standing,
    Status, Winner,
};
#[cfg(feature = "ultimate")]
pub use variants::ultimate::Ultimate;
#[cfg(feature = "grid")]
pub use {
    batch::PlayError,
    grid::{Grid, GridError},
    types::{Rule, Rules, RulesError},
    variants::{connect_four::ConnectFour, renju::Foul, rules::PartialRules},
};
#[cfg(feature = "search")]
pub use {
    env::Rival,
    search::{Difficulty, Opponent, ReviewedMove, SolveError, Solver},
};
#[cfg(feature = "alloc")]
pub use {
    env::{Games, GamesError, Snapshot},
    game::{CellIter, Game, History, NearMoves, ReplayError, Tally},
    text::ParseGameError,
};
