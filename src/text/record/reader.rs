//! Playing a record's moves.

use super::moves::{Move, Take, Target};
use super::numbers::Numbers;
use super::style::{Counting, Notation, Style};
use super::{letters, list, pairs, psq, sgf, shape};
use crate::text::error::{Cause, Excerpt, Fault, Remedy, Result, TextError};
use crate::text::lines::without_bom;
use crate::text::size::Size;
use crate::{Game, Grid, MoveError, ReplayError, Rules, Status};

impl Game {
    /// Plays a record from the empty board, or from the stones that an SGF record sets up.
    ///
    /// ```
    /// use noughts::text::{Counting, Notation};
    /// use noughts::{Game, Rules};
    ///
    /// let game = Game::from_record(Rules::TIC_TAC_TOE, "X 2 2, O 1 3", Counting::FromOne)?;
    /// assert_eq!(game.to_string(), "..O/.X./...");
    /// assert_eq!(Game::from_record(Rules::TIC_TAC_TOE, "b2 c3", Notation::Letters)?, game);
    /// # Ok::<(), noughts::text::TextError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`TextError`] at the first move that is wrong, or if the text has two readings. In renju the
    /// last move may be a foul, which [loses](Self::forfeit).
    pub fn from_record(
        rules: Rules,
        text: &str,
        style: impl Into<Style>,
    ) -> Result<Game, TextError> {
        let mut reader = RecordReader::new(rules, style);
        reader.read(text)?;
        Ok(reader.game)
    }
}

/// Reads many records under the same rules, and uses one game's memory for them all.
///
/// `7,8` alone may be two cells or one pair. It is read as the record before it was.
#[derive(Clone, Debug)]
pub struct RecordReader {
    game: Game,
    style: Style,
    last_notation: Option<Notation>,
    has_start: bool,
}

impl RecordReader {
    /// A reader for these rules.
    pub fn new(rules: Rules, style: impl Into<Style>) -> RecordReader {
        RecordReader {
            game: Game::new(rules),
            style: style.into(),
            last_notation: None,
            has_start: false,
        }
    }

    /// The rules that it plays by.
    pub fn rules(&self) -> Rules {
        self.game.rules()
    }

    /// As [`Game::from_record`]. It also gives the style that the record is in, so that an answer can
    /// name moves as the record did.
    ///
    /// # Errors
    ///
    /// [`TextError`] at the first move that is wrong, or if the text has two readings.
    pub fn read(&mut self, text: &str) -> Result<(&Game, Style), TextError> {
        let text = without_bom(text);
        let notation = self
            .play(text)
            .map_err(|fault| self.back_to(fault.locate(text)))?;
        if self.game.history().len() > 1 || notation == Notation::Pairs {
            self.last_notation = Some(notation);
        }
        Ok((&self.game, self.style.with_notation(notation)))
    }

    /// The same for moves that are already numbers: cells, or else columns, counted from 0.
    ///
    /// # Errors
    ///
    /// [`ReplayError`] at the first move that is refused.
    #[inline]
    pub fn read_numbers(
        &mut self,
        moves: impl ExactSizeIterator<Item = usize> + Clone,
        are_columns: bool,
    ) -> Result<&Game, ReplayError> {
        // On a small board, dropping all the pieces and judging once is quicker.
        if are_columns
            && self.rules().cell_count() <= 64
            && let Ok(game) = Game::from_columns(self.rules(), moves.clone())
        {
            self.game = game;
        } else {
            self.start_again();
            self.game.resume(moves, are_columns)?;
        }
        Ok(&self.game)
    }

    /// The game that was read last. If a move was refused, this is the game before it. After any other
    /// error it has no moves.
    pub fn game(&self) -> &Game {
        &self.game
    }

    #[cold]
    fn back_to(&mut self, error: TextError) -> TextError {
        match error.refused_move() {
            Some((index, _)) => {
                while self.game.history().len() > index && self.game.undo().is_some() {}
            }
            None => self.start_again(),
        }
        error
    }

    /// The notation that a text's shape shows, and how many moves it holds. None of them is played,
    /// so they may be illegal. `None` if the text is no one record.
    pub fn survey(&self, text: &str) -> Option<(Notation, usize)> {
        let (notation, mut count) = (self.notation_of(text).ok()?, 0);
        let style = self.style.with_notation(notation);
        let found = each_move(text, self.rules(), style, &mut |_| {
            count += 1;
            Ok(())
        });
        found.ok().map(|()| (notation, count))
    }

    /// The width and the height that an SGF or `.psq` record states for its board.
    pub fn stated_size(text: &str) -> Option<(usize, usize)> {
        let text = without_bom(text);
        let size = stated_size(text, shape::announced(text)?).ok()??;
        Some((size.width, size.height))
    }

    fn notation_of(&self, text: &str) -> Result<Notation> {
        let by_shape = || shape::notation(text, self.rules(), self.last_notation);
        self.style.notation().map_or_else(by_shape, Ok)
    }

    fn play(&mut self, text: &str) -> Result<Notation> {
        let (rules, notation) = (self.rules(), self.notation_of(text)?);
        let wanted = Size::of(rules);
        if let Some(found) = stated_size(text, notation)?.filter(|&found| found != wanted) {
            return Err(Fault::new(text, Cause::RecordSize { found, wanted }));
        }
        self.start_again();
        if notation == Notation::Sgf
            && let Some(cells) = sgf::start(text, rules)?
        {
            let start = Game::from_grid(Grid {
                rules,
                cells: &cells,
            });
            self.game = start.map_err(|reason| Fault::new(text, Cause::Start(reason)))?;
            self.has_start = true;
        }
        if notation == Notation::Letters && self.style.notation().is_none() {
            if self.style.counting() == Some(Counting::FromZero) {
                let doubt = "has letters, whose rows count from 1";
                return Err(Fault::unclear(text.trim(), doubt, Remedy::Counting));
            }
            return self.replay_unless_i_matters(text).map(|_| notation);
        }
        self.replay(text, notation).map(|_| notation)
    }

