//! Move generation on more than 64 cells: by row bitboards where they fit, and otherwise by a scan.

use super::Large;
use super::scan::{BoxFilter, Filter, Scan};
use crate::engine::method::Method;
use crate::engine::row_bits::{CellSet, EmptyCells, NearMarks, RowBitsJob, WinningCells};
use crate::game::{CellIter, NearMoves};
use crate::{Player, Rules, Status};

impl Large {
    #[inline]
    pub fn legal_moves(&self, status: Status) -> CellIter<'_> {
        if self.rules.has_gravity() {
            self.scan(Filter::Landing, status)
        } else if self.rules.method() == Method::RowBits {
            self.without_fouls(EmptyCells(&self.cells).run_brief(self.rules), status)
        } else {
            self.scan(Filter::Empty, status)
        }
    }

    #[inline]
    pub fn legal_actions(&self, status: Status) -> CellIter<'_> {
        match self.rules.has_gravity() {
            true => self.scan(Filter::Column, status),
            false => self.legal_moves(status),
        }
    }

    #[inline]
    pub fn winning_cells(&self, player: Player) -> CellIter<'_> {
        if self.rules.method() == Method::RowBits {
            CellIter::of_set(WinningCells(&self.cells, player).run_brief(self.rules))
        } else {
            self.scan(Filter::Winning(player), Status::ToMove(Player::O))
        }
    }

    #[inline]
    pub fn winning_moves(&self, player: Player) -> CellIter<'_> {
        if self.rules.has_gravity() {
            // A winning move is never a foul, so White's legal moves serve for both players.
            self.scan(Filter::WinningLanding(player), Status::ToMove(Player::O))
        } else {
            self.winning_cells(player)
        }
    }

    #[inline(always)]
    pub fn moves_near(&self, status: Status, distance: usize) -> NearMoves<'_> {
        let distance = distance.min(Rules::MAX_SIDE);
        if self.rules.has_gravity() {
            NearMoves(
                self.scan(Filter::NearLanding(distance as u16), status),
                None,
            )
        } else if self.rules.method() == Method::RowBits {
            let cells = NearMarks(&self.cells, distance).run_brief(self.rules);
            NearMoves(self.without_fouls(cells, status), None)
        } else {
            NearMoves(
                self.scan(Filter::Empty, status),
                Some(BoxFilter::new(self, distance)),
            )
        }
    }

    #[inline(always)]
    fn without_fouls(&self, mut cells: CellSet, status: Status) -> CellIter<'_> {
        if self.stones().is_some() {
            self.each_foul(status, &mut |cell| cells.remove(cell));
        }
        CellIter::of_set(cells)
    }

    /// This is out of line, so that other rules pay only for a branch.
    #[cold]
    fn each_foul(&self, status: Status, visit: &mut dyn FnMut(usize)) {
        if let (Some(stones), Status::ToMove(Player::X)) = (self.stones(), status) {
            stones.forbidden().for_each(visit);
        }
    }

    fn scan(&self, filter: Filter, status: Status) -> CellIter<'_> {
        let len = match filter {
            Filter::Empty | Filter::Winning(_) => self.cells.len(),
            _ => self.rules.width(),
        };
        // Renju is scanned only under gravity, and has 15 columns.
        let mut foul_columns = 0;
        self.each_foul(status, &mut |cell| {
            let column = self.locate(cell).1;
            foul_columns |= u16::from(self.landing(column) == Some(cell)) << column;
        });
        CellIter::of_scan(Scan {
            game: self,
            indexes: 0..len,
            filter,
            foul_columns,
        })
    }
}
