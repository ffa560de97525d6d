//! A game's marks on more than 64 cells. It allocates all its memory when it is made.

mod bit_lines;
mod moves;
mod playout;
pub mod scan;
mod tactical;
mod window_counts;

use crate::engine::fallible::{try_box, try_filled, try_with_capacity};
use crate::engine::rng::key_of;
use crate::engine::scan::has_window_without;
use crate::engine::walk::wins_through;
use crate::variants::renju::Stones;
use crate::{Cell, Grid, Player, Rules};
use alloc::alloc::{Layout, handle_alloc_error};
use alloc::boxed::Box;
use alloc::collections::TryReserveError;
use alloc::vec::Vec;
use bit_lines::BitLines;
use window_counts::WindowCounts;

/// An incremental index of the marks, which rules out nearly every move that does not win.
#[derive(Clone)]
enum Lines {
    WindowCounts(Box<[WindowCounts; 2]>),
    Bits(BitLines),
    /// Renju's lines rule nothing out, but are needed to find fouls.
    Renju(Box<[Stones; 1]>),
}

pub struct Large {
    rules: Rules,
    cells: Vec<Cell>,
    lines: Lines,
    history: Vec<u32>,
    /// How many cells were empty when the history began.
    longest_history: usize,
    /// The empty cells in each column. It is empty without gravity.
    room: Vec<u16>,
    /// 2⁴⁰ / width, rounded up, with which `locate` avoids a division.
    width_reciprocal: u64,
    /// The Zobrist hash.
    key: u64,
}

impl Large {
    // This and `clone` are inline, so that only programs which use them get their unwinding tables.
    #[inline]
    pub fn new(rules: Rules) -> Large {
        Large::try_new(rules).unwrap_or_else(|_| handle_alloc_error(Layout::new::<Large>()))
    }

