//! Solves 3×3 by retrograde analysis.

use crate::layout::{PLACE_VALUES, STATES};
use crate::referee::{O, Standing, X, counts, decode, images, standing_of, winner};

const EMPTY: u16 = 0;

/// The score of an immediate win. Each move of delay takes a score one nearer to 0, the draw, so
/// the best score is the fastest win or the slowest loss.
const WIN: i16 = 10;

/// The canonical code of each unfinished position in which X moved first, and its entry: the best
/// moves in bits 0 to 8, and above them the moves until someone wins, or 0 for a draw.
pub fn entries() -> Vec<(u16, u16)> {
    let mut scores = vec![0_i16; usize::from(STATES)];
    let mut book = Vec::new();
    // A move only raises the code, so counting down meets every position after its successors.
    for code in (0..STATES).rev() {
        let cells = decode(code);
        let mover = match standing_of(counts(cells, X), winner(cells), X) {
            Standing::XToMove => X,
            Standing::OToMove => O,
            Standing::XWon | Standing::OWon => {
                scores[usize::from(code)] = -WIN;
                continue;
            }
            _ => continue,
        };
        let moves = || (0..9).filter(|&cell| cells[cell] == EMPTY);
        let score_of = |cell: usize| {
            let reply = scores[usize::from(code + mover * PLACE_VALUES[cell])];
            reply.signum() - reply
        };
        let best = moves().map(score_of).max().expect("the game is unfinished");
        if images(cells).iter().all(|&image| code <= image) {
            let best_moves = moves().filter(|&cell| score_of(cell) == best);
            let mask: u16 = best_moves.map(|cell| 1 << cell).sum();
            let moves_to_win = if best == 0 { 0 } else { WIN - best.abs() };
            book.push((code, mask | moves_to_win.unsigned_abs() << 9));
        }
        scores[usize::from(code)] = best;
    }
    book
}

/// The cells that a symmetry sends into `moves`.
pub fn moves_back(destinations: [u8; 9], moves: u16) -> u16 {
    (0..9)
        .map(|cell| (moves >> destinations[cell] & 1) << cell)
        .sum()
}
