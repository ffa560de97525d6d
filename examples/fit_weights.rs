//! Fits the gomoku engine's weights by self-play, and prints them as `src/search/gomoku/weights.rs`
//! holds them.
//!
//! ```sh
//! cargo run --release --features search --example fit_weights -- GAMES
//! ```
//!
//! The evaluation is a logistic regression on the search's own value (Texel tuning). The move
//! ordering is a softmax regression on the move that the search chose. Both start from the current
//! weights, and are pulled back towards them so that rare patterns keep a sensible value.

use noughts::internals::training::{EVALUATION, MOVE_ORDER, Sample, sample};
use noughts::{Difficulty, Game, Opponent, Rules};
use std::{env, process::ExitCode, thread};

const PATTERNS: [&str; 11] = [
    "dead",
    "one",
    "open one",
    "two",
    "open two",
    "wide two",
    "three",
    "open three",
    "wide three",
    "four",
    "open four",
];
/// The nodes that label one position.
const NODES: u64 = 30_000;
/// A lead of this much multiplies the odds of winning, or of a move being best, by e.
const EVALUATION_SCALE: f64 = 200.0;
const ORDER_SCALE: f64 = 22.0;
/// The standard deviation of the Gaussian prior around each current weight.
const PRIOR_DEVIATION: f64 = 12.0;
const EPOCHS: i32 = 400;

/// By player (the mover first), best pattern and second pattern, in one list.
type Weights = [f64; 2 * 11 * 11];

fn indexes(cell: &[[usize; 2]; 2]) -> [usize; 2] {
    [0, 1].map(|player| (player * 11 + cell[player][0]) * 11 + cell[player][1])
}

/// Plays one game from a random opening, and labels its positions. One move in four is `Medium`'s,
/// because a search also meets positions that good play would avoid.
fn self_play(seed: u64) -> Vec<Sample> {
    let (mut game, mut rng) = (Game::new(Rules::GOMOKU), fastrand::Rng::with_seed(seed));
    let (mut explorer, mut samples) = (Opponent::new(Difficulty::Medium, seed), Vec::new());
    while game.history().len() < 4 {
        let _ = game.play(15 * rng.usize(3..12) + rng.usize(3..12));
    }
    while let Some(plausible) = explorer.choose(&game) {
        let labelled = sample(&game, NODES);
        let best = labelled.as_ref().filter(|_| rng.u8(..4) > 0);
        let best = best.and_then(|sample| game.legal_moves().nth(sample.best));
        game.play(best.unwrap_or(plausible))
            .expect("both players choose legal moves");
        samples.extend(labelled);
    }
    samples
}

/// Adds one sample's gradient of the cross-entropy, and returns that loss.
fn evaluation_loss(sample: &Sample, weights: &Weights, gradient: &mut Weights) -> f64 {
    let Some(value) = sample.value else {
        return 0.0;
    };
    let cells = || sample.features.iter().map(indexes);
    let chance = |lead: f64| 1.0 / (1.0 + (-lead / EVALUATION_SCALE).exp());
    let lead = cells()
        .map(|[mine, theirs]| weights[mine] - weights[theirs])
        .sum();
    let (predicted, target) = (chance(lead), chance(value.into()));
    for [mine, theirs] in cells() {
        gradient[mine] += (predicted - target) / EVALUATION_SCALE;
        gradient[theirs] -= (predicted - target) / EVALUATION_SCALE;
    }
    let likelihood =
        target * predicted.max(1e-9).ln() + (1.0 - target) * (1.0 - predicted).max(1e-9).ln();
    -likelihood
}

