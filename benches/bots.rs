//! What a bot does all day, on the crate's games and on boards written by hand for one game.

#[path = "../tests/support/mod.rs"]
mod support;
mod timing;

use criterion::Criterion;
use noughts::{ConnectFour, Game, GameState, Player, Position, Rules, Ultimate};
use std::hint::black_box;
use support::bots::{self, Search, Tactical, centred};
use support::rivals::{connect_four::Bitboard, gomoku::BitLines, ultimate::Masks};
use support::{games, inputs};
use timing::{Group, group, scaled, time, time_each};

/// One search on both boards, from the same twelve positions. The generators run on, so a branch
/// predictor cannot learn the games.
fn race(group: &mut Group<'_>, name: &str, ours: impl GameState, theirs: impl GameState) {
    fn side(group: &mut Group<'_>, name: &str, roots: &[impl GameState]) {
        let (mut search, mut rng, simulations) =
            (Search::default(), inputs::rng(), scaled(1_000).max(2));
        time(group, name, roots.len() * simulations, || {
            let moves = roots
                .iter()
                .map(|root| search.choose(black_box(root), simulations, &mut rng));
            moves.sum::<usize>()
        });
    }
    let (ours, theirs) = bots::roots(ours, theirs, 12, &mut inputs::rng());
    side(group, name, &ours);
    side(group, &format!("{name} by hand"), &theirs);
}

fn searches(group: &mut Group<'_>) {
    let new = |rules| Game::new(black_box(rules));
    let (four, five) = (new(Rules::CONNECT_FOUR), new(Rules::GOMOKU));
    race(
        group,
        "compact",
        ConnectFour::default(),
        Bitboard::<false>::EMPTY,
    );
    race(
        group,
        "tactical compact",
        Tactical::<_>(ConnectFour::default()),
        Bitboard::<true>::EMPTY,
    );
    race(
        group,
        "connect four",
        four.clone(),
        Bitboard::<false>::EMPTY,
    );
    race(
        group,
        "tactical connect four",
        Tactical::<_>(four),
        Bitboard::<true>::EMPTY,
    );
    race(
        group,
        "gomoku",
        centred(five.clone()),
        centred(BitLines::<false>::new()),
    );
    race(
        group,
        "tactical gomoku",
        centred(Tactical::<_, true>(five)),
        centred(BitLines::<true>::new()),
    );
    race(
        group,
        "ultimate",
        Tactical::<_>(Ultimate::default()),
        Masks::new(),
    );
}

fn playouts(group: &mut Group<'_>) {
    let rng = &mut inputs::rng();
    for (name, rules) in [
        ("connect four", Rules::CONNECT_FOUR),
        ("gomoku", Rules::GOMOKU),
    ] {
        let mut game = Game::new(black_box(rules));
        time(group, name, 1, || game.playout(rng.u64(..)));
        time(group, &format!("tactical {name}"), 1, || {
            game.tactical_playout(rng.u64(..))
        });
    }
    let mut game = Game::new(black_box(Rules::CONNECT_FOUR));
    for count in [256, 65_536] {
        time(group, &format!("tally of {count}"), count as usize, || {
            game.playouts(count, rng.u64(..))
        });
    }
    let bitboard = Bitboard::<false>::EMPTY;
    time(group, "bitboard", 1, || {
        black_box(bitboard).rollout(rng.u64(..))
    });
    let lines = BitLines::<false>::new();
    time(group, "bit lines", 1, || {
        black_box(&lines).clone().rollout(rng.u64(..))
    });
}

fn questions(group: &mut Group<'_>) {
    let positions = games::in_play(Rules::GOMOKU, scaled(4_096));
    time_each(group, "winning_moves", &positions, |game| {
        game.winning_moves(Player::X).sum::<usize>()
    });
    time_each(group, "moves_near", &positions, |game| {
        game.moves_near(2).count()
    });
    time_each(group, "gomoku is_dead_draw", &positions, Game::is_dead_draw);
    let fours = games::in_play(Rules::CONNECT_FOUR, scaled(4_096));
    time_each(
        group,
        "connect four is_dead_draw",
        &fours,
        Game::is_dead_draw,
    );
    let mut copy = positions[0].clone();
    time(group, "clone_from", 1, || {
        copy.clone_from(black_box(&positions[0]))
    });

    let lists = games::columns(Rules::CONNECT_FOUR, scaled(inputs::COUNT));
    time_each(group, "from_columns", &lists, |list| {
        black_box(&Game::from_columns(
            Rules::CONNECT_FOUR,
            list.iter().map(|&column| column.into()),
        ));
    });
    time_each(group, "from_columns by hand", &lists, |list| {
        black_box(&Bitboard::<false>::from_columns(
            list.iter().map(|&column| column.into()),
        ));
    });
}

/// Perft through `GameState`, and the same search written on each type's own methods.
fn generic_search(group: &mut Group<'_>) {
    fn generic(state: &mut impl GameState, depth: u32) -> u64 {
        let mut count = 0;
        for action in 0..state.action_count() {
            if let Ok(undo) = state.apply(action) {
                count += if depth == 1 {
                    1
                } else {
                    generic(state, depth - 1)
                };
                state.revert(undo);
            }
        }
        count
    }
    fn by_copy<G: Copy>(
        state: G,
        depth: u32,
        actions: usize,
        play: impl Fn(G, usize) -> Option<G> + Copy,
    ) -> u64 {
        let afters = (0..actions).filter_map(|action| play(state, action));
        afters
            .map(|after| {
                if depth == 1 {
                    1
                } else {
                    by_copy(after, depth - 1, actions, play)
                }
            })
            .sum()
    }
    fn by_undo(game: &mut Game, depth: u32) -> u64 {
        let mut count = 0;
        for column in 0..game.rules().width() {
            if game.play_column(column).is_ok() {
                count += if depth == 1 {
                    1
                } else {
                    by_undo(game, depth - 1)
                };
                game.undo();
            }
        }
        count
    }
    let (classic, four, ultimate) = (
        Position::default(),
        ConnectFour::default(),
        Ultimate::default(),
    );
    let mut game = Game::new(black_box(Rules::CONNECT_FOUR));
    time(group, "Position", 127_872, || {
        generic(&mut black_box(classic), 9)
    });
    time(group, "Position, own", 127_872, || {
        by_copy(black_box(classic), 9, 9, |state, cell| {
            state.play(cell).ok()
        })
    });
    time(group, "ConnectFour", 823_536, || {
        generic(&mut black_box(four), 7)
    });
    time(group, "ConnectFour, own", 823_536, || {
        by_copy(black_box(four), 7, 7, |state, column| {
            state.play(column).ok()
        })
    });
    time(group, "Ultimate", 55_080, || {
        generic(&mut black_box(ultimate), 4)
    });
    time(group, "Ultimate, own", 55_080, || {
        by_copy(black_box(ultimate), 4, 81, |state, action| {
            state.play(action / 9, action % 9).ok()
        })
    });
    time(group, "Game", 823_536, || generic(&mut game, 7));
    time(group, "Game, own", 823_536, || by_undo(&mut game, 7));
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    searches(&mut group(&mut criterion, "bots"));
    playouts(&mut group(&mut criterion, "playouts"));
    questions(&mut group(&mut criterion, "questions"));
    generic_search(&mut group(&mut criterion, "perft"));
    criterion.final_summary();
}
