//! The error for a number that is no board.

use core::error::Error;
use core::fmt;

/// A 3×3 code of 19,683 or more.
///
/// It has no payload, so that the result of [`has_won`](crate::has_won) is one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct InvalidCode;

impl fmt::Display for InvalidCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("invalid code: 3×3 codes run from 0 to 19682")
    }
}

impl Error for InvalidCode {}
