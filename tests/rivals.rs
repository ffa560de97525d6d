//! A race means nothing unless the rivals are right.

mod support;

use noughts::{Cell, Player, Rules, STATES, Status, Winner};
use std::collections::HashMap;
use support::reference;
use support::rivals::{self, BitTable};

#[test]
fn the_3x3_rivals_are_right_on_every_board() {
    let (table, hash_map) = (BitTable::new(), rivals::hash_map());
    let phf_map = rivals::phf_map(&Vec::from_iter(hash_map.clone()));
    for code in 0..STATES {
        let cells = reference::cells(code);
        let masks = [Cell::X, Cell::O].map(|mark| reference::mask(&cells, mark));
        let winner = reference::winner_of_code(code);
        let answers = [
            rivals::branch_free_scan(&cells),
            rivals::decode_and_scan(code),
            rivals::eight_masks(masks),
            rivals::string_split(&reference::text(&cells, 9)),
            table.winner(masks),
            hash_map[&code],
            phf_map[&code],
        ];
        assert_eq!(answers, [winner; 7]);

        let first_found = rivals::early_exit_scan(&cells);
        assert!(
            first_found == winner || (winner == Winner::Both && first_found.player().is_some())
        );
        assert_eq!(
            rivals::match_then_scan(&reference::text(&cells, 3)),
            Some(first_found)
        );
        assert_eq!(
            rivals::count_and_scan(&cells),
            reference::status(Rules::TIC_TAC_TOE, &cells)
        );
        let (bytes, standing) = (
            cells.map(u8::from),
            reference::standing(Rules::TIC_TAC_TOE, &cells),
        );
        assert_eq!(rivals::check_count_and_scan(&bytes), standing);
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

#[test]
#[cfg(feature = "alloc")]
fn the_gomoku_rivals_are_right_on_the_timed_positions() {
    for (cells, last) in support::games::positions(Rules::GOMOKU) {
        let winner = reference::winner(Rules::GOMOKU, &cells);
        assert_eq!(rivals::gomoku::scan(&cells), winner);
        assert_eq!(
            rivals::gomoku::padded_scan(cells.first_chunk().unwrap()),
            winner
        );
        assert_eq!(rivals::gomoku::walk(&cells, last), winner != Winner::Nobody);
    }
}

#[test]
#[cfg(feature = "alloc")]
fn the_rivals_for_standings_and_playouts_are_right_on_random_games() {
    use support::games::{Moment, boards};
    fn check<const CELLS: usize>(rules: Rules, rival: fn(&[u8; CELLS]) -> noughts::Standing) {
        for moment in [Moment::End, Moment::Any] {
            for bytes in &boards(rules, moment)[..5_000] {
                let cells = bytes.map(|byte| byte.try_into().unwrap());
                assert_eq!(rival(bytes), reference::standing(rules, &cells));
            }
        }
    }
    check(Rules::CONNECT_FOUR, rivals::connect_four::standing);
    check(Rules::GOMOKU, rivals::gomoku::standing);
    let rng = &mut support::inputs::rng();
    for (status, cells) in (0..500).map(|_| rivals::gomoku::playout(rng)) {
        assert_eq!(Ok(status), reference::status(Rules::GOMOKU, &cells));
    }
}
