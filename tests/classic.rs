//! Every 3×3 input, against the reference.
#![cfg(feature = "grid")]

mod support;

use noughts::*;
use std::collections::{HashMap, HashSet};
use support::reference::{self, PLAYERS};

fn boards() -> impl Iterator<Item = (Board, [Cell; 9])> {
    (0..STATES).map(|code| (Board::from_code(code).unwrap(), reference::cells(code)))
}

#[test]
fn has_won_is_right_for_every_u16() {
    let mut counts = [0; 4];
    for code in 0..=u16::MAX {
        if code < 19_683 {
            let winner = reference::winner_of_code(code);
            assert_eq!(has_won(code), Ok(winner), "code {code}");
            counts[winner as usize] += 1;
        } else {
            assert_eq!(has_won(code), Err(InvalidCode));
            assert_eq!(Board::from_code(code), Err(InvalidCode));
            assert_eq!(Board::from_code_msb_first(code), Err(InvalidCode));
        }
    }
    assert_eq!(counts, [11_125, 4_123, 4_123, 312]);
}

#[test]
fn standing_is_right_for_every_u16() {
    for (code, first) in (0..=u16::MAX).flat_map(|code| PLAYERS.map(|first| (code, first))) {
        let (rules, cells) = (Rules::TIC_TAC_TOE.with_first(first), reference::cells(code));
        let ours = standing(code, first);
        if code < STATES {
            let status = reference::status(rules, &cells);
            assert_eq!(ours, reference::standing(rules, &cells));
            assert_eq!((ours.status(), ours.illegal()), (status.ok(), status.err()));
            assert_eq!(Standing::from(status), ours);
        } else {
            assert_eq!(
                (ours, ours.status(), ours.illegal()),
                (Standing::Invalid, None, None)
            );
        }
    }
}

#[test]
fn has_line_is_right_for_every_u16() {
    for mask in 0..=u16::MAX {
        let cells: Vec<_> = (0..9)
            .map(|cell| [Cell::Empty, Cell::X][usize::from(mask >> cell & 1)])
            .collect();
        assert_eq!(
            has_line(mask),
            reference::winner(Rules::TIC_TAC_TOE, &cells) == Winner::X
        );
    }
}

#[test]
fn answers_are_available_in_const() {
    const WON: Result<Winner, InvalidCode> = has_won(229);
    const OPENED: Result<Position, MoveError> = Position::start(Player::O).play(1);
    assert_eq!(WON, Ok(Winner::X));
    assert_eq!(OPENED.map(Position::to_bits), Ok(32_768 + 6));
}

#[test]
fn every_form_of_a_board_agrees() {
    for (board, cells) in boards() {
        assert_eq!(board.cells(), cells);
        assert_eq!(Board::from_cells(cells), board);
        assert_eq!(Board::from_bytes(cells.map(u8::from)), Ok(board));
        let rows: [[Cell; 3]; 3] = cells.as_chunks().0.try_into().unwrap();
        assert_eq!(Board::from(rows), board);

        let [x, o, empty] =
            [Cell::X, Cell::O, Cell::Empty].map(|mark| reference::mask(&cells, mark));
        assert_eq!(PLAYERS.map(|player| board.mask(player)), [x, o]);
        assert_eq!(board.empty_cells().mask(), empty);
        assert_eq!(Board::from_masks(x, o), Ok(board));

        let mut reversed = cells;
        reversed.reverse();
        assert_eq!(board.code_msb_first(), reference::code(&reversed));
        assert_eq!(
            Board::from_code_msb_first(reference::code(&reversed)),
            Ok(board)
        );
    }
}

