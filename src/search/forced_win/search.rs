//! A depth-first AND/OR search: the attacker needs one move that wins, against every reply.
//!
//! The path is a list and not the call stack, so the search can stop and go on at any node, and a
//! long line cannot overflow the stack.

use super::board::Board;
use super::zone::Zones;
use crate::Player;
use crate::engine::rng::mix;
use crate::search::alpha_beta::{Entry, Table};
use crate::search::solver::{Budget, OutOfNodes};
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

/// One stone lies in the lines of 40 cells, so it cannot make fouls of more legal moves than this.
const MAX_NEW_FOULS: usize = 40;

/// Which of the attacker's moves are tried.
#[derive(Clone, Copy, PartialEq)]
pub enum Breadth {
    /// Those that threaten to win at once: a victory by continuous fours (VCF).
    Fours,
    /// Also those that threaten a VCF: a victory by continuous threats (VCT).
    Threes,
    /// Every move that can matter. Only here is a failure a proof.
    All,
}

#[derive(Clone, Copy)]
pub struct Goal {
    /// How many more moves the attacker may make, counting the one that wins.
    pub moves: usize,
    pub breadth: Breadth,
}

#[derive(Clone, Copy)]
pub enum Outcome {
    /// The attacker wins in this many moves.
    Wins(usize),
    /// `was_cut` is false if more moves would not help at this breadth.
    Fails { was_cut: bool },
}

#[derive(Clone)]
struct Node {
    goal: Goal,
    /// The goals still to be tried after a pass by the defender, the first last.
    passes: [Option<Goal>; 3],
    /// This node's part of the move stack, and the index of its next move there.
    listed: Range<usize>,
    next: usize,
    /// The actions to try after those.
    others: Range<usize>,
    /// The move that is being searched, or `None` for a pass.
    playing: Option<usize>,
    /// The number of zone entries before this node, and before that move.
    zone_starts: [usize; 2],
    /// The defender's longest resistance so far, and the reply that gives it.
    longest: (usize, Option<usize>),
    was_cut: bool,
}

#[derive(Clone)]
pub struct Search {
    pub board: Board,
    attacker: Player,
    /// After a win, the root's winning move, or else the defender's best reply if one stands out.
    pub best: Option<usize>,
    path: Vec<Node>,
    /// The move stack: each move's cell and its ordering score.
    moves: Vec<(u32, u32)>,
    zones: Zones,
}

impl Search {
    pub fn new(board: Board, attacker: Player) -> Search {
        Search {
            board,
            attacker,
            best: None,
            path: Vec::new(),
            moves: Vec::new(),
            zones: Zones::default(),
        }
    }

    /// After running out of nodes, it must be called again with the same goal.
    pub fn run(
        &mut self,
        goal: Goal,
        table: &mut Table,
        budget: &mut Budget<'_>,
    ) -> Result<Outcome, OutOfNodes> {
        let mut outcome = self
            .path
            .is_empty()
            .then(|| self.enter(goal, table))
            .flatten();
        loop {
            let Some(mut node) = self.path.pop() else {
                return Ok(outcome.unwrap_or(Outcome::Fails { was_cut: true }));
            };
            if let Some(decided) = outcome.and_then(|child| self.take_back(&mut node, child)) {
                outcome = Some(self.leave(node, decided, table));
            } else if budget.spend().is_err() {
                self.path.push(node);
                return Err(OutOfNodes);
            } else if let Some((cell, goal)) = self.next_move(&mut node) {
                (node.playing, node.zone_starts[1]) = (cell, self.zones.entries.len());
                self.path.push(node);
                self.board.play(cell);
                self.zones.passes += usize::from(cell.is_none());
                outcome = self.enter(goal, table);
            } else {
                let exhausted = match self.is_attackers_turn() {
                    true => Outcome::Fails {
                        was_cut: node.was_cut,
                    },
                    false => Outcome::Wins(node.longest.0),
                };
                self.best = node.longest.1;
                outcome = Some(self.leave(node, exhausted, table));
            }
        }
    }

    pub fn is_attackers_turn(&self) -> bool {
        self.board.mover == self.attacker
    }

    /// Returns the position's outcome if that needs no search, and otherwise adds it to the path.
    fn enter(&mut self, goal: Goal, table: &Table) -> Option<Outcome> {
        let (first, zone_start) = (self.moves.len(), self.zones.entries.len());
        let mut node = Node {
            goal,
            passes: [None; 3],
            listed: first..first,
            next: first,
            others: 0..0,
            playing: None,
            zone_starts: [zone_start; 2],
            longest: (1, None),
            was_cut: goal.breadth == Breadth::All
                || goal.breadth == Breadth::Threes && goal.moves < 3,
        };
        let outcome = match self.is_attackers_turn() {
            true => self.list_attacks(&mut node, table),
            false => self.list_defences(&mut node),
        };
        if outcome.is_none() {
            self.sort_moves(&mut node);
            self.path.push(node);
        }
        outcome
    }

