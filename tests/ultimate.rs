//! `Ultimate`, against a naive game and the known counts.
#![cfg(all(feature = "ultimate", feature = "grid"))]

mod support;

use noughts::*;
use std::collections::HashMap;
use support::inputs;
use support::reference::{self, PLAYERS};

/// The rules as they are stated, worked out afresh from the cells each time.
#[derive(Clone)]
struct Naive {
    boards: [[Cell; 9]; 9],
    last_cell: Option<usize>,
    mover: Player,
    most_boards_wins: bool,
}

fn winner(cells: &[Cell; 9]) -> Option<Player> {
    reference::winner(Rules::TIC_TAC_TOE, cells).player()
}

impl Naive {
    fn overview(&self) -> [Cell; 9] {
        self.boards.map(|cells| winner(&cells).into())
    }

    fn is_open(&self, board: usize) -> bool {
        winner(&self.boards[board]).is_none() && self.boards[board].contains(&Cell::Empty)
    }

    fn status(&self) -> Status {
        let count = |mark| {
            self.overview()
                .into_iter()
                .filter(|&cell| cell == mark)
                .count()
        };
        match winner(&self.overview()) {
            Some(player) => Status::Won(player),
            None if (0..9).any(|board| self.is_open(board)) => Status::ToMove(self.mover),
            None if self.most_boards_wins && count(Cell::X) > count(Cell::O) => {
                Status::Won(Player::X)
            }
            None if self.most_boards_wins && count(Cell::O) > count(Cell::X) => {
                Status::Won(Player::O)
            }
            None => Status::Draw,
        }
    }

    /// Each of the 81 moves, and why it is refused if it is.
    fn moves(&self) -> Vec<((usize, usize), Option<MoveError>)> {
        let (is_over, open) = (
            self.status().is_over(),
            Vec::from_iter((0..9).map(|board| self.is_open(board))),
        );
        let refusal = |board: usize, cell: usize| match self.last_cell {
            _ if is_over => Some(MoveError::GameOver),
            _ if !open[board] => Some(MoveError::ClosedBoard),
            Some(named) if named != board && open[named] => Some(MoveError::WrongBoard),
            _ => (self.boards[board][cell] != Cell::Empty).then_some(MoveError::Taken),
        };
        (0..81)
            .map(|place| ((place / 9, place % 9), refusal(place / 9, place % 9)))
            .collect()
    }

    fn legal_moves(&self) -> Vec<(usize, usize)> {
        self.moves()
            .into_iter()
            .filter(|entry| entry.1.is_none())
            .map(|entry| entry.0)
            .collect()
    }

    fn after(&self, (board, cell): (usize, usize)) -> Naive {
        let mut boards = self.boards;
        boards[board][cell] = self.mover.into();
        Naive {
            boards,
            last_cell: Some(cell),
            mover: self.mover.other(),
            ..*self
        }
    }

    /// The chance that X wins a random game, by trying every one.
    fn odds_for_x(&self, takes_wins: bool) -> f64 {
        let mut moves = self.legal_moves();
        let makes_line =
            |&played: &(usize, usize)| winner(&self.after(played).overview()).is_some();
        if takes_wins && moves.iter().any(makes_line) {
            moves.retain(makes_line);
        }
        let later = moves
            .iter()
            .map(|&played| self.after(played).odds_for_x(takes_wins) / moves.len() as f64);
        later.sum::<f64>() + f64::from(self.status() == Status::Won(Player::X))
    }
}

/// Every state of seeded random games, under both tie-breaks and either first player.
fn states(games: usize) -> Vec<(Ultimate, Naive)> {
    let (mut rng, mut states) = (inputs::rng(), Vec::new());
    for number in 0..games {
        let (mover, most_boards_wins) = (PLAYERS[number % 2], number % 4 >= 2);
        let game = Ultimate::start(mover);
        let mut game = if most_boards_wins {
            game.with_most_boards_winning()
        } else {
            game
        };
        let mut naive = Naive {
            boards: [[Cell::Empty; 9]; 9],
            last_cell: None,
            mover,
            most_boards_wins,
        };
        states.push((game, naive.clone()));
        while let Some(played) = rng.choice(naive.legal_moves()) {
            (game, naive) = (game.play(played.0, played.1).unwrap(), naive.after(played));
            states.push((game, naive.clone()));
        }
    }
    states
}

