//! Which boards a game reaches, found by playing games. Like `reference`, it shares no logic with the
//! library: it only makes moves, and stops when one wins.

use super::{reference, renju};
use fastrand::Rng;
use noughts::{Cell, Grid, Player, Rules, Standing, Status};
use std::collections::{HashMap, HashSet};

/// Whether a cell lies in a run that wins.
pub fn wins(rules: Rules, cells: &[Cell], cell: usize) -> bool {
    let (row, column) = (cell / rules.width(), cell % rules.width());
    let count = |down: isize, right: isize| {
        let at = |steps: isize| {
            let row = row.wrapping_add_signed(steps * down);
            rules.cell(row, column.wrapping_add_signed(steps * right))
        };
        let is_same = |other: &usize| cells[*other] == cells[cell];
        (1..).map_while(at).take_while(is_same).count()
    };
    [(0, 1), (1, 0), (1, 1), (1, -1)]
        .iter()
        .any(|&(down, right)| {
            let len = count(down, right) + 1 + count(-down, -right);
            reference::is_long_enough(rules, cells[cell], len)
        })
}

/// A game, held as plainly as it can be.
#[derive(Clone)]
pub struct Table {
    rules: Rules,
    pub cells: Vec<Cell>,
    pub status: Status,
    moves: usize,
}

impl Table {
    pub fn new(rules: Rules) -> Table {
        Table {
            rules,
            cells: vec![Cell::Empty; rules.cell_count()],
            status: Status::ToMove(rules.first()),
            moves: 0,
        }
    }

    /// Says whether the rules allow the move.
    pub fn play(&mut self, cell: usize) -> bool {
        let beneath = self.cells.get(cell + self.rules.width());
        let in_air = self.rules.has_gravity() && beneath == Some(&Cell::Empty);
        let (Status::ToMove(mover), Cell::Empty, false) = (self.status, self.cells[cell], in_air)
        else {
            return false;
        };
        let is_limited = |player| self.rules.is_renju() && player == Player::X;
        if is_limited(mover) && renju::foul(&mut self.cells, cell).is_some() {
            return false;
        }
        (self.cells[cell], self.moves) = (mover.into(), self.moves + 1);
        self.status = match wins(self.rules, &self.cells, cell) {
            true => Status::Won(mover),
            false if self.moves == self.cells.len() => Status::Draw,
            false => Status::ToMove(mover.other()),
        };
        if self.status.to_move().is_some_and(is_limited) {
            let mut open = reference::open_cells(self.rules, &self.cells).into_iter();
            if open.all(|cell| renju::foul(&mut self.cells, cell).is_some()) {
                self.status = Status::Draw;
            }
        }
        true
    }

    /// Takes back the last move, which was in this cell.
    pub fn undo(&mut self, cell: usize) {
        self.status = Status::ToMove(self.cells[cell].player().unwrap());
        (self.cells[cell], self.moves) = (Cell::Empty, self.moves - 1);
    }
}

/// Where the game stands after these moves, if all are allowed and they end on this board.
pub fn replay(rules: Rules, moves: &[usize], cells: &[Cell]) -> Option<Status> {
    let mut table = Table::new(rules);
    (moves.iter().all(|&cell| table.play(cell)) && table.cells == cells).then_some(table.status)
}

/// Every board of every game, by X's cells and O's as bits.
pub fn all_boards(rules: Rules) -> HashMap<[u32; 2], Status> {
    fn visit(table: &mut Table, masks: [u32; 2], seen: &mut HashMap<[u32; 2], Status>) {
        if seen.insert(masks, table.status).is_some() {
            return;
        }
        for cell in 0..table.cells.len() {
            if table.play(cell) {
                let mut masks = masks;
                masks[table.cells[cell] as usize - 1] |= 1 << cell;
                visit(table, masks, seen);
                table.undo(cell);
            }
        }
    }
    let mut seen = HashMap::new();
    visit(&mut Table::new(rules), [0; 2], &mut seen);
    seen
}

/// Whether some game ends on this board. `None` if that is not known after meeting so many dead ends.
pub fn reaches(rules: Rules, cells: &[Cell], dead_ends: usize) -> Option<bool> {
    let (mut table, mut dead) = (Table::new(rules), HashSet::new());
    let marks = Vec::from_iter(
        (0..cells.len())
            .rev()
            .filter(|&cell| cells[cell] != Cell::Empty),
    );
    let (mut path, mut next) = (Vec::new(), 0);
    while path.len() < marks.len() {
        let Some(&cell) = marks.get(next) else {
            dead.insert(table.cells.clone());
            let Some(index) = path.pop() else {
                return Some(false);
            };
            table.undo(marks[index]);
            next = index + 1;
            if dead.len() > dead_ends {
                return None;
            }
            continue;
        };
        next += 1;
        if table.status.to_move() == cells[cell].player() && table.play(cell) {
            if !dead.is_empty() && dead.contains(&table.cells) {
                table.undo(cell);
            } else {
                path.push(next - 1);
                next = 0;
            }
        }
    }
    Some(true)
}

/// The exact standing. On a board with too many games to play them all, the library is believed
/// about the order of the moves, and about nothing else.
pub fn standing(rules: Rules, cells: &[Cell]) -> Standing {
    let composed = reference::standing(rules, cells);
    if composed.status().is_none() || !(rules.has_gravity() || rules.has_exact_length()) {
        return composed;
    }
    match reaches(rules, cells, 200) {
        Some(true) => composed,
        Some(false) => Standing::Unreachable,
        None => match Grid::new(rules, cells).unwrap().standing() {
            order @ (Standing::Unreachable | Standing::Undecided) => order,
            _ => composed,
        },
    }
}

/// A game of random moves, stopped at its end or after `most` of them. A `careful` player does not
/// make a line while another move is to be had in a few tries, which gives crowded boards.
pub fn random_game(rng: &mut Rng, rules: Rules, most: usize, careful: bool) -> Table {
    let mut table = Table::new(rules);
    let first_open = if rules.has_gravity() {
        rules.cell_count() - rules.width()
    } else {
        0
    };
    let mut open = Vec::from_iter(first_open..rules.cell_count());
    let mut tries = 0;
    while table.moves < most && !table.status.is_over() {
        let index = rng.usize(..open.len());
        if !table.play(open[index]) {
            continue;
        }
        tries += 1;
        if careful && tries < 8 && table.status.winner().is_some() {
            table.undo(open[index]);
            continue;
        }
        tries = 0;
        match open[index].checked_sub(rules.width()) {
            Some(above) if rules.has_gravity() => open[index] = above,
            _ => _ = open.swap_remove(index),
        }
    }
    table
}
