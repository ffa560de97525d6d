//! Bad arguments. The hosts in `hosts/` test good ones, across a real boundary.

use crate::{batch::*, bots::*, classic::*, codes::*, game::*, grid::*};
use crate::{
    messages::*, opponent::*, pictures::*, questions::*, records::*, solver::*, ultimate::*,
};
use std::collections::HashSet;
use std::ffi::CStr;
use std::ptr::{null, null_mut};

#[test]
fn wide_integers_are_never_truncated() {
    for code in [19_683, 65_536, 65_536 + 229, u32::MAX] {
        let answers = [
            noughts_has_won(code),
            noughts_status(code),
            noughts_play(code, 0),
            noughts_best_moves(code),
        ];
        assert_eq!(answers, [NOUGHTS_ERROR_INVALID_CODE; 4]);
    }
    assert_eq!(noughts_play(0, 256), NOUGHTS_ERROR_OFF_BOARD);
    assert_eq!(noughts_play(1, 0), NOUGHTS_ERROR_TAKEN);
    assert_eq!(noughts_play(229, 8), NOUGHTS_ERROR_GAME_OVER);
    assert_eq!(
        noughts_status(229 + NOUGHTS_O_FIRST),
        NOUGHTS_ERROR_WRONG_COUNTS
    );
}

#[test]
fn bad_buffers_are_refused_and_left_alone() {
    let (mut codes, mut bytes) = ([229_u16; 9], [7_u8; 9]);
    let (from, to) = (codes.as_mut_ptr(), bytes.as_mut_ptr());
    // SAFETY: each call either has its buffers in full or must refuse before it touches them.
    unsafe {
        assert_eq!(noughts_has_won_batch(null(), null_mut(), 0), 0);
        assert_eq!(noughts_has_won_batch(null(), to, 1), NOUGHTS_ERROR_POINTER);
        assert_eq!(
            noughts_has_won_batch(from, null_mut(), 1),
            NOUGHTS_ERROR_POINTER
        );
        assert_eq!(
            noughts_has_won_batch(from.byte_add(1), to, 1),
            NOUGHTS_ERROR_POINTER
        );
        assert_eq!(
            noughts_has_won_batch(from, from.add(3).cast(), 4),
            NOUGHTS_ERROR_POINTER
        );
        assert_eq!(
            noughts_has_won_batch(from, to, usize::MAX),
            NOUGHTS_ERROR_LENGTH
        );
        assert_eq!(noughts_encode(null(), 9), NOUGHTS_ERROR_POINTER);
        assert_eq!(noughts_encode(to, 8), NOUGHTS_ERROR_LENGTH);
        assert_eq!(noughts_encode(to, 9), NOUGHTS_ERROR_INVALID_CELL);
        assert_eq!(noughts_decode(0, to, 8), NOUGHTS_ERROR_LENGTH);
        assert_eq!(noughts_decode(19_683, to, 9), NOUGHTS_ERROR_INVALID_CODE);
        assert_eq!(
            noughts_winning_lines(229, null_mut(), 1),
            NOUGHTS_ERROR_POINTER
        );
        assert_eq!(noughts_winning_lines(229, null_mut(), 0), 1);
    }
    assert_eq!((codes, bytes), ([229; 9], [7; 9]));
}

