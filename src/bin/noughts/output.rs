//! Answers go to standard output, and messages to standard error.

use crate::args::Args;
use crate::read::ReadError;
use crate::verdict::Verdict;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::{env, fmt};

enum Style {
    Json,
    Rows,
    Drawings { colour: bool, any_drawn: bool },
}

pub struct Output {
    out: BufWriter<StdoutLock<'static>>,
    style: Style,
    /// What messages begin with, to say which input they are about.
    prefix: String,
    any_errors: bool,
}

impl Output {
    pub fn new(args: &Args) -> Output {
        let style = if args.json {
            Style::Json
        } else if args.lines {
            Style::Rows
        } else {
            let declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
            Style::Drawings {
                colour: io::stdout().is_terminal() && !declined,
                any_drawn: false,
            }
        };
        let out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        Output {
            out,
            style,
            prefix: String::new(),
            any_errors: false,
        }
    }

    pub fn set_source(&mut self, name: String) {
        self.prefix = name + ": ";
    }

    pub fn verdict(&mut self, verdict: &Verdict<'_>) -> io::Result<()> {
        match &mut self.style {
            Style::Json => verdict.write_json(&mut self.out),
            Style::Rows => verdict.write_row(&mut self.out),
            Style::Drawings { colour, any_drawn } => {
                if std::mem::replace(any_drawn, true) {
                    writeln!(self.out)?;
                }
                verdict.draw(&mut self.out, *colour)
            }
        }
    }

    pub fn error(&mut self, error: &ReadError) -> io::Result<()> {
        self.any_errors = true;
        if let Style::Json = self.style {
            let message = serde_json::Value::from(error.to_string());
            writeln!(self.out, r#"{{"line":{},"error":{message}}}"#, error.line)?;
        }
        self.note(format_args!("{error}"))
    }

    pub fn note(&mut self, message: fmt::Arguments<'_>) -> io::Result<()> {
        // Keeps the two streams in order where they share a terminal.
        self.flush()?;
        complain(format_args!("{}{message}", self.prefix));
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub fn any_errors(&self) -> bool {
        self.any_errors
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn complain(message: fmt::Arguments<'_>) {
    let _ = io::stderr().write_all(format!("noughts: {message}\n").as_bytes());
}
