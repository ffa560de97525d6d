//! Collects marks row by row, then settles what they mean and what shape they make.

use super::alphabet::Symbol;
use super::error::{Fault, NO_BOARD, Result, excerpt};
use super::options::Options;
use super::size::Size;
use noughts::{Cell, Rules};
use std::borrow::Cow;

pub const MAX_SIDE: usize = Rules::MAX_SIDE;

pub struct Drawing {
    pub size: Size,
    pub cells: Vec<Cell>,
    /// Whether some empty cell has a symbol, and is not just blank.
    pub spells_empty: bool,
    /// Whether the empty cells hold their own numbers.
    pub numbers_empty: bool,
}

impl Drawing {
    pub fn of(cells: &[Cell], width: usize) -> Drawing {
        let size = Size {
            width,
            height: cells.len() / width,
        };
        Drawing {
            size,
            cells: cells.into(),
            spells_empty: cells.contains(&Cell::Empty),
            numbers_empty: false,
        }
    }

    pub fn is_all_numbers(&self) -> bool {
        self.numbers_empty && self.cells.iter().all(|&cell| cell == Cell::Empty)
    }

    /// The board whose columns, from the left and from the bottom up, are these rows.
    pub fn stood_up(self) -> Drawing {
        let Size { width, height } = self.size;
        let cell = |cell: usize| self.cells[cell % height * width + (width - 1 - cell / height)];
        Drawing::of(&Vec::from_iter((0..self.cells.len()).map(cell)), height)
    }
}

pub struct Sheet<'t> {
    pub options: &'t Options,
    symbols: Vec<Symbol>,
    /// Where each kind of symbol first stands.
    first_seen: [Option<&'t str>; 9],
    /// Whether every number so far is that of its own cell, counting from 0 and from 1.
    counts_from: [bool; 2],
    /// The finished rows.
    pub size: Size,
    /// An empty line between rows.
    pub gap: Option<&'t str>,
}

