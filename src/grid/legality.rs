//! Whether a game can reach a board.

use super::Grid;
use super::winner::Facts;
use crate::engine::bitboard::{BitboardJob, load_u64};
use crate::engine::dead_draw::{Gap, Unfinished};
use crate::engine::facts;
use crate::engine::facts::{FLOATING, PLAYED_ON};
use crate::engine::method::Method;
use crate::engine::row_bits::RowBitsJob;
use crate::types::MAX_SIDE;
use crate::variants::renju::Stones;
use crate::{Cell, Illegal, Line, Position, Standing, Status};

impl Grid<'_> {
    /// Whose turn it is or how the game ended, if some game reaches the board. It takes time linear
    /// in the cells, no heap, and under 32 KB of stack in an optimised build.
    ///
    /// No piece may float, the counts must fit whoever moved first, at most one player may have a
    /// line, that player must have moved last, and one cell must lie in every winning window of k
    /// cells. Under gravity that cell must be the top of its column. Then, under gravity, exact
    /// length or renju, a search looks for an order of moves.
    ///
    /// # The limit
    ///
    /// Connect four is always decided, and so is any board of up to 16 cells. On others the search
    /// may take 8,192 steps for each of the first 2,048 cells, 64 more for every cell, and 256 for
    /// every mark. A step is about one read of a cell. Under exact length without gravity, each
    /// player may have 2,048 marks in runs longer than k. Past either limit the answer is
    /// [`Illegal::Undecided`].
    ///
    /// # Errors
    ///
    /// The first [`Illegal`] reason that applies.
    ///
    /// ```
    /// # use noughts::{Grid, Illegal, Rules};
    /// let rules = Rules::square(2)?.with_gravity();
    /// assert_eq!(Grid::from_bytes(rules, &[1, 0, 0, 2])?.status(), Err(Illegal::Floating));
    /// // X moves first, so X's only piece cannot lie on O's.
    /// assert_eq!(Grid::from_bytes(rules, &[1, 0, 2, 0])?.status(), Err(Illegal::Unreachable));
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
    #[inline]
    pub fn standing(self) -> Standing {
        match self.rules.limits_order() {
            true => self.searched_standing(),
            false => self.composed_standing(),
        }
    }

    /// An order of moves that plays this board from an empty one, as a proof that a game reaches
    /// it. Needs the `alloc` feature.
    ///
    /// # Errors
    ///
    /// The same as [`status`](Self::status).
    ///
    /// ```
    /// # use noughts::{Game, Grid, Rules};
    /// let cells = [
    ///     0, 0, 2,
    ///     2, 1, 1,
    /// ];
    /// let grid = Grid::from_bytes(Rules::new(3, 2, 3)?.with_gravity(), &cells)?;
    /// let moves = grid.find_moves()?;
    /// assert_eq!(Game::from_moves(grid.rules(), moves)?.grid(), grid);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "alloc")]
    pub fn find_moves(self) -> Result<alloc::vec::Vec<usize>, Illegal> {
        const OPEN: usize = usize::MAX;
        self.composed_standing().into_result()?;
        let mut moves = alloc::vec![OPEN; self.count_marks().iter().sum()];
        self.find_order(&mut moves)?;
        // The turns that the search left open take the other marks, in reading order.
        let mut spare = self.cells.to_vec();
        for &cell in moves.iter().filter(|&&cell| cell != OPEN) {
            spare[cell] = Cell::Empty;
        }
        let first = self.rules.first();
        for (parity, player) in [first, first.other()].into_iter().enumerate() {
            let marks = (0..spare.len()).filter(|&cell| spare[cell] == player.mark());
            let turns = moves.iter_mut().skip(parity).step_by(2);
            turns.zip(marks).for_each(|(turn, cell)| *turn = cell);
        }
        Ok(moves)
    }

    /// Whether nobody has won, and no sequence of legal moves lets anybody, as `Game::is_dead_draw`
    /// says. It is false for a board that no game could start from.
    pub fn is_dead_draw(self) -> bool {
        if let Ok(position) = Position::try_from(self) {
            return position.is_dead_draw();
        }
        let status = self
            .unless_black_is_stuck(self.composed_standing())
            .status();
        let empty = self.cells.len() - self.count_marks().iter().sum::<usize>();
        status.is_some_and(|status| self.is_dead_draw_given(status, empty))
    }

    pub(crate) fn is_dead_draw_given(self, status: Status, empty: usize) -> bool {
        /// The buffer's size is a parameter, so that the usual games do not clear 16 KB of stack.
        #[inline(never)]
        fn is_dead<const MAX_GAPS: usize>(game: Unfinished<'_>) -> bool {
            game.is_dead(&mut [Gap::default(); MAX_GAPS])
        }
        let (Grid { rules, cells }, Status::ToMove(mover)) = (self, status) else {
            return status == Status::Draw;
        };
        let game = Unfinished {
            rules,
            cells,
            mover,
            empty,
        };
        match rules.k() {
            ..=16 => is_dead::<16>(game),
            _ => is_dead::<MAX_SIDE>(game),
        }
    }

    /// The standing without a search for an order of moves, as for a composed position.
    pub(crate) fn composed_standing(self) -> Standing {
        match self.as_board() {
            Some(board) if self.rules.method() == Method::Tables => {
                crate::standing(board.code(), self.rules.first())
            }
            _ => facts::standing(self.rules, self.facts()),
        }
    }

    /// The status of a game that starts from this board.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn starting_status(self) -> Result<Status, Illegal> {
        self.unless_black_is_stuck(self.composed_standing())
            .into_result()
    }

    /// Under renju, the game is drawn if every move that is left to Black is a foul.
    #[inline(never)]
    pub(crate) fn unless_black_is_stuck(self, standing: Standing) -> Standing {
        match Stones::new(self.rules, self.cells) {
            Some(stones) if standing == Standing::XToMove && self.black_is_stuck(&stones) => {
                Standing::Draw
            }
            _ => standing,
        }
    }

    pub(crate) fn black_is_stuck(self, stones: &Stones) -> bool {
        (0..self.cells.len()).all(|cell| !self.is_open(cell) || stones.foul(cell).is_some())
    }

    /// Whether the cell is empty, and under gravity supported.
    #[inline(always)]
    pub(crate) fn is_open(self, cell: usize) -> bool {
        let is_empty = |cell| self.cells.get(cell) == Some(&Cell::Empty);
        is_empty(cell) && !(self.rules.has_gravity() && is_empty(cell + self.rules.width()))
    }

    #[inline]
    pub(crate) fn facts(self) -> u8 {
        match self.rules.method() {
            Method::Tables | Method::WinnerTable | Method::Bitboards => {
                BitboardJob::run_brief(Facts(self.cells), self.rules)
            }
            Method::RowBits | Method::Scan if self.has_floating_piece() => FLOATING,
            Method::RowBits => RowBitsJob::run_brief(Facts(self.cells), self.rules),
            Method::Scan => self.facts_by_scan(),
        }
    }

    /// The facts of a board with no floating piece.
    #[inline(never)]
    fn facts_by_scan(self) -> u8 {
        let found = self.scan(true);
        let facts = facts::of_counts(self.rules, self.count_marks()) | found.winner() as u8;
        let lines = found.lines().unwrap_or_default();
        let is_played_on =
            facts::is_a_win(self.rules, facts) && self.last_moves(&lines).next().is_none();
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

    /// The cells that could each have made all these lines at once.
    pub(super) fn last_moves(self, lines: &[Option<Line>; 4]) -> impl Iterator<Item = usize> {
        let k = self.rules.k();
        let is_covered = move |cell: usize| {
            let above = cell.checked_sub(self.rules.width());
            self.rules.has_gravity() && above.is_some_and(|above| self.cells[above] != Cell::Empty)
        };
        // A cell is in every window of a line if fewer than k cells lie on either side of it.
        let completes = move |cell, line: &Line| {
            line.steps_to(cell)
                .is_some_and(|(before, after)| before.max(after) < k)
        };
        let cells = lines[0].into_iter().flat_map(Line::cells);
        cells.filter(move |&cell| {
            !is_covered(cell) && lines.iter().flatten().all(|line| completes(cell, line))
        })
    }

    /// How many marks X and O have.
    pub(super) fn count_marks(self) -> [usize; 2] {
        const LOW_BITS: u64 = 0x0101_0101_0101_0101;
        // This is a SWAR count of eight cells at a time, each in its own byte. The bytes' sum must
        // fit in one byte, so a group has at most 255 cells.
        const GROUP: usize = 255 / 8;
        let (eights, rest) = self.cells.as_chunks::<8>();
        [Cell::X, Cell::O].map(|mark| {
            let ones = |eight: &[Cell; 8]| load_u64(*eight) >> (mark as u8 - 1) & LOW_BITS;
            let count = |group: &[[Cell; 8]]| {
                group.iter().map(ones).sum::<u64>().wrapping_mul(LOW_BITS) >> 56
            };
            eights.chunks(GROUP).map(count).sum::<u64>() as usize
                + rest.iter().filter(|&&cell| cell == mark).count()
        })
    }
}

/// A fold vectorises, where `any` would not.
#[inline(always)]
fn any_floats(upper: &[Cell], lower: &[Cell]) -> bool {
    let floats = |(&cell, &beneath)| (cell != Cell::Empty) & (beneath == Cell::Empty);
    upper
        .iter()
        .zip(lower)
        .map(floats)
        .fold(false, |any, floats| any | floats)
}
