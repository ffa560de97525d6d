//! 3×3 boards, as a mask for each player, which `has_line` judges.

use super::bits;
use super::boards::{Boards, Finals, Outcome, Planes, Results};
use fastrand::Rng;
use noughts::{Rules, has_line};

const EVERY_CELL: u16 = 0x1ff;

#[derive(Clone)]
pub struct Classic {
    rules: Rules,
    /// The marks of whoever did not move last, and then the other's.
    marks: Vec<[u16; 2]>,
}

impl Classic {
    pub fn new(rules: Rules, count: usize) -> Classic {
        Classic {
            rules,
            marks: vec![[0; 2]; count],
        }
    }
}

impl Boards for Classic {
    fn copy(&self) -> Box<dyn Boards> {
        Box::new(self.clone())
    }

    fn rules(&self) -> Rules {
        self.rules
    }

    fn count(&self) -> usize {
        self.marks.len()
    }

    fn set(&mut self, game: usize, planes: &[Planes]) {
        self.marks[game] = bits::words(planes).map(|word| word as u16);
    }

    fn restart(&mut self, game: usize) {
        self.marks[game] = [0; 2];
    }

    #[inline(always)]
    fn is_legal(&self, game: usize, action: usize) -> bool {
        let [own, other] = self.marks[game];
        u32::from(own | other) >> action & 1 == 0
    }

    fn play(&mut self, game: usize, action: usize) -> Outcome {
        let (own, other) = (self.marks[game][0] | 1 << action, self.marks[game][1]);
        self.marks[game] = [other, own];
        Outcome::of(has_line(own), own | other == EVERY_CELL)
    }

    fn append_planes(&self, game: usize, for_last_mover: bool, planes: &mut Vec<Planes>) {
        let mut marks = self.marks[game];
        marks.rotate_left(for_last_mover.into());
        planes.extend((0..9).map(|cell| marks.map(|mask| mask >> cell & 1 == 1)));
    }

    fn observation(&self) -> Vec<Planes> {
        bits::classic_planes(&self.marks)
    }

    fn legal(&self) -> Vec<bool> {
        bits::empty_cells(&self.marks, 9)
    }

    #[inline(always)]
    fn sample_one(&self, game: usize, rng: &mut Rng) -> usize {
        bits::sample_empty(self.marks[game].map(u64::from), 9, rng)
    }

    fn first_illegal(&self, actions: &[i64]) -> Option<usize> {
        let is_illegal = |(&[own, other], &cell): (&[u16; 2], &i64)| {
            cell as u64 >= 9 || u32::from(own | other) >> cell & 1 == 1
        };
        self.marks.iter().zip(actions).position(is_illegal)
    }

    /// Each pass but the first compiles to vectors.
    fn step_alone(&mut self, actions: &[i64]) -> Results {
        const WINS: u16 = 1 << 15;
        let play = |(&[own, other], &cell): (&[u16; 2], &i64)| {
            let own = own | 1 << cell;
            [own | (u16::from(has_line(own)) * WINS), other]
        };
        let mut after = Vec::from_iter(self.marks.iter().zip(actions).map(play));
        let ends = |&[own, other]: &[u16; 2]| own | other >= EVERY_CELL;
        let rewards = Vec::from_iter(after.iter().map(|marks| f32::from(marks[0] / WINS)));
        let ended = Vec::from_iter(after.iter().map(ends));
        for (marks, after) in self.marks.iter_mut().zip(&mut after) {
            let ([own, other], if_ended) = (*after, u16::from(ends(after)) * EVERY_CELL);
            *marks = [other & !if_ended, own & !if_ended & EVERY_CELL];
            *after = [own & if_ended, other & if_ended];
        }
        Results {
            rewards,
            ended,
            finals: Finals::Classic(after),
        }
    }
}
