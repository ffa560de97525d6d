//! Boards on which an empty cell may be forbidden, as in renju. Each is a whole `Game`, which knows that.

use super::boards::{Boards, Finals, Outcome, Planes, Results, action_count, game_of};
use noughts::{Game, Rules, Status};

#[derive(Clone)]
pub struct Refereed {
    rules: Rules,
    games: Vec<Game>,
}

impl Refereed {
    pub fn new(rules: Rules, count: usize) -> Refereed {
        let games = vec![Game::new(rules); count];
        Refereed { rules, games }
    }

    fn cell(&self, game: usize, action: usize) -> usize {
        self.games[game].landing(action).unwrap_or(action)
    }
}

impl Boards for Refereed {
    fn copy(&self) -> Box<dyn Boards> {
        Box::new(self.clone())
    }

    fn rules(&self) -> Rules {
        self.rules
    }

    fn count(&self) -> usize {
        self.games.len()
    }

    fn set(&mut self, game: usize, planes: &[Planes]) {
        self.games[game] = game_of(self.rules, planes).unwrap_or_else(|| Game::new(self.rules));
    }

    fn restart(&mut self, game: usize) {
        self.games[game] = Game::new(self.rules);
    }

    fn is_legal(&self, game: usize, action: usize) -> bool {
        self.games[game].grid().cells()[action].player().is_none()
            && !self.is_forbidden(game, action)
    }

    fn is_forbidden(&self, game: usize, action: usize) -> bool {
        self.games[game].foul(self.cell(game, action)).is_some()
    }

    fn play(&mut self, game: usize, action: usize) -> Outcome {
        let cell = self.cell(game, action);
        match self.games[game].play(cell) {
            Ok(Status::Won(_)) => Outcome::Won,
            Ok(Status::Draw) => Outcome::Drawn,
            _ => Outcome::GoesOn,
        }
    }

    fn append_planes(&self, game: usize, for_last_mover: bool, planes: &mut Vec<Planes>) {
        let (cells, first) = (self.games[game].grid().cells(), self.rules.first());
        let marks = cells.iter().filter(|cell| cell.player().is_some()).count();
        let own = [first, first.other()][(marks + usize::from(for_last_mover)) % 2];
        planes.extend(
            cells
                .iter()
                .map(|&cell| [own, own.other()].map(|side| cell == side.into())),
        );
    }

    fn observation(&self) -> Vec<Planes> {
        let mut planes = Vec::with_capacity(self.count() * self.rules.cell_count());
        (0..self.count()).for_each(|game| self.append_planes(game, false, &mut planes));
        planes
    }

    fn legal(&self) -> Vec<bool> {
        let actions = action_count(self.rules);
        let mut legal = vec![false; self.count() * actions];
        for (game, legal) in self.games.iter().zip(legal.chunks_mut(actions)) {
            game.legal_moves()
                .for_each(|cell| legal[cell % actions] = true);
        }
        legal
    }

    fn step_alone(&mut self, actions: &[i64]) -> Results {
        let (mut rewards, mut ended, mut finals) = (Vec::new(), Vec::new(), Vec::new());
        for (game, &action) in actions.iter().enumerate() {
            let outcome = self.play(game, action as usize);
            rewards.push(f32::from(outcome == Outcome::Won));
            ended.push(outcome != Outcome::GoesOn);
            if outcome != Outcome::GoesOn {
                self.append_planes(game, true, &mut finals);
                self.restart(game);
            }
        }
        let finals = Finals::Planes(finals);
        Results {
            rewards,
            ended,
            finals,
        }
    }
}
