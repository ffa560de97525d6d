//! A game's marks on more than 64 cells. All its memory is taken when it is made.

use super::bit_lines::BitLines;
use crate::grid::walk::wins_through;
use crate::random::{Random, number_at};
use crate::{Cell, Grid, Player, Rules, Status};
use alloc::{vec, vec::Vec};

pub struct Large {
    rules: Rules,
    cells: Vec<Cell>,
    lines: BitLines,
    history: Vec<u32>,
    /// How many cells were empty when the history began.
    longest_history: usize,
    /// The empty cells in each column. No entries without gravity.
    room: Vec<u16>,
    /// The XOR of a random number for each mark.
    key: u64,
}

impl Large {
    // Inline, like `clone`, so that their unwinding tables go only into programs that use them.
    #[inline]
    pub fn new(rules: Rules) -> Large {
        let falling_columns = if rules.has_gravity() {
            rules.width()
        } else {
            0
        };
        Large {
            rules,
            cells: vec![Cell::Empty; rules.cell_count()],
            lines: BitLines::new(rules),
            history: Vec::with_capacity(rules.cell_count()),
            longest_history: rules.cell_count(),
            room: vec![rules.height() as u16; falling_columns],
            key: 0,
        }
    }

    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    #[inline]
    pub fn history_len(&self) -> usize {
        self.history.len()
    }

    #[inline]
    pub fn history_at(&self, index: usize) -> usize {
        self.history[index] as usize
    }

    /// Adds a mark of the board that the game begins from.
    #[inline]
    pub fn set_up(&mut self, cell: usize, player: Player) {
        self.put(cell, player);
        self.key ^= key_of(cell, player);
        self.longest_history -= 1;
    }

    #[inline]
    pub fn is_open(&self, cell: usize) -> bool {
        let is_empty = |cell| self.cells.get(cell) == Some(&Cell::Empty);
        is_empty(cell) && !(self.rules.has_gravity() && is_empty(cell + self.rules.width()))
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.history.len() == self.longest_history
    }

    /// Where a piece comes to rest in a column that the board has, under gravity.
    #[inline]
    pub fn landing(&self, column: usize) -> Option<usize> {
        let row = self.room[column].checked_sub(1)?;
        Some(usize::from(row) * self.rules.width() + column)
    }

    /// Marks an open cell, and says whether that wins.
    #[inline(always)]
    pub fn play(&mut self, cell: usize, player: Player) -> bool {
        self.history.push(cell as u32);
        self.key ^= key_of(cell, player);
        // The bits rule out nearly every move that does not win, and a walk settles the rest.
        self.put(cell, player) && self.walk(cell, player)
    }

    #[inline]
    pub fn undo(&mut self) -> Option<(usize, Player)> {
        let cell = self.history.pop()? as usize;
        let player = self.take(cell)?;
        self.key ^= key_of(cell, player);
        Some((cell, player))
    }

    /// Returns false if the mark cannot have made a line.
    #[inline(always)]
    fn put(&mut self, cell: usize, player: Player) -> bool {
        let place @ (_, column) = self.rules.locate(cell);
        self.cells[cell] = player.mark();
        if let Some(room) = self.room.get_mut(column) {
            *room -= 1;
        }
        self.lines.toggle(place, player)
    }

    #[inline(always)]
    fn take(&mut self, cell: usize) -> Option<Player> {
        let player = core::mem::take(&mut self.cells[cell]).player()?;
        let place @ (_, column) = self.rules.locate(cell);
        if let Some(room) = self.room.get_mut(column) {
            *room += 1;
        }
        self.lines.toggle(place, player);
        Some(player)
    }

    #[cold]
    fn walk(&self, cell: usize, player: Player) -> bool {
        wins_through(self.rules, &self.cells, cell, player.mark())
    }

    #[inline]
    pub fn would_win(&self, cell: usize, player: Player) -> bool {
        self.cells.get(cell) == Some(&Cell::Empty)
            && self.lines.may_win(self.rules.locate(cell), player)
            && self.walk(cell, player)
    }

    #[inline]
    pub fn winning_cells(&self, player: Player) -> impl Iterator<Item = usize> + Clone {
        // Unless k is 1, such a cell touches one of the player's marks. That rules most rows out.
        let (width, height) = (self.rules.width(), self.rules.height());
        let is_near_marks = move |row: &usize| {
            let around = &self.cells[row.saturating_sub(1) * width..height.min(row + 2) * width];
            self.rules.k() == 1
                || around.iter().fold(0, |any, &cell| any | cell as u8) & player.mark() as u8 != 0
        };
        let cells = (0..height)
            .filter(is_near_marks)
            .flat_map(move |row| row * width..(row + 1) * width);
        cells.filter(move |&cell| self.would_win(cell, player))
    }

    pub fn has_open_stretch(&self, player: Player) -> bool {
        let (rules, cells) = (self.rules, self.cells());
        Grid { rules, cells }.has_stretch_without(player.other().mark())
    }

    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    #[inline]
    pub fn legal_moves(&self, is_over: bool) -> impl Iterator<Item = usize> + Clone {
        let gravity = self.rules.has_gravity();
        let choices = if gravity {
            self.room.len()
        } else {
            self.cells.len()
        };
        (0..if is_over { 0 } else { choices }).filter_map(move |choice| {
            if gravity {
                self.landing(choice)
            } else {
                (self.cells[choice] == Cell::Empty).then_some(choice)
            }
        })
    }

    /// The history has spare room for exactly the empty cells. Without gravity they are listed
    /// there, and shuffled a move at a time.
    pub fn playout(&mut self, mut mover: Player, mut random: Random) -> Status {
        let start = self.history.len();
        if !self.rules.has_gravity() {
            self.list_empty_cells();
        }
        let (mut status, mut end) = (Status::Draw, start);
        while end < self.longest_history {
            if self.rules.has_gravity() {
                let Some(cell) = self.landing(random.below(self.room.len())) else {
                    continue;
                };
                self.history.push(cell as u32);
            } else {
                let drawn = end + random.below(self.longest_history - end);
                self.history.swap(end, drawn);
            }
            let cell = self.history_at(end);
            end += 1;
            if self.put(cell, mover) && self.walk(cell, mover) {
                status = Status::Won(mover);
                break;
            }
            mover = mover.other();
        }
        for index in start..end {
            self.take(self.history_at(index));
        }
        self.history.truncate(start);
        status
    }

    /// Every cell is written and only an empty one is kept, which needs no unpredictable branch.
    fn list_empty_cells(&mut self) {
        let mut next = self.history.len();
        self.history.resize(self.longest_history, 0);
        for (cell, &mark) in self.cells.iter().enumerate() {
            let Some(slot) = self.history.get_mut(next) else {
                return;
            };
            *slot = cell as u32;
            next += usize::from(mark == Cell::Empty);
        }
    }
}

#[inline]
fn key_of(cell: usize, player: Player) -> u64 {
    number_at(2 * cell + player as usize)
}

impl Clone for Large {
    #[inline]
    fn clone(&self) -> Large {
        // A derived clone would lose the spare room, and then `play` would allocate.
        let mut history = Vec::with_capacity(self.longest_history);
        history.extend_from_slice(&self.history);
        Large {
            cells: self.cells.clone(),
            lines: self.lines.clone(),
            history,
            room: self.room.clone(),
            ..*self
        }
    }
}
