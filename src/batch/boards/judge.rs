//! Judges batches of boards under any rules.

use super::answer::{Answer, BadBoards};
use super::{bitboards, greedy, row_bits};
use crate::batch::{BatchError, Kernel, LengthError, Marks};
use crate::engine::bitboard::{BitboardJob, Bits};
use crate::engine::facts::BAD_BYTE;
use crate::engine::method::Method;
use crate::engine::row_bits::RowBitsJob;
use crate::{Grid, Rules, STATES, Standing, Winner};

/// How many 3×3 boards are encoded at once. Their codes stay in cache until they are judged.
const PIECE: usize = 1024;

impl Rules {
    /// Writes who has a line on each board, as [`Grid::winner`] says. The boards lie end to end, as
    /// bytes: 0 for empty, 1 for X and 2 for O. [`Marks::to_digits`] converts others.
    ///
    /// # Errors
    ///
    /// - [`BatchError::UnequalLengths`]: nothing is written.
    /// - [`BatchError::InvalidBoards`]: those with a byte above 2 get [`Winner::Nobody`], and all
    ///   others are answered.
    ///
    /// ```
    /// use noughts::{Rules, Winner};
    ///
    /// let cells = [
    ///     0, 1, 1, 1,  0, 2, 2, 0,
    ///     1, 2, 1, 2,  0, 0, 0, 0,
    /// ];
    /// let mut winners = [Winner::Both; 2];
    /// Rules::new(4, 2, 3)?.winner_batch(&cells, &mut winners)?;
    /// assert_eq!(winners, [Winner::X, Winner::Nobody]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn winner_batch(self, cells: &[u8], winners: &mut [Winner]) -> Result<(), BatchError> {
        Kernel::best().grid_winner_batch(self, cells, winners)
    }

    /// Writes the standing of each board. The boards lie end to end, as bytes: 0 for empty, 1 for
    /// X and 2 for O. [`Marks::to_digits`] converts others.
    ///
    /// Each is judged as by [`Grid::status`]. One with any other byte is [`Standing::Invalid`], and
    /// affects only its own slot.
    ///
    /// # Errors
    ///
    /// [`LengthError`] unless there is exactly one board for each slot. Nothing is written.
    ///
    /// ```
    /// use noughts::{Rules, Standing::*};
    ///
    /// let cells = [
    ///     1, 1, 1,  2, 2, 0,  0, 0, 0,
    ///     1, 2, 1,  1, 2, 2,  2, 1, 1,
    ///     2, 2, 0,  0, 0, 0,  0, 0, 0,
    /// ];
    /// let mut standings = [Invalid; 3];
    /// Rules::TIC_TAC_TOE.standing_batch(&cells, &mut standings)?;
    /// assert_eq!(standings, [XWon, Draw, WrongCounts]);
    /// # Ok::<(), noughts::LengthError>(())
    /// ```
    #[inline]
    pub fn standing_batch(
        self,
        cells: &[u8],
        standings: &mut [Standing],
    ) -> Result<(), LengthError> {
        Kernel::best().grid_standing_batch(self, cells, standings)
    }
}

impl Kernel {
    /// [`Rules::winner_batch`] on this kernel, with the same errors.
    pub fn grid_winner_batch(
        self,
        rules: Rules,
        cells: &[u8],
        winners: &mut [Winner],
    ) -> Result<(), BatchError> {
        LengthError::check(cells, winners, rules.cell_count())?;
        self.judge(rules, cells, winners).into_result()
    }

    /// [`Rules::standing_batch`] on this kernel, with the same errors.
    pub fn grid_standing_batch(
        self,
        rules: Rules,
        cells: &[u8],
        standings: &mut [Standing],
    ) -> Result<(), LengthError> {
        LengthError::check(cells, standings, rules.cell_count())?;
        if rules.limits_order() {
            self.judge_exactly(rules, cells, standings);
        } else {
            self.judge(rules, cells, standings);
        }
        Ok(())
    }

