//! The `noughts` command, which finds boards in files and prints the library's answers.

mod args;
mod for_people;
mod for_programs;
mod output;
mod read;
mod totals;
mod verdict;

use args::Args;
use output::Output;
use read::{Problem, Row, excerpt};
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
        _ if output.any_errors() => {
            if !output.any_answers() {
                args.exit_if_k_is_missing();
            }
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(args: &Args, output: &mut Output<'_>) -> io::Result<()> {
    let settings = args.settings();
    for (number, board) in (1..).zip(&args.boards) {
        if args.boards.len() > 1 {
            output.set_source(format!("board {number}"));
        }
        read::one_board(board.as_encoded_bytes(), &settings, &mut |row| {
            output.row(row)
        })?;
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
            Err(error) => return output.row(Row::Last(Problem::new(error))),
        }
    };
    if !args.lines {
        return read::one_board(bytes, &settings, &mut |row| output.row(row));
    }
    let output = RefCell::new(output);
    // A program that sends one line and waits must get its answer.
    let action = || output.borrow_mut().flush();
    let bytes = BeforeEachRead { bytes, action };
    read::each_row(bytes, &settings, &mut |row| output.borrow_mut().row(row))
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
