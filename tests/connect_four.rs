//! `ConnectFour`, against the reference and the published counts.
#![cfg(feature = "grid")]

mod support;

use noughts::*;
use std::collections::{HashMap, HashSet};
use support::inputs;
use support::reference::{self, PLAYERS};

/// Every position of 600 random games, each with the cells that the reference holds for it.
fn played() -> Vec<(ConnectFour, Rules, Vec<Cell>)> {
    let (mut rng, mut all) = (inputs::rng(), Vec::new());
    for round in 0..600 {
        let rules = Rules::CONNECT_FOUR.with_first(PLAYERS[round % 2]);
        let (mut position, mut cells) = (ConnectFour::start(rules.first()), vec![Cell::Empty; 42]);
        all.push((position, rules, cells.clone()));
        while let Ok(Status::ToMove(mover)) = reference::status(rules, &cells) {
            // Half of the games avoid a win, so that some fill the board.
            let wins =
                |cell: usize| round % 4 < 2 && position.winning_columns(mover).contains(cell % 7);
            let open = reference::open_cells(rules, &cells).into_iter();
            let cell = open.min_by_key(|&cell| (wins(cell), rng.u32(..))).unwrap();
            (position, cells[cell]) = (position.play(cell % 7).unwrap(), mover.into());
            all.push((position, rules, cells.clone()));
        }
    }
    all
}

#[test]
fn every_question_matches_the_reference() {
    let mut endings = HashSet::new();
    for (position, rules, cells) in played() {
        let status = reference::status(rules, &cells).unwrap();
        endings.insert(status);
        assert_eq!(
            (position.status(), position.rules(), &position.cells()[..]),
            (status, rules, &cells[..])
        );
        assert_eq!(position.to_string(), reference::text(&cells, 7));
        assert_eq!(
            position.moves_played(),
            cells.iter().filter(|&&cell| cell != Cell::Empty).count()
        );

        let open = reference::open_cells(rules, &cells);
        for column in (0..9).chain([usize::MAX]) {
            let landing = open.iter().copied().find(|cell| cell % 7 == column);
            let refusal = match landing {
                _ if status.is_over() => Some(MoveError::GameOver),
                _ if column >= 7 => Some(MoveError::OffBoard),
                None => Some(MoveError::ColumnFull),
                Some(_) => None,
            };
            assert_eq!(
                (position.landing(column), position.play(column).err()),
                (landing, refusal)
            );
            assert_eq!(position.legal_columns().contains(column), refusal.is_none());
            for player in PLAYERS {
                let wins = refusal.is_none() && {
                    let mut after = cells.clone();
                    after[landing.unwrap()] = player.into();
                    reference::winner(rules, &after) == player.into()
                };
                assert_eq!(
                    position.winning_columns(player).contains(column),
                    wins,
                    "{position:?}"
                );
            }
        }

        let flipped = Vec::from_iter(cells.chunks(7).flat_map(|row| row.iter().rev().copied()));
        assert_eq!(
            Ok(position.mirrored()),
            Grid::new(rules, &flipped).unwrap().try_into()
        );
    }
    assert_eq!(endings.len(), 5);
}

#[test]
fn a_key_belongs_to_one_position() {
    let mut owners = HashMap::new();
    for (position, ..) in played() {
        assert_eq!(*owners.entry(position.key()).or_insert(position), position);
    }
}

#[test]
fn the_positions_after_each_move_are_as_many_as_published() {
    let mut layer = HashSet::from([ConnectFour::default()]);
    // OEIS A212693.
    for count in [7, 49, 238, 1_120, 4_263, 16_422, 54_859, 184_275] {
        let next = |position: ConnectFour| (0..7).flat_map(move |column| position.play(column));
        layer = layer.into_iter().flat_map(next).collect();
        assert_eq!(
            HashSet::<u64>::from_iter(layer.iter().map(|position| position.key())).len(),
            count
        );
    }
}

#[test]
fn it_is_small_and_plays_in_a_constant() {
    const CENTRE: Result<ConnectFour, MoveError> = ConnectFour::start(Player::O).play(3);
    assert_eq!(
        CENTRE.map(ConnectFour::status),
        Ok(Status::ToMove(Player::X))
    );
    assert_eq!(size_of::<ConnectFour>(), 16);
    let counted = allocation_counter::measure(|| {
        std::hint::black_box(
            CENTRE.map(|position| (position.playout(1), position.tactical_playout(1))),
        )
        .unwrap();
    });
    assert_eq!(counted.count_total, 0);
}

#[test]
fn bad_masks_and_other_rules_are_refused() {
    use PositionError::{Illegal as Unlawful, InvalidMasks, OtherRules};
    for (x, o, error) in [
        (1 << 35, 1 << 35, InvalidMasks),
        (1 << 42, 0, InvalidMasks),
        (0, u64::MAX, InvalidMasks),
        (1, 0, Unlawful(Illegal::Floating)),
        (0, 1 << 35, Unlawful(Illegal::WrongCounts)),
    ] {
        assert_eq!(ConnectFour::from_masks(x, o, Player::X), Err(error));
    }
    for rules in [
        Rules::new(7, 6, 4).unwrap(),
        Rules::CONNECT_FOUR.with_exact_length(),
    ] {
        let grid = Grid::new(rules, &[Cell::Empty; 42]).unwrap();
        assert_eq!(ConnectFour::try_from(grid), Err(OtherRules));
    }
}

#[cfg(feature = "alloc")]
#[test]
fn a_game_has_the_same_position_and_the_same_playouts() {
    for (seed, (position, rules, cells)) in (0..).zip(played()) {
        let mut game = Game::from(position);
        assert_eq!(
            (game.grid(), game.status()),
            (Grid::new(rules, &cells).unwrap(), position.status())
        );
        assert_eq!(ConnectFour::try_from(&game), Ok(position));
        assert_eq!(position.playout(seed), game.playout(seed));
        assert_eq!(position.tactical_playout(seed), game.tactical_playout(seed));
    }
}

#[cfg(feature = "serde")]
#[test]
fn it_is_stored_as_its_masks_and_first_player() {
    let position = ConnectFour::start(Player::O).play(0).unwrap();
    let (json, bytes) = (
        r#"{"x":0,"o":34359738368,"first":"O"}"#,
        [0, 128, 128, 128, 128, 128, 1, 1],
    );
    assert_eq!(serde_json::to_string(&position).unwrap(), json);
    assert_eq!(serde_json::from_str::<ConnectFour>(json).unwrap(), position);
    assert_eq!(postcard::from_bytes(&bytes), Ok(position));
    assert!(serde_json::from_str::<ConnectFour>(r#"{"x":1,"o":0,"first":"X"}"#).is_err());
}

#[test]
fn the_complement_of_a_set_of_columns_holds_only_columns() {
    let position = [2; 6]
        .into_iter()
        .try_fold(ConnectFour::default(), ConnectFour::play)
        .unwrap();
    let (legal, two) = (position.legal_columns(), noughts::Moves::from_iter([2]));
    assert_eq!(
        (!legal, !!legal, !(legal | two)),
        (two, legal, noughts::Moves::default())
    );
    assert!((!position.winning_columns(Player::X)).into_iter().eq(0..7));
    assert_eq!(
        (legal.mask(), legal.len(), (!two).len()),
        (0b111_1011, 6, 8)
    );
}
