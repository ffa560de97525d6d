//! The text form that boards of every size share.

use super::Cell;
use core::fmt;

/// Writes `XO./.X./O.X`, or under `{:#}` a row to a line with spaces between the cells.
pub(crate) fn write_rows(f: &mut fmt::Formatter<'_>, cells: &[Cell], width: usize) -> fmt::Result {
    let drawn = f.alternate();
    // Each call to the formatter is slow, so the text is gathered into pieces first.
    let mut piece = [0; 64];
    let (mut len, mut column) = (0, 0);
    for &cell in cells {
        if len + 2 > piece.len() {
            write_ascii(f, &piece[..core::mem::take(&mut len)])?;
        }
        if column == width {
            piece[len] = if drawn { b'\n' } else { b'/' };
            (len, column) = (len + 1, 0);
        } else if drawn && column > 0 {
            piece[len] = b' ';
            len += 1;
        }
        piece[len] = char::from(cell) as u8;
        (len, column) = (len + 1, column + 1);
    }
    write_ascii(f, &piece[..len])
}

fn write_ascii(f: &mut fmt::Formatter<'_>, text: &[u8]) -> fmt::Result {
    f.write_str(str::from_utf8(text).map_err(|_| fmt::Error)?)
}
