//! Prints "win in three" puzzles that have a single answer, from games between weak players.
//!
//! ```sh
//! cargo run --release --features search --example puzzles -- gomoku
//! ```

use noughts::{Difficulty, Game, Opponent, Rules, SolveError, Solver};
use std::error::Error;

const PUZZLES: usize = 3;
const MAX_GAMES: u64 = 1_000;
const MAX_NODES: u64 = 1_000_000;

/// Whether, after this move, its player wins in two more whatever the reply.
fn keeps_the_win(solver: &mut Solver, game: &Game, cell: usize) -> Result<bool, SolveError> {
    let mut game = game.clone();
    let mut wins = game.play(cell).is_ok_and(|status| !status.is_over());
    for reply in Vec::from_iter(game.legal_moves()) {
        if wins && game.play(reply).is_ok() {
            wins = solver.forced_win(&game, 2, MAX_NODES)?.is_some();
            game.undo();
        }
    }
    Ok(wins)
}

/// The winning line, if it takes three moves and no other first move does as well.
fn solution(solver: &mut Solver, game: &Game) -> Result<Option<Vec<usize>>, SolveError> {
    let (None, Some(line)) = (
        solver.forced_win(game, 2, MAX_NODES)?,
        solver.forced_win(game, 3, MAX_NODES)?,
    ) else {
        return Ok(None);
    };
    for other in game.legal_moves().filter(|&cell| cell != line[0]) {
        if keeps_the_win(solver, game, other)? {
            return Ok(None);
        }
    }
    Ok(Some(line))
}

fn main() -> Result<(), Box<dyn Error>> {
    let rules: Rules = std::env::args()
        .nth(1)
        .map_or(Ok(Rules::CONNECT_FOUR), |rules| rules.parse())?;
    let (mut solver, mut found) = (Solver::new(), 0);
    for seed in 0..MAX_GAMES {
        let (mut game, mut player) = (Game::new(rules), Opponent::new(Difficulty::Easy, seed));
        while let Some(cell) = player.choose(&game).filter(|_| found < PUZZLES) {
            game.play(cell)?;
            if let Some(line) = solution(&mut solver, &game)? {
                println!(
                    "{game:#}\n{}, and wins in three. The cells are {line:?}.\n",
                    game.status()
                );
                found += 1;
                break;
            }
        }
    }
    Ok(())
}
