//! Playouts, against exact odds where every game can be tried, and elsewhere against plain play.
#![cfg(feature = "alloc")]

mod support;

use fastrand::Rng;
use noughts::*;
use std::collections::HashMap;
use support::{inputs, reference};

const ENDINGS: [Status; 3] = [Status::Won(Player::X), Status::Won(Player::O), Status::Draw];
const PLAYOUTS: u32 = 20_000;

/// The chance of each ending, by trying every game.
fn odds(
    rules: Rules,
    cells: &[Cell],
    is_tactical: bool,
    known: &mut HashMap<Vec<Cell>, [f64; 3]>,
) -> [f64; 3] {
    if let Some(&odds) = known.get(cells) {
        return odds;
    }
    let status = reference::status(rules, cells).unwrap();
    let mut chances = ENDINGS.map(|ending| f64::from(ending == status));
    if let Status::ToMove(mover) = status {
        let after = |cell: usize, player: Player| {
            let mut after = cells.to_vec();
            after[cell] = player.into();
            after
        };
        let mut moves = reference::open_cells(rules, cells);
        for player in [mover, mover.other()].into_iter().filter(|_| is_tactical) {
            let wins =
                |&cell: &usize| reference::winner(rules, &after(cell, player)) != Winner::Nobody;
            if moves.iter().any(wins) {
                moves.retain(wins);
                break;
            }
        }
        for &cell in &moves {
            let later = odds(rules, &after(cell, mover), is_tactical, known);
            (0..3).for_each(|ending| chances[ending] += later[ending] / moves.len() as f64);
        }
    }
    known.insert(cells.to_vec(), chances);
    chances
}

fn count(results: impl Iterator<Item = Status>) -> [u32; 3] {
    let mut counts = [0; 3];
    results.for_each(|result| {
        counts[ENDINGS.iter().position(|&ending| ending == result).unwrap()] += 1
    });
    counts
}

fn counts_of(tally: Tally) -> [u32; 3] {
    [tally.wins(Player::X), tally.wins(Player::O), tally.draws()]
}

/// `spread` is 1 for exact chances, and √2 for chances that were sampled as many times.
#[track_caller]
fn assert_fits(counts: [u32; 3], chances: [f64; 3], spread: f64, game: &Game) {
    let games = f64::from(counts.iter().sum::<u32>());
    for (count, chance) in counts.into_iter().zip(chances) {
        let (mean, slack) = (
            chance * games,
            if chance > 1e-12 || spread > 1.0 {
                4.0
            } else {
                0.0
            },
        );
        let deviation = spread * (mean * (1.0 - chance)).abs().sqrt();
        assert!(
            (f64::from(count) - mean).abs() <= 4.5 * deviation + slack,
            "{counts:?} for {chances:?}: {game:?}"
        );
    }
}

/// Gives the exact odds of even games and of tactical ones.
fn check(game: &mut Game) -> [[f64; 3]; 2] {
    let [even, tactical] = [false, true].map(|is_tactical| {
        odds(
            game.rules(),
            game.grid().cells(),
            is_tactical,
            &mut HashMap::new(),
        )
    });
    let (before, seeds) = ((format!("{game:?}"), game.key()), 0..u64::from(PLAYOUTS));
    assert_fits(
        count(seeds.clone().map(|seed| game.playout(seed))),
        even,
        1.0,
        game,
    );
    assert_fits(
        count(seeds.map(|seed| game.tactical_playout(seed))),
        tactical,
        1.0,
        game,
    );
    let tally = game.playouts(PLAYOUTS, 1);
    assert_eq!(tally.games(), PLAYOUTS);
    assert_fits(counts_of(tally), even, 1.0, game);
    assert_eq!((format!("{game:?}"), game.key()), before);

    // Only the seed and the cells matter, not the history or earlier playouts.
    let mut copy = Game::from_grid(game.grid()).unwrap();
    let results = |game: &mut Game, seed| {
        (
            game.playout(seed),
            game.tactical_playout(seed),
            game.playouts(20, seed),
        )
    };
    assert!((0..50).all(|seed| results(&mut copy, seed) == results(game, seed)));
    [even, tactical]
}

