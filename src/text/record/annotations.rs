//! Strips the annotations around and among a list's moves: tags, titles, captions, move numbers, a
//! result, padding, and passes at the end.
//!
//! Each is replaced by spaces, so that every move keeps its line and column:
//!
//! ```text
//! [Size "15"]⏎ 1. h8 i9 2. h9 pass 1-0⏎ Black wins
//!            ⏎    h8 i9    h9         ⏎
//! ```

use super::letters::letter_and_number;
use super::list::{PASS_IN_PLAY, is_between, number};
use super::objects;
use crate::text::error::{Fault, Result};
use crate::text::lines::offset;
use crate::text::picture::{Symbols, player_named};
use crate::text::statements::Statements;
use alloc::string::String;
use alloc::vec::Vec;

const ENDINGS: [&str; 10] = [
    "pass", "-1", "-1.0", "−1", "1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "*",
];
/// Tags that hold marks or moves.
const SETUP_TAGS: [&str; 6] = ["fen", "position", "board", "start", "moves", "opening"];

pub struct Annotated {
    /// The text with nothing left in it but moves.
    pub moves: String,
    pub stated: Statements,
    /// How many move numbers it had.
    pub numbers: usize,
    /// Whether it ended with −1.
    pub is_padded: bool,
}

/// `None` if the text has nothing but moves, as most have.
pub fn read(text: &str) -> Result<Option<Annotated>> {
    if !may_have_any(text) || objects::starts_list(text) {
        return Ok(None);
    }
    let (mut stated, mut dropped) = (Statements::default(), Vec::new());
    let moves = without_head(text, &mut stated, &mut dropped)?;
    let moves = without_captions(moves, &mut stated, &mut dropped)?;
    let moves = without_endings(moves, &mut dropped);
    let is_padded = dropped
        .last()
        .is_some_and(|word| word.starts_with(['-', '−']));
    if let Some(pass) = (moves.split(is_between)).find(|word| word.eq_ignore_ascii_case("pass")) {
        return Err(Fault::said(pass, PASS_IN_PLAY));
    }
    let numbers = drop_move_numbers(moves, &mut dropped)?;
    Ok((!dropped.is_empty()).then(|| Annotated {
        moves: blanked(text, dropped),
        stated,
        numbers,
        is_padded,
    }))
}

/// Every annotation has one of these signs, or two letters together.
fn may_have_any(text: &str) -> bool {
    let mut after_letter = false;
    text.bytes().fold(false, |any, byte| {
        let is_letter = byte.is_ascii_alphabetic();
        let is_word = core::mem::replace(&mut after_letter, is_letter) & is_letter;
        any | is_word | matches!(byte, b'.' | b'-' | b'*' | b'`' | b'"' | 128..)
    })
}

/// Takes tags and titles off the front.
fn without_head<'t>(
    mut text: &'t str,
    stated: &mut Statements,
    dropped: &mut Vec<&'t str>,
) -> Result<&'t str> {
    loop {
        text = text.trim_start();
        let len = if let Some((name, value, len)) = tag(text) {
            let holds_moves = value.contains(|c: char| c.is_ascii_digit() || c == '/');
            if holds_moves && SETUP_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name)) {
                return Err(Fault::quoting(name, "sets up a board, which only SGF can"));
            }
            (stated.add(name, value, &Symbols::default())).map_err(Fault::of_rules(value))?;
            len
        } else if let Some((line, below)) = text.split_once(['\r', '\n'])
            && !below.trim_start().is_empty()
            && is_caption(line, false, stated)?
        {
            line.len()
        } else {
            return Ok(text);
        };
        dropped.push(&text[..len]);
        text = &text[len..];
    }
}

/// The name, the value and the length of a tag such as `[Event "club"]`, as in chess's PGN.
fn tag(text: &str) -> Option<(&str, &str, usize)> {
    let inside = text.strip_prefix('[')?;
    let quoted = inside.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let name = &inside[..offset(quoted, inside)];
    let (value, rest) = quoted.strip_prefix(" \"")?.split_once("\"]")?;
    let is_name =
        name.starts_with(char::is_alphabetic) && (name.len() > 1 || Statements::is_name(name));
    (is_name && !value.contains(['\r', '\n'])).then(|| (name, value, offset(rest, text)))
}

fn without_captions<'t>(
    mut text: &'t str,
    stated: &mut Statements,
    dropped: &mut Vec<&'t str>,
) -> Result<&'t str> {
    while let Some((above, line)) = text.trim_end().rsplit_once(['\r', '\n'])
        && is_caption(line, true, stated)?
    {
        dropped.push(line);
        text = above;
    }
    Ok(text)
}

