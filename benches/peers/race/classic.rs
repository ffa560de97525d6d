//! Judging a 3×3 position, and playing a move to get the status.

use crate::inputs;
use crate::timing::{Group, time_each};
use ai_tictactoe::{GameResult, Move, Side, Square};
use board_game::board::{Board as _, Outcome};
use board_game::games::ttt::TTTBoard;
use board_game::util::coord::Coord3;
use noughts::{Player, Position, Status};

type AiPosition = ai_tictactoe::Position;

fn ai_move(cell: usize) -> Move {
    Move::new(Square::new(cell as u8))
}

fn coord(cell: usize) -> Coord3 {
    Coord3::from_index(cell as u8)
}

/// Moves that reach an unfinished position. Any order will do, as long as the players alternate.
fn moves_to(position: Position) -> Vec<usize> {
    let [mut x, mut o] = [Player::X, Player::O]
        .map(|player| (0..9).filter(move |cell| position.board().mask(player) >> cell & 1 == 1));
    (0..)
        .map_while(|turn| if turn % 2 == 0 { x.next() } else { o.next() })
        .collect()
}

fn play_ours(&(position, cell): &(Position, usize)) -> Option<Status> {
    position.play(cell).ok().map(Position::status)
}

fn play_ai(&(mut position, cell): &(AiPosition, Move)) -> Option<GameResult> {
    position.make_move(cell).ok().map(|()| position.result())
}

fn play_board_game((board, cell): &(TTTBoard, Coord3)) -> Option<Option<Outcome>> {
    board
        .clone_and_play(*cell)
        .ok()
        .map(|board| board.outcome())
}

pub fn race(group: &mut Group<'_>) {
    let ours = inputs::classic_moves();
    let (mut ai, mut board_game) = (Vec::new(), Vec::new());
    for &(position, cell) in &ours {
        let (mut ai_position, mut board) = (AiPosition::start(), TTTBoard::default());
        for cell in moves_to(position) {
            ai_position.make_move(ai_move(cell)).unwrap();
            board.play(coord(cell)).unwrap();
        }
        let moves = ((ai_position, ai_move(cell)), (board, coord(cell)));
        let expected = match play_ours(&(position, cell)).unwrap() {
            Status::ToMove(_) => (GameResult::Ongoing, None),
            Status::Won(Player::X) => (
                GameResult::Win(Side::X),
                Some(Outcome::WonBy(board_game::board::Player::A)),
            ),
            Status::Won(Player::O) => (
                GameResult::Win(Side::O),
                Some(Outcome::WonBy(board_game::board::Player::B)),
            ),
            Status::Draw => (GameResult::Draw, Some(Outcome::Draw)),
        };
        assert_eq!(
            play_ai(&moves.0).zip(play_board_game(&moves.1)),
            Some(expected)
        );
        ai.push(moves.0);
        board_game.push(moves.1);
    }

    let our_after: Vec<_> = ours
        .iter()
        .map(|&(position, cell)| position.play(cell).unwrap())
        .collect();
    let after = |&(mut position, cell): &(AiPosition, Move)| {
        position.make_move(cell).map(|()| position).unwrap()
    };
    let ai_after: Vec<_> = ai.iter().map(after).collect();
    time_each(group, "status", &our_after, |position| position.status());
    time_each(group, "ai-tictactoe result", &ai_after, |position| {
        position.result()
    });

    time_each(group, "play", &ours, play_ours);
    time_each(group, "ai-tictactoe play", &ai, play_ai);
    time_each(group, "board-game play", &board_game, play_board_game);
}
