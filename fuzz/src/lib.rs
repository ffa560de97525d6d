//! What the targets for records share. An input's first two bytes are settings, and the rest is text.

use noughts::internals::survey;
use noughts::text::{Counting, Notation, RecordReader, Style};
use noughts::{Game, PartialRules, Player, Rules};

pub fn check_message(error: impl ToString) {
    let message = error.to_string();
    assert!(message.len() < 400 && !message.contains(char::is_control));
}

/// The text is read in one of these notations, and by its shape. Whatever game it gives must read
/// back from every notation that can write it.
pub fn check_record(data: &[u8], notations: [Notation; 2]) {
    let [shape, flags, text @ ..] = data else {
        return;
    };
    let has = |bit: u8| flags >> bit & 1 == 1;
    let sides = [(3, 3), (7, 6), (15, 15), (9, 9), (1, 1), (30, 2), (2, 60)];
    let (width, height) = sides[usize::from(*shape) % sides.len()];
    let rules = (Rules::new(width, height, width.min(5)).unwrap())
        .with_gravity_if(has(0))
        .with_first(if has(1) { Player::O } else { Player::X });
    let counting = [Counting::FromOne, Counting::FromZero][usize::from(has(2))];
    let (by_shape, text) = (Style::from(counting), String::from_utf8_lossy(text));
    let asked_for = by_shape.with_notation(notations[usize::from(has(3))]);
    match RecordReader::rules_of(&text, PartialRules::default()) {
        Ok(stated) if stated.cell_count() <= 4_096 => {
            // A record never disagrees with the rules that it was found to state.
            assert_eq!(RecordReader::rules_of(&text, stated.into()), Ok(stated));
            if let Ok(game) = Game::from_record(stated, &text, by_shape) {
                check_round_trips(&game, counting);
            }
        }
        Ok(_) => {}
        Err(error) => check_message(error),
    }
    for style in [asked_for, by_shape] {
        let mut reader = RecordReader::new(rules, style);
        let surveyed = survey(&text, &reader).map(|(_, moves)| moves);
        match reader.read(&text) {
            Ok((game, _)) => {
                assert_eq!(surveyed, Some(game.history().len()));
                check_round_trips(game, counting);
            }
            Err(error) => check_message(error),
        }
    }
}

fn check_round_trips(game: &Game, counting: Counting) {
    for &notation in Notation::ALL {
        let style = Style::from(notation).with_counting(counting);
        if let Ok(text) = game.record(style) {
            let again = Game::from_record(game.rules(), &text, style).unwrap();
            assert!(again == *game && again.history().eq(game.history()));
        }
    }
}
