//! Text in from a host, and out to it.

use crate::buffers::{Buffer, fill};
use crate::{codes, handles};
use noughts::ParseGameError;
use std::ffi::c_char;
use std::fmt::{self, Display, Write};
use std::mem::MaybeUninit;

/// Why a text was refused: an error code, and a message that names the cause.
pub struct Refusal(i32, String);

impl Refusal {
    pub fn new(code: i32, cause: impl Display) -> Refusal {
        Refusal(code, cause.to_string())
    }

    pub fn of_game(error: ParseGameError) -> Refusal {
        Refusal::new(codes::of_parse_error(&error), error)
    }
}

/// As `snprintf` does, it writes as much as fits before a final zero, and gives the whole length.
/// It allocates nothing, since a board's text may be 16 MiB.
pub fn write(slots: &mut [MaybeUninit<u8>], text: impl Display) -> i32 {
    let mut writer = Truncating {
        slots,
        written: 0,
        len: 0,
    };
    // This writer takes any text.
    let _ = write!(writer, "{text}");
    fill(&mut writer.slots[writer.written..], [0].into_iter());
    writer.len as i32
}

/// Keeps as many whole characters as leave room for a final zero, and counts all the bytes.
struct Truncating<'a> {
    slots: &'a mut [MaybeUninit<u8>],
    written: usize,
    len: usize,
}

impl Write for Truncating<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = if self.written == self.len {
            self.slots.len() - self.written
        } else {
            0
        };
        let mut ends = (0..room.min(text.len() + 1)).rev();
        let end = ends.find(|&end| text.is_char_boundary(end)).unwrap_or(0);
        fill(&mut self.slots[self.written..], text[..end].bytes());
        (self.written, self.len) = (self.written + end, self.len + text.len());
        Ok(())
    }
}

/// A host's text, and its room for a message about it.
pub struct Reading {
    text: Buffer<u8>,
    message: Buffer<u8>,
}

impl Reading {
    pub fn new(
        text: *const c_char,
        len: usize,
        message: *mut c_char,
        capacity: usize,
    ) -> Result<Reading, i32> {
        let text = Buffer::new(text.cast(), len)?;
        let message = Buffer::new(message.cast(), capacity)?.apart_from(&text)?;
        Ok(Reading { text, message })
    }

    /// Memory that the same call will write to.
    pub fn output<T>(&self, start: *mut T, len: usize) -> Result<Buffer<T>, i32> {
        Buffer::new(start, len)?
            .apart_from(&self.text)?
            .apart_from(&self.message)
    }

    /// The message is left empty unless `read` refuses the text.
    ///
    /// # Safety
    ///
    /// Both buffers are as long as the host said.
    pub unsafe fn by<T>(self, read: impl FnOnce(&str) -> Result<T, Refusal>) -> Result<T, i32> {
        // SAFETY: the caller vouches for the buffers, and `new` saw that they do not overlap.
        let (text, message) = unsafe { (self.text.input(), self.message.output()) };
        let text = String::from_utf8_lossy(text);
        let found = read(text.trim_start_matches('\u{feff}'));
        write(
            message,
            found.as_ref().err().map_or("", |refusal| &refusal.1[..]),
        );
        found.map_err(|refusal| refusal.0)
    }

    /// Gives the host what was read, as a handle.
    ///
    /// # Safety
    ///
    /// The same as for `by`, and `handle` has room for a pointer.
    pub unsafe fn into_handle<T>(
        self,
        handle: *mut *mut T,
        read: impl FnOnce(&str) -> Result<T, Refusal>,
    ) -> Result<i32, i32> {
        let slot = self.output(handle, 1)?;
        // SAFETY: the caller vouches for all three buffers.
        unsafe { handles::give(slot, self.by(read)?) }
    }
}
