//! Users' text as an error message quotes it.

use core::fmt::{self, Display};

/// The start of some text, held without a heap so that errors are `Copy`. It is displayed in quotes,
/// with control characters escaped, so a terminal cannot be made to obey it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Excerpt {
    bytes: [u8; Excerpt::CAPACITY],
    len: u8,
    is_cut: bool,
}

impl Excerpt {
    const CAPACITY: usize = 24;

    pub(crate) fn of(text: &str) -> Excerpt {
        let mut ends = (0..=Excerpt::CAPACITY).rev();
        let len = ends.find(|&end| text.is_char_boundary(end)).unwrap_or(0);
        let mut bytes = [0; Excerpt::CAPACITY];
        bytes[..len].copy_from_slice(&text.as_bytes()[..len]);
        Excerpt {
            bytes,
            len: len as u8,
            is_cut: len < text.len(),
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.len.into()]).unwrap_or_default()
    }
}

impl Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let more = if self.is_cut { "…" } else { "" };
        write!(f, "'{}{more}'", self.as_str().escape_debug())
    }
}

impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}
