//! The command line.

use crate::read::{Drawing, Marks, Options, Size};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{ArgGroup, CommandFactory, Parser, ValueEnum, value_parser};
use noughts::{Grid, Player, Rules, RulesError};
use std::{error::Error, ffi::OsString, path::PathBuf};

const AFTER_HELP: &str = "\
Examples:
  noughts XXX/OO./...
  noughts --json --code 229
  noughts --file games.csv --lines
  noughts --file position.txt -k 4 --gravity --marks R,Y,.

Exit status: 0 every board was read, 1 some were not, 2 wrong usage.";

/// Says who has won a tic-tac-toe board.
#[derive(Parser)]
#[command(version, after_help = AFTER_HELP, override_usage = "noughts [OPTIONS] [BOARD]...")]
#[command(arg_required_else_help = true, group(ArgGroup::new("input").required(true)))]
pub struct Args {
    /// A board, such as XO./.X./O.X; one that starts with - goes after --
    #[arg(value_name = "BOARD", group = "input")]
    pub boards: Vec<OsString>,

    /// Read one board from a file; - is standard input
    #[arg(long, value_name = "PATH", group = "input")]
    pub file: Option<PathBuf>,

    /// The file holds one board a line (CSV rows too)
    #[arg(long, conflicts_with = "boards")]
    pub lines: bool,

    /// The boards are 3×3 codes, 0 to 19682
    #[arg(long, conflicts_with_all = ["size", "marks"])]
    code: bool,

    /// Width and height [default: from the text; a flat board must be square]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<Size>,

    /// How many in a row win [default: the side of a square board]
    #[arg(short, value_parser = value_parser!(u16).range(1..=Rules::MAX_SIDE as i64))]
    k: Option<u16>,

    /// A run longer than K does not win
    #[arg(long)]
    exact: bool,

    /// Pieces fall towards the last row
    #[arg(long)]
    gravity: bool,

    /// Who moved first
    #[arg(long, value_name = "PLAYER", default_value = "x", ignore_case = true)]
    first: First,

    /// Other symbols, such as R,Y,.
    #[arg(long, value_name = "X,O,EMPTY", allow_hyphen_values = true)]
    marks: Option<Marks>,

    /// Print one JSON object a board, a line each
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum First {
    X,
    O,
}

impl Args {
    pub fn parse_or_exit() -> Args {
        let args = Args::try_parse().unwrap_or_else(|mut error| {
            if error.kind() == ErrorKind::UnknownArgument {
                let tip = "a board that starts with '-' goes after '--': noughts -- -X-/-O-/---";
                error.insert(
                    ContextKind::Suggested,
                    ContextValue::StyledStrs(vec![tip.into()]),
                );
            }
            error.exit()
        });
        let known_size = args
            .code
            .then_some(Size {
                width: 3,
                height: 3,
            })
            .or(args.size);
        if let Some(problem) = known_size.and_then(|size| args.misfit(size)) {
            Args::command()
                .error(ErrorKind::ValueValidation, problem)
                .exit()
        }
        args
    }

    fn misfit(&self, size: Size) -> Option<String> {
        if !size.is_square() && self.k.is_none() {
            return Some(format!("a {size} board needs -k"));
        }
        self.rules(size).err().map(|error| error.to_string())
    }

    pub fn reading(&self) -> Options {
        Options {
            marks: self.marks.clone().unwrap_or_default(),
            size: self.size,
            has_k: self.k.is_some(),
            codes: self.code,
        }
    }

    pub fn grid<'a>(&self, drawing: &'a Drawing) -> Result<Grid<'a>, Box<dyn Error>> {
        Ok(Grid::new(self.rules(drawing.size)?, &drawing.cells)?)
    }

    fn rules(&self, Size { width, height }: Size) -> Result<Rules, RulesError> {
        let first = match self.first {
            First::X => Player::X,
            First::O => Player::O,
        };
        Ok(
            Rules::new(width, height, self.k.map_or(width, usize::from))?
                .with_exact_length_if(self.exact)
                .with_gravity_if(self.gravity)
                .with_first(first),
        )
    }
}

fn parse_size(text: &str) -> Result<Size, String> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .ok_or("write it as WxH, such as 7x6")?;
    let side = |text: &str| {
        let side = text
            .trim()
            .parse()
            .ok()
            .filter(|side| (1..=Rules::MAX_SIDE).contains(side));
        side.ok_or_else(|| format!("a side runs from 1 to {}", Rules::MAX_SIDE))
    };
    Ok(Size {
        width: side(sides.0)?,
        height: side(sides.1)?,
    })
}
