//! Refusing the states that plainly no game reaches.

use super::Ultimate;
use crate::{Illegal, Moves, Player, has_line};

impl Ultimate {
    /// The game with these marks, in which any open board may be played.
    pub(super) fn with_marks(self, marks: [[u16; 9]; 2]) -> Ultimate {
        let boards = |holds: &dyn Fn(usize) -> bool| {
            Moves::from_iter((0..9).filter(|&board| holds(board))).mask()
        };
        let won = marks.map(|masks| boards(&|board| has_line(masks[board])));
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
        let count = |player: Player| {
            self.marks[player as usize]
                .iter()
                .map(|mask| mask.count_ones())
                .sum::<u32>()
        };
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
            |&mask: &u16| !has_line(mask) || (0..9).any(|cell| !has_line(mask & !(1 << cell)));
        if has_line(self.won[self.next as usize])
            || !self
                .marks
                .as_flattened()
                .iter()
                .chain(&self.won)
                .all(one_move_won)
        {
            return Err(Illegal::PlayedAfterWin);
        }
        Ok(())
    }

    /// Whether this is the start, or taking back some mark and playing it again leads here.
    pub(super) fn follows_a_move(self) -> bool {
        let last = self.next.other();
        let leads_here = |board: usize, cell: usize| {
            let mut marks = self.marks;
            marks[last as usize][board] ^= 1 << cell;
            Ultimate { next: last, ..self }
                .with_marks(marks)
                .play(board, cell)
                == Ok(self)
        };
        let cells = |board: usize| Moves::from_mask(self.marks[last as usize][board]);
        self == self.with_marks([[0; 9]; 2])
            || (0..9).any(|board| cells(board).iter().any(|cell| leads_here(board, cell)))
    }
}
