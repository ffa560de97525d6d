//! What stands around a board: titles, captions, code fences, and quotes of either kind.

use super::fields::inside_quotes;
use super::labels;
use super::symbols::Symbols;
use crate::text::lines::{first_line, last_line};

const FENCE: &str = "```";

/// The lines of the board alone. If there is nothing but words, the last of them stay, so that the
/// error can quote them.
pub fn peeled<'t>(mut text: &'t str, symbols: &Symbols) -> &'t str {
    let is_blank = |line| outside_quote(line).trim().is_empty();
    let mut rest = text;
    while let (line, Some(below)) = first_line(rest) {
        rest = below;
        if !is_blank(line) {
            if !is_around(line, symbols) || below.trim_start().is_empty() {
                break;
            }
            text = below;
        }
    }
    rest = text;
    while let (Some(above), line) = last_line(rest) {
        rest = above;
        if !is_blank(line) {
            if !is_around(line, symbols) || above.trim_end().is_empty() {
                break;
            }
            text = above;
        }
    }
    // A whole board may stand in quotes, as a JSON string or one spreadsheet cell does.
    inside_quotes(text.trim())
        .filter(|inside| !inside.contains(['"', '\'', '”', '’']))
        .unwrap_or(text)
}

/// A line without the `> ` of a Markdown quote.
pub fn outside_quote(mut line: &str) -> &str {
    while let Some(quoted) = line.trim_start_matches(' ').strip_prefix('>') {
        line = quoted.strip_prefix(' ').unwrap_or(quoted);
    }
    line
}

fn is_around(line: &str, symbols: &Symbols) -> bool {
    let line = outside_quote(line).trim();
    if let Some(language) = line.strip_prefix(FENCE) {
        return language.is_empty() || symbols.are_words(language) || language == "c";
    }
    // `board = np.array(` and `dtype=int8)` are words, but they open and close a list.
    let is_balanced =
        line.matches(['[', '(', '{']).count() == line.matches([']', ')', '}']).count();
    symbols.are_words(line)
        && is_balanced
        && !line.starts_with('[')
        && labels::of_columns(line).is_none()
}
