//! What a kernel provides.

use super::Marks;
use crate::{Player, Standing, Winner};

/// Each operation takes two slices of one length, which is at least `block`. It may be called
/// only if `is_supported` returned true.
pub struct Backend {
    pub name: &'static str,
    pub is_supported: fn() -> bool,
    /// How many boards it handles at a time.
    pub block: usize,
    /// What takes a shorter batch. It runs on every CPU that this one does.
    pub narrower: &'static Backend,
    /// Says whether every code was valid.
    pub winners: unsafe fn(&[u16], &mut [Winner]) -> bool,
    pub standings: unsafe fn(&[u16], Player, &mut [Standing]),
    pub encode: unsafe fn(&[[u8; 9]], Marks, &mut [u16]),
}
