//! The alpha-beta framework that the gomoku engine and the general engine share.
//!
//! An [`Engine`] supplies a board, an evaluation and its own pruning. This module supplies the
//! rest: principal variation search in `search`, the threat search in `vcf`, iterative deepening in
//! `root`, and the transposition `table`.

mod root;
mod search;
mod table;
mod vcf;

pub use root::Root;
pub use search::{Engine, PLY, Scope, Search, Stopped, WIN, WON, late_move_reduction};
pub use table::{Entry, Table};
