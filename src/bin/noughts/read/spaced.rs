//! Boards with no separators, where a space may be a cell or stand between cells.

use super::error::{Fault, Result};
use super::marks::{Symbol, is_space};
use super::{Lines, Marks, Sheet, Size};

pub fn read<'t>(text: &'t str, sheet: &mut Sheet<'t, '_>) -> Result<'t, ()> {
    let marks = &sheet.options.marks;
    let has_spaces = text.contains(is_space);
    let may_be_cells = has_spaces && only_players_and_spaces(Lines::of(text), marks);
    if may_be_cells && (marks.empty_is_blank() || spaces_fill_the_board(text, sheet)?) {
        return Lines::of(text)
            .iter()
            .try_for_each(|row| sheet.add_packed(&row.into()));
    }

    let mut lines = Lines::trimmed(text);
    if may_be_cells {
        if lines.between == "/" && text.matches('/').count() == text.matches(" / ").count() {
            lines.between = " / ";
        }
        check_alignment(lines, marks)?;
    }
    let lone = lines.is_lone();
    for line in lines.iter() {
        if !lone && lines.between == "\n" && words(line).next().is_none() {
            sheet.add_gap(line);
        } else {
            sheet.add_list(line, lone, words(line).map(|word| Ok(word.into())))?;
        }
    }
    Ok(())
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_space).filter(|word| !word.is_empty())
}

fn only_players_and_spaces(lines: Lines<'_>, marks: &Marks) -> bool {
    let mut symbols = lines.iter().flat_map(|line| marks.packed(line));
    symbols.all(|(_, symbol)| matches!(symbol, Some(Symbol::X | Symbol::O | Symbol::Blank)))
}

/// Whether, with spaces as cells, the text is exactly square or exactly the wanted size.
fn spaces_fill_the_board<'t>(text: &'t str, sheet: &Sheet<'t, '_>) -> Result<'t, bool> {
    let (lines, options) = (Lines::of(text), sheet.options);
    let mut widths = lines.iter().map(|line| options.marks.packed(line).count());
    let found = Size {
        width: widths.next().unwrap_or(0),
        height: lines.iter().count(),
    };
    let Some(size) = found
        .fitted(options.size)
        .filter(|_| widths.all(|width| width == found.width))
    else {
        return Ok(false);
    };
    // 25 marks with a space between each two are 49 characters, and both numbers are squares.
    let apart = Size {
        width: found.width.div_ceil(2),
        ..found
    };
    let is_apart = |line| words(line).count() == apart.width && found.width % 2 == 1;
    let oblong = (options.has_k && apart.height > 1 && options.size.is_none()).then_some(apart);
    match apart.fitted(options.size).or(oblong) {
        Some(other) if other.width >= 3 && lines.iter().all(is_apart) => Err(Fault::new(
            text,
            format_args!(
                "spaces as cells make this {size}, and between cells {other}; --size settles it"
            ),
        )),
        _ => Ok(true),
    }
}

/// With no mark for empty, uneven spaces are likely to be cells whose row has lost its end.
fn check_alignment<'t>(lines: Lines<'t>, marks: &Marks) -> Result<'t, ()> {
    let spaces = |line: &'t str| {
        marks
            .packed(line.trim_end())
            .map(|mark| mark.1 == Some(Symbol::Blank))
    };
    let mut rows = lines.iter().filter(|line| !line.is_empty());
    let first = rows.next().unwrap_or_default().trim_end();
    let message = "the spaces neither line up between cells nor fill the board; \
                   write . for an empty cell, or give --size";
    rows.find(|line| spaces(line).ne(spaces(first)))
        .map_or(Ok(()), |line| Err(Fault::new(line, message)))
}
