//! Parses lists as JSON, Python, NumPy and C write them. Each innermost list is a row.

use super::builder::PictureBuilder;
use super::fields::QUOTES;
use super::symbols::Settings;
use crate::text::error::{Fault, Remedy, Result};
use crate::text::lines::{first_line, offset, past_line_end};
use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

const OPEN: [char; 3] = ['[', '(', '{'];
const CLOSE: [char; 3] = [']', ')', '}'];
const MAX_DEPTH: usize = 2;
const OUTSIDE: &str = "stands outside the rows";

pub fn holds_list(text: &str) -> bool {
    opening(text).0.starts_with(OPEN)
}

/// The text from its first list on, past `name =` and `np.array(`, and how many calls that opened.
fn opening(text: &str) -> (&str, usize) {
    let declared = past_space(text)
        .split_once('=')
        .filter(|(name, _)| !name.contains([',', '(', '\n']) && !name.starts_with(OPEN));
    let (mut rest, mut calls) = (declared.map_or(text, |(_, value)| value), 0);
    rest = past_space(rest);
    loop {
        let after_name =
            rest.trim_start_matches(|c: char| c.is_ascii_alphabetic() || "._".contains(c));
        match after_name.strip_prefix('(').map(past_space) {
            Some(inside) if after_name.len() < rest.len() => (rest, calls) = (inside, calls + 1),
            _ => return (rest, calls),
        }
    }
}

pub fn read<'t>(text: &'t str, settings: &'t Settings) -> Result<PictureBuilder<'t>> {
    let mut builder = PictureBuilder::new(settings);
    let (mut rest, calls) = opening(text);
    let (mut depth, mut is_nested) = (0, false);
    while let Some(inside) = rest.strip_prefix(OPEN) {
        if depth == MAX_DEPTH {
            let evidence = "is nested past the limit of two brackets";
            return Err(Fault::unclear(rest, evidence, Remedy::OneAtATime));
        }
        let list = core::mem::replace(&mut rest, past_space(inside));
        depth += 1;
        if rest.starts_with(OPEN) {
            is_nested = true;
            continue;
        }
        let mut fault = None;
        let next = || next_item(&mut rest).map_err(|error| fault = Some(error));
        let mut items = core::iter::repeat_with(next)
            .map_while(|item| item.ok()?)
            .fuse();
        let added = builder.add_list(list, depth == 1, &mut items);
        fault.map_or(added, Err)?;
        while let Some(after) = rest.strip_prefix(CLOSE).filter(|_| depth > 0) {
            depth -= 1;
            rest = past_comma(after);
            // `[X][O][X]` draws one row's cells, and is not three rows.
            let is_same_line = || first_line(&after[..offset(rest, after)]).1.is_none();
            if depth == 0 && rest.starts_with(OPEN) && is_same_line() {
                return Err(Fault::said(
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
    Ok(builder)
}

/// After the rows there may be only the end of a call, such as `dtype=int8)`, and a semicolon.
fn check_ending(rest: &str, depth: usize, calls: usize) -> Result<()> {
    let rest = rest.trim_end().trim_end_matches(';');
    let ends_call = calls > 0 && rest.ends_with(')') && !rest.contains('[');
    match depth {
        0 if ends_call || (calls == 0 && rest.is_empty()) => Ok(()),
        _ if rest.is_empty() => Err(Fault::said(rest, "a closing bracket is missing")),
        _ if rest.starts_with(OPEN) => Err(Fault::unclear(rest, OUTSIDE, Remedy::OneAtATime)),
        _ => Err(Fault::quoting(rest, OUTSIDE)),
    }
}

/// Takes the next item of an innermost list, and stops at its end.
fn next_item<'t>(rest: &mut &'t str) -> Result<Option<Cow<'t, str>>> {
    let text = *rest;
    let Some(first) = text.chars().next().filter(|first| !CLOSE.contains(first)) else {
        return Ok(None);
    };
    let (item, len) = if OPEN.contains(&first) {
        return Err(Fault::said(
            text,
            "a list holds either marks or rows, not both",
        ));
    } else if first == ',' {
        return Err(Fault::said(text, "an item is missing before this comma"));
    } else if let Some(&(_, close)) = QUOTES.iter().find(|quote| quote.0 == first) {
        let (inside, after) = text[first.len_utf8()..]
            .split_once(close)
            .ok_or_else(|| Fault::said(text, "this quote is not closed"))?;
        let len = text.len() - after.len();
        (unescaped(inside).map_or(inside.into(), Cow::Owned), len)
    } else {
        let ends_item = |&(at, c): &(usize, char)| {
            c.is_whitespace() || ",[](){}".contains(c) || past_line_end(&text[at..]).is_some()
        };
        let len = (text.char_indices().find(ends_item)).map_or(text.len(), |(at, _)| at);
        (text[..len].into(), len)
    };
    *rest = past_comma(&text[len..]);
    Ok(Some(item))
}

fn past_comma(text: &str) -> &str {
    let text = past_space(text);
    past_space(text.strip_prefix(',').unwrap_or(text))
}

/// Skips line endings of every kind, and the `>` of a Markdown quote.
fn past_space(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '>');
        match past_line_end(text) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// Programs often write marks outside ASCII as escapes, such as `\u274c`. `None` if there are none.
fn unescaped(text: &str) -> Option<String> {
    let (plain, escaped) = text.split_once("\\u")?;
    let mut units = Vec::from_iter(plain.encode_utf16());
    for piece in escaped.split("\\u") {
        let (digits, plain) = piece.split_at_checked(4)?;
        units.push(u16::from_str_radix(digits, 16).ok()?);
        units.extend(plain.encode_utf16());
    }
    String::from_utf16(&units).ok()
}
