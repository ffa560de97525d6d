//! Why rules are refused.

use super::{Excerpt, Player};
use core::error::Error;
use core::fmt;

/// The greatest width or height.
pub const MAX_SIDE: usize = 4096;

/// One rule and its value, as [`RulesError::Conflict`] names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// The width and the height.
    Size(usize, usize),
    /// How many in a row win.
    K(usize),
    /// Whether a run longer than k fails to win.
    ExactLength(bool),
    /// Whether pieces fall.
    Gravity(bool),
    /// Whether X has the limits of Black in renju.
    Renju(bool),
    /// Who moves first.
    First(Player),
    /// Whose turn it is.
    Turn(Player),
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let no = |is_on| if is_on { "" } else { "no " };
        match *self {
            Self::Size(width, height) => write!(f, "a {width}x{height} board"),
            Self::K(k) => write!(f, "k = {k}"),
            Self::ExactLength(is_on) => write!(f, "{}exact length", no(is_on)),
            Self::Gravity(is_on) => write!(f, "{}gravity", no(is_on)),
            Self::Renju(true) => f.write_str("renju"),
            Self::Renju(false) => f.write_str("no renju fouls, as in gomoku"),
            Self::First(player) => write!(f, "{player} first"),
            Self::Turn(player) => write!(f, "{player} to move"),
        }
    }
}

/// Why numbers, names or text make no [`Rules`](crate::Rules).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RulesError {
    /// The width is 0 or over 4,096.
    Width(usize),
    /// The height is 0 or over 4,096.
    Height(usize),
    /// k is 0 or longer than both sides.
    K {
        /// The length asked for.
        k: usize,
        /// The limit.
        longer_side: usize,
    },
    /// Renju was asked for on another size than 15×15, or with another k than 5.
    Renju,
    /// Nothing gives the width, or nothing the height.
    NoSize,
    /// Nothing gives k, and the size [implies none](crate::Rules::implied_k).
    NoK {
        /// The board's width.
        width: usize,
        /// The board's height.
        height: usize,
    },
    /// The input disagrees with the caller's rules.
    Conflict {
        /// What the input states.
        stated: Rule,
        /// What the caller gave.
        given: Rule,
    },
    /// The input disagrees with itself.
    Contradiction(Rule, Rule),
    /// Text is not in the form that `Display` writes.
    #[non_exhaustive]
    Text {
        /// What may stand there.
        expected: &'static str,
        /// What does, in quotes.
        found: Excerpt,
    },
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Width(width) => write!(f, "width {width} is outside 1 to {MAX_SIDE}"),
            Self::Height(height) => write!(f, "height {height} is outside 1 to {MAX_SIDE}"),
            Self::K { k, longer_side } => {
                write!(f, "k = {k} is outside 1 to {longer_side}, the longer side")
            }
            Self::Renju => f.write_str("renju is played on 15×15, with k = 5"),
            Self::NoSize => f.write_str("the rules need a width and a height"),
            Self::NoK { width, height } => write!(f, "a {width}x{height} board needs k"),
            Self::Conflict { stated, given } => {
                write!(f, "the input states {stated}, but the rules have {given}")
            }
            Self::Contradiction(one, other) => {
                write!(f, "the input gives both {one} and {other}")
            }
            Self::Text { expected, found } => write!(f, "expected {expected}, found {found}"),
        }
    }
}

impl Error for RulesError {}
