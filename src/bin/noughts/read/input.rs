//! Decodes bytes into lines of text, within the limit on size.

use super::row::Problem;
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

const MAX_BYTES: usize = 128 << 20;
const BINARY: &str =
    "this is a binary file, and not text in UTF-8, or in UTF-16 with a byte-order mark";
/// SGF names its charset within this many bytes of its start, if at all.
const CHARSET_BYTES: usize = 1 << 10;

pub struct Line {
    pub number: usize,
    pub text: String,
}

pub struct Input<'a> {
    bytes: BufReader<Box<dyn Read + 'a>>,
    /// Lines that were peeked and pushed back.
    ahead: VecDeque<Line>,
    line: Vec<u8>,
    lines_read: usize,
    /// The last line ended at a carriage return, so a line feed next ends no line.
    after_return: bool,
    /// Why the input ended early.
    pub failure: Option<Problem>,
}

impl<'a> Input<'a> {
    pub fn new(bytes: impl Read + 'a) -> Input<'a> {
        // The decoder waits for three bytes, in case they are a byte-order mark. A program that
        // sends `0⏎` and waits for the answer has sent only two, so a mark is prepended for it.
        let mut bytes = BufReader::new(bytes);
        let start = bytes.fill_buf().unwrap_or_default();
        let (is_short, is_binary) = (start.ends_with(b"\n") && start.len() < 3, is_binary(start));
        let mark = if is_short { "\u{feff}" } else { "" };
        let decoded = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(mark.as_bytes().chain(bytes));
        Input {
            bytes: BufReader::with_capacity(1 << 16, Box::new(decoded)),
            ahead: VecDeque::new(),
            line: Vec::new(),
            lines_read: 0,
            after_return: false,
            failure: is_binary.then(|| Problem::new(BINARY)),
        }
    }

    /// Adds the next line to `text`, without its end, and gives its number.
    pub fn append_line(&mut self, text: &mut String) -> Option<usize> {
        if let Some(line) = self.ahead.pop_front() {
            text.push_str(&line.text);
            return Some(line.number);
        }
        match self.failure.is_none().then(|| self.read_line(text.len()))? {
            Ok(false) => None,
            Ok(true) => {
                match str::from_utf8(&self.line) {
                    Ok(line) => text.push_str(line),
                    Err(_) => {
                        let charset = [text.as_bytes(), &self.line]
                            .into_iter()
                            .find_map(stated_charset);
                        text.push_str(
                            &charset
                                .unwrap_or(UTF_8)
                                .decode_without_bom_handling(&self.line)
                                .0,
                        );
                    }
                }
                self.lines_read += 1;
                Some(self.lines_read)
            }
            Err(error) => {
                self.failure = Some(Problem::new(error).below(self.lines_read + 1));
                None
            }
        }
    }

    pub fn next_line(&mut self) -> Option<Line> {
        self.ahead.pop_front().or_else(|| {
            let mut text = String::new();
            let number = self.append_line(&mut text)?;
            Some(Line { number, text })
        })
    }

    /// The next line that is not empty, which stays to be read.
    pub fn peek(&mut self) -> &str {
        let next = std::iter::from_fn(|| self.next_line()).find(|line| line.text.trim() != "");
        self.put_back(next);
        self.ahead.front().map_or("", |line| &line.text)
    }

    pub fn put_back(&mut self, lines: impl IntoIterator<Item = Line>) {
        for line in Vec::from_iter(lines).into_iter().rev() {
            self.ahead.push_front(line);
        }
    }

    /// Ends the input here.
    pub fn fail(&mut self, problem: Problem) {
        self.ahead.clear();
        self.failure = Some(problem);
    }

    /// All that is left, each line ended by a line feed.
    pub fn rest(&mut self) -> String {
        let mut text = String::new();
        while self.append_line(&mut text).is_some() {
            text.push('\n');
        }
        text
    }

    /// `held` bytes belong to the same board or row. Gives false at the end of the input.
    fn read_line(&mut self, held: usize) -> io::Result<bool> {
        self.line.clear();
        loop {
            let chunk = self.bytes.fill_buf()?;
            if std::mem::take(&mut self.after_return) && chunk.starts_with(b"\n") {
                self.bytes.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', chunk);
            let (piece, rest) = chunk.split_at(end.unwrap_or(chunk.len()));
            if !piece.is_empty() && held + self.line.len() + piece.len() > MAX_BYTES {
                return Err(io::Error::other(
                    "one board, row or JSON document is over the limit of 128 MiB; reading stops here",
                ));
            }
            self.line.extend_from_slice(piece);
            self.after_return = rest.starts_with(b"\r");
            let taken = piece.len() + rest.len().min(1);
            self.bytes.consume(taken);
            if end.is_some() || taken == 0 {
                return Ok(end.is_some() || !self.line.is_empty());
            }
        }
    }
}

/// Whether a file's first bytes hold a zero, and most of their lines are not text.
fn is_binary(start: &[u8]) -> bool {
    if !start.contains(&0) || Encoding::for_bom(start).is_some() {
        return false;
    }
    let is_text = |line: &&[u8]| !line.contains(&0) && str::from_utf8(line).is_ok();
    let lines = start
        .split(|&byte| byte == b'\n')
        .filter(|line| !line.is_empty());
    2 * lines.clone().filter(is_text).count() < lines.count()
}

/// The charset that SGF's `CA` names.
fn stated_charset(record: &[u8]) -> Option<&'static Encoding> {
    let start = &record[..record.len().min(CHARSET_BYTES)];
    let value = &start[memchr::memmem::find(start, b"CA[")? + 3..];
    let charset = Encoding::for_label(&value[..memchr::memchr(b']', value)?]);
    charset.filter(|charset| charset.is_ascii_compatible())
}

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
