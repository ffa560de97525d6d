//! The best moves on a board, and where they lead.

use noughts::{Forecast, Game, Grid, Position, SolveError, Solver};

pub enum Advice {
    /// The board is illegal, or is not 3×3 and `--solve` was not given.
    None,
    /// The book answers for an unfinished 3×3 game without being asked.
    FromBook(Position),
    Solved {
        best_moves: Vec<usize>,
        forecast: Forecast,
    },
    Unsolved(String),
}

impl Advice {
    pub fn from_book(grid: Grid<'_>) -> Advice {
        let position = Position::try_from(grid)
            .ok()
            .filter(|position| !position.status().is_over());
        position.map_or(Advice::None, Advice::FromBook)
    }

    pub fn solved(grid: Grid<'_>, solver: &mut Solver, max_nodes: u64) -> Advice {
        if let Ok(position) = Position::try_from(grid) {
            return Advice::Solved {
                best_moves: Vec::from_iter(position.best_moves()),
                forecast: position.forecast(),
            };
        }
        let Ok(game) = Game::from_grid(grid) else {
            return Advice::None;
        };
        let solved = solver.forecast(&game, max_nodes).and_then(|forecast| {
            let best_moves = solver.best_moves(&game, max_nodes - solver.nodes())?;
            Ok(Advice::Solved {
                best_moves,
                forecast,
            })
        });
        solved.unwrap_or_else(|error| match error {
            SolveError::OutOfNodes => Advice::Unsolved(format!(
                "the search reached its limit of {max_nodes} nodes; --max-nodes raises it"
            )),
            error => Advice::Unsolved(error.to_string()),
        })
    }
}
