//! Choosing among the moves of the game's own position.

use super::board::Board;
use super::memory::Memory;
use super::order::{Move, Order};
use super::search::{MAX_DEPTH, PLY, Search, Stopped, WIN, WON, saving};
use crate::engine::rng::Rng;
use crate::{Game, Player};
use alloc::vec::Vec;

/// Moves whose promise differs by less than this may change places.
const LUCK: usize = 4;
const MAX_SEARCHED: usize = 32;
/// The value seldom moves further than this from one depth to the next, and a narrow search is quicker.
const USUAL_CHANGE: i32 = 25;

/// A win by fours if there is one, and otherwise the best of the moves that leave none. Neither player
/// may have a win at once. It stops after about `max_moves`, or when `stop` says so.
pub fn best_move(
    game: &Game,
    mover: Player,
    memory: &mut Memory,
    rng: &mut Rng,
    max_moves: u64,
    stop: &mut dyn FnMut() -> bool,
) -> Option<usize> {
    memory.allocate();
    let mut search = Search {
        board: Board::new(game, mover),
        memory,
        stop,
        moves_made: 0,
        max_moves: u64::MAX,
        order: Order::new(),
        height: 0,
    };
    search.order.list(&search.board, false);
    let board = &search.board;
    let allowed = search
        .order
        .moves
        .drain(..)
        .map(Move::point)
        .filter(|&point| board.allows(point, mover));
    // The list is kept in order as it grows, since a sort would add 8 KB to WebAssembly.
    let mut moves = Vec::new();
    for point in allowed {
        let promise = board.promise(point) + rng.below(LUCK) as i32;
        let place = moves.partition_point(|&(_, other)| other >= promise);
        moves.insert(place, (point, promise));
    }
    let mut moves = Vec::from_iter(moves.into_iter().map(|(point, _)| point));
    // However the search ends, the best move so far is first.
    let _ = search.sort(&mut moves, max_moves);
    moves.first().map(|&point| search.board.cell(point))
}

impl Search<'_> {
    fn sort(&mut self, moves: &mut Vec<usize>, max_moves: u64) -> Result<(), Stopped> {
        // A board that is crowded with fours could take any time, so these two steps have their own limit.
        const MOVES_FOR_FOURS: u64 = 100_000;
        if let Some(run) = self.shortest_run(MOVES_FOR_FOURS)? {
            moves.insert(0, run.point);
            return Ok(());
        }
        self.keep_safest(moves, MOVES_FOR_FOURS)?;
        self.max_moves = max_moves.max(self.moves_made.saturating_add(max_moves / 2));
        let mut value = 0;
        for depth in (PLY..MAX_DEPTH).step_by(PLY as usize) {
            if moves.len() < 2 || i32::abs(value) > WON {
                break;
            }
            let mut width = if depth < 3 * PLY { WIN } else { USUAL_CHANGE };
            loop {
                let (alpha, beta) = ((value - width).max(-WIN), (value + width).min(WIN));
                value = self.search_each(moves, depth, alpha, beta)?;
                if alpha < value && value < beta {
                    break;
                }
                width = if value.abs() > WON {
                    2 * WIN
                } else {
                    3 * width
                };
            }
        }
        Ok(())
    }

    /// Keeps the moves that leave the other player no win by fours, or else those that leave the longest.
    fn keep_safest(&mut self, moves: &mut Vec<usize>, max_moves: u64) -> Result<(), Stopped> {
        let limit = self.moves_made + max_moves;
        let (mut kept, mut safest) = (0, 0);
        for index in 0..moves.len() {
            if safest == u8::MAX && kept == MAX_SEARCHED {
                break;
            }
            let share = limit.saturating_sub(self.moves_made) / 4;
            let run = self.after(moves[index], |search| search.shortest_run(share))?;
            let safety = run.map_or(u8::MAX, |run| run.fours);
            if safety > safest {
                (kept, safest) = (0, safety);
            }
            if safety == safest {
                moves.swap(kept, index);
                kept += 1;
            }
        }
        moves.truncate(kept);
        Ok(())
    }

    /// Gives the best value, and brings each move that is the best so far to the front.
    fn search_each(
        &mut self,
        moves: &mut [usize],
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        let mut best = -WIN;
        for index in 0..moves.len() {
            if best >= beta || best >= -WON && index as i32 >= 6 + depth / 2 {
                break;
            }
            let saving = (index > 0).then(|| saving(depth, index as i32));
            let value = self.try_move(moves[index], depth - PLY, saving, alpha, beta)?;
            // When every move loses, the last depth's choice stays, since it hides that longest.
            if value > alpha && value >= -WON {
                moves[..=index].rotate_right(1);
            }
            (best, alpha) = (best.max(value), alpha.max(value));
        }
        Ok(best)
    }
}
