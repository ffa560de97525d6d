//! Answers go to standard output, and messages to standard error.

use crate::advice::Advice;
use crate::args::Args;
use crate::read::{ReadError, Reading, Record};
use crate::totals::Totals;
use crate::verdict::Verdict;
use anstream::AutoStream;
use noughts::{Grid, Illegal, Solver, Status};
use std::fmt;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::mem::replace;

/// Under `--summary`, later errors are only counted.
const MOST_ERRORS_SHOWN: u64 = 5;
/// On a larger board, a line as long as the side is rarely what is meant.
const LARGEST_USUAL_K: usize = 5;

pub struct Output<'a> {
    args: &'a Args,
    out: BufWriter<AutoStream<StdoutLock<'static>>>,
    /// What messages begin with, to say which input they are about.
    prefix: String,
    totals: Totals,
    errors_unshown: u64,
    any_drawn: bool,
    has_told_k: bool,
    solver: Solver,
}

impl Output<'_> {
    pub fn new(args: &Args) -> Output<'_> {
        // Only drawings have colour, which this stream takes out again where it is not wanted.
        let stream = if args.json || args.lines {
            AutoStream::always_ansi
        } else {
            AutoStream::auto
        };
        Output {
            args,
            out: BufWriter::with_capacity(1 << 16, stream(io::stdout().lock())),
            prefix: String::new(),
            totals: Totals::default(),
            errors_unshown: 0,
            any_drawn: false,
            has_told_k: false,
            solver: Solver::new(),
        }
    }

    pub fn set_source(&mut self, name: String) {
        self.prefix = name + ": ";
    }

    pub fn answer(&mut self, Record { board, kept }: Record, line: usize) -> io::Result<()> {
        let drawing = match board {
            Reading::Drawn(drawing) if self.args.by_column => drawing.stood_up(),
            Reading::Drawn(drawing) => drawing,
            Reading::Played(ref game) => {
                if self.args.rules(board.size()) == Ok(game.rules()) && self.args.size.is_some() {
                    self.tell_assumed_k(game.rules().k())?;
                }
                return self.judged(game.grid(), Ok(game.status()), line, kept);
            }
        };
        let rules = self
            .args
            .rules(drawing.size)
            .map_err(|error| error.to_string());
        match rules
            .and_then(|rules| Grid::new(rules, &drawing.cells).map_err(|error| error.to_string()))
        {
            Ok(grid) => {
                self.tell_assumed_k(grid.rules().k())?;
                self.judged(grid, grid.status(), line, kept)
            }
            Err(problem) => self.error(&ReadError::on_line(line, problem)),
        }
    }

    fn tell_assumed_k(&mut self, k: usize) -> io::Result<()> {
        if k <= LARGEST_USUAL_K || self.args.k.is_some() || replace(&mut self.has_told_k, true) {
            return Ok(());
        }
        self.note(format_args!(
            "assumed k = {k}, the side of the board; for another length of line, give -k, such as -k 5"
        ))
    }

    fn judged(
        &mut self,
        grid: Grid<'_>,
        status: Result<Status, Illegal>,
        line: usize,
        kept: Option<String>,
    ) -> io::Result<()> {
        if self.args.summary {
            self.totals.add(grid, status);
            return Ok(());
        }
        let advice = if self.args.solve {
            Advice::solved(grid, &mut self.solver, self.args)
        } else {
            Advice::from_book(grid)
        };
        let verdict = Verdict::of(grid, status, advice, kept);
        if self.args.json {
            verdict.write_json(&mut self.out, self.args.lines.then_some(line))
        } else if self.args.lines {
            verdict.write_row(&mut self.out)
        } else {
            if replace(&mut self.any_drawn, true) {
                writeln!(self.out)?;
            }
            verdict.draw(&mut self.out)
        }
    }

    pub fn error(&mut self, error: &ReadError) -> io::Result<()> {
        if self.args.summary && self.totals.errors >= MOST_ERRORS_SHOWN {
            self.totals.errors += 1;
            self.errors_unshown += 1;
            return Ok(());
        }
        self.last_error(error)
    }

    /// An error that ends the reading is always shown.
    pub fn last_error(&mut self, error: &ReadError) -> io::Result<()> {
        // If the reading ended because nobody wants the answers, that is no error.
        self.flush()?;
        self.totals.errors += 1;
        if self.args.json && !self.args.summary {
            let message = serde_json::Value::from(error.to_string());
            writeln!(self.out, r#"{{"line":{},"error":{message}}}"#, error.line)?;
        }
        self.note(format_args!("{error}"))
    }

    pub fn note(&mut self, message: fmt::Arguments<'_>) -> io::Result<()> {
        // Keeps the two streams in order where they share a terminal.
        self.flush()?;
        // With nobody left to tell, the run ends. It has not done its job, so that is a failure.
        complain(format_args!("{}{message}", self.prefix)).map_err(io::Error::other)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub fn finish(&mut self) -> io::Result<()> {
        if let count @ 1.. = self.errors_unshown {
            self.note(format_args!(
                "{count} more not read; without --summary, each is shown"
            ))?;
        }
        if self.totals.suggest_columns() && !self.args.by_column {
            self.note(format_args!(
                "pieces float, but would not if the cells ran up each column; try --by-column"
            ))?;
        }
        match (self.args.summary, self.args.json) {
            (true, true) => self.totals.write_json(&mut self.out)?,
            (true, false) => self.totals.write_table(&mut self.out)?,
            (false, _) => {}
        }
        self.flush()
    }

    pub fn any_errors(&self) -> bool {
        self.totals.errors > 0
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn complain(message: fmt::Arguments<'_>) -> io::Result<()> {
    io::stderr().write_all(format!("noughts: {message}\n").as_bytes())
}
