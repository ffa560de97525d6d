//! Collects marks row by row, then settles what they mean and what shape they make.

use super::error::{Fault, Result};
use super::marks::Symbol;
use super::{Drawing, NO_BOARD, Options, Size};
use noughts::{Cell, Rules};
use std::borrow::Cow;

const MAX_SIDE: usize = Rules::MAX_SIDE;

/// A field, word or list element.
pub struct Item<'t> {
    /// Where it stands, quotes and all.
    pub raw: &'t str,
    pub text: Cow<'t, str>,
}

impl<'t> From<&'t str> for Item<'t> {
    fn from(raw: &'t str) -> Item<'t> {
        Item {
            raw,
            text: raw.into(),
        }
    }
}

pub struct Sheet<'t, 'o> {
    pub options: &'o Options,
    symbols: Vec<Symbol>,
    /// Where each kind of symbol first stands.
    first_seen: [Option<&'t str>; 8],
    /// The finished rows.
    size: Size,
    /// An empty line between rows.
    gap: Option<&'t str>,
}

impl<'t, 'o> Sheet<'t, 'o> {
    pub fn new(options: &'o Options) -> Self {
        let symbols = Vec::with_capacity(16);
        Sheet {
            options,
            symbols,
            first_seen: [None; 8],
            size: Size::square(0),
            gap: None,
        }
    }

    /// Adds a list of single marks as one row. If instead its first item has several marks, that
    /// item is a row; and where the list is `lone`, the whole board, so is each of the others.
    pub fn add_list(
        &mut self,
        at: &'t str,
        lone: bool,
        items: impl Iterator<Item = Result<'t, Item<'t>>>,
    ) -> Result<'t, ()> {
        let mut holds_rows = false;
        for (index, item) in items.enumerate() {
            let item = item?;
            match self.options.marks.whole(&item.text) {
                Some(symbol) if !holds_rows => self.push(symbol, item.raw)?,
                Some(Symbol::Blank) => {}
                _ if index == 0 || (holds_rows && lone) => {
                    holds_rows = true;
                    self.add_packed(&item)?;
                }
                _ if holds_rows => {
                    return Err(Fault::quoting(
                        item.raw,
                        "follows a whole row; for one board a line, give --lines",
                    ));
                }
                _ => return Err(no_mark(item.raw)),
            }
        }
        if holds_rows { Ok(()) } else { self.end_row(at) }
    }

    /// Adds a row that has no separators, in which a space is a cell.
    pub fn add_packed(&mut self, item: &Item<'t>) -> Result<'t, ()> {
        // Unescaped text is a copy, so a fault in it can point only at the whole item.
        let in_place = match item.text {
            Cow::Borrowed(text) => Some(text),
            Cow::Owned(_) => None,
        };
        let mut offset = 0;
        for (mark, symbol) in self.options.marks.packed(&item.text) {
            let at = in_place.map_or(item.raw, |text| &text[offset..offset + mark.len()]);
            self.push(symbol.ok_or_else(|| no_mark(at))?, at)?;
            offset += mark.len();
        }
        self.end_row(item.raw)
    }

    pub fn add_gap(&mut self, line: &'t str) {
        self.gap.get_or_insert(line);
    }

    #[inline]
    fn push(&mut self, symbol: Symbol, at: &'t str) -> Result<'t, ()> {
        if self.symbols.len() == MAX_SIDE * MAX_SIDE {
            return Err(too_large(at));
        }
        self.first_seen[symbol as usize].get_or_insert(at);
        self.symbols.push(symbol);
        Ok(())
    }

    fn end_row(&mut self, at: &'t str) -> Result<'t, ()> {
        let Size { width, height } = self.size;
        let len = self.symbols.len() - self.size.cells();
        if height == MAX_SIDE || (height > 0 && width.max(len) > MAX_SIDE) {
            return Err(too_large(at));
        }
        if height > 0 && len != width {
            let row = height + 1;
            return Err(Fault::new(
                at,
                format_args!("row {row} has {len} cells, but row 1 has {width}"),
            ));
        }
        self.size = Size {
            width: len,
            height: height + 1,
        };
        Ok(())
    }

    pub fn finish(self, text: &'t str) -> Result<'t, Drawing> {
        let zero = self.meaning_of_zero()?;
        let size = self.shape(text)?;
        let spells_empty = self
            .seen(Symbol::Empty)
            .or(self.seen(Symbol::Zero).filter(|_| zero == Cell::Empty))
            .is_some();
        let cell = |symbol| match symbol {
            Symbol::X | Symbol::One => Cell::X,
            Symbol::O | Symbol::Two | Symbol::MinusOne => Cell::O,
            Symbol::Empty | Symbol::Blank => Cell::Empty,
            Symbol::Zero => zero,
        };
        Ok(Drawing {
            size,
            cells: self.symbols.into_iter().map(cell).collect(),
            spells_empty,
        })
    }

    fn seen(&self, symbol: Symbol) -> Option<&'t str> {
        self.first_seen[symbol as usize]
    }

    /// Refuses every mix of marks that has two readings.
    fn meaning_of_zero(&self) -> Result<'t, Cell> {
        use Symbol::*;
        let any = |symbols: &[Symbol]| symbols.iter().find_map(|&symbol| self.seen(symbol));
        let unclear = |at, why| {
            Err(Fault::quoting(
                at,
                format_args!("{why}; --marks settles it"),
            ))
        };
        let has_letters = any(&[X, O]).is_some();
        if let Some(at) = any(&[One, Two, MinusOne]).filter(|_| has_letters) {
            return unclear(at, "is a number among letters");
        }
        if let Some(at) = self.seen(MinusOne).and(self.seen(Two)) {
            return unclear(at, "and -1 cannot both be O");
        }
        match (self.seen(Zero), has_letters, any(&[Empty, Blank]).is_some()) {
            (Some(_), true, true) => Ok(Cell::O),
            (None, ..) | (_, false, false) => Ok(Cell::Empty),
            (Some(at), ..) => unclear(at, "may be O or empty"),
        }
    }

    fn shape(&self, text: &'t str) -> Result<'t, Size> {
        let (found, wanted, has_k) = (self.size, self.options.size, self.options.has_k);
        let (cells, fitted) = (found.cells(), found.fitted(wanted));
        if let Some(gap) = self.gap.filter(|_| fitted.is_none()) {
            return Err(Fault::new(gap, "an empty line splits the board"));
        }
        let size = fitted.unwrap_or(found);
        let problem = match (fitted, wanted) {
            _ if cells == 0 => NO_BOARD.into(),
            (Some(_), Some(_)) => return Ok(size),
            (None, Some(wanted)) if found.height == 1 => {
                format!("{cells} cells do not make a {wanted} board")
            }
            (None, Some(wanted)) => format!("the board is {found}, not {wanted}"),
            (None, None) if found.height == 1 => {
                format!(
                    "{cells} cells make no square; --size gives the shape, up to {MAX_SIDE} a side"
                )
            }
            _ if has_k => return Ok(size),
            (None, None) => format!("a {found} board needs -k; for one board a line, give --lines"),
            _ if size.width < 3 => {
                format!("the board is {size}, and a side under 3 needs --size or -k")
            }
            _ => return Ok(size),
        };
        Err(Fault::new(text, problem))
    }
}

fn no_mark(at: &str) -> Fault<'_> {
    Fault::quoting(at, "is no mark; --marks names other symbols")
}

fn too_large(at: &str) -> Fault<'_> {
    Fault::new(
        at,
        format_args!("a side is over the limit of {MAX_SIDE} cells"),
    )
}
