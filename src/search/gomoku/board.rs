//! A board that incrementally keeps each player's pattern in each line through each empty cell.
//!
//! It is a padded mailbox of 32×32 with a margin of five, so a step in any direction is one
//! addition. A *point* is an index into it. A move changes one digit in the pattern index of each
//! empty cell within five steps. Taken cells are not updated, since one is freed only after every
//! later move has been unmade.

use super::kinds::{AllTraits, Kind, Sums, Threat, WITH_FOULS, WITHOUT_FOULS, one_of};
use crate::engine::rng::{key_of, mix, number_at};
use crate::variants::renju::pattern::{FREE_LINES, PLACES, Pattern};
use crate::variants::renju::{Stones, TABLE};
use crate::{Game, Player, Rules};
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;

const PITCH: usize = 32;
pub const POINTS: usize = PITCH * PITCH;
const MARGIN: usize = 5;
const STRIDES: [usize; 4] = [1, PITCH - 1, PITCH, PITCH + 1];
/// The evaluation's bonus for having the move.
pub const TEMPO: i32 = 10;

static FREE_TABLE: [u8; FREE_LINES] = *include_bytes!(concat!(env!("OUT_DIR"), "/free_lines.bin"));

/// Whether this engine can play these rules.
pub fn suits(rules: Rules) -> bool {
    let (_exact_length, gravity, _renju) = rules.options();
    !gravity && rules.k() == 5 && rules.width().max(rules.height()) <= PITCH - 2 * MARGIN
}

/// A point whose line in some direction holds another point, at this place.
#[derive(Clone, Copy, Default)]
struct Neighbour {
    point: u16,
    direction: u8,
    place: u8,
}

/// The neighbours of point 0, nearest first. The last eight matter only where five must be exact.
const NEIGHBOURS: [Neighbour; 40] = {
    let mut all = [Neighbour {
        point: 0,
        direction: 0,
        place: 0,
    }; 40];
    let mut index = 0;
    while index < all.len() {
        let (direction, steps) = (index % 4, (index as isize / 8 + 1) * [1, -1][index / 4 % 2]);
        all[index] = Neighbour {
            point: (steps * STRIDES[direction] as isize) as u16,
            direction: direction as u8,
            place: (MARGIN as isize - steps) as u8,
        };
        index += 1;
    }
    all
};

/// For each player, the index in each direction, and a count of the four patterns.
#[derive(Clone, Copy, Default)]
struct Lines {
    indexes: [[u16; 4]; 2],
    patterns: [u64; 2],
}

/// The tables by which one player's lines are read.
#[derive(Clone, Copy)]
struct Side {
    table: &'static [u8],
    places: [u16; 11],
    traits: &'static AllTraits,
    has_fouls: bool,
}

impl Side {
    #[inline(always)]
    fn pattern(&self, index: u16) -> u64 {
        one_of(self.table[usize::from(index)])
    }
}

/// A point as it was before a move.
#[derive(Clone, Copy)]
struct Saved {
    lines: Lines,
    kinds: [Kind; 2],
    point: u16,
}

/// What `undo` needs.
pub struct Undo {
    point: usize,
    saved: usize,
    totals: [Sums; 2],
    latest: [usize; 2],
}

#[derive(Clone)]
pub struct Board {
    pub mover: Player,
    /// The Zobrist hash.
    pub key: u64,
    /// Each player's latest move in the search, or 0, which is in line with no cell.
    pub latest: [usize; 2],
    rules: Rules,
    sides: [Side; 2],
    /// How many of `NEIGHBOURS` matter.
    neighbours: usize,
    is_empty: [bool; POINTS],
    lines: Box<[Lines; POINTS]>,
    kinds: [[Kind; POINTS]; 2],
    totals: [Sums; 2],
    saved: Vec<Saved>,
    stones: Option<Stones>,
}

