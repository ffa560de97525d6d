//! Detects and strips coordinate labels, such as `1 2 3` and `a b c`.

use super::builder::PictureBuilder;
use super::fields::{BARS, inside_bars};
use crate::Rules;
use crate::text::error::{Fault, Result};
use crate::text::lines::is_gap;
use alloc::vec::Vec;

/// Reads the board within its labels. `None` if the lines have none.
pub fn read_inside<'t>(
    mut lines: Vec<&'t str>,
    read: &dyn Fn(&[&'t str]) -> Result<PictureBuilder<'t>>,
) -> Option<Result<PictureBuilder<'t>>> {
    let has_words = |line: &&str| line.contains(char::is_alphanumeric);
    let top = lines.iter().position(has_words);
    let bottom = lines.iter().rposition(has_words);
    let mut columns = None;
    for outer in [bottom, top].into_iter().flatten() {
        if let Some(width) = lines.get(outer).and_then(|line| of_columns(line)) {
            columns = Some((width, lines.remove(outer)));
        }
    }
    if lines.iter().all(|line| is_gap(line)) {
        return None;
    }
    // Rows that are no wider than the labels above them have none of their own.
    let is_as_wide = |(width, _)| read(&lines).is_ok_and(|builder| builder.size.width == width);
    let height = if columns.is_some_and(is_as_wide) {
        None
    } else {
        let left = cut_row_labels(&mut lines, first_word);
        cut_row_labels(&mut lines, last_word).or(left)
    };
    (columns.is_some() || height.is_some()).then(|| {
        let builder = read(&lines)?;
        match columns {
            Some((width, line)) if width != builder.size.width => {
                Err(Fault::said(line, "there is not one label for each column"))
            }
            _ if height.is_some_and(|height| height != builder.size.height) => {
                Err(Fault::said(lines[0], "there is not one label for each row"))
            }
            _ => Ok(builder),
        }
    })
}

/// How many labels a line has, if it has nothing else. They need no spaces: `1234567`.
pub fn of_columns(line: &str) -> Option<usize> {
    if line.contains(['.', '-', '_']) {
        return None;
    }
    let words = || {
        line.split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
    };
    count(words())
        .or_else(|| count(line.matches(char::is_alphanumeric)).filter(|_| words().count() == 1))
}

/// How many words there are, if they count up from 0, 1 or `a`, or down to one of those. Letters
/// may skip I, as they do in Go.
fn count<'t>(words: impl Iterator<Item = &'t str>) -> Option<usize> {
    let words = Vec::from_iter(words.take(Rules::MAX_SIDE + 1));
    let has_i = words.iter().any(|word| word.eq_ignore_ascii_case("i"));
    let value = |word: &&str| match *word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            let letter = letter.to_ascii_lowercase();
            Some(i32::from(letter - b'a') + i32::from(has_i || letter < b'i'))
        }
        _ => word.parse::<u16>().ok().map(i32::from),
    };
    let values: Vec<i32> = words.iter().map(value).collect::<Option<_>>()?;
    let steps_by = |step| values.windows(2).all(|pair| pair[1] - pair[0] == step);
    (values.len() >= 3 && values.iter().min() <= Some(&1) && (steps_by(1) || steps_by(-1)))
        .then_some(values.len())
}

/// Takes a label off each line that has one, if those count, and says how many there were.
fn cut_row_labels(lines: &mut [&str], cut: fn(&str) -> Option<(&str, &str)>) -> Option<usize> {
    let height = count(
        lines
            .iter()
            .filter_map(|line| cut(line))
            .map(|(label, _)| label),
    )?;
    let rests = || {
        lines
            .iter()
            .filter_map(|line| cut(line))
            .map(|(_, rest)| rest)
    };
    // A bar beside the label is part of a frame only if each row has one at its other end.
    let is_framed = rests().all(|rest| inside_bars(rest).is_some());
    for line in lines.iter_mut().filter(|line| !is_gap(line)) {
        if let Some((_, rest)) = cut(line) {
            let at_bar = rest.trim_start();
            *line = if is_framed {
                at_bar
            } else {
                at_bar.strip_prefix(BARS).unwrap_or(rest)
            };
        }
    }
    Some(height)
}

fn first_word(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start_matches([' ', '|', '│', '"', '*']);
    let (label, rest) = line.split_at(line.find(|c: char| !c.is_alphanumeric())?);
    let rest = rest.trim_start_matches(['"', '*', ':', ')']);
    (!label.is_empty()).then(|| (label, rest.strip_prefix([',', ';', '\t']).unwrap_or(rest)))
}

fn last_word(line: &str) -> Option<(&str, &str)> {
    let (rest, label) = line.trim_end().rsplit_once(' ')?;
    label
        .chars()
        .all(char::is_alphanumeric)
        .then_some((label, rest))
}
