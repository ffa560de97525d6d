//! The `noughts` command. It reads and prints; the library does all the judging.

mod advice;
mod args;
mod output;
mod read;
mod totals;
mod verdict;

use args::Args;
use output::Output;
use read::{Input, Options, ReadError, Row, excerpt};
use std::cell::RefCell;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let args = Args::parse_or_exit();
    let mut output = Output::new(&args);
    match run(&args, &mut output).and_then(|()| output.finish()) {
        // A closed pipe only means that its reader has seen enough.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            let _ = output::complain(format_args!("{error}"));
            ExitCode::FAILURE
        }
        _ if output.any_errors() => ExitCode::FAILURE,
        _ => ExitCode::SUCCESS,
    }
}

fn run(args: &Args, output: &mut Output<'_>) -> io::Result<()> {
    let options = args.reading();
    for (number, board) in (1..).zip(&args.boards) {
        if args.boards.len() > 1 {
            output.set_source(format!("board {number}"));
        }
        one_board(board.as_encoded_bytes(), &options, output)?;
    }
    let Some(path) = &args.file else {
        return Ok(());
    };
    let bytes: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        output.set_source(excerpt(&path.to_string_lossy(), 200));
        match File::open(path) {
            Ok(file) => Box::new(file),
            Err(error) => return output.error(&ReadError::on_line(1, error)),
        }
    };
    if args.lines {
        board_per_line(bytes, &options, output)
    } else {
        one_board(bytes, &options, output)
    }
}

fn one_board(bytes: impl Read, options: &Options, output: &mut Output<'_>) -> io::Result<()> {
    let text = Input::new(bytes).whole_text();
    match text.and_then(|text| read::one_board(&text, options)) {
        Ok(record) => output.answer(record, 1),
        Err(error) => output.error(&error),
    }
}

fn board_per_line(bytes: impl Read, options: &Options, output: &mut Output<'_>) -> io::Result<()> {
    let output = RefCell::new(output);
    let mut input = Input::new(BeforeEachRead {
        bytes,
        // A program that sends one line and waits must get its answer.
        action: || output.borrow_mut().flush(),
    });
    let mut any_rows = false;
    read::each_row(&mut input, options, |row| {
        let mut output = output.borrow_mut();
        any_rows |= !matches!(row, Row::Skipped { .. });
        match row {
            Row::Board { line, record } => output.answer(record, line),
            Row::Bad(error) => output.error(&error),
            Row::Skipped { line, what } => output.note(format_args!("line {line}: skipped {what}")),
        }
    })?;
    let failure = input.failure.or((!any_rows).then(ReadError::no_board));
    failure.map_or(Ok(()), |error| output.borrow_mut().last_error(&error))
}

struct BeforeEachRead<R, F> {
    bytes: R,
    action: F,
}

impl<R: Read, F: FnMut() -> io::Result<()>> Read for BeforeEachRead<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.action)()?;
        self.bytes.read(buffer)
    }
}
