//! CSV's quoting, which `csv-core` does.
//!
//! It knows one separator of one byte, and ours may be any of several characters. So it is given the
//! text between them, and after each piece a byte that UTF-8 never has.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};
use std::cell::RefCell;

const END_OF_FIELD: u8 = 0xff;
const END_OF_RECORD: u8 = 0xfe;

thread_local! {
    /// Building one takes longer than reading a hundred fields.
    static READER: RefCell<Reader> = RefCell::new(
        ReaderBuilder::new()
            .delimiter(END_OF_FIELD)
            .terminator(Terminator::Any(END_OF_RECORD))
            .build(),
    );
}

/// The first of these offsets at which a quoted field may end, since its quotes are closed there.
pub fn first_closed(field: &str, mut ends: impl Iterator<Item = usize>) -> Option<usize> {
    READER.with_borrow_mut(|reader| {
        reader.reset();
        let mut start = 0;
        ends.find(|&end| {
            let piece = &field.as_bytes()[std::mem::replace(&mut start, end)..end];
            feed(reader, piece, |_| {});
            feed(reader, &[END_OF_FIELD], |_| {})
        })
    })
}

/// The text of a quoted field.
pub fn unescaped(field: &str) -> String {
    let mut text = Vec::with_capacity(field.len());
    READER.with_borrow_mut(|reader| {
        reader.reset();
        feed(reader, field.as_bytes(), |bytes| text.extend(bytes));
    });
    String::from_utf8_lossy(&text).into()
}

/// Says whether the bytes ended a field.
fn feed(reader: &mut Reader, mut bytes: &[u8], mut write: impl FnMut(&[u8])) -> bool {
    let mut buffer = [0; 64];
    while !bytes.is_empty() {
        let (result, read, written) = reader.read_field(bytes, &mut buffer);
        write(&buffer[..written]);
        bytes = &bytes[read..];
        if matches!(result, ReadFieldResult::Field { .. }) {
            return true;
        }
    }
    false
}