#[test]
fn whole_games_and_their_middles_have_the_exact_odds() {
    let known = [737.0 / 1260.0, 121.0 / 420.0, 8.0 / 63.0];
    let [found, _] = check(&mut Game::new(Rules::TIC_TAC_TOE));
    assert!(
        found
            .iter()
            .zip(known)
            .all(|(found, known)| (found - known).abs() < 1e-9)
    );
    let rng = &mut inputs::rng();
    for (width, height, k) in [
        (3, 3, 3),
        (4, 2, 2),
        (5, 2, 3),
        (9, 1, 3),
        (10, 1, 3),
        (2, 5, 4),
        (3, 2, 1),
        (1, 1, 1),
    ] {
        for rules in inputs::every_option(Rules::new(width, height, k).unwrap()) {
            let mut game = Game::new(rules);
            for _ in 0..4 {
                check(&mut game);
                if let Some(cell) = rng.choice(Vec::from_iter(game.legal_moves())) {
                    game.play(cell).unwrap();
                }
            }
        }
    }
}

/// A game with this many cells left. Avoiding wins leaves many threats for the last moves.
fn quiet_game(rng: &mut Rng, rules: Rules, left: usize) -> Game {
    let mut game = Game::new(rules);
    while game.history().len() + left < rules.cell_count() {
        let mover = game.status().to_move().unwrap();
        let quiet = |&cell: &usize| !game.would_win(cell, mover);
        let blocks = Vec::from_iter(game.winning_moves(mover.other()).filter(quiet));
        match rng
            .choice(blocks)
            .or_else(|| rng.choice(Vec::from_iter(game.legal_moves().filter(quiet))))
        {
            Some(cell) => drop(game.play(cell)),
            None => (0..20).for_each(|_| _ = game.undo()),
        }
    }
    game
}

#[test]
fn endgames_have_the_exact_odds_on_words_rows_and_beyond() {
    let rng = &mut inputs::rng();
    let (mut open_even, mut open_tactical) = (0, 0);
    for (width, height, k) in [
        (7, 6, 4),
        (8, 8, 5),
        (32, 2, 4),
        (13, 5, 5),
        (9, 8, 4),
        (17, 4, 4),
        (16, 5, 5),
        (33, 2, 3),
    ] {
        for rules in inputs::every_option(Rules::new(width, height, k).unwrap()) {
            let left = rng.usize(5..=7);
            let is_open = check(&mut quiet_game(rng, rules, left))
                .map(|odds| odds.iter().all(|&chance| chance < 0.99));
            open_even += u32::from(is_open[0]);
            open_tactical += u32::from(is_open[1]);
        }
    }
    assert!(
        open_even >= 20 && open_tactical >= 3,
        "{open_even} {open_tactical}"
    );
}

/// One move at a time, by calls that `tests/game.rs` holds to the reference.
fn plain_playout(rng: &mut Rng, mut game: Game, is_tactical: bool) -> Status {
    while let Status::ToMove(mover) = game.status() {
        let forced = || {
            game.winning_moves(mover)
                .chain(game.winning_moves(mover.other()))
                .next()
        };
        let drawn = |rng: &mut Rng| {
            game.legal_moves()
                .nth(rng.usize(..game.legal_moves().count()))
        };
        let cell = is_tactical.then(forced).flatten().or_else(|| drawn(rng));
        game.play(cell.unwrap()).unwrap();
    }
    game.status()
}

#[test]
fn large_games_have_the_odds_of_plain_play() {
    const GAMES: u32 = 3_000;
    let rng = &mut inputs::rng();
    let plain = |width, height, k| Rules::new(width, height, k).unwrap();
    for rules in [
        Rules::GOMOKU,
        plain(16, 6, 5),
        plain(5, 20, 5).with_first(Player::O),
        plain(20, 20, 5),
        plain(9, 9, 5).with_exact_length(),
        plain(9, 9, 5).with_gravity(),
        plain(10, 7, 4).with_gravity().with_exact_length(),
        plain(32, 3, 3),
        plain(34, 2, 3),
        plain(8, 8, 4),
    ] {
        // Later on, the odds hang on particular cells, so a fault has nowhere to hide.
        for moves in [1, rules.cell_count() / 3, rules.cell_count() / 2] {
            let game = &mut quiet_game(rng, rules, rules.cell_count() - moves);
            for is_tactical in [false, true] {
                let sampled =
                    count((0..GAMES).map(|_| plain_playout(rng, game.clone(), is_tactical)));
                let playout = if is_tactical {
                    Game::tactical_playout
                } else {
                    Game::playout
                };
                let counts = count((0..GAMES.into()).map(|seed| playout(game, seed)));
                assert_fits(
                    counts,
                    sampled.map(|count| f64::from(count) / f64::from(GAMES)),
                    2_f64.sqrt(),
                    game,
                );
            }
        }
    }
}