impl Board {
    pub fn new(game: &Game, mover: Player) -> Board {
        let (rules, cells) = (game.rules(), game.grid().cells());
        let side = |player| {
            let is_exact = rules.is_exact_for(player);
            let has_fouls = rules.is_renju() && player == Player::X;
            Side {
                table: if is_exact {
                    &TABLE.entries
                } else {
                    &FREE_TABLE
                },
                places: PLACES.map(|place| {
                    if is_exact || usize::from(place) < FREE_LINES {
                        place
                    } else {
                        0
                    }
                }),
                traits: if has_fouls {
                    &WITH_FOULS
                } else {
                    &WITHOUT_FOULS
                },
                has_fouls,
            }
        };
        let mut board = Board {
            mover,
            latest: [0; 2],
            key: mix(rules.to_bits()),
            rules,
            sides: [side(Player::X), side(Player::O)],
            neighbours: if rules.is_exact_for(Player::X) {
                40
            } else {
                32
            },
            is_empty: [false; POINTS],
            lines: Box::new([Lines::default(); POINTS]),
            kinds: [[Kind::NONE; POINTS]; 2],
            totals: [Sums::default(); 2],
            saved: Vec::new(),
            stones: Stones::new(rules, cells),
        };
        // As digits of an index: 1 for the player's own stone, and 2 for the other's or the edge.
        let mut digits = [[2; 2]; POINTS];
        for (cell, mark) in cells.iter().enumerate() {
            let point = board.point(cell);
            digits[point] = [[0, 0], [1, 2], [2, 1]][*mark as usize];
            board.is_empty[point] = mark.player().is_none();
            board.key ^= mark.player().map_or(0, |player| key_of(point, player));
        }
        for point in (0..POINTS).filter(|&point| digits[point] == [0, 0]) {
            for (player, side) in board.sides.iter().enumerate() {
                let lines = &mut board.lines[point];
                for (direction, stride) in STRIDES.into_iter().enumerate() {
                    let along = digits[point - MARGIN * stride..].iter().step_by(stride);
                    let index = along
                        .zip(side.places)
                        .map(|(digits, place)| digits[player] * place)
                        .sum();
                    lines.indexes[player][direction] = index;
                    lines.patterns[player] += side.pattern(index);
                }
                let kind = Kind::of(lines.patterns[player], side.has_fouls);
                board.kinds[player][point] = kind;
                board.totals[player].replace(Sums::default(), side.traits.of(kind).sums);
            }
        }
        board
    }

    pub fn point(&self, cell: usize) -> usize {
        let (row, column) = self.rules.locate(cell);
        (row + MARGIN) * PITCH + column + MARGIN
    }

    pub fn cell(&self, point: usize) -> usize {
        (point / PITCH - MARGIN) * self.rules.width() + point % PITCH - MARGIN
    }

    #[inline(always)]
    pub fn kind(&self, point: usize, player: Player) -> Kind {
        self.kinds[player as usize][point % POINTS]
    }

    /// How many cells the player has that make a threat.
    #[inline(always)]
    pub fn count(&self, player: Player, threat: Threat) -> u8 {
        self.totals[player as usize].count(threat)
    }

    #[inline(always)]
    pub fn makes(&self, point: usize, player: Player, threat: Threat) -> bool {
        let traits = self.sides[player as usize]
            .traits
            .of(self.kind(point, player));
        traits.sums.count(threat) == 1
    }

    /// The static evaluation, for the player to move.
    #[inline(always)]
    pub fn evaluation(&self) -> i32 {
        let [mover, other] = [self.mover, self.mover.other()].map(|player| player as usize);
        self.totals[mover].evaluation()[0] - self.totals[other].evaluation()[1] + TEMPO
    }

    /// A move's ordering score, for what it builds and for what it blocks.
    #[inline(always)]
    pub fn order_score(&self, point: usize) -> i32 {
        let order_score = |player: Player, turn: usize| {
            i32::from(
                self.sides[player as usize]
                    .traits
                    .of(self.kind(point, player))
                    .order_score[turn],
            )
        };
        order_score(self.mover, 0) + order_score(self.mover.other(), 1)
    }

    pub fn has_fouls(&self, player: Player) -> bool {
        self.sides[player as usize].has_fouls
    }

    #[inline(always)]
    pub fn allows(&self, point: usize, player: Player) -> bool {
        let is_foul = |stones: &Stones| stones.foul(self.cell(point)).is_some();
        self.is_empty[point % POINTS]
            && !(self.has_fouls(player)
                && self.kind(point, player).may_be_foul()
                && self.stones.as_ref().is_some_and(is_foul))
    }

    pub fn point_count(&self) -> usize {
        self.rules.cell_count()
    }

    /// The points of each row.
    #[inline(always)]
    pub fn rows(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let (width, rows) = (self.rules.width(), MARGIN..MARGIN + self.rules.height());
        rows.map(move |row| row * PITCH + MARGIN..row * PITCH + MARGIN + width)
    }

