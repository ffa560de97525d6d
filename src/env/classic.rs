//! 3×3 boards, stored as a mask for each player and judged by `has_line`.

use super::bits;
use super::bits::Planes;
use super::boards::{Boards, Outcome};
use super::error::GamesError;
use crate::engine::fallible::{try_collect, try_copy, try_filled, try_with_capacity};
use crate::engine::rng::Rng;
use crate::{MoveError, Rules, has_line};
use alloc::boxed::Box;
use alloc::vec::Vec;

const EVERY_CELL: u16 = 0x1ff;
/// Flags the final of a game that ended. Filtering at once would double a step's time.
const ENDED: u16 = 1 << 14;

pub struct Classic {
    rules: Rules,
    /// The marks of the player to move, and then the other player's.
    marks: Vec<[u16; 2]>,
    finals: Vec<[u16; 2]>,
}

impl Classic {
    pub fn new(rules: Rules, count: usize) -> Result<Classic, GamesError> {
        let (marks, finals) = (try_filled([0; 2], count)?, try_with_capacity(count)?);
        Ok(Classic {
            rules,
            marks,
            finals,
        })
    }
}

fn masks(planes: &[Planes]) -> [u16; 2] {
    [0, 1].map(|plane| bits::mask(planes, plane) as u16)
}

#[inline(always)]
fn occupied(&[own, other]: &[u16; 2]) -> u64 {
    (own | other).into()
}

impl Boards for Classic {
    fn copy(&self) -> Result<Box<dyn Boards>, GamesError> {
        let (marks, finals) = (try_copy(&self.marks)?, try_copy(&self.finals)?);
        Ok(Box::new(Classic {
            marks,
            finals,
            ..*self
        }))
    }

    fn rules(&self) -> Rules {
        self.rules
    }

    fn count(&self) -> usize {
        self.marks.len()
    }

    fn set(&mut self, game: usize, planes: &[Planes]) {
        self.marks[game] = masks(planes);
    }

    #[cfg(feature = "search")]
    fn get(&self, game: usize) -> Vec<Planes> {
        bits::classic_planes(self.marks[game])
            .as_chunks()
            .0
            .to_vec()
    }

    fn restart(&mut self, game: usize) {
        self.marks[game] = [0; 2];
    }

    #[inline(always)]
    fn check(&self, game: usize, action: usize) -> Result<(), MoveError> {
        match action {
            9.. => Err(MoveError::OffBoard),
            _ if occupied(&self.marks[game]) >> action & 1 == 1 => Err(MoveError::Taken),
            _ => Ok(()),
        }
    }

    fn play(&mut self, game: usize, action: usize) -> Outcome {
        let (own, other) = (self.marks[game][0] | 1 << action, self.marks[game][1]);
        self.marks[game] = [other, own];
        Outcome::of(has_line(own), own | other == EVERY_CELL)
    }

    fn keep_final(&mut self, game: usize, for_last_mover: bool) {
        let (marks, first) = (self.marks[game], usize::from(for_last_mover));
        self.finals.push([marks[first] | ENDED, marks[1 - first]]);
    }

    fn set_finals(&mut self, planes: &[Planes]) {
        self.finals.clear();
        self.finals.extend(
            planes
                .chunks(9)
                .map(masks)
                .map(|[own, other]| [own | ENDED, other]),
        );
    }

    fn finals(&self) -> Result<Vec<bool>, GamesError> {
        let ended = self.finals.iter().filter(|marks| marks[0] & ENDED != 0);
        let mut planes = try_with_capacity(ended.clone().count())?;
        planes.extend(ended.map(|&marks| bits::classic_planes(marks)));
        Ok(planes.into_flattened())
    }

    fn observation(&self) -> Result<Vec<bool>, GamesError> {
        let planes = self.marks.iter().map(|&marks| bits::classic_planes(marks));
        Ok(try_collect(planes)?.into_flattened())
    }

    fn legal(&self) -> Result<Vec<bool>, GamesError> {
        bits::empty_cells(self.marks.iter().map(occupied), 9)
    }

    #[inline(always)]
    fn sample_one(&self, game: usize, rng: &mut Rng) -> usize {
        bits::sample(!occupied(&self.marks[game]), rng)
    }

    /// Each pass but the first compiles to vectors.
    fn step_all(&mut self, actions: &[usize], rewards: &mut [f32], ended: &mut [bool]) {
        const WINS: u16 = 1 << 15;
        let play = |(&[own, other], &cell): (&[u16; 2], &usize)| {
            let own = own | 1 << cell;
            [own | (u16::from(has_line(own)) * WINS), other]
        };
        self.finals.clear();
        self.finals.extend(self.marks.iter().zip(actions).map(play));
        let ends = |&[own, other]: &[u16; 2]| own | other >= EVERY_CELL;
        for ((after, reward), ended) in self.finals.iter().zip(rewards).zip(ended) {
            (*reward, *ended) = (f32::from(after[0] / WINS), ends(after));
        }
        for (marks, after) in self.marks.iter_mut().zip(&mut self.finals) {
            let ([own, other], has_ended) = (*after, u16::from(ends(after)));
            let kept = (1 - has_ended) * EVERY_CELL;
            (*marks, *after) = (
                [other & kept, own & kept],
                [own | (has_ended * ENDED), other],
            );
        }
    }
}
