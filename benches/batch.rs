//! Batches, against a loop of `has_won` and against the least that any kernel must do.

#[path = "../tests/support/mod.rs"]
mod support;
mod timing;

use criterion::Criterion;
use noughts::{Kernel, Winner, has_won, has_won_batch};
use std::hint::black_box;
use support::inputs;
use timing::{Group, group, time, time_each};

fn kernels(group: &mut Group<'_>, codes: &[u16]) {
    let mut winners = vec![Winner::Nobody; codes.len()];
    for kernel in Kernel::available() {
        time(group, kernel.name(), codes.len(), || {
            kernel.has_won_batch(black_box(codes), black_box(&mut winners))
        });
    }
    time_each(group, "loop", codes, |&code| has_won(code));
    time_each(group, "narrowing copy", codes, |&code| code as u8);
}

fn short_batches(group: &mut Group<'_>, codes: &[u16]) {
    let mut winners = vec![Winner::Nobody; codes.len()];
    let mut answers = vec![has_won(0); codes.len()];
    for len in [1, 2, 4, 8] {
        time(group, &format!("batch of {len}"), codes.len(), || {
            let len = black_box(len);
            for (codes, winners) in codes.chunks(len).zip(winners.chunks_mut(len)) {
                black_box(has_won_batch(codes, winners).is_ok());
            }
        });
        time(group, &format!("loop of {len}"), codes.len(), || {
            let len = black_box(len);
            for (codes, answers) in codes.chunks(len).zip(answers.chunks_mut(len)) {
                for (&code, answer) in codes.iter().zip(&mut *answers) {
                    *answer = has_won(code);
                }
                black_box(answers.as_ptr());
            }
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let codes = inputs::all_codes();
    kernels(&mut group(&mut criterion, "batch of all codes"), &codes);
    kernels(
        &mut group(&mut criterion, "batch of games"),
        &inputs::game_codes(),
    );
    kernels(
        &mut group(&mut criterion, "batch of 64M"),
        &codes.repeat(1024),
    );
    short_batches(&mut group(&mut criterion, "short batches"), &codes);
    criterion.final_summary();
}
