//! Perfect play on many boards, on several threads.

use crate::arrays::{Answers, Cells};
use crate::convert::{digit, refuse, room};
use crate::rules::Rules;
use crate::signals::{Stop, on_threads};
use noughts::{Cell, Game, Grid, SolveError, Solver};
use numpy::IntoPyArray;
use pyo3::prelude::*;
use std::sync::Mutex;

const MOST_THREADS: usize = 256;

/// How many bytes a board's answer has, and what writes them.
type Question = (
    usize,
    fn(&mut Solver, &Game, u64, Stop<'_>, &mut [u8]) -> Result<(), SolveError>,
);

fn question(name: &str, rules: noughts::Rules) -> Question {
    match name {
        // The winner's digit.
        "value" => (1, |solver, game, max_nodes, stop, answer| {
            answer[0] = Cell::from(solver.forecast_until(game, max_nodes, stop)?.winner()).into();
            Ok(())
        }),
        // 1 in each best cell.
        "best_moves" => (
            rules.cell_count(),
            |solver, game, max_nodes, stop, answer| {
                solver
                    .best_moves_until(game, max_nodes, stop)?
                    .into_iter()
                    .for_each(|cell| answer[cell] = 1);
                Ok(())
            },
        ),
        // For each legal action: 1 if it loses, 2 if it draws or 3 if it wins; and the moves that are then left.
        _ => (
            2 * rules.action_count(),
            |solver, game, max_nodes, stop, answer| {
                for (cell, after) in solver.forecasts_until(game, max_nodes, stop)? {
                    let result = after.winner().map_or(2, |winner| {
                        if game.status().to_move() == Some(winner) {
                            3
                        } else {
                            1
                        }
                    });
                    answer.as_chunks_mut().0[game.rules().action_of(cell)] =
                        [result, after.moves_left()];
                }
                Ok(())
            },
        ),
    }
}

/// Each board gets a byte that says whether it was solved, and then its answer.
#[pyfunction]
pub fn solve<'py>(
    cells: Cells<'py>,
    rules: &Rules,
    name: &str,
    max_nodes: u64,
    threads: usize,
) -> Answers<'py, u8> {
    let (cells, is_signed) = cells;
    let (py, rules, boards) = (
        cells.py(),
        rules.0,
        cells.as_slice()?.chunks(rules.0.cell_count()),
    );
    if let Err(error @ (SolveError::TooLarge | SolveError::ExactLength)) =
        Solver::new().forecast(&Game::new(rules), 0)
    {
        return Err(refuse(error));
    }
    let game_of = |board: &[u8]| {
        let digits = Vec::from_iter(board.iter().map(|&byte| digit(byte, is_signed)));
        Game::from_grid(Grid::from_bytes(rules, &digits).ok()?).ok()
    };
    let (each, answer) = question(name, rules);
    let mut answers = room(boards.len().saturating_mul(1 + each))?;
    // A bad board is found before any time is spent on the others.
    let bad_board = py.detach(|| boards.clone().position(|board| game_of(board).is_none()));
    if bad_board.is_none() {
        answers.resize(boards.len() * (1 + each), 0);
        let threads = threads.min(boards.len()).clamp(1, MOST_THREADS);
        let jobs = Mutex::new(boards.zip(answers.chunks_mut(1 + each)));
        on_threads(py, threads, |stop| {
            let (mut solver, next_job) = (Solver::new(), || jobs.lock().ok()?.next());
            while !stop()
                && let Some((board, row)) = next_job()
                && let Some(game) = game_of(board)
            {
                row[0] = answer(&mut solver, &game, max_nodes, stop, &mut row[1..])
                    .is_ok()
                    .into();
            }
        })?;
    }
    Ok((answers.into_pyarray(py), bad_board))
}
