//! How much memory the types take, and what allocates.
#![cfg(feature = "grid")]

mod support;

use allocation_counter::measure;
use noughts::*;
use std::hint::black_box;
use support::{inputs, play, reference};

#[test]
fn types_keep_their_sizes() {
    assert_eq!(
        [
            size_of::<Cell>(),
            size_of::<Player>(),
            size_of::<Result<Winner, InvalidCode>>()
        ],
        [1; 3]
    );
    assert_eq!(
        [
            size_of::<Board>(),
            size_of::<Position>(),
            size_of::<Moves>(),
            size_of::<Status>()
        ],
        [2; 4]
    );
    assert!(size_of::<Rules>() <= 16 && size_of::<Line>() == 12);
}

#[test]
fn only_game_allocates() {
    let counted = measure(|| {
        let codes: [u16; 1000] = std::array::from_fn(|code| code as u16 * 21);
        black_box(has_won_batch(&codes, &mut [Winner::Nobody; 1000]).is_ok());
        for kernel in Kernel::available() {
            black_box(
                kernel
                    .has_won_batch(&codes, &mut [Winner::Nobody; 1000])
                    .is_ok(),
            );
        }
        let (mut standings, mut encoded) = ([Standing::Invalid; 1000], [0; 1000]);
        standing_batch(&codes, Player::X, &mut standings).unwrap();
        encode_batch(&[[b'X'; 9]; 1000], Marks::LETTERS, &mut encoded).unwrap();
        for rules in [Rules::TIC_TAC_TOE, Rules::CONNECT_FOUR, Rules::GOMOKU] {
            let cells = &black_box([0; 9000])[..40 * rules.cell_count()];
            rules.standing_batch(cells, &mut standings[..40]).unwrap();
            rules
                .winner_batch(cells, &mut [Winner::Nobody; 40])
                .unwrap();
        }
        let _ = black_box(["XO./.X./O.X", "XO?"].map(|text| black_box(text).parse::<Board>()));
        for position in black_box(0..=u16::MAX).flat_map(Position::from_bits) {
            let board = position.board();
            let _ = black_box((
                has_won(board.code()),
                has_line(board.mask(Player::X)),
                board.canonical(),
            ));
            let _ = black_box((
                position.play(4),
                position.legal_moves(),
                board.winning_lines().count(),
            ));
            #[cfg(feature = "book")]
            black_box((position.best_moves(), position.forecast()));
        }
        let bytes: [u8; 900] = std::array::from_fn(|cell| (cell % 2 + 1) as u8);
        for k in [5, 20] {
            let grid = Grid::from_bytes(Rules::new(30, 30, k).unwrap(), black_box(&bytes)).unwrap();
            let _ = black_box((
                grid.winner(),
                grid.status(),
                grid.winner_through(40),
                grid.winning_lines().count(),
            ));
            black_box(
                grid.rows()
                    .flatten()
                    .chain(grid.columns().flatten())
                    .chain(grid.diagonals().flatten())
                    .count(),
            );
        }
    });
    assert_eq!(counted.count_total, 0);
}

/// The thread's own data is allowed 8 KB. Too little stack ends the whole test program.
#[test]
fn the_search_for_an_order_takes_no_heap_and_32_kb_of_stack() {
    let rng = &mut inputs::rng();
    let mut boards = vec![
        (
            Rules::CONNECT_FOUR,
            reference::parse(inputs::HARD_CONNECT_FOUR[0]),
        ),
        (
            Rules::new(8, 8, 5).unwrap().with_gravity(),
            reference::parse(inputs::UNDECIDED),
        ),
        (Rules::RENJU, reference::parse(inputs::NESTED_THREES)),
    ];
    for (width, height, k) in [
        (16, 4, 3),
        (15, 15, 3),
        (32, 32, 4),
        (64, 64, 4),
        (4096, 8, 4),
        (200, 200, 20),
    ] {
        for rules in inputs::every_option(Rules::new(width, height, k).unwrap()) {
            boards.push((rules, play::random_game(rng, rules, usize::MAX, true).cells));
        }
    }
    for (rules, cells) in boards {
        let count = if cells.len() <= 64 { 30 } else { 1 };
        let bytes = Vec::from_iter(cells.iter().map(|&cell| cell as u8)).repeat(count);
        let judge = move || {
            measure(|| {
                black_box(Grid::new(rules, &cells).unwrap().standing());
                for kernel in Kernel::available() {
                    let standings = &mut [Standing::Invalid; 30][..count];
                    kernel
                        .grid_standing_batch(rules, &bytes, standings)
                        .unwrap();
                }
            })
        };
        let thread = std::thread::Builder::new()
            .stack_size(40 << 10)
            .spawn(judge);
        assert_eq!(thread.unwrap().join().unwrap().count_total, 0);
    }
}

#[test]
#[cfg(feature = "alloc")]
fn a_game_allocates_only_when_it_is_made() {
    for rules in [
        Rules::GOMOKU,
        Rules::GOMOKU.with_gravity(),
        Rules::CONNECT_FOUR,
        Rules::new(12, 12, 4).unwrap().with_exact_length(),
    ] {
        let fresh = Game::new(rules);
        for mut game in [fresh.clone(), Game::from_grid(fresh.grid()).unwrap(), fresh] {
            let mut copy = Game::new(rules);
            let counted = measure(|| {
                while !game.status().is_over() {
                    let cell = game.legal_moves().last().unwrap();
                    game.play(cell).unwrap();
                    black_box((
                        game.playout(1),
                        game.key(),
                        game.has_open_stretch(Player::O),
                    ));
                    black_box((game.tactical_playout(1), game.playouts(20, 1)));
                    black_box(
                        game.winning_cells(Player::X)
                            .chain(game.winning_moves(Player::O))
                            .chain(game.moves_near(2))
                            .count(),
                    );
                    copy.clone_from(&game);
                }
                game.reset();
            });
            assert_eq!(counted.count_total, 0);
        }
    }
}

#[test]
#[cfg(feature = "alloc")]
fn a_game_takes_memory_in_proportion_to_its_cells() {
    for (width, height, most_bytes_a_cell) in [(4096, 4096, 7), (1, 4096, 56), (4096, 1, 56)] {
        let rules = Rules::new(width, height, 5).unwrap().with_gravity();
        let counted = measure(|| drop(black_box(Game::new(rules))));
        assert!(
            counted.bytes_max <= most_bytes_a_cell * rules.cell_count() as u64,
            "{counted:?}"
        );
    }
}

#[test]
#[cfg(feature = "alloc")]
fn small_games_take_no_heap_and_short_text_little() {
    let counted = measure(|| {
        let game = Game::from_moves(black_box(Rules::square(8).unwrap()), 0..9).unwrap();
        black_box((game.clone(), Game::from_grid(game.grid()).unwrap()));
    });
    assert_eq!(counted.count_total, 0);
    let counted = measure(|| assert!(Game::parse(Rules::square(4096).unwrap(), "X").is_err()));
    assert!(counted.bytes_total < 1_000, "{counted:?}");
}