    /// Judges the boards without searching for an order of moves.
    #[inline(never)]
    pub(super) fn judge<A: Answer>(
        self,
        rules: Rules,
        cells: &[u8],
        answers: &mut [A],
    ) -> BadBoards {
        match rules.method() {
            Method::Tables => self.judge_as_codes(rules, cells, answers),
            Method::WinnerTable if !A::NEEDS_LEGALITY => self.judge_as_codes(rules, cells, answers),
            Method::WinnerTable | Method::Bitboards if answers.len() < bitboards::MIN_BOARDS => {
                one_by_one(rules, cells, answers)
            }
            Method::WinnerTable | Method::Bitboards => {
                bitboards::Boards(cells, answers).run_on(self.0, rules)
            }
            Method::RowBits => row_bits::Boards(cells, answers).run_on(self.0, rules),
            Method::Scan => one_by_one(rules, cells, answers),
        }
    }

    fn judge_as_codes<A: Answer>(self, rules: Rules, cells: &[u8], answers: &mut [A]) -> BadBoards {
        let (mut codes, mut bad) = ([0; PIECE], BadBoards::default());
        let pieces = cells
            .as_chunks()
            .0
            .chunks(PIECE)
            .zip(answers.chunks_mut(PIECE));
        for (piece, (boards, answers)) in pieces.enumerate() {
            let codes = &mut codes[..boards.len()];
            self.encode(boards, Marks::DIGITS, codes);
            if !A::of_codes(self, codes, rules.first(), answers) {
                for (board, &code) in (piece * PIECE..).zip(&*codes) {
                    bad.note(board, u8::from(code >= STATES) * BAD_BYTE);
                }
            }
        }
        bad
    }
}

fn one_by_one<A: Answer>(rules: Rules, cells: &[u8], answers: &mut [A]) -> BadBoards {
    let mut bad = BadBoards::default();
    for (board, (bytes, slot)) in cells
        .chunks_exact(rules.cell_count())
        .zip(answers)
        .enumerate()
    {
        let facts = match Grid::from_bytes(rules, bytes).ok() {
            None => BAD_BYTE,
            Some(grid) if A::NEEDS_LEGALITY => grid.facts(),
            Some(grid) => grid.winner() as u8,
        };
        bad.note(board, facts);
        *slot = A::of(rules, facts);
    }
    bad
}

impl Kernel {
    /// Exact standings, when the order of moves matters. Nearly every board is proved reachable in
    /// bulk, by the greedy pass or by having no overline. Only the rest are searched one by one.
    #[inline(never)]
    pub(super) fn judge_exactly(self, rules: Rules, cells: &[u8], standings: &mut [Standing]) {
        let len = rules.cell_count();
        for (piece, standings) in standings.chunks_mut(bitboards::MAX_STACKED).enumerate() {
            let cells = &cells[piece * bitboards::MAX_STACKED * len..][..standings.len() * len];
            let unproven = match greedy::suits(rules, standings.len()) {
                true => bitboards::Stacked(cells, standings).run_on(self.0, rules),
                false => self.judge_and_flag_unproven(rules, cells, standings),
            };
            for (word, unproven) in unproven.into_iter().enumerate() {
                for board in Bits(unproven).map(|bit| 64 * word + bit) {
                    if let Some(standing) = standings.get_mut(board)
                        && standing.status().is_some()
                        && let Some(grid) =
                            Grid::from_valid_bytes(rules, &cells[board * len..][..len])
                    {
                        *standing = grid.confirm(*standing);
                    }
                }
            }
        }
    }

    #[inline(never)]
    fn judge_and_flag_unproven(
        self,
        rules: Rules,
        cells: &[u8],
        standings: &mut [Standing],
    ) -> bitboards::Unproven {
        self.judge(rules, cells, standings);
        let mut overlines = [Winner::Both; bitboards::MAX_STACKED];
        let overlines = &mut overlines[..standings.len()];
        if let Some(longer) = rules
            .for_overlines()
            .filter(|_| !rules.has_gravity() && !rules.is_renju())
        {
            self.judge(longer, cells, overlines);
        }
        let mut unproven = bitboards::Unproven::default();
        for (board, &winner) in overlines.iter().enumerate() {
            unproven[board / 64] |= u64::from(winner != Winner::Nobody) << (board % 64);
        }
        unproven
    }
}