/// Whether a line is prose that holds no move. If so, its statements are recorded.
fn is_caption(line: &str, is_below: bool, stated: &mut Statements) -> Result<bool> {
    if line.trim_start().starts_with("```") {
        return Ok(!line.contains(|c: char| c.is_ascii_digit()));
    }
    let words = line
        .split(is_between)
        .map(|word| word.trim_end_matches(['.', '!', '?']));
    let words = words.filter(|word| !word.is_empty());
    let is_number = |word: &str| number(word).is_some();
    let is_short_number = |word: &str| is_number(word) && word.len() < 4;
    let is_word = |word: &str| {
        let letters = word.chars().take_while(|c| c.is_alphabetic());
        letters.map(char::len_utf8).sum::<usize>() > 2 && player_named(word).is_none()
    };
    let is_about_moves = |word: &str| {
        let mut about = ["move", "moves", "opening", "plays"].iter();
        about.any(|known| known.eq_ignore_ascii_case(word))
    };
    let is_lettered_move = |word: &str| letter_and_number(word.get(..2).unwrap_or("")).is_some();
    let mut neighbours = words.clone().zip(words.clone().skip(1));
    if !words.clone().any(is_word)
        || words.clone().next().is_some_and(is_number)
        || words
            .clone()
            .any(|word| is_lettered_move(word) || word.eq_ignore_ascii_case("pass"))
        || neighbours.any(|(one, next)| is_short_number(one) && is_short_number(next))
    {
        return Ok(false);
    }
    let before = *stated;
    (stated.add_caption(line, &Symbols::default())).map_err(Fault::of_rules(line))?;
    // The 5 of `Round 5` is not a move, but that of `then 5` may be.
    let may_end_in_move = words.clone().next_back().is_some_and(is_number)
        && (is_below || words.clone().any(is_about_moves));
    Ok(*stated != before || !may_end_in_move)
}

/// Takes a result, padding and passes off the end. The punctuation around them stays.
fn without_endings<'t>(mut text: &'t str, dropped: &mut Vec<&'t str>) -> &'t str {
    let mut follows_pass = false;
    loop {
        let trimmed = text.trim_end_matches(is_between);
        let (before, word) = trimmed.split_at(trimmed.trim_end_matches(|c| !is_between(c)).len());
        let is_of_pass = player_named(word).is_some() || move_number(word) == Some(word);
        let is_ending = ENDINGS
            .iter()
            .any(|ending| ending.eq_ignore_ascii_case(word));
        if !(is_ending || follows_pass && is_of_pass) {
            return text;
        }
        follows_pass = is_of_pass || word.eq_ignore_ascii_case("pass");
        dropped.push(word);
        text = before;
    }
}

/// The `12.` or `12...` that a word starts with. `12.0` is a number, and not that.
fn move_number(word: &str) -> Option<&str> {
    let dots = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = dots.trim_start_matches('.');
    let is_number = dots.len() < word.len() && rest.len() < dots.len();
    (is_number && !rest.starts_with(|c: char| c.is_ascii_digit()))
        .then(|| &word[..offset(rest, word)])
}

/// Strips and counts the move numbers, which must run from 1 with a move after each.
fn drop_move_numbers<'t>(text: &'t str, dropped: &mut Vec<&'t str>) -> Result<usize> {
    let mut words = text
        .split(is_between)
        .filter(|word| !word.is_empty())
        .peekable();
    if words.peek().and_then(|first| move_number(first)).is_none() {
        return Ok(0);
    }
    let (mut count, mut last) = (0, 0);
    while let Some(word) = words.next() {
        let Some(written) = move_number(word) else {
            continue;
        };
        // `3...` repeats a number before the second player's move.
        last += usize::from(last == 0 || !written.ends_with(".."));
        if number(written.trim_end_matches('.')) != Some(last) {
            return Err(Fault::expected(
                "move numbers that count up from 1",
                written,
            ));
        }
        if word == written && words.peek().is_none_or(|next| move_number(next).is_some()) {
            return Err(Fault::quoting(written, "has no move after it"));
        }
        dropped.push(written);
        count += 1;
    }
    Ok(count)
}

/// Replaces slices of the text, which must not overlap, with spaces.
fn blanked(text: &str, mut dropped: Vec<&str>) -> String {
    dropped.sort_unstable_by_key(|slice| offset(slice, text));
    let (mut blanked, mut copied) = (String::with_capacity(text.len()), 0);
    for slice in dropped {
        blanked += &text[copied..offset(slice, text)];
        blanked.extend(slice.chars().map(|_| ' '));
        copied = offset(slice, text) + slice.len();
    }
    blanked + &text[copied..]
}
