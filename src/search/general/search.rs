//! The general engine's negamax: a beam search of the best-ordered cells, with threat extensions.
//!
//! Blocking a four or an open three costs no depth, so an attack is followed to its end.

use super::board::{Board, CellState, Undo, along_lines};
use crate::Player;
use crate::search::alpha_beta::{Engine, PLY, Scope, Search, Stopped, WIN};
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

/// No line is followed for more moves than this, forced or not.
const MAX_PLY: i32 = 64;
/// How many cells are tried at a node.
const BEAM_WIDTH: usize = 10;

impl Engine for Board {
    type Undo = Undo;
    const WORK_PER_STOP_CHECK: u64 = 50_000;
    const QUICK_VCF_WORK: u64 = 100_000;
    const ASPIRATION_WINDOW: i32 = WIN;
    const TABLE_SLOTS: usize = 1 << 15;
    const ROOT_MOVES: usize = 14;

    fn mover(&self) -> Player {
        self.mover
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn play(&mut self, cell: usize) -> Undo {
        let listed = self.listed.len();
        self.states[cell] = CellState::Taken;
        self.toggle(cell, self.mover, 1);
        if !self.rules.has_gravity() {
            self.list_near(cell);
        } else if let Some(above) = self.above(cell) {
            self.list(above);
        }
        self.work += 40 * self.rules.k() as u64;
        Undo { cell, listed }
    }

    fn undo(&mut self, Undo { cell, listed }: Undo) {
        for cell in self.listed.drain(listed..) {
            self.states[cell as usize] = CellState::Empty;
        }
        self.states[cell] = CellState::Candidate;
        self.toggle(cell, self.mover.other(), -1);
    }

    fn allows(&self, cell: usize) -> bool {
        self.states.get(cell) == Some(&CellState::Candidate)
    }

    fn clear_move_stack(&mut self) {
        self.moves.clear();
    }

    #[inline(always)]
    fn winning_cell(&mut self, player: Player) -> Option<usize> {
        if self.ratings.total(player).wins == 0 {
            return None;
        }
        self.count_pass();
        self.candidates()
            .find(|&cell| self.ratings.at(cell, player).wins > 0)
    }

    /// A second threat is found once the block has been played.
    fn can_block(&self, _: usize) -> bool {
        true
    }

    fn may_have_fours(&self) -> bool {
        let total = self.ratings.total(self.mover);
        total.fours + total.wins > 0
    }

    fn list_fours(&mut self, scope: Scope, moves: &mut Vec<usize>) {
        let block = self.winning_cell(!self.mover);
        let (board, mover) = (&*self, self.mover);
        let mut consider = |cell: usize| {
            let rating = board.ratings.at(cell, mover);
            // A lone four has one three in its own line, which the block closes.
            let leads_on = rating.fours > 1 || rating.threes > 1;
            let is_wanted = leads_on || block.is_some() || scope == Scope::Every;
            let opens_a_win = |above| board.ratings.at(above, mover).wins > 0;
            if (rating.fours > 0 && is_wanted || board.above(cell).is_some_and(opens_a_win))
                && board.is_candidate(cell)
            {
                moves.push(cell);
            }
        };
        match (block, scope) {
            (Some(block), _) => consider(block),
            (None, Scope::Promising { after: Some(last) }) => {
                along_lines(board.rules, last, board.rules.k() - 1, consider);
                self.work += 8 * self.rules.k() as u64;
            }
            (None, _) => {
                board.candidates().for_each(consider);
                self.count_pass();
            }
        }
    }

    fn negamax(
        search: &mut Search<'_, Self>,
        depth: i32,
        window: Range<i32>,
    ) -> Result<i32, Stopped> {
        let (board, win_now) = (&mut search.engine, WIN - search.ply);
        if board.winning_cell(board.mover).is_some() {
            return Ok(win_now);
        }
        if search.ply >= MAX_PLY {
            return Ok(board.evaluation());
        }
        if let Some(block) = board.winning_cell(!board.mover) {
            return search.try_move(block, depth, None, window);
        }
        let entry = search.probe();
        if let Some(entry) = entry.filter(|entry| i32::from(entry.depth) >= depth)
            && (entry.is_lower || entry.value <= window.start)
            && (entry.is_upper || entry.value >= window.end)
        {
            return Ok(entry.value);
        }

        let board = &mut search.engine;
        let faces_three = board.faces_open_three();
        let leaf_value = (depth <= 0 && !faces_three).then(|| board.evaluation());
        // Under gravity there are so few moves that alpha-beta itself finds the fours.
        if leaf_value < Some(window.end)
            && entry.is_none()
            && !board.rules.has_gravity()
            && let Some(vcf) = search.quick_vcf()?
        {
            return Ok(win_now - 2 * i32::from(vcf.fours));
        }
        if let Some(value) = leaf_value {
            return Ok(value);
        }

        let hash_move = entry.and_then(|entry| entry.best);
        let listed = search.engine.list_moves(depth, faces_three, hash_move);
        let (mut best, mut best_cell) = (if listed.is_empty() { 0 } else { -WIN }, None);
        for (rank, index) in (0..).zip(listed.clone()) {
            let board = &search.engine;
            let cell = board.moves[index].1 as usize;
            let is_block = faces_three && board.ratings.at(cell, !board.mover).fours > 0;
            let rest = if is_block { depth } else { depth - PLY };
            let reduction = (rank > 0).then_some(if faces_three { 0 } else { rank / 3 * PLY / 2 });
            let value =
                search.try_move(cell, rest, reduction, window.start.max(best)..window.end)?;
            if value > best {
                (best, best_cell) = (value, Some(cell));
            }
            if best >= window.end {
                break;
            }
        }
        search.engine.moves.truncate(listed.start);
        search.store(best, depth, best_cell, window);
        Ok(best)
    }
}

impl Board {
    /// Pushes the best moves in order, and returns where they are on the stack. Against an open
    /// three, only blocks and the mover's own fours are tried.
    fn list_moves(
        &mut self,
        depth: i32,
        faces_three: bool,
        hash_move: Option<usize>,
    ) -> Range<usize> {
        let (first, mut moves) = (self.moves.len(), core::mem::take(&mut self.moves));
        let board = &*self;
        for cell in board.candidates() {
            let is_four = |player| board.ratings.at(cell, player).fours > 0;
            if !faces_three || is_four(!board.mover) || depth > 0 && is_four(board.mover) {
                let score = if hash_move == Some(cell) {
                    WIN
                } else {
                    board.order_score(cell)
                };
                moves.push((Reverse(score), cell as u32));
            }
        }
        self.moves = moves;
        if self.moves.len() > first + BEAM_WIDTH {
            self.moves[first..].select_nth_unstable(BEAM_WIDTH);
            self.moves.truncate(first + BEAM_WIDTH);
        }
        self.moves[first..].sort_unstable();
        // Scoring every cell takes about twice as long as visiting it.
        self.count_pass();
        self.count_pass();
        first..self.moves.len()
    }
}
