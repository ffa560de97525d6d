//! Maps text to marks, and holds the reader's other settings.

use super::fields::Separator;
use crate::text::lines::is_space;
use crate::text::size::Size;
use crate::{InvalidValue, Player};
use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

/// The emoji variation selector, which some keyboards add and some do not.
const EMOJI_STYLE: char = '\u{fe0f}';

/// A mark as it was written. What a number means depends on the rest of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Symbol {
    X,
    O,
    Empty,
    Blank,
    Zero,
    One,
    Two,
    MinusOne,
    /// Any other number, which stands in the cell of that number.
    Numbered,
}

impl Symbol {
    pub fn is_number(self) -> bool {
        self >= Symbol::Zero
    }
}

/// The texts that stand for X, O and an empty cell. The default is all the usual ones.
///
/// `parse` takes three with commas between them, such as `R,Y,.` or `red,yellow,`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbols {
    /// These are longest first, so that none hides another that starts with it.
    given: Vec<(Spelling, Symbol)>,
    minds_case: bool,
}

/// Each character in every case that is accepted. These are worked out beforehand, so that a
/// program with no symbols of its own holds no table of cases.
type Spelling = Vec<[char; 3]>;

impl Symbols {
    /// Three symbols, of any length. Only `empty` may be blank. Letter case is ignored, unless two
    /// of them differ in nothing else.
    ///
    /// # Errors
    ///
    /// [`InvalidValue`] if two are the same, or one holds a character that is used for layout.
    pub fn new(x: &str, o: &str, empty: &str) -> Result<Symbols, InvalidValue> {
        let exact = [x, o, empty].map(|symbol| symbol.trim().replace(EMOJI_STYLE, ""));
        let folded = exact.each_ref().map(|s| s.to_lowercase());
        let differ = |[x, o, empty]: &[String; 3]| x != o && x != empty && o != empty;
        if !differ(&exact) || exact[0].is_empty() || exact[1].is_empty() {
            return Err(InvalidValue::new("symbols", &exact.join(","), MUST_DIFFER));
        }
        let is_layout = |c: char| c.is_whitespace() || "/[]\"'".contains(c);
        let has_layout = |s: &String| s.contains(is_layout) || Separator::first_in(s).is_some();
        if let Some(symbol) = exact.iter().find(|symbol| has_layout(symbol)) {
            let expected = "no space, slash, bracket, quote, bar, comma or semicolon";
            return Err(InvalidValue::new("symbol", symbol, expected));
        }
        let minds_case = !differ(&folded);
        let accepted = |c: char| if minds_case { [c; 3] } else { cases(c) };
        let spellings = exact.map(|s| Spelling::from_iter(s.chars().map(accepted)));
        let meanings = [Symbol::X, Symbol::O, Symbol::Empty];
        let mut given = Vec::from_iter(spellings.into_iter().zip(meanings));
        given.retain(|(spelling, _)| !spelling.is_empty());
        given.sort_by_key(|(spelling, _)| core::cmp::Reverse(spelling.len()));
        Ok(Symbols { given, minds_case })
    }

    /// Whether a field, with no spaces around it, is one cell. A blank one is.
    pub(in crate::text) fn is_cell(&self, field: &str) -> bool {
        self.cell(field).is_some()
    }

    /// The player whom a word names: by a symbol of the caller's, as X or O, or else as Black or
    /// White. A number is more likely to count moves than to name a player.
    pub(crate) fn player(&self, word: &str) -> Option<Player> {
        match self.whole(word) {
            _ if word.parse::<i32>().is_ok() => None,
            Some(Symbol::X) => Some(Player::X),
            Some(Symbol::O) => Some(Player::O),
            _ if self.are_usual() => player_named(word),
            _ => word.parse().ok(),
        }
    }

    pub(super) fn are_usual(&self) -> bool {
        self.given.is_empty()
    }

    /// Whether the symbol for empty was given, and is blank.
    pub(in crate::text) fn empty_is_blank(&self) -> bool {
        self.given.len() == 2
    }

    /// The mark that is the whole of a field or word.
    pub(super) fn whole(&self, text: &str) -> Option<Symbol> {
        let is_null = |word| text.eq_ignore_ascii_case(word);
        match self.leading(text) {
            None => Some(Symbol::Blank),
            Some((len, Some(symbol))) if len == text.len() => Some(symbol),
            _ if is_null("null") || is_null("none") => Some(Symbol::Empty),
            _ if !self.are_usual() => None,
            _ => matches!(text, "-1" | "−1").then_some(Symbol::MinusOne),
        }
    }

