//! Refusing the states that plainly no game reaches.

use super::Ultimate;
use super::game::cells_of;
use crate::{Illegal, Moves, Player, has_line};

impl Ultimate {
    /// The game with these marks, in which any open board may be played.
    pub(super) fn with_marks(self, marks: [u128; 2]) -> Ultimate {
        let boards = |holds: &dyn Fn(usize) -> bool| {
            Moves::from_iter((0..9).filter(|&board| holds(board))).mask()
        };
        let won = marks.map(|marks| boards(&|board| has_line(cells_of(marks, board))));
        let marked = Ultimate { marks, won, ..self };
        let open = boards(&|board| marked.empty_cells(board) != 0) & !(won[0] | won[1]);
        let playable = if won.into_iter().any(has_line) {
            0
        } else {
            open
        };
        Ultimate {
            open,
            playable,
            ..marked
        }
    }

    pub(super) fn check_marks(self) -> Result<(), Illegal> {
        let count = |player: Player| self.marks[player as usize].count_ones();
        if !matches!(
            count(self.next.other()).checked_sub(count(self.next)),
            Some(0 | 1)
        ) {
            return Err(Illegal::WrongCounts);
        }
        if self.won[0] & self.won[1] != 0 || self.won.into_iter().all(has_line) {
            return Err(Illegal::BothWon);
        }
        let one_move_won =
            |mask: u16| !has_line(mask) || (0..9).any(|cell| !has_line(mask & !(1 << cell)));
        let boards = (0..9).flat_map(|board| self.marks.map(|marks| cells_of(marks, board)));
        if has_line(self.won[self.next as usize]) || !boards.chain(self.won).all(one_move_won) {
            return Err(Illegal::PlayedAfterWin);
        }
        Ok(())
    }

    /// Whether this is the start, or taking back some mark and playing it again leads here.
    pub(super) fn follows_a_move(self) -> bool {
        let last = self.next.other();
        let leads_here = |board: usize, cell: usize| {
            let mut marks = self.marks;
            marks[last as usize] ^= 1 << (9 * board + cell);
            Ultimate { next: last, ..self }
                .with_marks(marks)
                .play(board, cell)
                == Ok(self)
        };
        let cells = |board: usize| Moves::from_mask(cells_of(self.marks[last as usize], board));
        self == self.with_marks([0; 2])
            || (0..9).any(|board| cells(board).iter().any(|cell| leads_here(board, cell)))
    }
}
