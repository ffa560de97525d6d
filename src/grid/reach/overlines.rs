//! Reachability under exact length with free placement, by retrograde analysis of the overlines.
//!
//! The game is played backwards. A mark may be taken away unless that leaves exactly k on one side
//! of it, since the game would have ended there. With k = 3:
//!
//! ```text
//! X X X X     an overline
//! . X X X     a win, so the first mark was not the last to be played
//! X . X X     the second may have been, and now any order will do
//! ```
//!
//! Only a mark in an overline can be blocked in this way, and one player's marks never block the
//! other's. So each player's overlines are searched separately, until no run is longer than k.

use super::budget::Budget;
use crate::engine::walk::{Direction, Run};
use crate::{Grid, Illegal, Player, Rules, Winner};

/// The most marks that a player may have in overlines. It keeps the search on the stack.
const MAX_MARKS: usize = 2048;

/// Fills each player's last turns before `last` with the marks that complete overlines.
pub fn order(
    grid: Grid<'_>,
    last: Option<usize>,
    who_has_overline: Winner,
    budget: &mut Budget,
    moves: &mut [usize],
) -> Result<(), Illegal> {
    let count = grid.count_marks().iter().sum::<usize>() - usize::from(last.is_some());
    let players = [grid.rules.first(), grid.rules.first().other()];
    // The winner comes second, so that a search that fails writes nothing that depends on `last`.
    for parity in [(count + 1) % 2, count % 2] {
        let turns = moves.iter_mut().take(count).skip(parity).step_by(2).rev();
        if who_has_overline as u8 & players[parity].mark() as u8 != 0 {
            take_apart(grid, players[parity], last, budget, turns)?;
        }
    }
    Ok(())
}

/// Writes the marks in the order in which they can be taken back.
#[inline(never)]
fn take_apart<'a>(
    grid: Grid<'_>,
    player: Player,
    last: Option<usize>,
    budget: &mut Budget,
    turns: impl Iterator<Item = &'a mut usize>,
) -> Result<(), Illegal> {
    let mut room = [0; MAX_MARKS];
    let marks = marks_in_overlines(grid, player, &mut room, budget)?;
    let (mut is_gone, mut path) = ([false; MAX_MARKS], [0_u16; MAX_MARKS]);
    // The marks are tried cyclically. At each depth, the cycle starts just after the mark that was
    // last removed, and `tried` counts how far it has come.
    let start = |path: &[u16]| path.last().map_or(0, |&index| usize::from(index) + 1);
    let (mut depth, mut tried, mut met_overline) = (0, 0, false);
    while tried < marks.len() || met_overline {
        if tried == marks.len() {
            depth = usize::checked_sub(depth, 1).ok_or(Illegal::Unreachable)?;
            let index = usize::from(path[depth]);
            is_gone[index] = false;
            tried = (index + marks.len() - start(&path[..depth])) % marks.len() + 1;
            continue;
        }
        let index = (start(&path[..depth]) + tried) % marks.len();
        let stays = |cell: usize| {
            let listed = marks.binary_search(&(cell as u32));
            Some(cell) != last && !listed.is_ok_and(|index| is_gone[index])
        };
        let cell = marks[index] as usize;
        budget.spend(1)?;
        tried += 1;
        if stays(cell) {
            let runs = grid.runs_through(cell, stays, budget)?;
            if runs.iter().any(|run| run.len() > grid.rules.k()) {
                met_overline = true;
                if !runs.iter().any(|&run| leaves_a_line(grid.rules, run)) {
                    (is_gone[index], path[depth]) = (true, index as u16);
                    (depth, tried, met_overline) = (depth + 1, 0, false);
                }
            }
        }
    }
    for (slot, &index) in turns.zip(&path[..depth]) {
        *slot = marks[usize::from(index)] as usize;
    }
    Ok(())
}

/// The player's marks that lie in overlines, in ascending order.
fn marks_in_overlines<'a>(
    grid: Grid<'_>,
    player: Player,
    room: &'a mut [u32],
    budget: &mut Budget,
) -> Result<&'a [u32], Illegal> {
    let mut len = 0;
    budget.spend(grid.cells.len())?;
    for line in grid.overlines().filter(|line| line.player() == player) {
        for cell in line.cells() {
            if let Err(place) = room[..len].binary_search(&(cell as u32)) {
                let later = room.get_mut(place..=len).ok_or(Illegal::Undecided)?;
                later.rotate_right(1);
                (later[0], len) = (cell as u32, len + 1);
            }
        }
    }
    Ok(&room[..len])
}

/// Whether the run, without the cell that it was measured from, has a part of exactly k.
fn leaves_a_line(rules: Rules, run: Run) -> bool {
    run.before == rules.k() || run.after == rules.k()
}

impl Grid<'_> {
    /// Whether a mark can be removed without leaving a line among the marks that stay.
    pub(super) fn can_take_back(
        self,
        cell: usize,
        stays: impl Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> Result<bool, Illegal> {
        let runs = self.runs_through(cell, stays, budget)?;
        Ok(!runs.iter().any(|&run| leaves_a_line(self.rules, run)))
    }

    /// The four runs through a cell among the marks that stay, measured to just past k.
    pub(super) fn runs_through(
        self,
        cell: usize,
        stays: impl Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> Result<[Run; 4], Illegal> {
        let (mark, far) = (self.cells[cell], self.rules.k() + 1);
        let belongs = |cell: usize| self.cells[cell] == mark && stays(cell);
        // The directions are written out, so that each walk is compiled for its own.
        let runs = [
            Run::through(self.rules, cell, Direction::Right, far, belongs),
            Run::through(self.rules, cell, Direction::DownLeft, far, belongs),
            Run::through(self.rules, cell, Direction::Down, far, belongs),
            Run::through(self.rules, cell, Direction::DownRight, far, belongs),
        ];
        budget.spend(runs.iter().map(|run| run.len() + 1).sum())?;
        Ok(runs)
    }
}
