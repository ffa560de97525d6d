//! `Games`, `Rival` and `Rules::play_batch`, against the reference's games.
#![cfg(feature = "search")]

mod support;

use noughts::*;
use support::{inputs, play::Table};

/// For each action, its cell if it is legal.
fn actions(rules: Rules, plain: &mut Table) -> Vec<Option<usize>> {
    let count = if rules.has_gravity() {
        rules.width()
    } else {
        plain.cells.len()
    };
    let mut actions = vec![None; count];
    for cell in 0..plain.cells.len() {
        if plain.play(cell) {
            plain.undo(cell);
            actions[cell % count] = Some(cell);
        }
    }
    actions
}

fn planes(plain: &Table, viewer: Status) -> Vec<bool> {
    let viewer = viewer.to_move().unwrap();
    Vec::from_iter(
        plain
            .cells
            .iter()
            .flat_map(|&cell| [viewer, viewer.other()].map(|player| cell == player.into())),
    )
}

fn bytes(cells: &[Cell]) -> Vec<u8> {
    Vec::from_iter(cells.iter().map(|&cell| cell as u8))
}

fn many_rules() -> impl Iterator<Item = Rules> {
    let sizes = [
        (1, 1, 1),
        (3, 3, 3),
        (3, 3, 2),
        (7, 6, 4),
        (10, 1, 3),
        (12, 2, 3),
        (8, 8, 3),
        (9, 8, 3),
        (33, 2, 3),
    ];
    let plain = sizes.map(|(width, height, k)| Rules::new(width, height, k).unwrap());
    plain
        .into_iter()
        .chain([Rules::RENJU])
        .flat_map(inputs::every_option)
}

#[test]
fn steps_and_batches_match_plain_games() {
    for rules in many_rules() {
        // More than one piece of the batches, where that is quick.
        let (count, steps) = if rules.is_renju() {
            (3, 200)
        } else if rules.cell_count() < 43 {
            (600, 24)
        } else {
            (30, 40)
        };
        let (mut games, mut plains) = (
            Games::new(rules, count, 1).unwrap(),
            vec![Table::new(rules); count],
        );
        for step in 0..steps {
            let cells = Vec::from_iter(plains.iter_mut().map(|plain| actions(rules, plain)));
            assert!(
                cells
                    .iter()
                    .flatten()
                    .map(Option::is_some)
                    .eq(games.legal().unwrap()),
                "{rules:?}"
            );
            assert!(
                plains
                    .iter()
                    .flat_map(|plain| planes(plain, plain.status))
                    .eq(games.observation().unwrap())
            );

            let (before, mut actions) = (
                Vec::from_iter(plains.iter().flat_map(|plain| bytes(&plain.cells))),
                games.sample().unwrap(),
            );
            let (mut after, mut standings) = (before.clone(), vec![Standing::Invalid; count]);
            rules
                .play_batch(&before, &actions, &mut after, &mut standings)
                .unwrap();
            // A game that waits sends the others down the path that steps them one by one.
            let waiting = step % 2;
            actions[..waiting].fill(Games::WAIT);
            games.step(&actions).unwrap();
            if step % 5 == 0 {
                games =
                    Games::restore(rules, games.try_clone().unwrap().snapshot().unwrap()).unwrap();
            }

            let mut finals = Vec::new();
            for (game, plain) in plains.iter_mut().enumerate().skip(waiting) {
                let mover = plain.status;
                assert!(plain.play(cells[game][actions[game]].unwrap()));
                let status = plain.status;
                assert_eq!(standings[game], status.into());
                assert!(after[game * plain.cells.len()..].starts_with(&bytes(&plain.cells)));
                assert_eq!(
                    (games.rewards()[game], games.ended()[game]),
                    (f32::from(status.winner().is_some()), status.is_over())
                );
                if status.is_over() {
                    finals.extend(planes(&std::mem::replace(plain, Table::new(rules)), mover));
                }
            }
            assert_eq!(
                (games.final_observation().unwrap(), games.steps()),
                (finals, step as u64 + 1)
            );
        }
    }
}

