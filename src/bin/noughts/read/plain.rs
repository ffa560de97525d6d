//! Files in which each line is one board or game, with nothing beside it.

use super::input::Input;
use super::row::{Problem, Row, Sink};
use super::values::Values;
use std::io;

pub const FENCE: &str = "```";

pub fn read(input: &mut Input<'_>, values: &mut Values, sink: Sink<'_>) -> io::Result<()> {
    input.each_line(|text, line| {
        let text = values.unpadded(text);
        if text != FENCE && (!is_blank(text) || values.is_picture(text)) {
            sink(one(text, line, values))?;
            values.settle_size();
        }
        Ok(())
    })
}

/// Text that is one board, and starts on this line.
pub fn one<'v>(text: &str, line: usize, values: &'v mut Values) -> Row<'v> {
    let (form, keeps, kept) = (values.settings.form, values.settings.keep.is_some(), &[]);
    match values.read(text, form, None) {
        Ok(_) if keeps => {
            Row::Bad(Problem::new("--keep needs fields beside the board").below(line))
        }
        Ok(board) => Row::Board { line, board, kept },
        Err(problem) => Row::Bad(problem.below(line)),
    }
}

pub fn is_blank(line: &str) -> bool {
    let is_layout = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"');
    line.chars().all(is_layout) && line.matches('"').count() != 1
}

pub fn is_fence(line: &str) -> bool {
    let language = line.trim_end().strip_prefix(FENCE);
    language.is_some_and(|name| name.len() < 9 && name.chars().all(char::is_alphabetic))
}
