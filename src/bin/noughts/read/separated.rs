//! Boards with something between their cells: CSV, and drawings with bars.

use super::error::{Fault, Result};
use super::fields::{BARS, Separator, Splitter};
use super::marks::is_space;
use super::{Lines, Marks, Sheet, Size};

pub fn read<'t>(
    text: &'t str,
    separator: Separator,
    splitter: &mut Splitter,
    sheet: &mut Sheet<'t, '_>,
) -> Result<'t, ()> {
    let (lines, options) = (Lines::trimmed(text), sheet.options);
    let has_bars = separator == Separator::Bar;
    let rows = lines
        .iter()
        .filter(|line| !(has_bars && only_draws(line, &options.marks)));
    let is_gap = |line: &str| line.chars().all(is_space);
    let framed = has_bars && is_framed(rows.clone().filter(|line| !is_gap(line)), options.size)?;
    let lone = lines.is_lone();
    for line in rows {
        if is_gap(line) {
            sheet.add_gap(line);
            continue;
        }
        let cells = inside_bars(line).filter(|_| framed).unwrap_or(line);
        sheet.add_list(line, lone, splitter.fields(cells, separator)?.map(Ok))?;
    }
    Ok(())
}

/// Whether a line is a rule between rows. `-|-|-` is not: it is a row of empty cells.
pub fn only_draws(line: &str, marks: &Marks) -> bool {
    let draws = |c| {
        is_space(c)
            || matches!(
                c,
                '-' | '_' | '=' | '+' | ':' | '|' | '–' | '—' | '\u{2500}'..='\u{257f}'
            )
    };
    let is_row = || {
        line.contains(BARS)
            && Separator::Bar
                .split(line)
                .all(|field| marks.whole(field.trim()).is_some())
    };
    !line.trim().is_empty() && line.chars().all(draws) && !is_row()
}

pub fn inside_bars(line: &str) -> Option<&str> {
    line.trim().strip_prefix(BARS)?.strip_suffix(BARS)
}

/// Bars at both ends of every row are a frame, unless the outer columns are just empty.
fn is_framed<'t>(
    rows: impl Iterator<Item = &'t str> + Clone,
    wanted: Option<Size>,
) -> Result<'t, bool> {
    let all_have_bars = rows.clone().all(|row| inside_bars(row).is_some());
    let Some(first) = rows.clone().next().filter(|_| all_have_bars) else {
        return Ok(false);
    };
    let (width, height) = (Separator::Bar.split(first).count(), rows.count());
    let fits = |width| Size { width, height }.fitted(wanted).is_some();
    let starts_with_bar = first.starts_with(BARS);
    // Cells with spaces around them would have spaces outside the outer bars too.
    let is_padded = first.trim().contains(is_space);
    match (fits(width - 2), fits(width)) {
        (true, _) => Ok(true),
        (_, true) if wanted.is_some() || !starts_with_bar || width == 3 || height == 1 => Ok(false),
        (_, true) if is_padded => Ok(true),
        (_, false) if wanted.is_some() || starts_with_bar => Ok(true),
        _ => Err(Fault::new(
            first,
            "the outer bars may be a frame or border empty cells; --size settles it",
        )),
    }
}
