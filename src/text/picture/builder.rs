//! Collects marks row by row, and then decides what they mean and what shape they make.

use super::board::Picture;
use super::fields::BARS;
use super::symbols::{Settings, Symbol};
use crate::text::error::{Cause, Fault, Remedy, Result};
use crate::text::size::Size;
use crate::types::Excerpt;
use crate::{Cell, Rules};
use alloc::borrow::Cow;
use alloc::vec::Vec;

/// Adding rows fails only if they are ragged. An invalid mark is reported at the end, so that rows
/// can be chosen by their shape alone.
pub struct PictureBuilder<'t> {
    settings: &'t Settings,
    symbols: Vec<Symbol>,
    /// Where each kind of symbol first occurs.
    first_seen: [Option<&'t str>; 9],
    /// The first invalid mark, and the first number that is invalid unless the cells are numbered.
    invalid_mark: Option<Fault>,
    numbered: Option<Fault>,
    /// Whether every number so far is that of its own cell, counting from 0 and from 1.
    counts_from: [bool; 2],
    first_row: &'t str,
    /// The finished rows.
    pub size: Size,
    /// An empty line between rows.
    pub gap: Option<&'t str>,
}

impl<'t> PictureBuilder<'t> {
    pub fn new(settings: &'t Settings) -> Self {
        PictureBuilder {
            settings,
            symbols: Vec::with_capacity(16),
            first_seen: [None; 9],
            invalid_mark: None,
            numbered: None,
            counts_from: [true; 2],
            first_row: "",
            size: Size::new(0, 0),
            gap: None,
        }
    }

    /// Adds a list, whose first item shows how to read it:
    ///
    /// - `X, O, X` has a mark an item, and is one row.
    /// - `XOX, O.O, ..X` has a row an item. That is allowed only if the list is `lone`, with no
    ///   other list in the board. Otherwise each line is more likely to be a board of its own.
    pub fn add_list(
        &mut self,
        at: &'t str,
        lone: bool,
        items: &mut dyn Iterator<Item = Cow<'t, str>>,
    ) -> Result<()> {
        let symbols = &self.settings.symbols;
        // `0.0` or `12` may be one cell or a row. The item after it tells which.
        let [first, second] = [items.next(), items.next()];
        let is_cell = |item: &str, cell| symbols.is_cell(item) || self.is_number_of(item, cell);
        let holds_cells = first.as_deref().is_none_or(|first| {
            let cell = self.symbols.len();
            symbols.whole(first).is_some()
                || (second.as_deref()).is_some_and(|second| {
                    (is_cell(first, cell) || symbols.packed(first).count() == 1)
                        && is_cell(second, cell + 1)
                })
        });
        for (index, item) in first.into_iter().chain(second).chain(items).enumerate() {
            // Unescaped text is a copy, so an error in it can point only at its list.
            let place = match item {
                Cow::Borrowed(text) => text,
                Cow::Owned(_) => at,
            };
            if holds_cells {
                self.push(symbols.cell(&item), &item, place)?;
            } else if lone && item.contains(BARS) {
                for cell in item.split(BARS).map(str::trim) {
                    self.push(symbols.cell(cell), cell, place)?;
                }
                self.end_row(place)?;
            } else if index == 0 || (lone && !item.is_empty()) {
                self.add_packed(&item, place)?;
            } else if !item.trim().is_empty() {
                let fault = Fault::unclear(place, "follows a whole row", Remedy::OneAtATime);
                return Err(self.invalid_mark.unwrap_or(fault));
            }
        }
        if holds_cells {
            return self.end_row(at);
        }
        // In `["X O .", …]` the spaces are not cells, and to take them so would widen the board.
        let empty = self.first_of(&[Symbol::Empty, Symbol::Zero]);
        match self.first_of(&[Symbol::Blank]).zip(empty) {
            Some((space, _)) => Err(Fault::said(space, MIXED_EMPTIES)),
            None => Ok(()),
        }
    }

    /// Adds a row that has no separators, in which a space is a cell.
    pub fn add_packed(&mut self, row: &str, at: &'t str) -> Result<()> {
        let mut offset = 0;
        for (mark, symbol) in self.settings.symbols.packed(row) {
            let in_place = at.get(offset..offset + mark.len());
            self.push(symbol, mark, in_place.unwrap_or(at))?;
            offset += mark.len();
        }
        self.end_row(at)
    }

    fn is_number_of(&self, text: &str, cell: usize) -> bool {
        let is_plain = text.starts_with(|c| matches!(c, '1'..='9'));
        (0..2).any(|first| self.counts_from[first] && is_plain && text.parse() == Ok(cell + first))
    }

    #[inline]
    fn push(&mut self, symbol: Option<Symbol>, text: &str, at: &'t str) -> Result<()> {
        let cell = self.symbols.len();
        if cell == Rules::MAX_SIDE * Rules::MAX_SIDE {
            return Err(self.invalid_mark.unwrap_or(Fault::new(at, Cause::TooLarge)));
        }
        let symbol = symbol.unwrap_or_else(|| self.note_unknown(text, at));
        if symbol.is_number() && self.counts_from != [false; 2] {
            let number = text.parse();
            self.counts_from =
                [0, 1].map(|first| self.counts_from[first] && number == Ok(cell + first));
        }
        self.first_seen[symbol as usize].get_or_insert(at);
        self.symbols.push(symbol);
        Ok(())
    }

