//! What a bot does all day, on the crate's games and on boards written by hand for one game.

#[path = "../tests/support/mod.rs"]
mod support;
mod timing;

use criterion::Criterion;
use noughts::{Game, Player, Rules, Ultimate};
use std::hint::black_box;
use support::bots::{self, Board, Compact, Ours, Search, centred};
use support::rivals::{connect_four::Bitboard, gomoku::BitLines, ultimate::Masks};
use support::{games, inputs};
use timing::{Group, group, scaled, time, time_each};

/// One search on both boards, from the same twelve positions. The generators run on, so a branch
/// predictor cannot learn the games.
fn race(group: &mut Group<'_>, name: &str, ours: impl Board, theirs: impl Board) {
    fn side(group: &mut Group<'_>, name: &str, roots: &[impl Board]) {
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
        Compact::<false>::default(),
        Bitboard::<false>::EMPTY,
    );
    race(
        group,
        "tactical compact",
        Compact::<true>::default(),
        Bitboard::<true>::EMPTY,
    );
    race(
        group,
        "connect four",
        Ours::<false>(four.clone()),
        Bitboard::<false>::EMPTY,
    );
    race(
        group,
        "tactical connect four",
        Ours::<true>(four),
        Bitboard::<true>::EMPTY,
    );
    race(
        group,
        "gomoku",
        centred(Ours::<false>(five.clone())),
        centred(BitLines::<false>::new()),
    );
    race(
        group,
        "tactical gomoku",
        centred(Ours::<true, true>(five)),
        centred(BitLines::<true>::new()),
    );
    race(group, "ultimate", Ultimate::default(), Masks::new());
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
    time(group, "bitboard", 1, || black_box(bitboard).playout(rng));
    let lines = BitLines::<false>::new();
    time(group, "bit lines", 1, || {
        black_box(&lines).clone().playout(rng)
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

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    searches(&mut group(&mut criterion, "bots"));
    playouts(&mut group(&mut criterion, "playouts"));
    questions(&mut group(&mut criterion, "questions"));
    criterion.final_summary();
}
