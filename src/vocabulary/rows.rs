//! The text form that boards of every size share.

use super::Cell;
use core::fmt;

/// Writes `XO./.X./O.X`, or under `{:#}` a row to a line with spaces between the cells.
pub(crate) fn write_rows(f: &mut fmt::Formatter<'_>, cells: &[Cell], width: usize) -> fmt::Result {
    // Each call to the formatter is slow, so the text is gathered into pieces first.
    let mut piece = [0; 64];
    let mut len = 0;
    for (index, row) in cells.chunks(width).enumerate() {
        for (column, &cell) in row.iter().enumerate() {
            let before = match (index, column, f.alternate()) {
                (0, 0, _) | (_, 1.., false) => None,
                (_, 0, false) => Some(b'/'),
                (_, 0, true) => Some(b'\n'),
                (_, 1.., true) => Some(b' '),
            };
            if len + 2 > piece.len() {
                write_ascii(f, &piece[..core::mem::take(&mut len)])?;
            }
            for byte in before.into_iter().chain([char::from(cell) as u8]) {
                piece[len] = byte;
                len += 1;
            }
        }
    }
    write_ascii(f, &piece[..len])
}

fn write_ascii(f: &mut fmt::Formatter<'_>, text: &[u8]) -> fmt::Result {
    f.write_str(str::from_utf8(text).map_err(|_| fmt::Error)?)
}