#[test]
fn cells_can_be_read_and_replaced() {
    for (board, cells) in boards() {
        for cell in (0..11).chain([16, 64, usize::MAX]) {
            assert_eq!(board.get(cell), cells.get(cell).copied());
            assert_eq!(
                board.empty_cells().contains(cell),
                cells.get(cell) == Some(&Cell::Empty)
            );
            for mark in [Cell::Empty, Cell::X, Cell::O] {
                let mut changed = cells;
                let expected = changed
                    .get_mut(cell)
                    .map(|slot| *slot = mark)
                    .map(|()| changed);
                assert_eq!(board.with(cell, mark).map(Board::cells), expected);
            }
        }
        let empty: Vec<_> = (0..9).filter(|&cell| cells[cell] == Cell::Empty).collect();
        assert_eq!(Vec::from_iter(board.empty_cells()), empty);
        assert_eq!(board.empty_cells().iter().len(), empty.len());
    }
}

#[test]
fn winners_and_lines_match_the_reference() {
    for (board, cells) in boards() {
        assert_eq!(
            board.winner(),
            reference::winner(Rules::TIC_TAC_TOE, &cells)
        );
        let lines: Vec<_> = board
            .winning_lines()
            .map(|line| (line.player(), line.cells().collect()))
            .collect();
        assert_eq!(lines, reference::runs(Rules::TIC_TAC_TOE, &cells));
    }
}

#[test]
fn bad_bytes_and_masks_are_named() {
    for (cell, byte) in (0..9).flat_map(|cell| (3..=255).map(move |byte| (cell, byte))) {
        let mut bytes = [1; 9];
        bytes[cell] = byte;
        assert_eq!(
            Board::from_bytes(bytes),
            Err(BoardError::InvalidByte { cell, byte })
        );
        let message = format!("invalid cell value {byte}: expected 0, 1 or 2");
        assert_eq!(Cell::try_from(byte).unwrap_err().to_string(), message);
    }
    assert_eq!(
        Board::from_masks(1, 512),
        Err(BoardError::MaskTooWide { mask: 512 })
    );
    assert_eq!(
        Board::from_masks(0b110, 0b100),
        Err(BoardError::Overlap { cell: 2 })
    );
    let pairs = (0..1024).flat_map(|x| (0..1024).map(move |o| Board::from_masks(x, o)));
    assert_eq!(pairs.flatten().count(), 19_683);
}

#[test]
fn text_round_trips() {
    for (board, cells) in boards() {
        let text = reference::text(&cells, 3);
        assert_eq!(board.to_string(), text);
        for form in [
            text.to_lowercase(),
            text.replace('/', ""),
            text.replacen('/', "", 1),
            text,
        ] {
            assert_eq!(form.parse(), Ok(board));
        }
    }
}

#[test]
fn bad_text_is_named() {
    use ParseBoardError::*;
    for (text, error) in [
        ("", TooShort { marks: 0 }),
        ("XXO/XX./OO", TooShort { marks: 8 }),
        ("XXOXX.OO..", TooLong),
        ("XX/OXX./OO.", MisplacedSlash { column: 3 }),
        ("XXO//XX.OO.", MisplacedSlash { column: 5 }),
        ("XXO/XX./OO./", MisplacedSlash { column: 12 }),
        (
            "XXOXX.Oé",
            InvalidMark {
                column: 8,
                found: 'é',
            },
        ),
    ] {
        assert_eq!(text.parse::<Board>(), Err(error), "{text}");
    }
    for found in ('\0'..'\u{200}').filter(|&found| !"XxOo./".contains(found)) {
        for column in 1..=9 {
            let text: String = (1..=9)
                .map(|at| if at == column { found } else { '.' })
                .collect();
            assert_eq!(text.parse::<Board>(), Err(InvalidMark { column, found }));
        }
    }
}

#[test]
fn legal_boards_are_those_that_play_reaches() {
    let mut either = HashSet::new();
    for first in PLAYERS {
        let mut reached = HashMap::new();
        reference::minimax(first, [Cell::Empty; 9], &mut reached);
        assert_eq!(reached.len(), 5_478);
        for (board, cells) in boards() {
            let status = Position::new(board, first).map(Position::status);
            assert_eq!(
                status,
                reference::status(Rules::TIC_TAC_TOE.with_first(first), &cells)
            );
            assert_eq!(status.is_ok(), reached.contains_key(&cells));
        }
        either.extend(reached.into_keys());
    }
    assert_eq!(either.len(), 8_533);

    let statuses = || {
        boards()
            .flat_map(|(board, _)| Position::new(board, Player::X))
            .map(Position::status)
    };
    let endings = [Status::Won(Player::X), Status::Won(Player::O), Status::Draw];
    assert_eq!(
        endings.map(|ending| statuses().filter(|&status| status == ending).count()),
        [626, 316, 16]
    );
}

