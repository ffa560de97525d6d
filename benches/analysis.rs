//! What the searches say, and how soon: weak solves, forced wins, scores and slices.
//!
//! `cargo bench --features search,ultimate --bench analysis -- PART` runs only the parts whose names
//! hold that word.

#[path = "../tests/support/mod.rs"]
mod support;
mod timing;

use fastrand::Rng;
use noughts::Difficulty::Hard;
use noughts::{Game, GameState, Opponent, Player, RatedMove, Rules, Solver, Status, Ultimate};
use std::time::{Duration, Instant};
use support::matches::{after_polls, one_move_player, quiet_opening};
use support::rivals::wins_within;
use timing::scaled;

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn weak_solves() {
    let (rng, count, mut times) = (&mut Rng::with_seed(1), scaled(200), [Duration::ZERO; 2]);
    for _ in 0..count {
        let game = quiet_opening(Rules::CONNECT_FOUR, 10, rng);
        let (winner, weak) = timed(|| Solver::new().winner(&game, u64::MAX));
        let (forecast, strong) = timed(|| Solver::new().forecast(&game, u64::MAX));
        assert_eq!(winner, forecast.map(|forecast| forecast.winner()));
        times = [times[0] + weak, times[1] + strong];
    }
    let [weak, strong] = times.map(|total| total / count as u32);
    println!(
        "connect four after ten moves: winner {weak:.1?}, forecast {strong:.1?}, {:.2}×",
        strong.div_duration_f64(weak)
    );
}

/// `Hard` against itself, from openings of up to eight moves. Its slowest moves come just after those.
fn hard_at_connect_four() {
    let (rng, mut times) = (&mut Rng::with_seed(2), Vec::new());
    for seed in 0..scaled(180) {
        let mut game = quiet_opening(Rules::CONNECT_FOUR, seed % 9, rng);
        let mut players = [0, 1].map(|_| Opponent::new(Hard, rng.u64(..)));
        while let (Some(cell), time) = timed(|| players[game.history().len() % 2].choose(&game)) {
            times.push((
                time,
                String::from_iter(game.history().map(|cell| char::from(b'1' + cell as u8 % 7))),
            ));
            game.play(cell).unwrap();
        }
    }
    let mean = times.iter().map(|(time, _)| time).sum::<Duration>() / times.len() as u32;
    let (longest, columns) = times.iter().max().unwrap();
    println!("hard at connect four: {mean:.1?} a move, and at most {longest:.1?}, after {columns}");
}

/// Every position of some games between players who look one move ahead.
fn positions(rules: Rules, games: usize) -> Vec<Game> {
    let (rng, mut positions) = (&mut Rng::with_seed(3), Vec::new());
    for _ in 0..games {
        let (mut game, mut player) = (quiet_opening(rules, 4, rng), one_move_player(rng.u64(..)));
        while let Some(cell) = player(&game).filter(|_| game.history().len() < 60) {
            positions.push(game.clone());
            game.play(cell).unwrap();
        }
    }
    positions
}

fn forced_wins() {
    for (name, within, plain_every) in [
        ("connect-four", 3, Some(1)),
        ("connect-four", 6, Some(10)),
        ("gomoku", 2, Some(1)),
        ("gomoku", 3, Some(25)),
        ("gomoku", 4, None),
        ("renju", 3, Some(25)),
        ("gomoku,exact", 3, Some(25)),
    ] {
        let (games, mut solver) = (positions(name.parse().unwrap(), scaled(20)), Solver::new());
        let (wins, ours) = timed(|| {
            Vec::from_iter(
                games
                    .iter()
                    .map(|game| solver.forced_win(game, within, u64::MAX).unwrap().is_some()),
            )
        });
        let share = 100 * wins.iter().filter(|&&wins| wins).count() / games.len();
        print!(
            "{name} within {within}: {:.1?}, and {share}% win",
            ours / games.len() as u32
        );
        // The plain search is so slow that it gets only a sample.
        if let Some(step) = plain_every {
            let sample = games.iter().zip(&wins).step_by(step);
            let (count, plain) = timed(|| {
                sample
                    .inspect(|&(game, &wins)| {
                        assert_eq!(wins_within(&mut game.clone(), within), wins)
                    })
                    .count()
            });
            print!("; a plain search {:.1?}", plain / count as u32);
        }
        println!();
    }
    let (games, mut solver) = (positions(Rules::GOMOKU, scaled(20)), Solver::new());
    let mut long = Vec::from_iter(games.iter().filter_map(|game| {
        let (line, time) = timed(|| solver.forced_win(game, 15, 100_000));
        Some((time, line.ok()??.len().div_ceil(2))).filter(|&(_, moves)| moves > 5)
    }));
    long.sort_unstable();
    if let Some((median, _)) = long.get(long.len() / 2) {
        let longest = long.iter().map(|&(_, moves)| moves).max().unwrap();
        println!(
            "gomoku, {} wins of 6 to {longest} moves within 100,000 nodes: median {median:.1?}",
            long.len()
        );
    }
}

