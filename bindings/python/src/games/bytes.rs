//! Boards of any size, end to end with a byte for each cell, so that one call judges them all.

use super::boards::{Boards, Finals, Outcome, Planes, Results, action_count};
use noughts::{Grid, Rules, Winner};

/// Cells are read this many at a time, so the last board has this many spare bytes after it.
const PIECE: usize = 16;

/// 1 is the mark of whoever moves first, and 2 the other's.
#[derive(Clone)]
pub struct Bytes {
    rules: Rules,
    cells: Vec<u8>,
    /// How many marks each board has.
    filled: Vec<u32>,
}

impl Bytes {
    pub fn new(rules: Rules, count: usize) -> Bytes {
        Bytes {
            rules,
            cells: vec![0; count * rules.cell_count() + PIECE],
            filled: vec![0; count],
        }
    }

    fn all_cells(&self) -> &[u8] {
        &self.cells[..self.cells.len() - PIECE]
    }

    #[inline(always)]
    fn board(&self, game: usize) -> &[u8] {
        &self.cells[game * self.rules.cell_count()..][..self.rules.cell_count()]
    }

    /// The marks of whoever did not move last, and of the other.
    #[inline(always)]
    fn marks(&self, game: usize) -> [u8; 2] {
        let is_odd = self.filled[game] as u8 % 2;
        [1 + is_odd, 2 - is_odd]
    }

    #[inline(always)]
    pub fn mark(&mut self, game: usize, cell: usize) {
        self.cells[game * self.rules.cell_count() + cell] = self.marks(game)[0];
        self.filled[game] += 1;
    }

    fn landing(&self, game: usize, action: usize) -> usize {
        if !self.rules.has_gravity() {
            return action;
        }
        let column = (action..self.rules.cell_count()).step_by(self.rules.width());
        column
            .rev()
            .find(|&cell| self.board(game)[cell] == 0)
            .unwrap_or(action)
    }

    pub fn outcome(&self, game: usize, last_cell: usize) -> Outcome {
        let winner = Grid::winner_through_bytes(self.rules, self.board(game), last_cell);
        Outcome::of(matches!(winner, Ok(Some(_))), self.is_full(game))
    }

    fn is_full(&self, game: usize) -> bool {
        self.filled[game] as usize == self.rules.cell_count()
    }

    /// Judges the marks just made, and starts the ended games again. No board had a line before, so any
    /// line is the last mover's. `restarted` is told of each.
    pub fn end_step(&mut self, mut restarted: impl FnMut(usize)) -> Results {
        let mut winners = vec![Winner::Nobody; self.count()];
        // Every byte is a mark and the lengths agree, so there is no error.
        let _ = self.rules.winner_batch(self.all_cells(), &mut winners);
        let cells = self.rules.cell_count() as u32;
        let wins = |&winner| winner != Winner::Nobody;
        let ends = |(winner, &filled)| wins(winner) | (filled == cells);
        let ended = Vec::from_iter(winners.iter().zip(&self.filled).map(ends));
        let games = places_of_true(&ended);
        let mut finals = Vec::with_capacity(games.len() * cells as usize + PIECE);
        for game in games {
            self.append_planes(game, true, &mut finals);
            self.restart(game);
            restarted(game);
        }
        Results {
            rewards: Vec::from_iter(winners.iter().map(|winner| f32::from(wins(winner)))),
            ended,
            finals: Finals::Planes(finals),
        }
    }
}

/// Games end at random, so a branch on that would cost more than a move. Each place is written to the
/// list, which moves on only if it is wanted.
fn places_of_true(flags: &[bool]) -> Vec<usize> {
    let wanted: u32 = flags.iter().map(|&flag| u32::from(flag)).sum();
    let (mut places, mut count) = (vec![0; wanted as usize + 1], 0);
    for (place, &flag) in flags.iter().enumerate() {
        places[count] = place;
        count += usize::from(flag);
    }
    places.truncate(count);
    places
}

impl Boards for Bytes {
    fn copy(&self) -> Box<dyn Boards> {
        Box::new(self.clone())
    }

    fn rules(&self) -> Rules {
        self.rules
    }

    fn count(&self) -> usize {
        self.filled.len()
    }

    fn set(&mut self, game: usize, planes: &[Planes]) {
        self.filled[game] = planes.as_flattened().iter().filter(|&&has| has).count() as u32;
        let [own, other] = self.marks(game);
        for (cell, planes) in self.cells[game * planes.len()..].iter_mut().zip(planes) {
            *cell = own * u8::from(planes[0]) + other * u8::from(planes[1]);
        }
    }

    fn restart(&mut self, game: usize) {
        self.cells[game * self.rules.cell_count()..][..self.rules.cell_count()].fill(0);
        self.filled[game] = 0;
    }

    #[inline(always)]
    fn is_legal(&self, game: usize, action: usize) -> bool {
        self.cells[game * self.rules.cell_count() + action] == 0
    }

    fn play(&mut self, game: usize, action: usize) -> Outcome {
        let cell = self.landing(game, action);
        self.mark(game, cell);
        self.outcome(game, cell)
    }

    #[inline(always)]
    fn append_planes(&self, game: usize, for_last_mover: bool, planes: &mut Vec<Planes>) {
        let marks = self.marks(game);
        let [own, other] = [for_last_mover, !for_last_mover].map(|index| marks[usize::from(index)]);
        // Whole pieces compile to vectors. What the last reads of the next board is cut off again.
        let (start, len) = (planes.len(), self.rules.cell_count());
        let cells = &self.cells[game * len..][..len.next_multiple_of(PIECE)];
        // One multiplication makes both bools. Of 1·1, 1·2 and 2·2, only 1·2 has bit 1 set. So that bit
        // of a cell times one player's mark says that the other player has the cell.
        let opposites = u16::from_le_bytes([other, own]);
        let bools = |cell: u8| ((u16::from(cell) * opposites) >> 1 & 0x101).to_le_bytes();
        planes.extend(cells.iter().map(|&cell| bools(cell).map(|byte| byte != 0)));
        planes.truncate(start + len);
    }

    fn observation(&self) -> Vec<Planes> {
        let mut planes = Vec::with_capacity(self.cells.len());
        (0..self.count()).for_each(|game| self.append_planes(game, false, &mut planes));
        planes
    }

    fn legal(&self) -> Vec<bool> {
        if !self.rules.has_gravity() {
            return Vec::from_iter(self.all_cells().iter().map(|&cell| cell == 0));
        }
        let top_rows =
            (0..self.count()).flat_map(|game| &self.board(game)[..action_count(self.rules)]);
        Vec::from_iter(top_rows.map(|&cell| cell == 0))
    }

    fn step_alone(&mut self, actions: &[i64]) -> Results {
        for (game, &action) in actions.iter().enumerate() {
            self.mark(game, self.landing(game, action as usize));
        }
        self.end_step(|_| {})
    }
}
