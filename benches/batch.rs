//! Batches, against a loop of `has_won` and against the least that any kernel must do.

#[path = "../tests/support/mod.rs"]
mod support;
mod timing;

use criterion::Criterion;
use noughts::*;
use std::hint::black_box;
use support::{inputs, reference, rivals};
use timing::{Group, group, scaled, time, time_each};

fn kernels(group: &mut Group<'_>, codes: &[u16]) {
    let mut winners = vec![Winner::Nobody; codes.len()];
    for kernel in Kernel::available() {
        time(group, kernel.name(), codes.len(), || {
            kernel.has_won_batch(black_box(codes), black_box(&mut winners))
        });
    }
    let (first, mut standings) = (black_box(Player::X), vec![Standing::Invalid; codes.len()]);
    for kernel in Kernel::available() {
        time(group, &format!("{kernel} standings"), codes.len(), || {
            kernel.standing_batch(black_box(codes), first, black_box(&mut standings))
        });
    }
    time_each(group, "loop standings", codes, |&code| {
        standing(code, first)
    });
    time_each(group, "loop", codes, |&code| has_won(code));
    time_each(group, "narrowing copy", codes, |&code| code as u8);
}

fn from_bytes(group: &mut Group<'_>, codes: &[u16]) {
    let boards = Vec::from_iter(
        codes
            .iter()
            .map(|&code| reference::cells(code).map(u8::from)),
    );
    let mut standings = vec![Standing::Invalid; boards.len()];
    time(group, "standing_batch", boards.len(), || {
        Rules::TIC_TAC_TOE
            .standing_batch(black_box(boards.as_flattened()), black_box(&mut standings))
    });
    time_each(group, "loop", &boards, |&bytes| {
        let status = |board| Position::new(board, Player::X).map(Position::status).into();
        Board::from_bytes(bytes).map_or(Standing::Invalid, status)
    });
    time_each(
        group,
        "count and scan",
        &boards,
        rivals::check_count_and_scan,
    );

    let many = boards
        .as_flattened()
        .repeat(scaled(10_000_000) / boards.len() + 1);
    let mut standings = vec![Standing::Invalid; many.len() / 9];
    time(group, "ten million", many.len() / 9, || {
        Rules::TIC_TAC_TOE.standing_batch(black_box(&many), black_box(&mut standings))
    });
    time(group, "reading ten million", many.len() / 9, || {
        black_box(&many).iter().fold(0, |any, byte| any | byte)
    });
}

fn from_letters(group: &mut Group<'_>, codes: &[u16]) {
    let text = String::from_iter(
        codes
            .iter()
            .map(|&code| reference::text(&reference::cells(code), 9)),
    );
    let (boards, _) = text.as_bytes().as_chunks();
    let (mut codes, mut winners) = (vec![0; boards.len()], vec![Winner::Nobody; boards.len()]);
    time(group, "batch", boards.len(), || {
        encode_batch(black_box(boards), black_box(Marks::LETTERS), &mut codes).unwrap();
        has_won_batch(&codes, black_box(&mut winners))
    });
    for kernel in Kernel::available() {
        time(group, &format!("{kernel} encode"), boards.len(), || {
            kernel.encode_batch(
                black_box(boards),
                black_box(Marks::LETTERS),
                black_box(&mut codes),
            )
        });
    }
    time_each(
        group,
        "translate and scan",
        boards,
        rivals::translate_and_scan,
    );
}

fn short_batches(group: &mut Group<'_>, codes: &[u16]) {
    let mut winners = vec![Winner::Nobody; codes.len()];
    let mut answers = vec![has_won(0); codes.len()];
    for len in [1, 2, 3, 4, 8] {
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
    kernels(
        &mut group(&mut criterion, "batch of games"),
        &inputs::game_codes(),
    );
    kernels(
        &mut group(&mut criterion, "batch of 64M"),
        &codes.repeat(scaled(1024)),
    );
    from_bytes(&mut group(&mut criterion, "bytes"), &inputs::game_codes());
    from_letters(&mut group(&mut criterion, "letters"), &inputs::game_codes());
    short_batches(&mut group(&mut criterion, "short batches"), &codes);
    criterion.final_summary();
}