/// Adds one sample's gradient of the softmax loss, and returns that loss.
fn order_loss(sample: &Sample, weights: &Weights, gradient: &mut Weights) -> f64 {
    let cells = || sample.features.iter().map(indexes);
    let odds = Vec::from_iter(
        cells().map(|[mine, theirs]| ((weights[mine] + weights[theirs]) / ORDER_SCALE).exp()),
    );
    let total: f64 = odds.iter().sum();
    for (index, cell) in cells().enumerate() {
        let error = odds[index] / total - f64::from(index == sample.best);
        cell.iter()
            .for_each(|&weight| gradient[weight] += error / ORDER_SCALE);
    }
    -(odds[sample.best] / total).ln()
}

/// Minimises the loss by Adam. The last tenth is held out, to show whether the fit generalises.
fn fit(
    name: &str,
    current: [[&[i16]; 11]; 2],
    samples: &[Sample],
    loss: fn(&Sample, &Weights, &mut Weights) -> f64,
) {
    let prior: Weights = std::array::from_fn(|index| {
        let row = current[index / 121][index / 11 % 11];
        row.get(index % 11).map_or(0.0, |&weight| weight.into())
    });
    let (training, held_out) = samples.split_at(samples.len() * 9 / 10);
    let (mut weights, mut moments) = (prior, [(0.0, 0.0_f64); 2 * 11 * 11]);
    for epoch in 0..EPOCHS {
        let mut gradient: Weights =
            std::array::from_fn(|index| (weights[index] - prior[index]) / PRIOR_DEVIATION.powi(2));
        for sample in training {
            loss(sample, &weights, &mut gradient);
        }
        let step = 0.5 * f64::from(EPOCHS - epoch) / f64::from(EPOCHS);
        for ((weight, slope), (mean, square)) in weights.iter_mut().zip(gradient).zip(&mut moments)
        {
            (*mean, *square) = (
                0.9 * *mean + 0.1 * slope,
                0.99 * *square + 0.01 * slope * slope,
            );
            *weight -= step * *mean / (square.sqrt() + 1e-9);
        }
        // A cell that is taken counts as dead, so that weight must stay 0.
        (weights[0], weights[121]) = (0.0, 0.0);
    }
    let weights = weights.map(|weight| weight.round() + 0.0);
    let mean_loss = |weights: &Weights| {
        let losses = held_out
            .iter()
            .map(|sample| loss(sample, weights, &mut [0.0; _]));
        losses.sum::<f64>() / held_out.len() as f64
    };
    eprintln!(
        "{name}: the held-out loss was {:.4}, and is {:.4}",
        mean_loss(&prior),
        mean_loss(&weights)
    );
    print(name, &weights);
}

fn print(name: &str, weights: &Weights) {
    println!("#[rustfmt::skip]\npub const {name}: Weights = [");
    for table in weights.chunks(121) {
        println!("    [");
        for (best, row) in table.chunks(11).enumerate() {
            let entries = Vec::from_iter(row[..=best].iter().map(|weight| format!("{weight:4}")));
            println!(
                "        {:58} // {}",
                format!("&[{}],", entries.join(",")),
                PATTERNS[best]
            );
        }
        println!("    ],");
    }
    println!("];");
}

fn main() -> ExitCode {
    let Some(Ok(games @ 1..)) = env::args().nth(1).map(|games| games.parse::<u64>()) else {
        eprintln!("usage: fit_weights GAMES");
        return ExitCode::from(2);
    };
    // Each thread plays a range of seeds, so the samples are the same on any number of cores.
    let seeds = Vec::from_iter(0..games);
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let samples: Vec<Sample> = thread::scope(|scope| {
        let play = |seeds: &[u64]| Vec::from_iter(seeds.iter().copied().flat_map(self_play));
        let shares = seeds.chunks(seeds.len().div_ceil(threads));
        let workers = Vec::from_iter(shares.map(|seeds| scope.spawn(move || play(seeds))));
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("self-play does not panic"))
            .collect()
    });
    eprintln!("{} positions from {games} games", samples.len());
    fit("EVALUATION", EVALUATION, &samples, evaluation_loss);
    fit("MOVE_ORDER", MOVE_ORDER, &samples, order_loss);
    ExitCode::SUCCESS
}
