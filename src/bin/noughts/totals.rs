//! The counts that `--summary` prints.

use crate::verdict::{STATUS_NAMES, UNDECIDED, reason, status_index};
use noughts::{Cell, Grid, Illegal, Status};
use serde::{Serialize, Serializer};
use std::io::{self, Write};

#[derive(Default)]
pub struct Totals {
    by_status: [u64; STATUS_NAMES.len()],
    /// In the order in which they were first seen.
    by_reason: Vec<(Illegal, u64)>,
    /// How many boards with floating pieces would have none if their cells ran up each column.
    sound_by_column: u64,
    pub errors: u64,
}

impl Totals {
    pub fn add(&mut self, grid: Grid<'_>, status: Result<Status, Illegal>) {
        self.by_status[status_index(status)] += 1;
        let Some(reason) = reason(status) else {
            return;
        };
        match self.by_reason.iter_mut().find(|(seen, _)| *seen == reason) {
            Some((_, count)) => *count += 1,
            None => self.by_reason.push((reason, 1)),
        }
        if reason == Illegal::Floating {
            let mut columns = grid.cells().chunks(grid.rules().height());
            let is_stacked = |column: &[Cell]| column.is_sorted_by_key(|&cell| cell == Cell::Empty);
            self.sound_by_column += u64::from(columns.all(is_stacked));
        }
    }

    /// Whether reading by column would mend most of the boards with floating pieces.
    pub fn suggest_columns(&self) -> bool {
        let mut counts = self.by_reason.iter();
        counts
            .any(|&(reason, count)| reason == Illegal::Floating && 2 * self.sound_by_column > count)
    }

    pub fn write_table(&self, out: &mut impl Write) -> io::Result<()> {
        let captions = [
            "X to move",
            "O to move",
            "X has won",
            "O has won",
            "draw",
            "illegal",
        ];
        for (caption, count) in captions.iter().zip(self.by_status) {
            writeln!(out, "{caption:<10} {count:>9}")?;
        }
        for (reason, count) in &self.by_reason {
            writeln!(out, "{count:>20}  {reason}")?;
        }
        if let count @ 1.. = self.by_status[UNDECIDED] {
            writeln!(
                out,
                "{:<10} {count:>9}  {}",
                "undecided",
                Illegal::Undecided
            )?;
        }
        writeln!(out, "{:<10} {:>9}", "not read", self.errors)
    }
}

impl Serialize for Totals {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let counts = STATUS_NAMES.into_iter().zip(self.by_status);
        let counts = counts.filter(|&(name, count)| count > 0 || name != STATUS_NAMES[UNDECIDED]);
        serializer.collect_map(counts.chain([("errors", self.errors)]))
    }
}