/// Each estimate from games in which both players take the best move of a short analysis, with the
/// points that its player went on to get.
fn estimates<G: GameState>(
    games: std::ops::Range<u64>,
    start: impl Fn(&mut Rng) -> G,
    analyse: impl Fn(&mut Opponent, &G) -> Vec<RatedMove>,
    action: impl Fn(usize) -> usize,
) -> Vec<(f64, f64)> {
    let mut all = Vec::new();
    for seed in games {
        let (mut game, mut scores) = (start(&mut Rng::with_seed(seed)), Vec::new());
        let mut players = [0, 1].map(|side| Opponent::new(Hard, 2 * seed + side));
        while let Status::ToMove(mover) = game.status()
            && scores.len() < 150
        {
            let best = analyse(&mut players[mover as usize], &game).remove(0);
            scores.extend(best.proved().is_none().then_some((mover, best.score())));
            game.apply(action(best.cell())).ok().unwrap();
        }
        let points = |player: Player| {
            game.status()
                .winner()
                .map_or(0.5, |winner| f64::from(winner == player))
        };
        all.extend(
            scores
                .into_iter()
                .map(|(player, score)| (f64::from(score), points(player))),
        );
    }
    all
}

/// Prints the mean result in each fifth of the scores, and the factor on the log-odds that would fit
/// best. A factor of 1 is perfect.
fn report(name: &str, estimates: &[(f64, f64)]) {
    let loss = |factor: f64| {
        let error = |&(score, points): &(f64, f64)| {
            (1.0 / (1.0 + (1.0 / score - 1.0).powf(factor)) - points).powi(2)
        };
        estimates.iter().map(error).sum::<f64>()
    };
    let factors = (1..400).map(|hundredths| f64::from(hundredths) / 100.0);
    let (_, factor) = factors
        .map(|factor| (loss(factor), factor))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .unwrap();
    print!("| {name} | {} |", estimates.len());
    for fifth in 0..5 {
        let bin = Vec::from_iter(
            estimates
                .iter()
                .filter(|(score, _)| (5.0 * score) as usize == fifth),
        );
        let mean =
            |part: fn(&&(f64, f64)) -> f64| bin.iter().map(part).sum::<f64>() / bin.len() as f64;
        print!(" {:.2}: {:.2} |", mean(|pair| pair.0), mean(|pair| pair.1));
    }
    println!(" {factor:.2} |");
}

fn calibration(first_seed: u64) {
    let games = first_seed..first_seed + scaled(300) as u64;
    for name in ["gomoku", "renju", "25x25,k=5", "9x8,k=4,gravity"] {
        let rules: Rules = name.parse().unwrap();
        let analyse = |opponent: &mut Opponent, game: &Game| {
            opponent.analyse(
                game,
                1,
                after_polls(if rules.width() == 15 { 40 } else { 10 }),
            )
        };
        let action = |cell| {
            if rules.has_gravity() {
                cell % rules.width()
            } else {
                cell
            }
        };
        report(
            name,
            &estimates(
                games.clone(),
                |rng| quiet_opening(rules, 4, rng),
                analyse,
                action,
            ),
        );
    }
    let start = |rng: &mut Rng| {
        let play = |game: Ultimate, _| {
            rng.choice(game.legal_moves())
                .and_then(|(board, cell)| game.play(board, cell).ok())
                .unwrap()
        };
        (0..4).fold(Ultimate::default(), play)
    };
    let analyse = |opponent: &mut Opponent, game: &Ultimate| {
        opponent.analyse_ultimate(*game, 1, after_polls(16))
    };
    report("ultimate", &estimates(games, start, analyse, |cell| cell));
}

/// The time to settle an analysis in one call, and in twenty slices.
fn slices() {
    for name in ["gomoku", "connect-four", "9x8,k=4,gravity", "25x25,k=5"] {
        let (mut count, mut times) = (0, [Duration::ZERO; 2]);
        for game in positions(name.parse().unwrap(), scaled(12))
            .iter()
            .take(scaled(400))
        {
            let (mut opponent, mut polls) = (Opponent::new(Hard, 1), 0);
            let (_, whole) = timed(|| opponent.analyse(game, 1, || (polls += 1, polls > 300).1));
            if opponent.is_settled() && polls >= 40 {
                let mut opponent = Opponent::new(Hard, 1);
                let (_, sliced) = timed(|| {
                    (0..400).any(|_| {
                        (
                            opponent.analyse(game, 1, after_polls(polls / 20)),
                            opponent.is_settled(),
                        )
                            .1
                    })
                });
                (count, times) = (count + 1, [times[0] + whole, times[1] + sliced]);
            }
        }
        println!(
            "{name}: {count} proofs take {:.2} times as long in slices",
            times[1].div_duration_f64(times[0])
        );
    }
}

fn main() {
    let parts: [(&str, fn()); 6] = [
        ("weak", weak_solves),
        ("hard", hard_at_connect_four),
        ("forced", forced_wins),
        // The scales in `src/search` were fitted on the first games, and the second were held out.
        ("fitting", || calibration(0)),
        ("held-out", || calibration(1 << 20)),
        ("slices", slices),
    ];
    let filters = Vec::from_iter(std::env::args().skip(1).filter(|arg| !arg.starts_with('-')));
    for (name, run) in parts {
        if filters.is_empty() || filters.iter().any(|filter| name.contains(filter)) {
            run();
        }
    }
}
