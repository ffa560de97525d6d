//! A race means nothing unless the rivals are right.
#![cfg(feature = "grid")]

mod support;

use noughts::{Cell, Player, Rules, STATES, Standing, Status, Winner};
use std::collections::HashMap;
use support::reference;
use support::rivals::{self, MaskTable};

#[test]
fn the_3x3_rivals_are_right_on_every_board() {
    let (table, hash_map) = (MaskTable::new(), rivals::hash_map());
    let phf_map = rivals::phf_map(&Vec::from_iter(hash_map.clone()));
    for code in 0..STATES {
        let cells = reference::cells(code);
        let masks = [Cell::X, Cell::O].map(|mark| reference::mask(&cells, mark));
        let winner = reference::winner_of_code(code);
        let answers = [
            rivals::branch_free_scan(&cells),
            rivals::decode_and_scan(code),
            rivals::eight_masks(masks),
            rivals::parse_and_scan(&reference::text(&cells, 3)).unwrap(),
            table.winner(masks),
            hash_map[&code],
            phf_map[&code],
        ];
        assert_eq!(answers, [winner; 7]);

        let first_found = rivals::early_exit_scan(&cells);
        assert!(
            first_found == winner || (winner == Winner::Both && first_found.player().is_some())
        );
        let (bytes, standing) = (
            cells.map(u8::from),
            reference::standing(Rules::TIC_TAC_TOE, &cells),
        );
        assert_eq!(
            [
                rivals::check_count_and_scan(&bytes),
                rivals::count_and_scan(&cells)
            ],
            [standing; 2]
        );
        let mut spoilt = bytes;
        spoilt[usize::from(code % 9)] = 3 + (code % 253) as u8;
        assert_eq!(rivals::check_count_and_scan(&spoilt), Standing::Invalid);
        assert_eq!(
            rivals::translate_and_scan(&cells.map(|cell| char::from(cell) as u8)),
            Some(winner)
        );
        let runs = reference::runs(Rules::TIC_TAC_TOE, &cells);
        for cell in 0..9 {
            assert_eq!(
                rivals::last_move(&cells, cell),
                runs.iter().any(|run| run.1.contains(&cell))
            );
        }
    }
}

#[test]
fn alpha_beta_finds_a_best_move_in_every_position() {
    let mut solved = HashMap::new();
    reference::minimax(Player::X, [Cell::Empty; 9], &mut solved);
    for (cells, solution) in solved {
        if let Ok(Status::ToMove(player)) = reference::status(Rules::TIC_TAC_TOE, &cells) {
            let [mine, theirs] =
                [player, player.other()].map(|side| reference::mask(&cells, side.into()));
            let (best, _) = rivals::alpha_beta(mine, theirs, 0, -10, 10);
            assert!(solution.best_moves.contains(&best.unwrap()));
        }
    }
}

#[cfg(feature = "alloc")]
mod larger {
    use super::*;
    use noughts::Game;
    use noughts::GameState;
    use support::bots::{self, Tactical, centred};
    use support::games::{self, Moment};
    use support::inputs;
    use support::rivals::{connect_four, gomoku};

    /// The first boards that the benchmarks time, with what the reference says of each.
    fn timed_boards<const CELLS: usize>(
        rules: Rules,
    ) -> impl Iterator<Item = ([u8; CELLS], [Cell; CELLS], Winner, Standing)> {
        let bytes = [Moment::InPlay, Moment::End]
            .map(|moment| games::boards(rules, moment, 5_000))
            .concat();
        Vec::from(bytes.as_chunks().0)
            .into_iter()
            .map(move |bytes| {
                let cells = bytes.map(|byte| byte.try_into().unwrap());
                (
                    bytes,
                    cells,
                    reference::winner(rules, &cells),
                    reference::standing(rules, &cells),
                )
            })
    }

    #[test]
    fn the_judges_are_right_on_the_timed_boards() {
        let mut judge = connect_four::Judge::new();
        for (bytes, _, winner, standing) in timed_boards(Rules::CONNECT_FOUR) {
            assert_eq!(
                (connect_four::winner(&bytes), judge.standing(&bytes)),
                (Some(winner), standing)
            );
        }
        for (bytes, cells, winner, standing) in timed_boards(Rules::GOMOKU) {
            assert_eq!(
                [
                    gomoku::scan(&cells),
                    gomoku::padded_scan(&cells),
                    gomoku::bit_rows(&cells)
                ],
                [winner; 3]
            );
            assert_eq!(
                [gomoku::standing(&bytes), gomoku::standing_by_rows(&bytes)],
                [standing; 2]
            );
        }
    }

    #[test]
    fn the_last_move_checks_are_right_on_the_timed_games() {
        for moves in games::moves(Rules::GOMOKU, 10_000) {
            let (mut cells, mut lines) = ([Cell::Empty; 225], gomoku::BitLines::<false>::new());
            for (turn, cell) in moves.into_iter().enumerate() {
                cells[cell] = [Cell::X, Cell::O][turn % 2];
                let _ = lines.apply(cell);
                let status = reference::status(Rules::GOMOKU, &cells).unwrap();
                assert_eq!(
                    (gomoku::walk(&cells, cell), lines.status()),
                    (status.winner().is_some(), status)
                );
            }
        }
        for mut columns in games::columns(Rules::CONNECT_FOUR, 5_000) {
            let replay = |columns: &[u8]| {
                connect_four::Bitboard::<false>::from_columns(
                    columns.iter().map(|&column| column.into()),
                )
            };
            let game = Game::from_columns(
                Rules::CONNECT_FOUR,
                columns.iter().map(|&column| column.into()),
            )
            .unwrap();
            assert_eq!(
                replay(&columns).map(|board| board.status()),
                reference::status(game.rules(), game.grid().cells()).ok()
            );
            columns.push(0);
            assert!(replay(&columns).is_none());
        }
    }

    /// From each timed position, both sides' playouts end alike. `roots` itself checks their moves.
    fn assert_same_odds(ours: impl GameState, theirs: impl GameState) {
        const GAMES: usize = 4_000;
        fn wins(board: &impl GameState, rng: &mut fastrand::Rng) -> f64 {
            (0..GAMES)
                .filter(|_| board.clone().rollout(rng.u64(..)) == Status::Won(Player::X))
                .count() as f64
        }
        let rng = &mut inputs::rng();
        let (ours, theirs) = bots::roots(ours, theirs, 12, rng);
        for (ours, theirs) in ours.iter().zip(&theirs) {
            let (a, b) = (wins(ours, rng), wins(theirs, rng));
            let variance = (a + b) * (1.0 - (a + b) / (2 * GAMES) as f64);
            assert!((a - b).abs() <= 4.5 * variance.sqrt(), "{a} and {b}");
        }
    }

    #[test]
    fn the_boards_for_bots_play_the_same_games_as_ours() {
        let (four, five) = (Game::new(Rules::CONNECT_FOUR), Game::new(Rules::GOMOKU));
        assert_same_odds(four.clone(), connect_four::Bitboard::<false>::EMPTY);
        assert_same_odds(Tactical::<_>(four), connect_four::Bitboard::<true>::EMPTY);
        assert_same_odds(
            centred(five.clone()),
            centred(gomoku::BitLines::<false>::new()),
        );
        assert_same_odds(
            centred(Tactical::<_, true>(five)),
            centred(gomoku::BitLines::<true>::new()),
        );
        #[cfg(feature = "ultimate")]
        assert_same_odds(
            Tactical::<_>(noughts::Ultimate::default()),
            rivals::ultimate::Masks::new(),
        );
    }
}
