//! The text of rules, such as `gomoku,exact` or `9x9,k=5,first=O`.

use super::partial::PartialRules;
use crate::types::{Excerpt, Options};
use crate::{Player, Rules, RulesError};
use core::fmt;
use core::str::FromStr;

const GAME: &str = "a game: tic-tac-toe, connect-four, gomoku, renju, or a size such as 9x9,k=5";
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
        let refuse = |expected, found| RulesError::Text {
            expected,
            found: Excerpt::of(found),
        };
        let mut parts = text.split(',').map(str::trim);
        let start = parts.next().unwrap_or_default();
        let mut rules = match (game_named(start), size_named(start)) {
            (None, None) => return Err(refuse(GAME, start)),
            (None, Some((width, height))) => PartialRules::sized(width, height),
            (game, _) => PartialRules {
                game,
                ..PartialRules::default()
            },
        };
        for part in parts {
            add_option(&mut rules, part).ok_or(refuse(OPTION, part))?;
        }
        Ok(rules)
    }
}

/// `None` if the text is no option, or repeats one.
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

/// Reads `tic-tac-toe`, `connect-four`, `gomoku`, `renju`, or a size and k such as `9x9,k=5`; and then
/// any of `,exact`, `,gravity` and `,first=O`. Case is ignored, and so are spaces around each part.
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
        let Options {
            exact_length,
            mut gravity,
            renju,
        } = self.options();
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
