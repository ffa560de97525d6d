//! A board's shape and what wins on it.

use super::Player;
use core::{error::Error, fmt};

const MAX_SIDE: usize = 4096;

/// Whether hot code is compiled again for the usual games. WebAssembly is downloaded, so there the
/// bytes matter more.
pub(crate) const COMPILES_TWICE: bool = !cfg!(target_family = "wasm");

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    width: u16,
    height: u16,
    k: u16,
    exact_length: bool,
    gravity: bool,
    first: Player,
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

    /// The k that a board's size implies: the side of a square of up to 5. On any other board a full
    /// line is rarely what is meant, so whoever takes sizes from users must ask for k.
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
            exact_length: false,
            gravity: false,
            first: Player::X,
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

    /// [`with_exact_length`](Self::with_exact_length) if a flag is set, and otherwise no change.
    #[must_use]
    pub const fn with_exact_length_if(mut self, flag: bool) -> Rules {
        self.exact_length |= flag;
        self
    }

    /// [`with_gravity`](Self::with_gravity) if a flag is set, and otherwise no change.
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
        self.gravity |= flag;
        self
    }

    /// These rules, with this player moving first.
    #[must_use]
    pub const fn with_first(self, first: Player) -> Rules {
        Rules { first, ..self }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// How many in a row win.
    #[inline]
    pub const fn k(self) -> usize {
        self.k as usize
    }

    /// Whether a run longer than k fails to win.
    #[inline]
    pub const fn has_exact_length(self) -> bool {
        self.exact_length
    }

    /// Whether pieces fall towards the last row.
    #[inline]
    pub const fn has_gravity(self) -> bool {
        self.gravity
    }

    /// Who moves first.
    #[inline]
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

    /// The coordinates of a cell on the board. Many CPUs divide 32 bits much faster than 64.
    #[inline]
    pub(crate) const fn locate(self, cell: usize) -> (usize, usize) {
        let (cell, width) = (cell as u32, self.width as u32);
        ((cell / width) as usize, (cell % width) as usize)
    }

    /// Whether a whole run of this length wins.
    #[inline]
    pub(crate) const fn wins_with(self, run: usize) -> bool {
        run == self.k() || (run > self.k() && !self.exact_length)
    }

    /// Whether a board with the right counts and lines may still have no order of moves.
    #[inline]
    pub(crate) fn limits_order(self) -> bool {
        self.gravity || self.for_overlines().is_some()
    }

    /// The rules whose lines are the runs that are too long to win under these, if there can be any.
    #[inline]
    pub(crate) fn for_overlines(self) -> Option<Rules> {
        let has_room = self.k < self.width.max(self.height);
        (self.exact_length && has_room).then(|| Rules::plain(self.width, self.height, self.k + 1))
    }

    /// Whether these are the rules of connect four, whoever moves first.
    #[inline]
    pub(crate) const fn is_connect_four(self) -> bool {
        self.with_first(Player::X).to_bits() == Rules::CONNECT_FOUR.to_bits()
    }

    /// A different number for each set of rules.
    #[inline]
    pub(crate) const fn to_bits(self) -> u64 {
        let Rules {
            width,
            height,
            k,
            exact_length,
            gravity,
            first,
        } = self;
        let flags = exact_length as u64 | (gravity as u64) << 1 | (first as u64) << 2;
        width as u64 | (height as u64) << 16 | (k as u64) << 32 | flags << 48
    }

    /// Runs work that is compiled twice: once for any rules, and once with a named game's as
    /// constants, which unrolls its loops and folds its masks. The work must be `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn specialised<T>(self, named: Rules, work: impl FnOnce(Rules) -> T) -> T {
        let named = named.with_first(self.first);
        if COMPILES_TWICE && self == named {
            work(named)
        } else {
            work(self)
        }
    }

    /// The fastest way to judge a board that is right for these rules.
    #[inline]
    pub(crate) const fn method(self) -> Method {
        // The fast ways never call `wins_with`. Every field is named here, with no `..`, so a new
        // rule does not compile until someone has decided which of them know it.
        let Rules {
            width,
            height,
            k,
            // No run on 3×3 is longer than three, and words and rows know this rule.
            exact_length: _,
            gravity,
            // Each player has a table of standings, and the other ways count from either.
            first: _,
        } = self;
        match (width, height, k, gravity) {
            (3, 3, 3, false) => Method::Tables,
            (3, 3, 3, true) => Method::WinnerTable,
            _ if self.cell_count() <= u64::BITS as usize => Method::Words,
            (..=32, ..=32, ..) => Method::Rows,
            _ => Method::Scan,
        }
    }
}

/// A way to judge a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Method {
    /// The 3×3 tables answer everything.
    Tables,
    /// The 3×3 tables say who has a line, and words say the rest.
    WinnerTable,
    /// The board fits in one `u64` a player.
    Words,
    /// Each row fits in one `u32` a player.
    Rows,
    /// The scan, which serves any rules.
    Scan,
}

/// [`Rules::TIC_TAC_TOE`].
impl Default for Rules {
    fn default() -> Rules {
        Rules::TIC_TAC_TOE
    }
}

/// Why numbers make no [`Rules`].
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
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Width(width) => write!(f, "width {width} is outside 1 to {MAX_SIDE}"),
            Self::Height(height) => write!(f, "height {height} is outside 1 to {MAX_SIDE}"),
            Self::K { k, longer_side } => {
                write!(f, "k = {k} is outside 1 to {longer_side}, the longer side")
            }
        }
    }
}

impl Error for RulesError {}
