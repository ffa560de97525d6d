//! One suite for every kernel that the CPU has, and for the function that chooses among them.
#![cfg(feature = "grid")]

mod support;

use noughts::*;
use std::fmt::Debug;
use std::sync::LazyLock;
use support::inputs;
use support::reference::{self, PLAYERS};

/// By code: the winner, and the standing for each first player.
static EXPECTED: LazyLock<Vec<(Winner, [Standing; 2])>> = LazyLock::new(|| {
    let judge = |code| {
        let standing = |first| {
            reference::standing(
                Rules::TIC_TAC_TOE.with_first(first),
                &reference::cells(code),
            )
        };
        (reference::winner_of_code(code), PLAYERS.map(standing))
    };
    (0..STATES).map(judge).collect()
});

/// Wider than any vector.
const MARGIN: usize = 64;

/// Empty, X and O: the three named sets, and two whose bytes could be taken for digits or flags.
const SPELLINGS: [[u8; 3]; 5] = [[0, 1, 2], [0, 1, 255], *b".XO", [2, 0, 1], [128, 255, 127]];

/// Runs a call on every kernel, and as a free function, with its output at `offset` in a buffer.
/// None of the rest of the buffer may change.
#[track_caller]
fn on_every_kernel<T: Copy + PartialEq + Debug>(
    answers: impl Iterator<Item = T>,
    (filler, offset): (T, usize),
    call: impl Fn(Option<Kernel>, &mut [T]),
) {
    let mut expected = vec![filler; offset];
    expected.extend(answers);
    let slots = offset..expected.len();
    expected.extend([filler; MARGIN]);
    for kernel in Kernel::available().map(Some).chain([None]) {
        let mut buffer = vec![filler; expected.len()];
        call(kernel, &mut buffer[slots.clone()]);
        assert!(buffer == expected, "{kernel:?} on slots {slots:?}");
    }
}

fn check(codes: &[u16], offset: usize) {
    let known = || codes.iter().map(|&code| EXPECTED.get(usize::from(code)));
    let invalid = || (0..codes.len()).filter(|&index| codes[index] >= STATES);
    let error = invalid().next().map(|first| BatchError::InvalidCodes {
        first,
        count: invalid().count(),
    });
    let winners = known().map(|known| known.map_or(Winner::Nobody, |known| known.0));
    on_every_kernel(winners, (Winner::Both, offset), |kernel, slots| {
        let result = match kernel {
            Some(kernel) => kernel.has_won_batch(codes, slots),
            None => has_won_batch(codes, slots),
        };
        assert_eq!(result.err(), error, "{kernel:?} on {} codes", codes.len());
    });

    let first = PLAYERS[offset % 2];
    let standings =
        known().map(|known| known.map_or(Standing::Invalid, |known| known.1[offset % 2]));
    on_every_kernel(
        standings,
        (Standing::Floating, offset),
        |kernel, slots| match kernel {
            Some(kernel) => kernel.standing_batch(codes, first, slots).unwrap(),
            None => standing_batch(codes, first, slots).unwrap(),
        },
    );
}

fn check_encoding(boards: &[[u8; 9]], spelling @ [empty, x, o]: [u8; 3], offset: usize) {
    let marks = Marks::new(x, o, empty).unwrap();
    let digit = |byte: &u8| spelling.iter().position(|mark| mark == byte);
    let code = |board: &[u8; 9]| {
        board
            .iter()
            .try_rfold(0, |code, byte| Some(3 * code + digit(byte)? as u16))
    };
    let codes = boards.iter().map(|board| code(board).unwrap_or(u16::MAX));
    on_every_kernel(codes, (54_321, offset), |kernel, slots| match kernel {
        Some(kernel) => kernel.encode_batch(boards, marks, slots).unwrap(),
        None => encode_batch(boards, marks, slots).unwrap(),
    });
}

fn spell(codes: &[u16], spelling: [u8; 3]) -> Vec<[u8; 9]> {
    let board = |&code| reference::cells(code).map(|cell| spelling[cell as usize]);
    codes.iter().map(board).collect()
}

#[test]
fn all_inputs() {
    let mut codes: Vec<_> = (0..=u16::MAX).collect();
    check(&codes[..STATES.into()], 0);
    check(&codes, 1);
    inputs::rng().shuffle(&mut codes);
    check(&codes, 0);
    check(&codes, 1);
    for spelling in SPELLINGS {
        check_encoding(&spell(&inputs::all_codes(), spelling), spelling, 0);
    }
}

#[test]
fn each_invalid_code_is_noticed_alone() {
    for code in STATES..=u16::MAX {
        let mut codes = [229; 64];
        codes[usize::from(code) % 64] = code;
        check(&codes, 0);
    }
}

#[test]
fn every_length_and_offset_with_an_invalid_head_body_or_tail() {
    let mut codes = inputs::all_codes();
    for len in 0..=200 {
        for offset in 0..MARGIN {
            let codes = &mut codes[len * 256 + offset..][..len];
            check(codes, offset);
            for (index, invalid) in [
                (0, STATES),
                (len / 2, u16::MAX),
                (len.saturating_sub(1), 32_768),
            ] {
                if let Some(&valid) = codes.get(index) {
                    codes[index] = invalid;
                    check(codes, offset);
                    codes[index] = valid;
                }
            }
        }
    }
}

