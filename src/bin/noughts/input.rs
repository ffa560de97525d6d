//! Bytes to lines of text, within the size limit.

use crate::read::ReadError;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::io::{BufRead, BufReader, Read};

const LIMIT_MIB: usize = 128;

pub struct Input<R> {
    decoded: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    lines_read: usize,
    /// The last line ended at a carriage return, so a line feed next ends no line.
    after_return: bool,
}

impl<R: Read> Input<R> {
    pub fn new(bytes: R) -> Input<R> {
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .build(bytes);
        Input {
            decoded: BufReader::new(decoded),
            lines_read: 0,
            after_return: false,
        }
    }

    /// Whether the next line is yet to arrive in full.
    pub fn may_block(&self) -> bool {
        !self.decoded.buffer().iter().skip(1).any(is_line_end)
    }

    /// The next line and its number.
    pub fn next_line(&mut self) -> Result<Option<(usize, String)>, ReadError> {
        let mut line = Vec::new();
        if !self.append_line(&mut line, "one line")? {
            return Ok(None);
        }
        Ok(Some((self.lines_read, self.text(line)?)))
    }

    /// All the lines, each ended by a line feed.
    pub fn whole_text(mut self) -> Result<String, ReadError> {
        let mut text = Vec::new();
        while self.append_line(&mut text, "one board's text")? {
            text.push(b'\n');
        }
        self.text(text)
    }

    fn text(&self, decoded: Vec<u8>) -> Result<String, ReadError> {
        String::from_utf8(decoded).map_err(|error| ReadError::on_line(self.lines_read, error))
    }

    /// Returns false at the end of the input.
    fn append_line(&mut self, text: &mut Vec<u8>, what: &str) -> Result<bool, ReadError> {
        let (number, start) = (self.lines_read + 1, text.len());
        loop {
            let chunk = self
                .decoded
                .fill_buf()
                .map_err(|error| ReadError::on_line(number, error))?;
            if chunk.is_empty() && text.len() == start {
                return Ok(false);
            }
            if std::mem::take(&mut self.after_return) && chunk.starts_with(b"\n") {
                self.decoded.consume(1);
                continue;
            }
            let len = chunk.iter().position(is_line_end).unwrap_or(chunk.len());
            if text.len() + len > LIMIT_MIB << 20 {
                let message =
                    format!("{what} is over the limit of {LIMIT_MIB} MiB; reading stops here");
                return Err(ReadError::on_line(number, message));
            }
            text.extend_from_slice(&chunk[..len]);
            let end = chunk.get(len).copied();
            self.decoded.consume(len + usize::from(end.is_some()));
            if end.is_some() || len == 0 {
                self.after_return = end == Some(b'\r');
                self.lines_read = number;
                return Ok(true);
            }
        }
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
