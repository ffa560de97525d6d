//! A heuristic search of one position, by the engine that suits its rules, in the game's own cells.

use super::alpha_beta::{Engine, Root, Search, Stopped, Table, WIN};
use super::general::{self, Candidates, Region, STEP};
use super::gomoku::{self, Gomoku};
use crate::engine::rng::Rng;
use crate::{Game, Player};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// The general engine's usual work for a move. Under gravity the solver has usually gone first.
const FREE_WORK: u64 = 12_000_000;
const GRAVITY_WORK: u64 = 8_000_000;
/// The value at which a player's odds are e to 1, as fitted by `benches/analysis.rs`.
const GOMOKU_SCALE: f32 = 215.0;
const FREE_SCALE: f32 = 90.0;
const GRAVITY_SCALE: f32 = 465.0;

#[derive(Clone)]
enum AnyEngine {
    Gomoku(Box<Gomoku>),
    General(Box<general::Board>, Region),
}

#[derive(Clone, Copy)]
pub enum Limit {
    /// Pause once the work has reached this.
    Pause(u64),
    /// As `Pause`, but the VCF steps finish, and the rest gets at least half of this.
    Total(u64),
}

#[derive(Clone)]
pub struct Heuristic {
    engine: AnyEngine,
    root: Root,
}

impl Heuristic {
    /// To find the best `count` of the moves that do not win at once.
    pub fn new(
        game: &Game,
        mover: Player,
        count: usize,
        effort: u32,
        table: &mut Table,
        rng: &mut Rng,
    ) -> Option<Heuristic> {
        // The general engine rates cells on any board, so it has a move where the other has none.
        let suits = gomoku::suits(game.rules()) && game.mask(mover).is_none();
        let (engine, mut moves, vcf_work) = match suits.then(|| Gomoku::new(game, mover, rng)) {
            Some((engine, moves)) if !moves.is_empty() => {
                (AnyEngine::Gomoku(Box::new(engine)), moves, Gomoku::VCF_WORK)
            }
            _ => {
                // This engine's keys depend on the region, so its table cannot be kept.
                *table = Table::UNALLOCATED;
                let Candidates {
                    region,
                    board,
                    moves,
                } = Candidates::new(game, mover, STEP, rng)?;
                let engine = AnyEngine::General(Box::new(board), region);
                let vcf_work = 3 * u64::from(effort) * engine.usual_work();
                (
                    engine,
                    moves.into_iter().map(|(cell, _)| cell).collect(),
                    vcf_work,
                )
            }
        };
        let would_win = |point, player| {
            engine
                .cell(point)
                .is_some_and(|cell| game.would_win(cell, player))
        };
        moves.retain(|&point| !would_win(point, mover));
        moves.sort_by_cached_key(|&point| !would_win(point, !mover));
        Some(Heuristic {
            root: Root::new(moves.into_iter(), count, vcf_work),
            engine,
        })
    }

    /// Returns whether it finished. Unless it `rates`, it finishes once the best move is certain.
    pub fn run(
        &mut self,
        table: &mut Table,
        limit: Limit,
        rates: bool,
        stop: &mut dyn FnMut() -> bool,
    ) -> bool {
        fn run<E: Engine>(
            mut search: Search<'_, E>,
            root: &mut Root,
            limit: Limit,
            rates: bool,
        ) -> Result<(), Stopped> {
            if let Limit::Pause(work) = limit {
                search.max_work = work;
            }
            search.prepare(root)?;
            if let Limit::Total(work) = limit {
                search.max_work = work.max(search.engine.work().saturating_add(work / 2));
            }
            if rates || !root.is_decided() {
                search.deepen(root)
            } else {
                Ok(())
            }
        }
        let root = &mut self.root;
        match &mut self.engine {
            AnyEngine::Gomoku(engine) => {
                run(Search::new(&mut **engine, table, stop), root, limit, rates).is_ok()
            }
            AnyEngine::General(engine, _) => {
                run(Search::new(&mut **engine, table, stop), root, limit, rates).is_ok()
            }
        }
    }

    pub fn work(&self) -> u64 {
        match &self.engine {
            AnyEngine::Gomoku(engine) => engine.work(),
            AnyEngine::General(engine, _) => engine.work(),
        }
    }

    pub fn usual_work(&self) -> u64 {
        self.engine.usual_work()
    }

    /// Each move's cell and value, best first. No value is above an earlier one. The position's
    /// static evaluation stands in for a value that the search has not yet found.
    pub fn moves(&self) -> impl Iterator<Item = (usize, i32)> {
        let evaluation = match &self.engine {
            _ if self.root.has_values() => 0,
            AnyEngine::Gomoku(engine) => engine.board.evaluation(),
            AnyEngine::General(board, _) => board.evaluation(),
        };
        let mut ceiling = i32::MAX;
        self.root.moves.iter().filter_map(move |listed| {
            ceiling = ceiling.min(if listed.value == 0 {
                evaluation
            } else {
                listed.value
            });
            Some((self.engine.cell(listed.cell)?, ceiling))
        })
    }

    /// A move's value. One that the search left out is no better than the last that it kept.
    pub fn value_of(&self, cell: usize) -> i32 {
        let listed = self.moves().find(|&(listed, _)| listed == cell);
        listed
            .or_else(|| self.moves().last())
            .map_or(-WIN, |(_, value)| value)
    }

    /// The points that a player can expect from a value: a logistic curve.
    pub fn expected_points(&self, value: i32) -> f32 {
        let scale = match &self.engine {
            AnyEngine::Gomoku(_) => GOMOKU_SCALE,
            AnyEngine::General(board, _) if board.rules.has_gravity() => GRAVITY_SCALE,
            AnyEngine::General(..) => FREE_SCALE,
        };
        // `core` has no `exp`, and (1 + x/256)^256 is close to it.
        let lead = (value as f32 / scale).abs().min(20.0);
        let odds = (0..8).fold(1.0 + lead / 256.0, |power, _| power * power);
        (if value < 0 { 1.0 } else { odds }) / (1.0 + odds)
    }

    /// The principal variation, from one of the moves on.
    pub fn line(&mut self, cell: usize, table: &mut Table) -> Option<Vec<usize>> {
        let mut points = self.root.moves.iter().map(|listed| listed.cell);
        let first = points.find(|&point| self.engine.cell(point) == Some(cell))?;
        let never = &mut || false;
        let line = match &mut self.engine {
            AnyEngine::Gomoku(engine) => Search::new(&mut **engine, table, never).line(first),
            AnyEngine::General(engine, _) => Search::new(&mut **engine, table, never).line(first),
        };
        Some(
            line.into_iter()
                .map_while(|point| self.engine.cell(point))
                .collect(),
        )
    }
}

impl AnyEngine {
    fn cell(&self, point: usize) -> Option<usize> {
        match self {
            AnyEngine::Gomoku(engine) => Some(engine.board.cell(point)),
            AnyEngine::General(_, region) => region.in_game(point),
        }
    }

    fn usual_work(&self) -> u64 {
        match self {
            AnyEngine::Gomoku(_) => Gomoku::USUAL_WORK,
            AnyEngine::General(board, _) if board.rules.has_gravity() => GRAVITY_WORK,
            AnyEngine::General(..) => FREE_WORK,
        }
    }
}
