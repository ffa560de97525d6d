//! What the manual says is the same on every machine, with the values that it has today. They may
//! change between releases, but only on purpose. `.ci/probes/wasm.rs` runs this as WebAssembly, so
//! it uses nothing but the crate.

use noughts::*;

/// A name, what this machine gives, and what it should.
pub fn values() -> Vec<(&'static str, u64, u64)> {
    let plain = |width, height, k| Rules::new(width, height, k).unwrap();
    let games = [
        Game::from_moves(Rules::TIC_TAC_TOE, [4]),
        Game::from_columns(Rules::CONNECT_FOUR, [3, 3, 4]),
        Game::from_moves(plain(8, 8, 4).with_exact_length(), [27, 63]),
        Game::from_moves(Rules::GOMOKU, [112, 113, 97]),
        Game::from_moves(plain(19, 19, 5), [180]),
        Game::from_columns(plain(12, 9, 4).with_gravity(), [5, 6]),
        Game::from_moves(plain(40, 4, 4), [60, 61]),
    ]
    .map(Result::unwrap);
    let ultimate = Ultimate::default().play(4, 0).unwrap();
    let seeds = || (0..40).chain([u64::MAX]);
    let ending = |status: Status| Standing::from(status) as u64;

    let endings = |playout: fn(&mut Game, u64) -> Status| {
        digest(
            games
                .clone()
                .into_iter()
                .flat_map(|mut game| seeds().map(move |seed| ending(playout(&mut game, seed)))),
        )
    };
    let tallies = games
        .clone()
        .into_iter()
        .flat_map(|mut game| [5, 101].map(|count| game.playouts(count, 9)));
    let moves = |difficulty, turns: usize| {
        digest(games.clone().into_iter().flat_map(|mut game| {
            let mut opponent = Opponent::new(difficulty, 7);
            (0..turns).map_while(move |_| {
                opponent
                    .choose(&game)
                    .inspect(|&cell| _ = game.play(cell))
                    .map(|cell| cell as u64)
            })
        }))
    };
    // A number's digits in base 7 are seven columns.
    let opening = |number: usize| {
        let mut columns = (0..7).map(|turn| number / 7_usize.pow(turn) % 7);
        let position = columns
            .try_fold(ConnectFour::default(), ConnectFour::play)
            .ok()?;
        position.opening().map(|forecast| {
            3 * u64::from(forecast.moves_left()) + Cell::from(forecast.winner()) as u64
        })
    };
    vec![
        (
            "openings",
            digest((0..7_usize.pow(7)).step_by(37).filter_map(opening)),
            0x7aa3_6726_0b67_9bcc,
        ),
        ("a key on a bitboard", games[1].key(), 0x0b44_c59b_bb86_740d),
        (
            "a key on a large board",
            games[3].key(),
            0xf7f1_00e6_9249_2755,
        ),
        ("a key of ultimate", ultimate.key(), 0x05aa_bbbd_6401_4e31),
        ("playout", endings(Game::playout), 0x8f7c_1d2e_5412_7aa7),
        (
            "tactical_playout",
            endings(Game::tactical_playout),
            0x5a3c_21d5_65c6_3509,
        ),
        (
            "playouts",
            digest(tallies.flat_map(|tally| [tally.wins(Player::X), tally.draws()].map(u64::from))),
            0x57d1_43c7_4933_b45e,
        ),
        (
            "ultimate's playout",
            digest(seeds().map(|seed| ending(ultimate.playout(seed)))),
            0xd0d3_af65_ea71_4167,
        ),
        (
            "ultimate's tactical_playout",
            digest(seeds().map(|seed| ending(ultimate.tactical_playout(seed)))),
            0xaa9c_c0cf_357b_d89e,
        ),
        (
            "easy moves",
            moves(Difficulty::Easy, 12),
            0x22a1_fd12_a4fd_5321,
        ),
        (
            "medium moves",
            moves(Difficulty::Medium, 12),
            0x360c_0b1a_713d_7e8c,
        ),
        (
            "hard moves",
            moves(Difficulty::Hard, 2),
            0x385a_a2af_0bfd_54f0,
        ),
        (
            "ultimate's moves",
            digest(
                seeds()
                    .filter_map(|seed| {
                        Opponent::new(Difficulty::Medium, seed).choose_ultimate(ultimate)
                    })
                    .map(|(_, cell)| cell as u64),
            ),
            0xc421_98f9_28a6_e995,
        ),
    ]
}

/// FNV-1a, taking a number at a time.
fn digest(numbers: impl Iterator<Item = u64>) -> u64 {
    numbers.fold(0xcbf2_9ce4_8422_2325, |hash, number| {
        (hash ^ number).wrapping_mul(0x100_0000_01b3)
    })
}
