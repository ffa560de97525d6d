//! Cheap tests of what kind of line or text this is.

pub const FENCE: &str = "```";

pub fn is_blank(line: &str) -> bool {
    let is_layout = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"');
    line.chars().all(is_layout) && line.matches('"').count() != 1
}

pub fn is_fence(line: &str) -> bool {
    let language = line.trim_end().strip_prefix(FENCE);
    language.is_some_and(|name| name.len() < 9 && name.chars().all(char::is_alphabetic))
}

/// Whether the text starts as a JSON object does. A list in braces has no colon.
#[inline]
pub fn is_object(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('{');
    inside.is_some_and(|inside| !inside.starts_with('[') && inside.contains(':'))
}
