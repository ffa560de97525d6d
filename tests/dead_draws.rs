//! `is_dead_draw`, against exhaustive play.
#![cfg(all(feature = "alloc", feature = "ultimate"))]

use fastrand::Rng;
use noughts::{
    Cell, ConnectFour, Game, GameState, Grid, Player, Position, Rules, Status, Ultimate,
};
use std::collections::{HashMap, HashSet};

/// Whether every sequence of moves ends in a draw. It visits every state that it needs to.
fn is_dead<G: GameState>(state: &mut G, known: &mut HashMap<u64, bool>) -> bool {
    if state.status().is_over() {
        return state.status() == Status::Draw;
    }
    if let Some(&dead) = known.get(&state.key()) {
        return dead;
    }
    let dead = Vec::from_iter(state.legal_actions())
        .into_iter()
        .all(|action| {
            let undo = state.apply(action).unwrap();
            let dead = is_dead(state, known);
            state.revert(undo);
            dead
        });
    known.insert(state.key(), dead);
    dead
}

fn each_state<G: GameState>(
    state: &mut G,
    seen: &mut HashSet<u64>,
    visit: &mut impl FnMut(&mut G),
) {
    if seen.insert(state.key()) {
        visit(state);
        for action in Vec::from_iter(state.legal_actions()) {
            let undo = state.apply(action).unwrap();
            each_state(state, seen, visit);
            state.revert(undo);
        }
    }
}

/// Plays up to so many random moves that do not end the game.
fn crowded<G: GameState>(mut state: G, moves: usize, rng: &mut Rng) -> G {
    for _ in 0..moves {
        let mut actions = Vec::from_iter(state.legal_actions());
        rng.shuffle(&mut actions);
        actions.into_iter().find(|&action| {
            let undo = state.apply(action).unwrap();
            let goes_on = !state.status().is_over();
            if !goes_on {
                state.revert(undo);
            }
            goes_on
        });
    }
    state
}

#[test]
fn tic_tac_toe_has_120_unfinished_dead_draws_for_either_first_player() {
    for first in [Player::X, Player::O] {
        let (mut known, mut unfinished) = (HashMap::new(), 0);
        each_state(
            &mut Position::start(first),
            &mut HashSet::new(),
            &mut |position| {
                let (expected, game) = (
                    is_dead(position, &mut known),
                    Game::from_position(*position),
                );
                assert_eq!(
                    [
                        position.is_dead_draw(),
                        game.is_dead_draw(),
                        game.grid().is_dead_draw()
                    ],
                    [expected; 3]
                );
                unfinished += u32::from(expected && !position.status().is_over());
            },
        );
        assert_eq!(unfinished, 120);
    }
}

#[test]
fn it_is_exact_in_every_state_of_small_games_and_sound_under_exact_length() {
    let free = [
        "4x3,k=3",
        "3x4,k=4",
        "9x1,k=3",
        "2x2,k=1",
        "4x3,k=3,exact",
        "10x1,k=2,exact",
    ];
    let gravity = [
        "3x3,k=3",
        "4x4,k=4",
        "4x4,k=3",
        "5x3,k=4",
        "5x3,k=3",
        "3x5,k=3",
        "2x7,k=3",
        "1x6,k=2",
        "8x1,k=3",
        "6x2,k=5",
        "5x3,k=3,exact",
    ];
    let names = free
        .map(String::from)
        .into_iter()
        .chain(gravity.map(|name| format!("{name},gravity")));
    for rules in names.map(|name| name.parse::<Rules>().unwrap()) {
        let mut known = HashMap::new();
        each_state(&mut Game::new(rules), &mut HashSet::new(), &mut |game| {
            let (claimed, expected) = (game.is_dead_draw(), is_dead(game, &mut known));
            assert!(
                claimed == expected || rules.has_exact_length() && expected,
                "{rules}: {game}"
            );
            assert_eq!(game.grid().is_dead_draw(), claimed);
        });
    }
}

#[test]
fn it_is_exact_late_in_larger_games_under_gravity() {
    let rng = &mut Rng::with_seed(1);
    for (width, height, k) in [
        (7, 6, 4),
        (5, 5, 5),
        (6, 6, 5),
        (6, 6, 6),
        (9, 8, 6),
        (12, 3, 6),
        (4, 17, 4),
        (20, 4, 17),
    ] {
        let (rules, mut found) = (Rules::new(width, height, k).unwrap().with_gravity(), [0; 2]);
        for _ in 0..1_500 {
            let start = Game::new(rules.with_first([Player::X, Player::O][rng.usize(..2)]));
            let mut game = crowded(start, rules.cell_count() - rng.usize(1..=12), rng);
            let expected = is_dead(&mut game, &mut HashMap::new());
            assert_eq!(game.is_dead_draw(), expected, "{rules}: {game}");
            if let Ok(position) = ConnectFour::try_from(&game) {
                assert_eq!(position.is_dead_draw(), expected, "{game}");
            }
            found[usize::from(expected)] += 1;
        }
        assert!(
            found[1] > 10 && (found[0] > 10 || k == 17),
            "{rules}: {found:?}"
        );
    }
}

/// A random game's last few moves. Such games seldom fill the board, so this one follows a pattern
/// with no long run, and only its gaps are random.
fn late_renju(rng: &mut Rng) -> Game {
    let mark = |cell: usize| [Cell::X, Cell::O][(cell % 15 / 2 + cell / 15) % 2];
    let mut cells = Vec::from_iter((0..225).map(mark));
    let centre = rng.usize(32..193);
    for _ in 0..rng.usize(2..9) {
        cells[centre + 15 * rng.usize(..5) + rng.usize(..5) - 32] = Cell::Empty;
    }
    let game = Game::from_grid(Grid::new(Rules::RENJU, &cells).unwrap());
    game.unwrap_or_else(|_| late_renju(rng))
}

#[test]
fn renju_and_ultimate_never_claim_one_wrongly() {
    let (rng, mut claims) = (&mut Rng::with_seed(2), [0; 3]);
    for _ in 0..60 {
        let mut game = late_renju(rng);
        claims[0] += u32::from(game.is_dead_draw());
        assert!(
            !game.is_dead_draw() || is_dead(&mut game, &mut HashMap::new()),
            "{game}"
        );
    }
    for (index, start) in [
        (1, Ultimate::default()),
        (2, Ultimate::default().with_most_boards_winning()),
    ] {
        for _ in 0..3_000 {
            let mut game = crowded(start, rng.usize(58..75), rng);
            claims[index] += u32::from(game.is_dead_draw());
            assert!(
                !game.is_dead_draw() || is_dead(&mut game, &mut HashMap::new()),
                "{game}"
            );
        }
    }
    assert!(claims.iter().all(|&count| count > 0), "{claims:?}");
}

#[test]
fn an_illegal_board_is_not_one_and_the_largest_boards_are_answered() {
    let cells = [Cell::X; 16];
    assert!(
        !Grid::new(Rules::square(4).unwrap(), &cells)
            .unwrap()
            .is_dead_draw()
    );
    // In one row, each player gets half of the cells.
    for (k, expected) in [(2_048, false), (2_049, true)] {
        let rules = Rules::new(4_096, 1, k).unwrap();
        assert_eq!(Game::new(rules).is_dead_draw(), expected);
        assert_eq!(Game::new(rules.with_gravity()).is_dead_draw(), expected);
    }
    assert!(Game::new(Rules::new(1, 4_096, 2).unwrap().with_gravity()).is_dead_draw());
    assert!(!Game::new(Rules::square(1_024).unwrap().with_gravity()).is_dead_draw());
}
