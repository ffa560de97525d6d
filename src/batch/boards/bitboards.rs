//! Judges boards of up to 64 cells as bitboards, one in each lane of a vector.
//!
//! A block of 64 boards goes through these stages:
//!
//! 1. **Pack** every board into its two bitboards, all before any is judged, to avoid
//!    store-forwarding stalls.
//! 2. **Gather the facts**, a vector at a time, by the same code that judges one board.
//! 3. **Ask whether one move made every line**, only of the vectors in which a board may be won.
//! 4. **Look up** each board's answer by its facts.
//!
//! Under gravity, eight such blocks then go to `greedy` together.

use super::answer::{Answer, BadBoards};
use super::greedy;
use crate::engine::bitboard::{BitboardJob, Bits, Shape, pack};
use crate::engine::facts::{BAD_BYTE, LINES, SETTLED};
use crate::engine::simd::{Bitboard, Lanes, Simd, prefetch};
use crate::{Player, Standing};

pub const BLOCK: usize = 64;
/// For fewer boards, setting up a block costs more than its vectors save.
pub const MIN_BOARDS: usize = 8;

/// A `u64` for each board of a block, and padding for the last vector load.
#[repr(align(64))]
pub struct Column(pub [u8; 8 * BLOCK + 64]);

impl Column {
    pub const EMPTY: Column = Column([0; _]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, board: usize) -> Lanes<S> {
        Lanes::load(simd, &self.0, 8 * (board % BLOCK))
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, board: usize, bitboards: Lanes<S>) {
        bitboards.store(&mut self.0, 8 * (board % BLOCK));
    }

    #[inline(always)]
    pub fn set(&mut self, board: usize, word: u64) {
        self.0.as_chunks_mut().0[board % BLOCK] = word.to_le_bytes();
    }
}

/// Boards end to end, and a slot for each.
pub struct Boards<'a, A>(pub &'a [u8], pub &'a mut [A]);

impl<A: Answer> BitboardJob for Boards<'_, A> {
    type Output = BadBoards;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S, shape: &Shape) -> BadBoards {
        let (Boards(cells, answers), len) = (self, shape.rules.cell_count());
        let (mut bitboards, mut facts) = ([Column::EMPTY; 2], Column::EMPTY);
        let mut bad = BadBoards::default();
        for (block, answers) in answers.chunks_mut(BLOCK).enumerate() {
            let (rest, count) = (&cells[block * BLOCK * len..], answers.len());
            pack_block(simd, rest, len, count, &mut bitboards);
            if A::NEEDS_LEGALITY {
                gather_standings::<false, S>(simd, shape, &mut bitboards, count, &mut facts);
            } else {
                for board in (0..count).step_by(S::LANES) {
                    facts.store(
                        board,
                        winner_facts(shape, load(simd, shape, &bitboards, board)),
                    );
                }
            }
            let (facts, mut any_facts) = (&facts.0.as_chunks::<8>().0[..count], 0);
            for (slot, &[facts, ..]) in answers.iter_mut().zip(facts) {
                (*slot, any_facts) = (A::of(shape.rules, facts), any_facts | facts);
            }
            if !A::NEEDS_LEGALITY && any_facts & BAD_BYTE != 0 {
                for (board, &[facts, ..]) in (block * BLOCK..).zip(facts) {
                    bad.note(board, facts);
                }
            }
        }
        bad
    }
}

/// The most boards that `Stacked` takes: a bit for each in the widest vector.
pub const MAX_STACKED: usize = 512;
/// A bit for each of those boards, which is set unless the board has been proved reachable.
pub type Unproven = [u64; MAX_STACKED / BLOCK];

/// Boards that `greedy` suits, and a slot for each.
pub struct Stacked<'a>(pub &'a [u8], pub &'a mut [Standing]);

