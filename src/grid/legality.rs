//! Whether a game can reach a board.

use super::Grid;
use super::packed::Facts;
use crate::rows::RowsJob;
use crate::vocabulary::Method;
use crate::vocabulary::facts::{self, FLOATING, PLAYED_ON};
use crate::words::WordsJob;
use crate::{Cell, Illegal, Line, Standing, Status};

impl Grid<'_> {
    /// Whose turn it is or how the game ended, in time linear in the cells.
    ///
    /// A board is legal when no piece floats, the counts fit whoever moved first, at most one
    /// player has a line, that player moved last, and one cell lies in every winning stretch of k.
    /// Under gravity that cell must be the top of its column.
    ///
    /// That test is exact for free placement. With gravity or exact length it never rejects a
    /// board that a game can reach, but it may accept one that no game can.
    ///
    /// # Errors
    ///
    /// The first [`Illegal`] reason that applies.
    ///
    /// ```
    /// # use noughts::{Grid, Illegal, Rules};
    /// let rules = Rules::square(2)?.with_gravity();
    /// assert_eq!(Grid::from_bytes(rules, &[1, 0, 0, 2])?.status(), Err(Illegal::Floating));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn status(self) -> Result<Status, Illegal> {
        self.standing().into_result()
    }

    /// The same as [`status`](Self::status), in one byte. It is never [`Standing::Invalid`].
    ///
    /// ```
    /// # use noughts::{Grid, Rules, Standing};
    /// let grid = Grid::from_bytes(Rules::square(2)?, &[1, 1, 0, 2])?;
    /// assert_eq!(grid.standing(), Standing::XWon);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn standing(self) -> Standing {
        match self.as_board() {
            Some(board) if self.rules.method() == Method::Tables => {
                crate::standing(board.code(), self.rules.first())
            }
            _ => facts::standing(self.rules, self.facts()),
        }
    }

    #[inline]
    pub(crate) fn facts(self) -> u8 {
        match self.rules.method() {
            Method::Tables | Method::WinnerTable | Method::Words => {
                WordsJob::run_brief(Facts(self.cells), self.rules)
            }
            Method::Rows | Method::Scan if self.has_floating_piece() => FLOATING,
            Method::Rows => RowsJob::run_brief(Facts(self.cells), self.rules),
            Method::Scan => self.facts_by_scan(),
        }
    }

    /// The facts of a board with no floating piece.
    #[inline(never)]
    fn facts_by_scan(self) -> u8 {
        let found = self.scan_for_lines();
        let facts = facts::of_counts(self.rules, count_marks(self.cells)) | found.winner() as u8;
        let is_played_on = facts::is_a_win(self.rules, facts)
            && !found
                .lines()
                .is_some_and(|lines| self.one_move_made(&lines));
        facts | (u8::from(is_played_on) * PLAYED_ON)
    }

    #[inline(always)]
    pub(crate) fn has_floating_piece(self) -> bool {
        if !self.rules.has_gravity() {
            return false;
        }
        let (width, cells) = (self.rules.width(), self.cells);
        let (upper, lower) = (&cells[..cells.len() - width], &cells[width..]);
        // The last group overlaps the one before it.
        let (Some(last_upper), Some(last_lower)) =
            (upper.last_chunk::<32>(), lower.last_chunk::<32>())
        else {
            return any_floats(upper, lower);
        };
        let mut groups = upper
            .as_chunks::<32>()
            .0
            .iter()
            .zip(lower.as_chunks::<32>().0);
        any_floats(last_upper, last_lower) || groups.any(|(upper, lower)| any_floats(upper, lower))
    }

    fn one_move_made(self, lines: &[Option<Line>]) -> bool {
        let k = self.rules.k();
        let is_covered = |cell: usize| {
            let above = cell.checked_sub(self.rules.width());
            self.rules.has_gravity() && above.is_some_and(|above| self.cells[above] != Cell::Empty)
        };
        // A cell is in every stretch of a line if fewer than k cells lie on either side of it.
        let completes = |cell, line: &Line| {
            line.steps_to(cell)
                .is_some_and(|(before, after)| before.max(after) < k)
        };
        let could_be_last =
            |cell| !is_covered(cell) && lines.iter().flatten().all(|line| completes(cell, line));
        lines[0].is_some_and(|line| line.cells().any(could_be_last))
    }
}

/// A fold vectorises, where a search would not.
#[inline(always)]
fn any_floats(upper: &[Cell], lower: &[Cell]) -> bool {
    let floats = |(&cell, &beneath)| (cell != Cell::Empty) & (beneath == Cell::Empty);
    upper
        .iter()
        .zip(lower)
        .map(floats)
        .fold(false, |any, floats| any | floats)
}

/// How many marks X and O have.
fn count_marks(cells: &[Cell]) -> [usize; 2] {
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;
    // Eight cells are counted at a time, each in its own byte. So that the sum of those bytes fits
    // in one, a group has at most 255 cells.
    const GROUP: usize = 255 / 8;
    let (eights, rest) = cells.as_chunks::<8>();
    [Cell::X, Cell::O].map(|mark| {
        let ones = |eight: &[Cell; 8]| {
            u64::from_le_bytes(eight.map(u8::from)) >> (mark as u8 - 1) & LOW_BITS
        };
        let count =
            |group: &[[Cell; 8]]| group.iter().map(ones).sum::<u64>().wrapping_mul(LOW_BITS) >> 56;
        eights.chunks(GROUP).map(count).sum::<u64>() as usize
            + rest.iter().filter(|&&cell| cell == mark).count()
    })
}
