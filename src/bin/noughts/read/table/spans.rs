//! Records that run over several lines: a quoted field, or indented JSON.

use crate::read::input::{Input, MOST_BYTES};
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::io::{self, Read};

const MOST_QUOTED_LINES: usize = 1_000;
const MOST_QUOTED_BYTES: usize = 1 << 20;

/// The length of a record whose first line, `len` long, leaves a quote open.
///
/// Quotes pair up on the lines between, so none of those starts a search of its own. That keeps the
/// time linear.
pub fn quoted(input: &mut Input<impl Read>, mut len: usize) -> Option<usize> {
    for _ in 1..MOST_QUOTED_LINES {
        let start = len;
        len = input
            .one_more_line(len)
            .filter(|&len| len <= MOST_QUOTED_BYTES)?;
        if input.text(start..len).matches('"').count() % 2 == 1 {
            return Some(len);
        }
    }
    None
}

/// Whether a line may be the first of an array or object that goes on below.
pub fn opens_json(line: &str) -> bool {
    let line = line.trim();
    line == "{" || (line.starts_with('[') && line.ends_with(['[', '{', ',', '}']))
}

/// The length of the lines up to the end of a JSON value, or to where it stops being JSON or passes
/// the limit.
pub fn json(input: &mut Input<impl Read>, len: usize) -> usize {
    let mut lines = Lines { input, at: 0, len };
    let _ = IgnoredAny::deserialize(&mut serde_json::Deserializer::from_reader(&mut lines));
    lines.len
}

/// The input's bytes, with each line taken in only when it is reached.
struct Lines<'i, R> {
    input: &'i mut Input<R>,
    at: usize,
    len: usize,
}

impl<R: Read> Read for Lines<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.at == self.len && self.len <= MOST_BYTES {
            self.len = self.input.one_more_line(self.len).unwrap_or(self.len);
        }
        let count = self.input.bytes(self.at..self.len).read(buffer)?;
        self.at += count;
        Ok(count)
    }
}
