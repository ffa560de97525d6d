//! The best moves on a board, and where they lead.

use crate::args::Args;
use noughts::{Forecast, Game, Grid, Position, SolveError, Solver};

pub enum Advice {
    /// The board is illegal, or is not 3×3 and `--solve` was not given.
    None,
    /// The book answers for an unfinished 3×3 game without being asked.
    FromBook(Position),
    Solved {
        best_moves: Vec<usize>,
        forecast: Forecast,
        /// Each legal move, and the game after it.
        forecasts: Option<Vec<(usize, Forecast)>>,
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

    pub fn solved(grid: Grid<'_>, solver: &mut Solver, args: &Args) -> Advice {
        let position = Position::try_from(grid).ok();
        if let Some(position) = position.filter(|_| !args.forecasts) {
            return Advice::Solved {
                best_moves: Vec::from_iter(position.best_moves()),
                forecast: position.forecast(),
                forecasts: None,
            };
        }
        let Ok(game) = Game::from_grid(grid) else {
            return Advice::None;
        };
        // 3×3 is always answered, as it is by the book.
        let max_nodes = position.map_or(args.max_nodes, |_| u64::MAX);
        let solved = solver.forecast(&game, max_nodes).and_then(|forecast| {
            let nodes_left = max_nodes - solver.nodes();
            let best_moves = solver.best_moves(&game, nodes_left)?;
            let nodes_left = nodes_left - solver.nodes();
            let forecasts = args.forecasts.then(|| solver.forecasts(&game, nodes_left));
            Ok(Advice::Solved {
                best_moves,
                forecast,
                forecasts: forecasts.transpose()?,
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