#[test]
fn bad_grids_are_refused() {
    let cells = [1, 0, 0, 2];
    let good = NoughtsGrid {
        cells: cells.as_ptr(),
        len: 4,
        width: 2,
        height: 2,
        k: 2,
        flags: 0,
    };
    // SAFETY: each grid either has its cells in full or must be refused before they are read.
    let answers = |grid: *const NoughtsGrid| unsafe {
        [
            noughts_grid_winner(grid),
            noughts_grid_winner_through(grid, 0),
            noughts_grid_status(grid),
            noughts_grid_winning_lines(grid, null_mut(), 0),
        ]
    };
    assert_eq!(
        answers(&good),
        [NOUGHTS_NOBODY, NOUGHTS_NOBODY, NOUGHTS_X_TO_MOVE, 0]
    );
    assert_eq!(
        answers(&NoughtsGrid {
            flags: NOUGHTS_GRAVITY,
            ..good
        })[2],
        NOUGHTS_ERROR_FLOATING
    );
    assert_eq!(
        answers(&NoughtsGrid {
            flags: NOUGHTS_O_FIRST,
            ..good
        })[2],
        NOUGHTS_O_TO_MOVE
    );
    assert_eq!(answers(null()), [NOUGHTS_ERROR_POINTER; 4]);
    for (grid, error) in [
        (
            NoughtsGrid {
                cells: null(),
                ..good
            },
            NOUGHTS_ERROR_POINTER,
        ),
        (
            NoughtsGrid {
                cells: [3; 4].as_ptr(),
                ..good
            },
            NOUGHTS_ERROR_INVALID_CELL,
        ),
        (NoughtsGrid { len: 5, ..good }, NOUGHTS_ERROR_LENGTH),
        (
            NoughtsGrid {
                width: 65_538,
                ..good
            },
            NOUGHTS_ERROR_RULES,
        ),
        (NoughtsGrid { k: 0, ..good }, NOUGHTS_ERROR_RULES),
        (NoughtsGrid { flags: 4, ..good }, NOUGHTS_ERROR_RULES),
    ] {
        assert_eq!(answers(&grid), [error; 4]);
    }
}

#[test]
fn standings_have_the_values_of_the_library() {
    use noughts::Standing::*;
    assert_eq!(
        [
            XToMove,
            OToMove,
            XWon,
            OWon,
            Draw,
            Floating,
            WrongCounts,
            BothWon,
            PlayedAfterWin,
            Invalid,
            Unreachable,
            Undecided
        ]
        .map(|standing| standing as i32),
        [
            NOUGHTS_X_TO_MOVE,
            NOUGHTS_O_TO_MOVE,
            NOUGHTS_X_WON,
            NOUGHTS_O_WON,
            NOUGHTS_DRAW,
            NOUGHTS_STANDING_FLOATING,
            NOUGHTS_STANDING_WRONG_COUNTS,
            NOUGHTS_STANDING_BOTH_WON,
            NOUGHTS_STANDING_PLAYED_AFTER_WIN,
            NOUGHTS_STANDING_INVALID,
            NOUGHTS_STANDING_UNREACHABLE,
            NOUGHTS_STANDING_UNDECIDED,
        ]
    );
}

#[test]
fn bad_batches_are_refused_and_left_alone() {
    let (mut codes, mut bytes) = ([229_u16; 2], [7_u8; 18]);
    let (codes_at, bytes_at) = (codes.as_mut_ptr(), bytes.as_mut_ptr());
    let grids = NoughtsGrid {
        cells: bytes_at,
        len: 8,
        width: 2,
        height: 2,
        k: 2,
        flags: 0,
    };
    // SAFETY: each call either has its buffers in full or must refuse before it touches them.
    let answers = unsafe {
        [
            (
                noughts_standing_batch(codes_at, 1, bytes_at, 2),
                NOUGHTS_ERROR_RULES,
            ),
            (
                noughts_standing_batch(null(), 0, bytes_at, 2),
                NOUGHTS_ERROR_POINTER,
            ),
            (
                noughts_encode_batch(bytes_at, 1, 1, 0, codes_at, 2),
                NOUGHTS_ERROR_MARKS,
            ),
            (
                noughts_encode_batch(bytes_at, 1, 258, 0, codes_at, 2),
                NOUGHTS_ERROR_MARKS,
            ),
            (
                noughts_encode_batch(bytes_at, 1, 2, 0, codes_at, usize::MAX / 8),
                NOUGHTS_ERROR_LENGTH,
            ),
            (
                noughts_grid_standing_batch(null(), bytes_at, 2),
                NOUGHTS_ERROR_POINTER,
            ),
            (
                noughts_grid_standing_batch(&grids, codes_at.cast(), 3),
                NOUGHTS_ERROR_LENGTH,
            ),
            (
                noughts_grid_standing_batch(&grids, bytes_at.add(7), 2),
                NOUGHTS_ERROR_POINTER,
            ),
        ]
    };
    assert!(
        answers.iter().all(|(answer, error)| answer == error),
        "{answers:?}"
    );
    assert_eq!((codes, bytes), ([229; 2], [7; 18]));
}

