//! The counts that `--summary` prints.

use crate::verdict::{STATUS_NAMES, status_index};
use noughts::{Illegal, Status};
use std::io::{self, Write};

#[derive(Default)]
pub struct Totals {
    by_status: [u64; STATUS_NAMES.len()],
    pub errors: u64,
}

impl Totals {
    pub fn add(&mut self, status: Result<Status, Illegal>) {
        self.by_status[status_index(status)] += 1;
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let counts = STATUS_NAMES.iter().zip(self.by_status);
        let counts = String::from_iter(counts.map(|(name, count)| format!(r#""{name}":{count},"#)));
        writeln!(out, r#"{{{counts}"errors":{}}}"#, self.errors)
    }

    pub fn write_table(&self, out: &mut impl Write) -> io::Result<()> {
        let captions = [
            "X to move",
            "O to move",
            "X has won",
            "O has won",
            "draw",
            "illegal",
            "not read",
        ];
        let counts = self.by_status.into_iter().chain([self.errors]);
        captions
            .iter()
            .zip(counts)
            .try_for_each(|(caption, count)| writeln!(out, "{caption:<10} {count:>9}"))
    }
}
