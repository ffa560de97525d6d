//! The fields that `--columns` or `--keep` lists.

use super::names::Names;
use crate::read::error::excerpt;

pub fn resolve(
    option: &str,
    list: &str,
    names: &Names,
    fields: usize,
) -> Result<Vec<usize>, String> {
    let find = |word: &str| {
        let word = word.trim();
        match (word.parse::<usize>(), names.column(word)) {
            (Ok(position), _) if (1..=fields).contains(&position) => Ok(position - 1),
            (Ok(position), _) => Err(format!(
                "{option} has {position}, but this row's fields run from 1 to {fields}"
            )),
            (_, Some(column)) if names.list.len() == fields => Ok(column),
            (_, Some(_)) => Err(names.misfit(fields)),
            (_, None) => Err(format!(
                "{option} has '{}', but no header names it",
                excerpt(word, 24)
            )),
        }
    };
    let mut columns = Vec::new();
    let mut is_listed = vec![false; fields];
    for range in list.split(',') {
        let (first, last) = range.split_once("..").unwrap_or((range, range));
        let (first, last) = (find(first)?, find(last)?);
        for column in (first..=last).chain((last..=first).rev().filter(|_| last < first)) {
            if std::mem::replace(&mut is_listed[column], true) {
                return Err(format!("{option} has field {} twice", column + 1));
            }
            columns.push(column);
        }
    }
    Ok(columns)
}
