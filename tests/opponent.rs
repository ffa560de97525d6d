//! `Opponent`: legal everywhere, sound where it promises to be, and stronger at each level.
#![cfg(feature = "search")]

mod support;

use allocation_counter::measure;
use noughts::Difficulty::{Easy, Hard, Medium};
use noughts::*;
use std::collections::{HashMap, HashSet};
use support::matches::{beginner, one_move_player, share_blocked_by_easy, share_of_points};
use support::{inputs, reference};

fn level(difficulty: Difficulty, seed: u64) -> impl FnMut(&Game) -> Option<usize> {
    let mut opponent = Opponent::new(difficulty, seed);
    move |game| opponent.choose(game)
}

#[test]
fn moves_are_legal_and_take_or_block_a_win_under_all_rules() {
    let rng = &mut inputs::rng();
    let mut blocks = 0;
    for (index, rules) in inputs::rules_around_64_cells(rng, 150, 140)
        .into_iter()
        .enumerate()
    {
        let difficulty = if index % 15 == 0 {
            Hard
        } else {
            [Easy, Medium][index / 2 % 2]
        };
        let (mut game, mut opponent) = (Game::new(rules), Opponent::new(difficulty, 1));
        while let Some(mover) = game.status().to_move() {
            let open = reference::open_cells(rules, game.grid().cells());
            let winning = |player| {
                Vec::from_iter(
                    open.iter()
                        .copied()
                        .filter(|&cell| game.would_win(cell, player)),
                )
            };
            let (wins, threats, cell) = (
                winning(mover),
                winning(mover.other()),
                opponent.choose(&game).unwrap(),
            );
            assert!(open.contains(&cell), "{game:?}");
            if !wins.is_empty() {
                assert!(wins.contains(&cell), "{game:?}");
            } else if !threats.is_empty() && difficulty != Easy {
                assert!(threats.contains(&cell), "{game:?}");
                blocks += 1;
            }
            game.play(if rng.u8(..3) == 0 {
                open[rng.usize(..open.len())]
            } else {
                cell
            })
            .unwrap();
        }
        assert_eq!(opponent.choose(&game), None);
    }
    assert!(blocks > 30, "{blocks}");
}

#[test]
fn easy_blocks_about_half_the_time_and_a_beginner_beats_it() {
    for rules in [Rules::TIC_TAC_TOE, Rules::CONNECT_FOUR, Rules::GOMOKU] {
        let share = share_blocked_by_easy(rules, 400);
        assert!((0.4..=0.6).contains(&share), "{share} under {rules:?}");
    }
    let game = Game::parse(Rules::TIC_TAC_TOE, "XX./.O./...").unwrap();
    let blocks = (0..1_000).filter(|&seed| level(Easy, seed)(&game) == Some(2));
    assert!((400..=600).contains(&blocks.count()));
    let share = share_of_points(Rules::TIC_TAC_TOE, 2_000, beginner, |seed| {
        level(Easy, seed)
    });
    assert!(share > 0.55, "{share}");
}

#[test]
fn effort_replaces_the_last_and_changes_only_hard() {
    let usual = |difficulty| Opponent::new(difficulty, 5);
    assert_eq!(usual(Hard).with_effort(9).with_effort(0).effort(), 1);
    let opening = |mut opponent: Opponent| {
        let mut game = Game::from_moves(Rules::GOMOKU, [112, 98, 83]).unwrap();
        for _ in 0..6 {
            game.play(opponent.choose(&game).unwrap()).unwrap();
        }
        game
    };
    for difficulty in [Easy, Medium, Hard] {
        let is_same = opening(usual(difficulty)) == opening(usual(difficulty).with_effort(5));
        assert_eq!(is_same, difficulty != Hard, "{difficulty}");
    }
    // Only column 4 wins here, and the solver needs more than its usual budget to show it.
    let game = Game::from_columns(Rules::CONNECT_FOUR, [2, 3, 4, 6, 4, 2, 3]).unwrap();
    let cell = usual(Hard).with_effort(u32::MAX).choose(&game);
    assert_eq!(cell, game.landing(3).ok());
}

#[test]
fn hard_is_perfect_on_3x3() {
    let mut solved = HashMap::new();
    reference::minimax(Player::X, [Cell::Empty; 9], &mut solved);
    let mut hard = level(Hard, 3);
    for (cells, solution) in solved {
        let choice = hard(&Game::from_grid(Grid::square(&cells).unwrap()).unwrap());
        assert!(choice.map_or(solution.best_moves.is_empty(), |cell| {
            solution.best_moves.contains(&cell)
        }));
    }
}