#[test]
fn lines_may_not_overlap_the_grid_or_its_cells() {
    let mut cells = [0x0101_0101_u32; 4];
    let cells = cells.as_mut_ptr();
    let mut grid = NoughtsGrid {
        cells: cells.cast(),
        len: 16,
        width: 4,
        height: 4,
        k: 4,
        flags: 0,
    };
    let grid = &raw mut grid;
    for lines in [grid.cast(), cells.cast()] {
        // SAFETY: both have room for a line, and the call must refuse before it writes one.
        let answer = unsafe { noughts_grid_winning_lines(grid, lines, 1) };
        assert_eq!(answer, NOUGHTS_ERROR_POINTER);
    }
}

#[test]
fn a_game_refuses_null_handles_and_bad_moves() {
    let (mut game, mut cells) = (null_mut(), [9_u8; 2]);
    // SAFETY: each handle is null or live, and each buffer is as long as it is said to be.
    unsafe {
        assert_eq!(noughts_game_new(2, 1, 3, 0, &mut game), NOUGHTS_ERROR_RULES);
        let answers = [
            noughts_game_new(3, 3, 3, 0, null_mut()),
            noughts_game_free(game),
            noughts_game_play(game, 0),
            noughts_game_play_column(game, 0),
            noughts_game_undo(game),
            noughts_game_status(game),
            noughts_game_legal_moves(game, null_mut(), 0),
            noughts_game_cells(game, cells.as_mut_ptr(), 2),
        ];
        assert_eq!(answers, [NOUGHTS_ERROR_POINTER; 8]);

        assert_eq!(noughts_game_new(2, 2, 2, NOUGHTS_GRAVITY, &mut game), 0);
        let mut opponent = null_mut();
        assert_eq!(
            noughts_opponent_new(3, 0, &mut opponent),
            NOUGHTS_ERROR_DIFFICULTY
        );
        let answers = [
            noughts_opponent_choose(opponent, game),
            noughts_opponent_free(opponent),
            noughts_opponent_new(0, 0, null_mut()),
        ];
        assert_eq!(answers, [NOUGHTS_ERROR_POINTER; 3]);
        assert_eq!(noughts_game_undo(game), NOUGHTS_ERROR_NOTHING_TO_UNDO);
        assert_eq!(noughts_game_play(game, 0), NOUGHTS_ERROR_IN_AIR);
        assert_eq!(
            noughts_game_play_column(game, u32::MAX),
            NOUGHTS_ERROR_OFF_BOARD
        );
        let answers = [0; 3].map(|column| noughts_game_play_column(game, column));
        assert_eq!(
            answers,
            [
                NOUGHTS_O_TO_MOVE,
                NOUGHTS_X_TO_MOVE,
                NOUGHTS_ERROR_COLUMN_FULL
            ]
        );
        assert_eq!(
            noughts_game_cells(game, cells.as_mut_ptr(), 2),
            NOUGHTS_ERROR_LENGTH
        );
        assert_eq!(noughts_game_free(game), 0);
    }
    assert_eq!(cells, [9; 2]);
}