    fn list_attacks(&mut self, node: &mut Node, table: &Table) -> Option<Outcome> {
        let (goal, attacker, rules) = (node.goal, self.attacker, self.board.rules);
        if let [Some(cell), _] = self.board.winning_moves(attacker) {
            self.zones.add(cell);
            self.best = Some(cell);
            return Some(Outcome::Wins(1));
        }
        if goal.moves == 1 {
            return Some(Outcome::Fails { was_cut: true });
        }
        if let Some(entry) = table.get(self.key(goal)) {
            let moves = entry.value as usize;
            if entry.is_upper && moves >= goal.moves {
                return Some(Outcome::Fails {
                    was_cut: entry.value < i32::MAX,
                });
            }
            // The table holds no zones, and the root needs its move.
            if entry.is_lower
                && moves <= goal.moves
                && self.zones.passes == 0
                && !self.path.is_empty()
            {
                return Some(Outcome::Wins(moves));
            }
        }
        match self.board.winning_moves(!attacker) {
            [Some(_), Some(_)] => return Some(Outcome::Fails { was_cut: false }),
            [Some(block), _] => {
                self.moves.push((block as u32, 0));
                return None;
            }
            _ => {}
        }
        let max_gaps = match goal.breadth {
            Breadth::Fours => 2,
            Breadth::Threes => goal.moves.min(3),
            Breadth::All => goal.moves,
        };
        self.list_gaps(attacker, max_gaps);
        let is_listed = self.board.lists(max_gaps);
        if goal.breadth == Breadth::All && is_listed {
            if self.moves.len() == node.next && self.has_no_window_with_one_gap() {
                return Some(Outcome::Fails { was_cut: true });
            }
            self.list_gaps(!attacker, goal.moves - 1);
        }
        // Any other move is a wait, which can help only through zugzwang, gravity or a foul. Under
        // exact length there is no zugzwang while both have cells that touch none of these windows.
        let touched = 3 * (self.moves.len() - node.next);
        let waits_matter = rules.is_renju()
            || rules.has_exact_length() && self.board.empty <= touched + 2 * goal.moves;
        if !is_listed
            || rules.has_gravity()
            || goal.breadth == Breadth::All && goal.moves > 2 && waits_matter
        {
            node.others = 0..rules.action_count();
        }
        None
    }

    /// Under gravity such a window may be out of reach now, and still win later.
    fn has_no_window_with_one_gap(&self) -> bool {
        let mut has_none = true;
        self.board.each_gap(self.attacker, 1, |_| has_none = false);
        has_none
    }

    fn list_defences(&mut self, node: &mut Node) -> Option<Outcome> {
        let (goal, board) = (node.goal, &self.board);
        if board.empty == 0 || board.winning_moves(board.mover)[0].is_some() {
            return Some(Outcome::Fails { was_cut: false });
        }
        let threats = board.winning_moves(self.attacker);
        // Without gravity, the defender's own move cannot give the attacker a winning cell.
        let needs_a_four =
            goal.breadth == Breadth::Fours || goal.moves == 1 && !board.rules.has_gravity();
        if threats[0].is_none() && needs_a_four {
            return Some(Outcome::Fails {
                was_cut: goal.breadth != Breadth::Fours,
            });
        }
        // Renju is drawn if Black has only fouls left.
        if board.has_fouls() {
            let wanted = if self.zones.passes > 0 {
                MAX_NEW_FOULS + 1
            } else {
                1
            };
            match board.legal_moves().take(wanted).count() {
                0 => return Some(Outcome::Fails { was_cut: false }),
                found if found < wanted => self.zones.add_whole_board(),
                _ => {}
            }
        }
        threats
            .into_iter()
            .flatten()
            .for_each(|cell| self.zones.add(cell));
        match threats {
            [Some(block), None] => self.moves.push((block as u32, 0)),
            [Some(block), Some(_)] => {
                node.longest.1 = Some(block).filter(|&cell| !board.is_foul(cell))
            }
            _ if board.rules.has_gravity() => self.list_every_defence(node),
            // The shortest proof has the smallest zone.
            _ => {
                let fours = |moves| Goal {
                    moves,
                    breadth: Breadth::Fours,
                };
                let is_longer = goal.moves > 2;
                node.passes = [
                    Some(goal).filter(|_| is_longer && goal.breadth == Breadth::All),
                    Some(fours(goal.moves)).filter(|_| is_longer),
                    Some(fours(2)),
                ];
            }
        }
        None
    }

    fn list_every_defence(&mut self, node: &mut Node) {
        self.list_gaps(self.attacker, 3);
        node.others = 0..self.board.rules.action_count();
    }

    /// Lists the gaps of the player's windows. One with fewer gaps counts for more.
    fn list_gaps(&mut self, player: Player, max_gaps: usize) {
        for gaps in (2..=max_gaps).take_while(|&gaps| self.board.lists(gaps)) {
            let score = [0, 0, 64, 16].get(gaps).copied().unwrap_or(1)
                / if player == self.attacker { 1 } else { 4 };
            self.board
                .each_gap(player, gaps, |cell| self.moves.push((cell as u32, score)));
        }
    }