    #[inline]
    pub fn try_new(rules: Rules) -> Result<Large, TryReserveError> {
        let falling_columns = if rules.has_gravity() {
            rules.width()
        } else {
            0
        };
        Ok(Large {
            rules,
            history: try_with_capacity(rules.cell_count())?,
            cells: try_filled(Cell::Empty, rules.cell_count())?,
            lines: if let Some(stones) = Stones::new(rules, &[]) {
                Lines::Renju(try_box([stones])?)
            } else if WindowCounts::suits(rules) {
                Lines::WindowCounts(try_box([WindowCounts::EMPTY; 2])?)
            } else {
                Lines::Bits(BitLines::try_new(rules)?)
            },
            longest_history: rules.cell_count(),
            room: try_filled(rules.height() as u16, falling_columns)?,
            width_reciprocal: (1_u64 << 40).div_ceil(rules.width() as u64),
            key: 0,
        })
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    #[inline(always)]
    pub fn stones(&self) -> Option<&Stones> {
        match &self.lines {
            Lines::Renju(stones) => Some(&stones[0]),
            _ => None,
        }
    }

    /// Whether renju forbids this cell to this player.
    #[inline(always)]
    pub fn is_forbidden(&self, cell: usize, player: Player) -> bool {
        (self.stones()).is_some_and(|stones| player == Player::X && stones.foul(cell).is_some())
    }

    /// Whether Black would have no move but a foul.
    pub fn black_is_stuck(&self) -> bool {
        let (rules, cells) = (self.rules, self.cells());
        (self.stones()).is_some_and(|stones| Grid { rules, cells }.black_is_stuck(stones))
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
        let (rules, cells) = (self.rules, &self.cells[..]);
        Grid { rules, cells }.is_open(cell)
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.history.len() == self.longest_history
    }

    pub fn empty_cells(&self) -> usize {
        self.longest_history - self.history.len()
    }

    /// Where a piece comes to rest in a column that the board has, under gravity.
    #[inline]
    pub fn landing(&self, column: usize) -> Option<usize> {
        let row = self.room[column].checked_sub(1)?;
        Some(usize::from(row) * self.rules.width() + column)
    }

    /// Marks an open cell, and returns whether that wins.
    #[inline(always)]
    pub fn play(&mut self, cell: usize, player: Player) -> bool {
        self.history.push(cell as u32);
        self.key ^= key_of(cell, player);
        self.put(cell, player) && (self.counts_decide() || self.wins(cell, player))
    }

    /// Whether a window that counts five is always a win.
    #[inline]
    fn counts_decide(&self) -> bool {
        matches!(self.lines, Lines::WindowCounts(_)) && !self.rules.has_exact_length()
    }

    /// As `play`, for a valid column under gravity. `None` if the column is full.
    #[inline]
    pub fn play_column(&mut self, column: usize, player: Player) -> Option<bool> {
        Some(self.play(self.landing(column)?, player))
    }

    #[inline]
    pub fn undo(&mut self) -> Option<(usize, Player)> {
        let cell = self.history.pop()? as usize;
        let player = self.take(cell)?;
        self.key ^= key_of(cell, player);
        Some((cell, player))
    }

    /// The row and column of a cell. The rounding error is under 2²⁴ / 2⁴⁰ of a row, which is less
    /// than one cell of the widest, so the result is exact.
    #[inline(always)]
    fn locate(&self, cell: usize) -> (usize, usize) {
        let row = ((cell as u64 * self.width_reciprocal) >> 40) as usize;
        (row, cell - row * self.rules.width())
    }

    /// Returns false if the mark cannot have made a line.
    #[inline(always)]
    fn put(&mut self, cell: usize, player: Player) -> bool {
        let place @ (_, column) = self.locate(cell);
        self.cells[cell] = player.mark();
        if let Some(room) = self.room.get_mut(column) {
            *room -= 1;
        }
        match &mut self.lines {
            Lines::WindowCounts(fives) => fives[player as usize].add(place).1,
            Lines::Bits(bits) => bits.toggle(place, player),
            Lines::Renju(stones) => {
                stones[0].toggle(cell, player);
                true
            }
        }
    }

    #[inline(always)]
    fn take(&mut self, cell: usize) -> Option<Player> {
        let player = core::mem::take(&mut self.cells[cell]).player()?;
        let place @ (_, column) = self.locate(cell);
        if let Some(room) = self.room.get_mut(column) {
            *room += 1;
        }
        match &mut self.lines {
            Lines::WindowCounts(fives) => fives[player as usize].remove(place),
            Lines::Bits(bits) => drop(bits.toggle(place, player)),
            Lines::Renju(stones) => stones[0].toggle(cell, player),
        }
        Some(player)
    }

    /// Whether the player's mark in this cell, which may be there already, is in a line.
    #[cold]
    fn wins(&self, cell: usize, player: Player) -> bool {
        match &self.lines {
            Lines::WindowCounts(_) | Lines::Renju(_) => {
                wins_through(self.rules, &self.cells, cell, player.mark())
            }
            Lines::Bits(bits) => bits.wins(self.rules, self.locate(cell), player),
        }
    }

    #[inline]
    pub fn would_win(&self, cell: usize, player: Player) -> bool {
        let may_win = |place| match &self.lines {
            Lines::WindowCounts(fives) => fives[player as usize].has_four_through(place),
            Lines::Bits(bits) => bits.may_win(place, player),
            Lines::Renju(_) => true,
        };
        self.cells.get(cell) == Some(&Cell::Empty)
            && may_win(self.locate(cell))
            && self.wins(cell, player)
    }

    pub fn has_open_stretch(&self, player: Player) -> bool {
        has_window_without(self.rules, &self.cells, player.other().mark())
    }

    pub fn key(&self) -> u64 {
        self.key
    }
}

impl Clone for Large {
    #[inline]
    fn clone(&self) -> Large {
        // A derived clone would lose the spare capacity, and then `play` would allocate.
        let mut history = Vec::with_capacity(self.cells.len());
        history.extend_from_slice(&self.history);
        Large {
            cells: self.cells.clone(),
            lines: self.lines.clone(),
            history,
            room: self.room.clone(),
            ..*self
        }
    }

    #[inline]
    fn clone_from(&mut self, source: &Large) {
        match (&mut self.lines, &source.lines) {
            (Lines::WindowCounts(fives), Lines::WindowCounts(theirs))
                if self.rules == source.rules =>
            {
                **fives = **theirs
            }
            (Lines::Bits(bits), Lines::Bits(theirs)) if self.rules == source.rules => {
                bits.copy_from(theirs)
            }
            (Lines::Renju(stones), Lines::Renju(theirs)) if self.rules == source.rules => {
                stones.clone_from(theirs)
            }
            _ => return *self = source.clone(),
        }
        self.cells.copy_from_slice(&source.cells);
        self.room.copy_from_slice(&source.room);
        self.history.clone_from(&source.history);
        (self.longest_history, self.key) = (source.longest_history, source.key);
    }
}
