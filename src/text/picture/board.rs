//! The board that a picture shows.

use crate::text::size::Size;
use crate::text::statements::Statements;
use crate::types::write_rows;
use crate::{Cell, Grid, GridError, PartialRules, Rules, RulesError};
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

/// A board read from text, which owns its cells. It has a size, but no rules yet.
///
/// `parse` reads a square board in the usual marks, and [`PictureReader`](super::PictureReader) any
/// other. `Display` writes `XO./.X./O.X`, and `{:#}` draws the grid.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(super) size: Size,
    pub(super) cells: Vec<Cell>,
    /// Few pictures state anything, so this is boxed to keep the others small.
    pub(super) stated: Option<Box<Statements>>,
}

impl Picture {
    /// How many columns it has: 1 to 4,096.
    pub fn width(&self) -> usize {
        self.size.width
    }

    /// How many rows it has: 1 to 4,096.
    pub fn height(&self) -> usize {
        self.size.height
    }

    /// The cells, row by row from the top left.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// What its title and caption state, such as `O to move` or `k: 4`, if they state anything.
    pub fn statements(&self) -> Option<&Statements> {
        self.stated.as_deref()
    }

    /// The rules that the picture states or implies, together with those that the caller gave.
    ///
    /// # Errors
    ///
    /// As for [`Statements::rules_of_board`].
    pub fn rules(&self, given: PartialRules) -> Result<Rules, RulesError> {
        let stated = self.statements().copied().unwrap_or_default();
        stated.rules_of_board((self.width(), self.height()), &self.cells, given)
    }

    /// The board under these rules.
    ///
    /// # Errors
    ///
    /// [`GridError`] if the rules are for another width or height, or disagree with what it states.
    pub fn grid(&self, rules: Rules) -> Result<Grid<'_>, GridError> {
        if Size::of(rules) != self.size {
            return Err(GridError::OtherShape {
                width: self.width(),
                height: self.height(),
            });
        }
        if self.stated.is_some() {
            self.rules(rules.into()).map_err(GridError::OtherRules)?;
        }
        Grid::new(rules, &self.cells)
    }

    /// The board rotated 90° anticlockwise. That corrects one whose cells were listed up each
    /// column, from the bottom left.
    ///
    /// ```
    /// # use noughts::text::Picture;
    /// // XO.      ...
    /// // X..  to  O..
    /// // ...      XX.
    /// let listed: Picture = "XO./X../...".parse()?;
    /// assert_eq!(listed.turned_left().to_string(), ".../O../XX.");
    /// # Ok::<(), noughts::text::TextError>(())
    /// ```
    #[must_use]
    pub fn turned_left(&self) -> Picture {
        let Size { width, height } = self.size;
        let column = |column| self.cells[column..].iter().step_by(width).copied();
        Picture {
            size: Size::new(height, width),
            cells: (0..width).rev().flat_map(column).collect(),
            stated: self.stated.clone(),
        }
    }
}

/// Pictures are equal if they show the same board, however each was written.
impl PartialEq for Picture {
    fn eq(&self, other: &Picture) -> bool {
        self.size == other.size && self.cells == other.cells
    }
}

impl Eq for Picture {}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, &self.cells, self.size.width)
    }
}