#[test]
fn a_games_outputs_may_be_neither_null_nor_its_own_memory() {
    let (mut game, mut solver) = (null_mut(), null_mut());
    // SAFETY: each handle is null or live, and each call must refuse before it writes.
    unsafe {
        assert_eq!(noughts_game_new(3, 3, 3, 0, &mut game), 0);
        assert_eq!(noughts_solver_new(0, &mut solver), 0);
        let mut room = [0_u64; 2];
        for (handle, output) in [
            (game, null_mut()),
            (game, game.cast()),
            (null_mut(), room.as_mut_ptr()),
        ] {
            let answers = [
                noughts_game_clone(handle, output.cast()),
                noughts_game_rules(handle, output.cast()),
                noughts_game_cells(handle, output.cast(), 9),
                noughts_game_history(handle, output.cast(), 1),
                noughts_game_legal_moves(handle, output.cast(), 1),
                noughts_game_winning_moves(handle, 1, output.cast(), 1),
                noughts_game_winning_lines(handle, output.cast(), 1),
                noughts_game_key(handle, output),
                noughts_game_playouts(handle, 1, 0, output.cast()),
                noughts_solver_forecasts(solver, handle, 1, output.cast(), 1),
            ];
            assert_eq!(answers, [NOUGHTS_ERROR_POINTER; 10]);
        }
        let answers = [
            noughts_solver_forecasts(solver, game, 1, solver.cast(), 1),
            noughts_solver_forecasts(null_mut(), game, 1, null_mut(), 0),
            noughts_solver_new(0, null_mut()),
            noughts_solver_free(null_mut()),
            noughts_opponent_set_effort(null_mut(), 1),
            noughts_game_landing(null(), 0),
        ];
        assert_eq!((answers, room), ([NOUGHTS_ERROR_POINTER; 6], [0; 2]));
        for player in [0, 3, 257, u32::MAX] {
            assert_eq!(
                noughts_game_winning_moves(game, player, null_mut(), 0),
                NOUGHTS_ERROR_PLAYER
            );
        }
        assert_eq!(
            (noughts_game_free(game), noughts_solver_free(solver)),
            (0, 0)
        );
    }
}

#[test]
fn no_game_is_made_from_a_bad_grid() {
    let (mut game, mut cells) = (null_mut(), [0x0101_u64]);
    let cells = cells.as_mut_ptr();
    let mut grid = NoughtsGrid {
        cells: cells.cast(),
        len: 8,
        width: 4,
        height: 2,
        k: 3,
        flags: 0,
    };
    let grid = &raw mut grid;
    // SAFETY: the grid has its cells, and each call must refuse before it writes.
    unsafe {
        assert_eq!(
            noughts_game_from_grid(grid, &mut game),
            NOUGHTS_ERROR_WRONG_COUNTS
        );
        assert_eq!(
            noughts_game_from_grid(null(), &mut game),
            NOUGHTS_ERROR_POINTER
        );
        for output in [null_mut(), grid.cast(), cells] {
            assert_eq!(
                noughts_game_from_grid(grid, output.cast()),
                NOUGHTS_ERROR_POINTER
            );
            assert_eq!(
                noughts_grid_winner_batch(grid, output.cast(), 1),
                NOUGHTS_ERROR_POINTER
            );
        }
    }
    assert!(game.is_null());
}

#[test]
fn the_solver_says_why_it_has_no_answer() {
    for (side, flags, error) in [
        (9, 0, NOUGHTS_ERROR_TOO_LARGE),
        (4, NOUGHTS_EXACT_LENGTH, NOUGHTS_ERROR_EXACT_LENGTH),
        (6, NOUGHTS_GRAVITY, NOUGHTS_ERROR_OUT_OF_NODES),
    ] {
        let (mut game, mut solver) = (null_mut(), null_mut());
        // SAFETY: both handles are live until they are freed.
        let answers = unsafe {
            [
                noughts_game_new(side, side, 4, flags, &mut game),
                noughts_solver_new(usize::MAX, &mut solver),
                noughts_solver_forecasts(solver, game, 10, null_mut(), 0),
                noughts_solver_free(solver),
                noughts_game_free(game),
            ]
        };
        assert_eq!(answers, [0, 0, error, 0, 0]);
    }
}

#[test]
fn every_error_in_the_header_has_a_message_of_its_own() {
    // SAFETY: each message is a static C string.
    let message = |error| unsafe { CStr::from_ptr(noughts_error_message(error)) };
    let errors = include_str!("../noughts.h")
        .matches("#define NOUGHTS_ERROR_")
        .count();
    let codes = (-(errors as i32)..=0).chain([i32::MIN]);
    assert_eq!(
        HashSet::<&CStr>::from_iter(codes.map(message)).len(),
        errors + 2
    );
    assert_eq!(message(i32::MAX), message(0));
}

