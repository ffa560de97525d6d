//! Rules as users give them: in parts, by name, or as text such as `9x9,k=5,first=O`.

use crate::types::InvalidValue;
use crate::{Player, Rule, Rules, RulesError};
use core::fmt;
use core::str::FromStr;

/// Rules in which any field may be unspecified, as a command's options or a file's keys leave them.
///
/// ```
/// use noughts::{PartialRules, Rules};
///
/// let options = PartialRules { game: Some(Rules::GOMOKU), ..PartialRules::sized(19, 19) };
/// assert_eq!(options.build()?.to_string(), "19x19,k=5");
///
/// let in_file = PartialRules { k: Some(4), ..PartialRules::default() };
/// assert!(in_file.under(options).is_err());
/// # Ok::<(), noughts::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PartialRules {
    /// A named game, which gives whatever the other fields leave open. Unless it has exact length
    /// or O first, those two stay open, since a game's name does not settle them.
    pub game: Option<Rules>,
    /// The number of columns.
    pub width: Option<usize>,
    /// The number of rows.
    pub height: Option<usize>,
    /// How many in a row win. By default, [`Rules::implied_k`].
    pub k: Option<usize>,
    /// Whether a run longer than k fails to win. By default it wins.
    pub exact_length: Option<bool>,
    /// Whether pieces fall. By default they do not.
    pub gravity: Option<bool>,
    /// Whether X has Black's restrictions in renju. By default it has none.
    pub renju: Option<bool>,
    /// Who moves first. By default, X.
    pub first: Option<Player>,
}

impl PartialRules {
    /// A size, with all else left open.
    pub fn sized(width: usize, height: usize) -> PartialRules {
        PartialRules {
            width: Some(width),
            height: Some(height),
            ..PartialRules::default()
        }
    }

    /// The width and the height, if both are known.
    #[inline]
    pub fn size(&self) -> Option<(usize, usize)> {
        let known = self.expanded();
        known.width.zip(known.height)
    }

    /// These rules, with this width and height wherever they leave one open.
    #[must_use]
    #[inline]
    pub fn or_size(self, width: usize, height: usize) -> PartialRules {
        let known = self.expanded();
        PartialRules {
            width: known.width.or(Some(width)),
            height: known.height.or(Some(height)),
            ..known
        }
    }

    /// The same rules, with the named game's filled in.
    #[must_use]
    #[inline]
    pub fn expanded(self) -> PartialRules {
        let Some(game) = self.game else {
            return self;
        };
        let named = PartialRules::from(game);
        PartialRules {
            game: self.game,
            width: self.width.or(named.width),
            height: self.height.or(named.height),
            k: self.k.or(named.k),
            exact_length: (self.exact_length).or(named.exact_length.filter(|&is_on| is_on)),
            gravity: self.gravity.or(named.gravity),
            renju: self.renju.or(named.renju),
            first: (self.first).or(named.first.filter(|&first| first == Player::O)),
        }
    }

    /// Merges the rules that an input states with those that the caller gave.
    ///
    /// # Errors
    ///
    /// [`RulesError::Conflict`] for the first rule on which the two disagree.
    pub fn under(mut self, given: PartialRules) -> Result<PartialRules, RulesError> {
        // An input that says "gomoku" agrees with a caller who asks for gomoku on another size.
        self.game.take_if(|game| Some(*game) == given.game);
        let (stated, given) = (self.expanded(), given.expanded());
        let size_of = |own: PartialRules, other: PartialRules| {
            let [width, height] = [own.width.or(other.width), own.height.or(other.height)];
            Rule::Size(width.unwrap_or(0), height.unwrap_or(0))
        };
        let other_size = |_| RulesError::Conflict {
            stated: size_of(stated, given),
            given: size_of(given, stated),
        };
        Ok(PartialRules {
            game: given.game.or(stated.game),
            width: agreed(stated.width, given.width, Rule::K).map_err(other_size)?,
            height: agreed(stated.height, given.height, Rule::K).map_err(other_size)?,
            k: agreed(stated.k, given.k, Rule::K)?,
            exact_length: agreed(stated.exact_length, given.exact_length, Rule::ExactLength)?,
            gravity: agreed(stated.gravity, given.gravity, Rule::Gravity)?,
            renju: agreed(stated.renju, given.renju, Rule::Renju)?,
            first: agreed(stated.first, given.first, Rule::First)?,
        })
    }

    /// The whole rules, with a default for each that is left open.
    ///
    /// # Errors
    ///
    /// [`RulesError`] if the size or k is missing or out of range, or does not suit renju.
    #[inline]
    pub fn build(self) -> Result<Rules, RulesError> {
        let known = self.expanded();
        let (width, height) = known.width.zip(known.height).ok_or(RulesError::NoSize)?;
        // A bad side is the more basic error, so it is reported before a missing k.
        Rules::new(width, height, 1)?;
        let k = known.k.or(Rules::implied_k(width, height));
        Rules::new(width, height, k.ok_or(RulesError::NoK { width, height })?)?
            .with_exact_length_if(known.exact_length == Some(true))
            .with_gravity_if(known.gravity == Some(true))
            .with_first(known.first.unwrap_or(Player::X))
            .with_renju_if(known.renju == Some(true))
    }
}

