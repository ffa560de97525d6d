//! ARFF, Weka's format: CSV below a declaration of each field.

use super::dialect::Dialect;
use super::rows;
use crate::read::input::Input;
use crate::read::row::{Problem, Row, Sink};
use crate::read::values::Values;
use std::io;

pub fn is_arff(line: &str) -> bool {
    keyword(line).0.eq_ignore_ascii_case("@relation")
}

pub fn read(input: &mut Input<'_>, values: &mut Values, sink: Sink<'_>) -> io::Result<()> {
    let (mut names, mut is_in_data) = (Vec::new(), false);
    while let Some(line) = input.next_line() {
        let (word, rest) = keyword(&line.text);
        match &word.to_ascii_lowercase()[..] {
            "" | "@relation" => {}
            comment if comment.starts_with('%') => {}
            "@attribute" if !is_in_data => names.push(attribute_name(rest).into()),
            "@data" => is_in_data = true,
            _ if is_in_data => {
                // The format allows either kind of quote, and Weka writes single ones.
                let first_quote = line.text.bytes().find(|byte| b"'\"".contains(byte));
                let dialect = Dialect {
                    separator: if line.text.contains(',') || !line.text.contains('\t') {
                        b','
                    } else {
                        b'\t'
                    },
                    quote: first_quote.unwrap_or(b'\''),
                    is_arff: true,
                };
                input.put_back([line]);
                return rows::read(input, dialect, names, values, sink);
            }
            _ => sink(Row::Bad(
                Problem::new("in ARFF, rows come after @data").below(line.number),
            ))?,
        }
    }
    Ok(())
}

fn keyword(line: &str) -> (&str, &str) {
    let line = line.trim_start();
    line.split_once(char::is_whitespace).unwrap_or((line, ""))
}

/// The name in `"cell 1" {x,o,b}` or `c1 numeric`.
fn attribute_name(declaration: &str) -> &str {
    let declaration = declaration.trim_start();
    let quoted = ['"', '\''].into_iter().find_map(|quote| {
        let (name, _kind) = declaration.strip_prefix(quote)?.split_once(quote)?;
        Some(name.trim())
    });
    let mut words = declaration.split(|c: char| c.is_whitespace() || c == '{');
    quoted.or(words.next()).unwrap_or_default()
}
