//! Boards of over 64 cells, each a `Game` whose cells are read where they lie.

use super::boards::{self, Boards, Outcome, Planes, action_count};
use noughts::{Cell, Game, Player, Rules};
use std::borrow::Cow;

#[derive(Clone)]
pub struct Large {
    fresh: Game,
    /// Each game, and whoever did not move last.
    games: Vec<(Game, Player)>,
}

impl Large {
    pub fn new(rules: Rules, count: usize) -> Large {
        let fresh = Game::new(rules);
        Large {
            games: vec![(fresh.clone(), rules.first()); count],
            fresh,
        }
    }

    fn cells(&self, game: usize) -> &[Cell] {
        self.games[game].0.grid().cells()
    }
}

impl Boards for Large {
    fn copy(&self) -> Box<dyn Boards> {
        Box::new(self.clone())
    }

    fn rules(&self) -> Rules {
        self.fresh.rules()
    }

    fn count(&self) -> usize {
        self.games.len()
    }

    fn game(&self, game: usize) -> Cow<'_, Game> {
        Cow::Borrowed(&self.games[game].0)
    }

    fn set(&mut self, game: usize, to: &Game) {
        self.games[game] = (to.clone(), to.status().to_move().unwrap_or(Player::X));
    }

    fn restart(&mut self, game: usize) {
        self.games[game].0.clone_from(&self.fresh);
        self.games[game].1 = self.rules().first();
    }

    fn is_legal(&self, game: usize, action: usize) -> bool {
        self.cells(game)[action] == Cell::Empty
    }

    fn play(&mut self, game: usize, action: usize) -> Outcome {
        let (game, mover) = &mut self.games[game];
        *mover = mover.other();
        boards::play(game, action)
    }

    fn append_planes(&self, game: usize, for_last_mover: bool, planes: &mut Vec<Planes>) {
        let mover = self.games[game].1;
        let viewer = if for_last_mover { mover.other() } else { mover };
        let [own, other] = [viewer, viewer.other()].map(Cell::from);
        planes.extend(
            self.cells(game)
                .iter()
                .map(|&cell| [cell == own, cell == other]),
        );
    }

    fn observation(&self) -> Vec<Planes> {
        let mut planes = Vec::with_capacity(self.count() * self.rules().cell_count());
        (0..self.count()).for_each(|game| self.append_planes(game, false, &mut planes));
        planes
    }

    fn legal(&self) -> Vec<bool> {
        let actions = action_count(self.rules());
        let mut legal = Vec::with_capacity(self.count() * actions);
        for game in 0..self.count() {
            legal.extend(
                self.cells(game)[..actions]
                    .iter()
                    .map(|&cell| cell == Cell::Empty),
            );
        }
        legal
    }
}
