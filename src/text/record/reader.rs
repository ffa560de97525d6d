//! Plays a record's moves.

use super::annotations::{self, Annotated};
use super::list::{Move, Take, Target};
use super::numbers::Numbers;
use super::style::{Counting, Notation, Style};
use super::{letters, list, objects, pairs, psq, sgf, shape};
use crate::text::error::{Cause, Fault, Remedy, Result, TextError};
use crate::text::lines::without_bom;
use crate::types::Excerpt;
use crate::{Game, Grid, MoveError, PartialRules, ReplayError, Rules, Status};
use alloc::collections::TryReserveError;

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
    /// [`TextError`] at the first move that is wrong, if the text has two readings, or if it states
    /// other rules than these. In renju the last move may be a foul, which [loses](Self::forfeit).
    pub fn from_record(
        rules: Rules,
        text: &str,
        style: impl Into<Style>,
    ) -> Result<Game, TextError> {
        let reader = RecordReader::try_new(rules, style);
        let mut reader = reader.map_err(|_| TextError::at(1, 1, Cause::OutOfMemory))?;
        reader.read(text)?;
        Ok(reader.game)
    }
}

/// Reads many records under the same rules, and uses one game's memory for them all. No record's
/// result depends on those before it.
#[derive(Clone, Debug)]
pub struct RecordReader {
    game: Game,
    style: Style,
    has_start: bool,
}

impl RecordReader {
    /// A reader for these rules.
    pub fn new(rules: Rules, style: impl Into<Style>) -> RecordReader {
        RecordReader::with_game(Game::new(rules), style.into())
    }

    /// As [`new`](Self::new), but it returns an error if the allocation fails.
    pub fn try_new(rules: Rules, style: impl Into<Style>) -> Result<RecordReader, TryReserveError> {
        Ok(RecordReader::with_game(Game::try_new(rules)?, style.into()))
    }

    fn with_game(game: Game, style: Style) -> RecordReader {
        RecordReader {
            game,
            style,
            has_start: false,
        }
    }

    /// The rules that a record states, together with those that the caller gave. If neither gives a
    /// size, it is 15×15 for SGF of five in a row, and otherwise 3×3.
    ///
    /// ```
    /// use noughts::text::RecordReader;
    /// use noughts::{PartialRules, Rules};
    ///
    /// let rules = RecordReader::rules_of("(;GM[4]RU[Renju];B[hh])", PartialRules::default())?;
    /// assert_eq!(rules, Rules::RENJU);
    /// # Ok::<(), noughts::text::TextError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`TextError`] if the two disagree or leave k open, or the record's are malformed.
    pub fn rules_of(text: &str, given: PartialRules) -> Result<Rules, TextError> {
        let text = without_bom(text);
        let complete = |stated: PartialRules| {
            let rules = stated
                .under(given)
                .and_then(|known| known.or_size(3, 3).build());
            rules.map_err(Fault::of_rules(text))
        };
        let rules = match shape::announced(text) {
            Some(Notation::Sgf) => sgf::opening(text, given).map(|(rules, _)| rules),
            Some(_) => psq::stated_rules(text).and_then(complete),
            None => annotations::read(text)
                .and_then(|list| complete(list.map(|list| list.stated.rules).unwrap_or_default())),
        };
        rules.map_err(|fault| fault.locate(text))
    }

    /// The rules that it plays by.
    pub fn rules(&self) -> Rules {
        self.game.rules()
    }

