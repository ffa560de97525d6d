//! Outer rows and columns that count, such as `1 2 3` and `a b c`.

use crate::read::error::{Fault, Result};
use crate::read::fields::{BARS, inside_bars, is_gap};
use crate::read::sheet::{MAX_SIDE, Sheet};

/// Reads lines that could not all be cells again, without their labels. `None` if they have none.
pub fn read_without<'t>(
    lines: &[&'t str],
    read: impl Fn(&[&'t str]) -> Result<Sheet<'t>>,
) -> Option<Result<Sheet<'t>>> {
    let mut lines = lines.to_vec();
    let mut width = None;
    let has_words = |line: &&str| line.contains(char::is_alphanumeric);
    for outer in [
        lines.iter().rposition(has_words),
        lines.iter().position(has_words),
    ]
    .into_iter()
    .flatten()
    {
        if let Some(labels) = lines.get(outer).and_then(|line| column_labels(line)) {
            width = Some((labels, lines.remove(outer)));
        }
    }
    let checked = |lines: &[&'t str], height: Option<usize>| {
        let sheet = read(lines)?;
        match width {
            Some((labels, line)) if labels != sheet.size.width => Err(Fault::new(
                line,
                format_args!(
                    "there are {labels} labels, but {} columns",
                    sheet.size.width
                ),
            )),
            _ if height.is_some_and(|labels| labels != sheet.size.height) => {
                Err(Fault::new(lines[0], "not every row has a label"))
            }
            _ => Ok(sheet),
        }
    };
    let as_cells = width.map(|_| checked(&lines, None));
    if matches!(as_cells, Some(Ok(_))) {
        return as_cells;
    }
    let heights = [
        cut_row_labels(&mut lines, first_word),
        cut_row_labels(&mut lines, last_word),
    ];
    match heights[0].or(heights[1]) {
        Some(height) => Some(checked(&lines, Some(height))),
        None => as_cells,
    }
}

/// How many labels a line has, if it has nothing else. They need no spaces: `1234567`.
fn column_labels(line: &str) -> Option<usize> {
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

/// How many words there are, if they count up from 0, 1 or `a`, or down to one of those.
fn count<'t>(words: impl Iterator<Item = &'t str>) -> Option<usize> {
    let value = |word: &str| match word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(i64::from(letter.to_ascii_lowercase() - b'a') + 1)
        }
        _ => word.parse::<u16>().ok().map(i64::from),
    };
    let values: Vec<i64> = words.take(MAX_SIDE + 1).map(value).collect::<Option<_>>()?;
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
