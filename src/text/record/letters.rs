//! A column's letter and a row's number for each move: `h8 i9`. `a1` is at the bottom left.

use super::list::{MoveSink, Take, Target, number, words};
use crate::Rules;
use crate::text::error::{Fault, Result};
use alloc::format;
use alloc::string::String;

/// The columns' letters, from the left.
pub const WITH_I: &[u8] = b"abcdefghijklmnopqrstuvwxyz";
pub const WITHOUT_I: &[u8] = b"abcdefghjklmnopqrstuvwxyz";

pub fn starts_list(list: &str) -> bool {
    let first = words(list).next().and_then(|word| Pieces(word.text).next());
    first.is_some_and(|piece| letter_and_number(piece).is_some())
}

pub fn read<'t>(list: &'t str, rules: Rules, letters: &[u8], take: Take<'_, 't>) -> Result<()> {
    let target = |(letter, row): (u8, usize)| {
        // A skipped letter moves each later one a column to the left.
        let place = usize::from(letter - b'a');
        let is_its_column = |&column: &usize| letters.get(column) == Some(&letter);
        let column = [place, place.wrapping_sub(1)]
            .into_iter()
            .find(is_its_column);
        Target::at(rules, rules.height().checked_sub(row), column)
    };
    let mut sink = MoveSink::new(take);
    for word in words(list) {
        // Most words are one move, and need no cutting.
        if let Some(whole) = letter_and_number(word.text) {
            sink.give(word, word.text, target(whole))?;
            continue;
        }
        for piece in Pieces(word.text) {
            let named = letter_and_number(piece)
                .ok_or_else(|| Fault::quoting(piece, "is not a letter and a number"))?;
            sink.give(word.part(piece), piece, target(named))?;
        }
    }
    Ok(())
}

/// `None` past the last letter.
pub fn name(rules: Rules, cell: usize, letters: &[u8]) -> Option<String> {
    let letter = char::from(*letters.get(cell % rules.width())?);
    Some(format!("{letter}{}", rules.height() - cell / rules.width()))
}

/// The set of letters that a list's moves use, with `a` as bit 0, and the number of moves. Each
/// letter before a digit counts as a move, which is far quicker than tokenising the list.
pub fn tally(list: &str) -> (u32, usize) {
    let (mut used, mut count) = (0, 0);
    for pair in list.as_bytes().windows(2) {
        let is_move = pair[0].is_ascii_alphabetic() & pair[1].is_ascii_digit();
        // In either case, a letter's lowest five bits count from 1 for `a`.
        used |= u32::from(is_move) << (pair[0] % 32);
        count += usize::from(is_move);
    }
    (used >> 1, count)
}

/// The first move whose letter is in a set such as `tally` gives.
pub fn first_among(list: &str, letters: u32) -> Option<&str> {
    if letters == 0 {
        return None;
    }
    let is_among = |(letter, _): (u8, usize)| letters >> (letter - b'a') & 1 == 1;
    let mut pieces = words(list).flat_map(|word| Pieces(word.text));
    pieces.find(|piece| letter_and_number(piece).is_some_and(is_among))
}

/// Cuts `h8i9_h9` into `h8`, `i9` and `h9`.
struct Pieces<'t>(&'t str);

impl<'t> Iterator for Pieces<'t> {
    type Item = &'t str;

    #[inline(always)]
    fn next(&mut self) -> Option<&'t str> {
        let is_joint = |byte: &u8| matches!(byte, b'_' | b'-');
        let rest = &self.0[self.0.bytes().take_while(is_joint).count()..];
        let ends =
            |b: &[u8]| is_joint(&b[1]) || b[0].is_ascii_digit() && b[1].is_ascii_alphabetic();
        let last = rest.as_bytes().windows(2).position(ends);
        let piece;
        (piece, self.0) = rest.split_at(last.map_or(rest.len(), |last| last + 1));
        (!piece.is_empty()).then_some(piece)
    }
}

#[inline]
pub fn letter_and_number(piece: &str) -> Option<(u8, usize)> {
    let digits = piece.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
    Some((piece.as_bytes()[0].to_ascii_lowercase(), number(digits)?))
}
