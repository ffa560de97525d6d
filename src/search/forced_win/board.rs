//! A board that lists each player's open windows by their number of gaps.
//!
//! A move appends the windows that it brings nearer to full, and undoing it removes them. An entry
//! that a later mark has outdated stays in its list, and is skipped when it is read. So nothing is
//! kept for each cell but its mark, and a move costs the same on any size of board.

use crate::engine::rng::{key_of, mix};
use crate::engine::walk::{Direction, wins_through};
use crate::variants::renju::Stones;
use crate::{Cell, Game, Grid, Player, Rules};
use alloc::vec;
use alloc::vec::Vec;

#[derive(Clone, Copy)]
struct Window {
    start: u32,
    stride: u32,
}

#[derive(Clone)]
pub struct Board {
    pub rules: Rules,
    pub mover: Player,
    /// The Zobrist hash of the rules and the marks.
    pub key: u64,
    /// How many cells are empty.
    pub empty: usize,
    cells: Vec<Cell>,
    /// The empty cells in each column. It is empty without gravity.
    room: Vec<u16>,
    stones: Option<Stones>,
    /// Entry `g - 1` has each player's windows with `g` gaps.
    windows: Vec<[Vec<Window>; 2]>,
    /// The entry of `windows` that each window was appended to, and where each move's part begins.
    log: Vec<u16>,
    log_starts: Vec<usize>,
}

impl Board {
    /// It lists the windows that have a mark and at most `max_gaps` gaps.
    pub fn new(game: &Game, mover: Player, max_gaps: usize) -> Board {
        let (rules, cells) = (game.rules(), game.grid().cells());
        let room = |column| {
            game.landing(column)
                .map_or(0, |cell| rules.locate(cell).0 as u16 + 1)
        };
        let mut board = Board {
            rules,
            mover,
            key: mix(rules.to_bits()),
            empty: cells.len(),
            cells: cells.to_vec(),
            room: (0..rules.width())
                .filter(|_| rules.has_gravity())
                .map(room)
                .collect(),
            stones: Stones::new(rules, cells),
            windows: vec![Default::default(); max_gaps.min(rules.k() - 1)],
            log: Vec::new(),
            log_starts: Vec::new(),
        };
        for (cell, mark) in cells.iter().enumerate() {
            if let Some(player) = mark.player() {
                board.key ^= key_of(cell, player);
                board.empty -= 1;
            }
        }
        for direction in Direction::fitting(rules) {
            for (start, len) in direction.lines(rules) {
                board.list_windows(Player::X, start, direction, len);
                board.list_windows(Player::O, start, direction, len);
                board.log.clear();
            }
        }
        board
    }

    /// Slides a window along `len` cells, and lists it wherever it is open and nearly full.
    fn list_windows(&mut self, player: Player, first: usize, direction: Direction, len: usize) {
        let (k, stride) = (self.rules.k(), direction.stride(self.rules));
        // One of the other player's marks outweighs any number of the player's own.
        let mut weights = [0, 1 << 16, 1 << 16];
        weights[player.mark() as usize] = 1;
        let mut marks: usize = 0;
        for last in 0..len {
            marks += weights[self.cells[first + last * stride] as usize];
            let Some(start) = (last + 1)
                .checked_sub(k)
                .map(|steps| first + steps * stride)
            else {
                continue;
            };
            let entry = (k - 1).wrapping_sub(marks);
            if let Some(lists) = self.windows.get_mut(entry) {
                lists[player as usize].push(Window {
                    start: start as u32,
                    stride: stride as u32,
                });
                self.log.push(entry as u16);
            }
            marks -= weights[self.cells[start] as usize];
        }
    }

    /// Whether the windows with this many gaps are listed.
    pub fn lists(&self, gaps: usize) -> bool {
        gaps <= self.windows.len()
    }

