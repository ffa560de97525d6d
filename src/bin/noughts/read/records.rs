//! Finds the end of a multi-line row: SGF, `.psq`, moves below tags, or a drawn board.

use super::input::{Input, Line, is_fence};
use noughts::internals::announced_notation;
use noughts::text::Notation;

/// Whether a line starts a record that may go on over later lines.
pub fn starts_one(line: &str) -> bool {
    announced_notation(line).is_some() || is_tag(line) || line.trim() == "("
}

/// Whether a line is a tag, such as `[Event "club"]`.
fn is_tag(line: &str) -> bool {
    let name = line
        .trim_start()
        .strip_prefix('[')
        .and_then(|tag| tag.split_once(" \""));
    name.is_some_and(|(name, _)| !name.is_empty() && name.chars().all(char::is_alphanumeric))
}

/// Appends the rest of a record to its first line. Returns every record that is then complete.
pub fn complete<'t>(text: &'t mut String, input: &mut Input<'_>) -> Vec<&'t str> {
    if announced_notation(text) == Some(Notation::Psq) {
        append_until(text, input, starts_one);
    } else if is_tag(text) {
        let mut has_moves = !text.trim_end().ends_with(']');
        append_until(text, input, |line| {
            let is_moves = !line.trim().is_empty() && !is_tag(line);
            std::mem::replace(&mut has_moves, is_moves) && !is_moves
        });
    } else {
        return sgf_games(text, input);
    }
    vec![text]
}

/// Appends the rest of a drawn board, up to an empty line. A line of spaces may be a row.
pub fn complete_picture(text: &mut String, input: &mut Input<'_>) {
    append_until(text, input, |line| line.is_empty() || is_fence(line));
}

/// Leaves the line that ends the record to be read.
fn append_until(
    text: &mut String,
    input: &mut Input<'_>,
    mut is_past_end: impl FnMut(&str) -> bool,
) {
    while append_unless(text, input, &mut is_past_end) {}
}

fn append_unless(
    text: &mut String,
    input: &mut Input<'_>,
    is_past_end: impl FnOnce(&str) -> bool,
) -> bool {
    text.push('\n');
    let start = text.len();
    let Some(number) = input.append_line(text) else {
        return false;
    };
    let is_past_end = is_past_end(&text[start..]);
    if is_past_end {
        let text = text.split_off(start);
        input.put_back([Line { number, text }]);
    }
    !is_past_end
}

/// A game ends where its parentheses close. If it is damaged they may never, so it also ends before
/// a line that starts with a root property.
fn sgf_games<'t>(text: &'t mut String, input: &mut Input<'_>) -> Vec<&'t str> {
    let starts_root = |line: &str| {
        let node = line.trim_start().strip_prefix("(;").unwrap_or("");
        ["GM[", "FF[", "SZ[", "CA[", "AP["]
            .iter()
            .any(|name| node.trim_start().starts_with(name))
    };
    let (mut starts, mut scanned) = (vec![0], 0);
    let (mut depth, mut has_closed, mut is_in_value, mut is_escaped) =
        (0_usize, false, false, false);
    loop {
        for (at, byte) in text.bytes().enumerate().skip(scanned) {
            match byte {
                _ if std::mem::take(&mut is_escaped) => {}
                b'\\' => is_escaped = is_in_value,
                b'[' | b']' => is_in_value = byte == b'[',
                b'(' if !is_in_value => {
                    starts.extend((depth == 0 && has_closed).then_some(at));
                    depth += 1;
                }
                b')' if !is_in_value => (depth, has_closed) = (depth.saturating_sub(1), true),
                _ => {}
            }
        }
        scanned = text.len();
        if depth == 0 || !append_unless(text, input, starts_root) {
            break;
        }
    }
    starts.push(text.len());
    starts
        .windows(2)
        .map(|ends| &text[ends[0]..ends[1]])
        .collect()
}
