//! A caller in another crate, whose assembly is checked.

#[inline(never)]
pub fn judge(code: u16) -> Result<noughts::Winner, noughts::InvalidCode> {
    noughts::has_won(code)
}
