//! Gomocup's `.psq`. A move is its column, its row and the milliseconds that it took, from 1 at the
//! top left. What follows the moves is about the programs that played.
//!
//! ```text
//! Piskvorky 15x15, 11:11, 0
//! 8,8,0
//! 9,7,120
//! -1
//! ```

use super::moves::{Move, Take, Target, number};
use crate::text::error::{Fault, Result};
use crate::text::lines::{first_line, lines};
use crate::text::size::Size;
use crate::{Game, Rules};
use alloc::{format, string::String};

const HEADER: &str = "Piskvorky";

pub fn has_header(text: &str) -> bool {
    let start = text.trim_start().get(..HEADER.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
}

/// `None` if there is no header.
pub fn size(text: &str) -> Result<Option<Size>> {
    if !has_header(text) {
        return Ok(None);
    }
    let header = first_line(text.trim_start()).0;
    let size = header[HEADER.len()..].split(',').next().and_then(|size| {
        let (width, height) = size.trim().split_once(['x', 'X'])?;
        Some(Size::new(number(width)?, number(height)?))
    });
    let size = size.ok_or_else(|| Fault::quoting(header, "gives no size, such as 15x15"))?;
    Ok(Some(size))
}

pub fn read<'t>(text: &'t str, rules: Rules, take: Take<'_, 't>) -> Result<()> {
    let written = lines(text).map(str::trim).filter(|line| !line.is_empty());
    let mut ending = None;
    for line in written.skip(has_header(text).into()) {
        let mut numbers = line.split(',').map(|field| number(field.trim()));
        let [Some(Some(column)), Some(Some(row)), time, None] = [(); 4].map(|()| numbers.next())
        else {
            // A damaged move must not pass for the end. `1,Renju` is the result and the rules.
            let has_word = |field: &str| field.matches(char::is_alphabetic).count() > 2;
            let is_ending = !line.contains(',') || line.split(',').any(has_word);
            if !has_header(text) || !is_ending || has_header(line) {
                return Err(Fault::quoting(line, NO_MOVE));
            }
            ending.get_or_insert(line);
            continue;
        };
        if let Some(line) = ending.or((time == Some(None)).then_some(line)) {
            return Err(Fault::quoting(line, NO_MOVE));
        }
        take(Move {
            written: line,
            player: None,
            target: Target::at(rules, row.checked_sub(1), column.checked_sub(1)),
        })?;
    }
    Ok(())
}

const NO_MOVE: &str = "is not a column, a row and a time";

pub fn name(rules: Rules, cell: usize) -> String {
    format!("{},{}", cell % rules.width() + 1, cell / rules.width() + 1)
}

pub fn write(game: &Game) -> String {
    let rules = game.rules();
    let mut text = format!("{HEADER} {}, 11:11, 0\n", Size::of(rules));
    text.extend(game.history().map(|cell| name(rules, cell) + ",0\n"));
    text + "-1\n"
}
