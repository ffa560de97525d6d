//! What the command line tells the reader.

use noughts::text::{PictureReader, Style, Symbols};
use noughts::{Player, Rules};

#[derive(Clone)]
pub struct Settings {
    pub size: Option<(usize, usize)>,
    pub k: Option<usize>,
    pub exact: bool,
    pub gravity: bool,
    pub renju: bool,
    pub first: Player,
    pub symbols: Symbols,
    pub by_column: bool,
    pub form: Form,
    pub style: Style,
    pub format: Option<Format>,
    /// The text of `--columns`.
    pub columns: Option<String>,
    /// The text of `--keep`.
    pub keep: Option<String>,
}

/// What stands for a board.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Marks,
    Code,
    Moves,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Lines,
    Csv,
    Tsv,
    Markdown,
    Spaces,
    Arff,
    Json,
    Jsonl,
}

impl Settings {
    pub fn rules(&self, (width, height): (usize, usize)) -> Result<Rules, String> {
        let k = (self.k.or(Rules::implied_k(width, height)))
            .ok_or_else(|| format!("a {width}x{height} board needs -k or --game"))?;
        let rules = Rules::new(width, height, k)
            .and_then(|rules| rules.with_renju_if(self.renju))
            .map_err(|error| error.to_string())?;
        Ok(rules
            .with_exact_length_if(self.exact)
            .with_gravity_if(self.gravity)
            .with_first(self.first))
    }

    pub fn cell_count(&self) -> Option<usize> {
        self.size.map(|(width, height)| width * height)
    }

    pub fn picks_fields(&self) -> bool {
        self.columns.is_some() || self.keep.is_some()
    }

    pub fn pictures(&self, size: Option<(usize, usize)>) -> PictureReader {
        let reader = PictureReader::new().with_symbols(self.symbols.clone());
        match size {
            Some((width, height)) if self.by_column => reader.with_size(height, width),
            Some((width, height)) => reader.with_size(width, height),
            None if self.k.is_some() => reader.with_any_shape(),
            None => reader,
        }
    }

    /// The field or key whose name says that it holds a whole board, and in what form.
    pub fn find_board<T>(&self, named: impl Fn(&str) -> Option<T>) -> Option<(T, Form)> {
        let best_first = match self.form {
            Form::Marks => [("board", Form::Marks), ("code", Form::Code)],
            Form::Code => [("code", Form::Code), ("board", Form::Code)],
            Form::Moves => [("moves", Form::Moves), ("board", Form::Moves)],
        };
        (best_first.into_iter()).find_map(|(name, form)| Some((named(name)?, form)))
    }
}
