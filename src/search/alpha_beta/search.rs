//! The state of a search, and the steps that every node takes.

use super::table::{Entry, Table};
use crate::Player;
use alloc::vec::Vec;
use core::ops::Range;

/// The value of a win at the root, which is above any evaluation. Each later ply takes one off.
pub const WIN: i32 = 1 << 29;
/// Any value beyond this is a proved win.
pub const WON: i32 = WIN - 1_000;
/// Depth is fractional, and an ordinary move uses this much of it.
pub const PLY: i32 = 4;

/// A board with an evaluation. A *four*, for any k, is a move that threatens to win on the next.
pub trait Engine: Sized {
    type Undo;
    /// The work that takes about a tenth of a millisecond.
    const WORK_PER_STOP_CHECK: u64;
    /// The work that a quick VCF search may take.
    const QUICK_VCF_WORK: u64;
    /// How far the value seldom moves from one iteration to the next.
    const ASPIRATION_WINDOW: i32;
    const TABLE_SLOTS: usize;
    /// How many safe moves are searched at the root.
    const ROOT_MOVES: usize;

    fn mover(&self) -> Player;
    /// The Zobrist hash of the position.
    fn key(&self) -> u64;
    /// A count that grows in proportion to the time spent, and is the same on every machine.
    fn work(&self) -> u64;
    fn play(&mut self, cell: usize) -> Self::Undo;
    fn undo(&mut self, undo: Self::Undo);
    /// Whether the mover may play here.
    fn allows(&self, cell: usize) -> bool;
    /// Drops the moves that a stopped search left listed.
    fn clear_move_stack(&mut self);
    /// A cell where the player would win at once.
    fn winning_cell(&mut self, player: Player) -> Option<usize>;
    /// False if the mover is known to lose even by blocking this winning cell.
    fn can_block(&self, cell: usize) -> bool;
    /// False only if the mover has no four to play.
    fn may_have_fours(&self) -> bool;
    /// Appends the mover's fours. A mover who faces a four has only its block to try.
    fn list_fours(&mut self, scope: Scope, moves: &mut Vec<usize>);
    /// The value of the position to the mover, or a bound on it if that is outside the window.
    fn negamax(
        search: &mut Search<'_, Self>,
        depth: i32,
        window: Range<i32>,
    ) -> Result<i32, Stopped>;
}

/// Which fours a VCF search tries.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Every,
    /// Only fours that set up another, each in line with the one before. That finds most wins
    /// without trying unrelated fours in every order.
    Promising {
        after: Option<usize>,
    },
}

/// A stopped search takes back its moves as it unwinds.
pub struct Stopped;

pub struct Search<'a, E> {
    pub engine: &'a mut E,
    /// The distance from the root.
    pub ply: i32,
    pub(super) table: &'a mut Table,
    pub max_work: u64,
    /// The move stack of the VCF search.
    pub(super) fours: Vec<usize>,
    /// Whether the VCF search met its limit on depth, so that a deeper one might still win.
    pub(super) vcf_was_cut: bool,
    stop: &'a mut dyn FnMut() -> bool,
    next_stop_check: u64,
}

impl<'a, E: Engine> Search<'a, E> {
    pub fn new(engine: &'a mut E, table: &'a mut Table, stop: &'a mut dyn FnMut() -> bool) -> Self {
        engine.clear_move_stack();
        Search {
            // The first poll is late, so that even the shortest slice gets past its way back.
            next_stop_check: engine.work() + 4 * E::WORK_PER_STOP_CHECK,
            engine,
            ply: 0,
            table: table.allocated(E::TABLE_SLOTS),
            max_work: u64::MAX,
            fours: Vec::new(),
            vcf_was_cut: false,
            stop,
        }
    }

    /// Makes a move, calls `visit`, and takes the move back.
    #[inline(always)]
    pub(super) fn after<T>(
        &mut self,
        cell: usize,
        visit: impl FnOnce(&mut Self) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        let work = self.engine.work();
        if work >= self.next_stop_check {
            self.next_stop_check = work + E::WORK_PER_STOP_CHECK;
            if work > self.max_work || (self.stop)() {
                return Err(Stopped);
            }
        }
        let undo = self.engine.play(cell);
        self.ply += 1;
        let result = visit(self);
        self.ply -= 1;
        self.engine.undo(undo);
        result
    }

    /// The value of a move, by principal variation search. With a `reduction`, the move first gets
    /// a null window at that much less depth, and a full search only if it beats alpha there.
    #[inline(always)]
    pub fn try_move(
        &mut self,
        cell: usize,
        depth: i32,
        reduction: Option<i32>,
        Range {
            start: alpha,
            end: beta,
        }: Range<i32>,
    ) -> Result<i32, Stopped> {
        self.after(cell, |search| {
            if let Some(reduction) = reduction {
                let mut value = -E::negamax(search, depth - reduction, -alpha - 1..-alpha)?;
                if value > alpha && reduction > 0 {
                    value = -E::negamax(search, depth, -alpha - 1..-alpha)?;
                }
                if value <= alpha || value >= beta {
                    return Ok(value);
                }
            }
            Ok(-E::negamax(search, depth, -beta..-alpha)?)
        })
    }

    /// The table's entry for the position.
    #[inline(always)]
    pub fn probe(&self) -> Option<Entry> {
        let mut entry = self.table.get(self.engine.key())?;
        entry.value -= result_of(entry.value) * self.ply;
        Some(entry)
    }

    /// Records the result of a search in this window. A win is stored by its distance from the
    /// position, and not from the root.
    #[inline(always)]
    pub fn store(&mut self, value: i32, depth: i32, best: Option<usize>, window: Range<i32>) {
        let entry = Entry {
            value: value + result_of(value) * self.ply,
            depth: depth.max(0) as u8,
            best,
            is_lower: value > window.start,
            is_upper: value < window.end,
        };
        self.table.put(self.engine.key(), entry);
    }
}

/// 1 for a proved win, −1 for a proved loss, and otherwise 0.
fn result_of(value: i32) -> i32 {
    value / (WON + 1)
}

/// Late-move reduction, which grows with the logarithms of the depth and of the move's rank.
pub fn late_move_reduction(depth: i32, rank: i32) -> i32 {
    let four_log2 = |number: i32| number.max(1).pow(4).ilog2() as i32;
    four_log2((depth / PLY + 1).min(64)) * four_log2(rank.min(64) + 1) * 19 / 256
}