#[test]
fn the_seed_fixes_the_game_and_other_seeds_vary_it() {
    for (rules, difficulty) in [Rules::CONNECT_FOUR, Rules::GOMOKU]
        .into_iter()
        .flat_map(|rules| [Easy, Medium, Hard].map(|level| (rules, level)))
    {
        let opening = |seed| {
            let (mut game, mut player) = (Game::new(rules), level(difficulty, seed));
            for _ in 0..7 {
                game.play(player(&game).unwrap()).unwrap();
            }
            game
        };
        assert_eq!(opening(0), opening(0));
        assert!(
            HashSet::<Game>::from_iter((0..6).map(opening)).len() > 1,
            "{rules:?}, {difficulty}"
        );
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for rules in [Rules::CONNECT_FOUR, Rules::GOMOKU] {
        for (games, upper, lower) in [(100, Medium, Easy), (20, Hard, Medium)] {
            let share = share_of_points(
                rules,
                games,
                |seed| level(upper, seed),
                |seed| level(lower, seed),
            );
            assert!(share >= 0.7, "{upper}: {share} under {rules:?}");
        }
    }
    let share = share_of_points(Rules::GOMOKU, 20, |seed| level(Hard, seed), one_move_player);
    assert!(share >= 0.8, "{share}");
}

#[test]
fn the_largest_boards_are_played_near_the_marks_in_bounded_memory() {
    assert_eq!(measure(|| drop(Opponent::new(Hard, 0))).count_total, 0);
    for (k, gravity) in [(5, false), (4096, false), (4, true)] {
        let rules = Rules::new(4096, 4096, k).unwrap().with_gravity_if(gravity);
        let game = Game::from_moves(rules, [4095 * 4096 + 100]).unwrap();
        let mut cell = 0;
        let counted = measure(|| cell = level(Hard, 0)(&game).unwrap());
        let (row, column) = rules.coordinates(cell).unwrap();
        assert!(row >= 4093 && column.abs_diff(100) <= 2, "{row}, {column}");
        assert!(counted.bytes_max <= (16 << 20) + rules.cell_count() as u64);
    }
}

#[test]
fn a_level_is_read_from_its_name() {
    for level in [Easy, Medium, Hard] {
        assert_eq!(level.to_string().parse(), Ok(level));
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
    }
    let error = "expert".parse::<Difficulty>().unwrap_err();
    assert_eq!(
        error.to_string(),
        "invalid difficulty 'expert': expected easy, medium or hard"
    );
}

/// Rules for each of the searches.
fn timed_rules() -> [Rules; 7] {
    let plain = |width, height, k| Rules::new(width, height, k).unwrap();
    [
        Rules::GOMOKU,
        Rules::RENJU,
        Rules::RENJU.with_gravity(),
        Rules::CONNECT_FOUR,
        plain(7, 7, 4),
        plain(8, 8, 5).with_exact_length(),
        plain(30, 30, 6),
    ]
}

#[test]
fn a_move_is_sound_whenever_the_search_is_stopped() {
    let (rng, mut forced) = (&mut inputs::rng(), 0);
    for rules in timed_rules() {
        let (mut game, mut opponent) = (Game::new(rules), Opponent::new(Hard, 1));
        for _ in 0..150 {
            let Some(mover) = game.status().to_move() else {
                assert_eq!(opponent.choose_until(&game, || false), None);
                game.reset();
                continue;
            };
            let (mut asked, most) = (0, [1, 2, 30][rng.usize(..3)]);
            let stop = || {
                asked += 1;
                asked >= most
            };
            let cell = opponent.choose_until(&game, stop).unwrap();
            assert!(asked <= most, "{game:?}");
            let winning = |player| {
                Vec::from_iter(
                    game.legal_moves()
                        .filter(|&cell| game.would_win(cell, player)),
                )
            };
            if let Some(cells) = [mover, mover.other()]
                .map(winning)
                .iter()
                .find(|cells| !cells.is_empty())
            {
                assert!(cells.contains(&cell), "{game:?}");
                forced += 1;
            }
            game.play(cell).unwrap();
        }
    }
    assert!(forced > 80, "{forced}");
}

#[test]
fn it_searches_until_it_is_stopped_or_the_result_is_proved() {
    for rules in [
        Rules::GOMOKU,
        Rules::RENJU,
        Rules::new(12, 9, 5).unwrap().with_gravity(),
    ] {
        let game = Game::from_moves(rules, Game::new(rules).legal_moves().take(2)).unwrap();
        let mut asked = 0;
        // That is several times its usual work.
        Opponent::new(Hard, 0).choose_until(&game, || {
            asked += 1;
            asked == 1_500
        });
        assert_eq!(asked, 1_500, "{rules:?}");
    }
    // The usual effort is too little to solve this board.
    let game = Game::new(Rules::new(5, 5, 4).unwrap());
    let cell = Opponent::new(Hard, 0)
        .choose_until(&game, || false)
        .unwrap();
    assert!(
        Solver::new()
            .best_moves(&game, u64::MAX)
            .unwrap()
            .contains(&cell)
    );
    // X makes two open threes.
    let game = Game::from_moves(Rules::GOMOKU, [110, 210, 111, 180, 127, 150, 142, 0]).unwrap();
    assert!(
        Opponent::new(Hard, 0)
            .choose_until(&game, || false)
            .is_some()
    );
}

#[test]
fn every_level_keeps_to_renju() {
    let (rng, mut trapped) = (&mut inputs::rng(), 0);
    for round in 0..600 {
        let cells = support::renju::crowded(rng);
        let mut game = Game::from_grid(Grid::new(Rules::RENJU, &cells).unwrap()).unwrap();
        trapped += game.forbidden_moves().count();
        let cell = Opponent::new([Easy, Medium, Hard][round % 3], 0)
            .choose(&game)
            .unwrap();
        assert!(game.play(cell).is_ok(), "{game:?}");
    }
    assert!(trapped > 600, "{trapped}");
}

#[test]
fn one_opponent_under_several_rules_keeps_to_its_memory() {
    let crowded = Game::from_moves(
        Rules::new(400, 400, 5).unwrap(),
        (0..20).map(|step| step * 20 * 401),
    )
    .unwrap();
    let deep = Game::from_columns(Rules::new(8, 8, 4).unwrap().with_gravity(), [3, 3]).unwrap();
    let gomoku = Game::from_moves(Rules::GOMOKU, [112, 113]).unwrap();
    let counted = allocation_counter::measure(|| {
        let mut opponent = Opponent::new(Hard, 1).with_effort(4);
        for game in [&deep, &gomoku, &crowded, &deep] {
            assert!(opponent.choose(game).is_some());
        }
    });
    assert!(counted.bytes_max <= 16 << 20, "{counted:?}");
}
