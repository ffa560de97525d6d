//! Boards of up to 64 cells. Bytes are judged and observed, and a word for each player finds the moves.

use super::bits::{self, MOST_LISTED};
use super::boards::{self, Boards, Outcome, Planes, Results, action_count};
use super::bytes::Bytes;
use fastrand::Rng;
use noughts::Rules;

#[derive(Clone)]
pub struct Words {
    bytes: Bytes,
    /// The marks of whoever did not move last, and then the other's.
    marks: Vec<[u64; 2]>,
    /// The cells that action 0 may take: its column under gravity, and otherwise just its own.
    first_reach: u64,
}

impl Words {
    pub fn new(rules: Rules, count: usize) -> Words {
        let reach = (0..rules.cell_count()).step_by(action_count(rules));
        Words {
            bytes: Bytes::new(rules, count),
            marks: vec![[0; 2]; count],
            first_reach: reach.map(|cell| 1 << cell).sum(),
        }
    }

    /// Gives the cell, which is the last empty one in the action's reach.
    #[inline(always)]
    fn mark(&mut self, game: usize, action: usize) -> usize {
        let [own, other] = self.marks[game];
        let cell = (self.first_reach << action & !(own | other) | 1).ilog2() as usize;
        self.marks[game] = [other, own | 1 << cell];
        self.bytes.mark(game, cell);
        cell
    }
}

impl Boards for Words {
    fn copy(&self) -> Box<dyn Boards> {
        Box::new(self.clone())
    }

    fn rules(&self) -> Rules {
        self.bytes.rules()
    }

    fn count(&self) -> usize {
        self.marks.len()
    }

    fn set(&mut self, game: usize, planes: &[Planes]) {
        self.bytes.set(game, planes);
        self.marks[game] = bits::words(planes);
    }

    fn restart(&mut self, game: usize) {
        self.bytes.restart(game);
        self.marks[game] = [0; 2];
    }

    #[inline(always)]
    fn is_legal(&self, game: usize, action: usize) -> bool {
        let [own, other] = self.marks[game];
        (own | other) >> action & 1 == 0
    }

    fn play(&mut self, game: usize, action: usize) -> Outcome {
        let cell = self.mark(game, action);
        self.bytes.outcome(game, cell)
    }

    fn append_planes(&self, game: usize, for_last_mover: bool, planes: &mut Vec<Planes>) {
        self.bytes.append_planes(game, for_last_mover, planes);
    }

    fn observation(&self) -> Vec<Planes> {
        self.bytes.observation()
    }

    fn legal(&self) -> Vec<bool> {
        bits::empty_cells(&self.marks, action_count(self.rules()))
    }

    #[inline(always)]
    fn sample_one(&self, game: usize, rng: &mut Rng) -> usize {
        match action_count(self.rules()) {
            actions @ ..=MOST_LISTED => bits::sample_empty(self.marks[game], actions, rng),
            _ => boards::sample_by_trial(self, game, rng),
        }
    }

    fn step_alone(&mut self, actions: &[i64]) -> Results {
        for (game, &action) in actions.iter().enumerate() {
            self.mark(game, action as usize);
        }
        self.bytes.end_step(|game| self.marks[game] = [0; 2])
    }
}
