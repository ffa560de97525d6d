//! One number a move: cells, as in `4 0 8`, or columns, as in `4453`.

use super::list::{MoveSink, Take, Target, Word, number, words};
use crate::Rules;
use crate::text::error::{Fault, Result};

#[derive(Clone, Copy)]
pub struct Numbers {
    pub rules: Rules,
    pub are_columns: bool,
    /// The number of the first cell or column.
    pub first: usize,
}

impl Numbers {
    /// Whether every move is one digit, so that moves need nothing between them.
    pub fn may_run_together(self) -> bool {
        let choices = match self.are_columns {
            true => self.rules.width(),
            false => self.rules.cell_count(),
        };
        self.first + choices <= 10
    }

    pub fn read<'t>(self, list: &'t str, take: Take<'_, 't>) -> Result<()> {
        let mut sink = MoveSink::new(take);
        let mut give = |word: Word<'t>| {
            let target = match index(word.text, self.first)? {
                Some(column) if self.are_columns => Target::Column(column),
                cell => cell.map_or(Target::OffBoard, Target::Cell),
            };
            sink.give(word, word.text, target)
        };
        let mut all = words(list);
        match (all.next(), all.next()) {
            // Only a lone word is split into digits, since the 12 in `4 12 5` is likely a typo.
            (Some(lone), None) if self.may_run_together() => {
                let digits = without_fraction(lone.text);
                if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                    return Err(Fault::expected(MOVE, lone.text));
                }
                let digit = |at| lone.part(&digits[at..=at]);
                (0..digits.len()).map(digit).try_for_each(give)
            }
            (first, second) => (first.into_iter().chain(second).chain(all)).try_for_each(&mut give),
        }
    }

    pub fn number_of(self, cell: usize) -> usize {
        match self.are_columns {
            true => self.first + cell % self.rules.width(),
            false => self.first + cell,
        }
    }
}

/// The number, counted from 0. `None` if it is below the first.
#[inline]
pub fn index(word: &str, first: usize) -> Result<Option<usize>> {
    // `04` is more likely two moves run together than the number 4.
    let digits = without_fraction(word);
    let has_leading_zero = digits.len() > 1 && digits.starts_with('0');
    match number(digits) {
        Some(number) if !has_leading_zero => Ok(number.checked_sub(first)),
        _ => Err(Fault::expected(MOVE, word)),
    }
}

const MOVE: &str = "a move";

/// pandas writes `3.0` in a column that has a gap.
#[inline]
fn without_fraction(word: &str) -> &str {
    word.strip_suffix(".0")
        .filter(|whole| !whole.is_empty())
        .unwrap_or(word)
}
