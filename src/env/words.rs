//! Boards of up to 64 cells. Bytes are judged and observed, and a word of the taken cells finds the moves.

use super::bits;
use super::bits::Planes;
use super::boards::{Boards, Outcome};
use super::bytes::Bytes;
use super::error::{GamesError, try_copy, try_filled};
use crate::engine::bitboard::{Shape, low_bits};
use crate::engine::rng::Rng;
use crate::{MoveError, Rules};
use alloc::boxed::Box;
use alloc::vec::Vec;

pub struct Words {
    bytes: Bytes,
    occupied: Vec<u64>,
    /// How many actions there are, and the cells that action 0 may take.
    choices: (usize, u64),
}

impl Words {
    pub fn new(rules: Rules, count: usize) -> Result<Words, GamesError> {
        Ok(Words {
            bytes: Bytes::new(rules, count)?,
            occupied: try_filled(0, count)?,
            choices: Shape::new(rules).choices(),
        })
    }

    /// Gives the cell, which is the last empty one that the action may take.
    #[inline(always)]
    fn mark(&mut self, game: usize, action: usize) -> usize {
        let cell = (self.choices.1 << action & !self.occupied[game] | 1).ilog2() as usize;
        self.occupied[game] |= 1 << cell;
        self.bytes.mark(game, cell);
        cell
    }
}

impl Boards for Words {
    fn copy(&self) -> Result<Box<dyn Boards>, GamesError> {
        let (bytes, occupied) = (self.bytes.copied()?, try_copy(&self.occupied)?);
        Ok(Box::new(Words {
            bytes,
            occupied,
            ..*self
        }))
    }

    fn rules(&self) -> Rules {
        self.bytes.rules()
    }

    fn count(&self) -> usize {
        self.occupied.len()
    }

    fn set(&mut self, game: usize, planes: &[Planes]) {
        self.bytes.set(game, planes);
        self.occupied[game] = bits::mask(planes, 0) | bits::mask(planes, 1);
    }

    #[cfg(feature = "search")]
    fn get(&self, game: usize) -> Vec<Planes> {
        self.bytes.get(game)
    }

    fn restart(&mut self, game: usize) {
        self.bytes.restart(game);
        self.occupied[game] = 0;
    }

    fn check(&self, game: usize, action: usize) -> Result<(), MoveError> {
        self.bytes.check(game, action)
    }

    fn are_legal(&self, actions: &[usize]) -> bool {
        let has_room =
            |(occupied, &action): (&u64, _)| action < self.choices.0 && occupied >> action & 1 == 0;
        self.occupied.iter().zip(actions).all(has_room)
    }

    fn play(&mut self, game: usize, action: usize) -> Outcome {
        let cell = self.mark(game, action);
        self.bytes.outcome(game, cell)
    }

    fn keep_final(&mut self, game: usize, for_last_mover: bool) {
        self.bytes.keep_final(game, for_last_mover);
    }

    fn set_finals(&mut self, planes: &[Planes]) {
        self.bytes.set_finals(planes);
    }

    fn finals(&self) -> Result<Vec<bool>, GamesError> {
        self.bytes.finals()
    }

    fn observation(&self) -> Result<Vec<bool>, GamesError> {
        self.bytes.observation()
    }

    fn legal(&self) -> Result<Vec<bool>, GamesError> {
        let occupied = self.occupied.iter().copied();
        // Connect four's width is written out, so that its loop over cells is unrolled.
        match self.choices.0 {
            7 => bits::empty_cells(occupied, 7),
            actions => bits::empty_cells(occupied, actions),
        }
    }

    #[inline(always)]
    fn sample_one(&self, game: usize, rng: &mut Rng) -> usize {
        match self.choices.0 {
            actions @ ..=9 => bits::sample(!self.occupied[game] & low_bits(actions), rng),
            _ => self.bytes.sample_one(game, rng),
        }
    }

    fn step_all(&mut self, actions: &[usize], rewards: &mut [f32], ended: &mut [bool]) {
        for (game, &action) in actions.iter().enumerate() {
            self.mark(game, action);
        }
        self.bytes
            .end_step(rewards, ended, |game| self.occupied[game] = 0);
    }
}
