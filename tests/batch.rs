//! One suite for every kernel that the CPU has, and for the function that chooses among them.

mod support;

use noughts::{BatchError, Kernel, STATES, Winner, has_won_batch};
use std::sync::LazyLock;
use support::{inputs, reference};

static EXPECTED: LazyLock<Vec<Winner>> =
    LazyLock::new(|| (0..STATES).map(reference::winner_of_code).collect());

/// Wider than any vector.
const MARGIN: usize = 64;

/// Runs every kernel with its output at `offset` in a buffer, none of the rest of which may change.
fn check(codes: &[u16], offset: usize) {
    let mut expected = vec![Winner::Both; offset];
    expected.extend(
        codes
            .iter()
            .map(|&code| *EXPECTED.get(usize::from(code)).unwrap_or(&Winner::Nobody)),
    );
    expected.extend([Winner::Both; MARGIN]);
    let invalid = || (0..codes.len()).filter(|&index| codes[index] >= STATES);
    let error = invalid().next().map(|first| BatchError::InvalidCodes {
        first,
        count: invalid().count(),
    });

    for kernel in Kernel::available().map(Some).chain([None]) {
        let mut buffer = vec![Winner::Both; expected.len()];
        let winners = &mut buffer[offset..][..codes.len()];
        let result = match kernel {
            Some(kernel) => kernel.has_won_batch(codes, winners),
            None => has_won_batch(codes, winners),
        };
        assert_eq!(result.err(), error, "{kernel:?} on {} codes", codes.len());
        assert!(
            buffer == expected,
            "{kernel:?} on {} codes at offset {offset}",
            codes.len()
        );
    }
}

#[test]
fn all_inputs() {
    let mut codes: Vec<_> = (0..=u16::MAX).collect();
    check(&codes[..STATES.into()], 0);
    check(&codes, 0);
    inputs::rng().shuffle(&mut codes);
    check(&codes, 0);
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
fn unequal_lengths_write_nothing() {
    for (codes, winners) in [(0, 1), (1, 0), (3, 100), (100, 3), (128, 129), (129, 128)] {
        let error = Err(BatchError::UnequalLengths { codes, winners });
        let mut slots = vec![Winner::Both; winners];
        assert_eq!(has_won_batch(&vec![0; codes], &mut slots), error);
        for kernel in Kernel::available() {
            assert_eq!(kernel.has_won_batch(&vec![0; codes], &mut slots), error);
        }
        assert_eq!(slots, vec![Winner::Both; winners]);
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