#[test]
fn a_block_that_makes_two_threats_wins_wherever_it_lies() {
    // O must block X's four at the corner of an L, which gives O a four along each arm. X cannot block
    // both.
    for (width, height) in [(15, 15), (16, 16), (20, 20), (21, 12)] {
        let rules = Rules::new(width, height, 5).unwrap();
        for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column)))
        {
            for (down, right) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
                let at = |rows: isize, columns: isize| {
                    rules.cell(
                        row.checked_add_signed(rows * down)?,
                        column.checked_add_signed(columns * right)?,
                    )
                };
                let xs = [
                    at(1, 1),
                    at(2, 2),
                    at(3, 3),
                    at(4, 4),
                    at(5, 1),
                    at(1, 5),
                    at(6, 3),
                    at(3, 6),
                ];
                let os = [
                    at(0, 1),
                    at(0, 2),
                    at(0, 3),
                    at(1, 0),
                    at(2, 0),
                    at(3, 0),
                    at(5, 5),
                ];
                let turns = (0..15).map(|turn| {
                    if turn % 2 == 0 {
                        xs[turn / 2]
                    } else {
                        os[turn / 2]
                    }
                });
                if let Some(moves) = turns.collect::<Option<Vec<_>>>() {
                    let mut game = Game::from_moves(rules, moves).unwrap();
                    assert!(
                        (0..4).all(|seed| game.tactical_playout(seed) == Status::Won(Player::O)),
                        "{game:#}"
                    );
                }
            }
        }
    }
}

#[test]
fn connect_four_has_the_known_odds() {
    let mut game = Game::new(Rules::CONNECT_FOUR);
    let single = count((0..400_000).map(|seed| game.playout(seed)));
    for counts in [single, counts_of(game.playouts(400_000, 0))] {
        let percents = counts.map(|count| f64::from(count) / 4_000.0);
        assert!(
            percents
                .iter()
                .zip([55.6, 44.2, 0.3])
                .all(|(found, known)| (found - known).abs() < 0.35),
            "{percents:?}"
        );
    }
    let [xs, ..] = count((0..100_000).map(|seed| game.tactical_playout(seed)));
    assert!((50_000..52_000).contains(&xs), "{xs}");
}

/// On 3×3 every draw is as long as a game can be, so cutting off long games would show at once.
#[test]
fn counts_that_do_not_fill_the_lanes_do_not_favour_short_games() {
    for rules in [Rules::TIC_TAC_TOE, Rules::TIC_TAC_TOE.with_gravity()] {
        let game = &mut Game::new(rules);
        let chances = odds(rules, game.grid().cells(), false, &mut HashMap::new());
        assert_eq!(game.playouts(0, 0), Tally::default());
        for games in [1, 7, 15, 16, 17, 23, 31, 33, 100] {
            let tallies = Vec::from_iter(
                (0..200_000 / games).map(|seed| counts_of(game.playouts(games, seed.into()))),
            );
            assert!(
                tallies
                    .iter()
                    .all(|counts| counts.iter().sum::<u32>() == games)
            );
            assert_fits(
                [0, 1, 2].map(|ending| tallies.iter().map(|counts| counts[ending]).sum()),
                chances,
                1.0,
                game,
            );

            // Lanes that played alike would widen the spread of a tally.
            let mean = chances[0] * f64::from(games);
            let squares: f64 = tallies
                .iter()
                .map(|counts| (f64::from(counts[0]) - mean).powi(2))
                .sum();
            let ratio = squares / tallies.len() as f64 / (mean * (1.0 - chances[0]));
            assert!((0.85..1.15).contains(&ratio), "{games}: {ratio}");
        }
    }
}

#[test]
fn a_finished_game_gives_its_own_status() {
    let mut game = Game::from_moves(Rules::TIC_TAC_TOE, 0..7).unwrap();
    assert_eq!(
        [game.playout(0), game.tactical_playout(0)],
        [Status::Won(Player::X); 2]
    );
    assert_eq!(counts_of(game.playouts(u32::MAX, 0)), [u32::MAX, 0, 0]);
    let mut game = Game::parse(Rules::TIC_TAC_TOE, "XOX/XOO/OXX").unwrap();
    assert_eq!(
        game.playouts(5, 0).to_string(),
        "X won 0, O won 0, and 5 drawn"
    );
}
