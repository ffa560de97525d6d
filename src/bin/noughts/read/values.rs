//! One board's worth of text, in whichever form it has: marks, a code, moves or a stored game.

use super::row::{Board, Problem, excerpt};
use super::settings::{Form, Settings};
use super::stored;
use noughts::text::{Notation, Picture, PictureReader, RecordReader};
use noughts::{Cell, Game, Grid, InvalidCode, Rules};

/// It holds the last board read, which a `Board` borrows.
pub struct Values {
    /// Once a table's first board has been read, its size stands here.
    pub settings: Settings,
    /// Whether some board so far had a symbol for empty. Blanks are then padding, and no cells.
    pub has_symbol_for_empty: bool,
    pub pictures: PictureReader,
    records: RecordReader,
    picture: Option<Picture>,
    stored: Option<Game>,
    decoded: [Cell; 9],
}

impl Values {
    pub fn new(settings: &Settings) -> Values {
        let rules = settings.rules(settings.size.unwrap_or((3, 3)));
        let rules = rules.ok().filter(|_| settings.form == Form::Moves);
        Values {
            settings: settings.clone(),
            has_symbol_for_empty: false,
            pictures: settings.pictures(settings.size),
            records: RecordReader::new(rules.unwrap_or_default(), settings.style),
            picture: None,
            stored: None,
            decoded: [Cell::Empty; 9],
        }
    }

    /// Later pictures must have the size of the last one, so that a damaged one is an error.
    pub fn settle_size(&mut self) {
        if let (None, Some(picture)) = (self.settings.size, &self.picture) {
            self.settings.size = Some((picture.width(), picture.height()));
            self.pictures = self.settings.pictures(self.settings.size);
        }
    }

    /// Spaces around a board are cells only in a file that has no other way to write an empty one.
    pub fn unpadded<'t>(&self, text: &'t str) -> &'t str {
        let is_padding = self.has_symbol_for_empty && !text.contains('\n');
        if is_padding { text.trim() } else { text }
    }

    /// `own` rules are those that stand beside the text, and they overrule the options.
    pub fn read(
        &mut self,
        text: &str,
        form: Form,
        own: Option<Rules>,
    ) -> Result<Board<'_>, Problem> {
        if stored::is_object(text) {
            return Ok(self.hold(stored::game(&serde_json::from_str(text)?)?));
        }
        let (settings, stated_size) = (&self.settings, RecordReader::stated_size(text));
        if form == Form::Marks && stated_size.is_none() {
            let sized = own.map(|rules| settings.pictures(Some((rules.width(), rules.height()))));
            return self.drawn(sized.as_ref().unwrap_or(&self.pictures).read(text)?, own);
        }
        let content = text.trim().trim_matches(['"', '\'']);
        if content.is_empty() {
            return Err(Problem::no_board());
        }
        let size = settings.size.or(stated_size).unwrap_or((3, 3));
        let rules = own.map_or_else(|| settings.rules(size), Ok)?;
        if form == Form::Code {
            self.decoded = decode(content)?;
            let grid = Grid::new(rules, &self.decoded).map_err(Problem::new)?;
            return Ok(Board::new(grid, None, settings.style));
        }
        if self.records.rules() != rules {
            self.records = RecordReader::new(rules, settings.style);
        }
        let (game, style) = self.records.read(text)?;
        Ok(Board::new(game.grid(), Some(game), style))
    }

    #[inline]
    pub fn drawn(
        &mut self,
        mut picture: Picture,
        own: Option<Rules>,
    ) -> Result<Board<'_>, Problem> {
        self.has_symbol_for_empty |= picture.has_symbol_for_empty();
        if self.settings.by_column {
            picture = picture.turned_left();
        }
        let size = (picture.width(), picture.height());
        let rules = own.map_or_else(|| self.settings.rules(size), Ok)?;
        let grid = self.picture.insert(picture).grid(rules);
        Ok(Board::new(
            grid.map_err(Problem::new)?,
            None,
            self.settings.style,
        ))
    }

    pub fn hold(&mut self, game: Game) -> Board<'_> {
        let game = self.stored.insert(game);
        Board::new(game.grid(), Some(game), self.settings.style)
    }

    /// Whether the text is by itself a board of marks, and too large to be a part of one.
    pub fn is_picture(&self, text: &str) -> bool {
        let is_whole = |picture: Picture| picture.cells().len() > 4 || self.settings.size.is_some();
        self.settings.form == Form::Marks && self.pictures.read(text).is_ok_and(is_whole)
    }

    /// The notation and the number of moves, if the text has the shape of a record.
    pub fn survey(&self, text: &str) -> Option<(Notation, usize)> {
        self.records.survey(text)
    }

    pub fn count_moves(&self, text: &str) -> usize {
        self.survey(text).map_or(0, |(_, moves)| moves)
    }
}

fn decode(text: &str) -> Result<[Cell; 9], Problem> {
    // pandas writes whole numbers in this way if their column has a gap.
    let code = text.strip_suffix(".0").unwrap_or(text).trim().parse();
    match code.map_or(Err(InvalidCode), noughts::Board::from_code) {
        Ok(board) => Ok(board.cells()),
        Err(_) if text.contains(['[', '\n']) => Err(Problem::many("this is a list")),
        Err(error) => Err(format!("'{}' is an {error}", excerpt(text, 24)).into()),
    }
}