#[test]
fn boards_of_every_length_and_offset_are_encoded() {
    let rng = &mut inputs::rng();
    for spelling in [SPELLINGS[0], SPELLINGS[2]] {
        let mut bytes = spell(&inputs::all_codes()[..1_000], spelling).into_flattened();
        (0..100).for_each(|_| bytes[rng.usize(..9_000)] = rng.u8(..));
        for len in 0..=200 {
            for offset in 0..MARGIN {
                let (boards, _) = bytes[len * 32 + offset..][..9 * len].as_chunks();
                check_encoding(boards, spelling, offset);
            }
        }
    }
}

#[test]
fn each_byte_in_each_cell_of_each_lane_costs_only_its_own_board() {
    for spelling in SPELLINGS {
        // Every 17th board is changed, so that the changes pass through all 16 lanes.
        let mut boards = spell(&inputs::all_codes()[..16 * 17], spelling);
        for (cell, byte) in (0..9).flat_map(|cell| (0..=255).map(move |byte| (cell, byte))) {
            let before = boards.clone();
            boards
                .iter_mut()
                .step_by(17)
                .for_each(|board| board[cell] = byte);
            check_encoding(&boards, spelling, 0);
            boards = before;
        }
        check_encoding(&[[254; 9]; 64], spelling, 0);
    }
}

#[test]
#[cfg(unix)]
fn nothing_is_read_beyond_either_end_of_a_slice() {
    let mut page = support::guard_page::GuardedPage::new();
    let codes = inputs::all_codes();
    for len in 0..=200 {
        for at_end in [false, true] {
            check(page.place(&codes[..len], at_end), 0);
            for spelling in [SPELLINGS[0], SPELLINGS[2]] {
                check_encoding(
                    page.place(&spell(&codes[..len], spelling), at_end),
                    spelling,
                    0,
                );
            }
        }
    }
}

#[test]
fn marks_differ_and_turn_any_byte_into_a_digit() {
    let named = [Marks::DIGITS, Marks::SIGNED, Marks::LETTERS];
    for (index, spelling @ [empty, x, o]) in SPELLINGS.into_iter().enumerate() {
        let marks = Marks::new(x, o, empty).unwrap();
        assert!(named.get(index).is_none_or(|&named| named == marks));
        let mut bytes = Vec::from_iter(0..=255);
        marks.to_digits(&mut bytes);
        let digit = |byte| {
            spelling
                .iter()
                .position(|&mark| mark == byte)
                .map_or(255, |digit| digit as u8)
        };
        assert!(bytes.into_iter().eq((0..=255).map(digit)));
    }
    assert_eq!(
        [
            Marks::new(1, 1, 0),
            Marks::new(1, 0, 1),
            Marks::new(0, 1, 1)
        ],
        [None; 3]
    );
}

#[test]
fn unequal_lengths_write_nothing() {
    for (codes, winners) in [(0, 1), (1, 0), (3, 100), (100, 3), (128, 129), (129, 128)] {
        let mut slots = vec![Winner::Both; winners];
        let error = has_won_batch(&vec![0; codes], &mut slots);
        let Err(BatchError::UnequalLengths(lengths)) = error else {
            panic!("{error:?}");
        };
        assert_eq!(
            (lengths.input_len(), lengths.output_len()),
            (codes, winners)
        );
        for kernel in Kernel::available() {
            assert_eq!(kernel.has_won_batch(&vec![0; codes], &mut slots), error);
        }
        assert_eq!(slots, vec![Winner::Both; winners]);

        let (mut standings, mut encoded) = (vec![Standing::Draw; winners], vec![7; winners]);
        let message = format!("{codes} boards, but room for {winners} answers");
        for error in [
            standing_batch(&vec![0; codes], Player::X, &mut standings),
            encode_batch(&vec![[0; 9]; codes], Marks::DIGITS, &mut encoded),
        ] {
            assert_eq!(error.unwrap_err().to_string(), message);
        }
        assert_eq!(
            (standings, encoded),
            (vec![Standing::Draw; winners], vec![7; winners])
        );
    }
}

#[test]
fn the_kernels_are_those_that_std_detects() {
    let detected = [
        #[cfg(target_arch = "x86_64")]
        ("avx512bw", is_x86_feature_detected!("avx512bw")),
        #[cfg(target_arch = "x86_64")]
        ("avx2", is_x86_feature_detected!("avx2")),
        #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
        ("neon", std::arch::is_aarch64_feature_detected!("neon")),
        ("scalar", true),
    ];
    let expected: Vec<_> = detected
        .iter()
        .filter(|kernel| kernel.1)
        .map(|kernel| kernel.0)
        .collect();
    assert_eq!(
        Vec::from_iter(Kernel::available().map(Kernel::name)),
        expected
    );
    assert_eq!(Kernel::best().name(), expected[0]);
    println!("kernels: {}", expected.join(" "));
}
