//! Batches of boards under any rules, on every SIMD backend that the CPU has, against the reference.
#![cfg(feature = "grid")]

mod support;

use fastrand::Rng;
use noughts::*;
use support::{boards, inputs, play, reference};

/// Boards end to end, and what the reference says of each.
struct Batch {
    rules: Rules,
    bytes: Vec<u8>,
    winners: Vec<Winner>,
    standings: Vec<Standing>,
}

impl Batch {
    fn new(rules: Rules, boards: impl Iterator<Item = Vec<Cell>>) -> Batch {
        let boards = Vec::from_iter(boards);
        Batch {
            rules,
            bytes: boards.concat().into_iter().map(u8::from).collect(),
            winners: boards
                .iter()
                .map(|cells| reference::winner(rules, cells))
                .collect(),
            standings: boards
                .iter()
                .map(|cells| play::standing(rules, cells))
                .collect(),
        }
    }

    /// Boards of every kind, and a bad byte in about one of 16.
    fn mixed(rng: &mut Rng, rules: Rules, count: usize) -> Batch {
        let mut batch = Batch::new(rules, (0..count).map(|_| boards::any(rng, rules)));
        for _ in 0..count / 16 {
            batch.spoil(rng.usize(..batch.bytes.len()), rng.u8(3..));
        }
        batch
    }

    fn spoil(&mut self, cell: usize, byte: u8) {
        let board = cell / self.rules.cell_count();
        self.bytes[cell] = byte;
        (self.winners[board], self.standings[board]) = (Winner::Nobody, Standing::Invalid);
    }

    /// `bytes` is a copy of the first boards' bytes, which may lie anywhere. The slots on either
    /// side of the answers must not change.
    #[track_caller]
    fn check_from(&self, bytes: &[u8]) {
        let (rules, count) = (self.rules, bytes.len() / self.rules.cell_count());
        let invalid = || (0..count).filter(|&board| self.standings[board] == Standing::Invalid);
        let error = invalid().next().map(|first| BatchError::InvalidBoards {
            first,
            count: invalid().count(),
        });
        for kernel in Kernel::available() {
            let mut winners = vec![Winner::Both; count + 2];
            let result = kernel.grid_winner_batch(rules, bytes, &mut winners[1..=count]);
            let expected = [&[Winner::Both], &self.winners[..count], &[Winner::Both]].concat();
            assert_eq!(
                (winners, result.err()),
                (expected, error),
                "{kernel}, {rules:?}"
            );

            let mut standings = vec![Standing::Draw; count + 2];
            kernel
                .grid_standing_batch(rules, bytes, &mut standings[1..=count])
                .unwrap();
            let expected = [
                &[Standing::Draw],
                &self.standings[..count],
                &[Standing::Draw],
            ]
            .concat();
            assert_eq!(standings, expected, "{kernel}, {rules:?}");
        }
    }

    /// Holds `Grid` to the same answers.
    #[track_caller]
    fn check(&self) {
        self.check_from(&self.bytes);
        for (board, bytes) in self.bytes.chunks(self.rules.cell_count()).enumerate() {
            let judged =
                Grid::from_bytes(self.rules, bytes).map(|grid| (grid.winner(), grid.standing()));
            assert_eq!(
                judged.unwrap_or((Winner::Nobody, Standing::Invalid)),
                (self.winners[board], self.standings[board]),
                "{:?}, {bytes:?}",
                self.rules
            );
        }
    }
}

/// Checks each shape under small and large k, and says how often each standing came up.
fn check_shapes(shapes: impl Iterator<Item = (usize, usize)>, count: usize) -> [usize; 12] {
    let (rng, mut seen) = (&mut inputs::rng(), [0; 12]);
    for (width, height) in shapes {
        let (shorter, longer) = (width.min(height), width.max(height));
        let mut ks = vec![1, 2, 3, 4, 5, shorter, longer, rng.usize(1..=longer)];
        ks.sort_unstable();
        ks.dedup();
        for plain in ks.into_iter().flat_map(|k| Rules::new(width, height, k)) {
            // Of each two sets of options that differ only in who moves first, one will do.
            for pair in inputs::every_option(plain).chunks(2) {
                let rules = pair[rng.usize(..2)];
                let batch = Batch::mixed(rng, rules, count);
                batch.check();
                batch
                    .standings
                    .iter()
                    .for_each(|&standing| seen[standing as usize] += 1);
            }
        }
    }
    seen
}

#[test]
fn every_shape_of_up_to_66_cells() {
    let shapes = (1..=66).flat_map(|width| (1..=66 / width).map(move |height| (width, height)));
    let seen = check_shapes(shapes, 32);
    assert!(seen[..11].iter().all(|&count| count > 1_000), "{seen:?}");
}

#[test]
fn sides_on_either_side_of_16_and_32() {
    let sides = [3, 8, 15, 16, 17, 31, 32, 33];
    let shapes = sides
        .into_iter()
        .flat_map(|width| sides.map(|height| (width, height)));
    let seen = check_shapes(shapes, 16);
    assert!(seen[..11].iter().all(|&count| count > 50), "{seen:?}");
}

const COMMON: [(usize, usize, usize); 10] = [
    (3, 3, 3),
    (4, 4, 3),
    (5, 5, 4),
    (7, 6, 4),
    (8, 8, 5),
    (13, 5, 4),
    (15, 15, 5),
    (19, 19, 5),
    (5, 30, 3),
    (40, 2, 3),
];

