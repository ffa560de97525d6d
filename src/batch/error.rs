//! What can be wrong with a batch.

use crate::{InvalidCode, STATES};
use core::{error::Error, fmt};

/// What was wrong with a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BatchError {
    /// The slices differ in length. Nothing was written.
    UnequalLengths {
        /// The length of the input.
        codes: usize,
        /// The length of the output.
        winners: usize,
    },
    /// Some codes were invalid. Their slots hold `Nobody`, and all others were answered.
    InvalidCodes {
        /// The index of the first.
        first: usize,
        /// How many there were.
        count: usize,
    },
}

impl BatchError {
    #[cold]
    pub(super) fn invalid_among(codes: &[u16]) -> BatchError {
        BatchError::InvalidCodes {
            first: codes.iter().take_while(|&&code| code < STATES).count(),
            count: codes.iter().filter(|&&code| code >= STATES).count(),
        }
    }
}

impl fmt::Display for BatchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnequalLengths { codes, winners } => {
                write!(f, "{codes} codes, but room for {winners} winners")
            }
            Self::InvalidCodes { first, count } => {
                write!(
                    f,
                    "{InvalidCode} ({count} in all, the first at index {first})"
                )
            }
        }
    }
}

impl Error for BatchError {}
