//! Which text stands for which mark.

use super::fields::{Separator, is_space};
use std::str::FromStr;

/// Follows some emoji, or not, depending on the keyboard.
const EMOJI_STYLE: char = '\u{fe0f}';

/// A mark as it was written. What a number means depends on the rest of the board.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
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

#[derive(Clone, Default)]
pub struct Alphabet {
    /// From `--marks`: in lower case, longest first. They replace the usual marks.
    given: Vec<(String, Symbol)>,
}

impl Alphabet {
    pub fn are_usual(&self) -> bool {
        self.given.is_empty()
    }

    /// Whether `--marks` says that an empty cell is blank.
    pub fn empty_is_blank(&self) -> bool {
        self.given.len() == 2
    }

    /// The mark that is the whole of a field or word.
    #[inline]
    pub fn whole(&self, text: &str) -> Option<Symbol> {
        match self.leading(text) {
            None => Some(Symbol::Blank),
            Some((len, Some(symbol))) if len == text.len() => Some(symbol),
            _ if ["null", "none"]
                .iter()
                .any(|word| text.eq_ignore_ascii_case(word)) =>
            {
                Some(Symbol::Empty)
            }
            _ if !self.are_usual() => None,
            _ => matches!(text, "-1" | "−1").then_some(Symbol::MinusOne),
        }
    }

    /// The same for a field that has others beside it, where `1.`, `+1` and `1.0e+00` are all 1.
    #[inline]
    pub fn cell(&self, text: &str) -> Option<Symbol> {
        self.whole(text).or_else(|| {
            let digits = text.strip_prefix(['+', '-']).unwrap_or(text).as_bytes();
            let number: f64 = text
                .parse()
                .ok()
                .filter(|_| matches!(digits, [b'0'..=b'9'] | [b'0'..=b'9', b'.', ..]))?;
            // Adding zero turns -0 into 0.
            self.whole(&(number + 0.0).to_string())
        })
    }

    /// Cuts text with no separators into its marks, and single characters that are none.
    pub fn packed<'t>(&self, mut text: &'t str) -> impl Iterator<Item = (&'t str, Option<Symbol>)> {
        std::iter::from_fn(move || {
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
        Some((
            text.len() - rest.strip_prefix(EMOJI_STYLE).unwrap_or(rest).len(),
            symbol,
        ))
    }
}

fn fold_case(c: char) -> char {
    c.to_lowercase().next().unwrap_or(c)
}

/// The rest of the text, if it starts with the spelling.
fn after<'t>(spelling: &str, text: &'t str) -> Option<&'t str> {
    spelling.chars().try_fold(text, |text, wanted| {
        let rest = text.strip_prefix(|c| fold_case(c) == wanted)?;
        Some(rest.strip_prefix(EMOJI_STYLE).unwrap_or(rest))
    })
}

impl FromStr for Alphabet {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Alphabet, Self::Err> {
        let spelling = |mark: &str| {
            mark.trim()
                .chars()
                .filter(|&c| c != EMOJI_STYLE)
                .map(fold_case)
                .collect()
        };
        let spellings: Vec<String> = text.split(',').map(spelling).collect();
        let [x, o, empty] = &spellings[..] else {
            return Err("give three symbols, for X, O and empty, such as R,Y,.");
        };
        if x.is_empty() || o.is_empty() || x == o || x == empty || o == empty {
            return Err("the three must differ by more than case, and only the last may be blank");
        }
        let is_layout = |c: char| c.is_whitespace() || "/[]\"'".contains(c);
        if spellings
            .iter()
            .any(|mark| mark.contains(is_layout) || Separator::first_in(mark).is_some())
        {
            return Err("a symbol cannot hold a space, slash, bracket, quote, bar or semicolon");
        }
        let mut given: Vec<_> = spellings
            .into_iter()
            .zip([Symbol::X, Symbol::O, Symbol::Empty])
            .collect();
        given.retain(|(spelling, _)| !spelling.is_empty());
        given.sort_by_key(|(spelling, _)| std::cmp::Reverse(spelling.len()));
        Ok(Alphabet { given })
    }
}
