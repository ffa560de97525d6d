//! A caller in another crate, whose assembly is checked.

#[inline(never)]
pub fn judge(code: u16) -> Result<noughts::Winner, noughts::InvalidCode> {
    noughts::has_won(code)
}

/// These index tables too, and must have no path to a panic.
#[inline(never)]
pub fn look_ups(board: noughts::Board) -> impl Sized {
    let status = noughts::Position::new(board, noughts::Player::O).map(noughts::Position::status);
    (
        board.winner(),
        status,
        board.empty_cells(),
        board.canonical(),
    )
}
