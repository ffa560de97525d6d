//! `PictureReader`, and `Picture`'s `FromStr`.

use super::board::Picture;
use super::builder::PictureBuilder;
use super::fields::content;
use super::symbols::{Settings, Symbols};
use super::{brackets, drawing, plain, surround};
use crate::text::error::{Cause, Result, TextError};
use crate::text::lines::without_bom;
use crate::text::size::Size;
use crate::text::statements::Statements;
use alloc::borrow::Cow;
use alloc::boxed::Box;
use core::str::FromStr;

/// Reads [`Picture`]s, given what the caller knows of them. Time and memory are linear in the text.
///
/// ```
/// use noughts::text::PictureReader;
///
/// let reader = PictureReader::new().with_size(4, 2).with_symbols("R,Y,-".parse()?);
/// assert_eq!(reader.read("- Y - -\n- R R -")?.to_string(), ".O../.XX.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PictureReader(Settings);

impl PictureReader {
    /// A reader of square boards, of 3 a side or more, in the usual marks.
    pub fn new() -> PictureReader {
        PictureReader::default()
    }

    /// Reads these symbols in place of the usual ones.
    #[must_use]
    pub fn with_symbols(mut self, symbols: Symbols) -> PictureReader {
        self.0.symbols = symbols;
        self
    }

    /// Reads only boards of this size. Their cells may then stand in one line.
    #[must_use]
    pub fn with_size(mut self, width: usize, height: usize) -> PictureReader {
        self.0.size = Some(Size::new(width, height));
        self
    }

    /// Accepts oblong and tiny boards too, which are otherwise taken for damaged squares.
    #[must_use]
    pub fn with_any_shape(mut self) -> PictureReader {
        self.0.takes_any_shape = true;
        self
    }

    /// Reads one board, with any title or caption around it.
    ///
    /// # Errors
    ///
    /// [`TextError`] if the text is not a board, or could be two different ones.
    pub fn read(&self, text: &str) -> Result<Picture, TextError> {
        let text = without_bom(text);
        if let Some(picture) = plain::text(text, &self.0) {
            return Ok(picture);
        }
        self.read_drawn(text).map_err(|fault| fault.locate(text))
    }

    fn read_drawn(&self, text: &str) -> Result<Picture> {
        let board = surround::without_surround(text, &self.0.symbols);
        let stated = surround::statements(text, board, &self.0.symbols)?;
        let mut settings = Cow::Borrowed(&self.0);
        if let Some(Statements { rules, .. }) = stated {
            let size = rules.size().map(|(width, height)| Size::new(width, height));
            settings.to_mut().size = self.0.size.or(size);
            settings.to_mut().takes_any_shape |= rules.k.is_some();
        }
        let builder = if brackets::holds_list(board) {
            brackets::read(board, &settings)
        } else {
            drawing::read(board, &settings)
        };
        Ok(Picture {
            stated: stated.map(Box::new),
            ..builder?.finish(board)?
        })
    }

    /// Reads a board that is already split into fields, each of which is a cell or a row.
    ///
    /// ```
    /// # use noughts::text::PictureReader;
    /// let fields = ["1", "-1.0", "0", "0", "1", "0", "0", "0", "0"];
    /// assert_eq!(PictureReader::new().read_fields(fields)?.to_string(), "XO./.X./...");
    /// # Ok::<(), noughts::text::TextError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read), but the error's column counts fields.
    pub fn read_fields<'t>(
        &self,
        fields: impl IntoIterator<Item = &'t str, IntoIter: Clone>,
    ) -> Result<Picture, TextError> {
        let fields = fields.into_iter();
        if let Some(picture) = plain::fields(fields.clone(), &self.0) {
            return Ok(picture);
        }
        let Some(first) = fields.clone().next() else {
            return Err(TextError::at(1, 1, Cause::NoBoard));
        };
        let mut builder = PictureBuilder::new(&self.0);
        let added = builder.add_list(first, true, &mut fields.clone().map(|f| content(f).into()));
        added.and_then(|()| builder.finish(first)).map_err(|fault| {
            let is_at = |field| fault.before(field).is_some_and(|part| part != field);
            let index = fields.clone().position(is_at).unwrap_or(0);
            TextError::at(1, index + 1, fault.cause)
        })
    }
}

impl FromStr for Picture {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Picture, TextError> {
        PictureReader::new().read(text)
    }
}
