//! How every benchmark is timed.
#![allow(dead_code, reason = "each benchmark uses a part")]

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};
use std::hint::black_box;
use std::time::{Duration, Instant};

pub type Group<'a> = BenchmarkGroup<'a, WallTime>;

/// Cargo passes `--bench` only when it wants measurements. Otherwise each benchmark runs once, as a
/// test.
pub fn is_measuring() -> bool {
    std::env::args().any(|arg| arg == "--bench")
}

/// The size of an input, which in a test need only be small.
pub fn scaled(size: usize) -> usize {
    if is_measuring() {
        size
    } else {
        size.div_ceil(256)
    }
}

pub fn group<'a>(criterion: &'a mut Criterion, name: &str) -> Group<'a> {
    let mut group = criterion.benchmark_group(name);
    group
        .sampling_mode(SamplingMode::Flat)
        .sample_size(20)
        .nresamples(1_001)
        .warm_up_time(Duration::from_millis(40))
        .measurement_time(Duration::from_millis(160));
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
pub fn answer_each<I, R>(inputs: &[I], answers: &mut [R], answer: &impl Fn(&I) -> R) {
    for (input, slot) in inputs.iter().zip(answers) {
        *slot = answer(input);
    }
}

/// Times a move at a time through whole games, leaving out the making of each new board.
/// `ends_game` is given the board, the turn and the cell.
pub fn time_games<B>(
    group: &mut Group<'_>,
    name: &str,
    games: &[Vec<usize>],
    new_board: impl Fn() -> B,
    ends_game: impl Fn(&mut B, usize, usize) -> bool,
) {
    let one_game = |moves: &Vec<usize>| {
        let mut board = black_box(new_board());
        let start = Instant::now();
        black_box(play_out(&mut board, moves, &ends_game));
        start.elapsed()
    };
    let all_games = || games.iter().map(one_game).sum::<Duration>();
    group.throughput(Throughput::Elements(
        games.iter().map(Vec::len).sum::<usize>() as u64,
    ));
    group.bench_function(name, |bencher| {
        bencher.iter_custom(|times| (0..times).map(|_| all_games()).sum())
    });
}

/// The turn on which the game ends.
#[inline(never)]
pub fn play_out<B>(
    board: &mut B,
    moves: &[usize],
    ends_game: impl Fn(&mut B, usize, usize) -> bool,
) -> Option<usize> {
    (0..moves.len()).find(|&turn| ends_game(board, turn, moves[turn]))
}