    /// As `whole`, for a field that has others beside it, where `1.`, `+1` and `1.0e+00` are all 1.
    pub(super) fn cell(&self, text: &str) -> Option<Symbol> {
        self.whole(text).or_else(|| {
            let number = text.strip_prefix('+').unwrap_or(text);
            let (integer, fraction) = number.split_once('.').unwrap_or((number, ""));
            let exponent = fraction.trim_start_matches('0');
            let is_whole = ["", "e+00", "E+00", "e0", "E0"].contains(&exponent);
            match integer.as_bytes() {
                b"-0" if is_whole => self.whole("0"),
                [b'0'..=b'9'] | [b'-', b'1'..=b'9'] if is_whole => self.whole(integer),
                _ => None,
            }
        })
    }

    /// Splits text with no separators into its marks, and single characters that are not marks.
    pub(super) fn packed<'t>(
        &self,
        mut text: &'t str,
    ) -> impl Iterator<Item = (&'t str, Option<Symbol>)> {
        core::iter::from_fn(move || {
            let (len, symbol) = self.leading(text)?;
            let (mark, rest) = text.split_at(len);
            text = rest;
            Some((mark, symbol))
        })
    }

    /// The length and meaning of what the text starts with.
    #[inline]
    fn leading(&self, text: &str) -> Option<(usize, Option<Symbol>)> {
        let first = text.chars().next()?;
        for (spelling, symbol) in &self.given {
            if let Some(rest) = after(spelling, text) {
                return Some((text.len() - rest.len(), Some(*symbol)));
            }
        }
        let symbol = match first.to_ascii_lowercase() {
            space if is_space(space) => Some(Symbol::Blank),
            _ if !self.are_usual() => None,
            'x' | '❌' => Some(Symbol::X),
            'o' | '⭕' => Some(Symbol::O),
            '.' | '-' | '_' | 'b' | '⬜' => Some(Symbol::Empty),
            '0' => Some(Symbol::Zero),
            '1' => Some(Symbol::One),
            '2' => Some(Symbol::Two),
            _ => None,
        };
        let rest = &text[first.len_utf8()..];
        let rest = rest.strip_prefix(EMOJI_STYLE).unwrap_or(rest);
        Some((text.len() - rest.len(), symbol))
    }
}

/// Black is X, as in gomoku.
pub fn player_named(word: &str) -> Option<Player> {
    let is_any = |names: [&str; 3]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    match is_any(["x", "b", "black"]) {
        true => Some(Player::X),
        false => is_any(["o", "w", "white"]).then_some(Player::O),
    }
}

/// The rest of the text, if it starts with the spelling.
fn after<'t>(spelling: &Spelling, text: &'t str) -> Option<&'t str> {
    spelling.iter().try_fold(text, |text, accepted| {
        let rest = text.strip_prefix(|c| accepted.contains(&c))?;
        Some(rest.strip_prefix(EMOJI_STYLE).unwrap_or(rest))
    })
}

/// As given, in lower case and in upper. The capital of `ß` is two letters, so it has none here.
fn cases(c: char) -> [char; 3] {
    let upper = Some(c.to_uppercase()).filter(|upper| upper.len() == 1);
    [
        Some(c),
        c.to_lowercase().next(),
        upper.and_then(|mut upper| upper.next()),
    ]
    .map(|case| case.unwrap_or(c))
}

impl FromStr for Symbols {
    type Err = InvalidValue;

    fn from_str(text: &str) -> Result<Symbols, InvalidValue> {
        let [x, o, empty] = Vec::from_iter(text.splitn(4, ','))[..] else {
            let expected = "three symbols, for X, O and empty, such as R,Y,.";
            return Err(InvalidValue::new("symbols", text, expected));
        };
        // When typed as `x,X,.`, the difference in case is more likely a typo than intended.
        match Symbols::new(x, o, empty)? {
            symbols if symbols.minds_case => Err(InvalidValue::new("symbols", text, MUST_DIFFER)),
            symbols => Ok(symbols),
        }
    }
}

const MUST_DIFFER: &str = "three that differ, of which only the last may be blank";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub symbols: Symbols,
    pub size: Option<Size>,
    /// Whether an oblong or tiny board is accepted, and not treated as a damaged square.
    pub takes_any_shape: bool,
}
