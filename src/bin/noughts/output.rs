//! Answers go to standard output, and messages to standard error.

use crate::advice::Advice;
use crate::args::Args;
use crate::read::ReadError;
use crate::totals::Totals;
use crate::verdict::Verdict;
use anstream::AutoStream;
use noughts::{Grid, Solver};
use std::fmt;
use std::io::{self, BufWriter, StdoutLock, Write};

pub struct Output<'a> {
    args: &'a Args,
    out: BufWriter<AutoStream<StdoutLock<'static>>>,
    /// What messages begin with, to say which input they are about.
    prefix: String,
    totals: Totals,
    any_drawn: bool,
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
            any_drawn: false,
            solver: Solver::new(),
        }
    }

    pub fn set_source(&mut self, name: String) {
        self.prefix = name + ": ";
    }

    pub fn answer(&mut self, grid: Grid<'_>, line: usize) -> io::Result<()> {
        if self.args.summary {
            self.totals.add(grid.status());
            return Ok(());
        }
        let advice = if self.args.solve {
            Advice::solved(grid, &mut self.solver, self.args)
        } else {
            Advice::from_book(grid)
        };
        let verdict = Verdict::of(grid, advice);
        if self.args.json {
            verdict.write_json(&mut self.out, self.args.lines.then_some(line))
        } else if self.args.lines {
            verdict.write_row(&mut self.out)
        } else {
            if std::mem::replace(&mut self.any_drawn, true) {
                writeln!(self.out)?;
            }
            verdict.draw(&mut self.out)
        }
    }

    pub fn error(&mut self, error: &ReadError) -> io::Result<()> {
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