fn common_rules() -> impl Iterator<Item = Rules> {
    COMMON
        .into_iter()
        .map(|(width, height, k)| Rules::new(width, height, k).unwrap())
}

#[test]
fn several_lines_overlines_and_buried_wins() {
    let rng = &mut inputs::rng();
    let (mut crossings, mut overlines, mut buried, mut too_late) = (0, 0, 0, 0);
    for rules in common_rules().flat_map(inputs::every_option) {
        let boards = Vec::from_iter((0..300).map(|_| boards::lines_through_a_cell(rng, rules)));
        let batch = Batch::new(rules, boards.iter().cloned());
        batch.check();
        let weightless = Rules::new(rules.width(), rules.height(), rules.k()).unwrap();
        let weightless = weightless
            .with_exact_length_if(rules.has_exact_length())
            .with_first(rules.first());
        for (cells, standing) in boards.iter().zip(batch.standings) {
            let runs = reference::runs(rules, cells);
            if standing.status().and_then(Status::winner).is_some() {
                crossings += u32::from(runs.len() > 1);
                overlines += u32::from(runs.iter().any(|run| run.1.len() > rules.k()));
            } else if standing == Standing::PlayedAfterWin {
                let is_buried = reference::status(weightless, cells).is_ok();
                *(if is_buried {
                    &mut buried
                } else {
                    &mut too_late
                }) += 1;
            }
        }
    }
    let seen = [crossings, overlines, buried, too_late];
    assert!(seen.iter().all(|&count| count > 200), "{seen:?}");
}

#[test]
fn every_length_and_offset() {
    let rng = &mut inputs::rng();
    for rules in common_rules() {
        let batch = Batch::mixed(rng, rules.with_gravity_if(rules.k() == 4), 140);
        let mut buffer = vec![9; batch.bytes.len() + 64];
        for offset in 0..64 {
            buffer[offset..][..batch.bytes.len()].copy_from_slice(&batch.bytes);
            // A board's place in its block matters only on bitboards.
            let longest = if rules.cell_count() <= 64 { 140 } else { 10 };
            for count in (0..=longest).filter(|count| count <= &10 || count % 8 == offset % 8) {
                batch.check_from(&buffer[offset..][..count * rules.cell_count()]);
            }
        }
    }
}

#[test]
#[cfg(unix)]
fn nothing_is_read_beyond_either_end_of_a_slice() {
    let (rng, mut page) = (&mut inputs::rng(), support::guard_page::GuardedPage::new());
    let others = [
        (1, 1),
        (2, 3),
        (16, 1),
        (16, 2),
        (9, 7),
        (16, 16),
        (17, 4),
        (3, 22),
        (32, 32),
    ];
    let others = others.map(|(width, height)| Rules::new(width, height, width.min(2)).unwrap());
    for rules in common_rules().chain(others) {
        let most = (4096 / rules.cell_count()).min(140);
        let batch = Batch::mixed(rng, rules, most);
        for count in 0..=most {
            for at_end in [false, true] {
                batch.check_from(page.place(&batch.bytes[..count * rules.cell_count()], at_end));
            }
        }
    }
}

#[test]
fn any_bad_byte_in_any_cell_costs_only_its_own_board() {
    let rng = &mut inputs::rng();
    for rules in common_rules() {
        let len = rules.cell_count();
        let board = boards::lines_through_a_cell(rng, rules);
        let mut batch = Batch::new(rules, std::iter::repeat_n(board, 2 * len.max(253)));
        // First every other board is bad, and then all are.
        for parity in [0, 1] {
            for index in 0..batch.winners.len() / 2 {
                batch.spoil(
                    (2 * index + parity) * len + index % len,
                    3 + (index % 253) as u8,
                );
            }
            batch.check();
        }
    }
}

#[test]
fn cells_that_do_not_fill_the_slots_write_nothing() {
    let (mut standings, mut winners) = ([Standing::Draw; 2], [Winner::Both; 2]);
    for len in [0, 42, 83, 85, 126] {
        let (rules, cells) = (Rules::CONNECT_FOUR, vec![0; len]);
        let message = format!("{len} cells, at 42 a board, but room for 2 answers");
        let error = rules.standing_batch(&cells, &mut standings).unwrap_err();
        assert_eq!(error.to_string(), message);
        let refusal = rules.winner_batch(&cells, &mut winners).unwrap_err();
        assert_eq!(
            (refusal, refusal.to_string()),
            (BatchError::UnequalLengths(error), message)
        );
    }
    assert_eq!(
        (standings, winners),
        ([Standing::Draw; 2], [Winner::Both; 2])
    );
    assert_eq!(Rules::GOMOKU.standing_batch(&[], &mut []), Ok(()));
    assert_eq!(Rules::GOMOKU.winner_batch(&[], &mut []), Ok(()));
}

#[test]
fn the_error_counts_boards() {
    let error = Rules::new(2, 1, 2)
        .unwrap()
        .winner_batch(&[1, 1, 3, 3, 0, 0, 0, 7], &mut [Winner::Both; 4]);
    assert_eq!(
        error.unwrap_err().to_string(),
        "a board has a byte above 2 (2 in all, the first at index 1)"
    );
}