    /// Visits the gaps of each of the player's open windows that has this many.
    #[inline]
    pub fn each_gap(&self, player: Player, gaps: usize, mut visit: impl FnMut(usize)) {
        for window in self
            .windows
            .get(gaps - 1)
            .map_or(&[][..], |lists| &lists[player as usize])
        {
            let cells = (0..self.rules.k())
                .map(|step| window.start as usize + step * window.stride as usize);
            let empty = cells.filter(|&cell| self.cells[cell] == Cell::Empty);
            if empty.clone().count() == gaps {
                empty.for_each(&mut visit);
            }
        }
    }

    /// Up to two different cells where the player could win at once.
    pub fn winning_moves(&self, player: Player) -> [Option<usize>; 2] {
        let mut found = [None; 2];
        self.each_gap(player, 1, |cell| {
            let is_exact = self.rules.is_exact_for(player);
            if self.is_open(cell)
                && found[0] != Some(cell)
                && (!is_exact || wins_through(self.rules, &self.cells, cell, player.mark()))
            {
                found = [Some(cell), found[0]];
            }
        });
        found
    }

    pub fn is_open(&self, cell: usize) -> bool {
        let (rules, cells) = (self.rules, &self.cells[..]);
        Grid { rules, cells }.is_open(cell)
    }

    /// The open cell that an action takes: a column under gravity, and otherwise a cell.
    pub fn cell_of(&self, action: usize) -> Option<usize> {
        match self.room.get(action) {
            Some(room) => Some(usize::from(room.checked_sub(1)?) * self.rules.width() + action),
            None => Some(action).filter(|&cell| self.is_open(cell)),
        }
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = usize> {
        let open = (0..self.rules.action_count()).filter_map(|action| self.cell_of(action));
        open.filter(|&cell| !self.is_foul(cell))
    }

    /// Whether the mover is Black in renju.
    pub fn has_fouls(&self) -> bool {
        self.stones.is_some() && self.mover == Player::X
    }

    pub fn is_foul(&self, cell: usize) -> bool {
        self.has_fouls()
            && self
                .stones
                .as_ref()
                .is_some_and(|stones| stones.foul(cell).is_some())
    }

    /// Whether the mover may play here only because a three is false, which a far stone can change.
    pub fn rests_on_a_false_three(&self, cell: usize) -> bool {
        let mut has_recursed = false;
        if let Some(stones) = self.stones.as_ref().filter(|_| self.has_fouls()) {
            stones.foul_noting(cell, &mut |_| has_recursed = true);
        }
        has_recursed
    }

    /// Marks an open cell for the mover, or passes.
    pub fn play(&mut self, cell: Option<usize>) {
        if let Some(cell) = cell {
            self.toggle(cell, self.mover.mark(), -1);
            self.log_starts.push(self.log.len());
            for direction in Direction::fitting(self.rules) {
                let (before, after) = direction.room(self.rules, cell);
                let [before, after] = [before, after].map(|room| room.min(self.rules.k() - 1));
                let first = cell - before * direction.stride(self.rules);
                self.list_windows(self.mover, first, direction, before + 1 + after);
            }
        }
        self.mover = !self.mover;
    }

    pub fn undo(&mut self, cell: Option<usize>) {
        self.mover = !self.mover;
        if let Some(cell) = cell {
            self.toggle(cell, Cell::Empty, 1);
            for entry in self.log.drain(self.log_starts.pop().unwrap_or(0)..) {
                self.windows[usize::from(entry)][self.mover as usize].pop();
            }
        }
    }

    fn toggle(&mut self, cell: usize, mark: Cell, change_in_empty: i16) {
        self.cells[cell] = mark;
        self.key ^= key_of(cell, self.mover);
        self.empty = self.empty.wrapping_add_signed(change_in_empty.into());
        if self.rules.has_gravity() {
            let room = &mut self.room[self.rules.locate(cell).1];
            *room = room.wrapping_add_signed(change_in_empty);
        }
        if let Some(stones) = &mut self.stones {
            stones.toggle(cell, self.mover);
        }
    }
}
