//! ARFF, Weka's format: CSV below a declaration of each field.

use super::dialect::Dialect;
use super::names::Header;
use crate::read::input::Input;
use crate::read::row::Problem;
use crate::read::settings::Settings;

pub fn is_arff(line: &str) -> bool {
    keyword(line).0.eq_ignore_ascii_case("@relation")
}

/// Takes the lines down to `@data`, and gives them too.
pub fn read_header(input: &mut Input<'_>, settings: &Settings) -> (Header, String) {
    let (mut names, mut text) = (Vec::new(), String::new());
    while let Some(line) = input.next_line() {
        let (word, rest) = keyword(&line.text);
        let word = word.to_ascii_lowercase();
        if word.starts_with('@') {
            text.extend([&line.text, "\n"]);
        }
        match &word[..] {
            "" | "@relation" => {}
            comment if comment.starts_with('%') => {}
            "@attribute" => names.push(attribute_name(rest).into()),
            "@data" => break,
            _ => input.fail(Problem::new("in ARFF, rows come after @data").below(line.number)),
        }
    }
    let dialect = Dialect {
        is_arff: true,
        ..Dialect::between(b',')
    };
    (Header::of_names(names, dialect, settings), text)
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
