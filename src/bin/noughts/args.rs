//! The command line.

use crate::read::{Alphabet, Form, Options, Size, excerpt};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{ArgGroup, CommandFactory, Parser, ValueEnum, value_parser};
use noughts::{Player, Rules, RulesError};
use std::{ffi::OsString, path::PathBuf};

const AFTER_HELP: &str = "\
Examples:
  noughts XXX/OO./...
  noughts --json --code 229
  noughts --file games.csv --lines --summary
  noughts --game connect-four --moves-from 1 4453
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

    /// The file holds one board a line (CSV, ARFF, JSON Lines and JSON arrays too)
    #[arg(long, conflicts_with = "boards")]
    pub lines: bool,

    /// The boards are 3×3 codes, 0 to 19682
    #[arg(long, conflicts_with_all = ["size", "marks", "by_column", "moves_from"])]
    code: bool,

    /// The boards are lists of moves, counted from 0 or 1: cells, row and column pairs, or columns
    /// under gravity. From 1, also letters and numbers, such as h8 i9
    #[arg(long, value_name = "0|1", value_parser = value_parser!(u8).range(0..=1))]
    #[arg(conflicts_with_all = ["marks", "by_column"])]
    moves_from: Option<u8>,

    /// The fields that hold the board, in cell order: names or positions from 1, with ranges such
    /// as c0..c8 and 2..10. In JSON, the key
    #[arg(long, value_name = "LIST")]
    columns: Option<String>,

    /// Copy these fields into each answer, listed as for --columns. In JSON, the keys
    #[arg(long, value_name = "LIST", conflicts_with = "summary")]
    keep: Option<String>,

    /// Cells run up each column, from the bottom left
    #[arg(long)]
    pub by_column: bool,

    /// Sets the size, k and gravity
    #[arg(long, value_name = "NAME", ignore_case = true)]
    game: Option<KnownGame>,

    /// Width and height [default: from the text; a flat board must be square]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<Size>,

    /// How many in a row win [default: the side of a square board]
    #[arg(short, value_parser = value_parser!(u16).range(1..=Rules::MAX_SIDE as i64))]
    pub k: Option<u16>,

    /// A run longer than K does not win
    #[arg(long)]
    exact: bool,

    /// Pieces fall towards the last row
    #[arg(long)]
    gravity: bool,

    /// Who moved first
    #[arg(long, value_name = "PLAYER", default_value = "x", ignore_case = true)]
    first: First,

    /// Other symbols, such as R,Y,. for red, yellow and empty
    #[arg(long, value_name = "X,O,EMPTY", allow_hyphen_values = true)]
    marks: Option<Alphabet>,

    /// Print one JSON object a board, a line each
    #[arg(long)]
    pub json: bool,

    /// Print totals in place of answers
    #[arg(long)]
    pub summary: bool,

    /// Add the best moves and the result of perfect play, on boards of up to 64 cells
    #[arg(long, conflicts_with = "summary")]
    pub solve: bool,

    /// With --solve, add the result after every legal move, which costs several times as much
    #[arg(long, requires = "solve")]
    pub forecasts: bool,

    /// How many positions --solve may search for each board
    #[arg(
        long,
        value_name = "N",
        default_value_t = 50_000_000,
        requires = "solve"
    )]
    pub max_nodes: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum KnownGame {
    TicTacToe,
    ConnectFour,
    Gomoku,
}

#[derive(Clone, Copy, ValueEnum)]
enum First {
    X,
    O,
}

impl Args {
    pub fn parse_or_exit() -> Args {
        let mut args = Args::try_parse().unwrap_or_else(|error| made_safe(error).exit());
        if let Some(game) = args.game {
            let rules = match game {
                KnownGame::TicTacToe => Rules::TIC_TAC_TOE,
                KnownGame::ConnectFour => Rules::CONNECT_FOUR,
                KnownGame::Gomoku => Rules::GOMOKU,
            };
            args.size.get_or_insert(Size {
                width: rules.width(),
                height: rules.height(),
            });
            args.k.get_or_insert(rules.k() as u16);
            args.gravity |= rules.has_gravity();
        }
        if args.code || args.moves_from.is_some() {
            args.size.get_or_insert(Size::square(3));
        }
        if let Some(problem) = args.size.and_then(|size| args.misfit(size)) {
            Args::command()
                .error(ErrorKind::ValueValidation, problem)
                .exit()
        }
        args
    }

    fn misfit(&self, size: Size) -> Option<String> {
        if self.code && size != Size::square(3) {
            return Some(format!("--code is for 3x3, and this game is {size}"));
        }
        if !size.is_square() && self.k.is_none() {
            return Some(format!("a {size} board needs -k"));
        }
        self.rules(size).err().map(|error| error.to_string())
    }

    pub fn reading(&self) -> Options {
        let rules = self.size.and_then(|size| self.rules(size).ok());
        let as_written = |Size { width, height }| {
            if self.by_column {
                Size {
                    width: height,
                    height: width,
                }
            } else {
                Size { width, height }
            }
        };
        Options {
            marks: self.marks.clone().unwrap_or_default(),
            size: self.size.map(as_written),
            has_k: self.k.is_some(),
            form: match rules.zip(self.moves_from) {
                Some((rules, first)) => Form::Moves {
                    rules,
                    counted_from: first.into(),
                },
                None if self.code => Form::Code,
                None => Form::Marks,
            },
            columns: self.columns.clone(),
            keep: self.keep.clone(),
        }
    }

    pub fn rules(&self, Size { width, height }: Size) -> Result<Rules, RulesError> {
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

/// Clap quotes what was typed, which may hold escapes that a terminal would obey.
fn made_safe(mut error: clap::Error) -> clap::Error {
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue] {
        if let Some(ContextValue::String(typed)) = error.get(kind) {
            error.insert(kind, ContextValue::String(excerpt(typed, 60)));
        }
    }
    if error.kind() == ErrorKind::UnknownArgument {
        let tip = "a board that starts with '-' goes after '--': noughts -- -X-/-O-/---";
        error.insert(
            ContextKind::Suggested,
            ContextValue::StyledStrs(vec![tip.into()]),
        );
    }
    error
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