#[test]
fn random_games_match_the_naive_rules_move_by_move() {
    let mut by_key = HashMap::new();
    for (game, naive) in states(600) {
        assert_eq!(
            (game.status(), game.overview().cells()),
            (naive.status(), naive.overview()),
            "{game}"
        );
        assert!(
            (0..10)
                .map(|board| game.board(board).map(Board::cells))
                .eq(naive.boards.map(Some).into_iter().chain([None]))
        );
        for ((board, cell), refusal) in naive.moves() {
            assert_eq!(
                game.play(board, cell).err(),
                refusal,
                "{game}: {board}, {cell}"
            );
        }
        let legal = naive.legal_moves();
        assert_eq!(
            (game.legal_moves().len(), Vec::from_iter(game.legal_moves())),
            (legal.len(), legal.clone())
        );
        assert_eq!(
            game.playable_boards(),
            Moves::from_iter(legal.iter().map(|played| played.0))
        );
        for n in [
            0,
            1,
            legal.len() / 2,
            legal.len().saturating_sub(1),
            legal.len(),
            usize::MAX,
        ] {
            let (mut ours, mut expected) = (game.legal_moves(), legal.iter().copied());
            assert_eq!(
                (ours.nth(n), ours.len(), ours.next()),
                (expected.nth(n), expected.len(), expected.next())
            );
        }
        assert!(
            game.open_boards()
                .iter()
                .eq((0..9).filter(|&board| naive.is_open(board)))
        );
        assert_eq!(game.to_string().parse(), Ok(game));
        assert_eq!(*by_key.entry(game.key()).or_insert(game), game);
    }
    for (board, cell) in [(9, 0), (0, 9), (usize::MAX, usize::MAX)] {
        assert_eq!(
            Ultimate::default().play(board, cell),
            Err(MoveError::OffBoard)
        );
    }
}

#[test]
fn sequences_of_moves_have_the_known_counts() {
    fn sequences(game: Ultimate, length: u32) -> usize {
        match length {
            1 => game.legal_moves().len(),
            _ => game
                .legal_moves()
                .map(|(board, cell)| sequences(game.play(board, cell).unwrap(), length - 1))
                .sum(),
        }
    }
    let counts = Vec::from_iter((1..=8).map(|length| sequences(Ultimate::default(), length)));
    assert_eq!(
        counts,
        [
            81,
            720,
            6_336,
            55_080,
            473_256,
            4_020_960,
            33_782_544,
            281_067_408
        ]
    );
}

#[test]
fn playouts_from_the_start_have_the_known_odds() {
    let results = Vec::from_iter((0..1_000_000).map(|seed| Ultimate::default().playout(seed)));
    for (ending, percent) in [
        (Status::Won(Player::X), 41.2),
        (Status::Won(Player::O), 36.6),
        (Status::Draw, 22.2),
    ] {
        let found = results.iter().filter(|&&result| result == ending).count() as f64 / 10_000.0;
        assert!((found - percent).abs() < 0.35, "{ending}: {found}");
    }
}

