//! The 3×3 tables, by a reference that needs no feature, so that this runs in every build.

use noughts::{InvalidCode, Player, STATES, Standing, Winner};
use noughts::{has_won, has_won_batch, standing, standing_batch};

fn reference(code: u16) -> Winner {
    let cell = |row: u32, column: u32| code / 3_u16.pow(3 * row + column) % 3;
    let has_line = |mark| {
        (0..3).any(|row| (0..3).all(|column| cell(row, column) == mark))
            || (0..3).any(|column| (0..3).all(|row| cell(row, column) == mark))
            || (0..3).all(|step| cell(step, step) == mark)
            || (0..3).all(|step| cell(step, 2 - step) == mark)
    };
    match (has_line(1), has_line(2)) {
        (false, false) => Winner::Nobody,
        (true, false) => Winner::X,
        (false, true) => Winner::O,
        (true, true) => Winner::Both,
    }
}

#[test]
fn every_code_has_the_reference_winner_alone_and_in_a_batch() {
    let codes = Vec::from_iter(0..STATES);
    let mut winners = vec![Winner::Both; codes.len()];
    has_won_batch(&codes, &mut winners).unwrap();
    for (code, in_batch) in codes.into_iter().zip(winners) {
        assert_eq!(
            (has_won(code), in_batch),
            (Ok(reference(code)), reference(code))
        );
    }
    assert!((STATES..=u16::MAX).all(|code| has_won(code) == Err(InvalidCode)));
}

#[test]
fn either_first_player_reaches_5478_positions() {
    let codes = Vec::from_iter(0..=u16::MAX);
    let mut standings = vec![Standing::Invalid; codes.len()];
    for first in [Player::X, !Player::X] {
        standing_batch(&codes, first, &mut standings).unwrap();
        assert!(
            codes
                .iter()
                .map(|&code| standing(code, first))
                .eq(standings.clone())
        );
        assert_eq!(
            standings.iter().filter_map(|found| found.status()).count(),
            5_478
        );
    }
}
