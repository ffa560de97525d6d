//! The `noughts` command. It reads and prints; the library does all the judging.

mod advice;
mod args;
mod input;
mod output;
mod read;
mod totals;
mod verdict;

use args::Args;
use input::Input;
use noughts::Grid;
use output::Output;
use read::{Drawing, Options, ReadError, Row, Table, excerpt};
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
        one_board(Input::new(board.as_encoded_bytes()), &options, args, output)?;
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
        board_per_line(Input::new(bytes), Table::new(options), args, output)
    } else {
        one_board(Input::new(bytes), &options, args, output)
    }
}

fn one_board(
    input: Input<impl Read>,
    options: &Options,
    args: &Args,
    output: &mut Output<'_>,
) -> io::Result<()> {
    let drawing = input
        .whole_text()
        .and_then(|text| read::one_board(&text, options));
    answer(drawing, 1, args, output)
}

fn board_per_line(
    mut input: Input<impl Read>,
    mut table: Table,
    args: &Args,
    output: &mut Output<'_>,
) -> io::Result<()> {
    let mut any_boards = false;
    loop {
        // A program that sends one line and waits must get its answer.
        if input.may_block() {
            output.flush()?;
        }
        let (number, line) = match input.next_line() {
            Ok(Some(line)) => line,
            Ok(None) if any_boards => return Ok(()),
            Ok(None) => return output.error(&ReadError::on_line(1, read::NO_BOARD)),
            Err(error) => return output.error(&error),
        };
        match table.read(number, line) {
            Row::Blank => {}
            Row::Skipped(what) => output.note(format_args!("line {number}: skipped {what}"))?,
            Row::Board(drawing) => {
                any_boards = true;
                answer(drawing, number, args, output)?;
            }
        }
    }
}

fn answer(
    drawing: Result<Drawing, ReadError>,
    line: usize,
    args: &Args,
    output: &mut Output<'_>,
) -> io::Result<()> {
    let drawing = match drawing {
        Ok(drawing) if args.by_column => drawing.stood_up(),
        Ok(drawing) => drawing,
        Err(error) => return output.error(&error),
    };
    let rules = args.rules(drawing.size).map_err(|error| error.to_string());
    match rules
        .and_then(|rules| Grid::new(rules, &drawing.cells).map_err(|error| error.to_string()))
    {
        Ok(grid) => output.answer(grid, line),
        Err(problem) => output.error(&ReadError::on_line(line, problem)),
    }
}