#[test]
fn every_u16_is_a_position_or_says_why_not() {
    for bits in 0..=u16::MAX {
        let (code, first) = (bits % 32_768, PLAYERS[usize::from(bits / 32_768)]);
        let expected = match reference::status(
            Rules::TIC_TAC_TOE.with_first(first),
            &reference::cells(code),
        ) {
            _ if code >= STATES => Err(PositionError::InvalidCode),
            Err(reason) => Err(PositionError::Illegal(reason)),
            Ok(_) => Ok((code, first, bits)),
        };
        let parts = |position: Position| {
            (
                position.board().code(),
                position.first(),
                position.to_bits(),
            )
        };
        assert_eq!(Position::from_bits(bits).map(parts), expected);
    }
}

#[test]
fn every_move_is_played_or_refused() {
    for position in (0..=u16::MAX).flat_map(Position::from_bits) {
        for cell in (0..10).chain([usize::MAX]) {
            let mut cells = reference::cells(position.board().code());
            let expected = match (position.status(), cells.get(cell)) {
                (Status::Won(_) | Status::Draw, _) => Err(MoveError::GameOver),
                (_, None) => Err(MoveError::OffBoard),
                (_, Some(Cell::X | Cell::O)) => Err(MoveError::Taken),
                (Status::ToMove(player), _) => {
                    cells[cell] = player.into();
                    Ok((cells, position.first()))
                }
            };
            assert_eq!(
                position
                    .play(cell)
                    .map(|next| (next.board().cells(), next.first())),
                expected
            );
            assert_eq!(position.legal_moves().contains(cell), expected.is_ok());
        }
    }
}

#[test]
fn there_are_255_168_games() {
    fn tally(position: Position, endings: &mut [u32; 3]) {
        match position.status() {
            Status::Won(player) => endings[player as usize] += 1,
            Status::Draw => endings[2] += 1,
            Status::ToMove(_) => position
                .legal_moves()
                .iter()
                .for_each(|cell| tally(position.play(cell).unwrap(), endings)),
        }
    }
    let mut endings = [0; 3];
    tally(Position::start(Player::X), &mut endings);
    assert_eq!(endings, [131_184, 77_904, 46_080]);
}

#[test]
fn moves_behave_as_sets() {
    let members = |mask: u16| (0..9).filter(move |cell| mask >> cell & 1 == 1);
    for mask in 0..=u16::MAX {
        let moves = Moves::from_mask(mask);
        assert!(moves.iter().eq(members(mask)) && (!moves).iter().eq(members(!mask)));
        assert_eq!(
            Moves::from_iter(members(mask).chain([9, 64, usize::MAX])),
            moves
        );
        assert_eq!(moves.iter().count(), members(mask).count());
        for n in (0..11).chain([usize::MAX]) {
            assert_eq!(moves.nth(n), members(mask).nth(n));
            assert!(moves.iter().skip(n).eq(members(mask).skip(n)));
        }
    }
    let (a, b) = (Moves::from_iter([0, 1, 8]), Moves::from_iter([1, 2]));
    let mut assigned = [a; 4];
    assigned[0] |= b;
    assigned[1] &= b;
    assigned[2] ^= b;
    assigned[3] -= b;
    assert_eq!(assigned, [a | b, a & b, a ^ b, a - b]);
    assert_eq!(
        assigned.map(Vec::from_iter),
        [vec![0, 1, 2, 8], vec![1], vec![0, 2, 8], vec![0, 8]]
    );
}