impl BitboardJob for Stacked<'_> {
    type Output = Unproven;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S, shape: &Shape) -> Unproven {
        let (Stacked(cells, standings), len) = (self, shape.rules.cell_count());
        let (mut bitboards, mut facts) = ([Column::EMPTY; 2], Column::EMPTY);
        let mut unproven = Unproven::default();
        for (group, standings) in standings.chunks_mut(64 * S::LANES).enumerate() {
            let mut marks = [[Lanes::new(simd, 0); 64]; 2];
            for (index, standings) in standings.chunks_mut(BLOCK).enumerate() {
                let (block, count) = (group * S::LANES + index, standings.len());
                pack_block(
                    simd,
                    &cells[block * BLOCK * len..],
                    len,
                    count,
                    &mut bitboards,
                );
                for board in (0..count).step_by(S::LANES) {
                    let overlines = shape.overlines(load(simd, shape, &bitboards, board));
                    unproven[block] |= u64::from(overlines.nonzero()) << board;
                }
                gather_standings::<true, S>(simd, shape, &mut bitboards, count, &mut facts);
                for (slot, &[facts, ..]) in standings.iter_mut().zip(facts.0.as_chunks::<8>().0) {
                    *slot = Standing::of(shape.rules, facts);
                }
                for board in (0..count).step_by(S::LANES) {
                    let [x, o] = load(simd, shape, &bitboards, board);
                    let vector = (index * BLOCK + board) / S::LANES % 64;
                    marks[0][vector] = x | o;
                    marks[1][vector] = if shape.rules.first() == Player::X {
                        o
                    } else {
                        x
                    };
                }
            }
            let failures = greedy::failures(simd, shape, &mut marks).to_array();
            for (lane, &failures) in failures[..S::LANES].iter().enumerate() {
                for vector in Bits(failures) {
                    let board = (64 * group + vector) * S::LANES + lane;
                    unproven[board / BLOCK] |= 1 << (board % BLOCK);
                }
            }
        }
        unproven
    }
}

#[inline(always)]
pub fn pack_block(
    simd: impl Simd,
    cells: &[u8],
    len: usize,
    count: usize,
    bitboards: &mut [Column; 2],
) {
    match len {
        ..=16 => pack_sharing::<4>(simd, cells, len, count, bitboards),
        17..=32 => pack_sharing::<2>(simd, cells, len, count, bitboards),
        _ => pack_sharing::<1>(simd, cells, len, count, bitboards),
    }
}

/// Each 64-byte load serves `SHARING` boards. That leaves the next board's cells in a bitboard's
/// high bits, which `load` masks away.
#[inline(always)]
fn pack_sharing<const SHARING: usize>(
    simd: impl Simd,
    cells: &[u8],
    len: usize,
    count: usize,
    [xs, os]: &mut [Column; 2],
) {
    let (mut board, mut rest) = (0, cells);
    while board < count
        && let Some(window) = rest.first_chunk()
    {
        prefetch(window.as_ptr().wrapping_add(64 * BLOCK));
        let [x, o] = simd.pack(window, SHARING * len);
        for sharer in 0..SHARING {
            xs.set(board + sharer, x.shr((sharer * len) as u32));
            os.set(board + sharer, o.shr((sharer * len) as u32));
        }
        (board, rest) = (board + SHARING, &rest[(SHARING * len).min(64)..]);
    }
    // The batch's last boards are too near its end for a 64-byte load.
    for board in board..count {
        let [x, o] = pack(&cells[board * len..][..len]);
        xs.set(board, x);
        os.set(board, o);
    }
}

#[inline(always)]
pub fn load<S: Simd>(
    simd: S,
    shape: &Shape,
    [xs, os]: &[Column; 2],
    board: usize,
) -> [Lanes<S>; 2] {
    [
        xs.load(simd, board) & shape.all,
        os.load(simd, board) & shape.all,
    ]
}

#[inline(always)]
fn winner_facts<W: Bitboard>(shape: &Shape, bitboards @ [x, o]: [W; 2]) -> W {
    shape.lines(bitboards).0 | (x & o).flag_if_any(BAD_BYTE)
}

/// With `UNDOES_WINS`, this also removes a winning move from each board that has one.
#[inline(always)]
fn gather_standings<const UNDOES_WINS: bool, S: Simd>(
    simd: S,
    shape: &Shape,
    bitboards: &mut [Column; 2],
    count: usize,
    facts: &mut Column,
) {
    // This has a bit at the first board of each vector in which some board may be won.
    let mut with_lines = 0;
    for board in (0..count).step_by(S::LANES) {
        let marks = load(simd, shape, bitboards, board);
        let mut found = shape.faults(marks);
        if found.zero_mask().nonzero() != 0 {
            found = found | shape.counts(marks) | shape.lines(marks).0;
            with_lines |= u64::from(
                ((found & u64::from(SETTLED)).zero_mask() & found & u64::from(LINES)).nonzero()
                    != 0,
            ) << board;
        }
        facts.store(board, found);
    }
    for board in Bits(with_lines) {
        let marks @ [x, o] = load(simd, shape, bitboards, board);
        let windows = shape.lines(marks).1;
        let played_on = shape.played_on(windows, x | o);
        facts.store(board, facts.load(simd, board) | played_on);
        if UNDOES_WINS {
            let earlier = !shape.last_move(windows, x | o);
            bitboards[0].store(board, x & earlier);
            bitboards[1].store(board, o & earlier);
        }
    }
}
