//! Answers go to standard output, and messages to standard error.

use crate::args::Args;
use crate::read::{Board, Kept, Problem, Row};
use crate::totals::Totals;
use crate::verdict::{Advice, Verdict};
use crate::{for_people, for_programs};
use anstream::AutoStream;
use noughts::Solver;
use std::fmt;
use std::io::{self, BufWriter, StdoutLock, Write};

/// Under `--summary`, later errors are only counted.
const MAX_ERRORS_SHOWN: u64 = 5;

pub struct Output<'a> {
    args: &'a Args,
    out: BufWriter<AutoStream<StdoutLock<'static>>>,
    /// What messages begin with, to say which input they are about.
    prefix: String,
    totals: Totals,
    errors_unshown: u64,
    any_answers: bool,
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
            any_answers: false,
            solver: Solver::new(),
        }
    }

    pub fn set_source(&mut self, name: String) {
        self.prefix = name + ": ";
    }

    pub fn row(&mut self, row: Row<'_>) -> io::Result<()> {
        match row {
            Row::Board { line, board, kept } => self.answer(line, board, kept),
            Row::Bad(_) if self.args.summary && self.totals.errors >= MAX_ERRORS_SHOWN => {
                self.totals.errors += 1;
                self.errors_unshown += 1;
                Ok(())
            }
            Row::Bad(problem) | Row::Last(problem) => self.error(problem),
            Row::Note(line, remark) => self.note(format_args!("line {line}: {remark}")),
        }
    }

    fn answer(&mut self, line: usize, mut board: Board<'_>, kept: &Kept<'_>) -> io::Result<()> {
        let (args, is_first) = (self.args, !std::mem::replace(&mut self.any_answers, true));
        let status = (board.game).map_or_else(|| board.grid.status(), |game| Ok(game.status()));
        if args.summary {
            self.totals.add(board.grid, status);
            return Ok(());
        }
        if args.find_moves {
            board.style = args.style();
        }
        let verdict = Verdict {
            board,
            winner: board.grid.winner(),
            status,
            advice: Advice::on(board, &mut self.solver, args),
            kept,
        };
        if args.json {
            for_programs::write_answer(&mut self.out, &verdict, args.lines.then_some(line))
        } else if args.lines {
            for_people::write_row(&mut self.out, &verdict)
        } else {
            if !is_first {
                writeln!(self.out)?;
            }
            for_people::draw(&mut self.out, &verdict)
        }
    }

    fn error(&mut self, problem: Problem) -> io::Result<()> {
        // If reading stopped because the output pipe closed, that is not an error.
        self.flush()?;
        self.totals.errors += 1;
        if self.args.json && !self.args.summary {
            for_programs::write_error(&mut self.out, &problem)?;
        }
        self.note(format_args!("{problem}"))
    }

    fn note(&mut self, message: fmt::Arguments<'_>) -> io::Result<()> {
        // Keeps the two streams in order where they share a terminal.
        self.flush()?;
        // If standard error is closed, the run ends. It has not done its job, so that is a failure.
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
            (true, true) => for_programs::write_line(&mut self.out, &self.totals)?,
            (true, false) => self.totals.write_table(&mut self.out)?,
            (false, _) => {}
        }
        self.flush()
    }

    pub fn any_answers(&self) -> bool {
        self.any_answers
    }

    pub fn any_errors(&self) -> bool {
        self.totals.errors > 0
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn complain(message: fmt::Arguments<'_>) -> io::Result<()> {
    io::stderr().write_all(format!("noughts: {message}\n").as_bytes())
}