#[test]
fn a_game_is_parsed_from_a_picture_or_refused() {
    for (text, expected) in [
        (&b"X | . | .\n. | O | .\n. | . | ."[..], 0),
        (b"X../...", NOUGHTS_ERROR_TEXT),
        (b"", NOUGHTS_ERROR_TEXT),
        (b"X../.\xff./...", NOUGHTS_ERROR_TEXT),
        (b"X../.Q./...", NOUGHTS_ERROR_TEXT),
        (b"XX./.../...", NOUGHTS_ERROR_WRONG_COUNTS),
    ] {
        let mut game = null_mut();
        // SAFETY: the text is whole, and a handle is used only if one was made.
        unsafe {
            let answer = noughts_game_parse(
                3,
                3,
                3,
                0,
                text.as_ptr().cast(),
                text.len(),
                &mut game,
                null_mut(),
                0,
            );
            assert_eq!((answer, game.is_null()), (expected, expected != 0));
            if answer == 0 {
                assert_eq!(noughts_game_play(game, 4), NOUGHTS_ERROR_TAKEN);
                noughts_game_free(game);
            }
            assert_eq!(
                noughts_game_parse(3, 3, 3, 0, null(), 9, &mut game, null_mut(), 0),
                NOUGHTS_ERROR_POINTER
            );
        }
    }
}

#[test]
fn text_is_cut_between_characters_and_always_ends_in_a_zero() {
    let record = "é";
    let whole = "line 1, column 1: expected a move, found 'é'";
    for capacity in 0..40 {
        let (mut message, mut game) = ([b'?'; 41], null_mut());
        let (text, room) = (record.as_ptr().cast(), message.as_mut_ptr().cast());
        // SAFETY: each buffer is as long as it is said to be.
        let answer = unsafe {
            noughts_game_from_record(
                3,
                3,
                3,
                0,
                text,
                2,
                NOUGHTS_FROM_ONE,
                &mut game,
                room,
                capacity,
            )
        };
        assert_eq!(
            (answer, game, message[capacity]),
            (NOUGHTS_ERROR_TEXT, null_mut(), b'?')
        );
        if capacity > 0 {
            let written = CStr::from_bytes_until_nul(&message)
                .unwrap()
                .to_str()
                .unwrap();
            assert!(
                whole.starts_with(written) && written.len() + 2 >= capacity.min(whole.len() + 2),
                "{written}"
            );
        }
    }
}

#[test]
fn bad_styles_flags_and_buffers_for_text_are_refused() {
    let (mut game, mut nine, mut words) = (null_mut(), null_mut(), [0_u64; 4]);
    let (text, mut size) = (
        words.as_mut_ptr().cast(),
        NoughtsSize {
            width: 3,
            height: 0,
        },
    );
    // SAFETY: each call either has its buffers in full or must refuse before it touches them.
    unsafe {
        assert_eq!(
            noughts_game_from_json(text, 8, &mut game, text.add(7), 8),
            NOUGHTS_ERROR_POINTER
        );
        assert_eq!(
            noughts_game_from_json(text, 8, text.cast(), null_mut(), 0),
            NOUGHTS_ERROR_POINTER
        );
        assert_eq!(
            noughts_ultimate_parse(text, 8, &mut nine, null_mut(), 1),
            NOUGHTS_ERROR_POINTER
        );
        assert_eq!(
            noughts_read_picture(text, 8, &mut size, null_mut(), 0, null_mut(), 0),
            NOUGHTS_ERROR_RULES
        );
        assert_eq!(
            noughts_ultimate_new(NOUGHTS_GRAVITY, &mut nine),
            NOUGHTS_ERROR_RULES
        );
        assert_eq!(noughts_ultimate_play(nine, 0, 0), NOUGHTS_ERROR_POINTER);

        assert_eq!(noughts_game_new(3, 3, 3, 0, &mut game), 0);
        for style in [8, NOUGHTS_FROM_ZERO | NOUGHTS_FROM_ONE, 1 << 31] {
            assert_eq!(
                noughts_game_record(game, style, text, 32),
                NOUGHTS_ERROR_STYLE
            );
        }
        assert_eq!(
            noughts_game_to_json(game, game.cast(), 8),
            NOUGHTS_ERROR_POINTER
        );
        assert_eq!(
            noughts_game_play_all(game, [4, 0, 4].as_ptr(), 3),
            NOUGHTS_ERROR_TAKEN
        );
        assert_eq!(
            (noughts_game_history(game, null_mut(), 0), words),
            (0, [0; 4])
        );
        assert_eq!(noughts_game_free(game), 0);
    }
}
