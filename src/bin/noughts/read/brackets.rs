//! Arrays as JSON, Python and NumPy print them. Each innermost list is a row.

use super::error::{Fault, Result};
use super::sheet::{Item, Sheet};

const MAX_DEPTH: usize = 2;

pub fn read<'t>(text: &'t str, sheet: &mut Sheet<'t, '_>) -> Result<'t, ()> {
    let mut rest = text.trim();
    let mut depth = 0;
    while !rest.is_empty() {
        let at = rest;
        if let Some(inside) = rest.strip_prefix('[') {
            if depth == MAX_DEPTH {
                return Err(Fault::new(
                    at,
                    format_args!("brackets are nested past the limit of {MAX_DEPTH}"),
                ));
            }
            depth += 1;
            rest = inside.trim_start();
            if !rest.starts_with('[') {
                sheet.add_list(
                    at,
                    depth == 1,
                    std::iter::from_fn(|| next_item(&mut rest).transpose()),
                )?;
            }
        } else if let Some(after) = rest.strip_prefix(']').filter(|_| depth > 0) {
            depth -= 1;
            rest = past_comma(after);
            // `[X][O][X]` draws one row's cells, and is not three rows.
            if depth == 0
                && rest.starts_with('[')
                && !after[..after.len() - rest.len()].contains('\n')
            {
                return Err(Fault::new(
                    rest,
                    "lists on one line need brackets around them all",
                ));
            }
        } else {
            return Err(Fault::quoting(rest, "stands outside the rows"));
        }
    }
    if depth == 0 {
        Ok(())
    } else {
        Err(Fault::new(rest, "a closing bracket is missing"))
    }
}

/// Takes the next item of an innermost list, and stops at any bracket.
fn next_item<'t>(rest: &mut &'t str) -> Result<'t, Option<Item<'t>>> {
    let text = *rest;
    let item = match text.chars().next() {
        None | Some(']') => return Ok(None),
        Some('[') => {
            return Err(Fault::new(
                text,
                "a list holds either marks or rows, not both",
            ));
        }
        Some(',') => return Err(Fault::new(text, "an item is missing before this comma")),
        Some(quote @ ('"' | '\'')) => {
            let len = text[1..]
                .find(quote)
                .ok_or_else(|| Fault::new(text, "this quote has no partner"))?;
            let (raw, inside) = (&text[..len + 2], &text[1..=len]);
            // Programs often write marks outside ASCII as JSON escapes.
            let unescaped = inside
                .contains('\\')
                .then(|| serde_json::from_str::<String>(raw).ok());
            Item {
                raw,
                text: unescaped.flatten().map_or(inside.into(), Into::into),
            }
        }
        Some(_) => {
            let len = text
                .find(|c: char| c.is_whitespace() || "[],".contains(c))
                .unwrap_or(text.len());
            text[..len].into()
        }
    };
    *rest = past_comma(&text[item.raw.len()..]);
    Ok(Some(item))
}

fn past_comma(text: &str) -> &str {
    let text = text.trim_start();
    text.strip_prefix(',').unwrap_or(text).trim_start()
}