fn agreed<T: Copy + PartialEq>(
    stated: Option<T>,
    given: Option<T>,
    rule: fn(T) -> Rule,
) -> Result<Option<T>, RulesError> {
    match (stated, given) {
        (Some(stated), Some(given)) if stated != given => Err(RulesError::Conflict {
            stated: rule(stated),
            given: rule(given),
        }),
        _ => Ok(stated.or(given)),
    }
}

/// Specifies every field.
impl From<Rules> for PartialRules {
    #[inline]
    fn from(rules: Rules) -> PartialRules {
        let (exact_length, gravity, renju) = rules.options();
        PartialRules {
            game: Some(rules),
            width: Some(rules.width()),
            height: Some(rules.height()),
            k: Some(rules.k()),
            exact_length: Some(exact_length),
            gravity: Some(gravity),
            renju: Some(renju),
            first: Some(rules.first()),
        }
    }
}

const GAME: &str = "tic-tac-toe, connect-four, gomoku, renju, or a size such as 9x9,k=5";
const OPTION: &str = "exact, gravity, first=O or, after a size, k=5, each at most once";

/// The game of this name, in any case and with any spaces, dashes or underscores.
pub fn game_named(name: &str) -> Option<Rules> {
    let letters = name.bytes().filter(|byte| !b" -_".contains(byte));
    let is =
        |known: &str| (letters.clone().map(|byte| byte.to_ascii_lowercase())).eq(known.bytes());
    let games = [
        ("tictactoe", Rules::TIC_TAC_TOE),
        ("connectfour", Rules::CONNECT_FOUR),
        ("connect4", Rules::CONNECT_FOUR),
        ("gomoku", Rules::GOMOKU),
        ("renju", Rules::RENJU),
    ];
    games
        .into_iter()
        .find_map(|(known, rules)| is(known).then_some(rules))
}

/// The width and the height in `7x6`.
pub fn size_named(text: &str) -> Option<(usize, usize)> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    width.trim().parse().ok().zip(height.trim().parse().ok())
}

/// Reads the text of [`Rules`], and leaves open what that does not mention.
impl FromStr for PartialRules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<PartialRules, RulesError> {
        let invalid = |subject, found, expected| {
            RulesError::Text(InvalidValue::new(subject, found, expected))
        };
        let mut parts = text.split(',').map(str::trim);
        let start = parts.next().unwrap_or_default();
        let mut rules = match (game_named(start), size_named(start)) {
            (None, None) => return Err(invalid("game", start, GAME)),
            (None, Some((width, height))) => PartialRules::sized(width, height),
            (game, _) => PartialRules {
                game,
                ..PartialRules::default()
            },
        };
        for part in parts {
            add_option(&mut rules, part).ok_or(invalid("rule", part, OPTION))?;
        }
        Ok(rules)
    }
}

/// `None` if the text is not an option, or repeats one.
fn add_option(rules: &mut PartialRules, text: &str) -> Option<()> {
    let (name, value) = text.split_once('=').unzip();
    let is = |known: &str| name.unwrap_or(text).trim().eq_ignore_ascii_case(known);
    let is_repeated = match value.map(str::trim) {
        None if is("exact") => rules.exact_length.replace(true).is_some(),
        None if is("gravity") => rules.gravity.replace(true).is_some(),
        Some(k) if is("k") && rules.game.is_none() => rules.k.replace(k.parse().ok()?).is_some(),
        Some(first) if is("first") => rules.first.replace(first.parse().ok()?).is_some(),
        _ => return None,
    };
    (!is_repeated).then_some(())
}

/// Reads `tic-tac-toe`, `connect-four`, `gomoku`, `renju`, or a size and k such as `9x9,k=5`; and
/// then any of `,exact`, `,gravity` and `,first=O`. Case and surrounding spaces are ignored.
///
/// ```
/// use noughts::{Player, Rules};
///
/// assert_eq!("renju".parse(), Ok(Rules::RENJU));
/// let rules: Rules = "9x7,k=5,gravity,first=O".parse()?;
/// assert_eq!(rules, Rules::new(9, 7, 5)?.with_gravity().with_first(Player::O));
/// assert_eq!(rules.to_string(), "9x7,k=5,gravity,first=O");
/// # Ok::<(), noughts::RulesError>(())
/// ```
impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Rules, RulesError> {
        text.parse::<PartialRules>()?.build()
    }
}

/// Writes the text that `parse` reads back, with a game's name if one fits.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (exact_length, mut gravity, renju) = self.options();
        match (self.width(), self.height(), self.k()) {
            _ if renju => f.write_str("renju")?,
            (3, 3, 3) => f.write_str("tic-tac-toe")?,
            (15, 15, 5) => f.write_str("gomoku")?,
            (7, 6, 4) if core::mem::take(&mut gravity) => f.write_str("connect-four")?,
            (width, height, k) => write!(f, "{width}x{height},k={k}")?,
        }
        let options = [
            (exact_length, ",exact"),
            (gravity, ",gravity"),
            (self.first() == Player::O, ",first=O"),
        ];
        let mut written = options.into_iter().filter(|&(is_on, _)| is_on);
        written.try_for_each(|(_, text)| f.write_str(text))
    }
}
