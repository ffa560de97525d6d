//! Perfect play, against a search and against other ways to hold the same answers.

#[path = "../tests/support/mod.rs"]
mod support;
mod timing;

use criterion::Criterion;
use noughts::{Player, Position, STATES};
use std::hint::black_box;
use support::{inputs, rivals};
use timing::{group, time, time_each};

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let group = &mut group(&mut criterion, "book");

    let start = Position::start(Player::X);
    time(group, "best_moves from the start", 1, || {
        black_box(start).best_moves()
    });
    time(group, "alpha-beta from the start", 1, || {
        rivals::alpha_beta(black_box(0), black_box(0), 0, -10, 10)
    });

    let positions: Vec<_> = inputs::classic_moves()
        .into_iter()
        .map(|(position, _)| position)
        .collect();
    time_each(group, "best_moves", &positions, |position| {
        position.best_moves()
    });
    time_each(group, "forecast", &positions, |position| {
        position.forecast()
    });

    let best = |code| Position::from_bits(code).map_or(0, |position| position.best_moves().mask());
    let dense: Vec<u16> = (0..STATES).map(best).collect();
    let codes: Vec<_> = positions
        .iter()
        .map(|position| position.to_bits())
        .collect();
    time_each(group, "dense table", &codes, |&code| {
        dense[usize::from(code)]
    });

    // The two sparse forms hold canonical boards only, so these time just the lookup.
    let canonical = |code| {
        Position::from_bits(code)
            .unwrap()
            .board()
            .canonical()
            .0
            .code()
    };
    let keys: Vec<_> = codes.iter().map(|&code| canonical(code)).collect();
    let entries = (0..STATES).map(|code| (code, best(code)));
    let sorted: Vec<_> = entries
        .filter(|&(code, moves)| moves != 0 && canonical(code) == code)
        .collect();
    let phf_map = rivals::phf_map(&sorted);
    assert!(
        keys.iter()
            .all(|key| phf_map[key] == dense[usize::from(*key)])
    );
    time_each(group, "phf lookup", &keys, |key| phf_map.get(key).copied());
    time_each(group, "sorted lookup", &keys, |key| {
        sorted
            .binary_search_by_key(key, |entry| entry.0)
            .ok()
            .map(|index| sorted[index].1)
    });
}
