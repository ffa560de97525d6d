//! Judging one grid as rows, on the best level that the CPU has.

use super::Grid;
use crate::cpu::{Job, Level, Simd};
use crate::rows::{Frame, Rows};
use crate::vocabulary::Direction;
use crate::{Player, Rules, Winner};

/// A question about a board's rows.
pub trait Question {
    type Answer;

    fn ask<S: Simd>(self, simd: S, frame: &Frame, rows: &mut Rows) -> Self::Answer;
}

impl Grid<'_> {
    /// The rules must be those of `Method::Rows`.
    #[inline]
    pub(crate) fn ask_rows<Q: Question>(self, question: Q) -> Q::Answer {
        Level::best().run(OfGrid(self, question))
    }

    #[inline]
    pub(super) fn winner_by_rows(self) -> Winner {
        self.ask_rows(WhoHasLine)
    }

    /// The facts of a board with no floating piece.
    #[inline]
    pub(super) fn facts_by_rows(self) -> u8 {
        self.ask_rows(Facts)
    }

    /// Visits the first cell of each winning stretch.
    #[inline]
    pub(super) fn stretches_by_rows(self, visit: &mut dyn FnMut(usize, Direction)) {
        self.ask_rows(EachStretch(visit));
    }
}

struct OfGrid<'a, Q>(Grid<'a>, Q);

impl<Q: Question> Job for OfGrid<'_, Q> {
    type Output = Q::Answer;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Q::Answer {
        let OfGrid(grid, question) = self;
        grid.rules.favouring(
            Rules::GOMOKU,
            #[inline(always)]
            |rules| {
                let (frame, mut rows) = (Frame::new(rules), Rows::EMPTY);
                rows.fill(simd, &frame, &grid.cells[..rules.cell_count()]);
                question.ask(simd, &frame, &mut rows)
            },
        )
    }
}

struct WhoHasLine;

impl Question for WhoHasLine {
    type Answer = Winner;

    #[inline(always)]
    fn ask<S: Simd>(self, simd: S, frame: &Frame, rows: &mut Rows) -> Winner {
        rows.winner(simd, frame)
    }
}

struct Facts;

impl Question for Facts {
    type Answer = u8;

    #[inline(always)]
    fn ask<S: Simd>(self, simd: S, frame: &Frame, rows: &mut Rows) -> u8 {
        rows.facts(simd, frame)
    }
}

struct EachStretch<'a>(&'a mut dyn FnMut(usize, Direction));

impl Question for EachStretch<'_> {
    type Answer = ();

    #[inline(always)]
    fn ask<S: Simd>(self, simd: S, frame: &Frame, rows: &mut Rows) {
        for player in [Player::X, Player::O] {
            for (bit, direction) in rows.stretches(simd, frame, player).iter() {
                self.0(frame.cell(bit), direction);
            }
        }
    }
}
