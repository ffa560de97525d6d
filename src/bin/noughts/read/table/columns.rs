//! The fields that `--columns` lists.

use crate::read::error::excerpt;

pub fn resolve(list: &str, names: &[String], fields: usize) -> Result<Vec<usize>, String> {
    let find = |word: &str| {
        let word = word.trim();
        let by_name = || {
            names
                .iter()
                .position(|name| name.to_lowercase() == word.to_lowercase())
        };
        match word.parse::<usize>() {
            Ok(position) if (1..=fields).contains(&position) => Ok(position - 1),
            Ok(position) => Err(format!(
                "--columns has {position}, but this row's fields run from 1 to {fields}"
            )),
            Err(_) => match by_name() {
                Some(_) if names.len() != fields => Err(format!(
                    "the header has {} fields, but this row has {fields}",
                    names.len()
                )),
                found => found.ok_or_else(|| {
                    format!(
                        "--columns has '{}', but no header names it",
                        excerpt(word, 24)
                    )
                }),
            },
        }
    };
    let mut columns = Vec::new();
    let mut is_listed = vec![false; fields];
    for range in list.split(',') {
        let (first, last) = range.split_once("..").unwrap_or((range, range));
        let (first, last) = (find(first)?, find(last)?);
        for column in (first..=last).chain((last..=first).rev().filter(|_| last < first)) {
            if std::mem::replace(&mut is_listed[column], true) {
                return Err(format!("--columns has field {} twice", column + 1));
            }
            columns.push(column);
        }
    }
    Ok(columns)
}