impl<'t> Sheet<'t> {
    pub fn new(options: &'t Options) -> Self {
        Sheet {
            options,
            symbols: Vec::with_capacity(16),
            first_seen: [None; 9],
            counts_from: [true; 2],
            size: Size::square(0),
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
        items: impl Iterator<Item: Into<Cow<'t, str>>>,
    ) -> Result<()> {
        let marks = &self.options.marks;
        let mut items = items.map(Into::into).peekable();
        // `0.0` or `12` may be one cell or a row. The item after it tells which.
        let [first, second] = [items.next(), items.peek().cloned()];
        let is_cell =
            |item: &str, cell| marks.cell(item).is_some() || self.is_number_of(item, cell);
        let holds_cells = first.as_ref().is_none_or(|first| {
            let cell = self.symbols.len();
            marks.whole(first).is_some()
                || is_cell(first, cell) && second.is_some_and(|second| is_cell(&second, cell + 1))
        });
        for (index, item) in first.into_iter().chain(items).enumerate() {
            // Unescaped text is a copy, so a fault in it can point only at its list.
            let place = if let Cow::Borrowed(text) = item {
                text
            } else {
                at
            };
            if holds_cells {
                self.push(marks.cell(&item), &item, place)?;
            } else if index == 0 || (lone && !item.is_empty()) {
                self.add_packed(&item, place)?;
            } else if !item.trim().is_empty() {
                let evidence = format!("'{}' follows a whole row", excerpt(place, 24));
                return Err(Fault::many_boards(place, evidence));
            }
        }
        if holds_cells {
            return self.end_row(at);
        }
        // In `["X O .", …]` the spaces are not cells, and to take them so would widen the board.
        match self
            .first_of(&[Symbol::Blank])
            .zip(self.first_of(&[Symbol::Empty, Symbol::Zero]))
        {
            Some((space, _)) => Err(Fault::new(
                space,
                "this row has spaces, but another mark stands for empty",
            )),
            None => Ok(()),
        }
    }

    /// Adds a row that has no separators, in which a space is a cell.
    pub fn add_packed(&mut self, row: &str, at: &'t str) -> Result<()> {
        let mut offset = 0;
        for (mark, symbol) in self.options.marks.packed(row) {
            let in_place = at.get(offset..offset + mark.len());
            self.push(symbol, mark, in_place.unwrap_or(at))?;
            offset += mark.len();
        }
        self.end_row(at)
    }

    fn is_number_of(&self, text: &str, cell: usize) -> bool {
        (0..2).any(|first| self.counts_from[first] && text == (cell + first).to_string())
    }

    #[inline]
    fn push(&mut self, symbol: Option<Symbol>, text: &str, at: &'t str) -> Result<()> {
        let cell = self.symbols.len();
        let symbol = match symbol {
            _ if cell == MAX_SIDE * MAX_SIDE => return Err(too_large(at)),
            Some(symbol) => symbol,
            None if self.is_number_of(text, cell) => Symbol::Numbered,
            None => return Err(no_mark(text, at)),
        };
        if symbol.is_number() && self.counts_from != [false; 2] {
            let number = text.parse();
            self.counts_from =
                [0, 1].map(|first| self.counts_from[first] && number == Ok(cell + first));
        }
        self.first_seen[symbol as usize].get_or_insert(at);
        self.symbols.push(symbol);
        Ok(())
    }

    fn end_row(&mut self, at: &str) -> Result<()> {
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

    /// Whether the rows are square, or the size that was given.
    pub fn fits(&self) -> bool {
        self.size.fitted(self.options.size).is_some()
    }

    pub fn finish(self, text: &str) -> Result<Drawing> {
        let numbers = self.meaning_of_numbers()?;
        let cell = |symbol| match symbol {
            Symbol::X => Cell::X,
            Symbol::O => Cell::O,
            Symbol::Empty | Symbol::Blank | Symbol::Numbered => Cell::Empty,
            Symbol::Zero => numbers[0],
            Symbol::One => numbers[1],
            Symbol::Two | Symbol::MinusOne => numbers[2],
        };
        let zero_is_empty = numbers[0] == Cell::Empty && self.first_of(&[Symbol::Zero]).is_some();
        Ok(Drawing {
            size: self.shape(text)?,
            spells_empty: zero_is_empty || self.first_of(&[Symbol::Empty]).is_some(),
            numbers_empty: numbers == [Cell::Empty; 3]
                && self.symbols.iter().any(|symbol| symbol.is_number()),
            cells: self.symbols.into_iter().map(cell).collect(),
        })
    }

    fn first_of(&self, symbols: &[Symbol]) -> Option<&'t str> {
        symbols
            .iter()
            .find_map(|&symbol| self.first_seen[symbol as usize])
    }

    /// What 0, 1 and 2 stand for. Refuses every mix of marks that has two readings.
    pub fn meaning_of_numbers(&self) -> Result<[Cell; 3]> {
        use Symbol::*;
        let unclear = |at, why| {
            Err(Fault::quoting(
                at,
                format_args!("{why}; --marks settles it"),
            ))
        };
        let has_letters = self.first_of(&[X, O]).is_some();
        let has_empty = self.first_of(&[Empty, Blank]).is_some();
        let numbered = self.first_of(&[Numbered]);
        if self.counts_from != [false; 2]
            && (has_letters || numbered.is_some())
            && !has_empty
            && self.fits()
        {
            return Ok([Cell::Empty; 3]);
        }
        if let Some(at) = numbered {
            return Err(no_mark(at, at));
        }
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
        let (found, wanted) = (self.size, self.options.size);
        let (cells, fitted) = (found.cells(), found.fitted(wanted));
        if let Some(gap) = self.gap.filter(|_| fitted.is_none()) {
            return Err(Fault::new(gap, "an empty line splits the board"));
        }
        let size = fitted.unwrap_or(found);
        let is_square_number = |number: usize| number >= 9 && number.isqrt().pow(2) == number;
        let problem = match (fitted, wanted) {
            _ if cells == 0 => NO_BOARD.into(),
            (Some(_), Some(_)) => return Ok(size),
            (None, Some(wanted)) if found.height == 1 => format!(
                "there are {cells} cells, but the board has {}",
                wanted.cells()
            ),
            (None, Some(wanted)) => format!("the board is {found}, not {wanted}"),
            (None, None) if found.height == 1 => format!(
                "{cells} cells make no square; --size gives the shape, up to {MAX_SIDE} a side"
            ),
            _ if self.options.has_k => return Ok(size),
            (None, None) if is_square_number(found.width) => {
                let evidence = format_args!("each row has a board's {} cells", found.width);
                return Err(Fault::many_boards(text, evidence));
            }
            (None, None) => format!("a {found} board needs -k, if that is its size"),
            _ if size.width < 3 => {
                format!("the board is {size}, and a side under 3 needs --size or -k")
            }
            _ => return Ok(size),
        };
        Err(Fault::new(text, problem))
    }
}

fn no_mark(text: &str, at: &str) -> Fault {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Fault::new(at, "these bytes are not UTF-8");
    }
    Fault::new(
        at,
        format_args!(
            "'{}' is no mark; --marks names other symbols",
            excerpt(text, 24)
        ),
    )
}

pub fn too_large(at: &str) -> Fault {
    Fault::new(
        at,
        format_args!("a side is over the limit of {MAX_SIDE} cells"),
    )
}
