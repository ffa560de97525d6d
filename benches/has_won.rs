//! The headline race: `has_won` and its batch against two scans, all from the same shuffled codes.

#[path = "../tests/support/mod.rs"]
mod support;
mod timing;

use criterion::{Criterion, Throughput};
use noughts::{Winner, has_won, has_won_batch};
use std::hint::black_box;
use std::time::{Duration, Instant};
use support::{inputs, rivals};
use timing::{answer_each, group};

type Entrant = (&'static str, fn(&[u16], &mut [Winner]));

const ENTRANTS: [Entrant; 4] = [
    ("naive scan", |codes, winners| {
        answer_each(codes, winners, &|&code| rivals::decode_and_early_exit(code));
    }),
    ("best hand-written scan", |codes, winners| {
        answer_each(codes, winners, &|&code| rivals::decode_and_scan(code));
    }),
    ("has_won", |codes, winners| {
        answer_each(codes, winners, &|&code| has_won(code).unwrap_or_default());
    }),
    ("has_won_batch", |codes, winners| {
        has_won_batch(codes, winners).unwrap()
    }),
];

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = group(&mut criterion, "has_won");
    let codes = inputs::game_codes();
    let expected = Vec::from_iter(codes.iter().map(|&code| rivals::decode_and_scan(code)));
    group.measurement_time(Duration::from_secs(1));
    group.throughput(Throughput::Elements(codes.len() as u64));

    // Criterion does not hand its samples back, so each is also kept here for the table.
    let medians = ENTRANTS.map(|(name, judge)| {
        let (mut winners, mut nanoseconds) = (vec![Winner::Both; codes.len()], Vec::new());
        group.bench_function(name, |bencher| {
            bencher.iter_custom(|rounds| {
                let start = Instant::now();
                (0..rounds).for_each(|_| judge(black_box(&codes), black_box(&mut winners)));
                let elapsed = start.elapsed();
                nanoseconds
                    .push(elapsed.as_nanos() as f64 / (rounds as usize * codes.len()) as f64);
                elapsed
            });
            assert!(winners == expected, "{name} gave a wrong answer");
        });
        nanoseconds.sort_by(f64::total_cmp);
        nanoseconds.get(nanoseconds.len() / 2).copied()
    });
    group.finish();

    if let [Some(naive), Some(best_scan), Some(one), Some(batch)] = medians
        && timing::is_measuring()
    {
        println!(
            "{:<24}{:>14}{:>10}{:>14}",
            "", "ns per board", "vs naive", "vs best scan"
        );
        for ((name, _), time) in ENTRANTS.iter().zip([naive, best_scan, one, batch]) {
            println!(
                "{name:<24}{time:>14.3}{:>9.1}×{:>13.1}×",
                naive / time,
                best_scan / time
            );
        }
    }
}
