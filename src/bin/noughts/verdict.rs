//! Everything that is output about one board.

use crate::args::Args;
use crate::read::{Board, Kept};
use noughts::text::{Counting, Notation};
use noughts::{
    Cell, Forecast, Game, Illegal, Player, Position, ReviewedMove, SolveError, Solver, Standing,
    Status, Winner,
};
use std::error::Error;

pub const STATUS_NAMES: [&str; 7] = [
    "x_to_move",
    "o_to_move",
    "x_won",
    "o_won",
    "draw",
    "illegal",
    "undecided",
];

pub const UNDECIDED: usize = STATUS_NAMES.len() - 1;

pub fn status_index(status: Result<Status, Illegal>) -> usize {
    match status {
        Ok(status) => Standing::from(status) as usize,
        Err(Illegal::Undecided) => UNDECIDED,
        Err(_) => UNDECIDED - 1,
    }
}

/// Why no game reaches a board, if that is known.
pub fn reason(status: Result<Status, Illegal>) -> Option<Illegal> {
    status.err().filter(|&reason| reason != Illegal::Undecided)
}

pub struct Verdict<'a> {
    pub board: Board<'a>,
    pub winner: Winner,
    pub status: Result<Status, Illegal>,
    pub advice: Advice,
    pub kept: &'a Kept<'a>,
}

impl Verdict<'_> {
    /// Whether the game is unfinished, but nobody can win it.
    pub fn is_dead_draw(&self) -> bool {
        let Board { grid, game, .. } = self.board;
        matches!(self.status, Ok(Status::ToMove(_)))
            && game.map_or_else(|| grid.is_dead_draw(), Game::is_dead_draw)
    }

    /// The move to a cell, as the input would write it. Past the notation's letters, its number.
    pub fn name(&self, cell: usize) -> String {
        let Board { grid, style, .. } = self.board;
        (style.name_move(grid.rules(), cell)).unwrap_or_else(|_| cell.to_string())
    }

    pub fn names_are_cells(&self) -> bool {
        let Board { grid, style, .. } = self.board;
        let by_default = !grid.rules().has_gravity();
        style
            .notation()
            .map_or(by_default, |notation| notation == Notation::Cells)
            && style.counting() != Some(Counting::FromOne)
    }
}

#[derive(Default)]
pub struct Advice {
    pub best_moves: Option<Vec<usize>>,
    pub forecast: Option<Forecast>,
    /// Each legal move, and the game after it.
    pub forecasts: Option<Vec<(usize, Forecast)>>,
    /// The player to move, the limit on their moves, and a win within it if there is one.
    pub forced_win: Option<(Player, usize, Option<Vec<usize>>)>,
    pub review: Option<Vec<ReviewedMove>>,
    /// An order of moves that plays the board, as cells and in the notation asked for.
    pub moves: Option<Vec<usize>>,
    pub record: Option<String>,
    /// Why something that was asked for is missing.
    pub unsolved: Option<String>,
}

impl Advice {
    pub fn on(board: Board<'_>, solver: &mut Solver, args: &Args) -> Advice {
        let mut advice = Advice::default();
        let position = Position::try_from(board.grid).ok();
        // The book answers for an unfinished 3×3 game without being asked, and so 3×3 has no limit.
        if let Some(position) =
            position.filter(|position| args.solve || !position.status().is_over())
        {
            advice.best_moves = Some(Vec::from_iter(position.best_moves()));
            advice.forecast = (args.solve || !args.json).then(|| position.forecast());
        }
        let max_nodes = position.map_or(args.max_nodes, |_| u64::MAX);
        let mut outcome = Ok(());
        if args.solve
            && (position.is_none() || args.forecasts)
            && let Ok(game) = Game::from_grid(board.grid)
        {
            outcome = advice.solve(&game, solver, max_nodes, args.forecasts);
        }
        if let Some(within) = args.win_in
            && let Ok(game) = board
                .game
                .cloned()
                .map_or_else(|| Game::from_grid(board.grid), Ok)
            && let Status::ToMove(mover) = game.status()
        {
            let line = solver.forced_win(&game, within, max_nodes);
            outcome = line
                .map(|line| advice.forced_win = Some((mover, within, line)))
                .and(outcome);
        }
        match board.game {
            Some(game) if args.review => match solver.review(game, max_nodes) {
                Ok(review) => advice.review = Some(review),
                Err(error) => outcome = Err(error),
            },
            None if args.review => {
                advice.unsolved =
                    Some("a board has no moves to review; give the game's record".into());
            }
            _ => {}
        }
        // More nodes would fill a review's gaps only on a board that the solver takes.
        let is_unsolved = |played: &ReviewedMove| played.before().and(played.after()).is_none();
        if advice.review.iter().flatten().any(is_unsolved)
            && Solver::can_solve(board.grid.rules()).is_ok()
        {
            outcome = Err(SolveError::OutOfNodes);
        }
        if let Err(error) = outcome {
            advice.unsolved = Some(match error {
                SolveError::OutOfNodes => {
                    format!(
                        "the search reached its limit of {max_nodes} nodes; --max-nodes raises it"
                    )
                }
                error => error.to_string(),
            });
        }
        if args.find_moves {
            advice.find_moves(board);
        }
        advice
    }

    fn find_moves(&mut self, board: Board<'_>) {
        let marks = board
            .grid
            .cells()
            .iter()
            .filter(|&&cell| cell != Cell::Empty);
        let moves = match board.game {
            Some(game) if game.history().len() == marks.count() => Ok(game.history().collect()),
            _ => board.grid.find_moves(),
        };
        let record = |moves: &Vec<usize>| -> Result<String, Box<dyn Error>> {
            let mut game = Game::new(board.grid.rules());
            moves
                .iter()
                .try_for_each(|&cell| game.play_or_forfeit(cell).map(drop))?;
            Ok(game.record(board.style)?)
        };
        match moves.as_ref().map(record) {
            Ok(Ok(record)) => self.record = Some(record),
            Ok(Err(error)) => self.unsolved = Some(error.to_string()),
            // A game from a composed position has a status, which does not give this reason.
            Err(reason) if board.game.is_some() => self.unsolved = Some(reason.to_string()),
            Err(_) => {}
        }
        self.moves = moves.ok();
    }

    fn solve(
        &mut self,
        game: &Game,
        solver: &mut Solver,
        max_nodes: u64,
        all_moves: bool,
    ) -> Result<(), SolveError> {
        let forecast = solver.forecast(game, max_nodes)?;
        let nodes_left = max_nodes - solver.nodes();
        let best_moves = solver.best_moves(game, nodes_left)?;
        if all_moves {
            self.forecasts = Some(solver.forecasts(game, nodes_left - solver.nodes())?);
        }
        (self.best_moves, self.forecast) = (Some(best_moves), Some(forecast));
        Ok(())
    }
}