    /// Visits the points where the player's stone would make this pattern or a better one.
    #[inline(always)]
    pub fn each_with(&self, player: Player, pattern: Pattern, mut visit: impl FnMut(usize)) {
        let least = Kind::least_with(pattern);
        let rows = self.kinds[player as usize].as_chunks::<PITCH>().0;
        for (row, kinds) in rows
            .iter()
            .enumerate()
            .skip(MARGIN)
            .take(self.rules.height())
        {
            // A fold vectorises, and most rows have none.
            if kinds.iter().fold(false, |any, &kind| any | (kind >= least)) {
                (0..PITCH)
                    .filter(|&column| kinds[column] >= least)
                    .for_each(|column| visit(row * PITCH + column));
            }
        }
    }

    /// A legal point where the player makes an open four or a five, as `threat` says.
    #[inline]
    pub fn find(&self, player: Player, threat: Threat) -> Option<usize> {
        let mut found = None;
        if self.count(player, threat) > 0 {
            let least = if matches!(threat, Threat::Five) {
                Pattern::Five
            } else {
                Pattern::Four
            };
            self.each_with(player, least, |point| {
                if found.is_none()
                    && self.makes(point, player, threat)
                    && self.allows(point, player)
                {
                    found = Some(point);
                }
            });
        }
        found
    }

    /// Whether two points lie in some window of five.
    pub fn are_in_line(a: usize, b: usize) -> bool {
        let rows = (a / PITCH).abs_diff(b / PITCH);
        let columns = (a % PITCH).abs_diff(b % PITCH);
        (rows.max(columns) < 5) & ((rows == columns) | (rows == 0) | (columns == 0))
    }

    /// The mover marks an empty point.
    pub fn play(&mut self, point: usize) -> Undo {
        let undo = Undo {
            point,
            saved: self.saved.len(),
            totals: self.totals,
            latest: self.latest,
        };
        self.latest[self.mover as usize] = point;
        // The empty neighbours are listed without branches, which would be unpredictable.
        let (mut listed, mut count) = ([Neighbour::default(); 64], 0);
        self.is_empty[point] = false;
        for &Neighbour {
            point: offset,
            direction,
            place,
        } in &NEIGHBOURS[..self.neighbours]
        {
            let point = offset.wrapping_add(point as u16);
            listed[count % 64] = Neighbour {
                point,
                direction,
                place,
            };
            count += usize::from(self.is_empty[usize::from(point) % POINTS]);
        }
        listed[count].point = point as u16;
        self.saved
            .extend(listed[..count + 1].iter().map(|&Neighbour { point, .. }| {
                let at = usize::from(point) % POINTS;
                Saved {
                    lines: self.lines[at],
                    kinds: [self.kinds[0][at], self.kinds[1][at]],
                    point,
                }
            }));
        for (player, side) in self.sides.iter().enumerate() {
            let (kinds, mut total) = (&mut self.kinds[player], self.totals[player]);
            let digit = if player == self.mover as usize { 1 } else { 2 };
            let mut set_kind = |point: usize, kind: Kind| {
                let old = core::mem::replace(&mut kinds[point], kind);
                total.replace(side.traits.of(old).sums, side.traits.of(kind).sums);
            };
            for neighbour in &listed[..count] {
                let point = usize::from(neighbour.point) % POINTS;
                let Lines { indexes, patterns } = &mut self.lines[point];
                let index = &mut indexes[player][usize::from(neighbour.direction) % 4];
                let old = side.pattern(*index);
                *index += digit * side.places[usize::from(neighbour.place)];
                patterns[player] = patterns[player] - old + side.pattern(*index);
                set_kind(point, Kind::of(patterns[player], side.has_fouls));
            }
            set_kind(point, Kind::NONE);
            self.totals[player] = total;
        }
        self.toggle(point, self.mover);
        undo
    }

    pub fn undo(&mut self, undo: Undo) {
        for &Saved {
            lines,
            kinds: [x, o],
            point,
        } in &self.saved[undo.saved..]
        {
            let point = usize::from(point) % POINTS;
            (
                self.kinds[0][point],
                self.kinds[1][point],
                self.lines[point],
            ) = (x, o, lines);
        }
        self.saved.truncate(undo.saved);
        (self.is_empty[undo.point], self.totals, self.latest) = (true, undo.totals, undo.latest);
        self.toggle(undo.point, self.mover.other());
    }

    /// Makes or unmakes a null move.
    pub fn pass(&mut self) {
        self.mover = self.mover.other();
        self.key ^= number_at(2 * POINTS);
    }

    #[inline(always)]
    fn toggle(&mut self, point: usize, player: Player) {
        let cell = self.cell(point);
        if let Some(stones) = &mut self.stones {
            stones.toggle(cell, player);
        }
        self.key ^= key_of(point, player);
        self.mover = self.mover.other();
    }
}