#[test]
fn a_refusal_has_the_reason_that_a_game_gives_and_changes_nothing() {
    let fouls = Game::from_moves(Rules::RENJU, [110, 210, 111, 180, 127, 150, 142, 120]).unwrap();
    let full_column = Game::from_columns(Rules::CONNECT_FOUR, [2; 6]).unwrap();
    for (game, action, reason) in [
        (
            &Game::from_moves(Rules::TIC_TAC_TOE, [4]).unwrap(),
            4,
            MoveError::Taken,
        ),
        (&Game::default(), 9, MoveError::OffBoard),
        (&full_column, 2, MoveError::ColumnFull),
        (&full_column, 7, MoveError::OffBoard),
        (&fouls, 110, MoveError::Taken),
        (&fouls, 112, MoveError::Forbidden),
    ] {
        let (rules, mut games) = (game.rules(), Games::new(game.rules(), 2, 0).unwrap());
        game.history()
            .for_each(|cell| games.step(&[rules.action_of(cell); 2]).unwrap());
        let before = games.snapshot();
        assert_eq!(
            games.step(&[0, action]),
            Err(GamesError::Refused { index: 1, reason })
        );
        assert_eq!(games.step(&[0]), Err(GamesError::UnequalLengths));
        assert_eq!(games.snapshot(), before);
        let mut games = games.with_illegal_losing_if(true);
        games.step(&[0, action]).unwrap();
        assert_eq!(
            (games.rewards(), games.ended()),
            (&[0.0, -1.0][..], &[false, true][..])
        );

        let mut cells = bytes(game.grid().cells()).repeat(2);
        let play = |cells: &[u8], actions: &[usize]| {
            rules.play_batch(
                cells,
                actions,
                &mut cells.to_vec(),
                &mut [Standing::Invalid; 2],
            )
        };
        assert_eq!(
            play(&cells, &[0, action]),
            Err(PlayError::Refused { index: 1, reason })
        );
        assert!(matches!(
            play(&cells, &[0]),
            Err(PlayError::UnequalLengths(_))
        ));
        cells[0] = 3;
        assert_eq!(
            play(&cells, &[0, 0]),
            Err(PlayError::BadBoard {
                index: 0,
                standing: Standing::Invalid
            })
        );
    }
}

#[test]
fn a_rival_replies_and_is_stopped_without_a_trace() {
    let mut games = Games::new(Rules::TIC_TAC_TOE, 200, 0).unwrap();
    let mut rival = Rival::new(Some(Opponent::new(Difficulty::Hard, 0)), None);
    rival.reset(&mut games, |_| true, || false).unwrap();
    let opened = games
        .observation()
        .unwrap()
        .iter()
        .filter(|&&has| has)
        .count();
    assert!((70..130).contains(&opened));
    let (actions, before, mut asked) = (games.sample().unwrap(), games.snapshot(), 0..);
    assert_eq!(
        rival.step(&mut games, &actions, || asked.next() == Some(100)),
        Err(GamesError::Stopped)
    );
    assert_eq!(games.snapshot(), before);
    let mut rewards = Vec::new();
    for _ in 0..10 {
        let actions = games.sample().unwrap();
        rival.step(&mut games, &actions, || false).unwrap();
        rewards.extend_from_slice(games.rewards());
    }
    assert!(rewards.contains(&-1.0) && !rewards.contains(&1.0));
}

#[test]
fn what_cannot_be_made_is_refused() {
    assert_eq!(
        Games::new(Rules::GOMOKU, usize::MAX, 0).err(),
        Some(GamesError::TooMany)
    );
    let mut games = Games::new(Rules::new(2, 2, 1).unwrap(), 1, 0).unwrap();
    assert_eq!(
        Rival::new(None, None).reset(&mut games, |_| true, || false),
        Err(GamesError::NoTurn)
    );
    let damages: [fn(&mut Snapshot); 4] = [
        |saved| saved.observation[1] = true,
        |saved| saved.observation.push(false),
        |saved| saved.final_observation = vec![false; 16],
        |saved| saved.rewards.clear(),
    ];
    for damage in damages {
        let mut saved = games.snapshot().unwrap();
        damage(&mut saved);
        assert_eq!(
            Games::restore(games.rules(), saved).err(),
            Some(GamesError::Damaged)
        );
    }
}
