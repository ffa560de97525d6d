//! A board's shape and what wins on it.

use super::{InvalidValue, MAX_SIDE, Player};
use crate::types::impl_error;
use core::{fmt, hash};

/// A board's shape, how many in a row win, and who moves first.
///
/// By default a run of k or more wins, any empty cell may be played, and X moves first.
///
/// ```
/// use noughts::{Player, Rules};
///
/// assert_eq!(Rules::new(7, 6, 4)?.with_gravity(), Rules::CONNECT_FOUR);
///
/// let exactly_five = Rules::GOMOKU.with_exact_length().with_first(Player::O);
/// assert_eq!(exactly_five.cell(1, 2), Some(17));
/// assert_eq!(exactly_five.coordinates(17), Some((1, 2)));
/// # Ok::<(), noughts::RulesError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Rules {
    width: u16,
    height: u16,
    k: u16,
    first: Player,
    flags: u8,
    /// Only renju's rules point to its table, so the linker drops the table from other programs.
    renju: Option<&'static RenjuTable>,
}

const EXACT_LENGTH: u8 = 1;
const GRAVITY: u8 = 2;

/// The lookup table of line patterns that the renju referee uses.
pub(crate) struct RenjuTable {
    pub entries: [u8; 3_usize.pow(10)],
    /// Maps eleven cells, as bits, to the base-3 index of a line with the player's stones there.
    pub indexes: [u16; 1 << 11],
}

impl Rules {
    /// 3×3, three in a row.
    pub const TIC_TAC_TOE: Rules = Rules::plain(3, 3, 3);
    /// 15×15, five or more in a row.
    pub const GOMOKU: Rules = Rules::plain(15, 15, 5);
    /// 7 wide and 6 high, four or more in a row, with gravity.
    pub const CONNECT_FOUR: Rules = Rules::plain(7, 6, 4).with_gravity();
    /// The greatest width or height.
    pub const MAX_SIDE: usize = MAX_SIDE;

    /// A board on which `k` in a row win.
    ///
    /// # Errors
    ///
    /// [`RulesError`] unless each side is 1 to 4,096 and `k` is 1 to the longer side.
    pub const fn new(width: usize, height: usize, k: usize) -> Result<Rules, RulesError> {
        let longer_side = if width > height { width } else { height };
        if width == 0 || width > MAX_SIDE {
            Err(RulesError::Width(width))
        } else if height == 0 || height > MAX_SIDE {
            Err(RulesError::Height(height))
        } else if k == 0 || k > longer_side {
            Err(RulesError::K { k, longer_side })
        } else {
            Ok(Rules::plain(width as u16, height as u16, k as u16))
        }
    }

    /// A square board on which a full line wins.
    ///
    /// # Errors
    ///
    /// [`RulesError`] unless the side is 1 to 4,096.
    pub const fn square(side: usize) -> Result<Rules, RulesError> {
        Rules::new(side, side, side)
    }

    /// The k that a board's size implies: the side of a square of up to 5. On any other board a
    /// full line is rarely what is meant, so a program that takes sizes from users must ask for k.
    pub const fn implied_k(width: usize, height: usize) -> Option<usize> {
        if width == height && width <= 5 {
            Some(width)
        } else {
            None
        }
    }

    const fn plain(width: u16, height: u16, k: u16) -> Rules {
        Rules {
            width,
            height,
            k,
            first: Player::X,
            flags: 0,
            renju: None,
        }
    }

    /// These rules, but a run longer than k does not win.
    #[must_use]
    pub const fn with_exact_length(self) -> Rules {
        self.with_exact_length_if(true)
    }

    /// These rules, but pieces fall towards the last row.
    #[must_use]
    pub const fn with_gravity(self) -> Rules {
        self.with_gravity_if(true)
    }

    /// These rules, with exact length turned on if `flag` is true, and off if it is false.
    #[must_use]
    pub const fn with_exact_length_if(mut self, flag: bool) -> Rules {
        self.flags = self.flags & !EXACT_LENGTH | (flag as u8 * EXACT_LENGTH);
        self
    }

    /// These rules, with gravity turned on if `flag` is true, and off if it is false.
    ///
    /// ```
    /// # use noughts::Rules;
    /// let (exact, gravity) = (false, true);
    /// let rules = Rules::new(7, 6, 4)?.with_exact_length_if(exact).with_gravity_if(gravity);
    /// assert_eq!(rules, Rules::CONNECT_FOUR);
    /// # Ok::<(), noughts::RulesError>(())
    /// ```
    #[must_use]
    pub const fn with_gravity_if(mut self, flag: bool) -> Rules {
        self.flags = self.flags & !GRAVITY | (flag as u8 * GRAVITY);
        self
    }

    pub(crate) const fn with_renju_table(mut self, table: Option<&'static RenjuTable>) -> Rules {
        self.renju = table;
        self
    }

    /// The same options on another size. Under renju the size must not change.
    #[cfg(feature = "search")]
    pub(crate) fn resized(self, width: usize, height: usize, k: usize) -> Option<Rules> {
        let Rules {
            width, height, k, ..
        } = Rules::new(width, height, k).ok()?;
        Some(Rules {
            width,
            height,
            k,
            ..self
        })
    }

