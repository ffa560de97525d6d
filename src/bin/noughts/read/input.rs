//! Bytes to lines of text, within the size limit.
//!
//! Lines are held until they are passed, so the reader may look ahead. A length or a range counts
//! bytes from the first held line, and takes in each line's line feed.

use super::error::ReadError;
use encoding_rs::{Decoder, UTF_8};
use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;

pub const MOST_BYTES: usize = 128 << 20;
const MOST_LINES_AHEAD: usize = 100;
const MOST_BYTES_AHEAD: usize = 1 << 20;

pub struct Input<R> {
    bytes: BufReader<R>,
    /// It follows a byte-order mark, and waits for more bytes only if they could be one. `None`
    /// once the input has ended.
    decoder: Option<Decoder>,
    decoded: String,
    /// How much of `decoded` has been moved to `lines`.
    taken: usize,
    /// The last line ended at a carriage return, so a line feed next ends no line.
    after_return: bool,
    /// Whole lines, each ended by a line feed. Those from `start` on are held.
    lines: String,
    start: usize,
    lines_passed: usize,
    lines_read: usize,
    /// Why the input ended early.
    pub failure: Option<ReadError>,
}

impl<R: Read> Input<R> {
    pub fn new(bytes: R) -> Input<R> {
        Input {
            bytes: BufReader::with_capacity(1 << 16, bytes),
            decoder: Some(UTF_8.new_decoder()),
            decoded: String::new(),
            taken: 0,
            after_return: false,
            lines: String::new(),
            start: 0,
            lines_passed: 0,
            lines_read: 0,
            failure: None,
        }
    }

    /// All the lines, each ended by a line feed.
    pub fn whole_text(mut self) -> Result<String, ReadError> {
        let mut size = 0;
        while self.append_line(&mut size, "one board's text")? {
            size += 1;
        }
        Ok(self.lines)
    }

    /// The length of the first `len` bytes and the line after them, if there is one.
    pub fn one_more_line(&mut self, len: usize) -> Option<usize> {
        let held = &self.lines[self.start + len..];
        if !held.is_empty() {
            return Some(len + held.find('\n')? + 1);
        }
        if self.failure.is_none() {
            match self.append_line(&mut 0, "one line") {
                Ok(is_read) => return is_read.then(|| self.lines.len() - self.start),
                Err(error) => self.failure = Some(error),
            }
            self.lines.truncate(self.start + len);
        }
        None
    }

    /// Copies of the next few lines, with their numbers. They are read only when asked for.
    pub fn lines_after(&mut self, first: usize) -> impl Iterator<Item = (usize, String)> {
        let mut len = first;
        let numbers = (self.line_number() + 1..).take(MOST_LINES_AHEAD);
        numbers.map_while(move |number| {
            let start = Some(len).filter(|len| len - first <= MOST_BYTES_AHEAD)?;
            len = self.one_more_line(len)?;
            Some((number, self.text(start..len).into()))
        })
    }

    /// The number of the first held line.
    pub fn line_number(&self) -> usize {
        self.lines_passed + 1
    }

    /// Whole lines, without the last line feed.
    #[inline]
    pub fn text(&self, range: Range<usize>) -> &str {
        &self.lines[self.start + range.start..self.start + range.end - 1]
    }

    pub fn bytes(&self, range: Range<usize>) -> &[u8] {
        &self.lines.as_bytes()[self.start..][range]
    }

    pub fn pass(&mut self, len: usize) {
        if self.start + len == self.lines.len() {
            self.lines.clear();
            (self.start, self.lines_passed) = (0, self.lines_read);
            return;
        }
        self.lines_passed += self.text(0..len).matches('\n').count() + 1;
        self.start += len;
        if self.start > self.lines.len() / 2 {
            self.lines.drain(..std::mem::take(&mut self.start));
        }
    }

    /// Ends the input, because what starts at the first held line is too long.
    pub fn give_up(&mut self, what: &str) {
        self.failure = Some(too_long(self.line_number(), what));
        self.lines.truncate(self.start);
    }

    /// Returns false at the end of the input. In `size`, a byte that was not UTF-8 counts as one
    /// and not as three.
    fn append_line(&mut self, size: &mut usize, what: &str) -> Result<bool, ReadError> {
        let (number, start) = (self.lines_read + 1, self.lines.len());
        loop {
            self.refill()
                .map_err(|error| ReadError::on_line(number, error))?;
            let chunk = &self.decoded[self.taken..];
            if chunk.is_empty() && self.lines.len() == start {
                return Ok(false);
            }
            if std::mem::take(&mut self.after_return) && chunk.starts_with('\n') {
                self.taken += 1;
                continue;
            }
            let end = chunk.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (piece, rest) = chunk.split_at(end.unwrap_or(chunk.len()));
            let replaced = if piece.is_ascii() {
                0
            } else {
                piece.matches(char::REPLACEMENT_CHARACTER).count()
            };
            *size += piece.len() - 2 * replaced;
            if *size > MOST_BYTES {
                return Err(too_long(number, what));
            }
            self.lines.push_str(piece);
            self.taken += piece.len() + rest.len().min(1);
            if !rest.is_empty() || chunk.is_empty() {
                self.lines.push('\n');
                self.after_return = rest.starts_with('\r');
                self.lines_read = number;
                return Ok(true);
            }
        }
    }

    /// Leaves nothing to take only at the end of the input.
    fn refill(&mut self) -> io::Result<()> {
        while let Some(decoder) = self
            .decoder
            .as_mut()
            .filter(|_| self.taken == self.decoded.len())
        {
            let bytes = self.bytes.fill_buf()?;
            self.decoded.clear();
            self.decoded.reserve(
                decoder
                    .max_utf8_buffer_length(bytes.len())
                    .unwrap_or_default(),
            );
            let (_, read, _) = decoder.decode_to_string(bytes, &mut self.decoded, bytes.is_empty());
            self.decoder.take_if(|_| bytes.is_empty());
            self.bytes.consume(read);
            self.taken = 0;
        }
        Ok(())
    }
}

fn too_long(line: usize, what: &str) -> ReadError {
    let limit = MOST_BYTES >> 20;
    let message = format!("{what} is over the limit of {limit} MiB; reading stops here");
    ReadError::on_line(line, message)
}
