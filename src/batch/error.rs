//! The errors of the batch functions.

use crate::types::impl_error;
use crate::{InvalidCode, STATES};
use core::error::Error;
use core::fmt;

/// What was wrong with a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BatchError {
    /// The input is not exactly one board for each slot. Nothing was written.
    UnequalLengths(LengthError),
    /// Some codes were invalid. Their slots hold `Nobody`, and all others were answered.
    InvalidCodes {
        /// The index of the first.
        first: usize,
        /// How many there were.
        count: usize,
    },
    /// Some boards had a byte above 2. Their slots hold `Nobody`, and all others were answered.
    InvalidBoards {
        /// The index of the first such board.
        first: usize,
        /// How many there were.
        count: usize,
    },
}

impl BatchError {
    #[cold]
    pub(crate) fn invalid_among(codes: &[u16]) -> BatchError {
        BatchError::InvalidCodes {
            first: codes.iter().take_while(|&&code| code < STATES).count(),
            count: codes.iter().filter(|&&code| code >= STATES).count(),
        }
    }
}

impl fmt::Display for BatchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnequalLengths(error) => error.fmt(f),
            Self::InvalidCodes { first, count } => {
                write!(
                    f,
                    "{InvalidCode} ({count} in all, the first at index {first})"
                )
            }
            Self::InvalidBoards { first, count } => write!(
                f,
                "a board has a byte above 2 ({count} in all, the first at index {first})"
            ),
        }
    }
}

impl_error!(BatchError: UnequalLengths);

impl From<LengthError> for BatchError {
    fn from(error: LengthError) -> BatchError {
        BatchError::UnequalLengths(error)
    }
}

/// A batch's input and output differ in how many boards they hold. Nothing was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LengthError {
    input_len: usize,
    output_len: usize,
    items_per_board: usize,
}

impl LengthError {
    #[inline]
    pub(crate) fn check<I, O>(
        input: &[I],
        output: &[O],
        items_per_board: usize,
    ) -> Result<(), LengthError> {
        let (input_len, output_len) = (input.len(), output.len());
        if output_len.checked_mul(items_per_board) == Some(input_len) {
            Ok(())
        } else {
            Err(LengthError {
                input_len,
                output_len,
                items_per_board,
            })
        }
    }

    /// The length of the input: its codes, boards or cells.
    pub const fn input_len(self) -> usize {
        self.input_len
    }

    /// The length of the output.
    pub const fn output_len(self) -> usize {
        self.output_len
    }
}

impl fmt::Display for LengthError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (input, output) = (self.input_len, self.output_len);
        match self.items_per_board {
            1 => write!(f, "{input} boards, but room for {output} answers"),
            each => write!(
                f,
                "{input} cells, at {each} a board, but room for {output} answers"
            ),
        }
    }
}

impl Error for LengthError {}
