//! A column's letter and a row's number for each move: `h8 i9`. `a1` is at the bottom left.

use super::list::{Handover, words};
use super::moves::{Take, Target, number};
use crate::Rules;
use crate::text::error::{Fault, Result};
use alloc::{format, string::String};

/// The columns' letters, from the left.
pub const WITH_I: &[u8] = b"abcdefghijklmnopqrstuvwxyz";
pub const WITHOUT_I: &[u8] = b"abcdefghjklmnopqrstuvwxyz";

pub fn starts_list(list: &str) -> bool {
    let first = words(list).next().and_then(|word| pieces(word.text).next());
    first.is_some_and(|piece| letter_and_number(piece).is_some())
}

pub fn read<'t>(list: &'t str, rules: Rules, letters: &[u8], take: Take<'_, 't>) -> Result<()> {
    let mut handover = Handover::new(take);
    for word in words(list) {
        for piece in pieces(word.text) {
            let (letter, row) = letter_and_number(piece)
                .ok_or_else(|| Fault::quoting(piece, "is not a letter and a number"))?;
            let column = letters.iter().position(|&own| own == letter);
            let target = Target::at(rules, rules.height().checked_sub(row), column);
            handover.give(word.part(piece), piece, target)?;
        }
    }
    Ok(())
}

/// `None` past the last letter.
pub fn name(rules: Rules, cell: usize, letters: &[u8]) -> Option<String> {
    let letter = char::from(*letters.get(cell % rules.width())?);
    Some(format!("{letter}{}", rules.height() - cell / rules.width()))
}

/// Each move, with its letter in lower case.
pub fn moves(list: &str) -> impl Iterator<Item = (&str, u8)> + Clone {
    let all = words(list).flat_map(|word| pieces(word.text));
    all.filter_map(|piece| Some((piece, letter_and_number(piece)?.0)))
}

/// Cuts `h8i9_h9` into `h8`, `i9` and `h9`.
fn pieces(word: &str) -> impl Iterator<Item = &str> + Clone {
    word.split(['_', '-']).flat_map(|mut run| {
        core::iter::from_fn(move || {
            let mut neighbours = run.as_bytes().windows(2);
            let last = neighbours.position(|b| b[0].is_ascii_digit() && b[1].is_ascii_alphabetic());
            let piece;
            (piece, run) = run.split_at(last.map_or(run.len(), |last| last + 1));
            (!piece.is_empty()).then_some(piece)
        })
    })
}

fn letter_and_number(piece: &str) -> Option<(u8, usize)> {
    let digits = piece.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
    Some((piece.as_bytes()[0].to_ascii_lowercase(), number(digits)?))
}
