//! Lists as JSON, Python, NumPy and C write them. Each innermost list is a row.

use crate::read::error::{Fault, Result};
use crate::read::fields::QUOTES;
use crate::read::options::Options;
use crate::read::sheet::Sheet;
use std::borrow::Cow;

const OPEN: [char; 3] = ['[', '(', '{'];
const CLOSE: [char; 3] = [']', ')', '}'];
const MAX_DEPTH: usize = 2;

pub fn holds_list(text: &str) -> bool {
    opening(text).0.starts_with(OPEN)
}

/// The text from its first list on, past `name =` and `np.array(`, and how many calls that opened.
fn opening(text: &str) -> (&str, usize) {
    let declared = text
        .split_once('=')
        .filter(|(name, _)| !name.contains([',', '(', '\n']) && !name.starts_with(OPEN));
    let (mut rest, mut calls) = (declared.map_or(text, |(_, value)| value).trim_start(), 0);
    loop {
        let after_name =
            rest.trim_start_matches(|c: char| c.is_ascii_alphabetic() || "._".contains(c));
        match after_name.strip_prefix('(').map(str::trim_start) {
            Some(inside) if after_name.len() < rest.len() => (rest, calls) = (inside, calls + 1),
            _ => return (rest, calls),
        }
    }
}

pub fn read<'t>(text: &'t str, options: &'t Options) -> Result<Sheet<'t>> {
    let mut sheet = Sheet::new(options);
    let (mut rest, calls) = opening(text);
    let (mut depth, mut is_nested) = (0, false);
    while let Some(inside) = rest.strip_prefix(OPEN) {
        if depth == MAX_DEPTH {
            return Err(Fault::new(
                rest,
                format_args!("brackets are nested past the limit of {MAX_DEPTH}"),
            ));
        }
        let list = std::mem::replace(&mut rest, inside.trim_start());
        depth += 1;
        if rest.starts_with(OPEN) {
            is_nested = true;
            continue;
        }
        let mut fault = None;
        let items = std::iter::from_fn(|| {
            next_item(&mut rest)
                .map_err(|error| fault = Some(error))
                .ok()?
        });
        let added = sheet.add_list(list, depth == 1, items.fuse());
        fault.map_or(added, Err)?;
        while let Some(after) = rest.strip_prefix(CLOSE).filter(|_| depth > 0) {
            depth -= 1;
            rest = past_comma(after);
            // `[X][O][X]` draws one row's cells, and is not three rows.
            if depth == 0
                && rest.starts_with(OPEN)
                && !after[..after.len() - rest.len()].contains('\n')
            {
                return Err(Fault::new(
                    rest,
                    "lists on one line need brackets around them all",
                ));
            }
        }
        if depth == 0 && is_nested {
            break;
        }
    }
    check_ending(rest, depth, calls)?;
    Ok(sheet)
}

/// After the rows there may be only the end of a call, such as `dtype=int8)`, and a semicolon.
fn check_ending(rest: &str, depth: usize, calls: usize) -> Result<()> {
    let rest = rest.trim_end().trim_end_matches(';');
    let ends_call = calls > 0 && rest.ends_with(')') && !rest.contains('[');
    match depth {
        0 if ends_call || (calls == 0 && rest.is_empty()) => Ok(()),
        _ if rest.is_empty() => Err(Fault::new(rest, "a closing bracket is missing")),
        _ => Err(Fault::quoting(rest, "stands outside the rows")),
    }
}

/// Takes the next item of an innermost list, and stops at its end.
fn next_item<'t>(rest: &mut &'t str) -> Result<Option<Cow<'t, str>>> {
    let text = *rest;
    let Some(first) = text.chars().next().filter(|first| !CLOSE.contains(first)) else {
        return Ok(None);
    };
    let (item, len) = if OPEN.contains(&first) {
        return Err(Fault::new(
            text,
            "a list holds either marks or rows, not both",
        ));
    } else if first == ',' {
        return Err(Fault::new(text, "an item is missing before this comma"));
    } else if let Some(&(_, close)) = QUOTES.iter().find(|quote| quote.0 == first) {
        let (inside, after) = text[first.len_utf8()..]
            .split_once(close)
            .ok_or_else(|| Fault::new(text, "this quote has no partner"))?;
        let len = text.len() - after.len();
        // Programs often write marks outside ASCII as JSON escapes.
        let unescaped = inside
            .contains('\\')
            .then(|| serde_json::from_str::<String>(&text[..len]).ok());
        (unescaped.flatten().map_or(inside.into(), Cow::Owned), len)
    } else {
        let ends_item =
            |c: char| c.is_whitespace() || c == ',' || OPEN.contains(&c) || CLOSE.contains(&c);
        let len = text.find(ends_item).unwrap_or(text.len());
        (text[..len].into(), len)
    };
    *rest = past_comma(&text[len..]);
    Ok(Some(item))
}

fn past_comma(text: &str) -> &str {
    let text = text.trim_start();
    text.strip_prefix(',').unwrap_or(text).trim_start()
}