    /// As [`Game::from_record`]. It also gives the style that the record is in, so that an answer
    /// can name moves as the record did.
    ///
    /// # Errors
    ///
    /// [`TextError`] at the first move that is wrong, or if the text has two readings.
    pub fn read(&mut self, text: &str) -> Result<(&Game, Style), TextError> {
        let notation = self
            .play(without_bom(text))
            .map_err(|error| self.back_to(error))?;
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
            self.game.play_all(moves, are_columns)?;
        }
        Ok(&self.game)
    }

    /// The game that was read last. If a move was refused, this is the game before it. After any
    /// other error it has no moves.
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

    /// Finds the notation of a text and counts its moves, without playing them.
    #[cfg(feature = "cli")]
    pub(in crate::text) fn survey(&self, text: &str) -> Option<(Notation, usize)> {
        let annotated = self.annotations(text).ok()?;
        let notation = self.notation_of(text, annotated.as_ref()).ok()?;
        let moves = annotated.as_ref().map_or(text, |list| &list.moves);
        let (style, mut count) = (self.style.with_notation(notation), 0);
        let counted = each_move(moves, self.rules(), style, &mut |_| {
            count += 1;
            Ok(())
        });
        counted.is_ok().then_some((notation, count))
    }

    /// Strips the annotations, except from SGF and `.psq`, which have their own.
    fn annotations(&self, text: &str) -> Result<Option<Annotated>> {
        match shape::announced(text) {
            Some(_) => Ok(None),
            None => annotations::read(text),
        }
    }

    fn notation_of(&self, text: &str, annotated: Option<&Annotated>) -> Result<Notation> {
        match (self.style.notation(), annotated) {
            (Some(notation), _) => Ok(notation),
            (None, Some(list)) => shape::of_annotated(list, self.rules()),
            (None, None) => shape::notation(text, self.rules()),
        }
    }

    fn play(&mut self, text: &str) -> Result<Notation, TextError> {
        let Some(list) = self.annotations(text).map_err(|fault| fault.locate(text))? else {
            let notation = self.notation_of(text, None);
            let played = notation.and_then(|notation| self.play_moves(text, notation));
            return played.map_err(|fault| fault.locate(text));
        };
        let mut play = || {
            let of_rules = Fault::of_rules(&list.moves);
            (list.stated.rules.under(self.rules().into())).map_err(&of_rules)?;
            let notation = self.play_moves(&list.moves, self.notation_of(text, Some(&list))?)?;
            list.stated.check(&self.game).map_err(of_rules)?;
            Ok(notation)
        };
        play().map_err(|fault: Fault| fault.locate(&list.moves))
    }

    fn play_moves(&mut self, text: &str, notation: Notation) -> Result<Notation> {
        let rules = self.rules();
        self.start_again();
        if notation == Notation::Psq {
            (psq::stated_rules(text)?.under(rules.into())).map_err(Fault::of_rules(text))?;
        }
        if notation == Notation::Sgf
            && let (_, Some(cells)) = sgf::opening(text, rules.into())?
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
        let played = self.replay(text, notation);
        played
            .map(|_| notation)
            .map_err(|fault| self.deeper_fault(fault, text, notation))
    }

    /// Finds the root cause. A refused move is not the cause if the text turns out to be several
    /// games, and a missing counting is not if the text is not a list of moves.
    #[cold]
    fn deeper_fault(&self, fault: Fault, text: &str, notation: Notation) -> Fault {
        let calls_for = |fault: &Fault, remedy| matches!(fault.cause, Cause::Unclear(_, _, own) if own == remedy);
        let counting = self.style.counting().unwrap_or(Counting::FromOne);
        let style = self.style.with_notation(notation).with_counting(counting);
        let of_shape = each_move(text, self.rules(), style, &mut |_| Ok(())).err();
        let is_deeper = |other: &Fault| {
            calls_for(other, Remedy::OneAtATime) || calls_for(&fault, Remedy::Counting)
        };
        of_shape.filter(is_deeper).unwrap_or(fault)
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
    if notation == Notation::Pairs && objects::starts_list(text) {
        return objects::read(text, rules, first()?, take);
    }
    if !matches!(notation, Notation::Sgf | Notation::Psq) {
        list::check_is_whole(text)?;
    }
    match notation {
        Notation::Sgf => sgf::read(text, rules, take),
        Notation::Psq => psq::read(text, rules, style.first_in_psq(), take),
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

/// Makes a move that was refused as a foul. Either way it returns the refusal.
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
