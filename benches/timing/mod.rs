//! How every benchmark is timed.
#![allow(dead_code, reason = "each benchmark uses a part")]

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};
use std::hint::black_box;
use std::time::Duration;

pub type Group<'a> = BenchmarkGroup<'a, WallTime>;

pub fn group<'a>(criterion: &'a mut Criterion, name: &str) -> Group<'a> {
    let mut group = criterion.benchmark_group(name);
    group
        .sampling_mode(SamplingMode::Flat)
        .sample_size(100)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1));
    group
}

/// Times work that handles `items` items.
pub fn time<R>(group: &mut Group<'_>, name: &str, items: usize, mut work: impl FnMut() -> R) {
    group.throughput(Throughput::Elements(items as u64));
    group.bench_function(name, |bencher| bencher.iter(&mut work));
}

/// Times a loop that answers each input and stores the answer. The compiler may inline, unroll
/// and vectorise it, for ours and for a rival alike.
pub fn time_each<I, R: Clone>(
    group: &mut Group<'_>,
    name: &str,
    inputs: &[I],
    answer: impl Fn(&I) -> R,
) {
    let mut answers = vec![answer(&inputs[0]); inputs.len()];
    time(group, name, inputs.len(), || {
        answer_each(black_box(inputs), black_box(&mut answers), &answer)
    });
}

#[inline(never)]
fn answer_each<I, R>(inputs: &[I], answers: &mut [R], answer: &impl Fn(&I) -> R) {
    for (input, slot) in inputs.iter().zip(answers) {
        *slot = answer(input);
    }
}
