//! Splits text into lines, with any system's line endings.

/// The first match counts. Windows doubles the carriage return when a file is converted twice, and
/// a program that keeps a board on one line escapes its line endings.
const LINE_ENDS: [&str; 6] = ["\r\r\n", "\r\n", "\n", "\r", "\\r\\n", "\\n"];

/// The text after the line end that it starts with.
pub fn past_line_end(text: &str) -> Option<&str> {
    LINE_ENDS.iter().find_map(|end| text.strip_prefix(end))
}

/// The first line, and what follows its end if it has one.
pub fn first_line(text: &str) -> (&str, Option<&str>) {
    let mut starts = (0..text.len()).filter(|&at| b"\r\n\\".contains(&text.as_bytes()[at]));
    starts
        .find_map(|at| Some((&text[..at], Some(past_line_end(&text[at..])?))))
        .unwrap_or((text, None))
}

/// What comes before the last line end if there is one, and the line after it.
pub fn last_line(text: &str) -> (Option<&str>, &str) {
    let ends = (1..=text.len()).rev();
    ends.filter(|&at| b"\r\nn".contains(&text.as_bytes()[at - 1]))
        .find_map(|at| {
            let mut line_ends = LINE_ENDS.iter();
            let before = line_ends.find_map(|end| text[..at].strip_suffix(end))?;
            Some((Some(before), &text[at..]))
        })
        .unwrap_or((None, text))
}

pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = Some(text);
    core::iter::from_fn(move || {
        let line;
        (line, rest) = first_line(rest?);
        Some(line)
    })
}

/// Text copied from a web page has no-break spaces.
pub fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\u{a0}')
}

pub fn is_gap(line: &str) -> bool {
    line.chars().all(is_space)
}

/// Some editors start a file with a byte-order mark.
pub fn without_bom(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

/// Where a slice starts within the text that it was cut from.
pub fn offset(slice: &str, text: &str) -> usize {
    slice.as_ptr().addr().wrapping_sub(text.as_ptr().addr())
}
