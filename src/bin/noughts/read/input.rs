//! Bytes to lines of text, within the size limit.

use crate::read::ReadError;
use encoding_rs::{Decoder, UTF_8};
use std::io::{self, BufRead, BufReader, Read};

const LIMIT_MIB: usize = 128;

pub struct Input<R> {
    bytes: BufReader<R>,
    /// It follows a byte-order mark, and waits for more bytes only if they could be one. `None`
    /// once the input has ended.
    decoder: Option<Decoder>,
    decoded: String,
    /// How much of `decoded` has been given out.
    taken: usize,
    lines_read: usize,
    /// The last line ended at a carriage return, so a line feed next ends no line.
    after_return: bool,
    text: String,
    /// The size of `text`, in which a byte that was not UTF-8 counts as one and not as three.
    text_size: usize,
}

impl<R: Read> Input<R> {
    pub fn new(bytes: R) -> Input<R> {
        Input {
            bytes: BufReader::with_capacity(1 << 16, bytes),
            decoder: Some(UTF_8.new_decoder()),
            decoded: String::new(),
            taken: 0,
            lines_read: 0,
            after_return: false,
            text: String::new(),
            text_size: 0,
        }
    }

    /// Whether the next line is yet to arrive in full.
    pub fn may_block(&self) -> bool {
        !self.decoded.as_bytes()[self.taken..]
            .iter()
            .skip(usize::from(self.after_return))
            .any(is_line_end)
    }

    /// The next line and its number.
    pub fn next_line(&mut self) -> Result<Option<(usize, &str)>, ReadError> {
        self.text.clear();
        self.text_size = 0;
        Ok(self
            .append_line("one line")?
            .then_some((self.lines_read, &self.text)))
    }

    /// All the lines, each ended by a line feed.
    pub fn whole_text(mut self) -> Result<String, ReadError> {
        while self.append_line("one board's text")? {
            self.text.push('\n');
            self.text_size += 1;
        }
        Ok(self.text)
    }

    /// Returns false at the end of the input.
    fn append_line(&mut self, what: &str) -> Result<bool, ReadError> {
        let (number, start) = (self.lines_read + 1, self.text.len());
        loop {
            self.refill()
                .map_err(|error| ReadError::on_line(number, error))?;
            let chunk = &self.decoded[self.taken..];
            if chunk.is_empty() && self.text.len() == start {
                return Ok(false);
            }
            if std::mem::take(&mut self.after_return) && chunk.starts_with('\n') {
                self.taken += 1;
                continue;
            }
            let (piece, rest) = chunk.split_at(
                chunk
                    .as_bytes()
                    .iter()
                    .position(is_line_end)
                    .unwrap_or(chunk.len()),
            );
            let replaced = if piece.is_ascii() {
                0
            } else {
                piece.matches(char::REPLACEMENT_CHARACTER).count()
            };
            self.text_size += piece.len() - 2 * replaced;
            if self.text_size > LIMIT_MIB << 20 {
                let message =
                    format!("{what} is over the limit of {LIMIT_MIB} MiB; reading stops here");
                return Err(ReadError::on_line(number, message));
            }
            self.text.push_str(piece);
            self.taken += piece.len() + rest.len().min(1);
            if !rest.is_empty() || chunk.is_empty() {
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

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