    /// These rules, with this player moving first.
    #[must_use]
    pub const fn with_first(self, first: Player) -> Rules {
        Rules { first, ..self }
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// How many in a row win.
    pub const fn k(self) -> usize {
        self.k as usize
    }

    /// Whether a run longer than k fails to win for both players. Under renju it does for X alone.
    pub const fn has_exact_length(self) -> bool {
        self.flags & EXACT_LENGTH != 0
    }

    /// Whether X has the restrictions of [`RENJU`](Self::RENJU).
    #[inline]
    pub const fn is_renju(self) -> bool {
        self.renju.is_some()
    }

    #[inline]
    pub(crate) const fn renju_table(self) -> Option<&'static RenjuTable> {
        self.renju
    }

    /// Every optional rule: exact length, gravity and renju. Code that depends on each of them
    /// destructures this, so a new rule does not compile until that code has handled it.
    #[inline(always)]
    pub(crate) const fn options(self) -> (bool, bool, bool) {
        (self.has_exact_length(), self.has_gravity(), self.is_renju())
    }

    /// Whether pieces fall towards the last row.
    pub const fn has_gravity(self) -> bool {
        self.flags & GRAVITY != 0
    }

    /// Who moves first.
    pub const fn first(self) -> Player {
        self.first
    }

    /// Width times height.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.width() * self.height()
    }

    /// The number of the cell at a row and column, all counted from 0. `None` off the board.
    #[inline]
    pub const fn cell(self, row: usize, column: usize) -> Option<usize> {
        if row < self.height() && column < self.width() {
            Some(row * self.width() + column)
        } else {
            None
        }
    }

    /// A cell's `(row, column)`. `None` off the board.
    #[inline]
    pub const fn coordinates(self, cell: usize) -> Option<(usize, usize)> {
        if cell < self.cell_count() {
            Some(self.locate(cell))
        } else {
            None
        }
    }

    /// The row and column of a valid cell. Many CPUs divide 32 bits much faster than 64.
    #[inline]
    pub(crate) const fn locate(self, cell: usize) -> (usize, usize) {
        let (cell, width) = (cell as u32, self.width as u32);
        ((cell / width) as usize, (cell % width) as usize)
    }

    /// Whether a run longer than k fails to win for this player.
    #[inline(always)]
    pub(crate) const fn is_exact_for(self, player: Player) -> bool {
        let (exact_length, _gravity, renju) = self.options();
        exact_length || renju && matches!(player, Player::X)
    }

    /// Whether a maximal run of this length wins for the player with this mark.
    #[inline]
    pub(crate) fn wins_with(self, run: usize, mark: impl Into<u8>) -> bool {
        let player = || {
            if mark.into() == 1 {
                Player::X
            } else {
                Player::O
            }
        };
        run == self.k() || (run > self.k() && !self.is_exact_for(player()))
    }

    /// Whether a board with the right counts and lines may still be unreachable.
    #[inline]
    pub(crate) fn limits_order(self) -> bool {
        let (exact_length, gravity, renju) = self.options();
        gravity || renju || exact_length && self.for_overlines().is_some()
    }

    /// The rules whose lines are this game's overlines, if those can occur and do not win.
    #[inline]
    pub(crate) fn for_overlines(self) -> Option<Rules> {
        let has_room = self.k < self.width.max(self.height);
        (self.is_exact_for(Player::X) && has_room)
            .then(|| Rules::plain(self.width, self.height, self.k + 1))
    }

    /// Whether these are the rules of connect four, whoever moves first.
    #[inline]
    pub(crate) const fn is_connect_four(self) -> bool {
        self.with_first(Player::X).to_bits() == Rules::CONNECT_FOUR.to_bits()
    }

    /// A number that is unique to these rules.
    #[inline]
    pub(crate) const fn to_bits(self) -> u64 {
        let flags = self.flags as u64 | (self.first as u64) << 8 | (self.is_renju() as u64) << 9;
        self.width as u64 | (self.height as u64) << 16 | (self.k as u64) << 32 | flags << 48
    }
}

impl PartialEq for Rules {
    #[inline]
    fn eq(&self, other: &Rules) -> bool {
        self.to_bits() == other.to_bits()
    }
}

impl Eq for Rules {}

impl hash::Hash for Rules {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.to_bits().hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (exact_length, gravity, renju) = self.options();
        f.debug_struct("Rules")
            .field("width", &self.width)
            .field("height", &self.height)
            .field("k", &self.k)
            .field("exact_length", &exact_length)
            .field("gravity", &gravity)
            .field("renju", &renju)
            .field("first", &self.first)
            .finish()
    }
}

/// [`Rules::TIC_TAC_TOE`].
impl Default for Rules {
    fn default() -> Rules {
        Rules::TIC_TAC_TOE
    }
}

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
    /// Whether X has Black's restrictions in renju.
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

/// Why numbers, names or text are not valid [`Rules`](crate::Rules).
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
    /// The width or the height is missing.
    NoSize,
    /// k is missing, and the size [does not imply one](crate::Rules::implied_k).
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
    Text(InvalidValue),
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
            Self::Text(error) => error.fmt(f),
        }
    }
}

impl_error!(RulesError: Text);