    /// Records an unknown symbol, and returns a placeholder for it.
    #[cold]
    fn note_unknown(&mut self, text: &str, at: &str) -> Symbol {
        let (row, column) = (self.size.height + 1, self.open_row_len() + 1);
        let fault = || {
            if text.contains(char::REPLACEMENT_CHARACTER) {
                return Fault::said(at, "these bytes are not UTF-8");
            }
            let found = Excerpt::of(text);
            Fault::new(at, Cause::InvalidMark { found, row, column })
        };
        if self.is_number_of(text, self.symbols.len()) {
            self.numbered.get_or_insert_with(fault);
            Symbol::Numbered
        } else {
            self.invalid_mark.get_or_insert_with(fault);
            Symbol::Empty
        }
    }

    fn open_row_len(&self) -> usize {
        self.symbols.len() - self.size.cells()
    }

    fn end_row(&mut self, at: &'t str) -> Result<()> {
        let (Size { width, height }, len) = (self.size, self.open_row_len());
        let grown = Size::new(len, height + 1);
        let uneven = |at, row, len, width| Fault::new(at, Cause::RowLength { row, len, width });
        let fault = match self.settings.size {
            _ if height == 0 => {
                (self.size, self.first_row) = (grown, at);
                return Ok(());
            }
            _ if grown.is_too_large() => Fault::new(at, Cause::TooLarge),
            _ if len == width => {
                self.size = grown;
                return Ok(());
            }
            Some(wanted) if wanted.width != width => uneven(self.first_row, 1, width, wanted.width),
            _ => uneven(at, height + 1, len, width),
        };
        Err(self.invalid_mark.unwrap_or(fault))
    }

    /// Whether the rows are square, or the size that was given.
    pub fn fits(&self) -> bool {
        self.size.fitted(self.settings.size).is_some()
    }

    pub fn is_all_cells(&self) -> bool {
        self.meaning_of_numbers().is_ok()
    }

    pub fn finish(self, text: &str) -> Result<Picture> {
        let numbers = self.meaning_of_numbers()?;
        let cell = |symbol| match symbol {
            Symbol::X => Cell::X,
            Symbol::O => Cell::O,
            Symbol::Empty | Symbol::Blank | Symbol::Numbered => Cell::Empty,
            Symbol::Zero => numbers[0],
            Symbol::One => numbers[1],
            Symbol::Two | Symbol::MinusOne => numbers[2],
        };
        Ok(Picture {
            size: self.shape(text)?,
            stated: None,
            cells: self.symbols.into_iter().map(cell).collect(),
        })
    }

    fn first_of(&self, symbols: &[Symbol]) -> Option<&'t str> {
        symbols
            .iter()
            .find_map(|&symbol| self.first_seen[symbol as usize])
    }

    /// What 0, 1 and 2 stand for. It refuses every ambiguous mix of marks.
    fn meaning_of_numbers(&self) -> Result<[Cell; 3]> {
        use Symbol::*;
        self.invalid_mark.map_or(Ok(()), Err)?;
        let unclear = |at, why| Err(Fault::unclear(at, why, Remedy::Symbols));
        let has_letters = self.first_of(&[X, O]).is_some();
        let has_empty = self.first_of(&[Empty, Blank]).is_some();
        if self.counts_from != [false; 2]
            && (has_letters || self.numbered.is_some())
            && !has_empty
            && self.fits()
        {
            return Ok([Cell::Empty; 3]);
        }
        self.numbered.map_or(Ok(()), Err)?;
        if let Some(at) = self.first_of(&[One, Two, MinusOne]).filter(|_| has_letters) {
            return unclear(at, "is a number among letters");
        }
        if let Some(at) = self.first_of(&[MinusOne]).and(self.first_of(&[Two])) {
            return unclear(at, "and -1 cannot both be O");
        }
        match (self.first_of(&[Zero]), has_letters, has_empty) {
            (Some(_), true, true) => Ok([Cell::O, Cell::X, Cell::O]),
            (None, ..) | (_, false, false) => Ok([Cell::Empty, Cell::X, Cell::O]),
            (Some(at), ..) => unclear(at, "may be O or empty"),
        }
    }

    fn shape(&self, text: &str) -> Result<Size> {
        let (found, wanted) = (self.size, self.settings.size);
        let fitted = found.fitted(wanted);
        if let Some(gap) = self.gap.filter(|_| fitted.is_none()) {
            return Err(Fault::said(gap, "an empty line splits the board"));
        }
        let size = fitted.unwrap_or(found);
        let cause = match (fitted, wanted) {
            _ if found.cells() == 0 => Cause::NoBoard,
            (None, Some(wanted)) => Cause::OtherSize { found, wanted },
            (None, None) if found.height == 1 => Cause::NoSquare(found.cells()),
            _ if size.is_too_large() => Cause::TooLarge,
            _ if wanted.is_some() || self.settings.takes_any_shape => return Ok(size),
            (Some(_), _) if size.width >= 3 => return Ok(size),
            (None, _) if found.width >= 9 && found.width.isqrt().pow(2) == found.width => {
                let evidence = "is a whole board, and so is each row below it";
                return Err(Fault::unclear(self.first_row, evidence, Remedy::OneAtATime));
            }
            _ => Cause::Unusual(size),
        };
        Err(Fault::new(text, cause))
    }
}

const MIXED_EMPTIES: &str = "this row has spaces, but another mark stands for empty";
