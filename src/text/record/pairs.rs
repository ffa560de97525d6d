//! A row and a column for each move, from the top left: `7,8 6,9` or `[[7,8],[6,9]]`.

use super::list::{Gap, MoveSink, Take, Target, Word, words};
use super::numbers::index;
use crate::Rules;
use crate::text::error::{Fault, Remedy, Result};
use crate::text::lines::offset;
use alloc::format;
use alloc::string::String;

pub fn read<'t>(list: &'t str, rules: Rules, first: usize, take: Take<'_, 't>) -> Result<()> {
    let (mut sink, grouping) = (MoveSink::new(take), Grouping::of(list));
    let mut words = words(list).peekable();
    while let Some(row) = words.next() {
        let half = || Fault::unclear(row.text, "is only half of a pair", Remedy::Notation);
        let row_index = index(row.text, first)?;
        let column = (words.next_if(|word| !grouping.starts_group(word))).ok_or_else(half)?;
        let written = &list[offset(row.text, list)..offset(column.text, list) + column.text.len()];
        let target = Target::at(rules, row_index, index(column.text, first)?);
        if grouping.has_groups
            && words
                .peek()
                .is_some_and(|next| !grouping.starts_group(next))
        {
            let evidence = "has a third number, unlike a pair";
            return Err(Fault::unclear(written, evidence, Remedy::Notation));
        }
        sink.give(row, written, target)?;
    }
    Ok(())
}

pub fn name(rules: Rules, cell: usize, first: usize) -> String {
    let (row, column) = (cell / rules.width(), cell % rules.width());
    format!("{},{}", first + row, first + column)
}

/// How a list's numbers are grouped. A bracket or a player's name always starts a group. Otherwise
/// the first separator is taken to lie within a group, and any other kind between two:
///
/// ```text
/// 7,8 6,9      7 8; 6 9      7,8, 6,9      7 8⏎6 9
///    ^            ^^            ^^            ^
/// ```
#[derive(Clone, Copy)]
pub struct Grouping {
    within: Option<Gap>,
    has_groups: bool,
}

impl Grouping {
    pub fn of(list: &str) -> Grouping {
        let mut later = words(list).skip(1);
        // A line ending always separates groups, even after a first group of one.
        let is_within = |word: &Word<'_>| !is_sure_start(word) && word.gap.space < 3;
        let mut grouping = Grouping {
            within: later.clone().find(is_within).map(|word| word.gap),
            has_groups: false,
        };
        grouping.has_groups = later.any(|word| grouping.starts_group(&word));
        grouping
    }

    pub fn has_groups(self) -> bool {
        self.has_groups
    }

    fn starts_group(self, word: &Word<'_>) -> bool {
        let differs = |within: Gap| {
            word.gap.punctuation != within.punctuation || word.gap.space > within.space
        };
        is_sure_start(word) || self.within.is_some_and(differs)
    }

    /// How many groups there are, how many of them have two numbers, and how many three.
    pub fn count(self, list: &str) -> [usize; 3] {
        let (mut words, mut counts) = (words(list).peekable(), [0; 3]);
        while words.next().is_some() {
            let others = core::iter::from_fn(|| words.next_if(|word| !self.starts_group(word)));
            let others = others.count();
            counts[0] += 1;
            if let 1 | 2 = others {
                counts[others] += 1;
            }
        }
        counts
    }
}

fn is_sure_start(word: &Word<'_>) -> bool {
    word.player.is_some() || word.gap.has_bracket()
}