#[test]
fn playouts_near_the_end_have_the_exact_odds() {
    let mut free_choices = [0; 2];
    for (game, naive) in states(200) {
        let empty = |board: usize| {
            naive.boards[board]
                .iter()
                .filter(|&&cell| cell == Cell::Empty)
                .count()
        };
        if (0..9)
            .filter(|&board| naive.is_open(board))
            .map(empty)
            .sum::<usize>()
            > 6
        {
            continue;
        }
        for (takes_wins, playout) in [
            (false, Ultimate::playout as fn(_, _) -> _),
            (true, Ultimate::tactical_playout),
        ] {
            let chance = naive.odds_for_x(takes_wins);
            let wins = (0..10_000)
                .filter(|&seed| playout(game, seed) == Status::Won(Player::X))
                .count() as f64;
            let deviation = (10_000.0 * chance * (1.0 - chance)).abs().sqrt();
            assert!(
                (wins - 10_000.0 * chance).abs() <= 4.5 * deviation + 0.01,
                "{game}: {wins} for {chance}"
            );
            free_choices[usize::from(takes_wins)] +=
                u32::from(game.playable_boards().len() > 1 && deviation > 10.0);
        }
    }
    assert!(
        free_choices[0] > 20 && free_choices[1] > 10,
        "{free_choices:?}"
    );
}

#[test]
fn text_that_no_game_reaches_is_refused_by_name() {
    let text = |boards: &[&str], rest: &str| {
        let padded = Vec::from_iter(boards.iter().copied().chain(["........."; 9]).take(9));
        format!("{} {rest}", padded.join("/"))
    };
    let os = "OO.O.O.OO";
    for (text, cause) in [
        (String::new(), "expected nine boards"),
        (text(&[], "- X"), "expected nine boards"),
        (text(&[], "9 X draw"), "invalid board to play '9'"),
        (
            text(&["........Q"], "- X draw"),
            "invalid board '........Q'",
        ),
        (text(&["X........"], "0 X draw"), "numbers of marks"),
        (text(&["XXXOOO..."], "- X draw"), "both players"),
        (text(&["XXX...XXX", os], "1 O draw"), "play went on"),
        (text(&[], "4 X draw"), "that the last move named"),
        (text(&["X........"], "- O draw"), "that the last move named"),
        (text(&["X........"], "1 O draw"), "that the last move named"),
        (
            text(&["XXX......", "OO......."], "0 O draw"),
            "that the last move named",
        ),
    ] {
        let message = text.parse::<Ultimate>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn only_the_last_move_is_held_to_the_rule_of_sending() {
    // X's move sent O to board 0, and O played in board 8. The manual says that this is read.
    let text = format!("X......../{}O........ 0 X draw", "........./".repeat(7));
    assert_eq!(text.parse::<Ultimate>().unwrap().to_string(), text);
}

#[test]
fn the_only_open_board_is_written_by_its_number_and_read_as_a_free_choice_too() {
    let last_boards = Vec::from_iter(
        states(200)
            .into_iter()
            .filter(|(game, _)| game.open_boards().len() == 1 && !game.status().is_over()),
    );
    assert!(last_boards.len() > 50);
    for (game, _) in last_boards {
        let number = format!(" {} ", game.open_boards().nth(0).unwrap());
        assert!(game.to_string().contains(&number));
        assert_eq!(game.to_string().replace(&number, " - ").parse(), Ok(game));
    }
}

#[test]
fn any_text_that_is_accepted_can_be_played_to_the_end() {
    let (rng, mut accepted) = (&mut inputs::rng(), 0);
    for (game, _) in states(200) {
        let mut text = game.to_string().into_bytes();
        for _ in 0..6 {
            let (a, b) = (rng.usize(..89), rng.usize(..89));
            if text[a] != b'/' && text[b] != b'/' {
                text.swap(a, b);
            }
            text[90] = b"012345678--"[rng.usize(..11)];
            let Ok(mut game) = str::from_utf8(&text).unwrap().parse::<Ultimate>() else {
                continue;
            };
            assert_eq!(game.to_string().parse(), Ok(game));
            assert!(game.playout(0).is_over());
            while !game.status().is_over() {
                let (board, cell) = game.legal_moves().next().unwrap();
                game = game.play(board, cell).unwrap();
            }
            accepted += 1;
        }
    }
    assert!(accepted > 10_000, "{accepted}");
}
