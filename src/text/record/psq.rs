//! Gomocup's `.psq`. A move is its column, its row and the milliseconds that it took, from 1 at the
//! top left. What follows the moves names the programs that played, the result and the rules.
//!
//! ```text
//! Piskvorky 15x15, 11:11, 0
//! 8,8,0
//! 9,7,120
//! -1
//! 0,Renju
//! ```

use super::list::{Move, Take, Target, number};
use crate::text::error::{Fault, Remedy, Result};
use crate::text::lines::{first_line, lines};
use crate::text::size::Size;
use crate::text::statements::{five_in_a_row_named, name_of_five_in_a_row};
use crate::variants::rules::size_named;
use crate::{Cell, Game, PartialRules, Rules};
use alloc::format;
use alloc::string::String;

const HEADER: &str = "Piskvorky";

pub fn has_header(text: &str) -> bool {
    let start = text.trim_start().get(..HEADER.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
}

/// The size in the header, and the rules in the last line, such as `2,Renju`.
pub fn stated_rules(text: &str) -> Result<PartialRules> {
    if !has_header(text) {
        return Ok(PartialRules::default());
    }
    let header = first_line(text.trim_start()).0;
    let size = header[HEADER.len()..]
        .split(',')
        .next()
        .and_then(size_named);
    let (width, height) =
        size.ok_or_else(|| Fault::quoting(header, "does not give a size, such as 15x15"))?;
    let mut rules = PartialRules::sized(width, height);
    // The word is the tournament's name, which starts with that of its rules.
    let results = lines(text).filter_map(|line| line.split_once(','));
    for (_, name) in results.filter(|(result, _)| matches!(result.trim(), "0" | "1" | "2")) {
        if name
            .trim_start()
            .get(..4)
            .is_some_and(|name| name.eq_ignore_ascii_case("caro"))
        {
            return Err(Fault::quoting(name, "names rules that are not supported"));
        }
        if let Some(named) = five_in_a_row_named(name) {
            rules = named.under(rules).map_err(Fault::of_rules(name))?;
        }
    }
    Ok(rules)
}

/// `first` is the number of the first row and column, unless a header shows that it is 1.
pub fn read<'t>(text: &'t str, rules: Rules, first: usize, take: Take<'_, 't>) -> Result<()> {
    let is_headed = has_header(text);
    let first = if is_headed { 1 } else { first };
    let written = lines(text).map(str::trim).filter(|line| !line.is_empty());
    let mut ending = None;
    for line in written.skip(has_header(text).into()) {
        let mut numbers = line.split(',').map(|field| number(field.trim()));
        let [Some(Some(column)), Some(Some(row)), time, None] = [(); 4].map(|()| numbers.next())
        else {
            if has_header(line) {
                return Err(Fault::unclear(line, "follows the game", Remedy::OneAtATime));
            }
            if !is_headed || !may_be_ending(line) {
                return Err(Fault::quoting(line, INVALID_MOVE));
            }
            ending.get_or_insert(line);
            continue;
        };
        if let Some(line) = ending.or((time == Some(None)).then_some(line)) {
            return Err(Fault::quoting(line, INVALID_MOVE));
        }
        take(Move {
            written: line,
            player: None,
            target: Target::at(rules, row.checked_sub(first), column.checked_sub(first)),
        })?;
    }
    Ok(())
}

/// Whether a line is a program's name, a lone number, or a result and the rules.
fn may_be_ending(line: &str) -> bool {
    let has_word = |field: &str| field.matches(char::is_alphabetic).count() > 2;
    let is_name = line.starts_with(char::is_alphabetic) && !line.contains(',');
    is_name || line.parse::<i32>().is_ok() || line.split(',').any(has_word)
}

const INVALID_MOVE: &str = "is not a column, a row and a time";

pub fn name(rules: Rules, cell: usize, first: usize) -> String {
    format!(
        "{},{}",
        cell % rules.width() + first,
        cell / rules.width() + first
    )
}

/// Moves that count from 0 have no header, since that would say that they count from 1.
pub fn write(game: &Game, first: usize) -> String {
    let rules = game.rules();
    let moves = String::from_iter(game.history().map(|cell| name(rules, cell, first) + ",0\n"));
    if first != 1 {
        return moves;
    }
    let result = Cell::from(game.status().winner()) as u8;
    let ending = name_of_five_in_a_row(rules).map(|name| format!("{result},{name}\n"));
    format!(
        "{HEADER} {}, 11:11, 0\n{moves}-1\n{}",
        Size::of(rules),
        ending.unwrap_or_default()
    )
}
