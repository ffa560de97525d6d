//! The other player in each game, if the caller plays only one side.

use super::boards::{Boards, Finals, Outcome, Results, game_of};
use crate::convert::{BETWEEN_SIGNALS, player, refuse};
use fastrand::Rng;
use noughts::{Opponent, Rules};
use pyo3::prelude::*;
use std::time::Instant;

pub struct Rival {
    /// `None` plays at random.
    opponent: Option<Opponent>,
    /// `None` if that is drawn for each game.
    opens: Option<bool>,
    signals_seen: Instant,
}

impl Rival {
    pub fn new(name: Option<&str>, seat: &str, rules: Rules, seed: u64) -> PyResult<Option<Rival>> {
        let opens = match player(seat) {
            Ok(seat) => Some(seat != rules.first()),
            Err(_) if seat.eq_ignore_ascii_case("random") => None,
            Err(_) => {
                return Err(refuse(format!(
                    "a seat is 'X', 'O' or 'random', not {seat:?}"
                )));
            }
        };
        let Some(name) = name else {
            return Ok(None);
        };
        let opponent = match name.parse() {
            Ok(level) => Some(Opponent::new(level, seed)),
            Err(_) if name.eq_ignore_ascii_case("random") => None,
            Err(_) => {
                let names = "None, 'random', 'easy', 'medium' or 'hard'";
                return Err(refuse(format!("an opponent is {names}, not {name:?}")));
            }
        };
        if rules.k() == 1 && opens != Some(false) {
            return Err(refuse(
                "with k = 1, an opponent who moves first wins before your turn",
            ));
        }
        Ok(Some(Rival {
            opponent,
            opens,
            signals_seen: Instant::now(),
        }))
    }

    /// Whether its moves take long enough to be interrupted.
    pub fn thinks(&self) -> bool {
        self.opponent.is_some()
    }

    pub fn restart(&mut self, boards: &mut dyn Boards, game: usize, rng: &mut Rng) -> PyResult<()> {
        boards.restart(game);
        if self.opens.unwrap_or_else(|| rng.bool()) {
            self.reply(boards, game, rng)?;
        }
        Ok(())
    }

    /// Takes legal actions.
    pub fn step(
        &mut self,
        boards: &mut dyn Boards,
        actions: &[i64],
        rng: &mut Rng,
    ) -> PyResult<Results> {
        let (mut rewards, mut ended) = (vec![0.0; actions.len()], vec![false; actions.len()]);
        let mut finals = Vec::new();
        for (game, &action) in actions.iter().enumerate() {
            let (outcome, is_callers) = match boards.play(game, action as usize) {
                Outcome::GoesOn => (self.reply(boards, game, rng)?, false),
                outcome => (outcome, true),
            };
            if outcome == Outcome::Won {
                rewards[game] = if is_callers { 1.0 } else { -1.0 };
            }
            if outcome != Outcome::GoesOn {
                ended[game] = true;
                boards.append_planes(game, is_callers, &mut finals);
                self.restart(boards, game, rng)?;
            }
        }
        Ok(Results {
            rewards,
            ended,
            finals: Finals::Planes(finals),
        })
    }

    fn reply(&mut self, boards: &mut dyn Boards, game: usize, rng: &mut Rng) -> PyResult<Outcome> {
        let Some(opponent) = &mut self.opponent else {
            return Ok(boards.play(game, boards.sample_one(game, rng)));
        };
        if self.signals_seen.elapsed() > BETWEEN_SIGNALS {
            Python::attach(|py| py.check_signals())?;
            self.signals_seen = Instant::now();
        }
        let (rules, mut planes) = (boards.rules(), Vec::new());
        boards.append_planes(game, false, &mut planes);
        let cell = game_of(rules, &planes).and_then(|game| opponent.choose(&game));
        let cell = cell.ok_or_else(|| refuse("the opponent has no move"))?;
        let action = if rules.has_gravity() {
            cell % rules.width()
        } else {
            cell
        };
        Ok(boards.play(game, action))
    }
}