    /// Adds up the scores of each cell that the node has listed, and puts the best first.
    fn sort_moves(&mut self, node: &mut Node) {
        let (first, mut len) = (node.next, node.next);
        self.moves[first..].sort_unstable();
        for index in first..self.moves.len() {
            let (cell, score) = self.moves[index];
            if len > first && self.moves[len - 1].0 == cell {
                self.moves[len - 1].1 += score;
            } else {
                self.moves[len] = (cell, score);
                len += 1;
            }
        }
        self.moves.truncate(len);
        self.moves[first..].sort_unstable_by_key(|&(cell, score)| (Reverse(score), cell));
        node.listed.end = len;
    }

    /// The node's next move or pass, and the goal after it.
    fn next_move(&mut self, node: &mut Node) -> Option<(Option<usize>, Goal)> {
        if let Some(goal) = node.passes.iter_mut().rev().find_map(Option::take) {
            return Some((None, goal));
        }
        let moves = node.goal.moves - usize::from(self.is_attackers_turn());
        loop {
            let listed = &self.moves[node.listed.clone()];
            let cell = match listed.get(node.next - node.listed.start) {
                Some(&(cell, _)) => {
                    node.next += 1;
                    Some(cell as usize).filter(|&cell| self.board.is_open(cell))
                }
                None => (self.board.cell_of(node.others.next()?))
                    .filter(|&cell| listed.iter().all(|&(tried, _)| tried as usize != cell)),
            };
            match cell {
                Some(cell) if !self.board.is_foul(cell) => {
                    return Some((Some(cell), Goal { moves, ..node.goal }));
                }
                Some(_) if !self.is_attackers_turn() => self.zones.add_whole_board(),
                _ => {}
            }
        }
    }

    /// Takes back the move that was searched. Returns the node's outcome if that move decides it.
    fn take_back(&mut self, node: &mut Node, child: Outcome) -> Option<Outcome> {
        self.board.undo(node.playing);
        self.zones.passes -= usize::from(node.playing.is_none());
        match (child, node.playing) {
            (Outcome::Wins(moves), Some(cell)) if self.is_attackers_turn() => {
                self.zones.add(cell);
                if self.board.rests_on_a_false_three(cell) {
                    self.zones.add_whole_board();
                }
                self.best = Some(cell);
                return Some(Outcome::Wins(moves + 1));
            }
            (Outcome::Fails { was_cut }, Some(_)) if self.is_attackers_turn() => {
                node.was_cut |= was_cut
            }
            (Outcome::Fails { .. }, Some(_)) => return Some(child),
            (Outcome::Wins(moves), Some(_)) if moves < node.longest.0 => {}
            (Outcome::Wins(moves), reply) => {
                node.longest = (moves, reply);
                if reply.is_none() {
                    self.list_zone(node);
                }
            }
            (Outcome::Fails { .. }, None) if node.passes.iter().any(Option::is_some) => {}
            (Outcome::Fails { .. }, None) => {
                // Where a mark can harm its own player, every move may be worse than a pass.
                let rules = self.board.rules;
                if node.goal.breadth != Breadth::All || !rules.is_exact_for(Player::X) {
                    return Some(child);
                }
                self.list_every_defence(node);
                self.sort_moves(node);
            }
        }
        None
    }

    /// Lists the replies that the proof after a pass does not answer.
    fn list_zone(&mut self, node: &mut Node) {
        node.passes = [None; 3];
        for cell in self.zones.of_last_pass(node.zone_starts[1]) {
            match cell {
                Some(cell) => self.moves.push((cell, 1)),
                None => node.others = 0..self.board.rules.action_count(),
            }
        }
        self.zones.close_last_pass(node.zone_starts[1]);
        self.sort_moves(node);
    }

    fn leave(&mut self, node: Node, outcome: Outcome, table: &mut Table) -> Outcome {
        self.moves.truncate(node.listed.start);
        let (moves, wins) = match outcome {
            Outcome::Wins(moves) => (moves as i32, true),
            Outcome::Fails { was_cut: true } => (node.goal.moves as i32, false),
            Outcome::Fails { was_cut: false } => (i32::MAX, false),
        };
        if !wins {
            self.zones.entries.truncate(node.zone_starts[0]);
        }
        if self.is_attackers_turn() {
            let entry = Entry {
                value: moves,
                is_lower: wins,
                is_upper: !wins,
                ..Entry::default()
            };
            table.put(self.key(node.goal), entry);
        } else if wins {
            self.zones.add_counterattacks(&self.board);
        }
        outcome
    }

    fn key(&self, goal: Goal) -> u64 {
        self.board.key ^ mix(2 * goal.breadth as u64 + self.attacker as u64)
    }
}