    fn start_again(&mut self) {
        // A small game is made in less time than its moves are taken back.
        if core::mem::take(&mut self.has_start) || self.rules().cell_count() <= 64 {
            self.game = Game::new(self.rules());
        }
        self.game.reset();
    }

    fn replay(&mut self, text: &str, notation: Notation) -> Result<Status> {
        let (rules, style) = (self.rules(), self.style.with_notation(notation));
        // A foul loses the game if it is the last move, and is an error if play goes on.
        let mut foul = None;
        each_move(text, rules, style, &mut |next| match foul.take() {
            Some(error) => Err(error),
            None => play(&mut self.game, &next).or_else(|error| {
                foul = Some(forfeit(&mut self.game, next.target, error)?);
                Ok(())
            }),
        })?;
        Ok(self.game.status())
    }

    /// A record with no `i` may come from a board that has no such column. It is refused wherever
    /// that would matter, so that none is misjudged.
    fn replay_unless_i_matters(&mut self, text: &str) -> Result<Status> {
        const I_COLUMN: usize = 8;
        let rules = self.rules();
        if rules.width() <= I_COLUMN {
            return self.replay(text, Notation::Letters);
        }
        let (used, count) = letters::tally(text);
        if used >> I_COLUMN & 1 == 1 {
            return self.replay(text, Notation::Letters);
        }
        let unclear = |at, doubt| Err(Fault::unclear(at, doubt, Remedy::Notation));
        let first_among = |columns: u32| letters::first_among(text, used & columns);
        if let Some(past_the_edge) = first_among(1 << rules.width().min(letters::WITH_I.len())) {
            return unclear(past_the_edge, "is off the board, unless the letters skip I");
        }
        // Too few moves for a line have the same result wherever they are.
        let may_have_line = count >= 2 * rules.k() - 1;
        let Some(first_past_i) = may_have_line.then(|| first_among(!0 << I_COLUMN)).flatten()
        else {
            return self.replay(text, Notation::Letters);
        };
        let without_i = self.replay(text, Notation::LettersWithoutI).ok();
        self.start_again();
        let with_i = self.replay(text, Notation::Letters);
        match with_i.as_ref().ok() == without_i.as_ref() {
            true => with_i,
            false => unclear(first_past_i, "gives another result if the letters skip I"),
        }
    }
}

fn stated_size(text: &str, notation: Notation) -> Result<Option<Size>> {
    match notation {
        Notation::Sgf => sgf::size(text),
        Notation::Psq => psq::size(text),
        _ => Ok(None),
    }
}

fn each_move<'t>(text: &'t str, rules: Rules, style: Style, take: Take<'_, 't>) -> Result<()> {
    let unclear = |doubt, remedy| Fault::unclear(text.trim(), doubt, remedy);
    let first = || match style.counting() {
        Some(counting) => Ok(counting as usize),
        None if list::words(text).next().is_none() => Ok(0),
        None => Err(unclear("may count from 0 or from 1", Remedy::Counting)),
    };
    let numbers = |are_columns| {
        first().map(|first| Numbers {
            rules,
            are_columns,
            first,
        })
    };
    let notation = style.notation().unwrap_or(shape::of_plain_numbers(rules));
    if !matches!(notation, Notation::Sgf | Notation::Psq) {
        list::check_is_whole(text)?;
    }
    match notation {
        Notation::Sgf => sgf::read(text, rules, take),
        Notation::Psq => psq::read(text, rules, take),
        _ if list::depth(text) > 2 => Err(unclear("is a list of games", Remedy::OneAtATime)),
        Notation::Cells => numbers(false)?.read(text, take),
        Notation::Columns => numbers(true)?.read(text, take),
        Notation::Pairs => pairs::read(text, rules, first()?, take),
        Notation::Letters => letters::read(text, rules, letters::WITH_I, take),
        Notation::LettersWithoutI => letters::read(text, rules, letters::WITHOUT_I, take),
    }
}

#[inline]
fn play(game: &mut Game, next: &Move<'_>) -> Result<()> {
    let (index, written) = (game.history().len(), next.written);
    if let Some(mover) = game.status().to_move()
        && next.player == Some(mover.other())
    {
        let cause = Cause::OutOfTurn(Excerpt::of(written), index, mover);
        return Err(Fault::new(written, cause));
    }
    let played = match next.target {
        Target::Cell(cell) => game.play(cell),
        Target::Column(column) => game.play_column(column),
        Target::OffBoard if game.status().is_over() => Err(MoveError::GameOver),
        Target::OffBoard => Err(MoveError::OffBoard),
    };
    let refused = |reason| Fault::new(written, Cause::Refused(Excerpt::of(written), index, reason));
    played.map(drop).map_err(refused)
}

/// Makes a move that was refused, if that was as a foul. Either way it gives the refusal back.
#[cold]
fn forfeit(game: &mut Game, target: Target, refusal: Fault) -> Result<Fault> {
    let cell = match target {
        Target::Cell(cell) => Some(cell),
        Target::Column(column) => game.landing(column).ok(),
        Target::OffBoard => None,
    };
    let is_a_foul = matches!(refusal.cause, Cause::Refused(_, _, MoveError::Forbidden));
    match cell.filter(|&cell| is_a_foul && game.play_or_forfeit(cell).is_ok()) {
        Some(_) => Ok(refusal),
        None => Err(refusal),
    }
}
